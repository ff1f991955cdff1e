"""The choice of what to play: the deal, the grade of its logic, and the level."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...core.deal import ANY, DEALS, EASY, EVIL, FAIR_DEALS, FORGIVING, GRADES, HARD, MEDIUM, NO_GUESS, RANDOM, STRICT
from ...core.rules import CLASSIC, XMAS
from ...play.session.deal_names import DEAL_NAMES, GRADE_NAMES
from ...play.session.options import LEVELS, changed_options, mines_text, read_setup
from ...play.words import LEVEL_NAMES
from ...text import _, ngettext
from ..platform.browser import set_flag
from ..platform.late import ignore
from ..widgets.confirm import replace_game
from ..widgets.controls import button, row, switch, tag, tile
from ..widgets.dialog import Dialog
from .custom_dialog import CustomDialog
from .radio_group import RadioGroup

if TYPE_CHECKING:
    from ...core.rules import Rules
    from ...play.navigator import Navigator
    from ...play.session.options import Level, Options
    from ..platform.browser import Element

DEAL_LINES = {
    NO_GUESS: _("Logic alone clears the board"),
    RANDOM: _("You may have to guess, and lose"),
    FORGIVING: _("If you have to guess, you are safe"),
    STRICT: _("A forced guess is safe, a needless one loses"),
}
GRADE_LINES = {
    ANY: _("Whatever the board brings"),
    EASY: _("One number at a time"),
    MEDIUM: _("Two numbers together, or the mines left"),
    HARD: _("A chain of numbers, once or twice"),
    EVIL: _("A chain of numbers, three times or more"),
}


class LevelDialog(Dialog):
    """The dialog of levels and deals. Pressing a level plays it; Play changes only the deal."""

    def __init__(self, navigator: Navigator) -> None:
        self._navigator = navigator
        self._custom = CustomDialog(navigator)
        deals = [(deal, DEAL_NAMES[deal], DEAL_LINES[deal]) for deal in DEALS]
        grades = [(grade, GRADE_NAMES[grade], GRADE_LINES[grade]) for grade in (ANY,) + GRADES]
        # Translators: heads the choice of deal: no-guess, random, forgiving or strict.
        self._deals = RadioGroup("deal", _("Guessing"), deals, self._deal_chosen)
        self._grades = RadioGroup("logic", _("How hard the logic is"), grades, self._grade_chosen)
        self._xmas_no_guess = switch(ignore)
        self._not_in_xmas = tag("p", class_="soft", role="status")
        self._tiles = {level.name: self._level_tile(level) for level in LEVELS}
        levels = tag(
            "div",
            tag("h3", _("Level")),
            self._tiles_of(CLASSIC, _("Custom"), _("Any size")),
            tag("h3", _("Xmas eXcavation")),
            self._tiles_of(XMAS, _("Custom Xmas"), _("Any density")),
            row(_("Deal Xmas with no guessing"), self._xmas_no_guess),
            class_="stack",
        )
        play = button(_("Play"), lambda: self._play(navigator.options), class_="primary")
        super().__init__(
            "levels",
            _("Choose a game"),
            tag("div", self._deals.node, self._grades.node, class_="stack"),
            levels,
            tag("div", self._not_in_xmas, play, class_="actions"),
        )

    def update(self) -> None:
        setup = read_setup(self._navigator.options)
        self._deals.choose(setup.deal if setup.rules is CLASSIC else NO_GUESS)
        self._grades.choose(setup.logic)
        self._xmas_no_guess.checked = setup.rules is XMAS and setup.deal == NO_GUESS
        self._say_what_xmas_lacks()
        for name, node in self._tiles.items():
            set_flag(node, "aria-pressed", name == setup.level)
            node.autofocus = name == setup.level

    def choose_deal(self) -> None:
        """Open with the focus on the deal."""
        self.open()
        self.node.scrollTop = 0
        (self._deals if read_setup(self._navigator.options).rules is CLASSIC else self._xmas_no_guess).focus()

    def _level_tile(self, level: Level) -> Element:
        width, height = level.size
        if level.density:
            items = _("{density}% items", density=level.density)
        else:
            items = ngettext("{mines} mine", "{mines} mines", level.mines[1], mines=mines_text(level.mines))
        node = tile(
            LEVEL_NAMES[level.name],
            f"{width} \xd7 {height} ",
            lambda: self._play({"level": level.name}),
            data_value=level.name,
        )
        node.append(tag("small", items))
        return node

    def _tiles_of(self, rules: Rules, custom: str, detail: str) -> Element:
        tiles = [self._tiles[level.name] for level in LEVELS if level.rules is rules]
        tiles.append(tile(custom, detail, self.closing(lambda: self._open_custom(rules))))
        return tag("div", *tiles, class_="tiles")

    def _open_custom(self, rules: Rules) -> None:
        self._custom.open_for(rules, self._deal_options, str(self._not_in_xmas.textContent))

    def _say_what_xmas_lacks(self) -> None:
        deal, grade = self._deals.value, self._grades.value
        choice = DEAL_NAMES[deal] if deal in FAIR_DEALS else "" if grade == ANY else GRADE_NAMES[grade]
        # Translators: the choice is a deal, such as Forgiving, or a grade of logic, such as Evil.
        words = _("“{choice}” is for classic boards. Xmas is dealt without it.", choice=choice)
        self._not_in_xmas.textContent = words if choice else ""

    def _deal_chosen(self, deal: str) -> None:
        if deal != NO_GUESS:
            self._grades.choose(ANY)
        self._say_what_xmas_lacks()
        if deal in (NO_GUESS, RANDOM) and read_setup(self._navigator.options).rules is XMAS:
            self._xmas_no_guess.checked = deal == NO_GUESS  # or Play would ignore the choice

    def _grade_chosen(self, grade: str) -> None:
        if grade != ANY:
            self._deals.choose(NO_GUESS)
        self._say_what_xmas_lacks()

    def _deal_options(self, rules: Rules) -> Options:
        if rules is XMAS:
            return {"deal": NO_GUESS if self._xmas_no_guess.checked else RANDOM}
        return {"deal": self._deals.value, "logic": self._grades.value}

    def _play(self, level: Options) -> None:
        navigator = self._navigator
        options = changed_options(navigator.options, dict(level, **self._deal_options(read_setup(level).rules)))
        self.close()
        replace_game(navigator, lambda: navigator.choose(options))
