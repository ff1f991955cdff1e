"""Writes CSV that a spreadsheet opens safely."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from collections.abc import Iterable

BYTE_ORDER_MARK = "\ufeff"  # without it, Excel does not read UTF-8


def csv_heading(columns: list[str]) -> str:
    return BYTE_ORDER_MARK + ",".join(columns) + "\r\n"


def csv_line(values: Iterable[str | float | None]) -> str:
    return ",".join(map(_field, values)) + "\r\n"


def _field(value: str | float | None) -> str:
    if isinstance(value, int):
        return str(value)
    if not isinstance(value, str):
        return "" if value is None else f"{value:.3f}"
    if value and value.lstrip(" ")[:1] in "=+-@\t\r\n":
        value = "'" + value  # a spreadsheet would run it as a formula
    return '"' + value.replace('"', '""') + '"'
