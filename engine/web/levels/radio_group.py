"""A choice of one among a few, each with a line that explains it."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..platform.browser import listen
from ..widgets.controls import tag

if TYPE_CHECKING:
    from collections.abc import Callable


class RadioGroup:
    """A group of radio buttons, each a value, a label and a line. `changed` hears only the player's choices."""

    def __init__(
        self, name: str, legend: str, options: list[tuple[str, str, str]], changed: Callable[[str], object]
    ) -> None:
        self._inputs = {value: tag("input", type="radio", name_=name, value=value) for value, _label, _line in options}
        labels = [
            tag("label", self._inputs[value], tag("b", label + " "), tag("small", line))
            for value, label, line in options
        ]
        self.node = tag("fieldset", tag("legend", legend), *labels, class_="radios")
        listen(self.node, "change", lambda _event: changed(self.value))

    @property
    def value(self) -> str:
        return str(self.node.querySelector(":checked").value)

    def choose(self, value: str) -> None:
        self._inputs[value].checked = True
