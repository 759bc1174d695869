"""Blocking work, kept off the UI thread."""

import contextlib
import sys
import threading
import time
from collections.abc import Callable
from typing import Any

from PySide6.QtCore import QObject, Qt, Signal

from chessrank_desktop.base.errors import Cancelled, ChessRankError

_PROGRESS_SECONDS = 0.05


class Task(QObject):
    """Runs `work(task)` in a thread of its own, and calls back in the UI thread.

    After `cancel()`, or once `parent` is gone, nothing is called back. The work ends at its next `progress()`.
    """

    progressed = Signal(object, object)
    _posted = Signal(object)

    def __init__(
        self,
        parent: QObject,
        work: Callable[["Task"], Any],
        done: Callable[[Any], object] | None = None,
        failed: Callable[[ChessRankError], object] | None = None,
    ) -> None:
        super().__init__(parent)
        cancelled = self._cancelled = threading.Event()
        self._reported = 0.0
        self._posted.connect(self._deliver, Qt.ConnectionType.QueuedConnection)
        self.destroyed.connect(lambda: cancelled.set())
        # A daemon, so that a stalled connection cannot keep the program alive. Files are only replaced atomically.
        threading.Thread(target=self._run, args=(work, done, failed), daemon=True).start()

    def cancel(self) -> None:
        self._cancelled.set()

    def progress(self, done: int, total: int | None) -> None:
        """For the work to call."""
        if self._cancelled.is_set():
            raise Cancelled
        if time.monotonic() - self._reported > _PROGRESS_SECONDS:
            self._reported = time.monotonic()
            self.post(lambda: self.progressed.emit(done, total))

    def post(self, call: Callable[[], object]) -> None:
        """For the work to have something done in the UI thread."""
        self._send(lambda: self._cancelled.is_set() or call())

    def _send(self, call: Callable[[], object]) -> None:
        with contextlib.suppress(RuntimeError):  # The parent has been deleted meanwhile.
            self._posted.emit(call)

    def _deliver(self, call: Callable[[], object]) -> None:
        call()

    def _run(
        self,
        work: Callable[["Task"], Any],
        done: Callable[[Any], object] | None,
        failed: Callable[[ChessRankError], object] | None,
    ) -> None:
        try:
            result = work(self)
            self.post(lambda: done and done(result))
        except Cancelled:
            pass
        except Exception as error:  # noqa: BLE001 - an unexpected one goes to the hook that logs and shows it
            expected = error if isinstance(error, ChessRankError) else None
            if not (expected and failed):
                sys.excepthook(type(error), error, error.__traceback__)
            self.post(lambda: failed and failed(expected or ChessRankError("An unexpected error stopped this.")))
        finally:
            self._send(lambda: self.deleteLater())


class Latest:
    """Holds one task at a time: starting another cancels it, so that a stale result never arrives."""

    def __init__(self, parent: QObject) -> None:
        self._parent = parent
        self._task: Task | None = None

    def start(
        self,
        work: Callable[[Task], Any],
        done: Callable[[Any], object] | None = None,
        failed: Callable[[ChessRankError], object] | None = None,
    ) -> Task:
        self.cancel()
        self._task = Task(self._parent, work, done, failed)
        return self._task

    def cancel(self) -> None:
        if self._task:
            self._task.cancel()
            self._task = None
