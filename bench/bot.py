"""The bot's win rates on Expert. It takes several minutes, so it runs only when asked for by name."""

from __future__ import annotations

from engine.api import Score
from engine.cli.bot_boards import in_batches, our_wins
from engine.cli.terminal import finish_with_progress
from engine.core.deal import OPENING, SAFE

from . import report

GAMES = 20_000
SEED = "bench"
STARTS = (("From a safe corner", SAFE, 0.40), ("From an opening", OPENING, 0.53))


def main() -> None:
    report.heading("The bot's wins on Expert")
    for title, first, target in STARTS:
        wins = finish_with_progress(our_wins(in_batches({"level": "expert", "first": first}, SEED, GAMES)), title)
        verdict = "met" if wins >= target * GAMES else "MISSED"
        print(f"  {title:20} {Score(GAMES, wins)}  {verdict} ({target:.0%})", flush=True)
