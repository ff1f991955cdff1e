"""Opens the address's `link`: a board is played, a position is analysed, and a replay goes to the viewer."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...core.errors import InputError
from ...core.position import Position
from ...formats.links.link import read_link_in_slices
from ...text import _

if TYPE_CHECKING:
    from ...core.record import Record
    from ...play.address import Request
    from ...play.navigator import Navigator
    from ...play.stage import NewRunner
    from ..advice.analysis import Analysis
    from ..platform.late import Late
    from ..replay.viewer import Viewer


class LinkOpener:
    """The reader of an address's `link`, which hands on what it holds."""

    def __init__(
        self, new_runner: NewRunner, navigator: Navigator, analysis: Late[Analysis], viewer: Late[Viewer]
    ) -> None:
        self._navigator = navigator
        self._analysis = analysis
        self._viewer = viewer
        self._runner = new_runner(_("Reading the link."), navigator.back)

    def open_request(self, request: Request) -> None:
        if_current = request.if_current

        def show(content: Record | Position) -> None:
            if isinstance(content, Position):
                self._analysis.use(
                    if_current(lambda analysis: analysis.open_requested(content, request)), request.refuse
                )
            elif content.moves:
                self._viewer.use(if_current(lambda viewer: viewer.open(content, request.refuse)), request.refuse)
            else:
                try:
                    self._navigator.open_board(content.board)
                except InputError as error:
                    request.refuse(error)

        self._runner.start(read_link_in_slices(request.text), if_current(show), request.refuse)
