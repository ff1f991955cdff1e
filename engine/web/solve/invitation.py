"""The first screen of Solve, which asks for a position."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...play.scene import SOLVE
from ...text import _
from ..widgets.controls import button, fill
from ..widgets.sheet import Sheet

if TYPE_CHECKING:
    from collections.abc import Callable

    from ...play.address import Request
    from ...play.stage import Stage
    from ..platform.browser import Element


class Invitation:
    def __init__(self, stage: Stage, open_file: Callable[[], object]) -> None:
        self._stage, self._open_file = stage, open_file

    def open_request(self, _request: Request) -> None:
        self._stage.show(Sheet(SOLVE, {"solve": ""}, _("Solve"), self._draw))

    def _draw(self, box: Element) -> None:
        fill(box, button(_("Open a file"), self._open_file, class_="primary"))
