import contextlib
import queue
import sys

import pytest

from chessrank_desktop.app.work.engines import Engines
from chessrank_desktop.app.work.runner import Task
from chessrank_desktop.base.errors import ChessRankError
from chessrank_desktop.review.analysis import Request
from chessrank_desktop.review.reviewer import Reviewer, ReviewOptions
from tests.support.chess_data import moves


def test_a_fault_in_the_engines_thread_ends_the_wait(monkeypatch):
    logged = queue.SimpleQueue()
    monkeypatch.setattr(sys, "excepthook", lambda kind, *_: logged.put(kind))
    monkeypatch.setattr(Reviewer, "submit", lambda *_: 1 / 0)
    engines = Engines(ReviewOptions(depth=2, workers=1), None, pytest.fail)
    with contextlib.closing(engines), pytest.raises(ChessRankError, match="unexpected error"):
        engines.finished(Task(), Request(moves("e4 e5"), 1))
    assert logged.get_nowait() is ZeroDivisionError
