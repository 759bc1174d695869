"""Two scales: the evaluation bar, and the ladder of labels."""

import chess
from chess.engine import PovScore
from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QColor, QEnterEvent, QPainterPath, QPaintEvent, QPen
from PySide6.QtWidgets import QSizePolicy, QWidget

from chessrank_desktop.review import terms
from chessrank_desktop.review.verdicts import load_constants
from chessrank_desktop.review.words import white_chances
from chessrank_desktop.scoring.label import ERRORS, PRAISED, Label
from chessrank_desktop.scoring.win import WinCurve
from chessrank_desktop.system.language import _, pgettext
from chessrank_desktop.ui.board.layout import BAR_WIDTH
from chessrank_desktop.ui.kit.art import (
    CENTRED,
    LEFT,
    RIGHT,
    badge_color,
    draw_box,
    draw_text,
    smooth_painter,
    text_width,
)
from chessrank_desktop.ui.kit.theme import colors, font, look, scaled, tint
from chessrank_desktop.ui.kit.widgets import tooltip

RUNGS = tuple(label for label in reversed(Label) if label not in (Label.BOOK, Label.FORCED))
"""Those two say nothing of how good a move is."""
_STEP = 13
_TEXT = 11
_ENDS = pgettext("end of a scale of moves", "worst"), pgettext("end of a scale of moves", "best")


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


class Ladder(QWidget):
    """The labels in a row from worst to best, with a notable one lit. Our names do not say which is worse."""

    def __init__(self) -> None:
        super().__init__(accessibleName=_("From the worst move to the best"))
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
        self.label: Label | None = None

    def show_label(self, label: Label | None) -> None:
        self.label = label if label in ERRORS + PRAISED else None
        self.update()

    def enterEvent(self, event: QEnterEvent) -> None:
        names = (terms.label_name(each, look().familiar_names) for each in reversed(RUNGS))
        self.setToolTip(tooltip("\n".join([_("From best to worst:"), *names])) if self.label else "")

    def sizeHint(self) -> QSize:
        words = sum(text_width(end, font(_TEXT)) for end in _ENDS)
        return QSize(max(words + 12, len(RUNGS) * scaled(_STEP)), scaled(34))

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self.label:
            return
        step, middle = self.width() / len(RUNGS), self.height() * 0.3
        below = QRectF(self.rect()).adjusted(1, 2 * middle, -1, 0)
        with smooth_painter(self) as painter:
            for text, side in zip(_ENDS, (LEFT, RIGHT), strict=True):
                draw_text(painter, below, text, font(_TEXT), colors().dim, side)
            for index, rung in enumerate(RUNGS):
                half = middle * (0.9 if rung is self.label else 0.3)
                ink = tint(badge_color(rung), 1 if rung is self.label else 0.55)
                draw_box(painter, QRectF(index * step + 1, middle - half, step - 2, 2 * half), ink, 2.5)
