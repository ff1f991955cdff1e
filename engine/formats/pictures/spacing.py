"""Finds evenly spaced lines among the edges that run one way.

A profile says how much long edge lies at each place. The distances that recur between its peaks are the likely
pitches. For each, the best chain of peaks at that distance says where the lines are.
"""

from __future__ import annotations

import math
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from ...core.work import Work
    from .edges import Edges

    Peak = tuple[int, float]  # its place and its height

LEAST_PITCH = 7
MOST_PEAKS = 160
MOST_PITCHES = 8  # from the edges of each way
MOST_PAIRS = 7
MOST_STRETCH = 1.45  # of a cell's longer side to its shorter
SAME = 1.04  # the ratio of two pitches that count as one
BORDER = 0.2  # of a pitch: how far the edges of a gap or a bevel may lie from the line between two cells


class Ruling:
    """Lines at `origin`, and at every `pitch` before and after it."""

    def __init__(self, origin: float, pitch: float) -> None:
        self.origin = origin
        self.pitch = pitch

    def at(self, line: float) -> float:
        return self.origin + line * self.pitch


def likely_rulings(edges: tuple[Edges, Edges]) -> Work[list[tuple[Ruling, Ruling]]]:
    """Return the pairs of an upright and a level ruling that are worth trying, best first."""
    peaks = []
    pitches: list[float] = []
    for each in edges:
        peaks.append((yield from _peaks(each)))
        for pitch in (yield from _pitches(peaks[-1], each.places))[:MOST_PITCHES]:
            if all(abs(pitch - other) > 0.3 for other in pitches):
                pitches.append(pitch)
    chains: tuple[list[tuple[float, Ruling]], ...] = ([], [])
    for pitch in pitches:
        for way in (0, 1):
            chains[way].append(_best_chain(peaks[way], pitch))
            yield 0.0
    pairs: list[tuple[float, int, Ruling, Ruling]] = []
    for weight, x in chains[0]:
        for other_weight, y in chains[1]:
            if weight and other_weight and _ratio(x, y) < MOST_STRETCH:
                pairs.append((-weight * other_weight * (1 if _ratio(x, y) < SAME else 0.6), len(pairs), x, y))
    chosen: list[tuple[Ruling, Ruling]] = []
    for _, _, x, y in sorted(pairs):
        if len(chosen) < MOST_PAIRS and all(max(_ratio(x, a), _ratio(y, b)) > SAME for a, b in chosen):
            chosen.append((x, y))
    return chosen


def _ratio(one: Ruling, other: Ruling) -> float:
    return max(one.pitch / other.pitch, other.pitch / one.pitch)


def _peaks(edges: Edges) -> Work[list[Peak]]:
    """Return the places with more long edge than those near them, in order."""
    short = yield from edges.runs(4)
    long = yield from edges.runs(18)
    first, last = edges.indices([0, 1e6])
    profile = []
    for place in range(edges.places):
        profile.append((short.amount(place, first, last) + 2 * long.amount(place, first, last)) ** 0.5)
        if place % 128 == 0:
            yield 0.0
    profile = [0.0] * 4 + profile + [0.0] * 4
    smooth = [profile[at] + 2 * profile[at + 1] + profile[at + 2] for at in range(len(profile) - 2)]
    peaks = []
    for at in range(3, len(smooth) - 3):
        if smooth[at - 1] < smooth[at] >= smooth[at + 1]:
            peaks.append((at - 3, smooth[at] - min(smooth[max(0, at - 6) : at + 7])))
    yield 0.0
    least = sorted(height for _, height in peaks)[-MOST_PEAKS:][0] if peaks else 0
    return [peak for peak in peaks if peak[1] >= least]


def _pitches(peaks: list[Peak], extent: int) -> Work[list[float]]:
    """Return the distances that recur most between peaks, best first."""
    votes = [0.0] * (extent + 3)
    for index, (place, height) in enumerate(peaks):
        for other, other_height in peaks[index + 1 :]:
            votes[other - place] += min(height, other_height)
        if index % 16 == 0:
            yield 0.0
    near = [0.0] + [votes[at - 1] / 2 + votes[at] + votes[at + 1] / 2 for at in range(1, extent + 2)]
    found = [
        (-near[at], at + (votes[at + 1] - votes[at - 1]) / (votes[at - 1] + votes[at] + votes[at + 1]))
        for at in range(LEAST_PITCH, extent * 2 // 3)
        if near[at - 1] < near[at] >= near[at + 1]
    ]
    return [pitch for _, pitch in sorted(found)]


def _best_chain(peaks: list[Peak], pitch: float) -> tuple[float, Ruling]:
    """Return the weight of the heaviest chain of peaks about `pitch` apart, and the ruling through it."""
    slack = 1.1 + pitch / 40
    heights = dict(peaks)
    chains: dict[int, tuple[float, int, int]] = {}  # by its last place: its weight, the place before, and lines since
    best = (0.0, -1)
    for place, height in peaks:
        chain = (0.0, -1, 0)
        for lines in (1, 2):  # one line may be missing
            wanted = place - lines * pitch
            for before in range(int(wanted - slack) + 1, int(wanted + slack) + 1):
                if before in chains:
                    link = min(height, heights[before]) * (1 - abs(before - wanted) / slack / 2) / lines**2
                    chain = max(chain, (chains[before][0] + link, before, lines))
        chains[place] = chain
        best = max(best, (chain[0], place))
    points = []
    line, place = 0, best[1]
    while place >= 0:
        points.append((line, float(place), heights[place]))
        _, place, lines = chains[place]
        line -= lines
    return best[0], _fitted(points, Ruling(0, pitch))


def centred(edges: Edges, ruling: Ruling, lines: range, start: float, end: float) -> Work[tuple[Ruling, float]]:
    """Return a ruling moved to the middle of the edges near those of its lines, and how well it fits, up to 1.

    Only the edges between `start` and `end` count.
    """
    long = yield from edges.runs(0.65 * ruling.pitch - 3)  # which leaves out the strokes of most digits
    first, last = edges.indices([start, end])
    reach = 0.32 * ruling.pitch
    before, after = ruling.at(lines[0] - 0.5), ruling.at(lines[-1] + 0.5)
    profile = {}
    for place in range(max(0, int(before)), min(edges.places, int(after))):
        profile[place] = long.amount(place, first, last)
        if place % 256 == 0:
            yield 0.0
    for _ in range(2):  # the first round may see only one side of a wide gap
        points = []
        for line in lines:
            middle = ruling.at(line)
            places = range(int(middle - reach) + 1, int(middle + reach) + 1)
            amounts = [profile.get(place, 0) for place in places]
            total = sum(amounts)
            if total:
                points.append((line, sum(place * amount for place, amount in zip(places, amounts)) / total, total**0.5))
        ruling = _fitted(points, ruling)
        yield 0.0
    turn = 2 * math.pi / ruling.pitch
    fit = sum(amount * math.cos((place - ruling.origin) * turn) for place, amount in profile.items())
    return ruling, max(0.0, fit / (sum(profile.values()) + 1))


def _fitted(points: list[tuple[int, float, float]], ruling: Ruling) -> Ruling:
    """Return the ruling that best fits lines, their places and their weights. `ruling` gives what they leave open."""
    total = sum(weight for _, _, weight in points)
    if not total:
        return ruling
    mean_line = sum(line * weight for line, _, weight in points) / total
    mean_place = sum(place * weight for _, place, weight in points) / total
    spread = sum((line - mean_line) ** 2 * weight for line, _, weight in points)
    pitch = ruling.pitch
    if spread > 1e-6:
        pitch = sum((line - mean_line) * place * weight for line, place, weight in points) / spread
    return Ruling(mean_place - mean_line * pitch, pitch)
