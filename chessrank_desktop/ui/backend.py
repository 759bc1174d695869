"""The thread in which engines are served and reviews are scored, so that the UI thread never waits for either."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from PySide6.QtCore import QObject, Qt, QThread, QTimer, Signal

from chessrank_desktop.coach.moments import Moment, key_moments
from chessrank_desktop.deeper.search import DeepSearcher, Question
from chessrank_desktop.games.game import Game
from chessrank_desktop.library.database import Database
from chessrank_desktop.library.games import add_game
from chessrank_desktop.review.analysis import Analysis, Request, Stage
from chessrank_desktop.review.reviewer import Reviewer, ReviewOptions
from chessrank_desktop.review.verdicts import review_of
from chessrank_desktop.scoring.review import Review

_RESCORE_MS = 200


@dataclass(frozen=True)
class Update:
    analysis: Analysis
    review: Review
    moments: Sequence[Moment]

    @property
    def labels_final(self) -> bool:
        return self.analysis.stage >= Stage.SECOND_LINES


class Backend(QObject):
    """Its methods may be called from the UI thread, and return at once. Its signals arrive there."""

    updated = Signal(object)
    """An `Update`."""
    failed = Signal(object, object)
    """A `Request` or a `Question`, and its `EngineError`."""
    answered = Signal(object)
    """Go deeper's `Answer`."""
    warned = Signal(str)
    _called = Signal(object)

    def __init__(self, options: ReviewOptions, database: Database) -> None:
        super().__init__()
        self.reviewer = Reviewer(options, database, parent=self)
        self._searcher = DeepSearcher(options.engine, polite=True, parent=self)
        self._database = database
        self._unscored: dict[Request, Analysis] = {}
        self._stages: dict[Request, Stage | None] = {}
        self._kept: dict[Request, Game] = {}
        self._timer = QTimer(self, singleShot=True, interval=_RESCORE_MS)
        self._timer.timeout.connect(self._score_all)
        self.reviewer.progressed.connect(self._on_analysis)
        self.reviewer.finished.connect(self._on_analysis)
        self.reviewer.failed.connect(self._on_failed)
        self.reviewer.warned.connect(self.warned)
        self._searcher.answered.connect(self.answered)
        self._searcher.failed.connect(self.failed)
        self._thread = QThread()
        self.moveToThread(self._thread)
        self._called.connect(self._run, Qt.ConnectionType.QueuedConnection)
        self._thread.start()

    def call(self, work: Callable[[], Any]) -> None:
        """Run `work` in the backend's thread, after all that was asked before."""
        self._called.emit(work)

    def review(self, request: Request, keep: Game | None = None) -> None:
        """`keep` goes into the library."""

        def submit() -> None:
            self._stages[request] = None
            if keep:
                self._kept[request] = keep
            self.reviewer.submit(request)
            if keep:
                add_game(self._database, keep)

        self.call(submit)

    def cancel(self, request: Request | None) -> None:
        if request:
            self.call(lambda: self._forget(request))

    def ask(self, question: Question) -> None:
        self.call(lambda: self._searcher.ask(question))

    def stop_asking(self) -> None:
        self.call(self._searcher.stop)

    def reconfigure(self, options: ReviewOptions) -> None:
        self.call(lambda: self.reviewer.reconfigure(options))
        self.call(lambda: self._searcher.use_engine(options.engine))

    def close(self) -> None:
        """The one wait, as the window goes: no engine may outlive the program."""
        if self._thread.isRunning():
            home = QThread.currentThread()
            self.call(lambda: self._shut_down(home))
            self._thread.wait()

    def _shut_down(self, home: QThread) -> None:
        for timer in self.findChildren(QTimer):
            timer.stop()
        self.reviewer.close()
        self._searcher.close()
        self._database.close()
        self._called.disconnect()
        self.moveToThread(home)
        self._thread.quit()

    def _run(self, work: Callable[[], Any]) -> None:
        if QThread.currentThread() is self._thread:
            work()

    def _forget(self, request: Request) -> None:
        self.reviewer.cancel(request)
        self._stages.pop(request, None)
        self._unscored.pop(request, None)
        self._kept.pop(request, None)

    def _on_analysis(self, analysis: Analysis) -> None:
        request = analysis.request
        if request not in self._stages:
            return
        self._unscored[request] = analysis
        if analysis.stage is not self._stages[request]:
            self._stages[request] = analysis.stage
            self._score_all()
        elif not self._timer.isActive():
            self._timer.start()

    def _score_all(self) -> None:
        while self._unscored:
            request, analysis = self._unscored.popitem()
            review = review_of(analysis)
            self.updated.emit(Update(analysis, review, key_moments(review) if review.sides else ()))
            if analysis.stage is Stage.DONE:
                del self._stages[request]
                if game := self._kept.pop(request, None):
                    self._summarise(game, analysis)

    def _summarise(self, game: Game, analysis: Analysis) -> None:
        from chessrank_desktop.study.summaries import Summaries  # Not needed to launch.

        Summaries(self.reviewer).keep(game, analysis)

    def _on_failed(self, request: Request, error: Exception) -> None:
        if request in self._stages:
            self._forget(request)
            self.failed.emit(request, error)
