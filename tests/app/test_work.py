import functools
import operator
import os
import queue
import threading

import pytest

from chessrank_desktop.app.model import Working
from chessrank_desktop.app.work.processes import compute, compute_each
from chessrank_desktop.app.work.runner import CommandRunner, Replies, Runner, Task
from chessrank_desktop.base.errors import Cancelled, ChessRankError


@pytest.fixture
def calls():
    return queue.SimpleQueue()


@pytest.fixture
def runner(calls):
    runner = Runner(calls.put, pytest.fail)
    yield runner
    runner.close()


@pytest.mark.parametrize("dropped", [False, True])
def test_a_result_that_is_on_its_way_is_not_heard_once_the_handle_is_cancelled_or_dropped(runner, calls, dropped):
    heard = []
    handles = [runner.start(lambda _task, word=word: word, heard.append) for word in ("stale", "fresh")]
    waiting = [calls.get(timeout=30) for _ in handles]
    handles.pop(0) if dropped else handles[0].cancel()
    for call in waiting:
        call()
    assert heard == ["fresh"]


def test_cancelled_work_ends_at_its_next_progress(runner):
    started, ended = threading.Event(), threading.Event()

    def endless(task):
        try:
            while True:
                started.set()
                task.progress(0, None)
        finally:
            ended.set()

    handle = runner.start(endless)
    assert started.wait(30)
    handle.cancel()
    assert ended.wait(30)


def test_work_that_waits_for_a_reply_is_woken_by_the_newest_and_by_being_cancelled():
    task = Task()
    replies = Replies(task)
    replies.put("old")
    replies.put("new")
    assert replies.take() == "new"
    threading.Timer(0.01, task.cancel).start()
    with pytest.raises(Cancelled):
        replies.take()


def test_a_failure_reaches_its_own_caller(runner, calls):
    def fail(_task):
        raise ChessRankError("no disk")

    heard = []
    handle = runner.start(fail, pytest.fail, heard.append)
    calls.get(timeout=30)()
    assert handle and [str(error) for error in heard] == ["no disk"]


def test_saves_keep_their_order_come_before_later_work_and_outlast_the_close(runner, calls):
    gate, written, seen = threading.Event(), [], []
    runner.save(gate.wait)
    for number in range(3):
        runner.save(functools.partial(written.append, number))
    handle = runner.start(lambda _task: list(written), seen.append)
    gate.set()
    calls.get(timeout=30)()
    runner.save(functools.partial(written.append, 3))
    runner.close()
    assert handle and (seen, written) == ([[0, 1, 2]], [0, 1, 2, 3])


def test_worker_processes_answer_in_order_and_are_replaced_when_one_dies():
    assert list(compute_each(Task(), (functools.partial(pow, 2, n) for n in range(9)))) == [2**n for n in range(9)]
    with pytest.raises(ChessRankError, match="stopped suddenly"):
        compute(Task(deliver=print), functools.partial(os._exit, 1))
    assert compute(Task(deliver=print), os.getpid) != os.getpid() == compute(Task(), os.getpid)


def test_a_commands_work_is_over_when_it_has_been_started_and_its_failure_is_raised():
    def fail(_task):
        raise ChessRankError("No such file.")

    model = Working(CommandRunner(operator.call, pytest.fail))
    model.load("answer", lambda _task: 42)
    assert model.answer == 42 and not model.busy("answer")
    with pytest.raises(ChessRankError, match="No such file"):
        model.load("answer", fail)
