"""What a plot shows of one figure over many wins: each value, their moving median, the records, and a short table."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...core.order import in_order
from ...text import _, date, number
from .labels import NOTHING
from .measure_table import PACE_KINDS, hundredths, percentage
from .pace_words import NAMES
from .wins import PER_GAME, RATE_SCALE, values

if TYPE_CHECKING:
    from collections.abc import Callable

    from ...core.work import Work
    from .wins import Columns

    Values = list[int | None]

LATEST = 100  # wins, in the shorter of the two plots
MOST_MEDIANS = 100  # the points of the median's line
MOST_ROWS = 10
LOWEST, HIGHEST = 1, -1


class Figure:
    """A column of the wins that can be plotted.

    Its axis shows the column divided by `scale`, with `places` decimals at the most, and `write` takes that too.
    `best` says whether the LOWEST or the HIGHEST is a record. A pace has no records of its own.
    """

    def __init__(
        self, name: str, title: str, unit: str, write: Callable[[float], str], scale: int, places: int, best: int = 0
    ) -> None:
        self.name = name
        self.title = title
        self.unit = unit
        self.write = write
        self.scale = scale
        self.places = places
        self.best = best


def _seconds(count: float) -> str:
    return _("{seconds} s", seconds=hundredths(count))


def _percent(count: float) -> str:
    return percentage(count / 100)


_PER_GAME, _PER_MOVE = _("Seconds in each win. Lower is better"), _("Seconds for each move. Lower is better")
TIME = Figure("time_ms", _("Time"), _PER_GAME, _seconds, 1000, 2, LOWEST)
FIGURES = [
    TIME,
    Figure("bbbv_per_second", _("3BV/s"), _("Your speed: 3BV cleared each second"), hundredths, RATE_SCALE, 2, HIGHEST),
    Figure(
        "efficiency", _("Efficiency"), _("3BV cleared for each 100 clicks"), _percent, RATE_SCALE // 100, 0, HIGHEST
    ),
] + [Figure(kind, NAMES[kind], _PER_GAME if kind == PER_GAME else _PER_MOVE, _seconds, 1000, 2) for kind in PACE_KINDS]


class Trend:
    """A figure over the wins numbered from `first`, of which some may have no value.

    `medians` has an index and the median of the `window` values up to it, for points along the line. `records` has the
    index of each win that beat all before it: for a pace, in time. `rows` is the table, under `headings`.
    """

    def __init__(self, first: int, shown: Values) -> None:
        self.first = first
        self.values = shown
        self.known = len(shown) - shown.count(None)
        self.window = 10 if self.known <= 200 else 50 if self.known <= 2000 else 200
        self.medians: list[tuple[int, float]] = []
        self.records: list[int] = []
        self.headings = [_("Wins"), _("Until"), _("Median")]
        self.rows: list[list[str]] = []


def trend(columns: Columns, figure: Figure, latest: int = 0) -> Work[Trend]:
    """Return a figure's trend over the `latest` wins, or over all."""
    every = values(columns[figure.name])
    skipped = max(0, len(every) - latest) if latest else 0
    found = Trend(skipped + 1, every[skipped:])
    yield 0
    ranked = every if figure.best else values(columns[TIME.name])
    yield 0
    records = _records(ranked, figure.best or TIME.best, values(columns["auto_flagged"]))
    found.records = [index - skipped for index in records if index >= skipped and every[index] is not None]
    yield 0
    found.medians = yield from _moving_median(every, skipped, found.window)
    if figure.best:
        found.headings.append(_("Record"))
    days, count = values(columns["day"]), len(found.values)
    step = max(1, (count + MOST_ROWS - 1) // MOST_ROWS)
    for begin in range(skipped, len(every), step):
        end = min(begin + step, len(every))
        figures = [_median([value for value in every[begin:end] if value is not None])]
        if figure.best:
            standing = [index for index in records if index < end]
            figures.append(every[standing[-1]] if standing else None)
        wins = number(end) if end == begin + 1 else f"{number(begin + 1)}\u2013{number(end)}"
        written = [NOTHING if value is None else figure.write(value / figure.scale) for value in figures]
        found.rows.append([wins, _day(days[end - 1])] + written)
        yield 0
    return found


def _records(column: Values, best: int, auto_flagged: list[int]) -> list[int]:
    records: list[int] = []
    to_beat = 0
    for index in range(len(column)):  # `enumerate` would make a tuple for each
        value = column[index]
        if value is not None and (not records or value * best < to_beat) and not auto_flagged[index]:
            to_beat = value * best
            records.append(index)
    return records


def _moving_median(column: Values, skipped: int, window: int) -> Work[list[tuple[int, float]]]:
    """Return evenly spaced points of the line, up to the last value. Their windows reach back among the `skipped`."""
    places = [index for index in range(len(column)) if column[index] is not None]
    known = [value for value in column if value is not None]
    first = skipped - column[:skipped].count(None)
    step = (len(known) - first + MOST_MEDIANS - 1) // MOST_MEDIANS
    medians = []
    for end in range(len(known), first, -max(1, step)):
        medians.append((places[end - 1] - skipped, _median(known[max(0, end - window) : end]) or 0))
        yield 0
    medians.reverse()
    return medians


def _median(numbers: list[int]) -> float | None:
    ordered = in_order(numbers)
    return (ordered[len(ordered) // 2] + ordered[(len(ordered) - 1) // 2]) / 2 if ordered else None


def _day(day: int) -> str:
    return date(f"{day // 10_000:04}-{day // 100 % 100:02}-{day % 100:02}") if day else NOTHING
