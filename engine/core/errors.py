"""The errors whose messages are written for the player."""

from __future__ import annotations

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
    shown = "".join("?" if char < " " or "\x7f" <= char <= "\x9f" else char for char in text[:QUOTE_LENGTH])
    return '"' + shown + ('..."' if len(text) > QUOTE_LENGTH else '"')
