"""The evaluation bar."""

import chess
from chess.engine import PovScore
from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainterPath, QPaintEvent, QPen
from PySide6.QtWidgets import QWidget

from chessrank_desktop.review import terms
from chessrank_desktop.review.verdicts import load_constants
from chessrank_desktop.review.words import white_chances
from chessrank_desktop.scoring.win import WinCurve
from chessrank_desktop.system.language import _
from chessrank_desktop.ui.board.layout import BAR_WIDTH
from chessrank_desktop.ui.kit.art import CENTRED, draw_text, smooth_painter
from chessrank_desktop.ui.kit.theme import colors, font
from chessrank_desktop.ui.kit.widgets import tooltip


def drawn_share(score: PovScore, curve: WinCurve) -> float:
    """White's share of the bar and the graph: the winning chances of which the sentences speak."""
    return curve.shown(score.white()) / 100


class EvalBar(QWidget):
    def __init__(self) -> None:
        super().__init__(accessibleName=_("Evaluation bar"))
        self.setFixedWidth(BAR_WIDTH)
        self.share = 0.5
        """White's."""
        self._score: PovScore | None = None
        self._bottom = chess.WHITE

    def show_score(self, score: PovScore | None, bottom: chess.Color, curve: WinCurve | None) -> None:
        curve = curve or load_constants().win
        share = drawn_share(score, curve) if score else 0.5
        if (score, bottom, share) == (self._score, self._bottom, self.share):
            return
        self._score, self._bottom, self.share = score, bottom, share
        chances = white_chances(score, curve) if score else ""
        says = f"{terms.score_text(score)}. {terms.standing_sentence(score)} {chances}." if score else ""
        self.setAccessibleDescription(says)
        self.setToolTip(tooltip(says))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        if self._score is None:
            return
        theme, whole = colors(), QRectF(self.rect()).adjusted(0.5, 0.5, -0.5, -0.5)
        outline = QPainterPath()
        outline.addRoundedRect(whole, 5, 5)
        white = QRectF(0, 0, self.width(), self.height() * self.share)
        white.moveTop(self.height() - white.height() if self._bottom else 0)
        with smooth_painter(self) as painter:
            painter.fillPath(outline, QColor(theme.black_side))
            painter.setClipRect(white)
            painter.fillPath(outline, QColor(theme.white_side))
            painter.setClipping(False)
            painter.strokePath(outline, QPen(QColor(theme.line)))
            painter.fillRect(QRectF(0, self.height() / 2 - 0.5, self.width(), 1), QColor(theme.faint))
            leader = self.share >= 0.5
            letters, ink = font(bold=True), theme.black_side if leader else theme.white_side
            letters.setPixelSize(10)  # The bar is no wider for a larger text.
            top = self.height() - 22 if leader == self._bottom else 2
            draw_text(painter, QRectF(0, top, self.width(), 20), terms.short_score(self._score), letters, ink, CENTRED)
