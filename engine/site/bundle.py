"""Turns a checkout into the site's files. This is the half of a build that needs Node.

Whatever the page loads lies in a folder named by a digest of its content, so no cache can mix two releases.
"""

from __future__ import annotations

import gzip
import re
from base64 import b64encode
from collections.abc import Mapping
from hashlib import sha256

from .archive import source_archive
from .bytecode import compiled
from .catalogues import as_columns, catalogues, split
from .checkout import PACKAGES, PROJECT, esbuild, read
from .config import PLUGINS, loader_values
from .example import example
from .manual import manual
from .notices import notices
from .packs import make_packs
from .pages import compact, single_page, site_page, style_sheets, with_values
from .runtime import INTERPRETERS, runtime_files
from .sources import MAIN, Sources, style_order

Site = dict[str, bytes]

SCRIPTS = ("static/site.js", "static/single.js", "static/sw.js", "embed.js")
RELEASE_MARK = "RELEASE-ID"  # stands in the service worker until the site's settings are known
PACKAGE_STYLES = r'@import"https://cdn\.jsdelivr\.net/npm/([^@"]+)@[^/"]+/([^"]+)";'


def bundle() -> Site:
    """Every file of the site, still without the settings that `assemble.make_site` adds."""
    sources = Sources(PROJECT)
    packs, parts = make_packs(sources.parts)
    companions = sorted(sources.first.union(*packs) - sources.code.keys())
    text = {**sources.code, **esbuild([*style_sheets(), *SCRIPTS, *companions])}
    text.update({path: _with_package_styles(text[path]) for path in companions if path.endswith(".css")})
    styles = "".join(text[path] for path in style_sheets())
    first = {path: text[path] for path in sorted(sources.first - {MAIN}, key=style_order)}
    first_modules = {path: first[path] for path in first if path in sources.code}
    bytecode = compiled(first_modules)
    pack_values = {
        "first.json": first,
        "imports.json": {name: " ".join(sources.import_order(name)) for name in parts},
        **{f"{number}.json": {file: text[file] for file in pack} for number, pack in enumerate(packs)},
    }
    first_bytecode = gzip.compress(b"".join(bytecode.values()), mtime=0)  # few servers would compress such a file
    pack_folder, pack_files = _in_folder("parts", {**_as_json(pack_values), "first.bin": first_bytecode})
    languages = catalogues()
    locale_folder, locale_files = _in_folder("locales", _as_json(split(languages, first_modules.values())))
    runtime = runtime_files()
    runtime_folder, served_runtime = _in_folder("runtime", runtime)
    licences = notices()

    values = {**loader_values(languages), "main": text[MAIN], "plugins": PLUGINS, "parts": parts}
    pyodide = _digests({path: content for path, content in served_runtime.items() if "/pyodide/" in path})
    runtime_values = {"runtimeFolder": runtime_folder, "pyodideFiles": pyodide}
    site_values = {
        "packFolder": pack_folder,
        "localeFolder": locale_folder,
        "interpreters": INTERPRETERS,
        "bytecodeSizes": {path: len(content) for path, content in bytecode.items()},
        "companions": {path: first[path] for path in first if path not in first_modules},
    }
    scripts = {name: runtime[name].decode() for name in ("pyscript.js", "micropython.js")}
    carried = {
        **_as_json({"carried": {**pack_values, **scripts, "notices.txt": licences}, **as_columns(languages)}),
        "wasm": runtime["micropython.wasm"],
    }
    hashed = {**served_runtime, **pack_files, **locale_files}
    app_files = [*sorted(PROJECT.glob("static/*.png")), PROJECT / "static/manifest.webmanifest"]
    manual_files = {**manual(), **example(runtime_folder)}
    offline = {
        **{path: "" for path in manual_files if not path.endswith(".png")},
        **dict.fromkeys(("./", "notices.txt", *(path.name for path in app_files if "social" not in path.name)), ""),
        **_digests({path: content for path, content in hashed.items() if path not in pyodide}),
    }
    site_loader = with_values(text["static/site.js"], "SITE", {**values, **runtime_values, **site_values})
    texts = {
        ".nojekyll": "",
        "notices.txt": licences,
        **{name: read(f"static/{name}") for name in ("post.html", "post.svg")},
        "embed.js": text["embed.js"],
        "surefoot.html": single_page(styles, with_values(text["static/single.js"], "SITE", values), carried),
        "index.html": site_page(styles, site_loader),
        "sw.js": with_values(text["static/sw.js"], "RELEASE", {"id": RELEASE_MARK, "files": offline, **runtime_values}),
    }
    encoded = {path: content.encode() for path, content in texts.items()}
    app = {path.name: path.read_bytes() for path in app_files}
    return {**hashed, **app, **manual_files, "source.zip": source_archive(), **encoded}


def digest(files: Site) -> str:
    """A short name that changes if any path or content does."""
    listing = "".join(path + sha256(files[path]).hexdigest() for path in sorted(files))
    return sha256(listing.encode()).hexdigest()[:12]


def _with_package_styles(styles: str) -> str:
    """Return a style sheet that holds what the checkout imports from a CDN, for which there is no import map."""
    return re.sub(PACKAGE_STYLES, lambda found: (PACKAGES / found[1] / found[2]).read_text("utf-8"), styles)


def _in_folder(parent: str, files: Site) -> tuple[str, Site]:
    folder = f"{parent}/{digest(files)}/"
    return folder, {folder + name: content for name, content in files.items()}


def _digests(files: Site) -> dict[str, str]:
    """Return each file's digest, as a request's `integrity` takes it."""
    return {path: "sha256-" + b64encode(sha256(content).digest()).decode() for path, content in files.items()}


def _as_json(values: Mapping[str, object]) -> Site:
    return {path: compact(value).encode() for path, value in values.items()}
