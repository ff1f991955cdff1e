"""A line that states a grid's size or its mines, such as `5x4x4`, `5x4/4` or `Mines: 4`."""

from __future__ import annotations

from ...core.errors import InputError
from ..plain_text import MAX_DIGITS, is_digits, sizes

MINE_WORDS = ("mines", "mine", "bombs", "n", "n_mines", "num_mines", "mine_count", "\U0001f4a3")
LEFT_WORDS = ("left", "remaining", "remain")
OTHER_WORDS = ("total", "count", "number", "of", "there", "are", "in", "all", "with", "size", "board")
LONGEST = 60


class Stated:
    """What the lines around a grid state. An `unflagged` total leaves out the flags, as a game's counter does."""

    def __init__(self) -> None:
        self.size: tuple[int, int] | None = None
        self.columns = 0  # as many as have a label
        self.mines: int | None = None
        self.unflagged = False

    def take(self, line: str) -> bool:
        """Note what a line states. Return whether it is such a line, with no other words in it."""
        if len(line) > LONGEST:
            return False
        text = line.lstrip("/-* ").lower().replace("\xd7", "x").replace("\ufe0f", "").replace("s.", "s")
        for mark in (":", "=", ",", ";", "(", ")", "**", "# ", "`"):
            text = text.replace(mark, " ")
        words = text.split()
        numbers = [word for word in words if is_digits(word)]
        named = [word for word in words if word in MINE_WORDS]
        shapes = [sizes(word.replace("/", "x")) for word in words if "x" in word]
        known = [word for word in words if word in LEFT_WORDS or word in OTHER_WORDS]
        if len(numbers + named + known) + len(shapes) != len(words) or len(shapes) > 1 or (numbers and not named):
            return False
        figures = (shapes[0] if shapes else []) + numbers
        if len(figures) not in ((2, 3) if shapes else (1,)) or max([len(each) for each in figures]) > MAX_DIGITS:
            return False
        if shapes:
            self.size = (int(figures[0]), int(figures[1]))
        if len(figures) != 2:
            self._take_total(int(figures[-1]), any(word in LEFT_WORDS for word in words))
        return True

    def _take_total(self, mines: int, unflagged: bool) -> None:
        """Note a number of mines. A total counts for more than what is left of it."""
        if self.mines is None or (self.unflagged and not unflagged):
            self.mines, self.unflagged = mines, unflagged
        elif unflagged == self.unflagged and mines != self.mines:
            raise InputError("The text's own total of mines is {total}, not {given}.", total=self.mines, given=mines)
