"""Where the links that this page hands out lead."""

from __future__ import annotations

from ...play.study.sharing import Home
from ..platform.browser import root, window


def page_home() -> Home:
    """Return the address at which others find this page."""
    page = str(window.location.href).split("#")[0].split("?")[0]
    return Home(page, str(root.getAttribute("data-base-url") or ""), bool(root.hasAttribute("data-single")))
