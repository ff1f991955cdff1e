"""What `analyse` found, for people to read."""

from __future__ import annotations

from typing import Any

from ..core.grid import Cell, Grid
from ..core.measures import efficiency, percent, speed
from ..core.position import Position
from ..core.strings import whole_percent
from ..solver.pace import JUMP, KINDS
from .terminal import printable

MAX_LISTED = 8
MEANINGS = {
    "number": "proven by single numbers",
    "pair": "proven by two numbers together",
    "deep": "took more to prove",
    "guess": "not proven",
    "wasted": "opened and flagged nothing",
    "jump": "those of the above that were far from the last move",
}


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
    if "pace" in facts:
        lines += split_of_time("Pace", [facts["pace"]])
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


def split_of_time(title: str, paces: list[dict[str, dict[str, int]]]) -> list[str]:
    """Return a table of where the time of some games went, or nothing if they took none."""
    whole = sum(pace[kind]["time_ms"] for pace in paces for kind in KINDS)
    if not whole:
        return []
    lines = [f"{title}:", f"{'moves':>15}{'seconds':>10}{'share':>7}{'ms each':>9}"]
    for kind in (*KINDS, JUMP):
        moves, time_ms = (sum(pace[kind][name] for pace in paces) for name in ("moves", "time_ms"))
        each = f"{time_ms / moves:.0f}" if moves else "-"
        lines.append(
            f"  {kind:6}{moves:7}{time_ms / 1000:10.3f}{percent(time_ms, whole):6}%{each:>9}  {MEANINGS[kind]}"
        )
    return lines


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
