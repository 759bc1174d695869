"""Reviewing games one after another, for callers that have no event loop of their own."""

import signal
from collections import deque
from collections.abc import Callable, Iterable, Iterator

from PySide6.QtCore import QCoreApplication, QEventLoop, QTimer

from chessrank_desktop.engine.locate import EngineError
from chessrank_desktop.review.analysis import Analysis, Request
from chessrank_desktop.review.reviewer import Reviewer

_POLL_MS = 10


def application() -> QCoreApplication:
    """QProcess needs one, and it needs no display."""
    return QCoreApplication.instance() or QCoreApplication([])


def wait_until(condition: Callable[[], bool]) -> None:
    """Run Qt's events until the condition holds.

    Ctrl+C ends the wait and is raised from here: raised inside a slot, it would be printed and lost.
    """
    interrupts: list[int] = []
    loop = QEventLoop()
    timer = QTimer(interval=_POLL_MS)
    timer.timeout.connect(lambda: loop.quit() if interrupts or condition() else None)
    previous = signal.signal(signal.SIGINT, lambda number, _frame: interrupts.append(number))
    try:
        if not condition():
            timer.start()
            loop.exec()
    finally:
        timer.stop()
        signal.signal(signal.SIGINT, previous)
    if interrupts:
        raise KeyboardInterrupt


def review_in_order(reviewer: Reviewer, requests: Iterable[Request]) -> Iterator[Analysis]:
    """Later games are submitted early, so that no engine idles while the last chunk of a game finishes."""
    results: dict[Request, Analysis | EngineError] = {}
    running: deque[Request] = deque()
    reviewer.finished.connect(lambda analysis: results.__setitem__(analysis.request, analysis))
    reviewer.failed.connect(results.__setitem__)

    def take() -> Analysis:
        wait_until(lambda: running[0] in results)
        result = results.pop(running.popleft())
        if isinstance(result, EngineError):
            raise result
        return result

    for request in requests:
        running.append(request)
        reviewer.submit(request)
        while running and (running[0] in results or len(running) > reviewer.workers):
            yield take()
    while running:
        yield take()
