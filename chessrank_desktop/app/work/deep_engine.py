"""Whose turn it is on the engine for long searches, which no review uses. It lives in the engines' thread."""

import itertools
from dataclasses import dataclass

from PySide6.QtCore import QObject, QTimer

from chessrank_desktop.app.work.runner import Replies
from chessrank_desktop.base.errors import ChessRankError
from chessrank_desktop.base.evaluation import Evaluation
from chessrank_desktop.deeper.search import ENDLESS, Question, Reached
from chessrank_desktop.engine.locate import EngineError, locate_engine
from chessrank_desktop.engine.pool import Chunk, EnginePool
from chessrank_desktop.engine.process import EngineSetup
from chessrank_desktop.engine.uci import Search, SearchOutput
from chessrank_desktop.review.reviewer import ReviewOptions
from chessrank_desktop.system.machine import default_workers

_HASH_MB = 128
_REFRESH_MS = 100


@dataclass
class _Waiting:
    priority: int
    replies: Replies[Reached]
    chunk: Chunk | None = None
    """None between two searches."""


class DeepEngine(QObject):
    """The player's newest question goes first. The others are put back, and start over from the engine's hash."""

    def __init__(self, options: ReviewOptions, threads: int, parent: QObject) -> None:
        super().__init__(parent)
        self._options = options
        self._threads = threads
        self._crowded = False
        self._pool: EnginePool | None = None
        self._name = ""
        self._turns: dict[Question, _Waiting] = {}
        self._numbers = itertools.count(1)
        self._output: SearchOutput | None = None
        self._refresh = QTimer(self, singleShot=True, interval=_REFRESH_MS)
        self._refresh.timeout.connect(self._publish)

    @property
    def watched(self) -> bool:
        """Whether the player is waiting for an answer."""
        return any(turn.priority < 0 for turn in self._turns.values())

    def search(self, question: Question, search: Search, replies: Replies[Reached]) -> None:
        """The question keeps its place from one search to the next, until `drop()`."""
        priority = 1 if question.depth == ENDLESS else 0 if question.background else -next(self._numbers)
        turn = self._turns.setdefault(question, _Waiting(priority, replies))
        turn.chunk = Chunk((search,), (turn.priority,), self._threads_for(question))
        self._submit(turn.chunk)

    def drop(self, question: Question) -> None:
        turn = self._turns.pop(question, None)
        if self._pool and turn and turn.chunk:
            self._pool.cancel({turn.chunk})
        self._limit()

    def share_cores(self, *, crowded: bool) -> None:
        """An endless search makes room for reviews, and spreads out again after them."""
        self._crowded = crowded
        for question, turn in self._turns.items():
            endless = turn.chunk if question.depth == ENDLESS else None
            if self._pool and endless and endless.threads != self._threads_for(question):
                self._pool.cancel({endless})
                self.search(question, endless.searches[0], turn.replies)

    def reconfigure(self, options: ReviewOptions) -> None:
        before, self._options = self._options, options
        if options.engine != before.engine:
            self.close()
            for chunk in [turn.chunk for turn in self._turns.values() if turn.chunk]:
                self._submit(chunk)

    def fail(self, error: ChessRankError, chunk: Chunk | None = None) -> None:
        """Without `chunk`, every question fails."""
        for turn in self._turns.values():
            if chunk in (None, turn.chunk):
                turn.chunk = None
                turn.replies.put(error)

    def close(self) -> None:
        if self._pool:
            self._pool.close()
            self._pool = None

    def _threads_for(self, question: Question) -> int:
        cores = self._options.workers or default_workers()
        return self._threads or (cores if question.all_cores and not self._crowded else max(1, cores // 2))

    def _submit(self, chunk: Chunk) -> None:
        try:
            self._pool = self._pool or self._make_pool()
        except EngineError as error:
            self.fail(error)
        else:
            self._limit()
            self._pool.submit([chunk])

    def _make_pool(self) -> EnginePool:
        options = self._options
        setup = EngineSetup(locate_engine(options.engine), _HASH_MB, options.low_priority, options.timeouts)
        pool = EnginePool(setup, 1, self)
        pool.identified.connect(self._on_identified)
        pool.improved.connect(self._on_improved)
        pool.searched.connect(self._on_searched)
        pool.failed.connect(self._on_failed)
        pool.broken.connect(self._on_broken)
        return pool

    def _limit(self) -> None:
        if self._pool:
            self._pool.limit(min((turn.priority for turn in self._turns.values()), default=None))

    def _reply(self, search: Search, evaluation: Evaluation, *, final: bool) -> None:
        for turn in self._turns.values():
            if turn.chunk and search in turn.chunk.searches:
                turn.chunk = None if final else turn.chunk
                turn.replies.put(Reached(evaluation, self._name, final))

    def _publish(self) -> None:
        if self._output and (evaluation := self._output.evaluation()):
            self._reply(self._output.search, evaluation, final=False)

    def _on_identified(self, name: str) -> None:
        self._name = name

    def _on_improved(self, output: SearchOutput) -> None:
        self._output = output
        if not self._refresh.isActive():
            self._refresh.start()

    def _on_searched(self, _chunk: Chunk, search: Search, evaluation: Evaluation) -> None:
        self._reply(search, evaluation, final=True)

    def _on_failed(self, chunk: Chunk, message: str) -> None:
        self.fail(EngineError(message), chunk)

    def _on_broken(self, message: str) -> None:
        self.fail(EngineError(message))
