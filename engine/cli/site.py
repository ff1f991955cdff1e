"""Makes the static site's files from a checkout."""

from __future__ import annotations

import json
import re
import shutil
import subprocess
from pathlib import Path

from ..core.errors import InputError
from .sources import first_modules, late_parts, page_modules, strip

PROJECT = Path(__file__).parents[2]
PACKAGES = PROJECT / "node_modules"
MICROPYTHON = PACKAGES / "@micropython/micropython-webassembly-pyscript"
PYODIDE_FILES = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "python_stdlib.zip", "pyodide-lock.json")
# PyScript's editor, terminal and archive readers, which this page never asks for.
UNUSED_PYSCRIPT = ("./codemirror*", "./xterm*", "./zip-*", "./index-*", "./pyodide_graph*", "./toml-B*")

Site = dict[str, bytes]


def make_site(runtime: str = "micropython") -> Site:
    """Every file of the site, by its path."""
    modules = page_modules(PROJECT)
    parts = late_parts(PROJECT, modules)
    config = (PROJECT / "pyscript.toml").read_text("utf-8")
    companions = sorted({file for files in parts.values() for file in files if file not in modules})
    texts = {
        **modules,
        **{file: esbuild(file) for file in companions},
        "index.html": _page(runtime),
        "main.py": strip((PROJECT / "main.py").read_text("utf-8")),
        "parts.json": json.dumps(parts, separators=(",", ":")),
        "pyscript.toml": config,
        "pyodide.toml": config.replace("runtime/micropython.mjs", "runtime/pyodide/pyodide.mjs"),
        "runtime/pyscript.js": esbuild(
            str(PACKAGES / "@pyscript/core/dist/core.js"),
            "--bundle",
            "--format=esm",
            *(f"--external:{pattern}" for pattern in UNUSED_PYSCRIPT),
        ),
        "runtime/micropython.mjs": esbuild("static/micropython.js", "--bundle", "--format=esm", "--platform=node"),
        ".nojekyll": "",
    }
    site = {path: text.encode() for path, text in texts.items()}
    site["runtime/micropython.wasm"] = (MICROPYTHON / "micropython.wasm").read_bytes()
    site["icon.svg"] = (PROJECT / "static/icon.svg").read_bytes()
    for name in PYODIDE_FILES:
        site[f"runtime/pyodide/{name}"] = (PACKAGES / "pyodide" / name).read_bytes()
    return site


def esbuild(entry: str, *flags: str) -> str:
    program = shutil.which("esbuild", path=PACKAGES / ".bin")
    if not program:
        raise InputError("The browser runtimes are not installed. Run `npm ci` in the checkout, or `make run`.")
    command = [program, entry, "--minify", "--legal-comments=none", "--log-level=error", *flags]
    done = subprocess.run(command, cwd=PROJECT, capture_output=True, encoding="utf-8", check=False)
    if done.returncode:
        raise InputError(f"esbuild failed on {entry}: {' '.join(done.stderr.split())}")
    return done.stdout


def _page(runtime: str) -> str:
    """index.html with its styles and its loader inside, which saves two round trips."""
    shared = ["runtime/pyscript.js", "main.py", *first_modules(PROJECT)]
    runtimes = {
        "micropython": {
            "type": "mpy",
            "config": "pyscript.toml",
            "preload": ["runtime/micropython.wasm", "runtime/micropython.mjs", "pyscript.toml", *shared],
        },
        "pyodide": {
            "type": "py",
            "config": "pyodide.toml",
            "preload": ["runtime/pyodide/pyodide.mjs", "runtime/pyodide/pyodide.asm.wasm", "pyodide.toml", *shared],
        },
    }
    loader = esbuild("static/boot.js", "--bundle", "--format=esm")
    settings = json.dumps({"runtime": runtime, "runtimes": runtimes}, separators=(",", ":"))
    page = re.sub(r"\n\s+", "\n", (PROJECT / "index.html").read_text("utf-8"))
    page = page.replace('href="static/icon.svg"', 'href="icon.svg"')
    page = page.replace('<link rel="stylesheet" href="styles.css" />', f"<style>{esbuild('styles.css')}</style>")
    return page.replace('<script src="static/boot.js"></script>', f"<script>(SITE=>{{{loader}}})({settings})</script>")
