"""One error as a puzzle, with nothing on show that gives the answer away."""

import chess
from PySide6.QtCore import QTimer, Signal
from PySide6.QtGui import QPixmap, QResizeEvent
from PySide6.QtWidgets import QWidget

from chessrank_desktop.coach.explain import explain
from chessrank_desktop.coach.puzzle import Puzzle, passes
from chessrank_desktop.coach.reason import Kind
from chessrank_desktop.engine.locate import EngineError
from chessrank_desktop.review.analysis import Request
from chessrank_desktop.review.tries import try_move
from chessrank_desktop.scoring.exchange import played
from chessrank_desktop.scoring.review import Review, Verdict
from chessrank_desktop.ui.backend import Update
from chessrank_desktop.ui.board.playable import MoveField, PlayableBoard
from chessrank_desktop.ui.board.view import Arrow, Ink, Scene
from chessrank_desktop.ui.kit.art import badge
from chessrank_desktop.ui.kit.widgets import STRETCH, Card, button, column, label, row, rule, shortcuts
from chessrank_desktop.ui.services import Services
from chessrank_desktop.wording import reasons, terms, verdicts

_WRONG_SHOWN_MS = 1400
_PANEL = 380


class PuzzleView(QWidget):
    graded = Signal(bool, bool)
    """Once for each puzzle: whether the first try passed, and whether there had been a hint."""
    next_wanted = Signal()
    game_wanted = Signal()
    left = Signal()

    def __init__(self, services: Services, leave: str) -> None:
        super().__init__()
        self._services = services
        self.puzzle: Puzzle | None = None
        self._request: Request | None = None
        self._graded = self._helped = self._over = False
        self.board = PlayableBoard()
        self.board.moved.connect(self._try)
        self.caption = label(role="caption", wrap=True)
        self.task = label(role="title")
        self.about = label(role="dim", wrap=True)
        self._badge = label()
        self.headline = label(role="heading", wrap=True)
        self.feedback = label(wrap=True)
        self.fault = label(role="dim", wrap=True)
        self.field = MoveField(self.board)
        self.hint = button("Hint", self._hint, tip="Which piece to move (H)")
        self.answer = button("Show the answer", self._show_answer, tip="Show the engine's move (A)")
        self.next = button("Next", self.next_wanted.emit, "primary", "The next puzzle (N)")
        self.leave = button(leave, self._leave, "flat", "Esc")
        self.study = button("Open the game here", self.game_wanted.emit, "flat", "See this move in the review (G)")
        self._take_back = QTimer(self, singleShot=True, interval=_WRONG_SHOWN_MS)
        self._take_back.timeout.connect(self._reset_board)
        result = (row(self._badge, (self.headline, 1), gap=9), self.feedback, self.fault)
        actions = (self.field, row(self.hint, self.answer, (self.next, 1)), row(self.study, self.leave))
        self._panel = Card(
            column(self.caption, self.task, self.about, rule(), *result, STRETCH, *actions, gap=10, margin=20)
        )
        self._panel.setFixedWidth(_PANEL)
        self.setLayout(row(STRETCH, self.board, self._panel, STRETCH, gap=16, margin=16))
        self.setMinimumSize(760, 420)
        keys = {
            "H": self._hint,
            "A": self._show_answer,
            "N": self.next.click,
            "M": self.field.take_keys,
            "G": self.study.click,
            "Esc": self._escape,
        }
        shortcuts(self, {**keys, "F": lambda: self.board.set_orientation(not self.board.orientation)})
        services.backend.updated.connect(self._on_update)
        services.backend.failed.connect(self._on_failed)

    def resizeEvent(self, event: QResizeEvent) -> None:
        size = min(self.height() - 32, self.width() - _PANEL - 64) // 8 * 8
        self.board.setFixedSize(size, size)
        self._panel.setFixedHeight(size)

    def show_puzzle(self, puzzle: Puzzle, caption: str) -> None:
        board, move = puzzle.board, puzzle.review.game.moves[puzzle.ply]
        self._present(puzzle, board, caption, f"The game went {terms.numbered(board, move)}. Find a better move.")
        self.field.clear()
        self._reset_board()
        self.board.setFocus()

    def show_waiting(self, board: chess.Board, caption: str, why: str) -> None:
        """The position of a puzzle that cannot be tried yet."""
        self._present(None, board, caption, why)
        self.board.show_scene(Scene(board))
        self.board.locked = True
        self._enable()

    def _present(self, puzzle: Puzzle | None, board: chess.Board, caption: str, about: str) -> None:
        self._abandon()
        self.puzzle = puzzle
        self._graded = self._helped = self._over = False
        self.caption.setText(caption)
        self.task.setText(f"{terms.side(board.turn)} to move")
        self.about.setText(about)
        self.board.set_orientation(board.turn)
        self._say(None, "", "")

    def _abandon(self) -> None:
        self._take_back.stop()
        self._services.backend.cancel(self._request)
        self._request = None

    def _escape(self) -> None:
        if self.field.hasFocus():
            self.field.clear()
            self.board.setFocus()
        else:
            self._leave()

    def _leave(self) -> None:
        self._abandon()
        self.left.emit()

    def _reset_board(self, *arrows: Arrow) -> None:
        if puzzle := self.puzzle:
            previous = puzzle.review.game.moves[puzzle.ply - 1] if puzzle.ply else None
            self.board.show_scene(Scene(puzzle.board, previous, None, arrows, puzzle.hint if self._helped else None))
            self.board.locked = self._over
            self._enable()

    def _enable(self) -> None:
        for control in (self.hint, self.answer, self.field):
            control.setEnabled(self.puzzle is not None and not self._over)
        self.study.setEnabled(self._over)
        self.next.setText("Next" if self._over else "Skip")
        puzzle = self.puzzle
        self.fault.setText(reasons.fault_text(puzzle.review, puzzle.ply) if puzzle and self._over else "")

    def _say(self, verdict: Verdict | None, headline: str, text: str) -> None:
        self._badge.setPixmap(badge(verdict.merit, 28, self.devicePixelRatioF()) if verdict else QPixmap())
        self._badge.setVisible(verdict is not None)
        self.headline.setText(headline)
        self.feedback.setText(text)

    def _grade(self, solved: bool) -> None:
        if not self._graded:
            self._graded = True
            self.graded.emit(solved, self._helped)

    def _hint(self) -> None:
        if (puzzle := self.puzzle) and not self._over:
            self._abandon()
            self._helped = True
            piece = terms.piece_name(puzzle.board.piece_type_at(puzzle.hint) or chess.PAWN)
            self._say(None, "Hint", f"Look at the {piece} on {chess.square_name(puzzle.hint)}.")
            self._reset_board()

    def _show_answer(self) -> None:
        if (puzzle := self.puzzle) and not self._over:
            self._abandon()
            self._over = True
            self._grade(False)
            why = reasons.answer_text(puzzle.review, puzzle.ply)
            self._say(None, f"The answer is {terms.san(puzzle.board, puzzle.answer)}", why)
            self._reset_board(Arrow.of(puzzle.answer, Ink.BETTER))

    def _try(self, move: chess.Move) -> None:
        if not (puzzle := self.puzzle):
            return
        self.board.locked = True
        self.board.setFocus()  # After a typed move, the letters are keys again.
        self.board.show_scene(Scene(played(puzzle.board, move), move))
        if move == puzzle.review.game.moves[puzzle.ply]:
            self._judged(puzzle.review)
            return
        self._say(None, terms.numbered(puzzle.board, move), "The engine is looking at it…")
        self._request = try_move(puzzle.review.game.until(puzzle.ply).then(move), puzzle.review)
        self._services.backend.review(self._request)

    def _on_update(self, update: Update) -> None:
        if update.analysis.request is self._request and update.labels_final:
            self._abandon()
            self._judged(update.review)

    def _on_failed(self, request: object, error: EngineError) -> None:
        if request is self._request:
            self._say(None, "", "")
            self._reset_board()
            self._services.engine_failed.emit(error)

    def _judged(self, review: Review) -> None:
        assert self.puzzle is not None
        verdict, reason = review.verdicts[self.puzzle.ply], explain(review, self.puzzle.ply)
        assert verdict is not None
        self._over = passes(verdict)
        self._grade(self._over)
        board, move = verdict.outcome.board, verdict.outcome.move
        refuted = reason if reason and reason.kind is Kind.ALLOWS else None
        arrows = tuple(Arrow(*squares, Ink.THREAT) for squares in (refuted.arrows() if refuted else ()))
        self.board.show_scene(Scene(played(board, move), move, verdict.merit, arrows))
        if self._over:
            best = None if move == self.puzzle.answer else terms.san(board, self.puzzle.answer)
            text = f"Solved. {reasons.say(reason) if reason else verdicts.plain_remark(verdict, best)}"
        else:
            text = f"{reasons.against_try(verdict, reason)} Try again."
            self._take_back.start()
        phrase = terms.label_phrase(verdict.merit, self._services.familiar)
        self._say(verdict, f"{terms.numbered(board, move)} is {phrase}", text)
        self._enable()
