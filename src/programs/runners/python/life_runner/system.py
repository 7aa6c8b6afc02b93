"""Bounding memory and ending with all children, which each system does in its own way."""

from __future__ import annotations

import os
import sys
from typing import NoReturn

if sys.platform == "win32":
    import ctypes
    from ctypes import wintypes

    EXTENDED_LIMIT_INFORMATION = 9
    LIMIT_PROCESS_MEMORY = 0x100
    KILL_ON_JOB_CLOSE = 0x2000

    class JobLimits(ctypes.Structure):
        """JOBOBJECT_EXTENDED_LIMIT_INFORMATION, of which only two fields are used."""

        _fields_ = (
            ("time_limits", ctypes.c_int64 * 2),
            ("flags", wintypes.DWORD),
            ("working_set_sizes", ctypes.c_size_t * 2),
            ("process_limit", wintypes.DWORD),
            ("affinity", ctypes.c_size_t),
            ("classes", wintypes.DWORD * 2),
            ("io_counters", ctypes.c_uint64 * 6),
            ("process_memory", ctypes.c_size_t),
            ("other_memory", ctypes.c_size_t * 3),
        )

    class MemoryCounters(ctypes.Structure):
        """PROCESS_MEMORY_COUNTERS, of which only one field is used."""

        _fields_ = (("header", wintypes.DWORD * 2), ("peak_size", ctypes.c_size_t), ("others", ctypes.c_size_t * 7))

    kernel = ctypes.WinDLL("kernel32")
    kernel.CreateJobObjectW.restype = wintypes.HANDLE
    kernel.GetCurrentProcess.restype = wintypes.HANDLE
    THIS_PROCESS = wintypes.HANDLE(kernel.GetCurrentProcess())

    def confine(most_bytes: int) -> None:
        """Joins a job that bounds memory, and that ends every process in it when this one ends, however it does."""
        job = wintypes.HANDLE(kernel.CreateJobObjectW(None, None))
        limits = JobLimits(flags=LIMIT_PROCESS_MEMORY | KILL_ON_JOB_CLOSE, process_memory=most_bytes)
        kernel.SetInformationJobObject(job, EXTENDED_LIMIT_INFORMATION, ctypes.byref(limits), ctypes.sizeof(limits))
        kernel.AssignProcessToJobObject(job, THIS_PROCESS)

    def peak_memory() -> int:
        counters = MemoryCounters()
        kernel.K32GetProcessMemoryInfo(THIS_PROCESS, ctypes.byref(counters), ctypes.sizeof(counters))
        return counters.peak_size

    def parent_id() -> int:
        """Windows is slow to tell, and its answer never changes. There the parent's own job ends us with it."""
        return 0

    def leave() -> NoReturn:
        os._exit(0)

else:
    import contextlib
    import resource
    import signal

    def confine(most_bytes: int) -> None:
        """Stops a single huge allocation. macOS rejects the limit, so there the parent watches our size instead."""
        with contextlib.suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_DATA, (most_bytes, most_bytes))

    def peak_memory() -> int:
        """In bytes, which is how macOS tells it. Other systems tell kilobytes."""
        peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
        return peak if sys.platform == "darwin" else peak * 1024

    def parent_id() -> int:
        return os.getppid()

    def leave() -> NoReturn:
        """Takes along any process that the program started."""
        leads_own_group = os.getpgrp() == os.getpid()
        if leads_own_group:
            os.killpg(0, signal.SIGKILL)
        os._exit(0)
