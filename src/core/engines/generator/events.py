"""What the lesson in Python (lesson.py) imports. It mirrors events.ts."""

from collections.abc import Generator, Iterable
from typing import NamedTuple, Protocol, TypeVar, Union

State = int
DEAD: State = 0
ALIVE: State = 1


class Query(NamedTuple):
    row: int
    column: int


class Transition(NamedTuple):
    row: int
    column: int
    state: State


class Tick(NamedTuple):
    generation: int


class World(Protocol):
    def cells_to_step(self) -> Iterable[tuple[int, int]]: ...


Result = TypeVar("Result")
Asking = Generator[Union[Query, Transition, Tick], State, Result]
