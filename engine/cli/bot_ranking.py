"""Ranks a class of bots, and tells which differences are beyond chance."""

from __future__ import annotations

from itertools import combinations
from math import exp, lgamma, log
from typing import TYPE_CHECKING, Any
from unicodedata import combining, east_asian_width

from ..api.bots import interval
from .bot_referee import PATIENCE
from .terminal import printable

if TYPE_CHECKING:
    from .bot_referee import Results

    Row = dict[str, Any]

CHANCE = 0.05  # of even one false claim in a whole table
HEADINGS = ("Rank", "Player", "Wins", "Rate", "95% interval", "Errors", "Clearly beats")
LEFT_ALIGNED = ("Player", "Clearly beats")


def ranking(everyone: list[Results], seed: str) -> list[Row]:
    """Return a row for each bot, best first, under the keys of the JSON. Equal wins share a rank."""
    everyone = sorted(everyone, key=lambda results: (-results.wins, results.errors, results.bot.name))
    wins = [results.wins for results in everyone]
    clear = clear_differences([results.won for results in everyone])
    return [
        {
            "player": results.bot.name,
            "games": results.games,
            "wins": results.wins,
            "errors": results.errors,
            "rank": wins.index(results.wins) + 1,
            "interval": interval(results.games, results.wins),
            "beats": [other.bot.name for below, other in enumerate(everyone) if (place, below) in clear],
            "first_error": _first_error(results),
            "seed": seed,
        }
        for place, results in enumerate(everyone)
    ]


def _first_error(results: Results) -> str | None:
    if not results.failure:
        return None
    given_up = f" It was late {PATIENCE} times and finished no game, so the rest were not played."
    return results.failure.message + (given_up if results.given_up else "")


def clear_differences(won: list[bytearray]) -> set[tuple[int, int]]:
    """Return the pairs of places whose wins differ beyond chance, by Holm's correction for testing every pair."""
    bits = [int.from_bytes(games) for games in won]
    tests = sorted(
        (sign_test((bits[one] & ~bits[other]).bit_count(), (bits[other] & ~bits[one]).bit_count()), one, other)
        for one, other in combinations(range(len(won)), 2)
    )
    clear = set()
    for passed, (chance, one, other) in enumerate(tests):
        if chance > CHANCE / (len(tests) - passed):
            break
        clear.add((one, other))
    return clear


def sign_test(only_one: int, only_other: int) -> float:
    """Return the chance that equal bots split the boards that just one of them won so unevenly (McNemar's test)."""
    boards, fewer = only_one + only_other, min(only_one, only_other)
    all_ways = lgamma(boards + 1) - boards * log(2)
    return min(1.0, 2 * sum(exp(all_ways - lgamma(some + 1) - lgamma(boards - some + 1)) for some in range(fewer + 1)))


def table(rows: list[Row]) -> str:
    """Return the ranking for people to read, with each bot's first error."""
    ranks = {row["player"]: row["rank"] for row in rows}
    cells: list[tuple[str, ...]] = [HEADINGS]
    for row in rows:
        low, high = row["interval"]
        figures = f"{row['wins']:,}", f"{row['wins'] / row['games']:.1%}", f"{low:.1%} to {high:.1%}"
        beaten = _beaten(row["beats"], ranks)
        cells.append((str(row["rank"]), printable(row["player"]), *figures, f"{row['errors']:,}", beaten))
    widths = [max(map(_width, column)) for column in zip(*cells)]
    lines = ["  ".join(map(_padded, line, widths, HEADINGS)).rstrip() for line in cells]
    lines += ["", "Bots are compared board by board. Any gap that is not under Clearly beats may be chance."]
    if errors := [f"  {printable(row['first_error'])}" for row in rows if row["first_error"]]:
        lines += ["", "An error loses that game. The first of each bot:", *errors]
    return "\n".join(lines)


def _beaten(names: list[str], ranks: dict[str, int]) -> str:
    """Return names in short: "rank 4 and below" stands for three or more that end the table."""
    last_unbeaten = max(rank for name, rank in ranks.items() if name not in names)
    tail = [name for name in names if ranks[name] > last_unbeaten]
    if len(tail) >= 3:
        names = [*names[: -len(tail)], f"rank {ranks[tail[0]]} and below"]
    return printable(", ".join(names)) or "-"


def _padded(text: str, width: int, heading: str) -> str:
    space = " " * (width - _width(text))
    return text + space if heading in LEFT_ALIGNED else space + text


def _width(text: str) -> int:
    """Return the columns that text takes on a terminal, where a Chinese or Japanese letter takes two."""
    return sum(2 if east_asian_width(char) in "WF" else 1 for char in text if not combining(char))
