"""Turns the .po files in locales/ into what a built page reads."""

from __future__ import annotations

import ast
import html
import json
import re
import subprocess
from collections.abc import Iterable

from .checkout import LOCALES, PROJECT, read

Messages = dict[str, list[str]]  # the forms of each translated message, by its English text

# The checkout's page reads .po files as they are. The build uses the same reader, so that the two cannot differ.
READ_PO = "import('./static/po.js').then((po) => console.log(JSON.stringify(po.readPo(fs.readFileSync(0, 'utf8')))))"


def read_messages(po: bytes) -> Messages:
    messages: Messages = json.loads(subprocess.check_output(["node", "-e", READ_PO], input=po, cwd=PROJECT))
    return messages


def catalogues() -> dict[str, Messages]:
    """Each language's messages, by its code."""
    return {path.stem: read_messages(path.read_bytes()) for path in sorted(LOCALES.glob("*.po"))}


def split(languages: dict[str, Messages], first_modules: Iterable[str]) -> dict[str, Messages]:
    """Two files for each language: one that the first move needs, and one that comes with the first late part."""
    nodes = (node for source in first_modules for node in ast.walk(ast.parse(source)))
    in_python = {node.value for node in nodes if isinstance(node, ast.Constant)}
    scripts = "".join(path.read_text("utf-8") for path in PROJECT.glob("static/*.js"))
    elsewhere = " ".join(html.unescape(read("index.html")).split()) + scripts

    def is_first(key: str) -> bool:
        if in_python.issuperset(key.split("\x04")):  # its text, and any context
            return True
        return key in elsewhere and bool(re.search(f'[">] ?{re.escape(key)} ?["<]', elsewhere))  # as a whole text

    files: dict[str, Messages] = {}
    for code, messages in languages.items():
        files[f"{code}.json"] = {key: forms for key, forms in messages.items() if is_first(key)}
        files[f"{code}.late.json"] = {key: forms for key, forms in messages.items() if not is_first(key)}
    return files


def as_columns(languages: dict[str, Messages]) -> dict[str, object]:
    """For the single file: the English texts once, and each language's forms in their order."""
    english = list(dict.fromkeys(text for messages in languages.values() for text in messages))
    return {"en": english, **{code: list(map(messages.get, english)) for code, messages in languages.items()}}
