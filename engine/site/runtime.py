"""PyScript and its two interpreters, from their npm packages."""

from __future__ import annotations

from .checkout import PACKAGES, esbuild

PYSCRIPT = "node_modules/@pyscript/core/dist/core.js"
MICROPYTHON = "static/micropython.js"
WASM = PACKAGES / "@micropython/micropython-webassembly-pyscript/micropython.wasm"
PYODIDE = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "python_stdlib.zip", "pyodide-lock.json")
# Each interpreter's files, the one that PyScript imports first. Not micropython.mjs, whose type some servers lack.
INTERPRETERS = {
    "micropython": ["micropython.js", "micropython.wasm"],
    "pyodide": [f"pyodide/{name}" for name in PYODIDE],
}
EDITOR = ("codemirror*.js", "index-*.js")  # PyScript's copy of CodeMirror, which it imports on first use
# What else it imports on first use, and a built page never uses: plugins, its terminal and some readers.
UNUSED = ("py-*", "donkey-*", "deprecations-*", "xterm*", "zip-*", "pyodide_graph*", "toml-*")


def runtime_files() -> dict[str, bytes]:
    scripts = esbuild(
        [PYSCRIPT, MICROPYTHON],
        "--format=esm",
        # In the single file a script's own address is a blob's, against which nothing can be resolved.
        "--define:import.meta.url=location.href",
        "--platform=node",  # MicroPython can also run in Node
        *(f"--external:./{name}" for name in EDITOR + UNUSED),
    )
    editor = [path for pattern in EDITOR for path in sorted((PACKAGES / "@pyscript/core/dist").glob(pattern))]
    return {
        "pyscript.js": scripts[PYSCRIPT].encode(),
        "micropython.js": scripts[MICROPYTHON].encode(),
        "micropython.wasm": WASM.read_bytes(),
        **{path.name: path.read_bytes() for path in editor},
        **{f"pyodide/{name}": (PACKAGES / "pyodide" / name).read_bytes() for name in PYODIDE},
    }
