"""The shape of the source: which way imports run."""

import ast
from functools import cache
from graphlib import TopologicalSorter
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
MAY_IMPORT = {
    "text": set(),
    "core": {"text"},
    "solver": {"text", "core"},
    "formats": {"text", "core"},
    "play": {"text", "core", "solver", "formats"},
    "web": {"text", "core", "solver", "formats", "play"},
    "api": {"text", "core", "solver", "formats", "play"},
    "site": {"text", "core", "solver", "formats", "play"},
    "cli": {"text", "core", "solver", "formats", "play", "api", "site"},
}
OUTSIDE_WORLD = {"js", "jsffi", "pyodide", "pyscript", "time", "datetime", "random", "os", "secrets"}


def imports(package):
    """For each import in a package, its file, and either the sibling package or the outside module that it names."""
    for path in sorted((ROOT / "engine" / package).rglob("*.py")):
        for node in ast.walk(ast.parse(path.read_text("utf-8"))):
            if isinstance(node, ast.Import):
                yield from ((path.name, None, alias.name.split(".")[0]) for alias in node.names)
            elif isinstance(node, ast.ImportFrom) and not node.level:
                yield path.name, None, node.module.split(".")[0]
            elif isinstance(node, ast.ImportFrom) and path.parents[node.level - 1].name == "engine":
                yield path.name, (node.module or node.names[0].name).split(".")[0], None


@pytest.mark.parametrize("package", MAY_IMPORT)
def test_imports_run_one_way_and_are_relative(package):
    found = list(imports(package))
    assert found
    assert [(file, sibling) for file, sibling, _ in found if sibling and sibling not in MAY_IMPORT[package]] == []
    assert [file for file, _, outside in found if outside in ("engine", "surefoot")] == []


@pytest.mark.parametrize("package", ["core", "solver", "formats", "play"])
def test_nothing_below_the_edges_reads_a_clock_a_browser_or_chance(package):
    assert [(file, outside) for file, _, outside in imports(package) if outside in OUTSIDE_WORLD] == []


@cache
def module_graph():
    """Each module's path, with the paths of those that it imports, for types alone too."""
    graph = {}
    for path in (ROOT / "engine").rglob("*.py"):
        graph[path] = set()
        for node in ast.walk(ast.parse(path.read_text("utf-8"))):
            if isinstance(node, ast.ImportFrom) and node.level:
                target = path.parents[node.level - 1].joinpath(*(node.module or "").split("."))
                named = [target.with_suffix(".py"), *(target / f"{alias.name}.py" for alias in node.names)]
                graph[path].update(file for file in named if file.exists())
    return graph


def test_there_is_no_import_circle():
    graph = module_graph()
    assert sum(map(len, graph.values())) > len(graph)
    TopologicalSorter(graph).prepare()  # raises CycleError, which lists the circle


@pytest.mark.parametrize(
    ("module", "users"), [("instances", {"app", "features"}), ("features", {"app"}), ("app", set())]
)
def test_only_the_wiring_sees_the_whole_page(module, users):
    wanted = ROOT / "engine/web" / f"{module}.py"
    assert wanted.exists()
    assert {path.stem for path, imported in module_graph().items() if wanted in imported} == users
