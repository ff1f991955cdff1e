"""Hands the settings and the address's looks to the style sheet."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..platform.browser import root

if TYPE_CHECKING:
    from ...play.address import Address
    from ...play.storage.settings import Settings

ACCENT_PROPERTIES = ("--accent", "--on-accent", "--accent-covered", "--accent-on-covered", "--accent-flagged")
# Between these luminances, a covered cell differs by 3:1 from an open one, in the light theme and in the dark.
DARKEST, LIGHTEST = 0.145, 0.275


def apply_appearance(address: Address, settings: Settings) -> None:
    root.toggleAttribute("data-embed", address.embed)
    root.setAttribute("data-theme", address.theme or settings.theme)
    root.setAttribute("data-view", address.view)
    root.style.setProperty("--chosen-cell", f"{settings.cell_size}px" if settings.cell_size else "")
    colours = _accent_colours(address.accent) if address.accent else [""] * len(ACCENT_PROPERTIES)
    for name, colour in zip(ACCENT_PROPERTIES, colours):
        root.style.setProperty(name, colour)


def is_retro() -> bool:
    return bool(root.getAttribute("data-theme") == "retro")


def _accent_colours(accent: str) -> list[str]:
    covered = _shade(accent, max(DARKEST, min(_luminance(accent), LIGHTEST)))
    return [accent, _ink_on(accent), covered, _ink_on(covered), _shade(accent, DARKEST)]


def _linear(colour: str) -> list[float]:
    """Return the red, green and blue light of a colour such as #3f9e90, from 0 to 1."""
    return [((byte / 255 + 0.055) / 1.055) ** 2.4 for byte in bytes.fromhex(colour[1:])]


def _luminance(colour: str) -> float:
    red, green, blue = _linear(colour)
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


def _ink_on(colour: str) -> str:
    """Return black or white, whichever has more contrast with the colour."""
    return "#000" if _luminance(colour) > 0.179 else "#fff"


def _shade(colour: str, luminance: float) -> str:
    """Return the colour, mixed with black or white until it has that luminance."""
    own = _luminance(colour)
    mixed = [
        light * luminance / own if own >= luminance else 1 - (1 - light) * (1 - luminance) / (1 - own)
        for light in _linear(colour)
    ]
    return "#" + bytes([max(0, round(255 * (1.055 * light ** (1 / 2.4) - 0.055))) for light in mixed]).hex()
