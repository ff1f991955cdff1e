"""Odds as the page shows them."""

from __future__ import annotations

from ...core.strings import whole_percent
from ...text import _


def odds_labels(odds: list[float | None], are_estimates: bool = False) -> list[tuple[str, str, str] | None]:
    """Return each covered cell's chance as text: as a number, as a whole percentage, and for a screen reader."""
    labels: dict[float | None, tuple[str, str, str] | None] = {
        None: None,
        0.0: ("0", "0", _("proven safe")),
        1.0: ("1", "100", _("proven mine")),
    }
    words = _("about {percent}% mine") if are_estimates else _("{percent}% mine")
    for chance in odds:
        if chance is not None and chance not in labels:
            percent = str(whole_percent(chance))
            labels[chance] = (repr(chance), percent, words.replace("{percent}", percent))
    return [labels[chance] for chance in odds]
