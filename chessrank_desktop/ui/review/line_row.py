"""A line of moves on one row. A click on a move, or Enter, plays through it."""

from collections.abc import Sequence

import chess
from chess.engine import PovScore
from PySide6.QtCore import QEvent, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QColor, QFontMetrics, QMouseEvent, QPaintEvent, QPen, QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from chessrank_desktop.base.moves import MoveList
from chessrank_desktop.pgn.letters import notation, spelled
from chessrank_desktop.review import terms
from chessrank_desktop.ui.kit.art import CENTRED, draw_box, draw_text, smooth_painter
from chessrank_desktop.ui.kit.keys import ENTER, answer_keys
from chessrank_desktop.ui.kit.theme import colors, font, scaled

_HEIGHT = 24
_CHIP = 54
_NARROW_WORD = 34


class LineRow(QWidget):
    chosen = Signal(MoveList, int)
    """The whole line from the start of the game, and the position to show."""

    def __init__(self, name: str, longest: int = 12) -> None:
        """It shows at most `longest` moves. A click plays through them all."""
        super().__init__(accessibleName=name, mouseTracking=True)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.words: list[str] = []
        self._longest = longest
        self._shown: object = None
        self._line, self._start = MoveList(), 0
        self._moves: Sequence[chess.Move] = ()
        self._score: PovScore | None = None
        self._hover: int | None = None
        answer_keys(self, (*ENTER, Qt.Key.Key_Space), self.play)

    def show_line(self, line: MoveList, start: int, moves: Sequence[chess.Move], score: PovScore | None = None) -> None:
        """`moves` are played from position `start` of `line`."""
        if self._shown == (wanted := (line, start, moves, score, notation())):
            return
        self._shown, self._line, self._start, self._moves, self._score = wanted, line, start, moves, score
        self._spell()
        self.setCursor(Qt.CursorShape.PointingHandCursor if moves else Qt.CursorShape.ArrowCursor)
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(0, scaled(_HEIGHT))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._spell()

    def _spell(self) -> None:
        """Only as many moves as can fit: SAN is slow to work out."""
        fitting = (self.width() - scaled(_CHIP) * bool(self._score)) // _NARROW_WORD
        words = terms.line_words(self._line.boards[self._start], self._moves[: min(fitting, self._longest)])
        self.words = [spelled(word) for word in words]
        self.setAccessibleDescription(" ".join([terms.score_text(self._score) if self._score else "", *self.words]))

    def clear(self) -> None:
        self.show_line(MoveList(), 0, ())

    def play(self, index: int = 0) -> None:
        if self._moves:
            self.chosen.emit(self._line.until(self._start).then(*self._moves), self._start + index + 1)

    def word_rects(self) -> dict[int, QRectF]:
        """Those that fit."""
        metrics, rects = QFontMetrics(font(bold=True)), {}
        left = scaled(_CHIP) + 4.0 if self._score else 0.0
        for index, word in enumerate(self.words):
            width = metrics.horizontalAdvance(word) + 5
            if left + width > self.width():
                break
            rects[index] = QRectF(left, 1, width, self.height() - 2)
            left += width
        return rects

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.play(self._index_at(event) or 0)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self._hover = self._index_at(event)
        self.update()

    def leaveEvent(self, event: QEvent) -> None:
        self._hover = None
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        theme = colors()
        with smooth_painter(self) as painter:
            if self._score:
                white = self._score.white() >= -self._score.white()
                fill, ink = (theme.white_side, theme.black_side)[:: 1 if white else -1]
                chip = QRectF(0.5, 2.5, scaled(_CHIP) - 1, self.height() - 5)
                draw_box(painter, chip, fill, 5, QPen(QColor(theme.line)))
                draw_text(painter, chip, terms.score_text(self._score), font(12, bold=True), ink, CENTRED)
            first, later = (font(bold=True), theme.text), (font(), theme.dim)
            for index, rect in self.word_rects().items():
                if index == self._hover or (index == 0 and self.hasFocus()):
                    draw_box(painter, rect, theme.raised if index == self._hover else theme.selected, 4)
                draw_text(painter, rect, self.words[index], *(later if index else first), CENTRED)

    def _index_at(self, event: QMouseEvent) -> int | None:
        return next((index for index, rect in self.word_rects().items() if rect.contains(event.position())), None)
