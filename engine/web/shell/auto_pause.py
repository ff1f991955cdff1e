"""Stops the clock while the player cannot see the board: in a hidden page, or behind a dialog."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...play.session.session import PAUSED, PLAYING
from ..platform.browser import document, host, listen, window

if TYPE_CHECKING:
    from ..platform.browser import Event
    from .scene import Scene
    from .stage import Stage

DIALOGS_CHANGED = "dialogschange"  # the event that a Dialog sends as it opens and as it closes
CLOCK_STARTED = "clockstart"


class AutoPause:
    def __init__(self, stage: Stage) -> None:
        self._stage = stage
        self._behind_dialog: Scene | None = None
        listen(document, f"visibilitychange {DIALOGS_CHANGED} {CLOCK_STARTED}", self._follow)
        # A slow deal starts the clock whenever it is done. As an event, this comes after the move is complete.
        stage.on_clock_start = lambda: host.fire(document, CLOCK_STARTED, "null")
        listen(window, "pagehide", lambda _event: stage.scene.tick() if stage.scene.state() == PLAYING else None)

    def _follow(self, _event: Event) -> None:
        scene = self._stage.scene
        if (document.hidden or document.visibilityState == "hidden") and scene.state() == PLAYING:
            scene.toggle_pause()
        if document.querySelector("dialog[open]"):
            self._stage.gestures.cancel()
            if scene.state() == PLAYING:
                self._behind_dialog = scene
                scene.toggle_pause()
        else:
            if self._behind_dialog is scene and scene.state() == PAUSED:
                scene.toggle_pause()
            self._behind_dialog = None
