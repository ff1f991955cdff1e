"""Shows one scene at a time. Work begun with a `runner`, and notes put in a layer, end with the scene on show."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..core.board import FLAGGED
from ..core.record import MARK, OPEN
from .faces import Faces
from .scene import Loading, Scene

if TYPE_CHECKING:
    from collections.abc import Callable, Iterable
    from typing import Protocol, TypeVar

    from ..core.grid import Cell
    from ..core.minefield import Minefield
    from ..core.work import Work
    from .faces import Notes
    from .storage.settings import Settings

    T = TypeVar("T")
    Then = Callable[[], object] | None

    class Cells(Protocol):
        """The board's cells, as the stage has them drawn."""

        def show(self, faces: Faces) -> None: ...
        def draw(self, cells: Iterable[Cell], then: Then = None) -> None: ...
        def scroll_to(self, cell: Cell) -> None: ...

    class Surround(Protocol):
        """What lies around the board and follows the scene."""

        def turn_to(self, scene: Scene) -> None: ...
        def update(self, scene: Scene) -> None: ...
        def show_pressing(self, pressing: bool) -> None: ...

    class MessageLine(Protocol):
        """The message line, which the features that need it are given."""

        def say(self, text: str, kind: str = "", action: tuple[str, Callable[[], object]] | None = None) -> None: ...
        def announce(self, text: str) -> None: ...
        def clear(self, kind: str) -> None: ...

    class SceneRunner(Protocol):
        """A runner whose work ends with the scene on show."""

        def start(
            self,
            work: Work[T],
            done: Callable[[T], object],
            failed: Callable[[Exception], object] = ...,
            progress: Callable[[float], object] | None = None,
            at_once: bool = True,
        ) -> None: ...
        def cancel(self) -> None: ...
        def busy(self) -> bool: ...
        def show_progress(self, share: float) -> None: ...

    NewRunner = Callable[[str, Then], SceneRunner]  # as `Stage.runner`


class Stage:
    """The scene on show, with its layers and its work. `board` draws its cells, and `header` what lies around them."""

    def __init__(self, board: Cells, header: Surround, settings: Settings, new_runner: NewRunner) -> None:
        self.scene: Scene = Loading()
        self.faces = Faces(self.field)
        # Sees each move before the scene does, and returns whether it took it.
        self.intercept: Callable[[int, Cell], bool] | None = None
        # Likewise for each key, by its lower-case name.
        self.key_takers: list[Callable[[str], bool]] = []
        # Fetches what a scene needs to be drawn, and then calls back.
        self.prepare: Callable[[Scene, Callable[[], None]], None] = lambda _scene, ready: ready()
        # Draws the notes on cells beyond a cut side, which the board has no elements for.
        self.draw_beyond: Callable[[], None] = lambda: None
        self._board, self._header, self._settings, self._new_runner = board, header, settings, new_runner
        self._wanted: Scene | None = None
        self._leave_listeners: list[Callable[[], object]] = []
        self._scene_listeners: list[Callable[[Scene], object]] = []
        self._change_listeners: list[Callable[[list[Cell] | None], object]] = []

    @property
    def field(self) -> Minefield:
        return self.scene.field

    def on_leave(self, listener: Callable[[], object]) -> None:
        """Call `listener` just before each scene leaves."""
        self._leave_listeners.append(listener)

    def on_scene(self, listener: Callable[[Scene], object]) -> None:
        """Call `listener` with each new scene, just before it enters."""
        self._scene_listeners.append(listener)

    def on_change(self, listener: Callable[[list[Cell] | None], object]) -> None:
        """Call `listener` with the cells that each move changes, and with None after any other change."""
        self._change_listeners.append(listener)

    def runner(self, doing: str = "", cancelled: Then = None) -> SceneRunner:
        """Return a runner whose work ends with its scene. Make each once. Slow work says what it is `doing`."""
        runner = self._new_runner(doing, cancelled)
        self.on_leave(runner.cancel)
        return runner

    def for_scene(self, action: Callable[[T], object]) -> Callable[[T], object]:
        """Return a callback that does `action` only if the scene on show now is on show then."""
        scene = self.scene
        return lambda value: scene is self.scene and action(value)

    def show(self, scene: Scene, then: Then = None) -> None:
        """Turn to a scene once it is prepared, unless another is asked for first. `then` follows its drawing."""
        self._wanted = scene
        self.prepare(scene, lambda: self._turn_to(scene, then) if scene is self._wanted else None)

    def show_layer(self, name: str, notes: Notes) -> None:
        """Put notes on the board in place of the last of that name. Other layers stay."""
        before = self.faces.layers.pop(name, {})
        if notes:
            self.faces.layers[name] = notes
        if before or notes:
            self._board.draw([cell for cell in list(before) + list(notes) if cell < self.field.grid.size])
            self.draw_beyond()

    def scroll_to(self, cell: Cell) -> None:
        self._board.scroll_to(cell)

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
            self._board.draw(before + cells)
            if not (before and cells):
                self._header.show_pressing(bool(cells))

    def moved(self, cells: list[Cell], everything: bool = False, then: Then = None) -> None:
        """Tell of a move that changed those cells, and draw them, or `everything`."""
        for listener in self._change_listeners:
            listener(cells)
        self.refresh(None if everything else cells, then)

    def redraw(self, cells: list[Cell] | None = None, then: Then = None) -> None:
        """Tell of a change that is no move, and draw those cells, or all."""
        for listener in self._change_listeners:
            listener(None)
        self.refresh(cells, then)

    def refresh(self, cells: list[Cell] | None = None, then: Then = None) -> None:
        """Draw those cells, or all. The header follows them, so whoever sees it change finds the board complete."""

        def settle() -> None:
            self._header.update(self.scene)
            if then:
                then()

        grid = self.field.grid
        self.faces.peek = self.scene.peek
        self.faces.dims_numbers = self._settings.dim_numbers and self.field.rules.chords
        if cells and self.faces.dims_numbers:
            cells = list({near for cell in cells for near in [cell] + grid.neighbours(cell)})
        self._board.draw(range(grid.size) if cells is None else cells, settle)

    def _turn_to(self, scene: Scene, then: Then) -> None:
        def arrive() -> None:
            if self.scene is scene:  # a huge board takes a while to draw
                scene.arrive()
                if then:
                    then()

        for end in self._leave_listeners:
            end()
        self.scene.leave()
        self._header.turn_to(scene)
        self.scene, self.faces = scene, Faces(scene.field)
        self._board.show(self.faces)
        for listener in self._scene_listeners:
            listener(scene)
        scene.enter()
        self.redraw(None, arrive)
