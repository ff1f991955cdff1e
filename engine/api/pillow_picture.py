"""A picture file, decoded and scaled by Pillow."""

from __future__ import annotations

import math
import warnings
from io import BytesIO
from typing import TYPE_CHECKING

from ..core.errors import InputError
from ..formats.pictures.picture import MAX_BYTES, MAX_PIXELS, damaged, too_many_bytes, too_many_pixels

if TYPE_CHECKING:
    from PIL.Image import Image

KINDS = ("PNG", "JPEG", "WEBP", "GIF", "BMP")


class PillowPicture:
    """The Picture in a file's bytes."""

    def __init__(self, data: bytes) -> None:
        if len(data) > MAX_BYTES:
            raise too_many_bytes()
        self._image = _decode(data)
        self.width, self.height = self._image.size

    def sample(self, left: float, top: float, width: float, height: float, across: int, down: int) -> bytes:
        """Return that rectangle, smoothly scaled to `across` by `down`, as RGBA on white. Outside is white."""
        from PIL import Image

        image = self._image
        if left < 0 or top < 0 or left + width > self.width or top + height > self.height:
            x, y = math.floor(left), math.floor(top)
            image = Image.new("RGB", (math.ceil(left + width) - x + 1, math.ceil(top + height) - y + 1), "white")
            image.paste(self._image, (-x, -y))
            left, top = left - x, top - y
        box = (left, top, left + width, top + height)
        return image.resize((across, down), Image.Resampling.BILINEAR, box).convert("RGBA").tobytes()


def _decode(data: bytes) -> Image:
    """Return a file's pixels, upright and on white."""
    try:
        from PIL import Image, ImageOps
    except ImportError:
        raise InputError("Reading a picture needs Pillow: pip install 'surefoot[images]'") from None

    try:
        with warnings.catch_warnings(action="ignore"):  # of its size, which is checked here, and of odd metadata
            image = Image.open(BytesIO(data), formats=KINDS)
            if image.width * image.height > MAX_PIXELS:
                raise too_many_pixels()
            upright = ImageOps.exif_transpose(image)
        if upright.mode == "I;16":  # Pillow would clip 16 bits of grey, not scale them
            upright = upright.point(lambda value: value / 256)
        pixels = upright.convert("RGBA")
    except Image.DecompressionBombError:
        raise too_many_pixels() from None
    except (OSError, SyntaxError, ValueError, EOFError):
        raise damaged() from None
    white = Image.new("RGB", pixels.size, "white")
    white.paste(pixels, mask=pixels)
    return white
