"""A game's pace, worked out afresh for every move from its definition. It imports nothing from the engine."""

from itertools import combinations

from .checker import around, can_weigh, equations

OPEN, MARK, CHORD, QUESTION = range(4)


def judged_moves(mines, covers, moves):
    """For each move its kind, milliseconds and whether it jumps, or None if it is not charged.

    `covers` has "covered", "open", "flag" or "question" for each place. A move is (time, action, place or None).
    """
    covers = dict(covers)
    clues = {place: sum(near in mines for near in around(place)) for place in covers}
    judged, started, last_ms, last = [], False, 0, None
    for time_ms, action, place in moves:
        opens = _opens(covers, clues, action, place)
        flags = [place] if action == MARK and covers.get(place) == "covered" else []
        if started:
            view = {at: clues[at] if cover == "open" else None for at, cover in covers.items()}
            known = {at: 1 for at in mines if covers[at] == "flag"}
            jumps = place is not None and max(abs(a - b) for a, b in zip(place, last)) > 4
            judged.append((_kind(view, mines, known, opens + flags, len(flags)), time_ms - last_ms, jumps))
            last_ms = time_ms
        else:
            judged.append(None)
        started, last = started or bool(opens), place or last
        if action in (MARK, QUESTION) and place and covers[place] != "open":
            covers[place] = "question" if action == QUESTION else "flag" if flags else "covered"
        if mines.intersection(opens):
            break
        for at in opens:
            covers[at] = "open"
            if not clues[at]:
                opens += [near for near in _openable(covers, at) if near not in opens]
        if all(cover == "open" or at in mines for at, cover in covers.items()):
            break
    return judged + [None] * (len(moves) - len(judged))


def _openable(covers, place):
    return [near for near in around(place) if covers.get(near) in ("covered", "question")]


def _opens(covers, clues, action, place):
    if action == OPEN and covers.get(place) in ("covered", "question"):
        return [place]
    if action == CHORD and covers.get(place) == "open":
        is_met = sum(covers.get(near) == "flag" for near in around(place)) == clues[place]
        return _openable(covers, place) if is_met else []
    return []


def _kind(view, mines, flagged, targets, weight):
    if not targets:
        return "wasted"
    sums = equations(view)
    plain = _closure(sums, {}, pairs=False)
    for target in targets:
        if plain.get(target) == weight:
            continue
        # The search with the total is slow, and most cells are settled without it.
        if all(can_weigh(view, (len(mines),), target, 1 - weight, count=count) for count in (False, True)):
            return "guess"
    for kind in ("number", "pair"):
        known = _closure(sums, flagged, pairs=kind == "pair")
        if all(target in known for target in targets):
            return kind
    return "deep"


def _closure(sums, known, pairs):
    known = dict(known)
    while True:
        left = [
            ({at for at in cells if at not in known}, n - sum(known.get(at, 0) for at in cells)) for cells, n in sums
        ]
        left = [(cells, need) for cells, need in left if cells]
        found = {at: int(need > 0) for cells, need in left if need in (0, len(cells)) for at in cells}
        if pairs and not found:
            for first, second in combinations(left, 2):
                if first[0] & second[0]:
                    found |= _in_every_way(first, second)
        if not found:
            return known
        known |= found


def _in_every_way(first, second):
    ways = [
        {*one, *other}
        for one in combinations(first[0], first[1])
        for other in combinations(second[0], second[1])
        if second[0].intersection(one) == first[0].intersection(other)
    ]
    held = {at: sum(at in way for way in ways) for at in first[0] | second[0]}
    return {at: int(count > 0) for at, count in held.items() if count in (0, len(ways))}
