"""The replay viewer: puts a record on the board, with its review and its measures beside it."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...formats.document import Document
from ...play.session.session import Session
from ...play.study.playback import Playback
from ...text import _
from ..platform.browser import now, report, set_flag
from ..widgets.controls import button, fill, tag
from ..widgets.panel import Panel
from .replay_scene import Replay
from .review_tiles import ReviewTiles
from .transport import Transport

if TYPE_CHECKING:
    from collections.abc import Callable

    from ...core.record import Record
    from ...play.navigator import Navigator
    from ...play.scene import Scene
    from ...play.stage import Stage
    from ...solver.proofs.proof import Proof
    from ..advice.odds_overlay import OddsOverlay
    from ..files.save_as import SaveDialog
    from ..platform.late import Failed, Late
    from ..records.record_keeper import RecordKeeper
    from ..shell.message import Action, Message
    from .practice import Practice


class Viewer:
    """The panel beside a replay, and the way to put one on the stage."""

    def __init__(
        self,
        stage: Stage,
        message: Message,
        navigator: Navigator,
        practice: Late[Practice],
        odds: Late[OddsOverlay],
        save_dialog: Late[SaveDialog],
        keeper: Late[RecordKeeper] | None,
        show_time: Callable[[int], object],
        share: Callable[[], object],
        show_proof: Callable[[Proof], object],
    ) -> None:
        self._stage, self._message = stage, message
        self._practice = practice
        self._overlay = odds
        self._replay: Replay
        self._opening = stage.runner(_("Opening the replay."), lambda: None if navigator.current else navigator.back())
        self._transport: Transport = Transport(stage, message, show_time, lambda: self._review.clear())
        self._review: ReviewTiles = ReviewTiles(stage, message, self._transport, keeper, show_proof)
        self._player, self._summary, self._measures = tag("bdi"), tag("span"), tag("dl")
        self._odds = button(_("Odds"), self._toggle_odds)
        self._panel = Panel(
            "viewer",
            _("Replay"),
            navigator.back,
            tag("p", self._player, " ", self._summary, id="replay-summary"),
            self._review.node,
            tag(
                "div",
                button(_("Play on from here"), self._play_on, class_="primary"),
                self._odds,
                button(_("Save"), lambda: save_dialog.use(self._save), aria_haspopup="dialog"),
                button(_("Share"), share, aria_haspopup="dialog"),
                class_="choices",
            ),
            self._review.split.node,
            self._measures,
        )
        stage.on_scene(self._follow)

    def review_game(self) -> None:
        """Open the finished game on the board."""
        session = self._stage.scene.session
        if session and session.game.outcome:
            record = session.game.record.copy()  # an undo would change the game's own
            self.open(record, source=Document([record], deal=session.setup.deal if session.setup else ""))

    def open(
        self, record: Record, failed: Failed = report, source: Document | None = None, way_back: Action | None = None
    ) -> None:
        """Show a record. `source` is the file that it came from, and `way_back` a button to where it was opened."""
        playback = Playback(record)

        def show(_nothing: None) -> None:
            document = source or Document([playback.record])
            self._stage.show(Replay(playback, document, way_back, self._transport, self._offer_to_play_on))

        self._opening.start(playback.prepare(), show, failed)

    def _follow(self, scene: Scene) -> None:
        self._review.clear()
        if not isinstance(scene, Replay):
            self._panel.hide()
            self._transport.hide()
            return
        self._replay = scene
        scene.on_odds = lambda on: set_flag(self._odds, "aria-pressed", on)
        scene.on_odds(scene.odds)
        has_review = scene.field.rules.has_reviews
        self._odds.hidden = not has_review
        self._player.textContent, self._summary.textContent = scene.document.player, scene.summary
        fill(self._measures, *[tag("div", tag("dt", name), tag("dd", value)) for name, value in scene.measures])
        self._panel.show(scene.way_back)
        self._transport.show(scene.playback)
        self._review.show(scene)
        invitation = _("Press play, or pick a part of the review to go to it.")
        self._message.say(invitation if has_review else "", "replay")

    def _save(self, dialog: SaveDialog) -> None:
        dialog.save(self._replay.document)

    def _toggle_odds(self) -> None:
        replay = self._replay
        if not replay.odds and replay.field.outcome:
            self._transport.go_before(replay.playback.game.cursor - 1)  # a finished game has none
        on = not replay.odds
        self._overlay.use(lambda overlay: overlay.switch(on))

    def _offer_to_play_on(self) -> None:
        self._message.say(_("This is a replay."), "replay", (_("Play on"), self._play_on))

    def _play_on(self) -> None:
        replay = self._replay
        way_back = (_("Back to replay"), lambda: self._stage.show(replay))

        def play(practice: Practice) -> None:
            practice.play(Session(replay.playback.branch(), now), way_back)

        self._practice.use(self._stage.for_scene(play))
