"""Checks a classic proof, as `surefoot why --json` prints it, by trying every way to meet each step's own numbers.

It imports nothing from the engine. A view is as in checker.py. A total of None is unknown.
"""

from itertools import combinations

from tests.support.checker import around, covered


class FalseProofError(Exception):
    """A proof that does not hold."""


def require(condition, complaint):
    if not condition:
        raise FalseProofError(complaint)


def places(listed):
    return [tuple(place) for place in listed]


def demand(view, known, number):
    require(view.get(number) is not None, "a step names a cell that is no number")
    near = [place for place in around(number) if view.get(place, 0) is None]
    return {place for place in near if place not in known}, view[number] - sum(known.get(place, 0) for place in near)


def ways(cells, need):
    return [set(mines) for mines in combinations(cells, need)] if need >= 0 else []


def consequences(view, total, known, step):
    """All that a number, pair or count proves, or None if it cannot be met."""
    demands = [demand(view, known, number) for number in places(step["numbers"])]
    cells = set().union(*(own for own, _ in demands))
    if step["rule"] == "count":
        require(total is not None, "a step counts, with no total")
        if len(cells) < sum(len(own) for own, _ in demands):
            return {}
        rest = [place for place in covered(view) if place not in known and place not in cells]
        left = total - sum(known.values()) - sum(need for _, need in demands)
        if not 0 <= left <= len(rest):
            return None
        return dict.fromkeys(rest, int(left > 0)) if left in (0, len(rest)) else {}
    require(len(demands) == {"number": 1, "pair": 2}[step["rule"]], "a step names too many numbers, or too few")
    (first, need), (second, other_need) = demands[0], demands[-1]
    fitting = [a | b for a in ways(first, need) for b in ways(second, other_need) if a & second == b & first]
    if not fitting:
        return None
    return dict.fromkeys(cells - set.union(*fitting), 0) | dict.fromkeys(set.intersection(*fitting), 1)


def follow(view, total, given, steps, exact):
    """What is known after the steps, or None after a clash. If `exact`, each must claim just what it proves."""
    known = dict(given)
    for step in steps:
        if step["rule"] == "suppose":
            cell, value = tuple(step["cell"]), {"mine": 1, "safe": 0}[step["as"]]
            require(not exact or (view[cell] is None and cell not in known), "a known cell is supposed")
            inside = follow(view, total, known | {cell: value}, step["steps"], exact)
            require(not exact or inside is not None, "a step that cannot be met is not the clash")
            refuted = inside is None or consequences(view, total, inside, step["clash"]) is None
            proved = {cell: 1 - value} if refuted else {}
        else:
            proved = consequences(view, total, known, step)
            if proved is None:
                return None
        claimed = dict.fromkeys(places(step["safe"]), 0) | dict.fromkeys(places(step["mines"]), 1)
        require(not exact or (claimed and claimed == proved), f"{step} proves {proved}")
        known |= proved
    return known


def with_one_left_out(steps):
    for index, step in enumerate(steps):
        yield steps[:index] + steps[index + 1 :]
        for fewer in with_one_left_out(step.get("steps", [])):
            yield [*steps[:index], step | {"steps": fewer}, *steps[index + 1 :]]


def counts(steps):
    return any(
        step["rule"] == "count" or counts([*step["steps"], step["clash"]] if "clash" in step else []) for step in steps
    )


def local_mines(view, total, given):
    """The mines that single numbers and pairs go on to prove."""
    known, before = dict(given), None
    while len(known) != before:
        before = len(known)
        live = {place: demand(view, known, place)[0] for place, shown in view.items() if shown is not None}
        live = {place: cells for place, cells in live.items() if cells}
        for number in live:
            known |= consequences(view, total, known, {"rule": "number", "numbers": [number]})
        for pair in combinations(live, 2) if len(known) == before else ():
            if live[pair[0]] & live[pair[1]]:
                known |= consequences(view, total, known, {"rule": "pair", "numbers": pair})
    return {place for place, weight in known.items() if weight and place not in given}


def padded(view, cut):
    """A fragment's view, with a row or column of covered cells along each cut side."""
    last_row, last_col = max(view)
    rows = range(-("top" in cut), last_row + 1 + ("bottom" in cut))
    cols = range(-("left" in cut), last_col + 1 + ("right" in cut))
    return {(row, col): view.get((row, col)) for row in rows for col in cols}


def check(view, total, proof, cut=()):
    """Raise FalseProofError unless the proof holds: with no step to spare, or with all plain mines before a count."""
    cell = tuple(proof["cell"])
    require(cell in view, "the cell is not given")
    require(view[cell] is None, "the cell is open")
    view = padded(view, cut)
    if proof["verdict"] == "either":
        require(0 < proof["risk"] < 1, "the risk is a certainty")
        for name, listed in (("mine", proof["layouts"]["mine"]), ("safe", proof["layouts"]["safe"])):
            mines = set(places(listed))
            require(len(mines) == len(listed) and mines <= set(covered(view)), "a layout has the wrong mines")
            require(total in (None, len(mines)), "a layout misses the total")
            for mine in mines - {cell} if total is None else ():
                require(any(view.get(near) is not None for near in around(mine)), "a listed mine touches no number")
            require((cell in mines) == (name == "mine"), "a layout is wrong at the cell")
            for place, shown in view.items():
                require(shown is None or shown == len(mines.intersection(around(place))), "a layout misses a number")
        return
    value = {"mine": 1, "safe": 0}[proof["verdict"]]
    require((follow(view, total, {}, proof["steps"], True) or {}).get(cell) == value, "the steps miss the cell")
    for index, step in enumerate(proof["steps"]):
        if counts([step]):
            known = follow(view, total, {}, proof["steps"][:index], True)
            require(not local_mines(view, total, known), "a count leaves out a plain mine")
    for fewer in () if counts(proof["steps"]) else with_one_left_out(proof["steps"]):
        require(follow(view, total, {}, fewer, False).get(cell) != value, "a step is spare")
