"""The line above the board and the one below it: a player's name, captures and clock, and the arrows' legend."""

from collections import Counter
from collections.abc import Iterable

import chess
from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from chessrank_desktop.app.board.scene import Ink
from chessrank_desktop.app.board.view import Player, captures
from chessrank_desktop.review import terms
from chessrank_desktop.scoring.exchange import balance
from chessrank_desktop.system.language import _
from chessrank_desktop.ui.board.layout import LINE_HEIGHT
from chessrank_desktop.ui.board.palette import palette
from chessrank_desktop.ui.board.sprites import with_qt
from chessrank_desktop.ui.kit.art import CENTRED, LEFT, draw_box, draw_elided, draw_text, smooth_painter, text_width
from chessrank_desktop.ui.kit.theme import colors, font

_PIECE = 24
_COUNT = 10
"""The room for how many of a kind were taken."""
_TRAY = "#c9ced6"
"""Pieces of either colour show on it, in either theme."""
_ON_TRAY = "#1b2027"
_SMALL_TEXT = 12
_LEGEND = {
    Ink.BETTER: _("Good idea"),
    Ink.THREAT: _("Threat"),
    Ink.ENGINE: _("Engine's move"),
    Ink.OTHER: _("Other lines"),
    Ink.PLAYED: _("Played"),
}


class PlayerBar(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.color, self.player = chess.WHITE, Player()
        self.taken: list[chess.Piece] = []
        self.lead = 0
        self.legend: list[Ink] = []

    def show_player(
        self, player: Player, color: chess.Color, start: chess.Board, board: chess.Board, inks: Iterable[Ink] = ()
    ) -> None:
        old = (self.color, self.player, self.taken, self.lead, self.legend)
        self.color, self.player = color, player
        self.taken, self.lead = captures(start, board, color), balance(board, color)
        self.legend = sorted(_LEGEND.keys() & inks)
        if old != (self.color, self.player, self.taken, self.lead, self.legend):
            self.setAccessibleName(player.name)
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        free = QRectF(self.contentsRect())
        with smooth_painter(self) as painter:
            painter.setPen(QColor(colors().faint))
            painter.setBrush(QColor(colors().white_side if self.color else colors().black_side))
            painter.drawEllipse(QRectF(free.left() + 0.5, (LINE_HEIGHT - 13) / 2, 13, 13))
            free.setLeft(free.left() + 22)
            self._paint_clock(painter, free)
            name = self.player.name + (f"  ({self.player.rating})" if self.player.rating else "")
            room = QRectF(free.left(), free.top(), self._room(free), free.height())
            free.adjust(draw_elided(painter, room, name, font(bold=True), colors().text, LEFT) + 8, 0, 0, 0)
            self._paint_captures(painter, free)
            self._paint_legend(painter, free)

    def _room(self, free: QRectF) -> int:
        """For the name. A long one is shortened for the legend, if a quarter of the line is then left to it."""
        lead_width = 32 * (self.lead > 0)
        left = free.width() - self._legend_width() - self._captures_width() - lead_width - 20
        return int(min(left, free.width() * 0.6) if left >= free.width() / 4 else free.width() * 0.6)

    def _legend_width(self) -> int:
        return sum(text_width(_LEGEND[ink], font(_SMALL_TEXT)) + 24 for ink in self.legend)

    def _captures_width(self) -> int:
        return sum(_PIECE + _COUNT * (count > 1) for count in Counter(self.taken).values())

    def _write(self, painter: QPainter, free: QRectF, text: str) -> None:
        """Each painting method takes its room from `free`."""
        draw_text(painter, free, text, font(_SMALL_TEXT), colors().dim, LEFT)
        free.adjust(text_width(text, font(_SMALL_TEXT)) + 8, 0, 0, 0)

    def _paint_clock(self, painter: QPainter, free: QRectF) -> None:
        if self.player.clock is not None:
            text = terms.clock_text(self.player.clock)
            width = text_width(text, font(bold=True)) + 18
            chip = QRectF(free.right() - width, 2, width, LINE_HEIGHT - 4)
            draw_box(painter, chip, colors().raised, 6)
            draw_text(painter, chip, text, font(bold=True), colors().text, CENTRED)
            free.setRight(chip.left() - 8)

    def _paint_captures(self, painter: QPainter, free: QRectF) -> None:
        """One piece of each kind, with its number."""
        if self.taken:
            images, left = with_qt(round(_PIECE * self.devicePixelRatioF())), free.left() + 3
            tray = QRectF(free.left(), 2, self._captures_width() + 6, LINE_HEIGHT - 4)
            draw_box(painter, tray, _TRAY, 6)
            for piece, count in Counter(self.taken).items():
                painter.drawImage(QRectF(left, (LINE_HEIGHT - _PIECE) / 2, _PIECE, _PIECE), images[piece])
                if count > 1:
                    beside = QRectF(left + _PIECE - 4, 0, _COUNT + 4, LINE_HEIGHT)
                    draw_text(painter, beside, str(count), font(_SMALL_TEXT), _ON_TRAY, CENTRED)
                left += _PIECE + _COUNT * (count > 1)
            free.setLeft(tray.right() + 7)
        if self.lead > 0:
            self._write(painter, free, f"+{self.lead}")

    def _paint_legend(self, painter: QPainter, free: QRectF) -> None:
        if (width := self._legend_width()) <= free.width():
            free.setLeft(free.right() - width + 6)
            for ink in self.legend:
                painter.fillRect(QRectF(free.left(), LINE_HEIGHT / 2 - 2, 12, 4), palette().inks[ink])
                free.setLeft(free.left() + 16)
                self._write(painter, free, _LEGEND[ink])
