"""The catalogues in locales/ have every message, with its fields."""

import ast
import gettext
import re
from collections import Counter
from string import Formatter

import pytest
from babel.messages import Catalog

from engine.site.catalogues import read_messages, split
from engine.site.checkout import LOCALES, read
from engine.site.messages import error_classes, extract, po_text, read_catalogue, worded_modules


@pytest.fixture(scope="module")
def template():
    return extract()


def forms(text):
    return [text] if isinstance(text, str) else list(text)


def fields(texts):
    return {name for text in texts for _, name, _, _ in Formatter().parse(text) if name is not None}


def brackets(text):
    """The pairs that mark a proof's words for colouring, and any bracket that has no partner."""
    return sorted(found[0] + found[-1] for found in re.findall(r"\[[^][<>]+\]|<[^][<>]+>|[][<>]", text))


def faults(catalogue, template):
    uses = Counter(map(gettext.c2py(catalogue.plural_expr), range(200)))
    for message in list(template)[1:]:
        english = forms(message.id)
        found = catalogue.get(message.id, message.context)
        if not found or found.fuzzy or forms(found.id) != english or not all(forms(found.string)):
            yield f"missing: {english[0]}"
        elif message.pluralizable and len(forms(found.string)) != catalogue.num_plurals:
            yield f"plural forms: {english[0]}"
        else:
            # A plural's form may leave its count out, as in "a mine", if it serves only one count.
            texts, optional = forms(found.string), {"count"} if message.pluralizable else set()
            serving_many = [text for form, text in enumerate(texts) if uses[form] > 1]
            # As in `msgfmt -c`, it may not bring in a count that the English lacks.
            if not all(fields(english) - optional <= fields([text]) <= fields(english[-1:]) for text in texts):
                yield f"fields: {english[0]}"
            elif "count" in fields(english) and any("count" not in fields([text]) for text in serving_many):
                yield f"count: {english[0]}"
            elif any(brackets(text) not in map(brackets, english) for text in texts):
                yield f"brackets: {english[0]}"
    for message in list(catalogue)[1:]:
        if template.get(message.id, message.context) is None:
            yield f"unused: {message.id}"


@pytest.mark.parametrize("path", sorted(LOCALES.glob("*.po")), ids=lambda path: path.stem)
def test_a_language_has_every_message_with_its_fields(path, template):
    found = list(faults(read_catalogue(path), template))
    assert not found, "\n".join(found)


def test_each_kind_of_fault_in_a_catalogue_is_found():
    template, german = Catalog(), Catalog("de")
    mines = ("One mine", "{count} mines")
    for message in ("Open {place}.", "Hint", "Undo", "Flag", mines, "See [this]."):
        template.add(message)
    german.add("Open {place}.", "Öffne {Ort}.")
    german.add("Undo", "Zurück", flags=["fuzzy"])
    german.add("Flag", "Fahne")
    german.add(mines, ("Eine Mine", "Minen"))
    german.add("See [this].", "Sieh ]das[.")
    german.add("Gone", "Weg")
    assert list(faults(german, template)) == [
        "fields: Open {place}.",
        "missing: Hint",
        "missing: Undo",
        "count: One mine",
        "brackets: See [this].",
        "unused: Gone",
    ]


def test_the_first_russian_plural_needs_its_count_because_it_also_serves_21():
    template, russian = Catalog(), Catalog("ru")
    template.add(("One mine", "{count} mines"))
    russian.add(("One mine", "{count} mines"), ("Одна мина", "{count} мины", "{count} мин"))
    assert list(faults(russian, template)) == ["count: One mine"]


def test_a_plural_may_not_show_a_count_that_the_english_does_not():
    template, russian = Catalog(), Catalog("ru")
    template.add(("It needs {need}", "They need {need}"))
    russian.add(("It needs {need}", "They need {need}"), ("{count}: нужно {need}", "Нужно {need}", "Нужно {need}"))
    assert list(faults(russian, template)) == ["fields: It needs {need}"]


def test_every_message_in_the_python_is_a_literal_that_babel_finds(template):
    markers = {"_", "ngettext", *error_classes()}
    escaped = []
    for path in worded_modules():
        for node in ast.walk(ast.parse(read(path))):
            if isinstance(node, ast.Call) and getattr(node.func, "id", "") in markers and node.args:
                first = node.args[0]
                built = isinstance(first, (ast.JoinedStr, ast.BinOp, ast.IfExp))
                if built or (isinstance(first, ast.Constant) and first.value not in template):
                    escaped.append(f"{path}:{node.lineno}")
    assert escaped == []


def test_the_template_has_the_words_of_the_page_and_of_its_loader(template):
    for message in ("Surefoot: Minesweeper with no guessing", "Menu", "Try again", "no connection"):
        assert message in template


def test_the_page_reads_a_catalogue_as_babel_writes_it():
    long = 'A "long" line,\n\twith a \\ in it. ' * 9
    catalogue = Catalog("ru")
    catalogue.add(long, long.upper(), user_comments=['msgid "no"'])
    catalogue.add("Unsure", "Может", flags=["fuzzy", "python-brace-format"])
    catalogue.add(("{count} mine", "{count} mines"), ("мина", "мины", "мин"))
    catalogue.add("Not yet")
    catalogue.add("Open", "Открыта", context="cell")
    catalogue.add("Open", "Открыть")
    messages = read_messages(po_text(catalogue).replace(b"\n", b"\r\n"))
    assert "nplurals=3" in messages.pop("")[0]
    assert (messages.pop("cell\x04Open"), messages.pop("Open")) == (["Открыта"], ["Открыть"])
    assert messages == {long: [long.upper()], "{count} mine": ["мина", "мины", "мин"]}


def test_the_page_reads_the_escapes_and_flags_that_other_editors_write():
    po = rb"""
#, fuzzy
#~ msgid "Gone"
#~ msgstr "Weg"

msgid "Escaped"
msgstr "\101\x42\a\v\\n\t"

#, python-brace-format, fuzzy
#| msgid "Sure"
msgid "Unsure"
msgstr "Vielleicht"
"""
    messages = read_messages(po_text(Catalog("de")) + po)
    del messages[""]
    assert messages == {"Escaped": ["AB\a\v\\n\t"]}


def test_the_first_load_has_each_message_that_it_can_show(template, sources):
    messages = {
        "\x04".join(filter(None, [message.context, forms(message.id)[0]])): {path for path, _ in message.locations}
        for message in list(template)[1:]
    }
    modules = [sources.code[path] for path in sources.first if path in sources.code]
    files = split({"xx": {"": [], **messages}}, modules)
    assert "" in files["xx.json"]  # the header, which has the rule for plurals
    late = set().union(*files["xx.late.json"].values())
    assert [path for path in late if path in sources.first or not path.startswith("engine/")] == []
    assert {"Language", "playback\x04Play"} <= files["xx.late.json"].keys()  # though their words are in the first load
