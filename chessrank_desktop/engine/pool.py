"""The supervisor of engines: it starts them, hands them chunks of searches, and replaces those that fail."""

import hashlib
from dataclasses import dataclass, field

from PySide6.QtCore import QObject, Signal

from chessrank_desktop.base.evaluation import Evaluation
from chessrank_desktop.engine.locate import REMEDY
from chessrank_desktop.engine.process import EngineProcess, EngineSetup
from chessrank_desktop.engine.uci import Search, SearchOutput

TRIES = 3
"""How often a chunk may lose its engine, and how many starts in a row may fail, before the pool gives up."""

_SCHEME = 1
"""Raise it when anything outside `Chunk.key` changes what a chunk's searches return."""


@dataclass(frozen=True, eq=False)
class Chunk:
    """Searches that one engine runs in order from a cleared hash, so that the results depend on nothing else."""

    searches: tuple[Search, ...]
    rank: tuple[int, ...] = ()
    """The lowest goes first. Its first number is the priority."""
    threads: int = 0
    """For a long search, which need not be repeatable: it has this many threads, and keeps the hash."""

    def key(self, engine: str, hash_mb: int) -> str:
        """A digest of all that shapes the results: the engine, its options and every command that it gets."""
        words = [str(_SCHEME), engine, str(hash_mb)]
        for search in self.searches:
            words += [str(search.game.chess960), str(search.lines), *search.commands()]
        return hashlib.sha256("\n".join(words).encode()).hexdigest()[:32]


@dataclass
class _Work:
    chunk: Chunk
    results: list[Evaluation] = field(default_factory=list)
    losses: int = 0


class EnginePool(QObject):
    """Engines start when there is work for them. A chunk whose engine dies is searched again from its beginning."""

    identified = Signal(str)
    """The name of an engine that has just started."""
    improved = Signal(SearchOutput)
    """A running search has a new line."""
    searched = Signal(Chunk, Search, Evaluation)
    """It comes again if the chunk has to start over."""
    finished = Signal(Chunk, list)
    """With the `Evaluation` of each of its searches."""
    failed = Signal(Chunk, str)
    """A chunk that was given up, and the message."""
    broken = Signal(str)
    """No engine can be started, so all chunks were given up."""

    def __init__(self, setup: EngineSetup, workers: int, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._setup = setup
        self._size = workers
        self._engines: dict[EngineProcess, _Work | None] = {}
        self._queue: list[_Work] = []
        self._failed_starts = 0
        self._least_urgent: int | None = None

    def warm_up(self) -> None:
        """Start every engine now, ahead of its work."""
        self._grow(self._size)

    def submit(self, chunks: list[Chunk]) -> None:
        self._queue += map(_Work, chunks)
        self._dispatch()

    def cancel(self, chunks: set[Chunk]) -> None:
        self._queue = [work for work in self._queue if work.chunk not in chunks]
        for engine, work in self._engines.items():
            if work and work.chunk in chunks:
                self._engines[engine] = None
                engine.stop()

    def limit(self, least_urgent: int | None) -> None:
        """Chunks of a lower priority wait. Those that are running are put back, to start over later."""
        self._least_urgent = least_urgent
        for engine, work in self._engines.items():
            if work and not self._may_run(work):
                self._engines[engine] = None
                self._queue.append(_Work(work.chunk, losses=work.losses))
                engine.stop()
        self._dispatch()

    def close(self) -> None:
        self._queue.clear()
        for engine in list(self._engines):
            self._drop(engine)

    def _grow(self, size: int) -> None:
        for _ in range(min(size, self._size) - len(self._engines)):
            engine = EngineProcess(self._setup, self)
            self._engines[engine] = None
            engine.started.connect(self._on_started)
            engine.improved.connect(self.improved)
            engine.found.connect(self._on_found)
            engine.stopped.connect(self._dispatch)
            engine.failed.connect(self._on_failed)
            engine.start()
            if engine not in self._engines:
                return  # It failed within start(), and _on_failed has already dealt with the queue.

    def _dispatch(self) -> None:
        self._queue.sort(key=lambda work: work.chunk.rank)
        for engine in list(self._engines):
            if self._queue and self._may_run(self._queue[0]) and engine.idle and self._engines[engine] is None:
                work = self._engines[engine] = self._queue.pop(0)
                engine.search(work.chunk.searches[0], fresh=not work.chunk.threads, threads=work.chunk.threads)
        if waiting := sum(map(self._may_run, self._queue)):
            self._grow(waiting + sum(work is not None for work in self._engines.values()))

    def _may_run(self, work: _Work) -> bool:
        return self._least_urgent is None or work.chunk.rank[:1] <= (self._least_urgent,)

    def _on_started(self, name: str) -> None:
        self._failed_starts = 0
        self.identified.emit(name)
        self._dispatch()

    def _on_found(self, search: Search, evaluation: Evaluation) -> None:
        # The engine is known by its state. `sender()` takes a lock of Qt's while it holds Python's, which can deadlock
        # with the UI thread, and a slot that captured the engine would free the pool in the middle of its deletion.
        engine, work = next((engine, work) for engine, work in self._engines.items() if work and engine.idle)
        work.results.append(evaluation)
        done = len(work.results) == len(work.chunk.searches)
        # The engine gets its next search before anyone hears of this one.
        if done:
            self._engines[engine] = None
            self._dispatch()
        else:
            engine.search(work.chunk.searches[len(work.results)], fresh=False, threads=work.chunk.threads)
        self.searched.emit(work.chunk, search, evaluation)
        if done:
            self.finished.emit(work.chunk, work.results)

    def _on_failed(self, what: str) -> None:
        engine = next(engine for engine in self._engines if engine.closed)
        work = self._drop(engine)
        message = f"{what} {REMEDY}"
        if engine.name is None:
            self._failed_starts += 1
            if self._failed_starts >= TRIES:
                self._stop_starting(message)
                return
        elif work and work.losses + 1 >= TRIES:
            self.failed.emit(work.chunk, message)
        elif work:
            self._queue.append(_Work(work.chunk, losses=work.losses + 1))
        if engine.name is None and not self._queue and not self._engines:
            self._grow(1)  # Someone is waiting to hear the engine's name.
        self._dispatch()

    def _stop_starting(self, message: str) -> None:
        """Carry on with the engines that did start, since memory may be short; without any, give up."""
        self._failed_starts = 0
        if running := sum(engine.name is not None for engine in self._engines):
            self._size = running
        else:
            self.close()
            self.broken.emit(message)

    def _drop(self, engine: EngineProcess) -> _Work | None:
        engine.close()
        return self._engines.pop(engine)
