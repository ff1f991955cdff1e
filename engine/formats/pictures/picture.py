"""A picture as its readers see it, and the place of a board in it."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...core.errors import InputError

if TYPE_CHECKING:
    from typing import Protocol

    from ...core.grid import Grid

    class Picture(Protocol):
        """Decoded pixels, which a canvas or Pillow holds, crops and scales."""

        width: int
        height: int

        def sample(self, left: float, top: float, width: float, height: float, across: int, down: int) -> bytes:
            """Return that rectangle, smoothly scaled to `across` by `down`, as RGBA on white. Outside is white."""


MAX_BYTES = 30_000_000
MAX_PIXELS = 50_000_000


def too_many_bytes() -> InputError:
    return InputError("A picture may have at most {most} MB.", most=MAX_BYTES // 1_000_000)


def too_many_pixels() -> InputError:
    return InputError("A picture may have at most {most} megapixels.", most=MAX_PIXELS // 1_000_000)


def damaged() -> InputError:
    return InputError("This picture is damaged, or of a kind that cannot be read.")


class Placement:
    """The rectangle of a picture, in pixels, that the whole cells of `grid` fill."""

    def __init__(self, left: float, top: float, width: float, height: float, grid: Grid) -> None:
        self.left = left
        self.top = top
        self.width = width
        self.height = height
        self.grid = grid
