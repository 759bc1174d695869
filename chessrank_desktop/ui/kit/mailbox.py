"""Calls from worker threads to the UI thread."""

import atexit
import contextlib
import functools
import socket
import threading
from collections import deque
from collections.abc import Callable

from PySide6.QtCore import QCoreApplication, QSocketNotifier

_LONGEST_REST_SECONDS = 0.1


class Mailbox:
    """The sender touches no Qt object: a signal from one that the UI thread may be deleting would crash."""

    def __init__(self) -> None:
        self._calls: deque[Callable[[], object]] = deque()
        self._reader, self._writer = socket.socketpair()
        self._notifier = QSocketNotifier(self._reader.fileno(), QSocketNotifier.Type.Read, QCoreApplication.instance())
        self._reader.setblocking(False)
        self._notifier.activated.connect(self._deliver)
        atexit.register(self._writer.close)
        atexit.register(self._reader.close)

    def post(self, call: Callable[[], object]) -> None:
        self._calls.append(call)
        with contextlib.suppress(OSError):  # The program is ending.
            self._writer.send(b".")

    def give_way(self) -> None:
        """For a worker: rest until the UI thread has done what it is doing, since they share the interpreter."""
        answered = threading.Event()
        self.post(answered.set)
        answered.wait(_LONGEST_REST_SECONDS)

    def _deliver(self) -> None:
        """One call at a time, so that painting and keys get their turn."""
        try:
            self._reader.recv(1)
        except BlockingIOError:
            return
        self._calls.popleft()()


@functools.cache
def mailbox() -> Mailbox:
    """To be asked for in the UI thread."""
    return Mailbox()
