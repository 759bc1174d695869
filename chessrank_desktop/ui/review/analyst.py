"""All that is searched about the position shown, beyond the review. None of it touches the game's scores."""

from PySide6.QtCore import QObject, QTimer, Signal

from chessrank_desktop.base.evaluation import Evaluation, Line
from chessrank_desktop.base.moves import MoveList
from chessrank_desktop.base.settings import MAX_DEPTH
from chessrank_desktop.deeper.lookup import Lookup, look_up
from chessrank_desktop.deeper.search import DEPTH, FURTHER, Answer, Question
from chessrank_desktop.deeper.table import has_table
from chessrank_desktop.engine.locate import EngineError
from chessrank_desktop.review.analysis import Request
from chessrank_desktop.review.tries import find_threat, try_move
from chessrank_desktop.scoring.review import Review
from chessrank_desktop.ui.backend import Update
from chessrank_desktop.ui.kit.tasks import Latest
from chessrank_desktop.ui.review.session import Session

_LIVE_DEPTH = 20
_SETTLE_MS = 120
"""A held arrow key passes through a side line without starting a search at each move."""


class Analyst(QObject):
    changed = Signal()

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._session = session
        self._backend = session.services.backend
        self.answer: Answer | None = None
        self.recalled = False
        """`answer` is from an earlier visit to this position."""
        self.lookup: Lookup | None = None
        self.threat: Line | None = None
        self._tried: Update | None = None
        """The review of the side line, which has a verdict on its last move."""
        self._question: Question | None = None
        self._try: Request | None = None
        self._threat: Request | None = None
        self._earlier_try: Review | None = None
        self._found_deeper: dict[MoveList, tuple[Answer, Lookup | None]] = {}
        """What Go deeper has found in this game, for when the user comes back."""
        self._probe = Latest(self)
        self._settled = QTimer(self, singleShot=True, interval=_SETTLE_MS)
        self._settled.timeout.connect(self._analyse)
        session.opened.connect(self._found_deeper.clear)
        session.moved.connect(self._on_moved)
        session.services.tables_changed.connect(self._on_tables_changed)
        session.services.method_changed.connect(self._forget_tries)
        self._backend.answered.connect(self._on_answer)
        self._backend.updated.connect(self._on_update)
        self._backend.failed.connect(self._on_failed)

    @property
    def going_deeper(self) -> bool:
        return self._question is not None and self._question.judge

    @property
    def searching(self) -> bool:
        return self._question is not None

    @property
    def went_deeper(self) -> bool:
        """Whether Go deeper has run to its end here."""
        return self.answer is not None and self.answer.question.judge and self.answer.done

    @property
    def update(self) -> Update | None:
        """The one that judges the move shown."""
        return self._tried if self._session.in_side_line else self._session.update

    @property
    def review(self) -> Review | None:
        return self.update.review if self.update else None

    @property
    def evaluation(self) -> Evaluation | None:
        """The deepest that is known of the position shown."""
        reviewed = self.review.positions[self._session.position] if self.review else None
        deeper = self.answer.evaluation if self.answer else None
        return deeper if deeper and (not reviewed or (deeper.depth or 0) >= (reviewed.depth or 0)) else reviewed

    def go_deeper(self) -> None:
        """Stops a search that is running, and goes further after one that is done."""
        if self.going_deeper:
            self.stop()
            return
        reached = (self.evaluation.depth or 0) if self.evaluation else 0
        depth = min(MAX_DEPTH, max(DEPTH, reached + FURTHER))
        self._ask(Question(self._shown(), depth, judge=True, earlier=self.review.positions if self.review else ()))
        self._look_up(online=self._session.services.settings.online_tablebase)
        self.changed.emit()

    def stop(self) -> None:
        if self._question:
            self._question = None
            self._backend.stop_asking()
            self.changed.emit()

    def toggle_threat(self) -> None:
        self._backend.cancel(self._threat)
        self._threat = None if self._threat or self.threat else find_threat(self._shown())
        self.threat = None
        if self._threat:
            self._backend.review(self._threat)
        self.changed.emit()

    def _shown(self) -> MoveList:
        return self._session.line.until(self._session.position)

    def _ask(self, question: Question) -> None:
        self._question = question
        self._backend.ask(question)

    def _on_moved(self) -> None:
        if self._question:
            self._backend.stop_asking()
        self._backend.cancel(self._try)
        self._backend.cancel(self._threat)
        self._probe.cancel()
        self._earlier_try = self._tried.review if self._tried else self._earlier_try
        self.threat = self._tried = self._question = self._try = self._threat = None
        self.answer, self.lookup = self._found_deeper.get(self._shown(), (None, None))
        self.recalled = self.answer is not None
        if self._session.in_side_line or not self._session.has_game:
            self._settled.start()
        else:
            self._settled.stop()

    def _forget_tries(self) -> None:
        self._tried = self._earlier_try = None
        self._found_deeper.clear()
        self._on_moved()

    def _analyse(self) -> None:
        shown = self._shown()
        if self._session.in_side_line:
            self._try = try_move(shown, self._session.review, self._earlier_try)
            self._backend.review(self._try)
        if not (self.going_deeper or self.went_deeper):
            self._ask(Question(shown, _LIVE_DEPTH))
            self._look_up(online=False)

    def _look_up(self, *, online: bool) -> None:
        shown, folders = self._shown(), self._session.services.settings.syzygy_folder
        if has_table(self._session.board):
            self._probe.start(lambda task: look_up(shown, folders, online, task.progress), self._on_lookup)

    def _on_tables_changed(self) -> None:
        if self.lookup:
            asked = self.answer is not None and self.answer.question.judge
            self._look_up(online=asked and self._session.services.settings.online_tablebase)

    def _on_lookup(self, lookup: Lookup) -> None:
        self.lookup = lookup
        self._remember()
        self.changed.emit()

    def _remember(self) -> None:
        if self.answer and self.went_deeper:
            lookup = self.lookup if self.lookup and self.lookup.answer else None
            self._found_deeper[self.answer.question.line] = self.answer, lookup

    def _on_answer(self, answer: Answer) -> None:
        if answer.question is self._question:
            self.answer = answer
            self._question = None if answer.done else self._question
            self.recalled = False
            self._remember()
            self.changed.emit()

    def _on_update(self, update: Update) -> None:
        request = update.analysis.request
        if request is self._try and update.labels_final:
            self._tried = update
            self.changed.emit()
        elif request is self._threat and (evaluation := update.review.positions[-1]):
            self.threat, self._threat = evaluation.best, None
            self.changed.emit()

    def _on_failed(self, asked: object, error: EngineError) -> None:
        if asked in (self._question, self._try, self._threat):
            self._question = self._try = self._threat = None
            self._session.services.engine_failed.emit(error)
            self.changed.emit()
