"""MVF, the replays of Minesweeper Clone 0.97, 2006 and 2007."""

from __future__ import annotations

from math import cos, sin, sqrt
from typing import TYPE_CHECKING

from ...core.errors import InputError
from ...core.grid import Grid
from ...core.mouse import Mouse
from ..binary import Fields
from ..decoding import decode_name
from ..detect import MVF_SIGNATURE
from ..document import Document, Origin
from ..losses import DETAILS
from ..modes import CHEAT, DENSITY, KNOWN_LAYOUT, STANDARD
from .events import Events
from .recorder import PARSING, SLICE, USUAL_CELL_SIZE, play_events

if TYPE_CHECKING:
    from ...core.work import Work

EDITION_AT = 27
MODES = {1: STANDARD, 2: DENSITY, 3: KNOWN_LAYOUT}  # any other is a cheat
BUTTONS = (("l", 4), ("r", 1), ("m", 2))
# Each edition's bytes in a sample, and the widths of its fields from the lowest bit: buttons, y, x and two of time.
OLD_SAMPLE, NEW_SAMPLE = (5, (3, 9, 9, 7, 10)), (6, (3, 11, 11, 22, 0))
NEW_MARGIN = 32


def read(data: bytes) -> Work[Document]:
    edition = data[EDITION_AT : EDITION_AT + 1]
    if not data.startswith(MVF_SIGNATURE) or edition not in (b"5", b"6", b"7"):
        raise InputError("The file is not MVF of Minesweeper Clone 0.97, 2006 or 2007, which Surefoot reads.")
    is_old = edition == b"5"
    fields = Fields(data, "MVF", 74 if is_old else 71)
    month, day, year = fields.number(1), fields.number(1), fields.number(2)
    hour, minute, second, _level, mode = fields.take(5)
    fields.take(13 if is_old else 3)  # the time and the clicks, which playing the events finds out
    question_marks = bool(fields.number(1))
    grid = Grid(fields.number(1), fields.number(1))
    board = fields.board(grid, fields.cells(grid, fields.number(2), origin=1))
    player = decode_name(fields.counted(1))
    events = yield from _read_samples(fields, is_old)
    game = yield from play_events(board, events, USUAL_CELL_SIZE, Mouse(question_marks))
    mode = MODES.get(mode, CHEAT)
    game.record.assisted = mode in (KNOWN_LAYOUT, CHEAT)
    date = f"{year}-{month:02d}-{day:02d}T{hour:02d}:{minute:02d}:{second:02d}"
    origin = Origin("Minesweeper Clone", local_time=date, mode=mode, unread=(DETAILS,))
    return Document([game.record], player=player, origin=origin)


def _read_samples(fields: Fields, is_old: bool) -> Work[Events]:
    """Return the samples as events.

    A sample has the pointer and the state of the buttons. A change of state is a press or a release.
    """
    size, widths = OLD_SAMPLE if is_old else NEW_SAMPLE
    places = _bit_places(fields.number(2), size, widths)
    samples = fields.take(size * fields.number(3))
    margin = 0 if is_old else NEW_MARGIN
    events = Events()
    held = 0
    for at in range(0, len(samples), size):
        values = [0] * len(widths)
        for byte, mask, field, worth in places:
            if samples[at + byte] & mask:
                values[field] += worth
        buttons, y, x = values[0], values[1] - margin, values[2] - margin
        time_ms = values[4] * 1000 + values[3] * 10 if is_old else values[3]
        if buttons == held:
            events.add(time_ms, "mv", x, y)
        for name, bit in BUTTONS:
            if (buttons ^ held) & bit:
                events.add(time_ms, name + ("c" if buttons & bit else "r"), x, y)
        held = buttons
        if not at % (size * SLICE // 4):
            yield PARSING * at / len(samples)
    return events


def _bit_places(key: int, size: int, widths: tuple[int, ...]) -> list[tuple[int, int, int, int]]:
    """Return, for each bit of a sample that the key shuffled: its stored byte and mask, its field and its worth."""
    a, b = sqrt(key), sqrt(key + 1000)
    c, d = sqrt(a + 1000), sqrt(b + 1000)
    waves = (cos(c + 1000), sin(sqrt(b)), cos(c), sin(sqrt(a) + 1000), cos(d), sin(d))[:size]
    digits = "".join([f"{round(abs(wave) * 1e8):08d}"[:8] for wave in waves])
    order = [place for digit in "0123456789" for place, each in enumerate(digits) if each == digit]
    plain = [(field, 1 << bit) for field, width in enumerate(widths) for bit in range(width)]
    return [(place // 8, 1 << place % 8, field, worth) for place, (field, worth) in zip(order, plain)]
