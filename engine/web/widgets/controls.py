"""Makes elements. Text always goes in as text, and a button calls a function that mypy can check."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..platform.browser import document, listen

if TYPE_CHECKING:
    from collections.abc import Callable, Sequence

    from ..platform.browser import Element, Event

# What each button does, by its `data-action`. One listener serves all, since a listener of its own is never freed.
_actions: dict[str, Callable[[], object]] = {}
_count = [0]


def tag(tag_name: str, *children: Element | str, **attributes: object) -> Element:
    """Return an element. `class_` sets `class`, and `aria_label` `aria-label`. A False attribute is left out."""
    node = document.createElement(tag_name)
    for key, value in attributes.items():
        if value is not False:
            node.setAttribute(key.rstrip("_").replace("_", "-"), "" if value is True else str(value))
    if children:
        node.append(*children)
    return node


def fill(parent: Element, *children: Element | str) -> None:
    """Replace an element's children, and forget the buttons that go."""
    before = parent.querySelectorAll("[data-action]")
    parent.replaceChildren(*children)
    for index in range(before.length):
        if not parent.contains(before.item(index)):
            _actions.pop(before.item(index).getAttribute("data-action"), None)


def button(label: Element | str, action: Callable[[], object], **attributes: object) -> Element:
    _count[0] += 1
    _actions[str(_count[0])] = action
    return tag("button", label, type="button", data_action=_count[0], **attributes)


def icon_button(name: str, picture: Element, action: Callable[[], object], **attributes: object) -> Element:
    """Return a button that shows only a picture, and has its name as a tooltip."""
    return button(picture, action, class_="icon", aria_label=name, title=name, **attributes)


def tile(label: str, detail: str, action: Callable[[], object], **attributes: object) -> Element:
    """Return a button with a line of small print."""
    node = button(label + " ", action, **attributes)
    node.append(tag("small", detail))
    return node


def icon(name: str) -> Element:
    """Return one of index.html's symbols."""
    return drawing(f'<use href="#i-{name}"/>')


def drawing(shapes: str) -> Element:
    """Return an icon from SVG markup of our own, drawn on a square of 24."""
    holder = tag("span")
    holder.innerHTML = f'<svg viewBox="0 0 24 24" aria-hidden="true">{shapes}</svg>'
    return holder.firstChild


def switch(changed: Callable[[bool], object], **attributes: object) -> Element:
    node = tag("input", type="checkbox", role="switch", **attributes)
    listen(node, "change", lambda _event: changed(bool(node.checked)))
    return node


def select(options: Sequence[tuple[object, str]], changed: Callable[[str], object], **attributes: object) -> Element:
    """Return a drop-down list of values, each with its label."""
    node = tag("select", *[tag("option", label, value=str(value)) for value, label in options], **attributes)
    listen(node, "change", lambda _event: changed(str(node.value)))
    return node


def row(label: str, control: Element, detail: str = "") -> Element:
    """Return a control with its label beside it."""
    return tag("label", tag("span", label + " ", tag("small", detail)) if detail else label, control, class_="row")


def _click(event: Event) -> None:
    pressed = event.target.closest("[data-action]") if hasattr(event.target, "closest") else None
    if pressed:
        _actions[pressed.getAttribute("data-action")]()


listen(document, "click", _click)
