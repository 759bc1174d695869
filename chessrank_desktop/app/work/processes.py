"""Worker processes for long pure-Python work, which in a thread would take its time from the window.

A function that is sent there is a module's own function or a `partial` of one. It, and its result, are pickled.
"""

import contextlib
import gc
import multiprocessing
import os
import signal
import sys
import threading
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import BrokenExecutor, Future, ProcessPoolExecutor, ThreadPoolExecutor
from typing import TypeVar

from chessrank_desktop.app.work.runner import Task
from chessrank_desktop.base.errors import ChessRankError
from chessrank_desktop.system.language import _
from chessrank_desktop.system.machine import default_workers, lower_priority

T = TypeVar("T")

_MOST_IN_BACKGROUND = 8
"""Each takes about 50 MB."""

_YOUNG_OBJECTS = 50_000
"""Between two collections. Boards and moves come and go by the million, and make almost no cycles."""

_pools: dict[bool, ProcessPoolExecutor] = {}
"""One process for what the player is waiting for, and under True one a core, for the rest."""
_giving_way = threading.Event()
_starter = ThreadPoolExecutor(1, "process starter")
"""Ctrl+C interrupts the main thread, and a pool that is interrupted as it starts a process hangs at exit."""


def give_way() -> None:
    """Background workers get the lowest priority, for a window's sake. A command has nothing more urgent than them."""
    _giving_way.set()


def compute(task: Task, function: Callable[[], T], *, background: bool = False) -> T:
    """A command has no window to stall, so it starts no process for work that it waits for."""
    return function() if task.awaited and not background else _result(task, _submit(function, background))


def compute_each(task: Task, functions: Iterable[Callable[[], T]]) -> Iterator[T]:
    """On all cores, in the background. The results come in order."""
    running: deque[Future[T]] = deque()
    try:
        for function in functions:
            running.append(_submit(function, True))
            while running and (running[0].done() or len(running) > 2 * default_workers()):
                yield _result(task, running.popleft())
        while running:
            yield _result(task, running.popleft())
    finally:
        for future in running:
            future.cancel()


def _submit(function: Callable[[], T], background: bool) -> Future[T]:
    return _starter.submit(_hand_over, function, background).result()


def _hand_over(function: Callable[[], T], background: bool) -> Future[T]:
    with contextlib.suppress(KeyError, BrokenExecutor):
        return _pools[background].submit(function)
    size = min(_MOST_IN_BACKGROUND, default_workers()) if background else 1
    lowered = background and _giving_way.is_set()
    _pools[background] = ProcessPoolExecutor(size, multiprocessing.get_context("spawn"), _set_up, (lowered,))
    if sys.platform != "win32":
        # Workers inherit this, so Ctrl+C cannot reach them while they load. Making the first pool would undo it.
        signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
    return _pools[background].submit(function)


def _result(task: Task, future: Future[T]) -> T:
    try:
        future.add_done_callback(lambda _future: task.wake())
        task.wait_for(future.done)
        return future.result()
    except BrokenExecutor as error:
        raise ChessRankError(
            _(
                "Part of ChessRank stopped suddenly. The computer may be short of memory: close other programs, and "
                "try again."
            )
        ) from error
    finally:
        future.cancel()


def _set_up(lowered: bool) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is for the parent to answer.
    gc.set_threshold(_YOUNG_OBJECTS)
    if lowered:
        lower_priority(os.getpid(), lowest=True)
    threading.Thread(target=_end_with_parent, daemon=True).start()


def _end_with_parent() -> None:
    """Even if the parent is killed."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os.kill(os.getpid(), signal.SIGTERM)
