"""The Python that the page runs, and which of its files the page needs when.

A function with a relative import in its body is a late part: the page fetches what it imports, by the function's
name, before calling it. Any other part whose `now()` it calls comes too. So does a style sheet or a script that lies
beside a module, under the same name.
"""

from __future__ import annotations

import ast
from collections.abc import Iterable, Iterator
from graphlib import TopologicalSorter
from pathlib import Path, PurePosixPath

from ..core.errors import InputError
from .strip import strip, unparse

# engine/__init__.py is not among them: it holds the names for CPython's users, and the page does without it.
PAGE_PACKAGES = ("text", "core", "solver", "formats", "play", "api", "web")
MAIN = "main.py"
WORKER = "engine/api/worker.py"  # the part "worker": it runs the player's bot, in an interpreter of its own
FIRST_PARTS = ("dealer",)  # imported late, but the first move must not wait for the network


def in_page(path: str) -> bool:
    return path.startswith(tuple(f"engine/{package}/" for package in PAGE_PACKAGES))


def page_paths(project: Path) -> list[str]:
    """The path of every module that the page can load."""
    return sorted(filter(in_page, (path.relative_to(project).as_posix() for path in project.glob("engine/**/*.py"))))


def style_order(path: str) -> tuple[bool, str]:
    """A key that sorts the widgets' styles ahead of those that refine them."""
    return "/widgets/" not in path, path


def _companions(project: Path, module: str) -> list[str]:
    """The style sheet and the script that lie beside a module."""
    beside = (module.removesuffix(".py") + ending for ending in (".css", ".js"))
    return [file for file in beside if (project / file).exists()]


class Sources:
    """The page's modules, sorted by when they are needed.

    `code` has each module's stripped source, `first` the files of the first move, `parts` each part's others.
    """

    def __init__(self, project: Path) -> None:
        self._project = project
        trees = {path: strip((project / path).read_text("utf-8")) for path in (MAIN, *page_paths(project))}
        self.code = {path: unparse(tree) for path, tree in trees.items()}
        self._imports = {path: _packages(path) for path in trees}
        late = {"worker": {WORKER}}
        functions: dict[str, ast.AST] = {}
        for path, tree in trees.items():
            for function, node in _imports(tree):
                if function is None:
                    self._imports[path] |= _targets(path, node)
                elif node.level:
                    if functions.setdefault(function.name, function) is not function:
                        raise InputError(f"Two late parts are named {function.name}. One is in {path}.")
                    late.setdefault(function.name, set()).update(_targets(path, node))
        needs = {name: functions.keys() & _needed_now(part) for name, part in functions.items()}
        for name in TopologicalSorter(needs).static_order():
            late[name].update(*(late[other] for other in needs[name]))
        roots = [path for name in FIRST_PARTS for path in late[name]]
        self.first = self._files([MAIN, *roots])
        self.parts = {name: self._files(paths) - self.first for name, paths in sorted(late.items())}

    def import_order(self, part: str) -> list[str]:
        """The names of a part's modules, each after those that it imports."""
        paths = sorted(self.parts[part] & self.code.keys(), key=lambda path: (len(self._files([path])), path))
        return [path.removesuffix(".py").removesuffix("/__init__").replace("/", ".") for path in paths]

    def _files(self, modules: Iterable[str]) -> set[str]:
        """Those modules, all that importing them imports, and their companions."""
        found = list(self.code.keys() & modules)
        for path in found:
            found += (self._imports[path] & self.code.keys()).difference(found)
        return {file for path in found for file in (path, *_companions(self._project, path))}


def _imports(
    node: ast.AST, function: ast.FunctionDef | None = None
) -> Iterator[tuple[ast.FunctionDef | None, ast.ImportFrom]]:
    """Each `from` import, with the innermost function that holds it."""
    for child in ast.iter_child_nodes(node):
        if isinstance(child, ast.ImportFrom):
            yield function, child
        elif not isinstance(child, ast.expr):
            yield from _imports(child, child if isinstance(child, ast.FunctionDef) else function)


def _needed_now(part: ast.AST) -> list[str]:
    """The names of the other late parts that one uses at once."""
    uses = [node for node in ast.walk(part) if isinstance(node, ast.Attribute) and node.attr == "now"]
    return [node.value.id for node in uses if isinstance(node.value, ast.Name)]


def _packages(path: str) -> set[str]:
    return {str(package / "__init__.py") for package in PurePosixPath(path).parents}


def _targets(path: str, node: ast.ImportFrom) -> set[str]:
    """The paths that an import could mean."""
    start = PurePosixPath(path).parents[node.level - 1] if node.level else PurePosixPath()
    target = start.joinpath(*(node.module or "").split("."))
    return {f"{target}.py", f"{target}/__init__.py", *(f"{target}/{alias.name}.py" for alias in node.names)}
