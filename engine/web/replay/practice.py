"""Practice on a board from a file, the editor or a replay. The player's own game waits, and no result is recorded."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...text import _
from ..widgets.panel import Panel

if TYPE_CHECKING:
    from collections.abc import Callable

    from ...play.navigator import Navigator
    from ...play.scene import Scene
    from ...play.session.session import Session
    from ..shell.message import Action


class Practice:
    """The way to play a given board with no result at stake."""

    def __init__(self, on_scene: Callable[[Callable[[Scene], object]], None], navigator: Navigator) -> None:
        self._navigator = navigator
        # Translators: a heading, while playing on from a replay.
        self._panel = Panel("practice", _("Practice"), navigator.back)
        self._way_back: Action | None = None
        on_scene(self._follow)

    def play(self, session: Session, way_back: Action | None = None) -> None:
        """Play a session from its cursor on. `way_back` is a button that leads to where it came from."""
        self._way_back = way_back
        self._navigator.practise(session)

    def _follow(self, scene: Scene) -> None:
        game = self._navigator.current
        if scene.session and game and game.practice:
            self._panel.show(self._way_back)
        else:
            self._panel.hide()
