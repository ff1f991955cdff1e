"""A replay's review: buttons that go to its costliest moments and its findings, and explain them."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...play.words import seconds
from ...text import _, number
from ..platform.browser import set_flag
from ..platform.late import fetch, ignore
from ..widgets.controls import button, tag
from .time_split import TimeSplit

if TYPE_CHECKING:
    from collections.abc import Callable

    from ...core.record import Record
    from ...core.work import Work
    from ...play.stage import Stage
    from ...play.storage.history import History
    from ...play.study.best_game import BestGame
    from ...play.study.findings import Finding, Findings
    from ...solver.proofs.proof import Proof
    from ..platform.browser import Element
    from ..platform.late import Late
    from ..records.record_keeper import RecordKeeper
    from ..shell.message import Message
    from .replay_scene import Replay
    from .transport import Transport

KINDS = (
    ("needless", _("Needless guesses")),
    ("forced", _("Forced guesses")),
    ("wasted", _("Wasted clicks")),
    ("hard", _("Too hard to judge")),
)
MOMENTS = 3


def reviewer() -> Callable[[Record], Work[Findings]]:
    """Return the function that reviews a game. It is a late part, so that a replay does not wait for it."""
    from ...play.study.findings import find

    return find


def best_finder() -> Callable[[History, Record, str], Work[BestGame | None]]:
    """Return the function that finds the player's best game. It is a late part, which an embed never needs."""
    from ...play.study.best_game import best_game

    return best_game


class ReviewTiles:
    """The review's buttons, `node`, and its `split` of the time. With no `keeper` there is no best game to show."""

    def __init__(
        self,
        stage: Stage,
        message: Message,
        transport: Transport,
        keeper: Late[RecordKeeper] | None,
        show_proof: Callable[[Proof], object],
    ) -> None:
        self.split = TimeSplit()
        self._keeper = keeper
        self._show_proof = show_proof
        self._stage, self._message = stage, message
        self._transport = transport
        self._reviewing, self._explaining = stage.runner(), stage.runner(_("Looking for the proof."))
        self._replay: Replay
        self._current: Element | None = None  # the button of the finding on the board
        self._moments = [self._moment(place) for place in range(MOMENTS)]
        self._tiles = {kind: self._tile(kind, name) for kind, name in KINDS}
        self._bar = tag("progress")
        self.node = tag(
            "div",
            tag("label", _("Reviewing the game"), self._bar, class_="soft"),
            tag(
                "div",
                tag("h3", _("Costliest moments"), id="moments-title"),
                tag("div", *self._moments, id="moments", class_="tiles", role="group", aria_labelledby="moments-title"),
                tag("div", *[self._tiles[kind] for kind, _name in KINDS], class_="tiles"),
            ),
            id="review",
            role="group",
            aria_label=_("Review"),
        )

    def show(self, replay: Replay) -> None:
        self._replay = replay
        self.node.hidden = not replay.field.rules.has_reviews
        self._draw()
        if replay.field.rules.has_reviews and not replay.findings:
            self._bar.value = 0
            fetch(reviewer, lambda find: self._review(replay, find(replay.playback.record)))

    def clear(self) -> None:
        """Take away what was being said about the moment that the replay has left."""
        self._message.clear("replay")
        if self._current:
            self._explaining.cancel()
            self._current.removeAttribute("aria-current")
            self._current = None
            self._stage.show_layer("review", {})

    def _tile(self, kind: str, name: str) -> Element:
        count = tag("span", tag("i", class_="sign " + kind), tag("b"))
        tile = button(count, lambda: self._go_to_next(kind), data_kind=kind)
        tile.append(" ", tag("small", name))
        return tile

    def _moment(self, place: int) -> Element:
        tile = button(tag("span", tag("i", class_="sign slow"), tag("b")), lambda: self._go_to_moment(place))
        tile.append(" ", tag("small"))
        return tile

    def _review(self, replay: Replay, work: Work[Findings]) -> None:
        def done(findings: Findings) -> None:
            replay.findings = findings
            self._draw()
            self._message.announce(_("The review is ready."))
            if keeper := self._keeper:
                # The review stands without the best game, so a failure goes unsaid.
                fetch(
                    best_finder, lambda find: keeper.use(lambda kept: self._compare(replay, kept, find), ignore), ignore
                )

        if self._stage.scene is replay:
            self._reviewing.start(work, done, progress=lambda share: setattr(self._bar, "value", share), at_once=False)

    def _compare(
        self, replay: Replay, keeper: RecordKeeper, find: Callable[[History, Record, str], Work[BestGame | None]]
    ) -> None:
        """Add the player's best game to the graph."""

        def found(best: BestGame | None) -> None:
            if best and self._stage.scene is replay:
                self._reviewing.start(best.trace(), lambda _nothing: show(best), ignore, ignore)

        def show(best: BestGame) -> None:
            replay.best = best
            self._transport.draw_review(replay.findings, best)

        keeper.run(find(keeper.history, replay.playback.record, replay.document.deal), found, ignore)

    def _draw(self) -> None:
        findings, played = self._replay.findings, self._replay.playback.record.moves
        moves, costliest = (findings.moves, findings.costliest) if findings else ({}, [])
        self._transport.draw_review(findings, self._replay.best)
        self.split.draw(findings)
        for place, tile in enumerate(self._moments):
            lost, when = seconds(0, 1), _("No slow move")
            if place < len(costliest):
                index, lost_ms = costliest[place]
                # Translators: follows a length of time, as in "2.4 s lost at 31 s".
                lost, when = seconds(lost_ms, 1), _("lost at {seconds} s", seconds=played[index][0] // 1000)
            tile.querySelector("b").textContent, tile.querySelector("small").textContent = lost, when
            tile.hidden = place >= max(1, len(costliest))
            set_flag(tile, "aria-disabled", not costliest)
        set_flag(self.node, "aria-busy", not moves)
        for kind, tile in self._tiles.items():
            count = len(moves.get(kind, ()))
            tile.querySelector("b").textContent = number(count)
            tile.hidden = kind == "hard" and not count
            set_flag(tile, "aria-disabled", not count)

    def _go_to_next(self, kind: str) -> None:
        findings, game = self._replay.findings, self._replay.playback.game
        if findings and findings.moves[kind]:
            tile = self._tiles[kind]
            self._go_to(findings, kind, findings.following(kind, game.cursor + (tile is self._current)), tile)

    def _go_to_moment(self, place: int) -> None:
        findings = self._replay.findings
        if findings and findings.costliest:
            self._go_to(findings, "slow", findings.costliest[place][0], self._moments[place])

    def _go_to(self, findings: Findings, kind: str, index: int, tile: Element) -> None:
        self._transport.go_before(index)
        self._current = tile
        tile.setAttribute("aria-current", "true")
        self._explaining.start(findings.explain(kind, self._replay.playback.game), self._explain)

    def _explain(self, finding: Finding) -> None:
        game = self._replay.playback.game
        self._message.say(finding.text, "replay")
        self._stage.show_layer("review", finding.notes)
        self._stage.scroll_to(game.record.moves[game.cursor][2])
        if finding.proof:
            self._show_proof(finding.proof)
