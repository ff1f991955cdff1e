"""The box that a board scrolls in when it is larger than its room."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..platform.browser import callback, window

if TYPE_CHECKING:
    from ..platform.browser import Element


class ScrollBox:
    """The board's box. Its frame's `data-more` names the sides beyond which there is more, for the style sheet."""

    def __init__(self, node: Element) -> None:
        self.node = node
        self._wanted: Element = None
        self._on_frame = callback(self._scroll)
        mark = callback(self._mark_sides)
        node.addEventListener("scroll", mark)
        observer = window.ResizeObserver.new(mark)
        observer.observe(node)
        observer.observe(node.firstElementChild)

    def shows(self, cell: Element) -> bool:
        """Return whether any of a cell is in view."""
        inner, outer = cell.getBoundingClientRect(), self.node.getBoundingClientRect()
        across = inner.right > outer.left and inner.left < outer.right
        return bool(across and inner.bottom > outer.top and inner.top < outer.bottom)

    def scroll_to(self, cell: Element) -> None:
        """Bring a cell into view in the next frame. The page, or the post around it, stays where it is."""
        self._wanted = cell
        window.requestAnimationFrame(self._on_frame)  # to measure now would lay out the board in the middle of a move

    def _scroll(self, _time: float) -> None:
        cell, self._wanted = self._wanted, None
        if not (cell and cell.isConnected):
            return
        inner, outer = cell.getBoundingClientRect(), self.node.getBoundingClientRect()
        margin = 2 * inner.width
        self.node.scrollBy(
            min(0, inner.left - margin - outer.left) + max(0, inner.right + margin - outer.right),
            min(0, inner.top - margin - outer.top) + max(0, inner.bottom + margin - outer.bottom),
        )

    def _mark_sides(self, *_causes: object) -> None:
        box = self.node
        top, left = box.scrollTop, box.scrollLeft
        right, bottom = box.scrollWidth - box.clientWidth - left, box.scrollHeight - box.clientHeight - top
        hidden = zip(("top", "right", "bottom", "left"), (top, right, bottom, left))
        if sides := " ".join([side for side, pixels in hidden if pixels > 2]):
            box.parentNode.setAttribute("data-more", sides)
        else:
            box.parentNode.removeAttribute("data-more")
