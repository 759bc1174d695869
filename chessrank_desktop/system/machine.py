"""What this computer offers."""

import contextlib
import gc
import os
import sys
from collections.abc import Iterator


def default_workers() -> int:
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    return min(cores, 16)  # A game has about ten chunks, and each engine takes over 100 MB.


def lower_priority(pid: int, *, lowest: bool = False) -> None:
    """Let this process give way to the window, if it is still running. The `lowest` gives way to engines too."""
    if sys.platform == "win32":
        import psutil

        with contextlib.suppress(psutil.Error):
            psutil.Process(pid).nice(psutil.IDLE_PRIORITY_CLASS if lowest else psutil.BELOW_NORMAL_PRIORITY_CLASS)
    else:
        with contextlib.suppress(OSError):
            os.setpriority(os.PRIO_PROCESS, pid, 19 if lowest else min(19, os.getpriority(os.PRIO_PROCESS, 0) + 10))


@contextlib.contextmanager
def loading() -> Iterator[None]:
    """For a start, whose objects all last. Looking for garbage among them takes a tenth of it, and stalls later."""
    gc.disable()
    try:
        yield
    finally:
        gc.freeze()
        gc.enable()
