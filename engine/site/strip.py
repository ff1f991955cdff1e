"""Makes Python source small, and fit for MicroPython, which has neither `typing` nor `__future__`."""

from __future__ import annotations

import ast
import re


def strip(source: str) -> ast.Module:
    """A module's tree without its docstrings and types."""
    tree: ast.Module = _Stripper().visit(ast.parse(source))
    return tree


def unparse(tree: ast.Module) -> str:
    """Source that is indented by one space a level, which is less for MicroPython to read."""
    return re.sub(r"(?m)^ +", lambda indent: " " * (len(indent[0]) // 4), ast.unparse(tree) + "\n")


def _is_name(node: ast.AST, name: str) -> bool:
    return isinstance(node, ast.Name) and node.id == name


class _Stripper(ast.NodeTransformer):
    """A pass over a module that removes its docstrings and all that is only for types."""

    def generic_visit(self, node: ast.AST) -> ast.AST:
        super().generic_visit(node)
        if isinstance(node, (ast.FunctionDef, ast.AsyncFunctionDef)):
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

    def visit_Assign(self, node: ast.Assign) -> ast.AST | None:
        return None if isinstance(node.value, ast.Call) and _is_name(node.value.func, "TypeVar") else node

    def visit_Subscript(self, node: ast.Subscript) -> ast.AST | None:
        return None if _is_name(node.value, "Generic") else node

    def visit_ImportFrom(self, node: ast.ImportFrom) -> ast.AST | None:
        return None if node.module in ("__future__", "typing") else node

    def visit_If(self, node: ast.If) -> ast.AST | None:
        return None if _is_name(node.test, "TYPE_CHECKING") else self.generic_visit(node)
