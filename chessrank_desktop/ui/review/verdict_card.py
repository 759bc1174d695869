"""The verdict on the move shown, with its reason."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtGui import QPixmap

from chessrank_desktop.coach.explain import better_move
from chessrank_desktop.coach.reason import Reason
from chessrank_desktop.games.game import Game
from chessrank_desktop.scoring.label import ERRORS
from chessrank_desktop.scoring.review import Review, Verdict
from chessrank_desktop.ui.kit.art import badge
from chessrank_desktop.ui.kit.widgets import STRETCH, Card, ElidedLabel, button, column, label, row, scrolled, show_text
from chessrank_desktop.ui.review.line_row import LineRow
from chessrank_desktop.ui.review.session import Session
from chessrank_desktop.wording import reasons, terms, verdicts

_BADGE = 30
_HEIGHT = 156


class VerdictCard(Card):
    """Its height is fixed, so that nothing below it jumps as the user steps."""

    def __init__(self, session: Session, retry: Callable[[], None]) -> None:
        self._session = session
        self._badge = label()
        self._badge.setFixedSize(_BADGE, _BADGE)
        self.headline = ElidedLabel("heading")
        self.text = label(wrap=True)
        self.text.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self.remark = label(role="dim", wrap=True)
        self.line = LineRow("The line behind the verdict")
        self.line.chosen.connect(session.explore)
        self.retry = button("Retry", retry, tip="Try to find a better move (R)")
        self.back = button("Back to game", session.leave_side_line, tip="Leave the side line (Esc)")
        words = scrolled(column(self.text, self.remark, STRETCH, gap=3), "Reason")
        head = row(self._badge, (self.headline, 1), self.retry, self.back, gap=9)
        super().__init__(column(head, (words, 1), self.line, margin=12))
        self.setFixedHeight(_HEIGHT)

    def refresh(self, review: Review | None, verdict: Verdict | None, reason: Reason | None) -> None:
        session = self._session
        shown = verdict.label if verdict else None
        self._badge.setPixmap(badge(shown, _BADGE, self.devicePixelRatioF()) if shown else QPixmap())
        self._badge.setVisible(shown is not None)
        self.retry.setVisible(not session.in_side_line and verdict is not None and verdict.merit in ERRORS)
        self.back.setVisible(session.in_side_line and session.has_game)
        headline, text = self._judged(review, verdict, reason) if review and verdict else self._unjudged()
        self.headline.setText(headline)
        self.text.setText(text)
        show_text(self.remark, " ".join(self._remarks(review, verdict)) if review and verdict else "")
        if session.branch is not None:
            moves, current = session.line.moves[session.branch :], session.position - session.branch - 1
            self.line.show_line(session.line, session.branch, moves, current=current)
        elif reason:
            self.line.show_line(session.line, session.position - 1, reason.proof.moves)
        else:
            self.line.clear()

    def _judged(self, review: Review, verdict: Verdict, reason: Reason | None) -> tuple[str, str]:
        better = better_move(review, verdict)
        plain = verdicts.plain_remark(verdict, terms.san(verdict.outcome.board, better) if better else None)
        return verdicts.headline(verdict, self._session.services.familiar), reasons.say(reason) if reason else plain

    def _unjudged(self) -> tuple[str, str]:
        session = self._session
        if not session.position:
            hint = "Step with the arrow keys, or press N for the key moments." if session.has_game else ""
            title = _occasion(session.game) if session.has_game else f"{terms.side(session.board.turn)} to move"
            return title, f"{hint} Move a piece to try a line.".strip()
        board, move = session.line.boards[session.position - 1], session.line.moves[session.position - 1]
        if not move:
            return f"{terms.side(board.turn)} passes", "A null move counts in nothing."
        waiting = session.running or session.in_side_line
        return terms.numbered(board, move), "The engine is looking at it…" if waiting else "Not reviewed yet."

    def _remarks(self, review: Review, verdict: Verdict) -> list[str]:
        session = self._session
        if session.in_side_line:
            return []
        remarks = [verdicts.last_move_cost(verdict)] if verdict.label is None else []
        if verdict.merit in ERRORS and (time := session.times[verdict.ply]):
            remarks += [text] if (text := reasons.pressure_text(time)) else []
        moments = session.update.moments if session.update else ()
        return remarks + [reasons.slide_text(review, m) for m in moments if m.last_ply and m.ply == verdict.ply]


def _occasion(game: Game) -> str:
    parts = (game.tags.get(name, "").replace(".??", "").strip("?. ") for name in ("Event", "Date"))
    return ", ".join(part for part in parts if part) or "Start"
