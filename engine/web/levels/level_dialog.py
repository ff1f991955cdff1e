"""The choice of what to play: a level, then the deal and the grade of its logic, then a custom size."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...core.deal import ANY, DEALS, EASY, EVIL, FAIR_DEALS, FORGIVING, GRADES, HARD, MEDIUM, NO_GUESS, RANDOM, STRICT
from ...core.rules import CLASSIC, XMAS
from ...play.session.deal_names import DEAL_NAMES, GRADE_NAMES
from ...play.session.options import LEVELS, changed_options, mines_text, read_setup
from ...play.words import LEVEL_NAMES
from ...text import _, ngettext
from ..platform.browser import listen, set_flag
from ..widgets.confirm import replace_game
from ..widgets.controls import button, drawing, icon, row, switch, tag, tile
from ..widgets.dialog import Dialog
from .custom_dialog import CustomDialog
from .radio_group import RadioGroup

if TYPE_CHECKING:
    from ...core.rules import Rules
    from ...play.navigator import Navigator
    from ...play.session.options import Level, Options
    from ...play.storage.settings import Settings
    from ..platform.browser import Element, Event

CHIEF_LEVELS = 3  # Beginner, Intermediate and Expert have the largest tiles
PRESENT = '<path d="M4 8h16v4H4zm1 4v8h14v-8m-7-4v12m0-12C10 2 5 4 8 8m4 0c2-6 7-4 4 0"/>'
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

    def __init__(self, navigator: Navigator, settings: Settings) -> None:
        self._navigator, self._settings = navigator, settings
        self._custom = CustomDialog(navigator)
        deals = [(deal, DEAL_NAMES[deal], DEAL_LINES[deal]) for deal in DEALS]
        grades = [(grade, GRADE_NAMES[grade], GRADE_LINES[grade]) for grade in (ANY,) + GRADES]
        # Translators: heads the choice of deal: no-guess, random, forgiving or strict.
        self._deals = RadioGroup("deal", _("Guessing"), deals, self._deal_chosen)
        self._grades = RadioGroup("logic", _("How hard the logic is"), grades, self._grade_chosen)
        self._xmas_no_guess = switch(lambda _on: self._describe_choice())
        self._not_in_xmas = tag("p", class_="soft", role="status")
        self._tiles = {level.name: self._level_tile(level) for level in LEVELS}
        self._xmas_line = tag("p", class_="soft")
        self._summary = tag("span")
        self._fold = self._deal_fold()
        classic = [self._tiles[level.name] for level in LEVELS if level.rules is CLASSIC]
        xmas = tag(
            "div",
            tag("h3", drawing(PRESENT), _("Xmas eXcavation"), id="xmas-levels-title"),
            self._xmas_line,
            tag("div", *[self._tiles[level.name] for level in LEVELS if level.rules is XMAS], class_="tiles"),
            id="xmas-levels",
            role="group",
            aria_labelledby="xmas-levels-title",
        )
        custom = tag(
            "div",
            tile(_("Custom"), _("Any size"), lambda: self._open_custom(CLASSIC), class_="entry"),
            tile(_("Custom Xmas"), _("Any density"), lambda: self._open_custom(XMAS), class_="entry"),
            id="custom-levels",
        )
        super().__init__(
            "levels",
            _("Choose a game"),
            tag("div", *classic[:CHIEF_LEVELS], class_="tiles chief"),
            tag("div", *classic[CHIEF_LEVELS:], class_="tiles"),
            xmas,
            self._fold,
            custom,
        )

    def update(self) -> None:
        setup = read_setup(self._navigator.options)
        self._deals.choose(setup.deal if setup.rules is CLASSIC else NO_GUESS)
        self._grades.choose(setup.logic)
        self._xmas_no_guess.checked = setup.rules is XMAS and setup.deal == NO_GUESS
        self._describe_choice()
        self._fold.open = self._settings.show_deals
        for name, node in self._tiles.items():
            set_flag(node, "aria-pressed", name == setup.level)
            node.autofocus = name == setup.level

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

    def _deal_fold(self) -> Element:
        summary = tag("summary", self._summary, icon("down"), class_="entry")
        listen(summary, "click", self._fold_pressed)
        play = button(_("Play"), lambda: self._play(self._navigator.options), class_="primary")
        return tag(
            "details",
            summary,
            tag("div", self._deals.node, self._grades.node, class_="stack"),
            row(_("Deal Xmas with no guessing"), self._xmas_no_guess),
            tag("div", self._not_in_xmas, play, class_="actions"),
            id="deals",
        )

    def _fold_pressed(self, event: Event) -> None:
        event.preventDefault()  # the browser would unfold it only after this, too late for the scrolling
        self._fold.open = unfolded = not self._fold.open
        self._settings.change("show_deals", unfolded)
        if unfolded:
            self._fold.scrollIntoView()

    def _open_custom(self, rules: Rules) -> None:
        self.close()
        self._custom.open_for(rules, self._deal_options, str(self._not_in_xmas.textContent))

    def _describe_choice(self) -> None:
        """Say how a classic level and an Xmas one would be dealt, and what of the choice Xmas lacks."""
        deal, grade = self._deals.value, self._grades.value
        self._summary.textContent = _deal_summary(deal, grade)
        self._xmas_line.textContent = (
            _("Dig up presents, not coal. Logic alone finds them.")
            if self._xmas_no_guess.checked
            else _("Dig up presents, not coal. You may have to guess.")
        )
        choice = DEAL_NAMES[deal] if deal in FAIR_DEALS else "" if grade == ANY else GRADE_NAMES[grade]
        # Translators: the choice is a deal, such as Forgiving, or a grade of logic, such as Evil.
        words = _("“{choice}” is for classic boards. Xmas is dealt without it.", choice=choice)
        self._not_in_xmas.textContent = words if choice else ""

    def _deal_chosen(self, deal: str) -> None:
        if deal != NO_GUESS:
            self._grades.choose(ANY)
        if deal in (NO_GUESS, RANDOM) and read_setup(self._navigator.options).rules is XMAS:
            self._xmas_no_guess.checked = deal == NO_GUESS  # or Play would ignore the choice
        self._describe_choice()

    def _grade_chosen(self, grade: str) -> None:
        if grade != ANY:
            self._deals.choose(NO_GUESS)
        self._describe_choice()

    def _deal_options(self, rules: Rules) -> Options:
        if rules is XMAS:
            return {"deal": NO_GUESS if self._xmas_no_guess.checked else RANDOM}
        return {"deal": self._deals.value, "logic": self._grades.value}

    def _play(self, level: Options) -> None:
        navigator = self._navigator
        options = changed_options(navigator.options, dict(level, **self._deal_options(read_setup(level).rules)))
        self.close()
        replace_game(navigator, lambda: navigator.choose(options))


def _deal_summary(deal: str, grade: str) -> str:
    if deal != NO_GUESS:
        return f"{DEAL_NAMES[deal]} \xb7 {DEAL_LINES[deal]}"
    if grade == ANY:
        return _("No guessing · any logic")
    return _("No guessing · logic: {grade}", grade=GRADE_NAMES[grade])
