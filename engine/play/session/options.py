"""From options as people write them to a Setup. The address, the custom dialog and the command line all come here."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...core.deal import ANY, DEALS, FAIR_DEALS, GRADES, NO_GUESS, OPENING, RANDOM, SAFE, Setup
from ...core.errors import InputError, quote
from ...core.grid import Grid
from ...core.limits import MAX_SIDE
from ...core.rules import CLASSIC, RULES, XMAS, Rules
from ...core.strings import DIGITS

if TYPE_CHECKING:
    from collections.abc import Sequence

    Options = dict[str, str]

MAX_DENSITY = 90
PLAIN_SIGNS = {chr(0xFF10 + digit): str(digit) for digit in range(10)}  # full-width digits
PLAIN_SIGNS.update(dict.fromkeys("~\u2013\u2212\u301c\u30fc\uff0d\uff5e", "-"))
PLAIN_SIGNS["\u3000"] = " "
SETUP_NAMES = ("game", "level", "width", "height", "mines", "density", "deal", "logic", "first")


class Level:
    """A named size of board, with its mines or density. One that `turns` is transposed on an upright phone."""

    def __init__(
        self,
        name: str,
        rules: Rules,
        size: tuple[int, int],
        mines: tuple[int, int] = (0, 0),
        density: int = 0,
        turns: bool = False,
    ) -> None:
        self.name = name
        self.rules = rules
        self.size = size
        self.mines = mines
        self.density = density
        self.turns = turns


# The first of each game is its default.
LEVELS = (
    Level("beginner", CLASSIC, (9, 9), (10, 10)),
    Level("intermediate", CLASSIC, (16, 16), (40, 40)),
    Level("expert", CLASSIC, (30, 16), (99, 99), turns=True),
    Level("mini", CLASSIC, (5, 10), (10, 10)),
    Level("square10", CLASSIC, (10, 10), (10, 20)),
    Level("square15", CLASSIC, (15, 15), (30, 45)),
    Level("square20", CLASSIC, (20, 20), (60, 80)),
    Level("normal", XMAS, (16, 12), density=13, turns=True),
    Level("hard", XMAS, (16, 12), density=20, turns=True),
)
DEFAULT_DEAL = {"classic": NO_GUESS, "xmas": RANDOM}


def read_setup(options: Options, upright: bool = False) -> Setup:
    """Return the Setup that options describe. `upright` lets a level's own size be transposed."""
    level = _level(options)
    rules = level.rules
    width = whole_number(options, "width", 1, MAX_SIDE, level.size[0])
    height = whole_number(options, "height", 1, MAX_SIDE, level.size[1])
    grid = Grid(width, height)
    mines, density = (0, 0), 0
    if level.density:
        if "mines" in options:
            raise InputError(
                "mines {value} has no meaning in Xmas: give a density.", "mines", value=quote(options["mines"])
            )
        if grid.size < 2:
            raise InputError("An Xmas board needs 2 cells or more: raise its width or height.", "width")
        density = whole_number(options, "density", 1, MAX_DENSITY, level.density)
    elif "density" in options:
        raise InputError(
            "density {value} is for Xmas, and this game is classic.", "density", value=quote(options["density"])
        )
    else:
        mines = _mines(options, level, grid)
    facts = (rules, (width, height), mines, density)
    same = [other.name for other in LEVELS if (other.rules, other.size, other.mines, other.density) == facts]
    custom_size = any(name in options for name in ("width", "height", "mines"))
    if upright and level.turns and not custom_size:
        grid = Grid(height, width)
    first = keyword(options, "first", (OPENING, SAFE), OPENING)
    deal, logic = _deal_and_logic(options, rules)
    return Setup(rules, grid, mines, density, first, deal, same[0] if same else "", custom_size, logic)


def write_setup(setup: Setup) -> Options:
    """Return the fewest options that give this Setup."""
    if setup.level and not setup.custom_size:
        options = {"level": setup.level}
    else:
        options = {"width": str(setup.grid.width), "height": str(setup.grid.height)} if setup.custom_size else {}
        if setup.density:
            options["density"] = str(setup.density)
        else:
            options["mines"] = mines_text(setup.mines)
    if setup.deal != DEFAULT_DEAL[setup.rules.name]:
        options["deal"] = setup.deal
    if setup.logic != ANY:
        options["logic"] = setup.logic
    if setup.first != OPENING:
        options["first"] = setup.first
    return options


def changed_options(before: Options, chosen: Options) -> Options:
    """Return what was chosen, with the earlier deal, grade and first cell unless the game itself changes."""
    same_game = read_setup(before).rules is read_setup(chosen).rules
    kept = ("first",) if "deal" in chosen or "logic" in chosen else ("deal", "logic", "first")
    options: Options = {name: before[name] for name in kept if same_game and name in before}
    options.update(chosen)
    return options


def mines_text(mines: tuple[int, int]) -> str:
    return str(mines[0]) if mines[0] == mines[1] else f"{mines[0]}-{mines[1]}"


def keyword(options: Options, name: str, allowed: Sequence[str], default: str) -> str:
    """Return the option's value, which has to be one of the `allowed` words."""
    if name not in options:
        return default
    word = options[name].strip().lower()
    if word not in allowed:
        raise InputError(
            "{name} {value} is not one of {words}.",
            name,
            name=name,
            value=quote(options[name]),
            words=", ".join(allowed),
        )
    return word


def whole_number(options: Options, name: str, least: int, most: int, default: int) -> int:
    """Return the option's value, which has to be a number in that range."""
    if name not in options:
        return default
    number = _digits(_plain(options[name]))
    if not least <= number <= most:
        raise InputError(
            "{name} {value} is not a whole number from {least} to {most}.",
            name,
            name=name,
            value=quote(options[name]),
            least=least,
            most=most,
        )
    return number


def _plain(text: str) -> str:
    """Return a number or a range in ASCII, from what a Chinese or Japanese keyboard types."""
    return "".join(PLAIN_SIGNS.get(char, char) for char in text)


def _digits(text: str) -> int:
    """Return the number that plain digits spell, or -1. `int` alone would take signs, underscores and endless input."""
    text = text.strip()
    return int(text) if 0 < len(text) < 10 and not text.strip(DIGITS) else -1


def _level(options: Options) -> Level:
    game = keyword(options, "game", sorted(RULES), "")
    name = keyword(options, "level", [level.name for level in LEVELS], "")
    if not name:
        rules = RULES.get(game, XMAS if "density" in options else CLASSIC)
        return next(level for level in LEVELS if level.rules is rules)
    level = next(level for level in LEVELS if level.name == name)
    if game and level.rules.name != game:
        raise InputError(
            "level {value} is not a level of the {game} game.", "level", value=quote(options["level"]), game=game
        )
    return level


def _mines(options: Options, level: Level, grid: Grid) -> tuple[int, int]:
    room = {"width": grid.width, "height": grid.height, "most": grid.size - 1}
    if "mines" not in options:
        if level.mines[1] >= grid.size:
            raise InputError(
                "mines {value}, from {level}, is too many: {width} by {height} cells hold {most} mines at most.",
                "mines",
                value=quote(mines_text(level.mines)),
                level=level.name,
                **room,
            )
        return level.mines
    value = quote(options["mines"])
    ends = [_digits(end) for end in _plain(options["mines"]).split("-", 1)]
    if not 0 <= ends[0] <= ends[-1]:
        raise InputError(
            "{name} {value} is not a whole number, or a range such as 10-20.", "mines", name="mines", value=value
        )
    if ends[-1] >= grid.size:
        raise InputError(
            "{name} {value} is too many: {width} by {height} cells hold {most} mines at most.",
            "mines",
            name="mines",
            value=value,
            **room,
        )
    return ends[0], ends[-1]


def _deal_and_logic(options: Options, rules: Rules) -> tuple[str, str]:
    deal = keyword(options, "deal", DEALS, DEFAULT_DEAL[rules.name])
    logic = keyword(options, "logic", (ANY,) + GRADES, ANY)
    if (logic != ANY and not rules.has_grades) or (deal in FAIR_DEALS and not rules.has_fair_deals):
        name = "deal" if logic == ANY else "logic"
        raise InputError(
            "{name} {value} is for classic, and this game is Xmas.", name, name=name, value=quote(options[name])
        )
    if logic != ANY and deal != NO_GUESS:
        raise InputError(
            "logic {value} needs the no-guess deal, and this deal is {deal}.",
            "logic",
            value=quote(options["logic"]),
            deal=deal,
        )
    return deal, logic
