"""Puts the bundled site into the wheel and the sdist. Where there is no Node to bundle it, a wheel gets its source."""

from __future__ import annotations

import json
import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

OLDEST_NODE = 20
NO_NODE = f"Bundling Surefoot's site needs Node {OLDEST_NODE} or later, with npm, on PATH."


class SiteHook(BuildHookInterface):  # type: ignore[type-arg]
    """The step of a build that adds the game's page to the Python package."""

    def dependencies(self) -> list[str]:
        return self._requirements() if not self._is_sdist() and _has_node() else []

    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        self._scratch = tempfile.TemporaryDirectory()
        root, scratch = Path(self.root), Path(self._scratch.name)
        if self._is_sdist():
            return
        if has_node := _has_node():
            _install_runtimes(root)
        if version == "editable":
            # The package is engine/ under another name, and reads the checkout each time that it runs.
            (scratch / "surefoot.py").write_text(f"__path__ = [{str(root / 'engine')!r}]\n", "utf-8")
            build_data["force_include_editable"] = {str(scratch / "surefoot.py"): "surefoot.py"}
            build_data["dependencies"] += self._requirements()
            return
        sys.path.insert(0, self.root)
        from engine.site.archive import source_archive
        from engine.site.bundle import bundle

        if has_node:
            files = {f"bundled/{path}": content for path, content in bundle().items()}
        elif self.target_name == "sdist":
            # A release's wheel is made from its sdist, so neither can lack the site.
            sys.exit(f"{NO_NODE} An sdist is not made without the site.")
        else:
            self.app.display_warning(f"{NO_NODE} This wheel has no offline site, and is not fit for a release.")
            files = {"source.zip": source_archive()}
        for path, content in files.items():
            (scratch / path).parent.mkdir(parents=True, exist_ok=True)
            (scratch / path).write_bytes(content)
        build_data["force_include"][str(scratch)] = "engine" if self.target_name == "sdist" else "surefoot"

    def finalize(self, version: str, build_data: dict[str, Any], artifact_path: str) -> None:
        self._scratch.cleanup()

    def _is_sdist(self) -> bool:
        """Whether the source is an unpacked sdist, which has the site already."""
        return Path(self.root, "engine/bundled").is_dir()

    def _requirements(self) -> list[str]:
        return Path(self.root, "requirements.txt").read_text("utf-8").split()


def _has_node() -> bool:
    node = shutil.which("node")
    if not node or not shutil.which("npm"):
        return False
    major = re.match(rb"v(\d+)", subprocess.run([node, "--version"], capture_output=True).stdout)
    return major is not None and int(major[1]) >= OLDEST_NODE


def _install_runtimes(root: Path) -> None:
    if _versions(root / "package-lock.json") <= _versions(root / "node_modules/.package-lock.json"):
        return
    command = [str(shutil.which("npm")), "ci", "--ignore-scripts", "--no-audit", "--no-fund"]
    if subprocess.run(command, cwd=root).returncode:
        sys.exit("`npm ci` failed, as it says above. With Node off PATH, Surefoot installs without the offline site.")


def _versions(lock: Path) -> set[tuple[str, str]]:
    """The packages in one of npm's lock files, but for those that only some systems get."""
    packages = json.loads(lock.read_bytes())["packages"] if lock.exists() else {}
    return {(name, package["version"]) for name, package in packages.items() if name and not package.get("optional")}
