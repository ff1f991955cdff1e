"""Odds as the page shows them."""

from __future__ import annotations

from ...core.strings import whole_percent


def odds_labels(odds: list[float | None]) -> list[tuple[str, str] | None]:
    """Return each covered cell's chance as text: as a number, and as a whole percentage."""
    labels: dict[float | None, tuple[str, str] | None] = {None: None, 0.0: ("0", "0"), 1.0: ("1", "100")}
    for chance in odds:
        if chance is not None and chance not in labels:
            labels[chance] = (repr(chance), str(whole_percent(chance)))
    return [labels[chance] for chance in odds]
