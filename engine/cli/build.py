"""`surefoot build DIR` writes the static site."""

from __future__ import annotations

import argparse
from pathlib import Path

from ..play.address import RUNTIMES
from .site import make_site


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("folder", metavar="DIR", type=Path)
    parser.add_argument("--runtime", choices=RUNTIMES, default=RUNTIMES[0], type=str.lower)


def run(args: argparse.Namespace) -> None:
    site = make_site(args.runtime)
    for path, content in site.items():
        target = args.folder / path
        target.parent.mkdir(parents=True, exist_ok=True)
        target.write_bytes(content)
    print(f"Wrote {len(site)} files to {args.folder}")
