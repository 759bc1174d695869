"""Blocking work, kept off the UI thread."""

import sys
import threading
import time
from collections.abc import Callable
from typing import Any

from PySide6.QtCore import QObject, QTimer, Signal
from shiboken6 import isValid

from chessrank_desktop.base.errors import Cancelled, ChessRankError
from chessrank_desktop.ui.kit.mailbox import mailbox

_PROGRESS_MS = 50
_SPELL_SECONDS = 0.01
_THREAD = "task"


def tasks_running() -> bool:
    return any(thread.name == _THREAD for thread in threading.enumerate())


class Task(QObject):
    """Runs `work(task)` in a thread of its own, and calls back in the UI thread.

    After `cancel()`, or once `parent` is gone, nothing is called back. The work ends at its next `progress()`.
    """

    progressed = Signal(object, object)

    def __init__(
        self,
        parent: QObject,
        work: Callable[["Task"], Any],
        done: Callable[[Any], object] | None = None,
        failed: Callable[[ChessRankError], object] | None = None,
    ) -> None:
        super().__init__(parent)
        cancelled = self._cancelled = threading.Event()
        self._reached: tuple[int, int | None] = (0, None)
        self._rested_at = time.monotonic()
        self._report_due = False
        self._report_timer = QTimer(self, singleShot=True, interval=_PROGRESS_MS)
        self._report_timer.timeout.connect(self._report)
        self._mailbox = mailbox()
        self.destroyed.connect(lambda: cancelled.set())
        # A daemon, so that a stalled connection cannot keep the program alive. Files are only replaced atomically.
        threading.Thread(target=self._run, name=_THREAD, args=(work, done, failed), daemon=True).start()

    def cancel(self) -> None:
        self._cancelled.set()

    def progress(self, done: int, total: int | None) -> None:
        """For the work to call, and often: this is where it lets the UI thread go first."""
        if time.monotonic() - self._rested_at > _SPELL_SECONDS:
            self._mailbox.give_way()
            self._rested_at = time.monotonic()
        if self._cancelled.is_set():
            raise Cancelled
        self._reached = done, total
        if not self._report_due:
            self._report_due = True
            self.post(lambda: self._report_timer.start())

    def post(self, call: Callable[[], object]) -> None:
        """For the work to have something done in the UI thread."""
        self._send(lambda: self._cancelled.is_set() or call())

    def _report(self) -> None:
        self._report_due = False
        if not self._cancelled.is_set():
            self.progressed.emit(*self._reached)

    def _conclude(self, call: Callable[[], object]) -> None:
        def conclude() -> None:
            self._report_timer.stop()
            call()

        self.post(conclude)

    def _send(self, call: Callable[[], object]) -> None:
        self._mailbox.post(lambda: isValid(self) and call())  # The parent may have been deleted meanwhile.

    def _run(
        self,
        work: Callable[["Task"], Any],
        done: Callable[[Any], object] | None,
        failed: Callable[[ChessRankError], object] | None,
    ) -> None:
        try:
            self._mailbox.give_way()  # Whatever started it is shown first.
            result = work(self)
            self._conclude(lambda: done and done(result))
        except Cancelled:
            pass
        except Exception as error:  # noqa: BLE001 - an unexpected one goes to the hook that logs and shows it
            expected = error if isinstance(error, ChessRankError) else None
            if not (expected and failed):
                sys.excepthook(type(error), error, error.__traceback__)
            self._conclude(lambda: failed and failed(expected or ChessRankError("An unexpected error stopped this.")))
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
