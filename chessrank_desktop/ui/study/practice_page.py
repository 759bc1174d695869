"""The Practice tab: the player's own errors, when they are due."""

import datetime
from collections.abc import Sequence

from PySide6.QtCore import QTimer, Signal
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QStackedWidget

from chessrank_desktop.base.errors import ChessRankError
from chessrank_desktop.coach.puzzle import puzzle_at
from chessrank_desktop.games.game import Game
from chessrank_desktop.games.parse import parse_game
from chessrank_desktop.library.games import list_games, saved_games
from chessrank_desktop.report.entry import Spot
from chessrank_desktop.report.report import Report
from chessrank_desktop.report.selection import Selection, frequent_players
from chessrank_desktop.review.analysis import Request, Stage
from chessrank_desktop.study import practice
from chessrank_desktop.ui.backend import Update
from chessrank_desktop.ui.kit.tasks import Latest, Task
from chessrank_desktop.ui.kit.widgets import STRETCH, Card, button, column, holder, label, row, show_text
from chessrank_desktop.ui.services import Services
from chessrank_desktop.ui.study.puzzle_view import PuzzleView
from chessrank_desktop.ui.study.report_form import PlayerBox
from chessrank_desktop.ui.study.runner import BatchRunner
from chessrank_desktop.wording import terms

_TYPING_MS = 300
_ABOUT = "Your own errors come back as puzzles: soon if you miss one, and ever more rarely once you get it right."
_UNFINISHED = "{:,} more had no finished review. A Report on the library adds them."
_AGAIN = "This game is being reviewed again with the present engine and depth: {:.0%}"
_CLEARED = "Left out, as the present engine and depth find no error there: {}."


class PracticePage(QStackedWidget):
    spot_chosen = Signal(object)

    def __init__(self, services: Services) -> None:
        super().__init__()
        self._services = services
        self._runner = BatchRunner(services, self)
        self._work = Latest(self)
        self._plan: practice.Plan | None = None
        self._queue: Sequence[Spot] = ()
        self._title, self._at = "", 0
        self._grades: list[bool] = []
        self._cleared = 0
        self._request: Request | None = None
        self._just_shown = False
        self.player = PlayerBox()
        self.counts = {name: label("–", "figure", centred=True) for name in ("Due", "New", "Later")}
        self.note = label(role="dim", wrap=True)
        self.outcome = label(role="strong", wrap=True)
        self.outcome.hide()
        self.start = button("Start", self._start, "primary")
        self.start.setMinimumHeight(38)
        self.start.setEnabled(False)
        figures = row(
            *(column(figure, label(name, "caption", centred=True), gap=0) for name, figure in self.counts.items())
        )
        head = (
            label("Practice", "title"),
            label(_ABOUT, "dim", wrap=True),
            row(label("Player", "dim"), (self.player, 1)),
        )
        card = Card(column(*head, figures, self.outcome, self.note, self.start, gap=16, margin=28))
        card.setFixedWidth(480)
        self.view = PuzzleView(services, "Stop practising")
        self.addWidget(holder(column(STRETCH, row(STRETCH, card, STRETCH), STRETCH)))
        self.addWidget(self.view)
        self.view.graded.connect(self._on_graded)
        self.view.next_wanted.connect(self._advance)
        self.view.game_wanted.connect(lambda: self.spot_chosen.emit(self._queue[self._at - 1]))
        self.view.left.connect(self._finish)
        self._runner.reported.connect(self._on_report)
        self._runner.failed.connect(self._on_fault)
        self._typed = QTimer(self, singleShot=True, interval=_TYPING_MS)
        self._typed.timeout.connect(self._gather)
        self.player.currentTextChanged.connect(self._on_player_changed)
        services.backend.updated.connect(self._on_update)
        services.backend.failed.connect(self._on_failed)

    def showEvent(self, event: QShowEvent) -> None:
        if not self._queue:
            self._just_shown = True
            self._find_players()

    def drill(self, title: str, spots: Sequence[Spot]) -> None:
        self._runner.stop()
        self._begin(title, list(practice.distinct(spots).values()))

    def _find_players(self) -> None:
        def show(players: list[str]) -> None:
            self.player.suggest(players, self.player.currentText())
            self._gather()

        self._work.start(lambda _: frequent_players(game.tags for game in list_games(self._services.database)), show)

    def _on_player_changed(self) -> None:
        if not self._queue:
            self._runner.stop()
            self._work.cancel()
            self._plan = None
            self.start.setEnabled(False)
            self._typed.start()

    def _gather(self) -> None:
        self._typed.stop()
        if self._queue:
            return
        if names := self.player.names():
            self.note.setText("Gathering errors from the library…")
            self._runner.start(saved_games(self._services.database), Selection(names), saved_only=True)
        else:
            self.note.setText("Review some of your games first, one by one or with the Report.")

    def _on_report(self, report: Report, final: bool) -> None:
        if final:
            spots = [Spot(entry, error) for entry in report.entries for error in entry.own.errors]
            self._work.start(
                lambda _: practice.plan(self._services.database, spots, _now()), lambda p: self._show(p, report)
            )

    def _show(self, plan: practice.Plan, report: Report) -> None:
        self._plan = plan
        for figure, count in zip(self.counts.values(), (len(plan.due), len(plan.new), plan.later), strict=True):
            figure.setText(f"{count:,}")
        notes = [f"From {terms.counted(len(report.entries), 'reviewed game')}."]
        if unsearched := sum(isinstance(skip.reason, str) for skip in report.skipped):
            notes.append(_UNFINISHED.format(unsearched))
        if plan.next_due:
            notes.append(f"The first of the later ones is due on {plan.next_due.astimezone():%d %B at %H:%M}.")
        self.note.setText(" ".join(notes))
        self.start.setText(f"Start: {terms.counted(len(plan.queue), 'puzzle')}" if plan.queue else "Nothing is due")
        self.start.setEnabled(bool(plan.queue))
        if self.start.isVisible() and self._just_shown:
            self.start.setFocus()
        self._just_shown = False

    def _start(self) -> None:
        if self._plan:
            self._begin("Practice", self._plan.queue)

    def _begin(self, title: str, queue: Sequence[Spot]) -> None:
        self._title, self._queue = title, queue
        self._at, self._grades, self._cleared = 0, [], 0
        self._advance()

    def _advance(self) -> None:
        if self._at >= len(self._queue):
            self._finish()
            return
        self._at += 1
        raw = self._queue[self._at - 1].entry.raw
        self._cancel_loading()
        self.view.setEnabled(False)
        self._work.start(lambda _: parse_game(raw), self._review)

    def _review(self, game: Game) -> None:
        self._request = Request(game.moves, 1)
        self._services.backend.review(self._request, game)

    def _on_update(self, update: Update) -> None:
        analysis = update.analysis
        if analysis.request is not self._request:
            return
        entry, error, _ = self._queue[self._at - 1]
        assert error is not None
        caption = f"{self._title} · {self._at} of {len(self._queue)} · against {entry.opponent}"
        self.view.setEnabled(True)
        if analysis.stage is not Stage.DONE:
            self.setCurrentWidget(self.view)
            why = _AGAIN.format(analysis.done / max(analysis.total, 1))
            self.view.show_waiting(update.review.game.boards[error.ply], caption, why)
        elif puzzle := puzzle_at(update.review, error.ply):
            self.setCurrentWidget(self.view)
            self.view.show_puzzle(puzzle, caption)
        else:
            self._cleared += 1
            self._advance()

    def _on_failed(self, request: object, error: ChessRankError) -> None:
        if request is self._request:
            self._finish()
            self._on_fault(error)

    def _on_fault(self, error: ChessRankError) -> None:
        self.note.setText("Practice needs a working engine.")
        self._services.engine_failed.emit(error)

    def _on_graded(self, solved: bool, helped: bool) -> None:
        self._grades.append(solved)
        if error := self._queue[self._at - 1].error:
            database = self._services.database
            Task(self, lambda _: practice.record(database, error.epd, solved=solved, helped=helped, now=_now()))

    def _cancel_loading(self) -> None:
        self._services.backend.cancel(self._request)
        self._request = None

    def _finish(self) -> None:
        grades = self._grades
        said = [f"Solved at the first try: {sum(grades)} of {len(grades)}."] if grades else []
        said += [_CLEARED.format(terms.counted(self._cleared, "puzzle"))] if self._cleared else []
        show_text(self.outcome, " ".join(said))
        self._cancel_loading()
        self._queue, self._plan = (), None
        self.start.setEnabled(False)
        self.setCurrentIndex(0)
        self._find_players()


def _now() -> datetime.datetime:
    return datetime.datetime.now(datetime.UTC)
