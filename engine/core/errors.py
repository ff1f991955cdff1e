"""The errors whose messages are written for the player."""

from __future__ import annotations

from .text import without_controls

QUOTE_LENGTH = 40


class InputError(Exception):
    """Bad input. `field` names the parameter at fault, where there is one."""

    def __init__(self, message: str, field: str = "") -> None:
        super().__init__(message)
        self.field = field


class BudgetError(Exception):
    """Work that used up its steps before it had an answer."""


def quote(text: str) -> str:
    """Someone else's text, made short and free of control characters for a message."""
    shown = without_controls(text[:QUOTE_LENGTH], "?")
    return '"' + shown + ('..."' if len(text) > QUOTE_LENGTH else '"')
