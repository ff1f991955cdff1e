"""Everything around the board that follows the game: counters, the clock, and the state of the buttons."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...play.scene import PLACES
from ...play.session.session import DEALING, PAUSED, PLAYING
from ...text import _
from ..board.view import AT_ONCE
from ..platform.browser import Timer, document, element, host, root

if TYPE_CHECKING:
    from ...play.scene import Scene

TEXT = "text"
CLOCK_STARTED = "clockstart"  # an event, so that it is heard only after the move that started the clock


class Header:
    """The stage's Surround in the page."""

    def __init__(self) -> None:
        self._shown: dict[str, str | None] = {}
        self._ticker = Timer(self._second_passed)
        self._state = ""
        self._scene: Scene

    def turn_to(self, scene: Scene) -> None:
        root.setAttribute("data-game", scene.field.rules.name)
        if scene.field.grid.size > AT_ONCE and self._state:
            self._show_state(DEALING)  # the last game's state must not pass for this one's

    def update(self, scene: Scene) -> None:
        self._scene = scene
        field, state = scene.field, scene.state()
        score = field.score()
        has_total = bool(field.board.totals)
        self._set("hazards", "hidden", None if has_total else "")
        self._set("mines-left", TEXT, str(field.mines_left()) if has_total else "")
        if score is not None:
            self._set("score", TEXT, str(score))
            for weight in field.rules.goal:
                self._set(f"left-{weight}", TEXT, str(field.remaining(weight)))
        # Never truly disabled: a button that is disabled under the focus drops it.
        self._set("undo", "aria-disabled", "false" if scene.can_undo() else "true")
        self._set("hint", "aria-disabled", "true" if field.outcome else "false")
        self._set("pause", "aria-disabled", "false" if state in (PLAYING, PAUSED) else "true")
        self._set("why", "hidden", None if field.rules.has_why else "")
        self._set("pause", "aria-label", _("Resume") if state == PAUSED else _("Pause"))
        self._set("level-name", TEXT, scene.title())
        self._set("deal", TEXT, scene.deal_name())
        self._tick()
        self._show_state(state)
        self._set("mine-wrap", "data-perfect", "" if field.is_perfect() else None)
        root.removeAttribute("data-loading")

    def show_place(self, place: str) -> None:
        for tab in PLACES:
            self._set(tab, "aria-current", "page" if tab == place else None)

    def show_pressing(self, pressing: bool) -> None:
        root.toggleAttribute("data-pressing", pressing)

    def show_time(self, elapsed_ms: int) -> None:
        self._set("timer", TEXT, str(elapsed_ms // 1000))

    def _show_state(self, state: str) -> None:
        if state != self._state:
            self._state = state
            element("mine-wrap").setAttribute("data-state", state)
            root.setAttribute("data-play", state)  # for what lies outside the board
            if state == PLAYING:
                host.fire(document, CLOCK_STARTED, "null")

    def _set(self, name: str, attribute: str, value: str | None) -> None:
        """Set an element's text or an attribute, if it differs. None removes the attribute."""
        key = name + attribute
        if self._shown.get(key, key) == value:
            return
        self._shown[key] = value
        if attribute == TEXT:
            element(name).textContent = value
        elif value is None:
            element(name).removeAttribute(attribute)
        else:
            element(name).setAttribute(attribute, value)

    def _second_passed(self) -> None:
        self._scene.tick()
        self._tick()

    def _tick(self) -> None:
        elapsed = self._scene.elapsed_ms()
        self.show_time(elapsed)
        if self._scene.state() == PLAYING:
            self._ticker.set(1001 - elapsed % 1000)
        else:
            self._ticker.cancel()
