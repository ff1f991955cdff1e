"""How Xmas looks and sounds. Its rules are data, in core/rules.py."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...core.rules import XMAS
from ...core.seeded_random import SeededRandom
from ...play.session.options import changed_options, read_setup
from ...play.words import LEVEL_NAMES
from ...text import _
from ..look.synth import Synth
from ..platform.browser import element, now, root, set_flag
from ..widgets.controls import button, drawing, icon_button, tag
from .carol import BEAT_SECONDS, VOICES

if TYPE_CHECKING:
    from ...core.grid import Cell
    from ...play.navigator import Navigator
    from ...play.scene import Scene
    from ...play.stage import Stage
    from ...play.storage.settings import Settings
    from ..board.view import BoardView
    from ..platform.browser import Element

RIPPLE_MS = 5
LONGEST_RIPPLE_MS = 800  # the last cell's own melting, in skin.css, brings it to a second
SPEAKER = (
    '<path d="M3 9.5v5h4l5 4v-13l-5 4z"/>'
    '<path class="loud" d="M15.5 9a4 4 0 0 1 0 6m3-9a8 8 0 0 1 0 12"/><path class="mute" d="M16 9l6 6m0-6l-6 6"/>'
)


class XmasSkin:
    """The level and mute buttons, the picture on a new board, the melting snow, and the carol."""

    def __init__(self, stage: Stage, board: BoardView, navigator: Navigator, settings: Settings) -> None:
        self._stage, self._board = stage, board
        self._navigator = navigator
        self._settings = settings
        self._synth = Synth()
        self._random = SeededRandom("twinkle")
        self._due: dict[Cell, float] = {}  # when the flood reaches each cell
        self._levels = {name: self._level_button(name) for name in ("normal", "hard")}
        self._mute = icon_button(_("Mute the carol"), drawing(SPEAKER), self._toggle_mute, id="mute")
        levels = tag("div", self._levels["normal"], self._levels["hard"], role="group", aria_label=_("Level"))
        element("tools").append(tag("div", levels, self._mute, id="xmas-tools"))
        stage.on_scene(self._scene_changed)
        stage.on_change(self._board_changed)

    def _level_button(self, name: str) -> Element:
        navigator = self._navigator
        return button(LEVEL_NAMES[name], lambda: navigator.choose(changed_options(navigator.options, {"level": name})))

    def _toggle_mute(self) -> None:
        self._settings.change("muted", not self._settings.muted)
        set_flag(self._mute, "aria-pressed", self._settings.muted)
        self._synth.stop()

    def _scene_changed(self, scene: Scene) -> None:
        is_xmas = scene.field.rules is XMAS
        self._board.decorate = self._decorate if is_xmas else None
        element("hazards-name").textContent = _("Coal left:") if is_xmas else _("Mines left:")
        set_flag(self._mute, "aria-pressed", self._settings.muted)
        level = read_setup(self._navigator.options).level
        for name, node in self._levels.items():
            set_flag(node, "aria-pressed", name == level)

    def _board_changed(self, changed: list[Cell] | None) -> None:
        field, session = self._stage.field, self._stage.scene.session
        is_undug = field.rules is XMAS and session and session.setup and not field.started
        root.toggleAttribute("data-undug", bool(is_undug))
        if changed is None:
            self._synth.stop()
            self._due = {}
        elif field.rules is XMAS and changed:
            if len(changed) > 1:
                began, gap = now(), min(RIPPLE_MS, LONGEST_RIPPLE_MS / len(changed))
                self._due.update({cell: began + index * gap for index, cell in enumerate(changed)})
            if field.is_perfect() and session and not self._settings.muted:
                self._synth.play(VOICES, BEAT_SECONDS)

    def _decorate(self, cell: Cell, node: Element) -> None:
        if self._stage.field.is_open(cell):
            node.style.setProperty("--wait", f"{self._due.pop(cell, now()) - now():.0f}ms")
            node.style.setProperty("--luck", str(self._random.below(100)))
