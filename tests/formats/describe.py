"""Reads files on any of the interpreters, and reports the figures of each or its error."""

from tests.support.interpreters import run_script

SCRIPT = """
import json
from engine.core.errors import InputError
from engine.core.measures import Measures
from engine.core.game import Game
from engine.formats import table
from engine.formats.document import duration_ms, is_replay
from engine.formats.links.link import write_link

def describe(document):
    subject = document.position or document.records[0].board
    facts = {"width": subject.grid.width, "height": subject.grid.height}
    facts["format"] = document.format_name.lower().lstrip(".")
    facts["mines"] = subject.totals[0] if subject.totals else None
    facts["player"] = document.player
    if document.position:
        facts["opened_cells"] = sum(shown <= 8 for shown in document.position.shown)
        facts["flags"] = len(document.position.flags)
    if document.records:
        game = Game(document.records[0])
        figures = Measures(game)
        facts["mine_cells"] = [list(game.grid.place(cell)) for cell, item in enumerate(game.layout) if item]
        facts.update({"bbbv": figures.bbbv, "link": write_link(game.record)})
        if is_replay(game.record):
            facts.update({"outcome": game.outcome or "unfinished", "time_ms": duration_ms(game)})
            facts.update({"left": game.left, "right": game.right, "double": game.double})
            facts.update({"solved_bbbv": figures.solved_bbbv, "flagging": game.ever_flagged})
    return facts

def describe_all():
    found = {}
    for name in NAMES.split():
        with open(DATA + "/" + name, "rb") as file:
            data = file.read()
        try:
            found[name] = describe((yield from table.read(data, name if BY_NAME else "")))
        except InputError as error:
            found[name] = {"error": str(error)}
    print(json.dumps(found))

steps = describe_all()
"""


def describe_paths(interpreter, paths, by_name=True):
    names = " ".join(path.name for path in paths)  # a long list literal would overflow MicroPython's stack
    return run_script(interpreter, f"NAMES = {names!r}; BY_NAME = {by_name}\n{SCRIPT}", paths)


def describe_files(interpreter, files, folder, by_name=True):
    for name, data in files.items():
        (folder / name).write_bytes(data)
    return describe_paths(interpreter, [folder / name for name in files], by_name)


def picked(facts, wanted):
    return {key: facts.get(key) for key in wanted}
