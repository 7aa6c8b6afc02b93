"""Builds the program's values from the plain ones of functionWire.ts, and describes them as such."""

from __future__ import annotations

import importlib
import math
from collections.abc import Callable, Collection, Mapping
from typing import Any

from ..frames import text_of
from .stand_ins import StandIn

SCALARS = {int, bool, str, type(None)}
# A board in a tuple, its rows, their cells, and one level to spare.
DEEPEST = 4
MOST_ITEMS = 2**20


def built(plain: Any, look_up: Callable[[Any], Any]) -> Any:
    """`look_up` gives the values that are `named` or `earlier`."""
    if isinstance(plain, list):
        return plain if set(map(type, plain)) <= SCALARS else [built(item, look_up) for item in plain]
    if not isinstance(plain, dict):
        return plain
    kind = plain["kind"]
    if kind == "tuple" and "type" in plain:
        return look_up({"kind": "named", "name": plain["type"]})(*plain["items"])
    if kind in ("tuple", "set"):
        return (tuple if kind == "tuple" else set)(built(plain["items"], look_up))
    if kind == "map":
        return dict(built(plain["entries"], look_up))
    if kind == "array":
        return importlib.import_module("numpy").array(built(plain["items"], look_up), dtype=plain["type"])
    return StandIn() if kind == "standIn" else look_up(plain)


def is_scalar(value: object) -> bool:
    return type(value) in SCALARS or (type(value) is float and math.isfinite(value))


def is_of_numpy(value: object) -> bool:
    return type(value).__module__ == "numpy" and hasattr(value, "tolist")


def described(value: Any, names: Mapping[int, str], depth: int = 0) -> object:
    """`names` has the constants that only a name can give, by their ids."""

    def each_of(items: Collection[object]) -> list[object]:
        if set(map(type, items)) <= SCALARS:
            return list(items)
        return [described(item, names, depth + 1) for item in items]

    if is_scalar(value):
        return value
    if id(value) in names:
        return {"kind": "named", "name": names[id(value)]}
    if is_of_numpy(value) and value.size <= MOST_ITEMS and value.dtype.kind in "biufUO":
        items = described(value.tolist(), names, depth)
        return {"kind": "array", "type": str(value.dtype), "items": items} if value.ndim else items
    if isinstance(value, Collection) and not is_of_numpy(value) and depth < DEEPEST and len(value) <= MOST_ITEMS:
        if isinstance(value, Mapping):
            return {"kind": "map", "entries": list(zip(each_of(value.keys()), each_of(value.values())))}
        if isinstance(value, (tuple, set, frozenset)):
            return {"kind": "tuple" if isinstance(value, tuple) else "set", "items": each_of(value)}
        return each_of(value)
    return {"kind": "other", "text": text_of(value)}
