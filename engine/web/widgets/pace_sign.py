"""The sign of each kind of move in a game's pace, which has a colour and a shape of its own."""

from __future__ import annotations

from typing import TYPE_CHECKING

from .controls import tag

if TYPE_CHECKING:
    from ..platform.browser import Element


def pace_sign(kind: str) -> Element:
    """Return a kind's sign. Any other element with its `data-pace` has the colour as `--pace`."""
    return tag("i", class_="pace-sign", data_pace=kind)
