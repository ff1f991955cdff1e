"""Runs a script on CPython, MicroPython or Pyodide, and returns the JSON on its last line of output."""

import json
import subprocess
import sys
from pathlib import Path
from textwrap import dedent

ROOT = Path(__file__).parents[2]
INTERPRETERS = ("cpython", "micropython", "pyodide")


def run_script(interpreter, script, files=()):
    """The script finds `files` by name in the folder `DATA`, and may leave long work in a generator, `steps`."""
    if interpreter == "cpython":
        folder = Path(files[0]).parent if files else ROOT
        command = [sys.executable, "-"]
        source = f"DATA = {str(folder)!r}; steps = ()\n{dedent(script)}\nfor _ in steps: pass"
    else:
        command = ["node", str(ROOT / "tests/support/interpreter.mjs"), interpreter, *map(str, files)]
        source = f"DATA = '/data'\n{dedent(script)}"
    done = subprocess.run(command, input=source, capture_output=True, text=True, cwd=ROOT, check=False)
    assert done.returncode == 0, done.stdout[-2000:] + done.stderr
    return json.loads(done.stdout.splitlines()[-1])
