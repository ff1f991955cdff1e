"""The licence notices of everything that the site serves."""

from __future__ import annotations

import json
from collections import defaultdict

from .checkout import PACKAGES, PROJECT, read

RULE = "\n" + "=" * 80 + "\n\n"


def notices() -> str:
    """Return all the notices as one text."""
    # The interpreters' packages hold no licence file, so theirs are kept here.
    kept = [path.read_text("utf-8") for path in sorted((PROJECT / "static/licences").iterdir())]
    sections = ["Surefoot\n\n" + read("LICENSE"), *_package_notices(), *kept]
    return RULE.join(["Surefoot, and the software that it runs on\n", *sections])


def _package_notices() -> list[str]:
    """Return the notices of PyScript, idb and uPlot, and of each package that they are bundled with."""
    holders = defaultdict(list)
    names = ["@pyscript/core", "idb", "uplot"]
    for name in names:
        package = json.loads((PACKAGES / name / "package.json").read_text("utf-8"))
        names += [other for other in package.get("dependencies", ()) if other not in names]
        file = next((PACKAGES / name).glob("LICENSE*"), None)
        text = file.read_text("utf-8") if file else f"By {package['author']}, under the {package['license']} licence."
        holders[text.strip("\n")].append(f"{name} {package['version']} ({package['license']})\n")
    return [f"{''.join(titles)}\n{text}\n" for text, titles in holders.items()]
