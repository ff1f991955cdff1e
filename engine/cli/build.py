"""`surefoot build DIR` writes the static site, and touches no file that it did not write."""

from __future__ import annotations

import argparse
import json
import re
from contextlib import suppress
from hashlib import sha256
from pathlib import Path

from ..core.errors import InputError, quote
from ..play.address import RUNTIMES
from ..site.assemble import Site, make_site

LEDGER = "surefoot-files.json"  # the digest of each file that a build wrote, by its path
LAST = ("index.html", "sw.js")  # they name the others, which a visitor has to find in place


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("folder", metavar="DIR", type=Path)
    parser.add_argument("--runtime", choices=RUNTIMES, default=RUNTIMES[0], type=str.lower, help="the site's default")
    parser.add_argument("--base-url", default="", metavar="URL", help="the site's public address, for Share")


def run(args: argparse.Namespace) -> None:
    site = make_site(args.runtime, read_base_url(args.base_url))
    write_site(site, args.folder)
    print(f"Wrote {len(site)} files to {args.folder}")


def read_base_url(text: str) -> str:
    """Return the address of the site's folder, or nothing."""
    if text and not re.fullmatch(r"(?i)https?://[^\s/?#]+[^\s?#]*", text):
        raise InputError(f"--base-url {quote(text)} is not an address such as https://you.github.io/surefoot/.")
    return text and text.removesuffix("/index.html").rstrip("/") + "/"


def write_site(site: Site, folder: Path) -> None:
    if folder.exists() and not folder.is_dir():
        raise InputError(f"{folder} is not a folder.")
    before = _read_ledger(folder)
    after = {path: sha256(content).hexdigest() for path, content in site.items()}
    for path, digest in after.items():
        if path not in before and _digest(folder / path) not in ("", digest):
            raise InputError(f"{folder / path} is in the way, and no build wrote it. Move it, or give another folder.")
    folder.mkdir(parents=True, exist_ok=True)
    _write_ledger(folder, {**before, **after})  # first, so that a build that is cut short can be run again
    for path in sorted(site, key=lambda path: (path in LAST, path)):
        (folder / path).parent.mkdir(parents=True, exist_ok=True)
        (folder / path).write_bytes(site[path])
    for path in before.keys() - after.keys():
        _remove(folder, path, before[path])
    _write_ledger(folder, after)


def _remove(folder: Path, path: str, digest: str) -> None:
    """Delete an older build's file unless someone has changed it, and the folders that this leaves empty."""
    target = folder / path
    if target.resolve().is_relative_to(folder.resolve()) and target.is_file() and _digest(target) == digest:
        target.unlink()
        with suppress(OSError):
            for parent in Path(path).parents[:-1]:
                (folder / parent).rmdir()


def _digest(path: Path) -> str:
    return sha256(path.read_bytes()).hexdigest() if path.exists() else ""


def _read_ledger(folder: Path) -> dict[str, str]:
    if not (folder / LEDGER).exists():
        return {}
    with suppress(ValueError):
        ledger = json.loads((folder / LEDGER).read_bytes())
        if isinstance(ledger, dict):
            return ledger
    raise InputError(f"{folder / LEDGER} is damaged. Give an empty folder.")


def _write_ledger(folder: Path, digests: dict[str, str]) -> None:
    (folder / LEDGER).write_text(json.dumps(digests, indent=1, sort_keys=True) + "\n", "utf-8")
