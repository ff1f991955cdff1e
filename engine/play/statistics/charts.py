"""Winning times as SVG. Only numbers go into the markup: each chart comes with its words apart."""

from __future__ import annotations

from ...text import _, number, pgettext

WIDTH, HEIGHT = 320, 110
LEFT, TOP, BOTTOM, FOOT = 40, 8, 90, 106
FEWEST_BARS, MOST_BARS = 6, 12
ROUND_SECONDS = (1, 2, 5, 10, 20, 30, 60, 120, 300, 600)


class Chart:
    """A chart's `svg`, the `words` that say what it shows, and the `labels` for its `text` elements, in order."""

    def __init__(self, words: str, shapes: str, top: str, left: str, right: str) -> None:
        self.words = words
        self.labels = [top, "0", left, right]
        places = ((LEFT - 5, TOP + 6, "end"), (LEFT - 5, BOTTOM, "end"), (LEFT, FOOT, "start"), (WIDTH, FOOT, "end"))
        texts = "".join(f'<text x="{x}" y="{y}" text-anchor="{side}"/>' for x, y, side in places)
        axes = f'<path class="axes" d="M{LEFT} {TOP - 4}V{BOTTOM}H{WIDTH}"/>'
        self.svg = f'<svg class="chart" viewBox="0 0 {WIDTH} {HEIGHT}" role="img">{shapes}{axes}{texts}</svg>'


def time_plot(times_ms: list[int]) -> Chart:
    """Return a chart with a dot for each win, the oldest on the left."""
    top = max(times_ms) // 1000 + 1
    gap = (WIDTH - LEFT - 12) / max(1, len(times_ms) - 1)
    dots = "".join(
        f'<circle cx="{LEFT + 6 + gap * index:.1f}" cy="{_height(time / 1000, top):.1f}" r="2.5"/>'
        for index, time in enumerate(times_ms)
    )
    least, most = number(min(times_ms) / 1000, 1), number(max(times_ms) / 1000, 1)
    words = _("Your latest winning times, from {least} to {most} s", least=least, most=most)
    return Chart(words, dots, _seconds(top), pgettext("axis of games", "older"), pgettext("axis of games", "newer"))


def bars(seconds: dict[str, int]) -> tuple[int, int, list[int]]:
    """Return where the first bar begins, how many seconds each spans, and their heights, for wins by second."""
    least, most = min(int(second) for second in seconds), max(int(second) for second in seconds)
    spans = ROUND_SECONDS + ((most - least) // (MOST_BARS - 1) + 1,)
    span = next(span for span in spans if most // span - least // span < MOST_BARS)
    heights = [0] * (most // span - least // span + 1)
    for second, wins in seconds.items():
        heights[int(second) // span - least // span] += wins
    return least // span * span, span, heights


def histogram(seconds: dict[str, int]) -> Chart:
    begin, span, heights = bars(seconds)
    heights += [0] * (FEWEST_BARS - len(heights))
    top, width = max(heights), (WIDTH - LEFT) / len(heights)
    shapes = "".join(
        f'<path d="M{LEFT + 1 + width * index:.1f} {BOTTOM}V{_height(wins, top):.1f}h{width - 2:.1f}V{BOTTOM}z"/>'
        for index, wins in enumerate(heights)
    )
    # Translators: a bar of a histogram: how many wins, and the time at which the bar begins.
    bar_words = _("{wins} from {time}")
    counts = [bar_words.format(wins=wins, time=_seconds(begin + span * at)) for at, wins in enumerate(heights) if wins]
    words = _("Wins by time: {counts}", counts=", ".join(counts))
    return Chart(words, shapes, number(top), _seconds(begin), _seconds(begin + span * len(heights)))


def _height(value: float, top: int) -> float:
    return BOTTOM - (BOTTOM - TOP) * value / top


def _seconds(count: int) -> str:
    return _("{seconds} s", seconds=number(count))
