"""Shows one scene at a time, and keeps the board and the header in step with it."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...core.board import FLAGGED
from ...core.grid import OUTSIDE, Cell
from ...core.record import MARK, OPEN
from ...play.faces import Faces
from ...play.input.gestures import Gestures
from ...play.session.session import DEALING, PLAYING
from ..board.view import AT_ONCE, BoardView
from ..platform.browser import element, now, root
from .header import Header
from .progress import ProgressRunner
from .scene import Loading, Scene

if TYPE_CHECKING:
    from collections.abc import Callable

    from ...core.minefield import Minefield
    from ...play.faces import Notes
    from ...play.storage.settings import Settings
    from ..platform.runner import Runner
    from .message import Message

    Then = Callable[[], object] | None


class Stage:
    """Work begun with a `runner`, and notes put in a layer, belong to the scene on show and end with it."""

    def __init__(self, message: Message, settings: Settings) -> None:
        self.message = message
        self.board = BoardView(element("mine-wrap"))
        self.header = Header()
        self.gestures = Gestures(self, settings, now)
        self.scene: Scene = Loading()
        self.faces = Faces(self.field)
        # Sees each move before the scene does, and returns whether it took it.
        self.intercept: Callable[[int, Cell], bool] | None = None
        # Likewise for each key, by its lower-case name.
        self.intercept_key: Callable[[str], bool] = lambda _name: False
        # Fetches what a scene needs to be drawn, and then calls back.
        self.prepare: Callable[[Scene, Callable[[], None]], None] = lambda _scene, ready: ready()
        self.on_clock_start: Callable[[], object] = lambda: None
        self._settings = settings
        self._wanted: Scene | None = None
        self._state = ""
        self._runners: list[Runner] = []
        self._scene_listeners: list[Callable[[Scene], object]] = []
        self._change_listeners: list[Callable[[list[Cell] | None], object]] = []

    @property
    def field(self) -> Minefield:
        return self.scene.field

    def on_scene(self, listener: Callable[[Scene], object]) -> None:
        """Call `listener` with each new scene, just before it enters."""
        self._scene_listeners.append(listener)

    def on_change(self, listener: Callable[[list[Cell] | None], object]) -> None:
        """Call `listener` with the cells that each move changes, and with None after any other change."""
        self._change_listeners.append(listener)

    def runner(self, doing: str = "", cancelled: Callable[[], object] | None = None) -> Runner:
        """A Runner for work on the scene. Slow work says what it is `doing`, with a Cancel button. Make each once."""
        self._runners.append(ProgressRunner(self.message, doing, cancelled))
        return self._runners[-1]

    def show(self, scene: Scene, then: Then = None) -> None:
        self._wanted = scene
        self.prepare(scene, lambda: self._turn_to(scene, then))

    def show_prompt(self, text: str) -> None:
        prompt = element("prompt")
        prompt.textContent, prompt.hidden = text, not text

    def show_layer(self, name: str, notes: Notes, bring_into_view: Cell = OUTSIDE) -> None:
        """Put notes on the board in place of the last of that name. Other layers stay."""
        before = self.faces.layers.pop(name, {})
        if notes:
            self.faces.layers[name] = notes
        if before or notes:
            self.board.draw(list(before) + list(notes))
        self.board.scroll_to(bring_into_view)

    def act(self, action: int, cell: Cell) -> None:
        if not (self.intercept and self.intercept(action, cell)):
            self.scene.act(action, cell)

    def open_cell(self, cell: Cell) -> None:
        """Open a cell even if it is flagged, as a hint or a bot does."""
        if self.field.cover[cell] == FLAGGED:
            self.scene.act(MARK, cell)
        self.scene.act(OPEN, cell)

    def sink(self, cells: list[Cell]) -> None:
        """Show those cells as pressed."""
        before = self.faces.sunken
        if self.field.outcome:
            cells = []
        if cells != before:
            self.faces.sunken = cells
            self.board.draw(before + cells)
            if not (before and cells):
                root.toggleAttribute("data-pressing", bool(cells))

    def moved(self, cells: list[Cell], everything: bool = False, then: Then = None) -> None:
        """A move changed those cells. With `everything`, others may look different too."""
        for listener in self._change_listeners:
            listener(cells)
        self.refresh(None if everything else cells, then)

    def redraw(self, cells: list[Cell] | None = None, then: Then = None) -> None:
        """Those cells changed, or all, but not by a move."""
        for listener in self._change_listeners:
            listener(None)
        self.refresh(cells, then)

    def refresh(self, cells: list[Cell] | None = None, then: Then = None) -> None:
        """Draw those cells, or all. The state follows them, so whoever sees it change finds the board complete."""

        def settle() -> None:
            self.header.update(self.scene)
            self._show_state(self.scene.state())
            self.board.wrap.toggleAttribute("data-perfect", self.field.is_perfect())
            root.removeAttribute("data-loading")
            if then:
                then()

        grid = self.field.grid
        self.faces.peek = self.scene.peek
        self.faces.dims_numbers = self._settings.dim_numbers and self.field.rules.chords
        if cells and self.faces.dims_numbers:
            cells = list({near for cell in cells for near in [cell] + grid.neighbours(cell)})
        self.board.draw(range(grid.size) if cells is None else cells, settle)

    def _show_state(self, state: str) -> None:
        if state != self._state:
            self._state = state
            self.board.wrap.setAttribute("data-state", state)
            root.setAttribute("data-play", state)  # for what lies outside the board
            if state == PLAYING:
                self.on_clock_start()

    def _turn_to(self, scene: Scene, then: Then) -> None:
        if scene is not self._wanted:
            return  # another was asked for while this one was prepared

        def arrive() -> None:
            if self.scene is scene:  # a huge board takes a while to draw
                scene.arrive()
                if then:
                    then()

        self.gestures.cancel()
        for runner in self._runners:
            runner.cancel()
        self.scene.leave()
        if scene.field.grid.size > AT_ONCE and not isinstance(self.scene, Loading):
            self._show_state(DEALING)  # the last game's state must not pass for this one's
        self.scene = scene
        self.faces = Faces(scene.field)
        root.setAttribute("data-game", scene.field.rules.name)
        self.board.show(self.faces)
        for listener in self._scene_listeners:
            listener(scene)
        scene.enter()
        self.redraw(None, arrive)
