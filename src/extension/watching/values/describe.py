"""Runs inside a stopped program, and writes one of its values as the JSON of a PlainValue.

It only reads. It takes nothing from an iterator, looks up no key, and calls no property of the program's objects.
describeInJavaScript.ts does the same for JavaScript.
"""

from __future__ import annotations

import array
import collections
import collections.abc
import contextlib
import enum
import functools
import json
import math
import sys
import types
from typing import Any

PLAIN_TYPES = {bool, int, type(None)}
SEQUENCES = (list, tuple, collections.deque, array.array, bytes, bytearray, range, type({}.values()))
SETS = (set, frozenset, type({}.keys()))
CODE = (types.ModuleType, types.FunctionType, types.MethodType, type)
# A list of boards of colours is this deep.
DEEPEST_LIST = 4
# As in `self.world.cells`.
DEEPEST_HOLDER = 2
LONGEST_STATE_NAME = 40
NOT_SCALAR = object()


class Refused(Exception):
    """Its argument is the key of the message."""


def scalar_of(value: Any) -> Any:
    kind = type(value)
    if kind in PLAIN_TYPES or kind is str:
        return value
    if kind in (list, tuple):
        return NOT_SCALAR
    if isinstance(value, enum.Enum):
        return value.name
    if isinstance(value, float):
        return value if math.isfinite(value) else None
    if isinstance(value, (int, str)):
        return value
    numpy = sys.modules.get("numpy")
    if numpy and isinstance(value, (numpy.number, numpy.bool_)):
        return scalar_of(value.item())
    return NOT_SCALAR


@functools.lru_cache
def slots_of(kind: type) -> list[tuple[str, Any]]:
    members = [member for base in kind.__mro__ if "__slots__" in vars(base) for member in vars(base).items()]
    return [(name, slot) for name, slot in members if isinstance(slot, types.MemberDescriptorType)]


def attributes_of(value: Any) -> dict[str, Any]:
    kind = type(value)
    if issubclass(kind, CODE):
        return {}
    found = dict(object.__getattribute__(value, "__dict__")) if kind.__dictoffset__ else {}
    for name, slot in slots_of(kind):
        with contextlib.suppress(AttributeError):
            found[name] = slot.__get__(value)
    return found


def is_record(mapping: dict[Any, Any]) -> bool:
    return len(mapping) > 0 and all(isinstance(key, str) and key.isidentifier() for key in mapping)


def is_named_tuple(value: Any) -> bool:
    """Two whole numbers are a pair, whatever their names."""
    if not (isinstance(value, tuple) and hasattr(type(value), "_fields")):
        return False
    return len(value) != 2 or not all(type(item) is int for item in value)


def fields_of_tuple(value: Any) -> dict[str, Any]:
    return dict(zip(value._fields, value))


class Describer:
    def __init__(self, limit: int) -> None:
        self.room = limit
        # The ids of the collections that are being described, outermost first.
        self.within: list[int] = []
        # The ids of the fields of holders. A board that two of them share is one board.
        self.held: set[int] = set()
        # A board has many cells of one class, which need not all be told from collections.
        self.object_classes: set[type] = set()

    def need(self, count: int) -> None:
        if count > self.room:
            raise Refused("tooLarge")

    def spend(self, count: int) -> None:
        self.need(count)
        self.room -= max(count, 1)

    def plain(self, value: Any, holders: int = 0) -> Any:
        if type(value) in self.object_classes:
            return self.instance(value, holders)
        scalar = scalar_of(value)
        if scalar is not NOT_SCALAR:
            self.spend(len(scalar) if type(value) is str else 1)
            return scalar
        if isinstance(value, dict) and is_record(value):
            return self.record(value, holders)
        if is_named_tuple(value):
            return self.record(fields_of_tuple(value), holders)
        if isinstance(value, (dict, *SETS, *SEQUENCES)):
            return self.collection(value)
        if isinstance(value, complex):
            return self.collection((value.imag, value.real))
        if hasattr(type(value), "__array__") and hasattr(type(value), "shape"):
            self.need(math.prod(value.shape))
            return self.plain(sys.modules["numpy"].asarray(value).tolist())
        if isinstance(value, collections.abc.Iterator) and not attributes_of(value):
            raise Refused("iterator")
        self.object_classes.add(type(value))
        return self.instance(value, holders)

    def instance(self, value: Any, holders: int) -> Any:
        # Some programs have a class for live cells and another for dead ones.
        return self.record({**attributes_of(value), "__class__": type(value).__name__}, holders)

    def collection(self, value: Any) -> Any:
        if id(value) in self.within:
            raise Refused("circular")
        if len(self.within) == DEEPEST_LIST:
            raise Refused("noBoard")
        self.need(len(value))
        self.within.append(id(value))
        try:
            if isinstance(value, dict):
                return {"entries": [[self.plain(key), self.plain(item)] for key, item in dict.items(value)]}
            items = self.items(list(value))
            return {"members": items} if isinstance(value, SETS) else items
        finally:
            self.within.pop()

    def items(self, items: list[Any]) -> list[Any]:
        if set(map(type, items)) <= PLAIN_TYPES:
            self.spend(len(items))
            return items
        return [self.plain(item) for item in items]

    def record(self, attributes: dict[str, Any], holders: int) -> Any:
        is_cell = len(self.within) > 0
        return {"fields": self.cell_fields(attributes) if is_cell else self.holder_fields(attributes, holders)}

    def cell_fields(self, attributes: dict[str, Any]) -> dict[str, Any]:
        """What a cell points at, such as its neighbours or its window, is left out."""
        fields = {}
        for name, value in attributes.items():
            scalar = value if type(value) in PLAIN_TYPES else scalar_of(value)
            if scalar is not NOT_SCALAR and not (isinstance(scalar, str) and len(scalar) > LONGEST_STATE_NAME):
                fields[name] = scalar
        self.spend(len(fields))
        return fields

    def holder_fields(self, attributes: dict[str, Any], holders: int) -> dict[str, Any]:
        if holders == DEEPEST_HOLDER:
            return {}
        fields = {}
        own = {}
        for name, value in attributes.items():
            if id(value) not in self.held or scalar_of(value) is not NOT_SCALAR:
                own[name] = value
                self.held.add(id(value))
        for name, value in own.items():
            try:
                fields[name] = self.plain(value, holders + 1)
            except Refused as refusal:
                # What is too large may be the board. Anything else that is refused is not.
                if refusal.args[0] == "tooLarge":
                    raise
        return fields


def describe(value: Any, limit: int) -> str:
    try:
        description = {"value": Describer(limit).plain(value)}
    except Refused as refusal:
        description = {"refusal": refusal.args[0]}
    return json.dumps(description, separators=(",", ":"))
