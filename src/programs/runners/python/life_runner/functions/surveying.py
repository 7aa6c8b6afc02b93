"""Says what a file defines, and what it takes to call each of its functions."""

from __future__ import annotations

import ast

from ..channel import Json
from .program import Function, Program, Statement
from .syntax import own_nodes


def first_obstacle(functions: list[Function]) -> Json | None:
    return next((function.obstacle for function in functions if function.obstacle), None)


class Target:
    """A function that is to be called, with all the code that may run then."""

    def __init__(self, program: Program, function: Function) -> None:
        self.function = function
        self.stepping_code = program.reached_from([function])
        self.reached = self.stepping_code
        self.obstacle = first_obstacle(self.stepping_code)
        # The expression for what it is a method of.
        self.receiver = function.owner.name if function.owner else None
        if function.owner and function.needs_instance:
            self._plan_instance(program, function.owner)

    def _plan_instance(self, program: Program, owner: ast.ClassDef) -> None:
        initializer = program.method_of(owner, "__init__")
        making_code = program.reached_from([initializer] if initializer else [])
        obstacle = first_obstacle(making_code)
        if initializer and initializer.required_count > 0:
            obstacle = {"cause": "needsArguments", "line": initializer.node.lineno}
        of_class = {name for node in owner.body for name in Statement(node).binds}
        fields = {name for each in self.stepping_code if each.owner is owner for name in each.fields} - of_class
        if obstacle and not fields:
            # The method uses nothing that `__init__` would set.
            self.receiver = f"object.__new__({owner.name})"
        else:
            self.receiver = f"{owner.name}()"
            self.reached = list(dict.fromkeys([*self.stepping_code, *making_code]))
            self.obstacle = self.obstacle or obstacle


def describe_function(program: Program, function: Function) -> Json:
    target = Target(program, function)
    parameters = [
        {"name": parameter.arg, "isOptional": index >= function.required_count}
        | ({"type": ast.unparse(parameter.annotation)} if parameter.annotation else {})
        for index, parameter in enumerate(function.parameters)
    ]
    return {
        "name": function.name,
        "line": function.node.lineno,
        "lastLine": function.node.end_lineno,
        "parameters": parameters,
        "reaches": [each.name for each in target.stepping_code if each is not function],
        "isGenerator": any(isinstance(node, (ast.Yield, ast.YieldFrom)) for node in own_nodes(function.node)),
    } | ({"obstacle": target.obstacle} if target.obstacle else {})


def survey(program: Program) -> Json:
    names = {name for statement in program.statements for name in statement.binds}
    return {
        "functions": [describe_function(program, function) for function in program.functions.values()],
        "otherNames": sorted(names - program.functions.keys()),
    }
