"""What `analyse` found, for people to read."""

from __future__ import annotations

from typing import Any

from ..core.grid import Cell, Grid
from ..core.measures import efficiency, speed
from ..core.position import Position
from ..core.strings import whole_percent
from .terminal import printable

MAX_LISTED = 8


def summarise(facts: dict[str, Any], position: Position | None) -> str:
    lines = [f"{facts['width']} by {facts['height']}, {_contents(facts)} ({facts['format']})"]
    if "player" in facts:
        lines.append(f"Player: {printable(facts['player'])}")
    if "bbbv" in facts:
        lines.append(
            f"3BV {facts['bbbv']}, {counted(facts['openings'], 'opening')}, {counted(facts['islands'], 'island')}"
        )
        lines.append(f"ZiNi {facts['zini']}" + (f", logic: {facts['logic']}" if "logic" in facts else ""))
    if "outcome" in facts:
        lines += _replay(facts)
    if "review" in facts:
        lines += _review(facts)
    if position and "probabilities" in facts:
        lines += _odds(position, [risk for row in facts["probabilities"] for risk in row])
    return "\n".join(lines)


def _contents(facts: dict[str, Any]) -> str:
    if "presents" in facts:
        return f"{facts['mines']} coal, {counted(facts['presents'], 'present')}"
    if facts["mines"] is not None:
        return counted(facts["mines"], "mine")
    return "no total, " + (f"cut at the {', '.join(facts['cut'])}" if facts["cut"] else "the whole board")


def _replay(facts: dict[str, Any]) -> list[str]:
    time_ms, clicks = facts["time_ms"], facts["left"] + facts["right"] + facts["double"]
    result = f"{facts['outcome'].capitalize()} after {time_ms / 1000:.3f} s"
    result += ", assisted" if facts["assisted"] else ""
    if "score" in facts:
        result += f", score {facts['score']}"
    else:
        solved = facts["solved_bbbv"] - facts.get("given_bbbv", 0)
        result += f", solved 3BV {solved}"
        result += f", {speed(solved, time_ms):.2f} 3BV/s" if time_ms else ""
        result += f", efficiency {efficiency(solved, clicks):.0%}" if clicks else ""
    return [result, f"Clicks: {facts['left']} left, {facts['right']} right, {counted(facts['double'], 'chord')}"]


def _review(facts: dict[str, Any]) -> list[str]:
    lines = [f"Guesses: {len(facts['review']) or 'none'}"]
    for guess in facts["review"]:
        best = f"the lowest was {_percent(guess['best_risk'])}%" if guess["best_risk"] else "there was a safe cell"
        lines.append(
            f"{guess['time_ms'] / 1000:10.3f} s  row {guess['row'] + 1}, column {guess['col'] + 1}:"
            f" {guess['verdict']}, at a risk of {_percent(guess['risk'])}%; {best}"
        )
    if "unjudged_moves" in facts:
        lines.append(f"Too hard to judge: {counted(facts['unjudged_moves'], 'move')}")
    return lines


def _odds(position: Position, risks: list[float | None]) -> list[str]:
    grid = position.grid
    cells = [f"[{shown}]" if risk is None else _percent(risk) for shown, risk in zip(position.shown, risks)]
    lines = ["The percent chance of a mine, with open cells in brackets:"]
    lines += ["".join(f"{cell:>4}" for cell in row) for row in grid.rows(cells)]
    if not position.totals:
        lines.append("With no total, all but 0 and 100 are estimates.")
    covered = [(risk, cell) for cell, risk in enumerate(risks) if risk is not None and risk < 1]
    safe = [cell for risk, cell in covered if not risk]
    if safe:
        lines.append("Safe: " + listed(grid, safe))
    elif covered:
        risk, cell = min(covered)
        lines.append(f"No cell is provably safe. The lowest risk is {_percent(risk)}%, at {grid.name(cell)}.")
    return lines


def _percent(risk: float) -> str:
    return "<1" if 0 < risk < 0.01 else ">99" if 0.99 < risk < 1 else str(whole_percent(risk))


def listed(grid: Grid, cells: list[Cell]) -> str:
    more = f"; and {len(cells) - MAX_LISTED} more" if len(cells) > MAX_LISTED else ""
    return "; ".join(grid.name(cell) for cell in cells[:MAX_LISTED]) + more


def counted(count: int, word: str) -> str:
    return f"{count} {word}{'' if count == 1 else 's'}"
