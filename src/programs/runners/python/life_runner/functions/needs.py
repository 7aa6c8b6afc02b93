"""Picks the statements of the top level that a function needs, and that can be run without starting the program."""

from __future__ import annotations

import ast
import builtins

from .program import Program, Statement
from .surveying import Target
from .syntax import DEFINITIONS, globals_written, last_name, nodes_in, obstacle_in

# Code that names one of these depends on how the program was started, or reaches outside it, or is its animation.
NAMES_OF_MAIN_PROGRAM = {
    *("argv", "parse_args", "get_terminal_size", "sleep", "exit", "quit"),
    *("open", "popen", "subprocess", "socket", "urlopen", "requests", "Thread", "Process", "Pool"),
}
# A `*` from these changes what a built-in name such as `sum` means.
SHADOWING_MODULES = {"numpy", "pylab"}


class Needs:
    def __init__(self, program: Program, target: Target) -> None:
        self._program = program
        self._target = target
        self._can_run: dict[Statement, bool] = {}
        self._chosen: set[Statement] = set()
        self._functions = set(target.reached)
        self.names: set[str] = set()
        owner = target.function.owner
        self._require({owner.name if owner else target.function.name})
        for function in target.reached:
            self._require(function.reads)
        self._chosen.update(filter(self._is_needed_star, program.statements))
        self.statements = [statement for statement in program.statements if statement in self._chosen]

    def set_elsewhere(self) -> set[str]:
        """The globals that are set or filled by code that we do not run."""
        statements = [each for each in self._program.statements if each not in self._chosen]
        functions = [each for each in self._program.functions.values() if each not in self._functions]
        return set().union(
            *(statement.binds | statement.fills for statement in statements),
            *(globals_written(function.node) for function in functions),
        )

    def _require(self, names: set[str]) -> None:
        for name in sorted(names - self.names):
            self.names.add(name)
            for statement in self._program.statements:
                if self._prepares(statement, name) and statement not in self._chosen and self._is_harmless(statement):
                    self._chosen.add(statement)
                    called = [] if isinstance(statement.node, DEFINITIONS) else self._program.run_by(statement)
                    self._functions.update(called)
                    self._require(statement.reads.union(*(function.reads for function in called)))

    def _prepares(self, statement: Statement, name: str) -> bool:
        """A name that is imported or defined stays what it is, whatever the main program does with it."""
        setters = [each for each in self._program.statements if name in each.binds]
        definers = [each for each in setters if isinstance(each.node, (*DEFINITIONS, ast.Import))]
        return statement in definers if definers else name in statement.binds | statement.fills

    def _is_harmless(self, statement: Statement) -> bool:
        if statement not in self._can_run:
            # A statement may read what it sets itself.
            self._can_run[statement] = True
            self._can_run[statement] = isinstance(statement.node, DEFINITIONS) or (
                not self._is_main_program(statement) and all(map(self._is_known, statement.reads - statement.binds))
            )
        return self._can_run[statement]

    def _is_known(self, name: str) -> bool:
        """False if only the main program sets it."""
        setters = [statement for statement in self._program.statements if name in statement.binds]
        return not setters or any(map(self._is_harmless, setters))

    def _is_main_program(self, statement: Statement) -> bool:
        called = self._program.run_by(statement)
        code = [statement.node, *(function.node for function in called)]
        return (
            self._target.function in called
            or any(isinstance(node, ast.While) for node in ast.walk(statement.node))
            or any(last_name(node) in NAMES_OF_MAIN_PROGRAM for node in nodes_in(code))
            or obstacle_in(code) is not None
        )

    def _is_needed_star(self, statement: Statement) -> bool:
        if "*" not in statement.binds or not isinstance(statement.node, ast.ImportFrom):
            return False
        defined = {name for each in self._program.statements for name in each.binds}
        undefined = self.names - defined
        return bool(undefined - vars(builtins).keys()) or statement.node.module in SHADOWING_MODULES
