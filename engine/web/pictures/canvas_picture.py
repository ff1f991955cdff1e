"""A picture file, decoded and scaled by the browser."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...core.errors import InputError
from ...formats.pictures.picture import MAX_BYTES, MAX_PIXELS, damaged, too_many_bytes, too_many_pixels
from ..platform.browser import callback, window

if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Protocol

    from ..platform.browser import Element
    from ..platform.late import Failed
    from ..platform.transfer import File

    class Script(Protocol):
        """What canvas_picture.js adds to `host`."""

        def decodePicture(self, file: File, most_pixels: int, done: Callable[[str, int, int], object]) -> None: ...
        def pictureImage(self) -> Element: ...
        def dropPicture(self) -> None: ...
        def samplePicture(
            self, left: float, top: float, width: float, height: float, across: int, down: int, path: str
        ) -> None: ...


PIXELS = "/tmp/pixels"
_script: Script = window.surefootHost


class CanvasPicture:
    """The Picture in the file that was loaded last. Each load ends in `loaded` or `failed`, unless it is dropped."""

    def __init__(self, loaded: Callable[[], object], failed: Failed) -> None:
        self.width = self.height = 0
        self._loaded, self._failed = loaded, failed
        self._on_decoded = callback(self._decoded)
        self._head = b""

    def load(self, file: File, head: bytes) -> None:
        """Decode a file, whose first bytes are `head`."""
        self._head = head
        if file.size > MAX_BYTES:
            self._failed(too_many_bytes())
        else:
            _script.decodePicture(file, MAX_PIXELS, self._on_decoded)

    def drop(self) -> None:
        """Free the picture's memory."""
        _script.dropPicture()

    def image(self) -> Element:
        """Return the picture as an element to show."""
        return _script.pictureImage()

    def sample(self, left: float, top: float, width: float, height: float, across: int, down: int) -> bytes:
        _script.samplePicture(left, top, width, height, across, down, PIXELS)
        with open(PIXELS, "rb") as file:
            return file.read(4 * across * down)  # with no size, MicroPython grows its buffer bit by bit

    def _decoded(self, problem: str, width: int, height: int) -> None:
        self.width, self.height = width, height
        if not problem:
            self._loaded()
        elif problem == "large" or _png_pixels(self._head) > MAX_PIXELS:  # a browser calls a vast one damaged
            self._failed(too_many_pixels())
        elif self._head[4:8] == b"ftyp" and self._head[8:11] != b"avi":
            self._failed(InputError("This browser cannot decode this HEIC picture. Save it as PNG or JPEG."))
        else:
            self._failed(damaged())


def _png_pixels(head: bytes) -> int:
    """Return the pixels that a PNG file says it has, or 0 for another kind."""
    return int.from_bytes(head[16:20], "big") * int.from_bytes(head[20:24], "big") if head[12:16] == b"IHDR" else 0
