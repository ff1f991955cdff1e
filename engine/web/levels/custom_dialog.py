"""A board of the player's own size. A bad value is explained beside its field."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...core.deal import OPENING, SAFE
from ...core.errors import InputError
from ...core.rules import CLASSIC, RULES, XMAS
from ...play.session.options import mines_text, read_setup
from ...text import _, pgettext
from ..platform.browser import listen, set_flag, upright_phone
from ..platform.late import ignore
from ..widgets.confirm import replace_game
from ..widgets.controls import row, select, tag
from ..widgets.dialog import Dialog

if TYPE_CHECKING:
    from collections.abc import Callable

    from ...core.rules import Rules
    from ...play.navigator import Navigator
    from ...play.session.options import Options
    from ..platform.browser import Event


class Field:
    """A text box with its label, and a line for what is wrong with it."""

    def __init__(self, name: str, label: str, detail: str = "", mode: str = "numeric") -> None:
        self._label = label
        self.box = tag("input", name_=name, inputmode=mode, autocomplete="off", aria_describedby=name + "-problem")
        self._problem = tag("p", id=name + "-problem", class_="problem", role="alert")
        self.node = tag("div", row(label, self.box, detail), self._problem)
        listen(self.box, "focus", lambda _event: self.box.select())

    def refuse(self, error: InputError) -> None:
        """Show what is wrong, calling the field by its label and not by its parameter's English name."""
        error.fields["name"] = self._label
        self.show_problem(str(error))
        self.box.focus()

    def show_problem(self, text: str) -> None:
        self._problem.textContent = text
        set_flag(self.box, "aria-invalid", bool(text))


class CustomDialog(Dialog):
    """The dialog for a custom board. What was typed stays until another game is chosen."""

    def __init__(self, navigator: Navigator) -> None:
        self._navigator = navigator
        self._filled_from: tuple[Rules, Options] | None = None
        self._deal_options: Callable[[Rules], Options]
        self._fields = fields = {
            "width": Field("width", _("Width")),
            "height": Field("height", _("Height")),
            "mines": Field("mines", _("Mines"), _("A number, or a range: 10-20"), "text"),
            "density": Field("density", _("Density"), _("Percent of cells with an item")),
        }
        games = [(CLASSIC.name, _("Classic")), (XMAS.name, _("Xmas eXcavation"))]
        self._game = select(games, lambda name: self._fill(RULES[name]), name_="game")
        self._first = select(
            [(OPENING, pgettext("first cell", "An opening")), (SAFE, pgettext("first cell", "Only safe"))],
            ignore,
            name_="first",
        )
        self._not_in_xmas = tag("p", class_="soft", role="status")
        rows = [row(_("Game"), self._game), self._not_in_xmas]
        rows += [fields[name].node for name in ("width", "height", "mines", "density")]
        rows.append(row(_("First cell"), self._first))
        rows.append(tag("div", tag("button", _("Play"), class_="primary"), class_="actions"))
        super().__init__("custom", _("Custom board"), tag("form", *rows, class_="stack"))
        fields["width"].box.autofocus = True
        listen(self.node, "submit", self._submit)

    def open_for(self, rules: Rules, deal_options: Callable[[Rules], Options], not_in_xmas: str) -> None:
        """Open the dialog. `deal_options` gives a game's chosen deal, and `not_in_xmas` says what Xmas lacks."""
        self._not_in_xmas.textContent = not_in_xmas
        self._deal_options = deal_options
        if self._filled_from != (rules, self._navigator.options):
            self._fill(rules)
        self.open()

    def _fill(self, rules: Rules) -> None:
        current = self._navigator.options
        self._filled_from = (rules, current)
        options = current if read_setup(current).rules is rules else {"game": rules.name}
        setup = read_setup(options, bool(upright_phone.matches))
        values = {"width": setup.grid.width, "height": setup.grid.height, "density": setup.density}
        for name, field in self._fields.items():
            field.box.value = str(values.get(name, mines_text(setup.mines)))
            field.show_problem("")
        self._game.value, self._first.value = rules.name, setup.first
        self._fields["mines"].node.hidden = rules is XMAS
        self._fields["density"].node.hidden = self._not_in_xmas.hidden = rules is not XMAS

    def _submit(self, event: Event) -> None:
        event.preventDefault()
        rules = RULES[self._game.value]
        options = dict(self._deal_options(rules), game=rules.name, first=self._first.value)
        for name, field in self._fields.items():
            field.show_problem("")
            if not field.node.hidden:
                options[name] = field.box.value
        try:
            read_setup(options)
        except InputError as error:
            self._fields[error.parameter].refuse(error)
            return
        replace_game(self._navigator, self.closing(lambda: self._navigator.choose(options)))
