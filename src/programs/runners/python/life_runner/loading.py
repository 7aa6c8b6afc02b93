"""Imports the learner's file, and finds its functions and its two states."""

from __future__ import annotations

import builtins
import os
import sys
import time
from collections.abc import Callable
from importlib.util import decode_source
from types import CodeType, FrameType, ModuleType
from typing import Any

from .frames import line_of, running_frames
from .guard import Guard

MODULE_NAME = "life_program"
ALIVE_NAMES = ("ALIVE", "LIVE")
DEAD_NAMES = ("DEAD", "DEATH", "EMPTY")
LONGEST_PAUSE_SECONDS = 2
LONGEST_ANIMATION_SECONDS = 0.3


class AnimationOver(BaseException):
    pass


class Pauses:
    """Stands in for `time.sleep`. Many files end in an animation, often an endless one, which nobody is watching."""

    def __init__(self) -> None:
        self.is_loading = True
        self._sleep = time.sleep
        self._first: float | None = None
        self._has_stepped = False

    def __call__(self, seconds: float) -> None:
        if not self.is_loading or seconds > LONGEST_PAUSE_SECONDS:
            self._sleep(seconds)
        elif self._first is None:
            self._first = time.monotonic()
            sys.setprofile(self._notice_step)
        elif self._has_stepped and time.monotonic() - self._first > LONGEST_ANIMATION_SECONDS:
            raise AnimationOver

    def _notice_step(self, frame: FrameType, _event: str, _argument: object) -> None:
        if frame.f_code.co_name == "step_cell":
            self._has_stepped = True
            sys.setprofile(None)


class Imports:
    """Stands in for `__import__`, to tell the guard while the program waits for a library."""

    def __init__(self, file: str, guard: Guard) -> None:
        self.original: Callable[..., ModuleType] = builtins.__import__
        self._file = file
        self._guard = guard
        self._is_within = False

    def __call__(self, name: str, *arguments: Any, **options: Any) -> ModuleType:
        beside = os.path.join(os.path.dirname(self._file), name.partition(".")[0])
        if (
            builtins.__import__ is not self
            or self._is_within
            or not name
            or name in sys.modules
            or os.path.exists(f"{beside}.py")
        ):
            return self.original(name, *arguments, **options)
        frames = running_frames(self._file, sys._getframe())
        self._is_within = True
        try:
            with self._guard.importing(name, line_of(frames[-1]) if frames else 1):
                return self.original(name, *arguments, **options)
        finally:
            self._is_within = False


def compiled(file: str) -> tuple[CodeType, str]:
    with open(file, "rb") as stream:
        content = stream.read()
    return compile(content, file, "exec", dont_inherit=True), decode_source(content)


def imported(file: str, code: CodeType, guard: Guard) -> tuple[dict[str, Any], BaseException | None]:
    """Runs the file as `import` would. Returns its names, as far as it got, and what it threw."""
    module = sys.modules[MODULE_NAME] = ModuleType(MODULE_NAME)
    module.__file__ = file
    sys.argv = [file]
    sys.path[0] = os.path.dirname(file)
    time.sleep = pauses = Pauses()
    builtins.__import__ = imports = Imports(file, guard)
    try:
        exec(code, vars(module))
    except AnimationOver:
        pass
    except BaseException as error:
        return vars(module), error
    finally:
        pauses.is_loading = False
        sys.setprofile(None)
        builtins.__import__ = imports.original
    return vars(module), None


def functions_in(names: dict[str, Any]) -> dict[str, Callable[..., Any]]:
    return {name: value for name, value in names.items() if callable(value) and not isinstance(value, type)}


def states_in(names: dict[str, Any]) -> tuple[object, object] | None:
    """The dead and the live state: constants of the file, or else members of one of its classes, such as an enum."""
    classes = [getattr(value, "__members__", vars(value)) for value in names.values() if isinstance(value, type)]
    for spell in (str.upper, str.capitalize, str.lower):
        for scope in (names, *classes):
            dead, alive = (
                [scope[name] for name in map(spell, choices) if name in scope and not callable(scope[name])]
                for choices in (DEAD_NAMES, ALIVE_NAMES)
            )
            if dead and alive:
                return dead[0], alive[0]
    return None
