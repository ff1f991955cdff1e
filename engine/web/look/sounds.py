"""A short synthesised sound for each move."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...core.board import FLAGGED
from ...core.game import LOST, WON
from ...core.rules import HAZARD
from ..platform.browser import Timer
from .motion import AFTER_PAINT_MS, FLOOD_CELLS
from .synth import Synth

if TYPE_CHECKING:
    from ...core.grid import Cell
    from ...core.minefield import Minefield
    from ...play.stage import Stage
    from ...play.storage.settings import Settings
    from .synth import Voice

BEAT_SECONDS = 0.06
OPENING = (("E5", "sine", 0.1),)
FLOODING = (("C5 E5 G5 C6:2", "sine", 0.12),)
FLAGGING = (("G4 D5", "triangle", 0.14),)
UNFLAGGING = (("D5 G4", "triangle", 0.1),)
WINNING = (("G4:1.5 C5:1.5 E5:1.5 G5:1.5 C6:6", "triangle", 0.2), ("-:6 E5:6", "sine", 0.1))
BLUNDERING = (("D#3:2 D3:2 G#2:5", "triangle", 0.3), ("A2:4 D2:5", "sawtooth", 0.05))


class Sounds:
    """The game's sounds, which follow the stage's moves while the setting is on."""

    def __init__(self, stage: Stage, settings: Settings) -> None:
        self._stage = stage
        self._settings = settings
        self._synth = Synth()
        self._next: tuple[Voice, ...] = ()
        self._timer = Timer(lambda: self._synth.play(self._next, BEAT_SECONDS))
        stage.on_change(self._board_changed)

    def _board_changed(self, changed: list[Cell] | None) -> None:
        field = self._stage.field
        if changed and self._settings.sound and not field.is_perfect():  # a perfect Xmas game has its carol
            self._next = sound_of(field, changed)
            self._timer.set(AFTER_PAINT_MS)


def sound_of(field: Minefield, changed: list[Cell]) -> tuple[Voice, ...]:
    """Return the sound of the move that changed those cells."""
    first = changed[0]
    if field.outcome == WON:
        return WINNING
    if field.outcome == LOST or (field.is_open(first) and field.layout[first] == HAZARD):
        return BLUNDERING
    if not field.is_open(first):
        return FLAGGING if field.cover[first] == FLAGGED else UNFLAGGING
    return FLOODING if len(changed) >= FLOOD_CELLS[0] else OPENING
