"""The source as one zip file, so that a site can offer it wherever it is hosted."""

from __future__ import annotations

from io import BytesIO
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from .checkout import PROJECT

# All that running and building take. Only these are published, whatever else lies in the checkout.
FILES = (
    "CHANGELOG.md LICENSE Makefile README.md embed.js hatch_build.py index.html main.py package.json package-lock.json"
    " pyproject.toml pyscript.toml requirements.txt requirements-dev.txt styles.css engine/py.typed .nojekyll"
)
ENDINGS = {
    "docs": ".md .png",
    "engine": ".py .css .js",
    "examples": ".py .html",
    "locales": ".po .pot",
    "static": ".py .css .js .html .png .svg .txt .webmanifest",
}


def source_archive() -> bytes:
    """Return a zip of the game's source, without its tests and benchmarks. One source always gives the same bytes."""
    paths = FILES.split()
    for folder, endings in ENDINGS.items():
        files = (file for file in (PROJECT / folder).rglob("*") if file.suffix in endings.split())
        paths += [file.relative_to(PROJECT).as_posix() for file in files]
    packed = BytesIO()
    with ZipFile(packed, "w") as archive:
        for path in sorted(paths):
            entry = ZipInfo(f"surefoot/{path}")
            entry.external_attr = 0o100644 << 16  # a plain file that anyone may read
            archive.writestr(entry, (PROJECT / path).read_bytes(), ZIP_DEFLATED)
    return packed.getvalue()
