"""The player's settings."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from .store import Store

KEY = "settings"
VERSION = 1
THEMES = ("auto", "light", "dark", "retro")
CELL_SIZES = (0, 16, 24, 32, 40, 48, 64)  # 0 fits the board to the screen
HOLD_TIMES = (150, 200, 300, 400, 500, 750)
CHOICES: dict[str, tuple[object, ...]] = {"theme": THEMES, "cell_size": CELL_SIZES, "hold_ms": HOLD_TIMES}


class Settings:
    """The settings. Each attribute that `names` lists is a setting, stored under its name."""

    def __init__(self, store: Store) -> None:
        self.language = ""  # the browser's
        self.theme = "auto"
        self.cell_size = 0
        self.hold_ms = 300
        self.question_marks = False
        self.left_chords = True
        self.vibration = True
        self.sound = False
        self.muted = False  # the Xmas carol
        self.dim_numbers = False
        self.auto_flag = False
        self.show_figures = False  # the speed figures of a result are unfolded
        self.show_deals = False  # the deals and grades are unfolded, under the levels
        self.last_game: dict[str, str] = {}  # the options that the player last chose
        self.names = list(self.__dict__)
        self._store = store
        self.read()

    def read(self) -> None:
        stored = self._store.read_json(KEY, VERSION)
        for name in self.names:
            if self._accepts(name, stored.get(name)):
                setattr(self, name, stored[name])

    def change(self, name: str, value: object) -> None:
        if not self._accepts(name, value):
            raise ValueError(f"{name} cannot be {value}")
        setattr(self, name, value)
        # Only this one is written, so that a change made in another tab stays.
        stored = self._store.read_json(KEY, VERSION)
        stored[name] = value
        self._store.write_json(KEY, VERSION, stored)

    def _accepts(self, name: str, value: object) -> bool:
        if isinstance(value, dict) and not all(isinstance(text, str) for text in value.values()):
            return False
        return type(value) is type(getattr(self, name)) and value in CHOICES.get(name, (value,))
