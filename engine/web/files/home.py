"""Where the links that this page hands out lead."""

from __future__ import annotations

from ...play.study.sharing import Home
from ..platform.browser import root, window


def own_address() -> str:
    """Return this page's address, without its query and fragment."""
    return str(window.location.href).split("#")[0].split("?")[0]


def page_home() -> Home:
    """Return the address at which others find this page."""
    return Home(own_address(), str(root.getAttribute("data-base-url") or ""), bool(root.hasAttribute("data-single")))
