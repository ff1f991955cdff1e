"""The checkout that a site is made from, and the tool that bundles its JavaScript and CSS."""

from __future__ import annotations

import shutil
import subprocess
import tempfile
from pathlib import Path

from ..core.errors import InputError

PROJECT = Path(__file__).parents[2]
PACKAGES = PROJECT / "node_modules"
LOCALES = PROJECT / "locales"
BROWSERS = {"chrome": "110", "firefox": "115", "ios": "16.4", "safari": "16.4"}  # the oldest that are supported


def read(path: str) -> str:
    return (PROJECT / path).read_text("utf-8")


def bundler() -> str | None:
    """The path of esbuild, if it is installed and there is a Node to run it."""
    return shutil.which("node") and shutil.which("esbuild", path=PACKAGES / ".bin")


def esbuild(entries: list[str], *flags: str) -> dict[str, str]:
    """Each entry, bundled with what it imports and made small."""
    program = bundler()
    if not program:
        raise InputError("Building the site needs Node 20 or later, and `npm ci` in the checkout, or `make run`.")
    with tempfile.TemporaryDirectory() as folder:
        outputs = [f"{number}={entry}" for number, entry in enumerate(entries)]
        command = [program, *outputs, f"--outdir={folder}", "--bundle", "--minify", "--legal-comments=none", *flags]
        command.append("--target=" + ",".join(name + version for name, version in BROWSERS.items()))
        done = subprocess.run([*command, "--log-level=error"], cwd=PROJECT, capture_output=True, encoding="utf-8")
        if done.returncode:
            raise InputError(f"esbuild failed: {' '.join(done.stderr.split())}")
        return {entries[int(file.stem)]: file.read_text("utf-8") for file in Path(folder).iterdir()}
