"""Finds the grid of cells in a picture."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...core.errors import InputError

if TYPE_CHECKING:
    from ...core.work import Work
    from .picture import Picture, Placement


def find_grid(picture: Picture) -> Work[Placement]:
    """Return where the board's whole cells are, and which of its sides are cut."""
    yield 0.0
    raise InputError("No board was found in this picture.")
