"""The static site, with its settings. This is the half of a build that needs no Node."""

from __future__ import annotations

from html import escape
from pathlib import Path

from .bundle import RELEASE_MARK, bundle, digest
from .bundle import Site as Site

BUNDLED = Path(__file__).parents[1] / "bundled"  # in a wheel or an sdist; a checkout has none


def make_site(runtime: str = "micropython", base_url: str = "") -> Site:
    """Every file of the site, by its path."""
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
