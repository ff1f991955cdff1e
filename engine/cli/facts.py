"""What `analyse` finds in a board, a position or a replay, under the keys of its JSON."""

from __future__ import annotations

from typing import Any

from ..core.board import OPENED
from ..core.errors import BudgetError
from ..core.game import Game
from ..core.grid import OUTSIDE
from ..core.measures import Measures
from ..core.position import Position
from ..core.record import OPEN, Record
from ..core.rules import CLASSIC, HAZARD
from ..formats.document import Document, duration_ms, is_replay
from ..play.statistics.zini import zini
from ..solver.dealing.grading import grade
from ..solver.inference.odds import odds
from ..solver.pace import JUMP, KINDS, pace
from ..solver.proofs.review import review
from .terminal import finish_with_progress

Facts = dict[str, Any]


def facts_of(document: Document, record: Record | None, position: Position | None) -> Facts:
    subject = record.board if record else position
    assert subject, "a document holds a record or a position"
    facts: Facts = {
        "format": document.format_name,
        "game": subject.rules.name,
        "width": subject.grid.width,
        "height": subject.grid.height,
        "mines": subject.totals[HAZARD - 1] if subject.totals else None,
    }
    if not subject.totals:
        facts["cut"] = subject.grid.cut
    if subject.rules is not CLASSIC:
        facts["presents"] = sum(subject.totals[HAZARD:])
    if document.player:
        facts["player"] = document.player
    if record:
        game = Game(record)
        facts |= _of_layout(game)
        if is_replay(record):
            facts |= _of_replay(game)
    if position and position.rules is CLASSIC:
        facts |= _of_position(position)
    return facts


def _of_layout(game: Game) -> Facts:
    facts: Facts = {"mine_cells": [game.grid.place(cell) for cell, item in enumerate(game.layout) if item == HAZARD]}
    if game.rules is CLASSIC:
        figures = Measures(game)
        facts |= {"bbbv": figures.bbbv, "zini": finish_with_progress(zini(game), "Counting clicks")}
        facts |= {"openings": figures.openings, "islands": figures.islands()} | _of_logic(game)
    return facts


def _of_logic(game: Game) -> Facts:
    """Return the grade from the start (in a replay, the first cell opened), or nothing past the solver's limit."""
    board = game.board.copy()
    if board.start == OUTSIDE and OPENED not in board.cover:
        opens = (game.record.moves[index] for index in game.effective)
        board.start = next((cell for _, action, cell in opens if action == OPEN), OUTSIDE)
    if board.start == OUTSIDE or game.layout[board.start]:
        return {}
    try:
        return {"logic": finish_with_progress(grade(board), "Grading")}
    except BudgetError:
        return {}


def _of_replay(game: Game) -> Facts:
    facts: Facts = {
        "outcome": game.outcome or "unfinished",
        "time_ms": duration_ms(game),
        "left": game.left,
        "right": game.right,
        "double": game.double,
        "assisted": game.record.assisted,
    }
    if game.rules is not CLASSIC:
        return facts | {"score": game.score()}
    reviewed = finish_with_progress(review(game.record), "Reviewing")
    measures = Measures(game)
    facts["solved_bbbv"] = measures.solved_bbbv
    if measures.given_bbbv:
        facts["given_bbbv"] = measures.given_bbbv
    facts["review"] = [
        {
            "time_ms": guess.time_ms,
            "row": game.grid.place(guess.cell)[0],
            "col": game.grid.place(guess.cell)[1],
            "risk": guess.risk,
            "best_risk": guess.best_risk,
            "verdict": guess.verdict,
        }
        for guess in reviewed.guesses
    ]
    if reviewed.too_hard:
        facts["unjudged_moves"] = len(reviewed.too_hard)
    return facts | _of_pace(game.record)


def _of_pace(record: Record) -> Facts:
    found = finish_with_progress(pace(record), "Timing the moves")
    return {"pace": {kind: {"moves": found.moves[kind], "time_ms": found.time_ms[kind]} for kind in (*KINDS, JUMP)}}


def _of_position(position: Position) -> Facts:
    try:
        risks = finish_with_progress(odds(position), "Counting")
    except BudgetError:
        return {"too_hard": True}
    return {"probabilities": position.grid.rows(risks)}
