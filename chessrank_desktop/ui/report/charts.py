"""Bars and a line. A click on a mark, or Enter, does its first action."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QEvent, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QPen, QPolygonF
from PySide6.QtWidgets import QWidget

from chessrank_desktop.pgn.letters import spelled
from chessrank_desktop.report.page import Bars, ChartMark, LineChart, ReportAction
from chessrank_desktop.ui.kit.art import LEFT, RIGHT, draw_box, draw_text, smooth_painter, text_width
from chessrank_desktop.ui.kit.keys import ENTER
from chessrank_desktop.ui.kit.theme import colors, font, scaled, tint
from chessrank_desktop.ui.kit.widgets import tooltip

Act = Callable[[ReportAction], object]

_STEPS = {Qt.Key.Key_Up: -1, Qt.Key.Key_Left: -1, Qt.Key.Key_Down: 1, Qt.Key.Key_Right: 1}


class _Chart(QWidget):
    def __init__(self, act: Act) -> None:
        super().__init__(mouseTracking=True)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.marks: Sequence[ChartMark] = ()
        self._act = act
        self._current: int | None = None

    def mark_rect(self, index: int) -> QRectF:
        raise NotImplementedError

    def paint(self, painter: QPainter) -> None:
        raise NotImplementedError

    def show_marks(self, marks: Sequence[ChartMark]) -> None:
        if len(marks) != len(self.marks):
            self._current = None
        self.marks = marks
        self.setAccessibleDescription("; ".join(map(_described, marks)))
        self.update()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        hits = (index for index in range(len(self.marks)) if self.mark_rect(index).contains(event.position()))
        self._highlight(next(hits, None))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.mouseMoveEvent(event)
        if event.button() == Qt.MouseButton.LeftButton:
            self._choose()

    def leaveEvent(self, event: QEvent) -> None:
        self._highlight(None)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if self.marks and (step := _STEPS.get(Qt.Key(event.key()))):
            self._highlight(((self._current or 0) + step) % len(self.marks))
        elif self.marks and event.key() in (*ENTER, Qt.Key.Key_Space):
            self._highlight(self._current or 0)
            self._choose()
        else:
            super().keyPressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.marks:
            with smooth_painter(self) as painter:
                if self._current is not None or self.hasFocus():
                    draw_box(painter, self.mark_rect(self._current or 0), colors().raised, 4)
                self.paint(painter)

    def _highlight(self, index: int | None) -> None:
        self._current = index
        self.setToolTip("" if index is None else tooltip(_described(self.marks[index])))
        self.update()

    def _choose(self) -> None:
        if self._current is not None and (actions := self.marks[self._current].actions):
            self._act(actions[0])


class BarsView(_Chart):
    def show_body(self, bars: Bars) -> None:
        self.show_marks(bars.marks)
        self.setFixedHeight(scaled(27) * len(bars.marks))

    def mark_rect(self, index: int) -> QRectF:
        return QRectF(0, index * scaled(27), self.width(), scaled(27))

    def paint(self, painter: QPainter) -> None:
        theme, small = colors(), font(11)
        notes = max(scaled(64), *(text_width(mark.note, small) for mark in self.marks)) + 12
        for index, mark in enumerate(self.marks):
            rect = self.mark_rect(index).adjusted(6, 0, -6, 0)
            names = rect.width() * 0.44
            name = self.fontMetrics().elidedText(spelled(mark.name), Qt.TextElideMode.ElideMiddle, int(names) - 8)
            draw_text(painter, rect, name, font(), theme.text, LEFT)
            draw_text(painter, rect.adjusted(0, 0, -notes, 0), mark.value, font(bold=True), theme.text, RIGHT)
            draw_text(painter, rect, mark.note, small, theme.dim, RIGHT)
            length = max(0.0, rect.width() - names - notes - scaled(48))
            track = QRectF(rect.left() + names, rect.center().y() - 4, length, 8)
            draw_box(painter, track, theme.line, 4)
            track.setWidth(length * mark.share)
            draw_box(painter, track, theme.accent, 4)


class LineView(_Chart):
    def __init__(self, act: Act) -> None:
        super().__init__(act)
        self._axis: Sequence[str] = ()
        self.setMinimumHeight(scaled(150))

    def show_body(self, line: LineChart) -> None:
        self._axis = line.axis
        self.show_marks(line.marks)

    def mark_rect(self, index: int) -> QRectF:
        step = (self.width() - scaled(30)) / len(self.marks)
        return QRectF(scaled(30) + index * step, 0, step, self.height() - scaled(20))

    def paint(self, painter: QPainter) -> None:
        theme, left, top, bottom = colors(), scaled(30), 8, self.height() - scaled(24)
        for index, text in enumerate(self._axis):
            height = round(bottom - (bottom - top) * index / (len(self._axis) - 1))
            painter.fillRect(QRectF(left, height, self.width(), 1), QColor(theme.line))
            draw_text(painter, QRectF(0, height - 10, left - 6, 20), text, font(11), theme.dim, RIGHT)
        captions = QRectF(left, self.height() - scaled(18), self.width() - left, scaled(18))
        draw_text(painter, captions, self.marks[0].name, font(11), theme.dim, LEFT)
        draw_text(painter, captions, self.marks[-1].name, font(11), theme.dim, RIGHT)
        points = [
            QPointF(self.mark_rect(index).center().x(), bottom - (bottom - top) * mark.share)
            for index, mark in enumerate(self.marks)
        ]
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(tint(theme.accent, 0.14))
        painter.drawPolygon(QPolygonF([QPointF(points[0].x(), bottom), *points, QPointF(points[-1].x(), bottom)]))
        painter.setPen(QPen(QColor(theme.accent), 2))
        painter.drawPolyline(points)
        painter.setBrush(QColor(theme.card))
        for point in points:
            painter.drawEllipse(point, 3, 3)


def _described(mark: ChartMark) -> str:
    return f"{mark.name}: {mark.value} ({mark.note})"
