"""How far the review has come. It stays until the review is complete, so a partial one never looks finished."""

from PySide6.QtWidgets import QWidget

from chessrank_desktop.review.analysis import Stage
from chessrank_desktop.ui.kit.widgets import ElidedLabel, button, column, progress_bar, row, set_progress
from chessrank_desktop.ui.review.session import Session

_DOING = {Stage.ACCURACY: "Reviewing", Stage.LABELS: "Settling the labels", Stage.SECOND_LINES: "Adding second lines"}


class ReviewStatus(QWidget):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self.text = ElidedLabel("dim")
        self.bar = progress_bar("Review progress")
        self.button = button("Stop", self._toggle)
        self.setLayout(row((column(self.text, self.bar, gap=4), 1), self.button, gap=10, margin=12))
        session.reviewed.connect(self._refresh)

    def _refresh(self) -> None:
        session = self._session
        analysis = session.update.analysis if session.update else None
        done, total = (analysis.done, analysis.total) if analysis else (0, 1)
        doing = _DOING.get(analysis.stage, "") if analysis else "Starting the engine"
        self.text.setText(f"{doing if session.running else 'Review incomplete'} · {100 * done // max(1, total)}%")
        set_progress(self.bar, done, max(1, total))
        self.button.setText("Stop" if session.running else "Resume")
        self.setVisible(not session.complete)

    def _toggle(self) -> None:
        if self._session.running:
            self._session.stop_review()
        else:
            self._session.start_review()
