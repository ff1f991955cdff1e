"""The timed work of a game's pace. It runs in Node, on MicroPython."""

from __future__ import annotations

import json
from typing import TYPE_CHECKING

from engine.core.record import Record
from engine.formats.links.link import read_link_in_slices
from engine.solver.pace import pace

from .solver_trials import cpu_ms

if TYPE_CHECKING:
    from collections.abc import Iterator


def time_steps(links: list[str]) -> Iterator[float]:
    """Prints the CPU time of every step of each game. A step runs past its yield, where garbage is collected."""
    games = []
    for link in links:
        record = yield from read_link_in_slices(link)
        assert isinstance(record, Record)
        steps, began = [], cpu_ms()
        for _ in pace(record):
            yield 0
            steps.append(cpu_ms() - began)
            began = cpu_ms()
        games.append(steps + [cpu_ms() - began])
    print(json.dumps(games))
