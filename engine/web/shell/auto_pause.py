"""Stops the clock while the player cannot see the board: in a hidden page, or behind a dialog."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...play.session.session import PAUSED, PLAYING
from ..platform.browser import document, listen, window
from .header import CLOCK_STARTED

if TYPE_CHECKING:
    from ...play.input.gestures import Gestures
    from ...play.scene import Scene
    from ...play.stage import Stage
    from ..platform.browser import Event

DIALOGS_CHANGED = "dialogschange"  # the event that a Dialog sends as it opens and as it closes


class AutoPause:
    """The pause that the player does not ask for, which lasts while the board is out of sight."""

    def __init__(self, stage: Stage, gestures: Gestures) -> None:
        self._stage, self._gestures = stage, gestures
        self._behind_dialog: Scene | None = None
        listen(document, f"visibilitychange {DIALOGS_CHANGED} {CLOCK_STARTED}", self._follow)
        listen(window, "pagehide", lambda _event: stage.scene.tick() if stage.scene.state() == PLAYING else None)

    def _follow(self, _event: Event) -> None:
        scene = self._stage.scene
        if (document.hidden or document.visibilityState == "hidden") and scene.state() == PLAYING:
            scene.toggle_pause()
        if document.querySelector("dialog[open]"):
            self._gestures.cancel()
            if scene.state() == PLAYING:
                self._behind_dialog = scene
                scene.toggle_pause()
        else:
            if self._behind_dialog is scene and scene.state() == PAUSED:
                scene.toggle_pause()
            self._behind_dialog = None
