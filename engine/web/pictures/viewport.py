"""A part of a picture that scrolls and zooms, with marks laid over it."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...text import _
from ..widgets.controls import drawing, icon_button, tag

if TYPE_CHECKING:
    from ..platform.browser import Element

    Box = tuple[float, float, float, float]  # left, top, width and height, in the picture's pixels

LENS = '<circle cx="10" cy="10" r="7"/><path d="M15 15l6 6M7 10h6{more}"/>'
STEP = 1.5
MOST_ZOOM = 16


class Viewport:
    """The scrolling `node`, and the `buttons` that zoom it. At the least zoom all of its part of the picture fits."""

    def __init__(self) -> None:
        self._paper = tag("div", class_="paper")
        self.node = tag("div", self._paper, class_="viewport")
        self.buttons = [
            icon_button(_("Zoom out"), drawing(LENS.format(more="")), lambda: self._zoom_by(1 / STEP)),
            icon_button(_("Zoom in"), drawing(LENS.format(more="M10 7v6")), lambda: self._zoom_by(STEP)),
        ]
        self._part: Box = (0, 0, 1, 1)
        self._zoom = 1.0

    def show(self, image: Element, whole: Box, part: Box) -> None:
        """Show that part of the whole image, fitted."""
        self._part = part
        image.alt, image.draggable = "", False
        self.place(image, whole)
        self._paper.replaceChildren(tag("div", image, class_="crop"))
        self.node.style.setProperty("--shape", str(part[2] / part[3]))
        self._set_zoom(1)

    def add(self, marks: Element) -> None:
        self._paper.append(marks)

    def clear(self) -> None:
        self._paper.replaceChildren()

    def place(self, node: Element, box: Box) -> None:
        """Lay an element over a rectangle of the picture."""
        left, top, width, height = self._part
        shares = ((box[0] - left) / width, (box[1] - top) / height, box[2] / width, box[3] / height)
        for name, share in zip(("left", "top", "width", "height"), shares):
            node.style.setProperty(name, f"{100 * share:.4f}%")

    def scale(self) -> float:
        """Return the screen's pixels for one of the picture's."""
        return float(max(1, self._paper.offsetWidth) / self._part[2])

    def enlarge(self, least_scale: float, x: float, y: float) -> None:
        """Zoom in as far as that scale, if need be, with that point of the picture in the middle."""
        left, top, width, height = self._part
        self._set_zoom(self._zoom * least_scale / self.scale())
        self._centre((x - left) / width, (y - top) / height)

    def _zoom_by(self, factor: float) -> None:
        node = self.node
        x = (node.scrollLeft + node.clientWidth / 2) / node.scrollWidth
        y = (node.scrollTop + node.clientHeight / 2) / node.scrollHeight
        self._set_zoom(self._zoom * factor)
        self._centre(x, y)

    def _set_zoom(self, zoom: float) -> None:
        self._zoom = max(1, min(zoom, MOST_ZOOM))
        self.node.style.setProperty("--zoom", str(self._zoom))

    def _centre(self, x: float, y: float) -> None:
        node = self.node
        node.scrollTo(x * node.scrollWidth - node.clientWidth / 2, y * node.scrollHeight - node.clientHeight / 2)
