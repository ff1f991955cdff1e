"""What commands write beside their output."""

from __future__ import annotations

import sys
import time
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from ..core.work import T, Work

REDRAW_SECONDS = 0.2
BAR_WIDTH = 20


def printable(text: str) -> str:
    """Return the text without what a terminal takes as a command or a new line, or the output cannot encode."""
    encoding = sys.stdout.encoding or "utf-8"
    return "".join(char if char.isprintable() else "?" for char in text).encode(encoding, "replace").decode(encoding)


def complain(message: str) -> None:
    print(f"surefoot: {printable(message)}", file=sys.stderr)


def finish_with_progress(work: Work[T], label: str) -> T:
    """Run work to its end. On a terminal, work that takes a while shows how far it is."""
    on_terminal = sys.stderr.isatty()
    due = time.monotonic() + REDRAW_SECONDS
    shown = False
    try:
        while True:
            progress = next(work)
            if on_terminal and time.monotonic() >= due:
                due, shown = time.monotonic() + REDRAW_SECONDS, True
                bar = "#" * int(progress * BAR_WIDTH)
                print(f"\r{label} [{bar:{BAR_WIDTH}}] {progress:.0%}\x1b[K", end="", file=sys.stderr, flush=True)
    except StopIteration as done:
        result: T = done.value
        return result
    finally:
        if shown:
            print("\r\x1b[K", end="", file=sys.stderr, flush=True)
