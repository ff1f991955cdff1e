"""The Python that the page runs: which files it needs when, and each one made small."""

from __future__ import annotations

import ast
import tomllib
from pathlib import Path

PAGE_PACKAGES = ("core", "solver", "formats", "play", "web")


def page_modules(project: Path) -> dict[str, str]:
    """The stripped source of every module that the page can load, by its path."""
    paths = [project / "engine/__init__.py"]
    for package in PAGE_PACKAGES:
        paths += sorted((project / "engine" / package).rglob("*.py"))
    return {path.relative_to(project).as_posix(): strip(path.read_text("utf-8")) for path in paths}


def first_modules(project: Path) -> list[str]:
    """The paths that pyscript.toml lists."""
    files = tomllib.loads((project / "pyscript.toml").read_text("utf-8"))["files"]
    return [path.removeprefix("./") for path in files]


def late_parts(project: Path, modules: dict[str, str]) -> dict[str, list[str]]:
    """For each module, by a name such as "web.hint", the files still to fetch for it.

    A style sheet or a script that lies beside a module, under the same name, comes with it.
    """
    first = set(first_modules(project))
    parts = {}
    for path in modules:
        late = [file for file in needs(path, modules) if file not in first]
        companions = [file.removesuffix(".py") + ending for file in late for ending in (".css", ".js")]
        name = path.removeprefix("engine/").removesuffix(".py").replace("/", ".")
        if not name.endswith("__init__"):
            parts[name] = late + [file for file in companions if (project / file).exists()]
    return parts


def needs(path: str, modules: dict[str, str]) -> list[str]:
    """A module, and every module that importing it imports."""
    found = [path]
    for current in found:
        folder = Path(current).parent
        wanted = [package / "__init__.py" for package in (folder, *folder.parents)]
        for node in ast.walk(ast.parse(modules[current])):
            if isinstance(node, ast.ImportFrom) and node.level:
                target = Path(current).parents[node.level - 1].joinpath(*(node.module or "").split("."))
                wanted += [target.with_suffix(".py"), *(target / f"{alias.name}.py" for alias in node.names)]
        for file in (candidate.as_posix() for candidate in wanted):
            if file in modules and file not in found:
                found.append(file)
    return sorted(found)


def strip(source: str) -> str:
    """Source without its comments, docstrings and types. MicroPython has neither `typing` nor `__future__`."""
    return ast.unparse(_Stripper().visit(ast.parse(source))) + "\n"


class _Stripper(ast.NodeTransformer):
    def generic_visit(self, node: ast.AST) -> ast.AST:
        super().generic_visit(node)
        if isinstance(node, ast.FunctionDef):
            node.returns = None
        elif isinstance(node, ast.arg):
            node.annotation = None
        body = getattr(node, "body", None)
        if body == [] and not isinstance(node, ast.Module):
            body.append(ast.Pass())
        return node

    def visit_Expr(self, node: ast.Expr) -> ast.AST | None:
        return None if isinstance(node.value, ast.Constant) else self.generic_visit(node)

    def visit_AnnAssign(self, node: ast.AnnAssign) -> ast.AST | None:
        return node.value and ast.copy_location(ast.Assign([node.target], node.value), node)

    def visit_ImportFrom(self, node: ast.ImportFrom) -> ast.AST | None:
        return None if node.module in ("__future__", "typing") else node

    def visit_If(self, node: ast.If) -> ast.AST | None:
        for_types = isinstance(node.test, ast.Name) and node.test.id == "TYPE_CHECKING"
        return None if for_types else self.generic_visit(node)
