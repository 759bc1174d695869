"""Running a `Batch` in the backend's thread, for a page in the UI thread."""

import time
from collections.abc import Callable, Iterable
from dataclasses import dataclass

from PySide6.QtCore import QObject, QTimer, Signal

from chessrank_desktop.engine.locate import EngineError
from chessrank_desktop.games.split import RawGame
from chessrank_desktop.report.report import Report, chosen_scale
from chessrank_desktop.report.selection import Selection
from chessrank_desktop.study.batch import Batch, BatchProgress
from chessrank_desktop.ui.kit.mailbox import mailbox
from chessrank_desktop.ui.services import Services

_REFRESH_SECONDS = 1.0


@dataclass(eq=False)
class _Run:
    """Only the backend's thread touches these."""

    batch: Batch | None = None
    timer: QTimer | None = None
    """For the next Report on the games that are done."""
    next_report: float = 0.0


class BatchRunner(QObject):
    progressed = Signal(object)
    """A `BatchProgress`."""
    reported = Signal(object, bool)
    """A `Report`, and whether it is the final one."""
    failed = Signal(object)
    _posted = Signal(object, object)

    def __init__(self, services: Services, parent: QObject) -> None:
        super().__init__(parent)
        self._services = services
        self._mailbox = mailbox()
        self._run: _Run | None = None
        self._posted.connect(self._deliver)

    def start(self, games: Iterable[RawGame], selection: Selection, *, saved_only: bool = False) -> None:
        """`games` is read in the backend's thread."""
        self.stop()
        run = self._run = _Run()

        def begin() -> None:
            run.batch = Batch(self._services.backend.reviewer, games, selection, saved_only=saved_only)
            run.timer = QTimer(run.batch, singleShot=True)
            run.timer.timeout.connect(lambda: self._report(run, final=False))
            run.batch.progressed.connect(lambda progress: self._on_progress(run, progress))
            run.batch.finished.connect(lambda: self._report(run, final=True))
            run.batch.failed.connect(lambda error: self._on_failed(run, error))
            run.batch.resume()

        self._services.backend.call(begin)

    def pause(self) -> None:
        self._with_batch(Batch.pause)
        if run := self._run:
            self._services.backend.call(lambda: self._report(run, final=False))

    def resume(self) -> None:
        self._with_batch(Batch.resume)

    def stop(self) -> None:
        self._with_batch(Batch.pause)
        self._with_batch(Batch.deleteLater)
        self._run = None

    def _with_batch(self, action: Callable[[Batch], None]) -> None:
        if run := self._run:
            self._services.backend.call(lambda: action(run.batch) if run.batch else None)

    def _on_progress(self, run: _Run, progress: BatchProgress) -> None:
        assert run.timer is not None
        if progress.done < progress.total and not run.timer.isActive():
            run.timer.start(max(0, round(1000 * (run.next_report - time.monotonic()))))
        self._posted.emit(run, lambda: self.progressed.emit(progress))
        self._mailbox.give_way()

    def _on_failed(self, run: _Run, error: EngineError) -> None:
        self._report(run, final=False)
        self._posted.emit(run, lambda: self.failed.emit(error))

    def _report(self, run: _Run, *, final: bool) -> None:
        assert run.batch is not None
        assert run.timer is not None
        run.timer.stop()
        started = time.monotonic()
        report: Report = run.batch.report(chosen_scale(self._services.settings.rating_scale))
        # A large Report is rebuilt less often, so that the engines are not kept waiting for it.
        run.next_report = time.monotonic() + max(
            _REFRESH_SECONDS * bool(report.entries), 20 * (time.monotonic() - started)
        )
        self._posted.emit(run, lambda: self.reported.emit(report, final))

    def _deliver(self, run: _Run, call: Callable[[], None]) -> None:
        if run is self._run:
            call()
