"""The Share dialog: a link to send. Other things to share, and the code for a page, are one press further."""

from __future__ import annotations

from typing import TYPE_CHECKING

from pyscript.ffi import to_js

from ...play.scene import SOLVE
from ...play.study.picture import describe, draw
from ...play.study.sharing import (
    BOARD,
    CHALLENGE,
    DAILY,
    LEVEL,
    PAGE,
    POSITION,
    REPLAY,
    fragment_of,
    offers_of,
    parameters_of,
    pictured,
)
from ...text import _, number
from ..platform import browser
from ..platform.browser import document, listen, root, set_flag
from ..platform.runner import Runner
from ..platform.transfer import copy, download, download_address, download_png
from ..widgets.controls import button, fill, icon, tag, tile
from ..widgets.dialog import Dialog
from .embed_step import EmbedStep, copyable
from .home import own_address, page_home
from .send import COPIED, REFUSED, has_sheet, send

if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import TypeVar

    from ...core.work import Work
    from ...play.faces import Faces
    from ...play.session.options import Options
    from ...play.stage import Stage
    from ...play.study.sharing import Offer
    from ..platform.browser import Element, Event

    T = TypeVar("T")

# Each kind's name, and what its link opens.
KINDS = {
    CHALLENGE: (_("Challenge a friend"), _("The same board from the same start, with your time to beat.")),
    DAILY: (_("This daily puzzle"), _("Your friend plays the same board.")),
    LEVEL: (_("A game at this level"), _("Your friend gets a new board of their own.")),
    BOARD: (_("This exact board"), _("Your friend plays the same mines, from the start.")),
    POSITION: (_("This position"), _("What can be seen now, to study. It does not say where the mines are.")),
    REPLAY: (_("The replay"), _("The board and every move, with its time.")),
    PAGE: (_("This page"), _("It holds nothing of your own games or progress.")),
}
TASK = (_("This task"), _("Your friend gets the same question, without its answer."))
CHAT_LENGTH = 2000
SINGLE_FILE = "surefoot.html"


class ShareDialog(Dialog):
    """The dialog that shares what is on the board. One offer is chosen at a time, and its link is made at once."""

    def __init__(self, stage: Stage) -> None:
        self._stage = stage
        self._link_runner, self._picture_runner = Runner(), Runner()
        self._offer: Offer
        self._parameters: Options = {}  # of the offer's link, once that is made
        single_file = bool(root.hasAttribute("data-single"))
        self._home = page_home()

        self._name, self._about = tag("h3"), tag("p", id="share-about")
        self._words = tag("q", id="share-words")
        self._link = copyable("link", aria_label=_("Link"))
        sheet = has_sheet(self._home.page)
        label = _("Send link") if sheet else _("Copy link")
        self._send = button(label, self._send_link, class_="primary", aria_describedby="share-offer")
        self._copy = button(_("Copy link"), self._copy_link, hidden=not sheet)
        self._embed = button(_("Put it in a page"), self._open_embed_step)
        self._status = tag("p", id="share-status", role="status")
        self._progress = tag("progress", aria_label=_("Working."), hidden=True)
        self._same_board, self._others = tag("div", class_="offers"), tag("div", class_="offers")
        self._more = tag(
            "details",
            tag("summary", _("More to share"), icon("down")),
            tag("div", self._others, self._picture_buttons(), self._file_links(single_file), class_="stack"),
        )
        self._link_step = tag(
            "div",
            tag("div", self._name, self._about, self._words, id="share-offer"),
            self._link,
            tag("div", self._send, self._copy, class_="send"),
            self._status,
            self._progress,
            self._same_board,
            self._embed,
            self._more,
            class_="stack",
        )
        self._embed_step = EmbedStep(self._home, own_address(), self._leave_embed_step)
        private = _(
            "These addresses work only on this computer. Share from a published site, or build with a base URL."
        )
        warning = tag("p", private, id="share-private", class_="problem", hidden=not self._home.private)
        super().__init__("share", _("Share"), self._link_step, self._embed_step.node, warning)
        listen(self.node, "close", lambda _event: None if self.node.open else self._stop())

    def share(self) -> None:
        """Open the dialog for the scene on show."""
        self._choose(offers_of(self._stage.scene)[0].kind)
        self.open()
        self._send.focus()

    def _choose(self, kind: str) -> None:
        offers = offers_of(self._stage.scene)
        self._offer = offer = next(each for each in offers if each.kind == kind)
        self._name.textContent, self._about.textContent = TASK if "task" in offer.extra else KINDS[kind]
        if kind == LEVEL and len(offers) == 1:
            self._about.append(" " + _("To send the same board as yours, open a cell first."))
        self._embed.hidden = self._more.hidden = kind == PAGE
        self._words.hidden = kind != CHALLENGE
        self._words.textContent = _challenge_words(offer.extra["beat"]) if kind == CHALLENGE else ""
        # Whoever came to send the board that they are playing should not have to look for it.
        in_sight = [each for each in offers if each.kind == BOARD and each.reveals and kind == LEVEL]
        fill(self._same_board, *[self._offer_button(each) for each in in_sight])
        fill(self._others, *[self._offer_button(each) for each in offers if each is not offer and each not in in_sight])
        self._more.open = self._stage.scene.place == SOLVE  # a reply to a question wants the picture
        self._stop()
        self._show_link({})
        self._run(self._link_runner, parameters_of(offer.content, offer.extra), self._show_link)

    def _offer_button(self, offer: Offer) -> Element:
        def choose() -> None:
            if offer.reveals:
                self._stage.scene.assist()
            self._choose(offer.kind)
            self._send.focus()

        name, about = KINDS[offer.kind]
        if offer.reveals:
            about = _("Its link holds the mines, so your game becomes assisted and sets no record.")
        return tile(name, about, choose)

    def _show_link(self, parameters: Options) -> None:
        self._parameters = parameters
        self._link.value = link = f"{self._home.page}#{fragment_of(parameters)}" if parameters else ""
        for control in (self._send, self._copy, self._embed):
            set_flag(control, "aria-disabled", not link)
        self._say(_("This link is long, and some chat programs will cut it short.") if len(link) > CHAT_LENGTH else "")

    def _send_link(self) -> None:
        if self._parameters:
            send(self._words.textContent, self._link.value, self._sent)

    def _copy_link(self) -> None:
        if self._parameters:
            copy(self._link.value, lambda allowed: self._sent(COPIED if allowed else REFUSED))

    def _sent(self, outcome: str) -> None:
        if outcome == REFUSED:
            self._link.focus()
            self._say(_("The browser would not copy. Copy the selected text by hand."))
        else:
            self._say(_("Copied. Paste it in a message.") if outcome == COPIED else "")

    def _open_embed_step(self) -> None:
        if self._parameters:
            self._link_step.hidden, self.heading.textContent = True, _("Put it in a page")
            self._embed_step.show(self._offer.content, self._parameters)

    def _leave_embed_step(self) -> None:
        self._stop()
        self._embed.focus()

    def _file_links(self, single_file: bool) -> Element:
        one_file = tag("a", _("Download the game as one file"), id="single-file", href=SINGLE_FILE, hidden=single_file)
        listen(one_file, "click", self._download_game)
        licences = document.querySelector("link[rel=license]").href
        notices = tag("a", _("Licences"), id="notices", target="_blank", href=licences)
        return tag("p", one_file, notices, class_="soft links")

    def _picture_buttons(self) -> Element:
        def after(work: Callable[[], Work[str]], then: Callable[[str], object]) -> Callable[[], None]:
            return lambda: self._run(self._picture_runner, work(), then)

        def save_png(svg: str) -> None:
            download_png(
                "surefoot.png", svg, lambda drawn: self._say("" if drawn else _("The browser could not draw the PNG."))
            )

        def copy_words(text: str) -> None:
            copy(text, lambda allowed: self._say(_("Copied the alt text.") if allowed else text))

        def faces() -> Faces:
            return pictured(self._offer.content, self._offer.extra, self._stage.faces)

        def picture() -> Work[str]:
            return draw(faces())

        return tag(
            "div",
            tag("span", _("A picture of the board"), id="share-picture-label"),
            button("SVG", after(picture, lambda svg: download("surefoot.svg", svg.encode()))),
            button("PNG", after(picture, save_png)),
            button(_("Copy alt text"), after(lambda: describe(faces()), copy_words)),
            id="share-picture",
            role="group",
            aria_labelledby="share-picture-label",
        )

    def _download_game(self, event: Event) -> None:
        event.preventDefault()
        failure = _("The file did not download. That takes a connection, and a site that was built.")
        download_address(SINGLE_FILE, lambda came: self._say("" if came else failure))

    def _run(self, runner: Runner, work: Work[T], then: Callable[[T], object]) -> None:
        def done(result: T) -> None:
            self._progress.hidden = True
            then(result)

        def slow(share: float) -> None:
            self._progress.hidden, self._progress.value = False, share

        runner.start(work, done, self._refuse, slow)

    def _stop(self) -> None:
        """End all work, the preview's too, and go back to the first step."""
        self._embed_step.hide()
        self._link_step.hidden, self.heading.textContent = False, _("Share")
        self._link_runner.cancel()
        self._picture_runner.cancel()
        self._progress.hidden = True

    def _refuse(self, error: Exception) -> None:
        self._progress.hidden = True
        self._say(browser.describe(error), "problem")

    def _say(self, text: str, style: str = "") -> None:
        self._status.textContent, self._status.className = text, style
        if text:
            self._status.scrollIntoView(to_js({"block": "nearest"}))  # the picture's buttons may be a screen below it


def _challenge_words(beat: str) -> str:
    seconds = number(float(beat), len(beat.partition(".")[2]))
    # Translators: a message to a friend, which goes with a link to the board.
    return _("Can you beat {seconds} s on this Minesweeper board?", seconds=seconds)
