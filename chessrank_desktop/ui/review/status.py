"""How far the review, or the check of its verdicts, has come. A partial review never looks finished."""

from PySide6.QtWidgets import QWidget

from chessrank_desktop.app.review.checks import Checks
from chessrank_desktop.app.review.game_review import GameReview
from chessrank_desktop.app.review.session import ReviewSession
from chessrank_desktop.review.analysis import Stage
from chessrank_desktop.system.language import _
from chessrank_desktop.ui.kit.layout import column, row
from chessrank_desktop.ui.kit.widgets import Button, ElidedLabel, progress_bar, show_progress

_DOING = {Stage.ACCURACY: _("Reviewing"), Stage.LABELS: _("Judging the moves")}


class ReviewStatus(QWidget):
    def __init__(self, session: ReviewSession) -> None:
        super().__init__()
        self._session = session
        self.text, self.bar, self.button = ElidedLabel("dim"), progress_bar(_("Review progress")), Button(_("Stop"))
        self.setLayout(row((column(self.text, self.bar, gap=4), 1), self.button, gap=10, margin=8))

    def refresh(self) -> None:
        review, checks = self._session.review, self._session.findings.checks
        game = self._session.game
        incomplete = not (review.complete or game.entering) and bool(game.main.moves)
        self.setVisible(incomplete or checks.running)
        if checks.running:
            done, total = len(checks.found), len(checks.verdicts)
            self._show(checks, _("Checked {done} of {count}").format(done=done, count=total), done, total)
        elif incomplete:
            analysis = review.latest.analysis if review.latest else None
            done, total = (analysis.done, max(1, analysis.total)) if analysis else (0, 1)
            doing = _DOING.get(analysis.stage, _("Looking for reasons")) if analysis else _("Starting the engine")
            state = doing if review.running else _("Review incomplete")
            self._show(review, f"{state} · {done / total:.0%}", done, total)

    def _show(self, work: GameReview | Checks, text: str, done: int, total: int) -> None:
        self.text.setText(text)
        show_progress(self.bar, (done, total))
        self.button.offer(_("Stop") if work.running else _("Resume"), work.toggle)
