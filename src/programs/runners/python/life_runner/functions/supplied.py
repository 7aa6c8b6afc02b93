"""The imports that a judge site makes for its answers, which therefore lack them."""

from __future__ import annotations

import ast
import builtins
import importlib

from .program import Program
from .syntax import nodes_in

JUDGED_CLASS = "Solution"
USUAL_MODULES = ("collections", "itertools", "functools", "copy", "math", "operator")


def import_of(name: str, modules: tuple[str, ...]) -> str | None:
    if name in modules:
        return f"import {name}"
    owner = next((module for module in modules if hasattr(importlib.import_module(module), name)), None)
    return owner and f"from {owner} import {name}"


def supplied_imports(program: Program, needed: set[str]) -> list[str]:
    """We evaluate no annotation, but a test that is pasted into the file needs the names in them too."""
    defined = vars(builtins).keys() | {name for statement in program.statements for name in statement.binds}
    if "*" in defined:
        return []
    annotations = [getattr(node, field, None) for node in ast.walk(program.tree) for field in ("annotation", "returns")]
    types = {node.id for node in nodes_in(filter(None, annotations)) if isinstance(node, ast.Name)}
    modules = (*USUAL_MODULES, "typing") if JUDGED_CLASS in program.classes else ("typing",)
    return list(filter(None, (import_of(name, modules) for name in sorted((needed | types) - defined))))
