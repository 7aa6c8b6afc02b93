"""What can be told from a piece of code without running it."""

from __future__ import annotations
import __future__

import ast
import dis
from collections.abc import Iterable, Iterator
from types import CodeType

from ..channel import Json

FUNCTIONS = (ast.FunctionDef, ast.AsyncFunctionDef)
DEFINITIONS = (*FUNCTIONS, ast.ClassDef)
IMPORTS = (ast.Import, ast.ImportFrom)
CHANGING_METHODS = {"append", "extend", "insert", "add", "update", "clear", "fill", "pop", "remove", "discard"}
ASKING_NAMES = {"input", "raw_input", "stdin"}
ENDING_NAMES = {"exit", "quit"}
LONGEST_LITERAL = 8


def compiled(statement: ast.stmt, file: str = "") -> CodeType:
    """Annotations are never evaluated, so what they name need not be imported."""
    module = ast.Module([statement], type_ignores=[])
    return compile(module, file, "exec", flags=__future__.annotations.compiler_flag, dont_inherit=True)


def nodes_in(trees: Iterable[ast.AST]) -> Iterator[ast.AST]:
    return (node for tree in trees for node in ast.walk(tree))


def own_nodes(tree: ast.AST) -> Iterator[ast.AST]:
    """Leaves out what the definitions within it hold."""
    for child in ast.iter_child_nodes(tree):
        yield child
        if not isinstance(child, DEFINITIONS):
            yield from own_nodes(child)


def globals_read(statement: ast.stmt) -> set[str]:
    """Python's compiler knows the scopes, so we ask its code."""

    def names_in(code: CodeType) -> Iterator[str]:
        yield from (each.argval for each in dis.get_instructions(code) if each.opname in ("LOAD_GLOBAL", "LOAD_NAME"))
        for inner in code.co_consts:
            if isinstance(inner, CodeType):
                yield from names_in(inner)

    return {name for name in names_in(compiled(statement)) if not name.startswith("__")}


def dotted_name(node: ast.AST) -> str | None:
    if isinstance(node, ast.Attribute):
        owner = dotted_name(node.value)
        return owner and f"{owner}.{node.attr}"
    return node.id if isinstance(node, ast.Name) else None


def last_name(node: ast.AST) -> str | None:
    """`sleep`, for `sleep` and for `time.sleep`."""
    return node.attr if isinstance(node, ast.Attribute) else dotted_name(node)


def root_name(node: ast.AST) -> str | None:
    """`grid`, for `grid[0].cells`."""
    return root_name(node.value) if isinstance(node, (ast.Attribute, ast.Subscript)) else dotted_name(node)


def names_assigned(nodes: Iterable[ast.AST]) -> set[str]:
    return {node.id for node in nodes if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store)}


def names_written_into(nodes: Iterable[ast.AST]) -> set[str]:
    """As by `grid[0] = row` or `grid.append(row)`."""
    targets: list[ast.AST] = []
    for node in nodes:
        if isinstance(node, (ast.Attribute, ast.Subscript)) and isinstance(node.ctx, ast.Store):
            targets.append(node)
        elif isinstance(node, ast.Call) and isinstance(node.func, ast.Attribute) and node.func.attr in CHANGING_METHODS:
            targets.append(node.func)
    return {name for name in map(root_name, targets) if name}


def globals_written(function: ast.stmt) -> set[str]:
    nodes = list(ast.walk(function))
    declared = {name for node in nodes if isinstance(node, ast.Global) for name in node.names}
    return (names_assigned(nodes) & declared) | (names_written_into(nodes) & globals_read(function))


def has_no_end(node: ast.AST) -> bool:
    if not (isinstance(node, ast.While) and isinstance(node.test, ast.Constant) and node.test.value):
        return False
    ways_out = (ast.Break, ast.Return, ast.Raise)
    return not any(isinstance(inner, ways_out) or last_name(inner) in ENDING_NAMES for inner in own_nodes(node))


def yields_for_ever(node: ast.AST) -> bool:
    """Such a loop hands control back in each round, as one that yields generation after generation does."""
    return has_no_end(node) and any(isinstance(inner, ast.Yield) for inner in own_nodes(node))


def obstacle_in(statements: Iterable[ast.stmt]) -> Json | None:
    for statement in statements:
        # A parameter may be called `input` too.
        asking_names = (ASKING_NAMES & globals_read(statement)) | {"stdin"}
        for node in ast.walk(statement):
            if isinstance(node, ast.While) and has_no_end(node) and not yields_for_ever(node):
                return {"cause": "endless", "line": node.lineno}
            if isinstance(node, ast.expr) and last_name(node) in asking_names:
                return {"cause": "asks", "line": node.lineno}
    return None


def literals_in(trees: Iterable[ast.AST]) -> list[object]:
    values: list[object] = []
    for node in nodes_in(trees):
        if isinstance(node, ast.Constant):
            values.append(node.value)
        elif isinstance(node, ast.UnaryOp) and ast.unparse(node) == "-1":
            values.append(-1)
        elif isinstance(node, ast.List) and node.elts and isinstance(node.elts[0], ast.List):
            values += [len(node.elts), len(node.elts[0].elts)]
    short = [value for value in values if isinstance(value, (int, str)) and len(str(value)) <= LONGEST_LITERAL]
    # To a set, True and 1 are the same.
    return list({repr(value): value for value in short}.values())


def measures_rows(trees: Iterable[ast.AST]) -> bool:
    """Whether it takes both the height and the width of something."""
    nodes = list(nodes_in(trees))
    loops = [node for node in nodes if isinstance(node, (ast.For, ast.comprehension))]
    loop_variables = names_assigned(nodes_in(loop.target for loop in loops))
    measured = [
        node.args[0]
        for node in nodes
        if isinstance(node, ast.Call) and node.args and dotted_name(node.func) in ("len", "enumerate")
    ]
    are_rows = {isinstance(each, ast.Subscript) or dotted_name(each) in loop_variables for each in measured}
    return are_rows == {True, False} or any(map(takes_width_of_array, nodes))


def takes_width_of_array(node: ast.AST) -> bool:
    if isinstance(node, ast.Assign) and isinstance(node.targets[0], ast.Tuple):
        shape = node.value.func if isinstance(node.value, ast.Call) else node.value
        return last_name(shape) == "shape" and "_" not in names_assigned(ast.walk(node))
    return isinstance(node, ast.Subscript) and last_name(node.value) == "shape" and ast.unparse(node.slice) == "1"
