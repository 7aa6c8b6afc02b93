"""Calls one of the learner's ordinary functions: the rule, or a driver of their own."""

from __future__ import annotations

from collections.abc import Callable, Generator
from typing import Any

from .channel import Json
from .driver import BoardDriver


def call(driver: BoardDriver, names: dict[str, Any], function: Callable[..., Any], arguments: list[Json]) -> Json:
    replies: list[Json] = []
    boards: list[list[list[object]]] = []
    script = "untouched"

    def scripted(events: list[tuple[str, int, int, int]]) -> Generator[object, object, None]:
        nonlocal script
        script = "started"
        for kind, row, column, state in events:
            if kind == "query":
                reply = yield names["Query"](row, column)
            else:
                reply = yield names["Transition"](row, column, driver.states[state])
            replies.append(driver.describe(reply))

    def value_for(argument: Json) -> object:
        if "rows" in argument:
            board = [[driver.states[state] for state in row] for row in argument["rows"]]
            boards.append(board)
            return board
        if "script" in argument:
            return scripted(argument["script"])
        if "state" in argument:
            return driver.states[argument["state"]]
        return argument["number"]

    ending = driver.ending_of(lambda: function(*map(value_for, arguments)))
    # The script never sees a send that comes too soon: Python "can't send non-None value to a just-started generator".
    error_text = ending.get("fault", {}).get("detail", "")
    if script == "untouched" and "just-started" in error_text:
        script = "sentTooSoon"
    return {
        "ending": ending,
        "replies": replies,
        "script": script,
        "boards": [[cells_of(driver, row) for row in board] for board in boards],
        "printed": driver.guard.printed(),
    }


def cells_of(driver: BoardDriver, row: object) -> list[Json]:
    """The function may have put anything in a row's place."""
    return [driver.describe(cell) for cell in row] if isinstance(row, list) else []
