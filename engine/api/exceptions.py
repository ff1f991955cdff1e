"""The package's two errors, and how the engine's become them."""

from __future__ import annotations

from ..core.errors import BudgetError, InputError

# By the parameter at fault.
ADVICE = {
    "no total": " Give the total as mines, or the sides beyond which the board goes on as cut.",
    "total": ' Leave out the total, or give cut="none" for a whole board.',
}


class Error(ValueError):
    """Bad input. The message names the cause, and nothing has changed.

    >>> try:
    ...     Game().open(9, 0)
    ... except Error as error:
    ...     print(error)
    (9, 0) is off the board, which runs from (0, 0) to (8, 8).
    """


class TooHard(Exception):
    """Work that passed its budget of steps, which is the same on every computer.

    >>> try:
    ...     Game(width=2, height=2, mines=1).open(0, 0)
    ... except TooHard as error:
    ...     print(error)
    No board that needs no guess was found for these settings.
    """


class PublicErrors:
    """A `with` block in which the engine's errors are raised as the package's."""

    def __enter__(self) -> None:
        pass

    def __exit__(self, _kind: object, error: BaseException | None, _traceback: object) -> None:
        if isinstance(error, InputError):
            raise Error(f"{error}{ADVICE.get(error.parameter, '')}") from None
        if isinstance(error, BudgetError):
            raise TooHard(str(error)) from None
