"""The settings. Each takes effect, and is stored, as it is changed."""

from __future__ import annotations

import json
from typing import TYPE_CHECKING

from ...play.storage.settings import CELL_SIZES, HOLD_TIMES, THEMES
from ...text import _
from ..platform.browser import host
from ..widgets.controls import row, select, switch
from ..widgets.dialog import Dialog
from ..widgets.theme_names import THEME_NAMES

if TYPE_CHECKING:
    from collections.abc import Callable, Sequence

    from ...play.navigator import Navigator
    from ...play.storage.settings import Settings
    from ..platform.browser import Element

# Each setting's name and label, and its values with their labels.
LISTS: tuple[tuple[str, str, Sequence[tuple[object, str]]], ...] = (
    ("language", _("Language"), [("", _("Auto"))] + json.loads(host.languages())),
    ("theme", _("Theme"), list(zip(THEMES, THEME_NAMES))),
    (
        "cell_size",
        _("Cell size"),
        [(size, _("{size} px", size=size) if size else _("Fit screen")) for size in CELL_SIZES],
    ),
    ("hold_ms", _("Long press"), [(time, _("{time} ms", time=time)) for time in HOLD_TIMES]),
)
# Each setting's name, label and small print.
SWITCHES = (
    ("sound", _("Sound"), ""),
    ("vibration", _("Vibration"), ""),
    ("left_chords", _("Chord by left click"), ""),
    ("question_marks", _("Question marks"), ""),
    ("dim_numbers", _("Dim finished numbers"), ""),
    ("auto_flag", _("Flag by pressing a number"), _("When its neighbours must all be mines. Sets no best time")),
)


class SettingsDialog(Dialog):
    """The dialog of settings. `apply` makes the page follow them."""

    def __init__(self, settings: Settings, navigator: Navigator, apply: Callable[[], object]) -> None:
        self._settings = settings
        self._navigator = navigator
        self._apply = apply
        self._lists = {name: self._list(name, options) for name, _label, options in LISTS}
        self._switches = {name: self._switch(name) for name, _label, _detail in SWITCHES}
        rows = [row(label, self._lists[name]) for name, label, _options in LISTS]
        rows += [row(label, self._switches[name], detail) for name, label, detail in SWITCHES]
        super().__init__("settings", _("Settings"), *rows)

    def update(self) -> None:
        for name, control in self._lists.items():
            control.value = str(getattr(self._settings, name))
        for name, control in self._switches.items():
            control.checked = getattr(self._settings, name)
        self._lists["theme"].value = self._navigator.address.theme or self._settings.theme

    def _list(self, name: str, options: Sequence[tuple[object, str]]) -> Element:
        values = {str(value): value for value, _label in options}
        return select(options, lambda text: self._change(name, values[text]), name_=name)

    def _switch(self, name: str) -> Element:
        return switch(lambda on: self._change(name, on), name_=name)

    def _change(self, name: str, value: object) -> None:
        if name == "theme":
            self._navigator.drop_parameter(name)  # it would outrank the setting
        self._settings.change(name, value)
        self._apply()
        if name == "language":
            host.applyLanguage()
