"""Asks before something is lost."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...text import _
from .controls import button, fill, tag
from .dialog import Dialog

if TYPE_CHECKING:
    from collections.abc import Callable

    from ...play.navigator import Navigator

_dialog = Dialog("confirm", "")
_dialog.node.setAttribute("aria-describedby", "confirm-detail")


def ask(question: str, detail: str, yes: str, action: Callable[[], object]) -> None:
    answers = button(_("Cancel"), _dialog.close, autofocus=True), button(yes, _dialog.closing(action), class_="primary")
    _dialog.heading.textContent = question
    fill(_dialog.body, tag("p", detail, id="confirm-detail"), tag("div", *answers, class_="actions"))
    _dialog.open()


def replace_game(navigator: Navigator, action: Callable[[], object]) -> None:
    """Do something that ends the player's game, asking first if one is under way."""
    if navigator.would_abandon():
        ask(_("Leave this game?"), _("The game under way will be abandoned."), _("Leave it"), action)
    else:
        action()
