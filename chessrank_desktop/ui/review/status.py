"""How far the review, or the check of its verdicts, has come. A partial review never looks finished."""

from PySide6.QtWidgets import QWidget

from chessrank_desktop.app.review.checks import Checks
from chessrank_desktop.app.review.current_game import CurrentGame
from chessrank_desktop.app.review.game_review import GameReview
from chessrank_desktop.review.analysis import Stage
from chessrank_desktop.system.language import _
from chessrank_desktop.ui.kit.layout import column, row
from chessrank_desktop.ui.kit.widgets import ElidedLabel, button, progress_bar, show_progress

_DOING = {Stage.ACCURACY: _("Reviewing"), Stage.LABELS: _("Judging the moves")}


class ReviewStatus(QWidget):
    def __init__(self, current: CurrentGame, review: GameReview, checks: Checks) -> None:
        super().__init__()
        self._current, self._review, self._checks = current, review, checks
        self.text = ElidedLabel("dim")
        self.bar = progress_bar(_("Review progress"))
        self.button = button(_("Stop"), self._toggle)
        self.setLayout(row((column(self.text, self.bar, gap=4), 1), self.button, gap=10, margin=8))

    def refresh(self) -> None:
        review, checks = self._review, self._checks
        incomplete = not (review.complete or self._current.game.entering) and bool(review.moves.moves)
        self.setVisible(incomplete or checks.running)
        if checks.running:
            done, total = len(checks.found), len(checks.verdicts)
            self._show(_("Checked {done} of {count}").format(done=done, count=total), done, total, running=True)
        elif incomplete:
            self._show_review()

    def _toggle(self) -> None:
        (self._checks if self._checks.running else self._review).toggle()

    def _show_review(self) -> None:
        review = self._review
        analysis = review.latest.analysis if review.latest else None
        done, total = (analysis.done, max(1, analysis.total)) if analysis else (0, 1)
        doing = _DOING.get(analysis.stage, _("Looking for reasons")) if analysis else _("Starting the engine")
        state = doing if review.running else _("Review incomplete")
        self._show(f"{state} · {done / total:.0%}", done, total, running=review.running)

    def _show(self, text: str, done: int, total: int, *, running: bool) -> None:
        self.text.setText(text)
        show_progress(self.bar, (done, total))
        self.button.setText(_("Stop") if running else _("Resume"))
