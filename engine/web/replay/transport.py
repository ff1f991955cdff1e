"""Plays a replay: its timeline and buttons, under the board, and its pointer, over it."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...core.grid import OUTSIDE
from ...play.study.playback import LEAD_MS
from ...play.words import result_words
from ...text import _, number, pgettext
from ..platform.browser import Timer, element, host, listen, now
from ..widgets.controls import button, drawing, icon_button, select, tag
from .graph import Graph

if TYPE_CHECKING:
    from collections.abc import Callable

    from ...core.grid import Cell
    from ...play.stage import Stage
    from ...play.study.best_game import BestGame
    from ...play.study.findings import Findings
    from ...play.study.playback import Playback
    from ..platform.browser import Event
    from ..shell.message import Message

FRAME_MS = 16
SPEEDS = ((0.25, 2), (0.5, 1), (1, 0), (2, 0), (4, 0), (8, 0))  # each with its decimal places
MARK_PLACES = 200  # marks of one kind that lie closer than this share of the timeline are drawn as one
STEP_KEYS = {"ArrowLeft": -1, "ArrowDown": -1, "ArrowRight": 1, "ArrowUp": 1}
PLAY_OR_PAUSE = '<path class="go" d="M8 5l11 7-11 7z"/><path class="stop" d="M7 5h3v14H7zm7 0h3v14h-3z"/>'


class Transport:
    """A replay's controls. `moved` is called whenever the replay leaves the moment at which it stood."""

    def __init__(
        self, stage: Stage, message: Message, show_time: Callable[[int], object], moved: Callable[[], object]
    ) -> None:
        self.running = False
        self._stage, self._message = stage, message
        self._show_time, self._moved = show_time, moved
        self._playback: Playback
        self._speed = 1.0
        self._frame_at = self._owed_ms = 0.0
        self._frames = Timer(self._next_frame)

        self._graph = Graph()
        self._marks = tag("div", id="marks")
        self._slider = tag("input", type="range", min=-LEAD_MS, aria_label=_("Timeline"))
        self._moment = tag("span", id="moment", class_="soft")
        self._play = button(drawing(PLAY_OR_PAUSE), self.toggle, class_="icon primary")
        speeds = [(speed, number(speed, places) + "\xd7") for speed, places in SPEEDS]
        speed = select(speeds, self._set_speed, aria_label=_("Speed"))
        speed.value = "1"
        self._node = tag(
            "div",
            tag("div", self._graph.node, self._marks, self._slider, self._graph.legend, self._moment, id="timeline"),
            icon_button(_("Previous move"), drawing('<path d="M6 6v12M18 6l-8 6 8 6z"/>'), lambda: self.step(-1)),
            self._play,
            icon_button(_("Next move"), drawing('<path d="M18 6v12M6 6l8 6-8 6z"/>'), lambda: self.step(1)),
            speed,
            id="transport",
            hidden=True,
        )
        element("tools").prepend(self._node)
        self._pointer = drawing('<path d="M2 2v17l5-4 7-1z"/>')
        self._pointer.id = "replay-pointer"
        self._glass = tag("div", self._pointer, id="glass")
        listen(self._slider, "input", lambda _event: self.scrub(int(self._slider.value)))
        listen(self._slider, "keydown", self._key_down)

    def show(self, playback: Playback) -> None:
        self._playback = playback
        self._node.hidden = False
        self._node.toggleAttribute("data-graph", playback.game.rules.has_reviews)
        self._slider.max = playback.end_ms
        self._graph.draw(playback.end_ms, None, None)  # the last replay's curve does not fit this one
        # As wide as it will ever be, so that what is beside it stands still.
        self._moment.style.minWidth = f"{2 * len(number(playback.end_ms / 1000, 1)) + 1}ch"
        self._glass.toggleAttribute("data-tracked", bool(playback.record.track))
        element("box").append(self._glass)
        self._run(False)
        self._draw_moment()

    def hide(self) -> None:
        self._run(False)
        host.moveFocus(self._node, element("menu"))
        self._node.hidden = True
        self._glass.remove()

    def toggle(self) -> None:
        rewound = self._playback.go_to_move(0) if self._playback.at_end() else []
        self._run(not self.running)
        self._draw(rewound)

    def scrub(self, time_ms: int) -> None:
        self._hold(self._playback.go_to_time(time_ms))

    def go_before(self, move: int) -> None:
        self._hold(self._playback.go_before(move))

    def step(self, moves: int) -> None:
        playback, game = self._playback, self._playback.game
        self._hold(playback.go_to_move(game.cursor + moves))
        cell = playback.last_cell()
        move, total = number(game.cursor), number(len(playback.record.moves))
        if cell == OUTSIDE:
            text = _("Move {move} of {total}.", move=move, total=total)
        else:
            place, face = game.grid.name(cell), self._stage.faces.of(cell)[2]
            text = _("Move {move} of {total}: {place}, {face}.", move=move, total=total, place=place, face=face)
        self._message.announce(f"{text} {result_words(game)}" if game.outcome else text)

    def draw_review(self, findings: Findings | None, best: BestGame | None) -> None:
        """Put the graph, and each kind's moves, on the timeline, as far as they are known."""
        playback, marks = self._playback, []
        self._graph.draw(playback.end_ms, findings.curve if findings else None, best)
        self._draw_moment()
        for kind, indexes in findings.moves.items() if findings else ():
            stride = 1 + len(indexes) // (10 * MARK_PLACES)
            times = [playback.record.moves[indexes[at]][0] for at in range(0, len(indexes), stride)]
            for place in {round(playback.share_of(time_ms) * MARK_PLACES) for time_ms in times}:
                marks.append(f'<i class="sign {kind}" style="left: {100 * place / MARK_PLACES}%"></i>')
        self._marks.innerHTML = "".join(marks)

    def _next_frame(self) -> None:
        playback, began = self._playback, self._frame_at
        self._frame_at = now()
        whole_ms, self._owed_ms = divmod(self._owed_ms + (self._frame_at - began) * self._speed, 1)
        cursor = playback.game.cursor
        changed = playback.go_to_time(playback.time_ms + int(whole_ms))
        if playback.at_end():
            self._hold(changed)
            return
        self._frames.set(FRAME_MS)
        if playback.game.cursor != cursor:
            self._draw(changed)
        else:
            self._draw_moment()
            self._show_time(max(0, playback.time_ms))

    def _hold(self, changed: list[Cell]) -> None:
        """Stop at the moment that the playback was just sent to."""
        self._run(False)
        self._draw(changed)

    def _run(self, running: bool) -> None:
        self.running, self._frame_at = running, now()
        self._play.title = _("Pause") if running else pgettext("playback", "Play")
        self._play.setAttribute("aria-label", self._play.title)
        self._node.toggleAttribute("data-running", running)
        if running:
            self._frames.set(FRAME_MS)
        else:
            self._frames.cancel()

    def _draw(self, changed: list[Cell]) -> None:
        self._moved()
        self._draw_moment()
        if self.running and not changed:
            self._stage.refresh([])  # a wasted move leaves the odds as they are
        else:
            self._stage.redraw(changed)
        if changed:
            self._stage.scroll_to(self._playback.last_cell())

    def _draw_moment(self) -> None:
        playback = self._playback
        time = number(max(0, playback.time_ms) / 1000, 1)
        self._slider.value = playback.time_ms
        self._moment.textContent = f"{time} / {number(playback.end_ms / 1000, 1)}"
        if not self.running:  # a screen reader would read out every frame
            move, total = number(playback.game.cursor), number(len(playback.record.moves))
            text = _("{time} seconds, move {move} of {total}", time=time, move=move, total=total)
            solved = self._graph.words(playback.time_ms, playback.game.cursor)
            self._slider.setAttribute("aria-valuetext", f"{text}, {solved}" if solved else text)
        place = playback.pointer()
        self._pointer.style.cssText = f"--x: {place[0]:.2f}; --y: {place[1]:.2f}" if place else "display: none"

    def _set_speed(self, value: str) -> None:
        self._speed = float(value)

    def _key_down(self, event: Event) -> None:
        """Step by a move for each arrow key. Left to itself, the slider would move by a millisecond."""
        if event.key in STEP_KEYS:
            event.preventDefault()
            self.step(STEP_KEYS[event.key])
        elif event.key == " ":
            event.preventDefault()
            self.toggle()
