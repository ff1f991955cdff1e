"""The static site, with its settings. This is the half of a build that needs no Node."""

from __future__ import annotations

from html import escape
from io import BytesIO
from pathlib import Path
from zipfile import ZipFile

from ..core.errors import InputError
from .archive import source_archive
from .bundle import RELEASE_MARK, bundle, digest
from .bundle import Site as Site
from .checkout import bundler

BUNDLED = Path(__file__).parents[1] / "bundled"  # in a wheel or an sdist; a checkout has none
SOURCE = Path(__file__).parents[1] / "source.zip"  # in its place, in a wheel that was made without Node


def can_make_site() -> bool:
    return BUNDLED.is_dir() or (not SOURCE.exists() and bundler() is not None)


def bare_site() -> Site:
    """The files of a checkout, which plays with nothing built and takes its runtime from the network."""
    with ZipFile(SOURCE if SOURCE.exists() else BytesIO(source_archive())) as archive:
        return {name.partition("/")[2]: archive.read(name) for name in archive.namelist()}


def make_site(runtime: str = "micropython", base_url: str = "") -> Site:
    """Every file of the site, by its path."""
    if SOURCE.exists():
        raise InputError("Building the site needs Node 20 or later. Install it, with npm, and then reinstall Surefoot.")
    return configure(_read(BUNDLED) if BUNDLED.is_dir() else bundle(), runtime, base_url)


def configure(bundled: Site, runtime: str = "micropython", base_url: str = "") -> Site:
    site = dict(bundled)
    _set_data(site, "index.html", {"runtime": runtime, "base-url": base_url})
    _set_data(site, "surefoot.html", {"runtime": "micropython", "base-url": base_url})
    image = b'property="og:image" content="'  # sites that unfurl a link want its image's whole address
    site["index.html"] = site["index.html"].replace(image, image + escape(base_url).encode(), 1)
    if base_url:
        address = f'<meta property="og:url" content="{escape(base_url)}" /></head>'
        site["index.html"] = site["index.html"].replace(b"</head>", address.encode(), 1)
    release = digest(site)
    _set_data(site, "index.html", {"release": release})
    site["sw.js"] = site["sw.js"].replace(RELEASE_MARK.encode(), release.encode())
    return site


def _set_data(site: Site, page: str, data: dict[str, str]) -> None:
    attributes = "".join(f'data-{name}="{escape(value)}" ' for name, value in data.items())
    site[page] = site[page].replace(b"<html ", f"<html {attributes}".encode(), 1)


def _read(folder: Path) -> Site:
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in folder.rglob("*") if path.is_file()}
