"""The errors whose messages are written for the player."""

from __future__ import annotations

from ..text import _, number
from .strings import without_controls

QUOTE_LENGTH = 40


class PlayerError(Exception):
    """An error whose `message` is a sentence of the catalogue, translated and filled with `fields` as it is shown."""

    def __init__(self, message: str, **fields: object) -> None:
        super().__init__(message)
        self.message = message
        self.fields = fields

    def __str__(self) -> str:
        shown = {name: number(value) if isinstance(value, int) else value for name, value in self.fields.items()}
        return _(self.message, **shown)


class InputError(PlayerError):
    """Bad input. `parameter` names the one at fault, and `cell` the place on the board, where there is one."""

    cell: int | None = None

    def __init__(self, message: str, parameter: str = "", **fields: object) -> None:
        super().__init__(message, **fields)
        self.parameter = parameter


class BudgetError(PlayerError):
    """Work that used up its steps before it had an answer."""


def quote(text: str) -> str:
    """Return someone else's text in quotes, short and free of control characters, for a message."""
    shown = without_controls(text[:QUOTE_LENGTH], "?")
    return '"' + shown + ('..."' if len(text) > QUOTE_LENGTH else '"')
