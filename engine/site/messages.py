"""Extracts the page's messages with Babel. Run as a module, it writes the template and updates each language from it.

`python -m engine.site.messages pt-BR` also begins a new language.
"""

from __future__ import annotations

import ast
import re
import sys
from collections.abc import Iterator
from html.parser import HTMLParser
from io import BytesIO
from pathlib import Path
from typing import Any

from babel import Locale
from babel.messages import Catalog
from babel.messages.extract import extract_from_file
from babel.messages.pofile import read_po, write_po

from .checkout import LOCALES, PROJECT, read
from .sources import page_paths

UNFILLED_HEADER = rb'(?m)^"[\w-]+: .*(EMAIL@ADDRESS|LL@li.org|YEAR-MO-DA|VERSION).*\n'
WORDED_ATTRIBUTES = ("title", "aria-label", "aria-roledescription", "placeholder", "alt")  # as in static/language.js
# The last two are seen only where no script runs, and so nothing translates them.
UNTRANSLATED = ("script", "style", "svg", "noscript", "unbuilt")


def worded_modules() -> list[str]:
    """The modules whose words a player meets. The Python interface speaks English."""
    return [path for path in page_paths(PROJECT) if not path.startswith("engine/api/")]


def error_classes() -> set[str]:
    """The names of PlayerError and its subclasses, which take a message and translate it when shown."""
    trees = (ast.parse(read(path)) for path in worded_modules())
    classes = [node for tree in trees for node in tree.body if isinstance(node, ast.ClassDef)]
    names = {"PlayerError"}
    while more := {node.name for node in classes if names & set(map(ast.unparse, node.bases))} - names:
        names |= more
    return names


def extract() -> Catalog:
    """The template: every message in index.html, the scripts and the Python."""
    template = Catalog(project="Surefoot", header_comment="# Surefoot's messages. See docs/languages.md.", fuzzy=False)
    for text in _PageText(read("index.html")).found:
        template.add(text, locations=[("index.html", 0)])
    for path, message, comments, context in _marked():
        template.add(message, locations=[(path, 0)], auto_comments=comments, context=context)
    return template


def _marked() -> Iterator[tuple[str, str | tuple[str, ...], list[str], str | None]]:
    keywords: dict[str, Any] = {"_": None, "ngettext": (1, 2), "pgettext": ((1, "c"), 2)}
    keywords |= dict.fromkeys(error_classes())
    scripts = sorted([*PROJECT.glob("static/*.js"), *PROJECT.glob("engine/web/**/*.js")])
    for file in [*scripts, *(PROJECT / path for path in worded_modules())]:
        method = "python" if file.suffix == ".py" else "javascript"
        found = extract_from_file(method, file, keywords, ["Translators:"], strip_comment_tags=True)
        for _line, message, comments, context in found:
            yield file.relative_to(PROJECT).as_posix(), message, comments, context


class _PageText(HTMLParser):
    """A parser that gathers the page's texts and worded attributes in `found`."""

    def __init__(self, page: str) -> None:
        super().__init__()
        self.found: list[str] = []
        self._skipping = ""
        self.feed(page)

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        if not self._skipping and (tag in UNTRANSLATED or dict(attrs).get("id") in UNTRANSLATED):
            self._skipping = tag
        for name, value in attrs:
            if name in WORDED_ATTRIBUTES and value:
                self.handle_data(value)

    def handle_endtag(self, tag: str) -> None:
        if tag == self._skipping:
            self._skipping = ""

    def handle_data(self, data: str) -> None:
        text = " ".join(data.split())
        if not self._skipping and text != "Surefoot" and any(map(str.isalpha, text)):
            self.found.append(text)


def read_catalogue(path: Path) -> Catalog:
    return read_po(BytesIO(path.read_bytes()), abort_invalid=True)


def po_text(catalogue: Catalog) -> bytes:
    for message in catalogue:
        message.flags.discard("python-format")  # Babel takes the "% c" of "{percent}% cleared" for a field
    file = BytesIO()
    write_po(file, catalogue, width=120, ignore_obsolete=True, include_lineno=False)
    return re.sub(UNFILLED_HEADER, b"", file.getvalue())


def main(codes: list[str]) -> None:
    """Bring the catalogues up to date: all, or those of the codes given."""
    template = extract()
    LOCALES.mkdir(exist_ok=True)
    if not codes:
        (LOCALES / "messages.pot").write_bytes(po_text(template))
    for path in [LOCALES / f"{code}.po" for code in codes] or sorted(LOCALES.glob("*.po")):
        if path.exists():
            catalogue = read_catalogue(path)
        else:
            locale = Locale.parse(path.stem, sep="-")
            catalogue = Catalog(locale, project="Surefoot", header_comment=template.header_comment, fuzzy=False)
        catalogue.update(template, no_fuzzy_matching=True, update_creation_date=False)
        path.write_bytes(po_text(catalogue))
        left = sum(not message.string or not all(message.string) for message in catalogue)
        print(f"{path.name}: {left} of {len(catalogue)} messages to translate")


if __name__ == "__main__":
    main(sys.argv[1:])
