"""The statistics of one level, deal and grade: its advice, totals, plot, best times and history."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...play.statistics.labels import group_title, group_totals, result_details, result_title
from ...play.statistics.summary import FASTEST, FASTEST_WITHOUT_FLAGS, Summary
from ...play.statistics.summary_cache import read_wins
from ...play.storage.replays import read_replay, replay_links
from ...play.words import seconds
from ...text import _, date
from ..platform.browser import Timer, describe, host, listen
from ..platform.late import ignore
from ..platform.runner import Runner
from ..widgets.controls import button, fill, select, tag
from ..widgets.dialog import Dialog
from .plot import Plot

if TYPE_CHECKING:
    from collections.abc import Callable

    from ...core.record import Record
    from ...core.work import Work
    from ...play.statistics.summary import Best
    from ...play.statistics.wins import Columns
    from ..coach.advice_card import AdviceCard
    from ..platform.browser import Element
    from .pace_keeper import PaceKeeper
    from .record_keeper import RecordKeeper

PAGE = 10
REPLOT_MS = 2000  # while older games gain their pace


class StatisticsDialog(Dialog):
    """The Statistics dialog. `view` is given the replay that the player chose."""

    def __init__(
        self,
        keeper: RecordKeeper,
        paces: PaceKeeper,
        advice: AdviceCard,
        view: Callable[[Record], object],
        open_data: Callable[[], object],
        bring_history: Callable[[], object],
    ) -> None:
        self._keeper = keeper
        self._paces = paces
        self._advice = advice
        advice.on_leave = self.close
        self._results = keeper.history.results
        self._view = view
        self._runner = Runner()
        self._summary = Summary()
        self._listed_to = ""  # the history goes on with the results older than this id
        self._unlisted = 0  # how many of the group's games are still to be listed
        self._status = tag("p", id="no-games", role="status")
        self._choice = select([], self._show_group, name="group", aria_label=_("Level"))
        self._totals = tag("dl", id="figures")
        self._plot = Plot()
        self._replot = Timer(self._plot_again)
        self._is_replot_due = False
        self._wins = tag("div", class_="stack")
        self._history = tag("ol", id="history")
        self._more = button(_("Older games"), self._list_more)
        totals = self._choice, advice.node, self._totals, self._plot.node, self._wins
        history = tag("h3", _("History")), self._history, self._more
        self._group = tag("div", *(totals + history), id="group", class_="stack")
        self._data = button(_("Import, export or erase"), self.closing(open_data))
        actions = tag("div", button(_("Bring your history"), self.closing(bring_history)), self._data, class_="actions")
        super().__init__("statistics", _("Statistics"), self._status, self._group, actions)
        listen(self.node, "close", lambda _event: None if self.node.open else paces.stop())

    def update(self) -> None:
        self._runner.cancel()
        self._group.hidden = True
        self._status.textContent = _("Adding up your games.")
        self._paces.stop()  # while results change, their sum cannot be stored
        store = self._results.store
        blind_reads = store.blind_reads
        self._keeper.with_summary(lambda summary: self._show(summary, store.blind_reads > blind_reads), self._fail)

    def _show(self, summary: Summary, is_blind: bool) -> None:
        self._summary = summary
        groups = summary.groups
        if is_blind:
            self._status.textContent = _(
                "The browser would not open its storage, so earlier games cannot be shown. Try reloading the page."
            )
        else:
            self._status.textContent = "" if groups else _("No games yet. Finish one, and it will be here.")
        if groups and self.node.open:
            self._paces.fill_in(self._pace_gained)
            names = sorted(groups, key=lambda name: groups[name]["newest_id"], reverse=True)
            fill(self._choice, *[tag("option", group_title(groups[name]), value=name) for name in names])
            self._show_group(names[0])

    def _show_group(self, name: str) -> None:
        self._runner.start(self._fill_group(name), ignore, self._fail)

    def _list_more(self) -> None:
        if not self._runner.busy():
            self._runner.start(self._list_page(str(self._choice.value)), ignore, self._fail)

    def _fill_group(self, name: str) -> Work[None]:
        group = self._summary.groups[name]
        wins = []
        if bests := group["bests"].get(FASTEST):
            wins += [tag("h3", _("Best times")), (yield from self._best_times("fastest", bests))]
        if bests := group["bests"].get(FASTEST_WITHOUT_FLAGS):
            times = yield from self._best_times("fastest-no-flags", bests)
            wins += [tag("h3", _("Best times without flags")), times]
        yield from self._advice.show(self._summary, group)
        self._plot.node.hidden = name not in self._summary.wins
        if columns := (yield from self._columns(name)):
            yield from self._plot.show(group, columns)
        totals = group_totals(group, self._summary, self._keeper.today())
        fill(self._totals, *[tag("div", tag("dt", label), tag("dd", value)) for label, value in totals])
        fill(self._wins, *wins)
        fill(self._history)
        self._group.hidden = False
        self._listed_to, self._unlisted = group["newest_id"] + " ", group["games"]  # just past its newest
        yield from self._list_page(name)

    def _columns(self, name: str) -> Work[Columns | None]:
        """Return the columns of a group's wins, if it has any."""
        for _attempt in range(2):
            if name not in self._summary.wins:
                return None
            if columns := (yield from read_wins(self._results.store, self._summary.wins[name])):
                return columns
            self._summary.wins = (yield from self._keeper.history.summarise()).wins
        self._plot.node.hidden = True
        return None

    def _pace_gained(self, is_done: bool) -> None:
        if not (is_done or self._is_replot_due):
            self._is_replot_due = True
            self._replot.set(REPLOT_MS)

    def _plot_again(self) -> None:
        self._is_replot_due = False
        if self.node.open and not self._group.hidden:
            self._keeper.run(self._renew_plot(), ignore, self._fail)

    def _renew_plot(self) -> Work[None]:
        self._summary.wins = (yield from self._keeper.history.summarise()).wins
        name = str(self._choice.value)
        columns = yield from self._columns(name)
        if columns and name == self._choice.value:
            self._plot.renew(columns)

    def _best_times(self, name: str, bests: list[Best]) -> Work[Element]:
        items = yield from self._items([(game, seconds(time_ms), date(began)) for time_ms, game, began in bests])
        return tag("ol", *items, id=name)

    def _list_page(self, name: str) -> Work[None]:
        last = max(0, self._unlisted - PAGE)
        while self._unlisted > last:
            page = yield from self._results.page(self._listed_to, 2 * PAGE, backwards=True)
            own = [result for result in page if self._summary.group_name(result) == name][: self._unlisted - last]
            games = [(result["id"], result_title(result), " \xb7 ".join(result_details(result))) for result in own]
            self._history.append(*(yield from self._items(games)))
            self._unlisted -= len(own)
            if not page:
                self._unlisted = 0  # another tab has erased them
            else:
                self._listed_to = (own if self._unlisted == last else page)[-1]["id"]
        if not self._unlisted:
            host.moveFocus(self._more, self._data)
        self._more.hidden = not self._unlisted

    def _items(self, games: list[tuple[str, str, str]]) -> Work[list[Element]]:
        """Return a line for each game's id, title and details, with a button if it has a replay."""
        links = (yield from replay_links(self._results.store, [game[0] for game in games])) if games else []
        return [self._item(game[0], game[1], game[2], bool(link)) for game, link in zip(games, links)]

    def _item(self, result_id: str, title: str, details: str, has_replay: bool) -> Element:
        item = tag("li", tag("span", title + " ", tag("small", details)))
        if has_replay:
            item.append(
                button(_("Replay"), lambda: self._replay(result_id), aria_label=_("Replay: {game}", game=title))
            )
        return item

    def _replay(self, result_id: str) -> None:
        def view(record: Record | None) -> None:
            if record:
                self.close()
                self._view(record)
            else:
                self.update()  # another tab has deleted it

        self._keeper.run(read_replay(self._results.store, result_id), view, self._fail)

    def _fail(self, error: Exception) -> None:
        self._status.textContent = describe(error)
        self._status.scrollIntoView()
