"""A link or a snippet for the level, the board, the position or the replay, and a picture to go with it."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...play.study.picture import describe, draw
from ...play.study.sharing import BOARD, LEVEL, POSITION, REPLAY, WITH_LAYOUT, Home, choices_of, pictured, share_texts
from ...text import _
from ..platform import browser
from ..platform.browser import document, listen, root, set_flag, window
from ..platform.runner import Runner
from ..platform.transfer import copy, download, download_address, download_png
from ..widgets.controls import button, tag
from ..widgets.dialog import Dialog

if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import TypeVar

    from ...core.work import Work
    from ...play.faces import Faces
    from ...play.session.options import Options
    from ...play.stage import Stage
    from ...play.study.sharing import Content
    from ..platform.browser import Element, Event

    T = TypeVar("T")

KINDS = (
    (LEVEL, _("Level"), _("A new board of this level for each player.")),
    (BOARD, _("Board"), _("These very mines, to play from the start.")),
    (POSITION, _("Position"), _("What can be seen now, to study. It does not say where the mines are.")),
    (REPLAY, _("Replay"), _("The board and every move, with its time.")),
)
# Each form's name, its label, its button's label, and what a copy says.
FORMS = (
    ("link", _("Link"), _("Copy link"), _("Copied the link.")),
    ("iframe", _("Iframe, for any blog"), _("Copy iframe"), _("Copied the iframe.")),
    ("element", _("Element, sized to fit"), _("Copy element"), _("Copied the element.")),
)
CHAT_LENGTH = 2000
SINGLE_FILE = "surefoot.html"


class ShareDialog(Dialog):
    def __init__(self, stage: Stage) -> None:
        self._stage = stage
        self._text_runner, self._picture_runner = Runner(), Runner()
        self._choices: dict[str, Content] = {}
        self._chosen = ""
        self._extra: Options = {}
        self._revealing = False  # whether the layout among the choices is that of a game still to be won unaided
        page = str(window.location.href).split("#")[0].split("?")[0]
        single_file = bool(root.hasAttribute("data-single"))
        self._home = Home(page, str(root.getAttribute("data-base-url") or ""), single_file)
        self._kinds = {kind: self._kind_button(kind, label) for kind, label, _about in KINDS}
        self._fields = [tag("textarea", rows=1, readonly=True) for _form in FORMS]
        forms = [self._form(field, *form) for field, form in zip(self._fields, FORMS)]
        forms[-1].hidden = not self._home.has_script
        self._about = tag("p", id="share-about")
        warning = _("The board and the replay hold this game's mines. Choosing either makes the game assisted.")
        self._warning = tag("p", warning, id="share-revealing", class_="soft")
        self._status = tag("p", id="share-status", role="status")
        self._progress = tag("progress", aria_label=_("Working."), hidden=True)
        private = _(
            "These addresses work only on this computer. Share from a published site, or build with a base URL."
        )
        one_file = tag("a", _("Download the game as one file"), id="single-file", href=SINGLE_FILE, hidden=single_file)
        notices = tag(
            "a", _("Licences"), id="notices", target="_blank", href=document.querySelector("link[rel=license]").href
        )
        listen(one_file, "click", self._download_game)
        super().__init__(
            "share",
            _("Share"),
            tag(
                "div",
                *[self._kinds[kind[0]] for kind in KINDS],
                class_="kinds",
                role="group",
                aria_label=_("What to share"),
            ),
            self._about,
            self._warning,
            tag("div", *forms, class_="stack"),
            self._picture_buttons(),
            self._status,
            self._progress,
            tag("p", private, id="share-private", class_="problem", hidden=not self._home.private),
            tag("p", one_file, notices, class_="soft links"),
        )
        listen(self.node, "close", lambda _event: None if self.node.open else self._stop())

    def share(self) -> None:
        """Open the dialog for the scene on show. Of a task, only the content is shared."""
        scene = self._stage.scene
        content, extra = scene.content(), scene.task_options()
        session = None if extra else scene.session
        self._extra = extra
        self._choices = choices_of(content, None if extra else scene.field, session.setup if session else None)
        unaided = session and not session.game.outcome and not session.game.record.assisted
        self._revealing = bool(unaided) and BOARD in self._choices
        self._warning.hidden = not self._revealing
        for kind, node in self._kinds.items():
            node.hidden = kind not in self._choices
        playing = session and not session.game.outcome
        liked = [kind for kind in (LEVEL if playing else REPLAY, BOARD, POSITION) if kind in self._choices]
        harmless = [kind for kind in liked if not (self._revealing and kind in WITH_LAYOUT)]
        self._show(harmless[0] if harmless else "")
        self.open()

    def _kind_button(self, kind: str, label: str) -> Element:
        def choose() -> None:
            if self._revealing and kind in WITH_LAYOUT:
                self._stage.scene.assist()
            self._show(kind)

        return button(label, choose)

    def _form(self, field: Element, name: str, label: str, action: str, copied: str) -> Element:
        def tell(allowed: bool) -> None:
            if not allowed:
                field.focus()
            self._say(copied if allowed else _("The browser would not copy. Copy the selected text by hand."))

        field.name = name
        listen(field, "focus", lambda _event: field.select())
        press = button(_("Copy"), lambda: copy(field.value, tell), aria_label=action)
        return tag("div", tag("label", label, field), press, id="share-" + name, class_="form")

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
            return pictured(self._choices.get(self._chosen), self._extra, self._stage.faces)

        def picture() -> Work[str]:
            return draw(faces())

        return tag(
            "div",
            tag("span", _("Picture"), id="share-picture-label"),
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

    def _show(self, chosen: str) -> None:
        self._chosen = chosen
        self._about.textContent = _("Choose what to share.")
        for kind, _label, about in KINDS:
            set_flag(self._kinds[kind], "aria-pressed", kind == chosen)
            if kind == chosen:
                self._about.textContent = about
        self._stop()
        self._fill(("", "", ""))
        if chosen:
            self._run(self._text_runner, share_texts(self._choices[chosen], self._home, self._extra), self._fill)

    def _fill(self, texts: tuple[str, str, str]) -> None:
        for field, text in zip(self._fields, texts):
            field.value = text
            field.closest(".form").querySelector("button").disabled = not text
        is_long = len(texts[0]) > CHAT_LENGTH
        self._say(_("This link is long, and some chat programs will cut it short.") if is_long else "")

    def _run(self, runner: Runner, work: Work[T], then: Callable[[T], object]) -> None:
        def done(result: T) -> None:
            self._progress.hidden = True
            then(result)

        def slow(share: float) -> None:
            self._progress.hidden, self._progress.value = False, share

        runner.start(work, done, self._refuse, slow)

    def _stop(self) -> None:
        self._text_runner.cancel()
        self._picture_runner.cancel()
        self._progress.hidden = True

    def _refuse(self, error: Exception) -> None:
        self._progress.hidden = True
        self._say(browser.describe(error), "problem")

    def _say(self, text: str, style: str = "") -> None:
        self._status.textContent, self._status.className = text, style
