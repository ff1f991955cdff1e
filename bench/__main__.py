"""`python -m bench [NAME...]` runs the named benchmarks, or all of them."""

from __future__ import annotations

import sys
from importlib import import_module

BENCHMARKS = (
    "load",
    "input",
    "flood",
    "solver",
    "dealing",
    "advice",
    "proofs",
    "drills",
    "next_puzzle",
    "ladder",
    "grades",
    "guesses",
    "puzzles",
    "pace",
    "records",
    "files",
    "history_import",
    "screenshots",
    "links",
    "pictures",
    "package",
    "gym",
)

for name in sys.argv[1:] or BENCHMARKS:
    import_module(f".{name}", __package__).main()
