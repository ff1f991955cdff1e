"""The small example as a site serves it: with the site's own runtime, so that it asks no other host."""

from __future__ import annotations

import json
import re

from .checkout import read
from .config import PLUGINS

PAGE, SCRIPT = "examples/index.html", "examples/main.py"


def example(runtime_folder: str) -> dict[str, bytes]:
    """Return the example's files, by their paths in the site."""
    config = json.dumps({"interpreter": f"../{runtime_folder}micropython.js", "plugins": PLUGINS})
    page = re.sub(r'https://[^"]+/core\.js', f"../{runtime_folder}pyscript.js", read(PAGE))
    page = page.replace('type="mpy"', f"type=\"mpy\" config='{config}'")
    # With no config for the other interpreter, PyScript would fetch every plugin for that.
    page = page.replace("</body>", f"<py-config hidden>{json.dumps({'plugins': PLUGINS})}</py-config></body>")
    return {PAGE: page.encode(), SCRIPT: read(SCRIPT).encode()}
