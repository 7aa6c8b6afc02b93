"""The line to the process that started us."""

from __future__ import annotations

import json
import os
import threading
from collections.abc import Iterator
from typing import Any

from .system import leave

Json = dict[str, Any]

STANDARD_INPUT = 0
STANDARD_OUTPUT = 1


class Channel:
    """Takes standard input and output for itself, so that nothing the program reads or prints can reach them."""

    def __init__(self) -> None:
        self._requests = os.fdopen(os.dup(STANDARD_INPUT), "rb")
        self._reports = os.fdopen(os.dup(STANDARD_OUTPUT), "wb")
        # The guard's thread reports too.
        self._lock = threading.Lock()
        nowhere = os.open(os.devnull, os.O_RDWR)
        os.dup2(nowhere, STANDARD_INPUT)
        os.dup2(nowhere, STANDARD_OUTPUT)

    def requests(self) -> Iterator[Json]:
        return map(json.loads, self._requests)

    def report(self, report: Json) -> None:
        line = json.dumps(report, separators=(",", ":")).encode() + b"\n"
        with self._lock:
            try:
                self._reports.write(line)
                self._reports.flush()
            except OSError:
                # The parent has gone, so nobody else will end the processes that the program started.
                leave()
