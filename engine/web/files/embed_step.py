"""Share's second step: the code that puts the game in a page, with a preview of it."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...play.storage.settings import THEMES
from ...play.study.sharing import fragment_of, frame_height, snippets
from ...text import _
from ..platform.browser import listen, window
from ..platform.transfer import copy
from ..widgets.controls import button, fill, select, tag
from ..widgets.theme_names import THEME_NAMES

if TYPE_CHECKING:
    from collections.abc import Callable

    from ...play.session.options import Options
    from ...play.study.sharing import Content, Home
    from ..platform.browser import Element

# In pixels. With no width the game takes the post's, for which the preview stands in with POST_WIDTH.
WIDTHS = ((0, _("Full width")), (480, _("{size} px", size=480)), (320, _("{size} px", size=320)))
POST_WIDTH = 640
VIEWS = (("", _("With buttons")), ("bare", _("Board only")))


def copyable(name: str, **attributes: object) -> Element:
    """Return a field whose text is there to be copied: the focus selects all of it."""
    field = tag("textarea", name=name, rows=1, readonly=True, **attributes)
    listen(field, "focus", lambda _event: field.select())
    return field


class EmbedStep:
    """The choices, the preview and the two snippets. The preview is loaded from `page`, this page's own address."""

    def __init__(self, home: Home, page: str, back: Callable[[], object]) -> None:
        self._home, self._page = home, page
        self._content: Content
        self._parameters: Options = {}
        self._size, self._theme, self._view = [
            select(options, lambda _value: self._update(), name=name)
            for name, options in (("size", WIDTHS), ("theme", list(zip(THEMES, THEME_NAMES))), ("view", VIEWS))
        ]
        # Inert, so that nothing is played or set in it, and so nothing of the player's is written.
        self._preview = tag("div", id="share-preview", inert=True)
        self._iframe = copyable("iframe", aria_label=_("Iframe, for any blog"))
        self._element = copyable("element")
        self._status = tag("p", id="embed-status", role="status")
        element = tag(
            "div",
            tag("label", _("Or a script, which sizes it to fit"), self._element),
            button(_("Copy"), lambda: self._copy(self._element), aria_label=_("Copy the script")),
            class_="form",
            hidden=not home.has_script,
        )
        self.node = tag(
            "div",
            tag(
                "div",
                tag("label", _("Size"), self._size),
                tag("label", _("Theme"), self._theme),
                tag("label", _("View"), self._view),
                class_="form looks",
            ),
            tag("figure", tag("figcaption", _("Preview")), self._preview),
            self._iframe,
            tag(
                "div",
                button(_("Back"), back),
                button(_("Copy code"), lambda: self._copy(self._iframe), class_="primary"),
                class_="send",
            ),
            self._status,
            element,
            id="share-embed",
            class_="stack",
            hidden=True,
        )
        listen(window, "resize", lambda _event: self._fit_preview())

    def show(self, content: Content, parameters: Options) -> None:
        self._content, self._parameters = content, parameters
        self.node.hidden = False
        self._update()
        self._size.focus()

    def hide(self) -> None:
        self.node.hidden = True
        fill(self._preview)

    def _update(self) -> None:
        parameters, width = dict(self._parameters), int(self._size.value)
        for name, choice in (("theme", self._theme), ("view", self._view)):
            if choice.selectedIndex:  # the first is the default
                parameters[name] = choice.value
        self._iframe.value, self._element.value = snippets(self._content, parameters, self._home, width)
        self._status.textContent = ""
        # A new frame each time, since a new address in the old one would be a step for the browser's Back button.
        # With a query, since a browser may refuse a frame whose address is that of the page around it.
        source, height = f"{self._page}?embed#{fragment_of(parameters)}", frame_height(self._content, parameters)
        fill(self._preview, tag("iframe", src=source, width=width or POST_WIDTH, height=height, title=_("Preview")))
        self._fit_preview()

    def _fit_preview(self) -> None:
        box = self._preview
        if frame := box.firstChild:
            scale = min(1, box.clientWidth / frame.offsetWidth, box.clientHeight / frame.offsetHeight)
            frame.style.setProperty("scale", str(scale))

    def _copy(self, field: Element) -> None:
        def tell(allowed: bool) -> None:
            if allowed:
                self._status.textContent = _("Copied. Paste it in your page.")
            else:
                field.focus()
                self._status.textContent = _("The browser would not copy. Copy the selected text by hand.")

        copy(field.value, tell)
