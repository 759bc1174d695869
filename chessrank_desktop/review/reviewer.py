"""Takes requests for games, and answers them from stored openings, the library and the engines."""

import contextlib
import itertools
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property

from PySide6.QtCore import QObject, Signal

from chessrank_desktop.base.evaluation import Evaluation
from chessrank_desktop.engine.locate import EngineError, locate_engine
from chessrank_desktop.engine.pool import Chunk, EnginePool
from chessrank_desktop.engine.process import EngineSetup, Timeouts
from chessrank_desktop.engine.uci import Search
from chessrank_desktop.library.database import Database
from chessrank_desktop.library.evaluations import SavedChunks, engine_name, remember_engine
from chessrank_desktop.openings.names import load_book
from chessrank_desktop.openings.stored import StoredOpenings, load_stored
from chessrank_desktop.review.analysis import Analysis, Priority, Request
from chessrank_desktop.review.job import HASH_MB, Job, Method
from chessrank_desktop.system.machine import default_workers
from chessrank_desktop.system.settings import REVIEW_DEPTH


@dataclass(frozen=True)
class ReviewOptions:
    engine: str = ""
    depth: int = REVIEW_DEPTH
    workers: int = 0
    low_priority: bool = False
    timeouts: Timeouts = field(default_factory=Timeouts)


class Reviewer(QObject):
    """Each request ends in `finished` or `failed`, unless it is cancelled. Either may come within `submit()`.

    Without a `database` nothing is read or saved.
    """

    progressed = Signal(Analysis)
    finished = Signal(Analysis)
    failed = Signal(Request, EngineError)
    identified = Signal(Method)
    """The answer to `identify()`."""
    unavailable = Signal(EngineError)
    """No engine can be started."""
    warned = Signal(str)

    def __init__(self, options: ReviewOptions, database: Database | None, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.options = options
        self.database = database
        self.engine: str | None = None
        """The engine's name, once it is known."""
        self._pool: EnginePool | None = None
        self._fingerprint = ""
        self._jobs: dict[Request, Job | None] = {}
        self._turns = itertools.count()
        self._held = False

    @property
    def workers(self) -> int:
        return self.options.workers or default_workers()

    @cached_property
    def stored(self) -> StoredOpenings:
        stored, warnings = load_stored()
        for warning in warnings:
            self.warned.emit(warning)
        return stored

    def start(self) -> None:
        """Ahead of the first request, which reports any fault. The engines load while the openings are read."""
        with contextlib.suppress(EngineError):
            self.prepare()
        self.stored  # noqa: B018 - they are read when first asked for

    def warm_up(self) -> None:
        """Read what scoring and keeping the first review will need."""
        load_book()
        self.stored.digest  # noqa: B018 - it is worked out once, when first read

    def identify(self) -> None:
        """Ends in `identified` or `unavailable`."""
        try:
            self.prepare()
        except EngineError as error:
            self.unavailable.emit(error)
        if self.engine is not None:
            self.identified.emit(self._method(self.engine))

    def hold_background(self, held: bool) -> None:
        """While it is held, or while the open game is searched, work for other games waits."""
        self._held = held
        self._limit()

    def prepare(self) -> None:
        """Find the engine, and start it unless the library may make that needless. Raises `EngineError`."""
        if self._pool is None:
            command = locate_engine(self.options.engine)
            setup = EngineSetup(command, HASH_MB, self.options.low_priority, self.options.timeouts)
            self._pool = EnginePool(setup, self.workers, self)
            self._pool.identified.connect(self._on_identified)
            self._pool.searched.connect(self._on_searched)
            self._pool.finished.connect(self._on_chunk)
            self._pool.failed.connect(self._on_failed)
            self._pool.broken.connect(self._on_broken)
            self._fingerprint = command.fingerprint()
            self.engine = engine_name(self.database, self._fingerprint) if self.database else None
        if self.engine is None:
            self._pool.warm_up()

    def submit(self, request: Request) -> None:
        self._jobs[request] = None
        try:
            self.prepare()
        except EngineError as error:
            self._fail(request, error)
        if self.engine is not None and request in self._jobs:
            self._begin(request, self.engine)

    def cancel(self, request: Request) -> None:
        job = self._jobs.pop(request, None)
        if job and self._pool:
            self._pool.cancel(set(job.pending))
        self._limit()

    def reconfigure(self, options: ReviewOptions) -> None:
        """Start every open request again with other options, and with the stored openings as they are now."""
        requests = list(self._jobs)
        self.close()
        self.options = options
        self.__dict__.pop("stored", None)
        for request in requests:
            self.submit(request)

    def close(self) -> None:
        """Drop all requests and end the engines. The next request starts them again."""
        self._jobs.clear()
        self.engine = None
        if self._pool:
            self._pool.close()
            self._pool = None

    def _method(self, engine: str) -> Method:
        return Method(engine, self.options.depth, self.stored)

    def _limit(self) -> None:
        if self._pool:
            urgent = self._held or any(request.priority <= Priority.GAME for request in self._jobs)
            self._pool.limit(Priority.GAME if urgent else None)

    def _begin(self, request: Request, engine: str) -> None:
        saved = SavedChunks(self.database, request.game) if self.database and not request.side_line else None
        job = Job(request, next(self._turns), self._method(engine), saved)
        self._jobs[request] = job
        self._advance(job, job.begin())

    def _advance(self, job: Job, chunks: list[Chunk]) -> None:
        if chunks and self._pool:
            self._limit()
            self._pool.submit(chunks)
        if job.request not in self._jobs:
            return
        if job.pending:
            self.progressed.emit(job.analysis())
        else:
            del self._jobs[job.request]
            self._limit()
            self.finished.emit(job.analysis())

    def _fail(self, request: Request, error: EngineError) -> None:
        if request in self._jobs:
            self.cancel(request)
            self.failed.emit(request, error)

    def _owner(self, chunk: Chunk) -> Job | None:
        return next((job for job in self._jobs.values() if job and chunk in job.pending), None)

    def _on_identified(self, name: str) -> None:
        if name == self.engine:
            return
        # Either the name was unknown, or a script now starts another engine: the two must not be mixed.
        self.engine = name
        if self.database:
            remember_engine(self.database, self._fingerprint, name)
        self.identified.emit(self._method(name))
        for request, job in list(self._jobs.items()):
            if job and self._pool:
                self._pool.cancel(set(job.pending))
            if request in self._jobs:
                self._begin(request, name)

    def _on_searched(self, chunk: Chunk, search: Search, evaluation: Evaluation) -> None:
        if job := self._owner(chunk):
            job.record(search, evaluation)
            self.progressed.emit(job.analysis())

    def _on_chunk(self, chunk: Chunk, evaluations: Sequence[Evaluation]) -> None:
        if job := self._owner(chunk):
            self._advance(job, job.complete(chunk, evaluations))

    def _on_failed(self, chunk: Chunk, message: str) -> None:
        if job := self._owner(chunk):
            self._fail(job.request, EngineError(message))

    def _on_broken(self, message: str) -> None:
        self.unavailable.emit(EngineError(message))
        for request in list(self._jobs):
            self._fail(request, EngineError(message))
