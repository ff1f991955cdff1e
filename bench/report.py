"""One line for each measurement, beside its baseline from the same run and its target."""

from __future__ import annotations


def heading(title: str) -> None:
    print(f"\n{title}", flush=True)


def absolute(what: str, value: float, unit: str, limit: float | None = None, note: str = "") -> None:
    """Print a figure whose target, if it has one, is an upper limit of its own."""
    _row(what, f"{_number(value)} {unit}", note, _verdict(value, limit, f" {unit}"))


def at_least(what: str, count: int, total: int, least: int | None = None, note: str = "") -> None:
    """Print a count out of a total, whose target, if it has one, is a lower limit."""
    verdict = "" if least is None else f"{'met' if count >= least else 'MISSED'} ({least} or more)"
    _row(what, f"{count:,} of {total:,}", note, verdict)


def ratio(what: str, ours: float, baseline: float, baseline_name: str, limit: float | None = None) -> None:
    """Print two times in milliseconds, whose target is an upper limit on their ratio."""
    detail = f"{_number(ours)} ms against {_number(baseline)} ms for {baseline_name}"
    _row(what, f"{ours / baseline:.2f}x", detail, _verdict(ours / baseline, limit, "x"))


def percentile(values: list[float], share: float) -> float:
    return sorted(values)[min(len(values) - 1, int(share * len(values)))]


def _number(value: float) -> str:
    return f"{value:,.0f}" if abs(value) >= 100 or value == int(value) else f"{value:.3g}"


def _verdict(value: float, limit: float | None, unit: str) -> str:
    return "" if limit is None else f"{'met' if value <= limit else 'MISSED'} ({_number(limit)}{unit})"


def _row(what: str, value: str, detail: str, verdict: str) -> None:
    print(f"  {what:58} {value:>14}  {verdict:24} {detail}".rstrip(), flush=True)
