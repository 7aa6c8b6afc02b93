"""Finds the constants that tell a function's states and size."""

from __future__ import annotations

import ast
import contextlib
from collections.abc import Mapping, Sized
from enum import EnumMeta
from types import ModuleType
from typing import Any

from ..channel import Json
from ..own_files import is_library
from .program import Function, Program
from .stand_ins import is_stand_in
from .syntax import dotted_name, nodes_in
from .values import SCALARS, described, is_of_numpy

MOST_ITEMS_TOLD = 4
MOST_SETTINGS_TOLD = 16
MISSING = object()


def value_at(path: str, scope: Mapping[str, Any]) -> Any:
    """The value of a name such as `Cell.ALIVE`. What a library holds is no constant of the program's."""
    first, *members = path.split(".")
    value = scope.get(first, MISSING)
    for member in members:
        if isinstance(value, ModuleType) and is_library(getattr(value, "__file__", None) or ast.__file__):
            return MISSING
        try:
            value = getattr(value, member)
        except Exception:
            return MISSING
    return value


def is_constant(value: object) -> bool:
    return value is not MISSING and not (callable(value) or isinstance(value, ModuleType) or is_stand_in(value))


def paths_read(functions: list[Function], scope: Mapping[str, Any]) -> list[str]:
    """The constants that the functions name, with all members of the enums among them."""
    roots = {"self"}.union(*(function.reads for function in functions))
    paths = [dotted_name(node) for node in nodes_in(function.node for function in functions)]
    paths = [path for path in paths if path and path != "self" and path.partition(".")[0] in roots]
    enums = [path for path in paths if isinstance(value_at(path, scope), EnumMeta)]
    paths += [f"{path}.{member}" for path in enums for member in value_at(path, scope).__members__]
    return [path for path in dict.fromkeys(paths) if is_constant(value_at(path, scope))]


def is_plain(value: object) -> bool:
    return type(value) in SCALARS or isinstance(value, (float, list, tuple, set, frozenset, dict)) or is_of_numpy(value)


def names_by_id(paths: list[str], scope: Mapping[str, Any]) -> dict[int, str]:
    values = {path: value_at(path, scope) for path in reversed(paths)}
    return {id(value): path for path, value in values.items() if not is_plain(value)}


def shape_of(value: Any) -> list[int]:
    if is_of_numpy(value):
        return list(value.shape)
    if not isinstance(value, (list, tuple)):
        return []
    return [len(value), len(value[0])] if value and isinstance(value[0], (list, tuple, str)) else [len(value)]


def describe_constant(name: str, value: Any, names: Mapping[int, str], is_read: bool) -> Json:
    constant: Json = {"name": name, "isRead": is_read}
    shape = shape_of(value)
    if shape:
        constant["shape"] = shape
    most_items = MOST_SETTINGS_TOLD if isinstance(value, dict) else MOST_ITEMS_TOLD
    is_collection = isinstance(value, Sized) and not isinstance(value, str) and is_plain(value)
    if not is_collection or (not is_of_numpy(value) and len(value) <= most_items):
        constant["value"] = described(value, names)
    return constant


def literal_constants(program: Program) -> dict[str, object]:
    """Those of the top level, which can be told without running anything."""
    constants: dict[str, object] = {}
    for node in (statement.node for statement in program.statements):
        if isinstance(node, ast.Assign):
            with contextlib.suppress(ValueError, TypeError):
                value = ast.literal_eval(node.value)
                target = node.targets[0]
                pairs = zip(target.elts, value) if isinstance(target, ast.Tuple) else [(target, value)]
                constants.update({name.id: each for name, each in pairs if isinstance(name, ast.Name)})
    return constants
