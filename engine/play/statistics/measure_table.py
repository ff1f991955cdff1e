"""The one table of measures. What a result stores, the CSV, personal bests, the history and the card all follow it."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...core.game import WON
from ...core.measures import Measures, efficiency, speed
from ...text import _, number
from .zini import zini

if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from ...core.game import Game
    from ...core.work import Work

    Result = dict[str, Any]  # an ended game's facts and stored measures, by name. One that is unknown is None


class Measure:
    """A number about an ended game.

    One with `take` is taken from the game and stored, and is None in results from before it was added. One with
    `derive` is worked out from a result. One with a `label` is on the card and in the history of games of that `game`,
    and one with a `best_label` has personal bests, of which the highest is best. The card gives its `meaning`.
    """

    def __init__(
        self,
        name: str,
        take: Callable[[Game, Measures | None], int | Work[int] | None] | None = None,
        derive: Callable[[Result], float | None] | None = None,
        label: str = "",
        meaning: str = "",
        best_label: str = "",
        write: Callable[[float], str] = number,
        game: str = "classic",
    ) -> None:
        self.name = name
        self.take = take
        self.value: Callable[[Result], float | None] = derive or (lambda result: result[name])
        self.label = label
        self.meaning = meaning
        self.best_label = best_label
        self.write = write
        self.game = game


def hundredths(value: float) -> str:
    return number(value, 2)


def percentage(share: float) -> str:
    return _("{percent}%", percent=number(share * 100))


def _rqp(result: Result) -> float | None:
    """Return the seconds divided by the 3BV/s. Lower is better, and only a win has one."""
    rate = speed(result["solved_bbbv"], result["time_ms"])
    return result["time_ms"] / 1000 / rate if rate and result["outcome"] == WON else None


# `classic` is the game's Measures, or None in Xmas. A new row goes last, so that the CSV's columns keep their places.
MEASURES = (
    Measure("time_ms", lambda game, classic: game.time_ms),
    Measure(
        "bbbv",
        lambda game, classic: classic.bbbv - classic.given_bbbv if classic else 0,
        label=_("3BV"),
        meaning=_("The fewest clicks that clear the board without flags"),
    ),
    Measure("solved_bbbv", lambda game, classic: classic.solved_bbbv - classic.given_bbbv if classic else 0),
    Measure("clicks", lambda game, classic: game.left + game.right + game.double),
    Measure("no_flags", lambda game, classic: not game.ever_flagged),
    Measure(
        "score", lambda game, classic: game.score() or 0, label=_("Score"), best_label=_("Best score"), game="xmas"
    ),
    Measure("perfect", lambda game, classic: game.is_perfect()),
    Measure("auto_flagged", lambda game, classic: game.record.auto_flagged),
    Measure(
        "bbbv_per_second",
        derive=lambda result: speed(result["solved_bbbv"], result["time_ms"]) or None,
        label=_("3BV/s"),
        meaning=_("Your speed: 3BV cleared each second"),
        best_label=_("Best 3BV/s"),
        write=hundredths,
    ),
    Measure(
        "efficiency",
        derive=lambda result: efficiency(result["solved_bbbv"], result["clicks"]) or None,
        label=_("Efficiency"),
        meaning=_("3BV cleared for each click you made"),
        best_label=_("Best efficiency"),
        write=percentage,
    ),
    Measure(
        "zini",
        lambda game, classic: zini(game) if classic and not classic.given_bbbv else None,
        label=_("ZiNi"),
        meaning=_("About the fewest clicks with flags and chords"),
    ),
    Measure("rqp", derive=_rqp, label=_("RQP"), meaning=_("Time divided by speed. Lower is better"), write=hundredths),
)

# A game's pace is slow to work out, so it joins the result later. A result has all of these columns, or none.
# For each kind of move, for jumps and for each pattern, they name how many moves there were and their milliseconds.
PACE_KINDS = ("number", "pair", "deep", "guess", "wasted", "jump")
PACE_PATTERNS = {name: "pattern_" + name.replace("-", "_") for name in ("1-1", "1-2", "1-2-1", "1-2-2-1")}
PACE_COLUMNS = [stem + unit for stem in list(PACE_KINDS) + sorted(PACE_PATTERNS.values()) for unit in ("_moves", "_ms")]


def has_pace(result: Result) -> bool:
    return result.get(PACE_COLUMNS[0]) is not None


def take_measures(game: Game) -> Work[dict[str, int | None]]:
    classic = Measures(game) if game.rules.has_measures else None
    yield 0
    taken: dict[str, int | None] = {}
    for measure in MEASURES:
        if measure.take:
            value = measure.take(game, classic)
            if isinstance(value, (int, bool)):  # a bool is no int on MicroPython
                taken[measure.name] = int(value)
            else:
                taken[measure.name] = None if value is None else (yield from value)
    return taken


def shown_measures(result: Result) -> list[tuple[Measure, str]]:
    """Return each measure that a result has to show, with its value as text."""
    shown = [
        (measure, measure.value(result)) for measure in MEASURES if measure.label and measure.game == result["game"]
    ]
    return [(measure, measure.write(value)) for measure, value in shown if value is not None]
