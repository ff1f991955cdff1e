"""The words for each step of a proof, as a teacher would say them: what is seen, and then what follows.

The words point at the board. In a message, [square brackets] go round the words for a step's first number and <angle
brackets> round those for its second. The page colours them like their outlines, and plain text adds their places.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...core.rules import EMPTY
from ...core.strings import whole_percent
from ...solver.proofs.proof import COUNT, NUMBER, PAIR
from ...text import _, ngettext

if TYPE_CHECKING:
    from ...core.grid import Cell, Grid
    from ...core.position import Position
    from ...solver.inference.sweep import Demand
    from ...solver.proofs.proof import Step

    Part = tuple[str, str]  # some words, and the colour of what they point at: "a", "b" or nothing

MOST_NAMED = 8  # cells in a list. More are only counted


class Sentence:
    """A message with brackets, and the cells that they point at."""

    def __init__(self, marked: str, cells: list[Cell] | None = None) -> None:
        self.cells = cells or []
        self.parts: list[Part] = []
        for index, piece in enumerate(marked.replace("]", "[").split("[")):
            for inner, words in enumerate(piece.replace(">", "<").split("<")):
                if words:
                    self.parts.append((words, "a" if index % 2 else "b" if inner % 2 else ""))

    def plain(self, grid: Grid) -> str:
        """Return the words, with its place after the first mention of each cell."""
        places = dict(zip("ab", self.cells))
        return "".join(
            [
                f"{words} ({grid.name(places.pop(colour))})" if colour in places else words
                for words, colour in self.parts
            ]
        )


def percent(risk: float) -> str:
    if 0 < risk < 0.01:
        return _("under 1%")
    return _("over 99%") if 0.99 < risk < 1 else _("{percent}%", percent=whole_percent(risk))


def step_text(position: Position, step: Step) -> str:
    """Return a step for someone who cannot see the board: its sentence with places, then the cells it proves."""
    grid = position.grid
    text = [step_sentence(position, step).plain(grid)]
    if step.rule == COUNT and step.demands:
        text.append(_("Numbers: {places}.", places="; ".join([grid.name(clue) for clue in step.numbers])))
    if step.mines and not step.clash:
        places = list_places(grid, step.mines)
        text.append(
            _("Coal: {places}.", places=places) if position.rules.has_weights else _("Mines: {places}.", places=places)
        )
    if step.safe and not step.clash:
        text.append(_("Safe: {places}.", places=list_places(grid, step.safe)))
    return " ".join(text)


def list_places(grid: Grid, cells: list[Cell]) -> str:
    if len(cells) > MOST_NAMED:
        return ngettext("{count} cell", "{count} cells", len(cells))
    return "; ".join([grid.name(cell) for cell in cells])


def step_sentence(position: Position, step: Step) -> Sentence:
    if step.rule == NUMBER:
        return Sentence(
            " ".join(_out_of_view(position, step.demands) + [_number(position, step.demands[0])]), step.numbers
        )
    if step.rule == PAIR:
        first, second = _in_telling_order(position, step)
        tell = _weighed_pair if position.rules.has_weights else _pair
        told = _out_of_view(position, [first, second]) + tell(position, step, first, second)
        return Sentence(" ".join(told), [first[0], second[0]])
    if step.rule == COUNT:
        return Sentence(_count(step))
    # Translators: keep [square] and <angle> brackets round the words that point at a cell, here and in other proofs.
    marked = _("Suppose that [this cell] is a mine.") if step.supposed else _("Suppose that [this cell] is safe.")
    if step.cell >= position.grid.size:
        marked += " " + _("It is out of view, where the board goes on.")
    return Sentence(marked + " " + _("What would follow?"), [step.cell])


def conclusion(step: Step) -> Sentence:
    """Return what follows from a supposition's clash."""
    if step.supposed:
        return Sentence(_("That is impossible. So [this cell] cannot be a mine: it is safe."), [step.cell])
    return Sentence(_("That is impossible. So [this cell] cannot be safe: it is a mine."), [step.cell])


def counter_text(proven: set[Cell], supposed: set[Cell], flags: set[Cell]) -> str:
    """Return why the counter differs from a count that has taken those mines away, or "" if it does not."""
    if len(proven) + len(supposed) == len(flags):
        return ""
    reasons = []
    if count := len(proven - flags):
        reasons.append(
            ngettext(
                "The counter still includes {count} proven mine that has no flag.",
                "The counter still includes {count} proven mines that have no flag.",
                count,
            )
        )
    if count := len(supposed - flags):
        reasons.append(
            ngettext(
                "The counter does not know of the {count} mine that we have supposed.",
                "The counter does not know of the {count} mines that we have supposed.",
                count,
            )
        )
    if count := len(flags - proven - supposed):
        reasons.append(
            ngettext(
                "The counter trusts {count} flag that is not proven here.",
                "The counter trusts {count} flags that are not proven here.",
                count,
            )
        )
    return " ".join(reasons)


def _out_of_view(position: Position, demands: list[Demand]) -> list[str]:
    """Return a sentence about those of a step's numbers that have unknown cells beyond a cut, if there are any."""
    reaching = [clue for clue, _need, cells in demands if cells and max(cells) >= position.grid.size]
    if not reaching:
        return []
    a, b = position.shown[reaching[0]], position.shown[reaching[-1]]
    if len(reaching) == 2:
        return [_("The board goes on past [this {a}] and <this {b}>, so they touch cells out of view.", a=a, b=b)]
    if not a:
        marked = _("The board goes on past [this blank], so it touches cells out of view.")
    else:
        marked = _("The board goes on past [this {a}], so it touches cells out of view.", a=a)
    return [marked if reaching[0] == demands[0][0] else _of_second(marked)]


def _number(position: Position, demand: Demand) -> str:
    """Return what one number shows: it settles its cells, or cannot be met."""
    clue, need, cells = demand
    a = position.shown[clue]
    if need < 0:
        return _("Now [this {a}] has too many mines.", a=a)
    if need > len(position.rules.kinds) * len(cells):
        return _("Now [this {a}] has too few cells for its mines.", a=a)
    if not a:
        return _("[This blank] has nothing round it, so its cells are safe.")
    if not position.rules.has_weights:
        if not need:
            return _("[This {a}] has all its mines, so its other cells are safe.", a=a)
        if need == 1:
            return _needs(position, demand) + " " + _("Only one cell can hold it, so that cell is a mine.")
        return _needs(position, demand) + " " + _("It has just that many cells left, so each is a mine.")
    if not need:
        return _("[This {a}] is complete, so its other cells are empty.", a=a)
    if need == len(cells) == 1:
        return _("[This {a}] needs 1 from its last cell, so that is coal.", a=a)
    return ngettext(
        "[This {a}] needs {need} from {count} cell. Coal weighs too little, so that is a present.",
        "[This {a}] needs {need} from {count} cells. Coal weighs too little, so they are presents.",
        len(cells),
        a=a,
        need=need,
    )


def _needs(position: Position, demand: Demand) -> str:
    a, need = position.shown[demand[0]], demand[1]
    if position.rules.has_weights:
        if not need:
            return _("[This {a}] needs nothing more.", a=a)
        return _("[This {a}] still needs a weight of {need}.", a=a, need=need)
    if need == a:
        return ngettext("[This {a}] needs {count} mine.", "[This {a}] needs {count} mines.", need, a=a)
    return ngettext("[This {a}] needs {count} more mine.", "[This {a}] needs {count} more mines.", need, a=a)


def _of_second(marked: str) -> str:
    """Return the same words, pointing at a step's second number."""
    return marked.replace("[", "<").replace("]", ">")


def _without(demand: Demand, other: Demand) -> list[Cell]:
    return [cell for cell in demand[2] if cell not in other[2]]


def _settles_alone(demand: Demand) -> bool:
    return not 0 < demand[1] < len(demand[2])


def _in_telling_order(position: Position, step: Step) -> tuple[Demand, Demand]:
    """Return a pair's numbers. First is one that settles its cells alone, or else that puts most in the shared ones."""
    ranks = [
        (
            not 0 <= one[1] <= len(one[2]),
            not position.rules.has_weights and _settles_alone(one),
            one[1] - len(_without(one, other)),
            one[1],
        )
        for one, other in (step.demands, step.demands[::-1])
    ]
    first, second = step.demands
    return (first, second) if ranks[0] >= ranks[1] else (second, first)


def _pair(position: Position, step: Step, first: Demand, second: Demand) -> list[str]:
    own, others = _without(first, second), _without(second, first)
    if _settles_alone(first):  # then it is one number after the other
        rest = (second[0], second[1] - (len(second[2]) - len(others) if first[1] else 0), others)
        follows = _settles_alone(rest) and (others or rest[1]) and 0 <= first[1] <= len(first[2])
        return [_number(position, first)] + ([_of_second(_number(position, rest))] if follows else [])
    told = [_needs(position, first), _of_second(_needs(position, second))]
    if step.is_clash:
        clash = _(
            "[The first] must have at least {least} in the cells that they share, which is too many for <the second>.",
            least=first[1] - len(own),
        )
        return told + [clash]
    if own:
        told.append(_("They can share only {most}, so the other cells of [the first] are mines.", most=second[1]))
    else:
        told.append(_("All the cells of [the first] are shared with <the second>."))
    if others:
        told.append(_("That gives <the second> all it needs, so its other cells are safe."))
    return told


def _weighed_pair(position: Position, step: Step, first: Demand, second: Demand) -> list[str]:
    """Return what two numbers show in Xmas: the weight of the cells that they share, and what that leaves."""
    heaviest, own, others = len(position.rules.kinds), _without(first, second), _without(second, first)
    shared = [cell for cell in first[2] if cell in second[2]]
    least = max(0, first[1] - heaviest * len(own), second[1] - heaviest * len(others))
    most = min(heaviest * len(shared), first[1], second[1])
    told = [_needs(position, first), _of_second(_needs(position, second))]
    if most:
        told.append(_("The cells they share must weigh {amount} in all.", amount=_span(least, most)))
        told += _weighed(step, shared)
    else:
        told.append(_("So the cells that they share are empty."))
    for (clue, need, _cells), cells, point in ((first, own, str), (second, others, _of_second)):
        verdict, amount, a = _weighed(step, cells), _span(need - most, need - least), position.shown[clue]
        if verdict and need == least:
            told.append(point(_("That leaves nothing for the other cells of [this {a}], so they are empty.", a=a)))
        elif verdict:
            told += [point(_("That leaves {amount} for the other cells of [this {a}].", amount=amount, a=a))] + verdict
    return told


def _weighed(step: Step, cells: list[Cell]) -> list[str]:
    """Return what a step proves of some cells that are alike, if anything."""
    weights = [step.proved[cell] for cell in cells if cell in step.proved]
    if not weights:
        return []
    return [
        _("With coal that would not add up, so they are safe.") if weights[0] == EMPTY else _("Only coal fits that.")
    ]


def _span(least: int, most: int) -> str:
    return str(most) if least == most else f"{least}\u2013{most}"


def _count(step: Step) -> str:
    if step.unproven < 0:
        return _("That is more mines than the board has.")
    if step.safe and not step.demands:
        return _("Every mine is found, so all other cells are safe.")
    reasoning = _count_clash(step) if step.is_clash else _count_finding(step)
    return _("Mines left: {left}.", left=step.unproven) + " " + reasoning


def _count_finding(step: Step) -> str:
    numbers = len(step.demands)
    if not numbers:
        return _("Just that many cells are left, so each is a mine.")
    if step.safe:
        if numbers == 1:
            return _("This number needs that many, so every cell that it does not touch is safe.")
        return _("These numbers need that many between them, so every cell that they do not touch is safe.")
    rest = _("That leaves {rest} for the cells elsewhere: one for each, so they are mines.", rest=step.outside)
    return _taken(step) + " " + rest


def _count_clash(step: Step) -> str:
    if not step.demands and not step.outside:
        return _("But no cell is left to hold a mine.")
    if not step.demands:
        return _("But the cells that are left have room for only {room}.", room=step.outside)
    if step.unproven < step.need:
        return _taken(step) + " " + _("There are not enough mines for that.")
    rest = step.unproven - step.need
    if not step.outside:
        return _taken(step) + " " + _("That leaves {rest} over, with no cell to go in.", rest=rest)
    crowded = _("That leaves {rest}, but the cells elsewhere have room for only {room}.", rest=rest, room=step.outside)
    return _taken(step) + " " + crowded


def _taken(step: Step) -> str:
    if len(step.demands) == 1:
        return _("This number needs {need}.", need=step.need)
    return _("These numbers need {need} between them.", need=step.need)
