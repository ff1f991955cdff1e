"""Rings on cells, for hints and reviews."""

from __future__ import annotations

from typing import TYPE_CHECKING

from .browser import host

if TYPE_CHECKING:
    from ..core.grid import Cell
    from ..play.hints import Notes
    from .app import App


def show_notes(app: App, notes: Notes, bring_into_view: Cell = -1) -> None:
    """Put these notes on the board in place of any others."""
    before, app.faces.notes = app.faces.notes, notes
    app.board.draw(list(before) + list(notes))
    if 0 <= bring_into_view < len(app.board.cells):
        host.scrollTo(app.board.cells[bring_into_view])
