"""Keeps a step that also draws or pauses from doing so."""

from __future__ import annotations

import os
import sys
import time
from collections.abc import Iterator
from importlib.machinery import ModuleSpec
from types import ModuleType
from typing import Any

DISPLAY_LIBRARIES = {"pygame", "pyglet", "tkinter", "turtle", "curses", "matplotlib", "IPython", "PyQt5", "PyQt6"}


class StandIn:
    """Takes any call, and gives itself for any member."""

    def __init__(self, *_: object, **__: object) -> None:
        pass

    def __call__(self, *_: object, **__: object) -> StandIn:
        return self

    def __getattr__(self, name: str) -> StandIn:
        # Python and NumPy ask for such names to learn what a value can do.
        if name.startswith("__"):
            raise AttributeError(name)
        return self

    def __getitem__(self, _: object) -> StandIn:
        return self

    def __setitem__(self, _: object, __: object) -> None:
        pass

    def __iter__(self) -> Iterator[object]:
        return iter(())

    def __mro_entries__(self, _: object) -> tuple[type]:
        """Lets a class inherit from it, as from `tkinter.Frame`."""
        return (StandIn,)


class StandInModule(ModuleType):
    def __getattr__(self, name: str) -> StandIn:
        return getattr(StandIn(), name)


class DisplayFinder:
    """Answers each import of a display library, whether or not it is installed."""

    def find_spec(self, name: str, *_: object) -> ModuleSpec | None:
        loader: Any = self
        return ModuleSpec(name, loader, is_package=True) if name.partition(".")[0] in DISPLAY_LIBRARIES else None

    def create_module(self, spec: ModuleSpec) -> ModuleType:
        return StandInModule(spec.name)

    def exec_module(self, _: ModuleType) -> None:
        pass


def is_stand_in(value: object) -> bool:
    return type(value) in (StandIn, StandInModule)


def silence_display() -> None:
    finder: Any = DisplayFinder()
    sys.meta_path.insert(0, finder)
    time.sleep = lambda _: None
    # Programs clear the screen with it.
    os.system = lambda command: 0
