"""A replay's review: a button for each kind of finding, which goes to the next one and explains it."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...text import _, number
from ..platform.browser import set_flag
from ..platform.late import fetch
from ..widgets.controls import button, tag

if TYPE_CHECKING:
    from collections.abc import Callable

    from ...core.record import Record
    from ...core.work import Work
    from ...play.stage import Stage
    from ...play.study.findings import Finding, Findings
    from ...solver.proofs.proof import Proof
    from ..platform.browser import Element
    from ..shell.message import Message
    from .replay_scene import Replay
    from .transport import Transport

KINDS = (
    ("needless", _("Needless guesses")),
    ("forced", _("Forced guesses")),
    ("wasted", _("Wasted clicks")),
    ("pause", _("Longest pauses")),
    ("hard", _("Too hard to judge")),
)


def reviewer() -> Callable[[Record], Work[Findings]]:
    """Return the function that reviews a game. It is a late part, so that a replay does not wait for it."""
    from ...play.study.findings import find

    return find


class ReviewTiles:
    def __init__(
        self, stage: Stage, message: Message, transport: Transport, show_proof: Callable[[Proof], object]
    ) -> None:
        self._show_proof = show_proof
        self._stage, self._message = stage, message
        self._transport = transport
        self._reviewing, self._explaining = stage.runner(), stage.runner(_("Looking for the proof."))
        self._replay: Replay
        self._current = ""  # the kind of the finding on the board
        self._tiles = {kind: self._tile(kind, name) for kind, name in KINDS}
        self._bar = tag("progress")
        self.node = tag(
            "div",
            tag("label", _("Reviewing the game"), self._bar, class_="soft"),
            tag("div", *[self._tiles[kind] for kind, _name in KINDS]),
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
            self._tiles[self._current].removeAttribute("aria-current")
            self._current = ""
            self._stage.show_layer("review", {})

    def _tile(self, kind: str, name: str) -> Element:
        count = tag("span", tag("i", class_="sign " + kind), tag("b"))
        tile = button(count, lambda: self._go_to_next(kind), data_kind=kind)
        tile.append(" ", tag("small", name))
        return tile

    def _review(self, replay: Replay, work: Work[Findings]) -> None:
        def done(findings: Findings) -> None:
            replay.findings = findings
            self._draw()
            self._message.announce(_("The review is ready."))

        if self._stage.scene is replay:
            self._reviewing.start(work, done, progress=lambda share: setattr(self._bar, "value", share), at_once=False)

    def _draw(self) -> None:
        moves = self._replay.findings.moves if self._replay.findings else {}
        self._transport.draw_marks(moves)
        set_flag(self.node, "aria-busy", not moves)
        for kind, tile in self._tiles.items():
            count = len(moves.get(kind, ()))
            tile.querySelector("b").textContent = number(count)
            tile.hidden = kind == "hard" and not count
            set_flag(tile, "aria-disabled", not count)

    def _go_to_next(self, kind: str) -> None:
        findings, game = self._replay.findings, self._replay.playback.game
        if findings and findings.moves[kind]:
            self._transport.go_before(findings.following(kind, game.cursor + (kind == self._current)))
            self._current = kind
            self._tiles[kind].setAttribute("aria-current", "true")
            self._explaining.start(findings.explain(kind, game), self._explain)

    def _explain(self, finding: Finding) -> None:
        game = self._replay.playback.game
        self._message.say(finding.text, "replay")
        self._stage.show_layer("review", finding.notes)
        self._stage.scroll_to(game.record.moves[game.cursor][2])
        if finding.proof:
            self._show_proof(finding.proof)
