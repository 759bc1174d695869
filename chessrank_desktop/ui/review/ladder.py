"""The labels in a row from worst to best, with a notable one lit. Our names do not say which is worse."""

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QEnterEvent, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from chessrank_desktop.review import terms
from chessrank_desktop.scoring.label import ERRORS, PRAISED, Label
from chessrank_desktop.system.language import _, pgettext
from chessrank_desktop.ui.kit.art import LEFT, RIGHT, badge_color, draw_box, draw_text, smooth_painter, text_width
from chessrank_desktop.ui.kit.theme import colors, font, look, scaled, tint
from chessrank_desktop.ui.kit.widgets import tooltip

RUNGS = tuple(label for label in reversed(Label) if label not in (Label.BOOK, Label.FORCED))
"""Those two say nothing of how good a move is."""
_STEP = 13
_TEXT = 11
_ENDS = pgettext("end of a scale of moves", "worst"), pgettext("end of a scale of moves", "best")


class Ladder(QWidget):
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
