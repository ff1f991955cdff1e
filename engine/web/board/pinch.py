"""Two fingers zoom a large board inside its own box, so that the header stays. Elsewhere the browser zooms."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..platform.browser import callback, element, listen, root, window

if TYPE_CHECKING:
    from collections.abc import Callable

    from ...play.stage import Stage
    from ..platform.browser import Event
    from .view import BoardView

SMALLEST, COMFORTABLE, LARGEST = 10, 24, 72


class PinchZoom:
    """The two-finger zoom of the board. `reset` gives the cells the size of the player's setting again."""

    def __init__(self, stage: Stage, board: BoardView, reset: Callable[[], object]) -> None:
        self._stage, self._board = stage, board
        self._reset = reset
        self._box = element("box")
        self._zoomed = False
        self._spread = self._cell = 0.0  # as the pinch began; no spread means no pinch
        self._anchor = (0.0, 0.0)  # the place on the board that stays between the fingers, in cells
        # These must be able to stop the browser's own zoom. Listeners on an element are not passive.
        listen(self._box, "touchstart", self._begin)
        self._on_move = callback(self._move)
        listen(self._box, "touchend touchcancel", self._end)
        stage.on_change(self._follow)
        self._size = (0, 0)

    def _begin(self, event: Event) -> None:
        if event.touches.length != 2 or not event.cancelable or window.visualViewport.scale > 1.01:
            return
        box, board = self._box, self._board.wrap.getBoundingClientRect()
        cell = board.width / self._stage.field.grid.width
        overflows = box.scrollWidth > box.clientWidth or box.scrollHeight > box.clientHeight
        if overflows or self._zoomed or cell < COMFORTABLE:
            event.preventDefault()
            x, y, self._spread = _between(event)
            self._cell, self._anchor = cell, ((x - board.left) / cell, (y - board.top) / cell)
            box.addEventListener("touchmove", self._on_move)

    def _move(self, event: Event) -> None:
        if event.touches.length != 2 or not self._spread:
            return
        if event.cancelable:
            event.preventDefault()
        x, y, spread = _between(event)
        cell = max(SMALLEST, min(LARGEST, round(self._cell * spread / self._spread)))
        self._zoomed, self._size = True, self._board_size()
        root.style.setProperty("--chosen-cell", f"{cell}px")
        frame, wrap = self._box.getBoundingClientRect(), self._board.wrap
        left, top = frame.left + wrap.offsetLeft, frame.top + wrap.offsetTop  # a position has a rim round it
        self._box.scrollTo(self._anchor[0] * cell - (x - left), self._anchor[1] * cell - (y - top))

    def _end(self, _event: Event) -> None:
        self._spread = 0
        self._box.removeEventListener("touchmove", self._on_move)

    def _follow(self, _changed: object) -> None:
        """Go back to the player's setting when a board of another size comes."""
        if self._zoomed and self._size != self._board_size():
            self._zoomed = False
            self._reset()

    def _board_size(self) -> tuple[int, int]:
        return self._stage.field.grid.width, self._stage.field.grid.height


def _between(event: Event) -> tuple[float, float, float]:
    """Return the point between two fingers, and how far apart they are."""
    one, two = event.touches.item(0), event.touches.item(1)
    spread = ((one.clientX - two.clientX) ** 2 + (one.clientY - two.clientY) ** 2) ** 0.5
    return (one.clientX + two.clientX) / 2, (one.clientY + two.clientY) / 2, max(1.0, spread)
