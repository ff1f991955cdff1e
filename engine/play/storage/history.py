"""The player's history as a whole: recording games, and adding them up."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..statistics.report import Report
from ..statistics.summary_cache import summarise
from .archive import archive
from .copies import game_name
from .result_rows import make_result
from .results import Results
from .saves import RESULT

if TYPE_CHECKING:
    from ...core.work import Work
    from ..session.session import Session
    from ..statistics.measure_table import Result
    from ..statistics.summary import Summary
    from .saves import Saves


class History:
    """The saved games, and the results that they become."""

    def __init__(self, saves: Saves) -> None:
        self.saves = saves
        self.results = Results(saves.store)

    def catch_up(self) -> Work[list[Result]]:
        """Record the games that have ended, and return their results."""
        return archive(self.saves, self.results)

    def summarise(self) -> Work[Summary]:
        return summarise(self.saves, self.results)

    def report(self, session: Session) -> Work[Report]:
        """Return the report on a finished game, which has been recorded if it is to be."""
        ended, name = self.saves.last_finished or (None, "")
        records = (yield from self.saves.store.scan(RESULT + name)) if ended is session else []
        records = [record for record in records if game_name(record[0]) == RESULT + name]  # not those of its forks
        if len(records) == 1 and (result := self.results.read(*records[0])):
            return Report(result, (yield from self.summarise()))
        return Report((yield from make_result("", "", session)))
