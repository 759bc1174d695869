"""The one way to run long work: a blocking function in a thread, which reports to its caller alone."""

import contextlib
import queue
import sys
import threading
import time
from collections import deque
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor, wait
from functools import partial
from typing import Generic, TypeVar

from chessrank_desktop.base.errors import Cancelled, ChessRankError
from chessrank_desktop.base.progress import Progress, ignore_progress
from chessrank_desktop.system.language import _

T = TypeVar("T")
Call = Callable[[], object]
Deliver = Callable[[Call], object]
"""Has a call made in the thread that owns the state. Any thread may use it."""
Failed = Callable[[ChessRankError], object]

_LONGEST_WAIT = 0.5 if sys.platform == "win32" else None
"""Windows lets Ctrl+C through only between waits."""
_PROGRESS_SECONDS = 0.05
_CLOSING_SECONDS = 1.0


class Task:
    """The work's side. Without `deliver` it is a command's, and calls back at once."""

    def __init__(self, progressed: Progress = ignore_progress, deliver: Deliver | None = None) -> None:
        self.cancelled = threading.Event()
        self._progressed, self._deliver = progressed, deliver
        self._reached: tuple[int, int | None] = (0, None)
        self._report_due = False
        self._wakes: queue.SimpleQueue[None] = queue.SimpleQueue()

    @property
    def awaited(self) -> bool:
        """Whether its caller waits for it, and so has no window that it could stall."""
        return self._deliver is None

    def cancel(self) -> None:
        self.cancelled.set()
        self.wake()

    def wake(self) -> None:
        """From any thread: what the work is waiting for may have come."""
        self._wakes.put(None)

    def wait_for(self, ready: Callable[[], object]) -> None:
        """Sleep until `ready`, which is asked again at each `wake()`."""
        while not (self.cancelled.is_set() or ready()):
            with contextlib.suppress(queue.Empty):
                self._wakes.get(timeout=_LONGEST_WAIT)
        self.check()

    def check(self) -> None:
        if self.cancelled.is_set():
            raise Cancelled

    def pause(self, seconds: float) -> None:
        self.cancelled.wait(seconds)
        self.check()

    def progress(self, done: int, total: int | None) -> None:
        """To be called often: this is also where cancelled work ends."""
        self.check()
        self._reached = done, total
        if self._deliver is None:
            self._progressed(done, total)
        elif not self._report_due and self._progressed is not ignore_progress:
            self._report_due = True
            threading.Timer(_PROGRESS_SECONDS, self._report).start()

    def post(self, call: Call) -> None:
        """Hand something to the caller before the end. It is dropped if the work is cancelled first."""
        self._deliver(lambda: self.cancelled.is_set() or call()) if self._deliver else call()

    def end(self) -> None:
        """Progress that is still waiting to be reported would come after the result."""
        self._progressed = ignore_progress

    def _report(self) -> None:
        self._report_due = False
        self.post(lambda: self._progressed(*self._reached))


class Replies(Generic[T]):
    """What another thread has to say to a piece of work, which gets only the newest."""

    def __init__(self, task: Task) -> None:
        self._task = task
        self._newest: deque[T | ChessRankError] = deque(maxlen=1)

    def put(self, reply: T | ChessRankError) -> None:
        self._newest.append(reply)
        self._task.wake()

    def take(self) -> T:
        """It blocks. An error is raised."""
        self._task.wait_for(lambda: self._newest)
        if isinstance(reply := self._newest.pop(), ChessRankError):
            raise reply
        return reply


class Handle:
    """The caller's side. Cancelling it, or dropping it, ends the work, and nothing more is heard of that work."""

    def __init__(self, task: Task) -> None:
        self._task = task

    @property
    def cancelled(self) -> bool:
        return self._task.cancelled.is_set()

    def cancel(self) -> None:
        self._task.cancel()

    def __del__(self) -> None:
        self.cancel()


class Runner:
    def __init__(self, deliver: Deliver, failed: Failed) -> None:
        """`failed` hears of the failures that no caller asked about."""
        self._deliver: Deliver = lambda call: deliver(lambda: self._closed or call())
        self.failed = failed
        self._running: dict[Task, threading.Thread] = {}
        self._writer = ThreadPoolExecutor(1, "writer")
        self._last_save: list[Future[None]] = []
        self._closed = False

    @property
    def busy(self) -> bool:
        return bool(self._running)

    def start(
        self,
        work: Callable[[Task], T],
        done: Callable[[T], object] | None = None,
        failed: Failed | None = None,
        progressed: Progress = ignore_progress,
    ) -> Handle:
        """Keep the handle for as long as the work is wanted. The work sees all that was saved before it."""
        task = Task(progressed, self._deliver)
        if not self._closed:
            saves = self._last_save

            def run() -> None:
                wait(saves)
                self._run(task, work, done, failed)
                self._running.pop(task)

            # A daemon, so that a stalled connection cannot keep the program alive.
            thread = self._running[task] = threading.Thread(target=run, name="work", daemon=True)
            thread.start()
        return Handle(task)

    def save(self, write: Callable[[], T], done: Callable[[T], object] | None = None) -> None:
        """For short writes of what the player made. They run in order, and cannot be cancelled."""
        if not self._closed:
            task = Task(deliver=self._deliver)
            self._last_save = [self._writer.submit(self._run, task, lambda _task: write(), done, None)]

    def close(self) -> None:
        """Finish the saves, and cancel the rest. Nothing is heard afterwards."""
        self._closed = True
        running = self._running.copy()
        for task in running:
            task.cancel()
        self._writer.shutdown()
        deadline = time.monotonic() + _CLOSING_SECONDS
        for thread in running.values():
            thread.join(max(0.0, deadline - time.monotonic()))

    def _run(
        self, task: Task, work: Callable[[Task], T], done: Callable[[T], object] | None, failed: Failed | None
    ) -> None:
        try:
            task.check()
            try:
                result = work(task)
            finally:
                task.end()
            if done:
                task.post(partial(done, result))
        except Cancelled:
            pass
        except ChessRankError as error:
            task.post(partial(failed or self.failed, error))
        except Exception as error:  # noqa: BLE001 - it goes to the hook that logs and shows it
            sys.excepthook(type(error), error, error.__traceback__)
            if failed:
                task.post(partial(failed, ChessRankError(_("An unexpected error stopped this."))))


class CommandRunner(Runner):
    """Work is done by the time that `start` or `save` returns, and its failure is raised, which ends the command."""

    def start(
        self,
        work: Callable[[Task], T],
        done: Callable[[T], object] | None = None,
        failed: Failed | None = None,
        progressed: Progress = ignore_progress,
    ) -> Handle:
        result = work(task := Task(progressed))
        task.cancel()
        if done:
            done(result)
        return Handle(task)

    def save(self, write: Callable[[], T], done: Callable[[T], object] | None = None) -> None:
        self.start(lambda _task: write(), done)


class TimeLeft:
    """Judges by the pace since it was made."""

    def __init__(self) -> None:
        self._since = time.monotonic()

    def seconds(self, done: int, total: int) -> float | None:
        return (time.monotonic() - self._since) / done * (total - done) if done else None
