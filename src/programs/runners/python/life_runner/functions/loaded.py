"""Loads one function with what it needs, and calls it."""

from __future__ import annotations

import ast
import builtins
import importlib
import os
import sys
from collections.abc import Iterator
from copy import deepcopy
from itertools import islice
from types import CoroutineType, ModuleType
from typing import Any

from ..channel import Json
from ..frames import fault_of
from ..guard import Guard
from ..loading import MODULE_NAME, Imports
from .constants import describe_constant, literal_constants, names_by_id, paths_read, shape_of, value_at
from .needs import Needs
from .program import Program, Statement
from .stand_ins import is_stand_in
from .supplied import supplied_imports
from .surveying import Target
from .syntax import (
    DEFINITIONS,
    FUNCTIONS,
    IMPORTS,
    compiled,
    globals_written,
    literals_in,
    measures_rows,
    names_written_into,
    own_nodes,
    yields_for_ever,
)
from .values import MOST_ITEMS, built, described

ARRAY_LIBRARIES = {"numpy", "scipy", "pylab"}
# A generator of generations may yield the seed first.
FIRST_YIELDS = 2


def is_run_once(node: ast.stmt) -> bool:
    """A decorator may compile its function, which is too slow to do for each board."""
    return isinstance(node, IMPORTS) or (isinstance(node, FUNCTIONS) and bool(node.decorator_list))


def is_pair_type(value: object) -> bool:
    return isinstance(value, type) and issubclass(value, tuple) and len(getattr(value, "_fields", ())) == 2


def shows_arrays(node: ast.AST) -> bool:
    modules = [node.module or ""] if isinstance(node, ast.ImportFrom) else []
    modules += [alias.name for alias in node.names] if isinstance(node, ast.Import) else []
    is_shape = isinstance(node, ast.Attribute) and node.attr == "shape"
    return is_shape or any(module.partition(".")[0] in ARRAY_LIBRARIES for module in modules)


class LoadedFunction:
    def __init__(self, program: Program, name: str, guard: Guard) -> None:
        self._program = program
        self._guard = guard
        self._target = Target(program, program.functions[name])
        self._needs = Needs(program, self._target)
        self._supplied = supplied_imports(program, self._needs.names)
        self._code = {each: compiled(each.node, program.file) for each in self._needs.statements}
        self._read = set().union(*(function.reads for function in self._target.reached))
        # The globals that a statement was setting or filling when it failed.
        self._spoilt: set[str] = set()
        receiver = self._target.receiver
        self._callee = f"{receiver}.{self._target.function.node.name}" if receiver else name
        module = sys.modules[MODULE_NAME] = ModuleType(MODULE_NAME)
        module.__file__ = program.file
        self._globals = vars(module)
        self._receiver: object = None
        self._yields_for_ever = any(map(yields_for_ever, own_nodes(self._target.function.node)))
        self._paths: list[str] = []
        # What the last call returned and was handed.
        self._earlier: dict[object, Any] = {}

    def load(self) -> Json:
        sys.argv = [self._program.file]
        sys.path[0] = os.path.dirname(self._program.file)
        imports = builtins.__import__ = Imports(self._program.file, self._guard)
        failure: Json = {}
        try:
            exec("\n".join(self._supplied), self._globals)
            for statement in self._needs.statements:
                self._run_or_drop(statement)
            self._make_receiver()
        except BaseException as error:
            failure["fault"] = fault_of(self._program.file, error)
            if isinstance(error, ModuleNotFoundError) and error.name:
                failure["missingModule"] = error.name
        finally:
            builtins.__import__ = imports.original
        self._paths = paths_read(self._target.reached, self._scope())
        return {**self._facts_of_code(), **self._facts_of_values(), **failure}

    def apply(self, request: Json) -> Json:
        args: list[object] = []
        try:
            if not request.get("isSequel"):
                self._start_afresh()
            args = built(request["args"], self._look_up)
            self._globals.update(request["globals"])
            self._globals.update({name: args[index] for name, index in request.get("aliases", {}).items()})
            returned = self._call(args)
            self._earlier = {"returned": returned, **dict(enumerate(args))}
            names = names_by_id(self._paths, self._scope())
            # A generator that we stopped may have left its arguments in the middle of a step.
            left = [] if self._yields_for_ever else [described(each, names) for each in args]
            result = {"returned": described(returned, names), "args": left}
        except BaseException as error:
            fault = fault_of(self._program.file, error)
            is_deliberate = isinstance(error, SystemExit) or self._raises_at(fault["lines"])
            result = {"returned": None, "args": [], "fault": fault, "isDeliberate": is_deliberate}
        return {**result, "printed": self._guard.printed()}

    def _run_or_drop(self, statement: Statement) -> None:
        """A size may come from the screen or a library that is not there. The function can do without that."""
        try:
            exec(self._code[statement], self._globals)
        except Exception:
            is_read = not self._read.isdisjoint(statement.binds) or "*" in statement.binds
            if isinstance(statement.node, DEFINITIONS) or (is_read and isinstance(statement.node, IMPORTS)):
                raise
            del self._code[statement]
            self._spoilt |= statement.binds | statement.fills

    def _start_afresh(self) -> None:
        for statement, code in self._code.items():
            if not is_run_once(statement.node):
                exec(code, self._globals)
        self._make_receiver()

    def _make_receiver(self) -> None:
        if self._target.receiver:
            self._receiver = eval(self._target.receiver, self._globals)

    def _call(self, args: list[object]) -> object:
        name = self._target.function.node.name
        function = getattr(self._receiver, name) if self._target.receiver else self._globals[name]
        returned = function(*args)
        if isinstance(returned, CoroutineType):
            # That module is slow to import.
            return importlib.import_module("asyncio").run(returned)
        if self._yields_for_ever:
            return [deepcopy(each) for each in islice(returned, FIRST_YIELDS)]
        return list(islice(returned, MOST_ITEMS)) if isinstance(returned, Iterator) else returned

    def _scope(self) -> dict[str, Any]:
        return {**self._globals, "self": self._receiver}

    def _look_up(self, plain: Json) -> object:
        if plain["kind"] == "named":
            return value_at(plain["name"], self._scope())
        value = self._earlier[plain["source"]]
        return value[plain["item"]] if "item" in plain else value

    def _raises_at(self, lines: list[int]) -> bool:
        raising = (node for node in ast.walk(self._program.tree) if isinstance(node, (ast.Raise, ast.Assert)))
        return bool(lines) and any(node.lineno <= lines[-1] <= (node.end_lineno or 0) for node in raising)

    def _facts_of_code(self) -> Json:
        needed = [statement.node for statement in self._needs.statements]
        stepping = self._target.stepping_code
        writes_outside = any(
            globals_written(each.node) or each.receiver in names_written_into(ast.walk(each.node)) for each in stepping
        )
        return {
            "callee": self._callee,
            "supplied": self._supplied,
            "yieldsForEver": self._yields_for_ever,
            "literals": literals_in(each.node for each in stepping),
            "measuresRows": measures_rows(each.node for each in stepping),
            "writesOutside": writes_outside,
            "lastNeededLine": max((node.end_lineno or 0 for node in needed if node.col_offset == 0), default=0),
            "setup": [line for node in needed if node.col_offset > 0 for line in ast.unparse(node).splitlines()],
            "hasNumPy": any(map(shows_arrays, ast.walk(self._program.tree))),
        }

    def _facts_of_values(self) -> Json:
        scope = self._scope()
        names = names_by_id(self._paths, scope)
        read = self._read
        pending = {name: scope[name] for name in read & self._needs.set_elsewhere() & scope.keys()}
        # A global that starts as 0, None or empty, and that other code sets, has not got its value yet.
        unset = {name for name, value in pending.items() if value is None or (type(value) is int and value == 0)}
        empty = {
            name for name, value in pending.items() if shape_of(value) == [0] or (type(value) is dict and not value)
        }
        unread = {name: value for name, value in literal_constants(self._program).items() if name not in self._paths}
        return {
            "constants": [
                *(describe_constant(path, value_at(path, scope), names, is_read=True) for path in self._paths),
                *(describe_constant(name, value, names, is_read=False) for name, value in unread.items()),
            ],
            "unbound": sorted(unset | (read - scope.keys() - vars(builtins).keys())),
            "unprepared": sorted(empty | (read & self._spoilt & scope.keys())),
            "pairTypes": sorted(name for name in read if is_pair_type(scope.get(name))),
            "standIns": sorted(name for name in read if is_stand_in(scope.get(name))),
        }
