"""The engines, served in a thread of their own. Work in any other thread asks, and blocks on the answers.

No Qt object is deleted in that thread: spent ones stay with their parents until `Engines.close`. A destructor holds one
of Qt's shared locks while PySide waits for the interpreter, which the window may hold while it waits for that lock.
"""

import sys
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from functools import partial

import shiboken6
from PySide6.QtCore import QObject, Qt, QThread

import chessrank_desktop.app.work.plain_imports  # noqa: F401 - ahead of the others, which it speeds up
from chessrank_desktop.app.work.deep_engine import DeepEngine
from chessrank_desktop.app.work.dispatch import Dispatcher
from chessrank_desktop.app.work.runner import Replies, Task
from chessrank_desktop.base.errors import ChessRankError
from chessrank_desktop.base.evaluation import Evaluation
from chessrank_desktop.deeper.search import Answer, Question, Reached, answers
from chessrank_desktop.engine.launch import application
from chessrank_desktop.engine.locate import EngineError
from chessrank_desktop.engine.uci import Search
from chessrank_desktop.library.database import Database
from chessrank_desktop.review.analysis import Analysis, Request, Stage
from chessrank_desktop.review.job import Method
from chessrank_desktop.review.reviewer import Reviewer, ReviewOptions
from chessrank_desktop.system.language import _

_SWITCH_SECONDS = 0.0005
"""How long a busy thread may keep the engines' thread, or the window's, from Python. The default is ten times this."""


class _Thread(QThread):
    def run(self) -> None:
        """Python keeps its state for a thread that it runs. For Qt's own, it would make a new one for every slot."""
        self.exec()


class Engines:
    """A method that takes a `Task` blocks, and may raise `EngineError`. The others return at once."""

    def __init__(
        self,
        options: ReviewOptions,
        database: Database | None,
        warn: Callable[[str], object],
        deep_threads: int = 0,
    ) -> None:
        """To be made in the main thread. Without a `database` nothing is read or saved."""
        sys.setswitchinterval(_SWITCH_SECONDS)
        self._application = application()
        self._reviews: dict[Request, Replies[Analysis]] = {}
        self._methods: list[Replies[Method]] = []
        self._root = QObject()
        self._dispatcher = Dispatcher(self._root)
        self._reviewer = Reviewer(options, database, parent=self._root)
        self._deep = DeepEngine(options, deep_threads, self._root)
        for signal, slot in (
            (self._reviewer.progressed, self._on_analysis),
            (self._reviewer.finished, self._on_analysis),
            (self._reviewer.failed, self._on_review_failed),
            (self._reviewer.identified, self._on_method),
            (self._reviewer.unavailable, self._on_method),
            (self._reviewer.warned, warn),
        ):
            signal.connect(slot, Qt.ConnectionType.DirectConnection)
        self._thread = _Thread()
        self._root.moveToThread(self._thread)
        self._thread.start()

    def start(self) -> None:
        """Those that the first review may need."""
        self._deliver(self._reviewer.start)

    def warm_up(self) -> None:
        """Read the openings before they are waited for."""
        self._deliver(self._reviewer.warm_up)

    def method(self, task: Task) -> Method:
        """How games are searched now. The engine starts if its name is not known."""
        replies = Replies[Method](task)

        def ask() -> None:
            self._methods.append(replies)
            self._reviewer.identify()

        self._deliver(ask)
        return replies.take()

    def review(self, task: Task, request: Request) -> Iterator[Analysis]:
        """The analysis as it grows. The last one is complete."""
        replies = self._submit(task, request)
        try:
            yield from _until_complete(replies)
        finally:
            self._withdraw(request)

    def finished(self, task: Task, request: Request) -> Analysis:
        return deque(self.review(task, request), maxlen=1)[0]

    def review_each(
        self, task: Task, requests: Iterable[Request], progressed: Callable[[Analysis], object] = lambda _analysis: None
    ) -> Iterator[Analysis]:
        """Complete analyses, in order. The first game starts at once, and later ones before an engine can idle."""
        running: dict[Request, Replies[Analysis]] = {}

        def take() -> Analysis:
            request = next(iter(running))
            for analysis in _until_complete(running[request]):
                progressed(analysis)
            del running[request]
            return analysis

        def in_order() -> Iterator[Analysis]:
            try:
                for request in waiting:
                    running[request] = self._submit(task, request)
                    if len(running) > self._reviewer.workers:
                        yield take()
                while running:
                    yield take()
            finally:
                for request in running:
                    self._withdraw(request)

        waiting = iter(requests)
        if first := next(waiting, None):
            running[first] = self._submit(task, first)
        return in_order()

    def search(self, task: Task, question: Question) -> Iterator[Answer]:
        """A long search, as it deepens. The last answer is `done`."""
        replies = Replies[Reached](task)

        def run(search: Search) -> Iterator[Reached]:
            self._deliver(partial(self._deep.search, question, search, replies))
            while not (reached := replies.take()).final:
                yield reached
            yield reached

        try:
            yield from answers(question, run)
        finally:
            self._deliver(partial(self._deep.drop, question))

    def evaluation(self, task: Task, question: Question) -> Evaluation:
        """Once the search is done."""
        *_earlier, answer = self.search(task, question)
        assert answer.evaluation is not None
        return answer.evaluation

    def reconfigure(self, options: ReviewOptions) -> None:
        """Open requests start again, with the stored openings as they are now."""

        def restart() -> None:
            self._reviewer.reconfigure(options)
            self._deep.reconfigure(options)
            if self._methods:
                self._reviewer.identify()

        self._deliver(restart)

    def close(self) -> None:
        """Waits for the engines to end: none may outlive the program."""
        if not shiboken6.isValid(self._root):
            return
        home = QThread.currentThread()

        def shut_down() -> None:
            self._reviewer.close()
            self._deep.close()
            self._dispatcher.close()
            self._root.moveToThread(home)
            self._thread.quit()

        self._dispatcher.deliver(shut_down)
        self._thread.wait()
        for each in (self._root, self._thread):
            shiboken6.delete(each)  # Or any thread's garbage collection would, while their events are delivered.

    def _deliver(self, call: Callable[[], object]) -> None:
        """Into the engines' thread. If it breaks there, nobody is left waiting for an answer."""

        def guarded() -> None:
            try:
                call()
                self._share_cores()
            except Exception:
                error = ChessRankError(_("An unexpected error stopped this."))
                self._deep.fail(error)
                self._on_method(error)
                for replies in list(self._reviews.values()):
                    replies.put(error)
                raise

        self._dispatcher.deliver(guarded)

    def _submit(self, task: Task, request: Request) -> Replies[Analysis]:
        replies = self._reviews[request] = Replies[Analysis](task)
        self._deliver(lambda: self._reviewer.submit(request))
        return replies

    def _withdraw(self, request: Request) -> None:
        self._reviews.pop(request, None)
        self._deliver(lambda: self._reviewer.cancel(request))

    def _on_analysis(self, analysis: Analysis) -> None:
        take = self._reviews.pop if analysis.stage is Stage.DONE else self._reviews.get
        if replies := take(analysis.request, None):
            replies.put(analysis)
        if analysis.stage is Stage.DONE:
            self._dispatcher.deliver(self._share_cores)

    def _on_review_failed(self, request: Request, error: EngineError) -> None:
        if replies := self._reviews.pop(request, None):
            replies.put(error)

    def _on_method(self, method: Method | ChessRankError) -> None:
        while self._methods:
            self._methods.pop().put(method)

    def _share_cores(self) -> None:
        """Work for other games waits while the player does."""
        self._reviewer.hold_background(self._deep.watched)
        self._deep.share_cores(crowded=any(not request.side_line for request in list(self._reviews)))


def _until_complete(replies: Replies[Analysis]) -> Iterator[Analysis]:
    while (analysis := replies.take()).stage is not Stage.DONE:
        yield analysis
    yield analysis
