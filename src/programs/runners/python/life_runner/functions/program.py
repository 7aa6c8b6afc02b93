"""A parsed file: its statements, its functions, and which of them can call which."""

from __future__ import annotations

import ast
import copy
from collections.abc import Iterable, Iterator
from functools import cached_property

from ..channel import Json
from .syntax import (
    DEFINITIONS,
    FUNCTIONS,
    IMPORTS,
    dotted_name,
    globals_read,
    last_name,
    names_assigned,
    names_written_into,
    nodes_in,
    obstacle_in,
    own_nodes,
)


def without_bodies(node: ast.stmt) -> ast.stmt:
    """What of a statement runs at once. The bodies of its functions wait for a call."""
    if not isinstance(node, DEFINITIONS):
        return node
    head = copy.copy(node)
    is_class = isinstance(node, ast.ClassDef)
    head.body = [without_bodies(each) for each in node.body] if is_class else [ast.copy_location(ast.Pass(), node)]
    return head


class Statement:
    """One of the top level."""

    def __init__(self, node: ast.stmt) -> None:
        self.node = node
        self.head = without_bodies(node)
        nodes = [node] if isinstance(node, DEFINITIONS) else [node, *own_nodes(node)]
        imported = [alias for each in nodes if isinstance(each, IMPORTS) for alias in each.names]
        comprehended = nodes_in(each.target for each in nodes if isinstance(each, ast.comprehension))
        self.binds = (
            (names_assigned(nodes) - names_assigned(comprehended))
            | {each.name for each in nodes if isinstance(each, DEFINITIONS)}
            | {alias.asname or alias.name.partition(".")[0] for alias in imported}
        )
        self.fills = names_written_into(nodes)

    @cached_property
    def reads(self) -> set[str]:
        return globals_read(self.head)


class Function:
    """A function of the top level, or a method of a class there."""

    def __init__(self, node: ast.FunctionDef | ast.AsyncFunctionDef, owner: ast.ClassDef | None = None) -> None:
        self.node = node
        self.owner = owner
        self.name = f"{owner.name}.{node.name}" if owner else node.name
        decorators = set(map(last_name, node.decorator_list))
        positional = [*node.args.posonlyargs, *node.args.args]
        has_receiver = bool(owner and positional) and "staticmethod" not in decorators
        self.receiver = positional[0].arg if has_receiver else None
        self.needs_instance = has_receiver and "classmethod" not in decorators
        self.parameters = positional[1:] if has_receiver else positional
        self.required_count = len(self.parameters) - len(node.args.defaults)

    @cached_property
    def reads(self) -> set[str]:
        return globals_read(self.node)

    @cached_property
    def attributes(self) -> set[str]:
        return {node.attr for node in ast.walk(self.node) if isinstance(node, ast.Attribute)}

    @cached_property
    def obstacle(self) -> Json | None:
        return obstacle_in([self.node])

    @cached_property
    def fields(self) -> set[str]:
        """What it takes from `self`."""
        nodes = [node for node in ast.walk(self.node) if isinstance(node, ast.Attribute)]
        return {node.attr for node in nodes if self.receiver and dotted_name(node.value) == self.receiver}


def top_level(body: Iterable[ast.stmt]) -> Iterator[ast.stmt]:
    """Constants are often set under `if __name__ == "__main__"`, so its statements count too."""
    for node in body:
        if isinstance(node, ast.If) and "__name__ == '__main__'" in ast.unparse(node.test):
            yield from node.body
        else:
            yield node


class Program:
    def __init__(self, file: str, source: str) -> None:
        self.file = file
        self.tree = ast.parse(source, file)
        nodes = list(top_level(self.tree.body))
        self.statements = [Statement(node) for node in nodes]
        self.classes = {node.name: node for node in nodes if isinstance(node, ast.ClassDef)}
        functions = [Function(node) for node in nodes if isinstance(node, FUNCTIONS)]
        for owner in self.classes.values():
            functions += [Function(node, owner) for node in owner.body if isinstance(node, FUNCTIONS)]
        # Of two with one name, the later replaces the earlier, as it does when the file runs.
        self.functions = {function.name: function for function in functions}

    def method_of(self, owner: ast.ClassDef, name: str) -> Function | None:
        """Its own, or one that it inherits from a class above it in the file."""
        bases = [self.classes.get(dotted_name(base) or "") for base in owner.bases]
        inherited = (self.method_of(base, name) for base in bases if base and base.lineno < owner.lineno)
        return self.functions.get(f"{owner.name}.{name}") or next(filter(None, inherited), None)

    def named_by(self, names: set[str], attributes: set[str]) -> list[Function]:
        """The functions that code with these globals and attributes may call. We cannot know an object's class."""

        def is_named(function: Function) -> bool:
            if not function.owner:
                return function.name in names
            is_special = function.node.name.startswith("__") and function.node.name.endswith("__")
            return function.owner.name in names if is_special else function.node.name in attributes

        return list(filter(is_named, self.functions.values()))

    def reached_from(self, starts: Iterable[Function]) -> list[Function]:
        reached = list(starts)
        for function in reached:
            own = [self.method_of(function.owner, name) for name in sorted(function.fields)] if function.owner else []
            others = self.named_by(function.reads, function.attributes - function.fields)
            reached += [each for each in dict.fromkeys([*own, *others]) if each and each not in reached]
        return reached

    def run_by(self, statement: Statement) -> list[Function]:
        attributes = {node.attr for node in ast.walk(statement.head) if isinstance(node, ast.Attribute)}
        return self.reached_from(self.named_by(statement.reads, attributes))
