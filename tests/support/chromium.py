"""Finds a Chromium for the tests and benchmarks. Run as a module, it installs one if there is none."""

from __future__ import annotations

import os
import shutil
import subprocess
import sys
from pathlib import Path

from playwright.sync_api import Browser, Playwright, sync_playwright

NAMES = ("chromium", "chromium-browser", "google-chrome")
SHELL = "chromium-headless-shell"  # with no window around it, a page costs a third less
FLAGS = [
    "--disable-gpu",
    "--disable-quic",
    "--disable-background-networking",
    "--disable-component-update",
    # Each new window would load the address bar's own pages, which costs more than loading the game.
    "--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup,Translate,MediaRouter,OptimizationHints",
]


def on_path() -> str | None:
    return next(filter(None, map(shutil.which, NAMES)), None)


def launch(playwright: Playwright, *flags: str, shell: bool = False) -> Browser:
    """The Chromium on PATH, or else Playwright's own. With `shell`, the headless shell on PATH comes before both."""
    program = (shell and shutil.which(SHELL)) or on_path()
    return playwright.chromium.launch(executable_path=program, args=[*FLAGS, *flags])


def apt_install(package: str) -> bool:
    """Whether it could be installed, which takes root on a system that has the package."""
    if not (shutil.which("apt-get") and os.geteuid() == 0):
        return False
    quiet = {**os.environ, "DEBIAN_FRONTEND": "noninteractive"}
    subprocess.run(["apt-get", "update", "-qq"], check=False)
    return subprocess.run(["apt-get", "install", "-y", "-qq", package], check=False, env=quiet).returncode == 0


def install() -> None:
    if not shutil.which(SHELL):
        apt_install(SHELL)  # the tests also run without it
    if on_path():
        return
    with sync_playwright() as playwright:
        if Path(playwright.chromium.executable_path).exists():
            return
    if not apt_install("chromium"):
        subprocess.run([sys.executable, "-m", "playwright", "install", "chromium"], check=True)


if __name__ == "__main__":
    install()
