"""One of the Report's charts. A click on a figure, or Enter, asks for what is behind it."""

from PySide6.QtCore import QEvent, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QPen, QPolygonF
from PySide6.QtWidgets import QWidget

from chessrank_desktop.report.charts import Chart, Subject
from chessrank_desktop.scoring.label import Label
from chessrank_desktop.ui.kit.art import badge_color
from chessrank_desktop.ui.kit.theme import colors, font, tint
from chessrank_desktop.ui.kit.widgets import LEFT, RIGHT, tooltip
from chessrank_desktop.wording import report as words

_ROW = 27
_TREND_HEIGHT = 150
_AXIS = 30


class ChartView(QWidget):
    chosen = Signal(str, object)
    """A title, and the `Spot`s."""

    def __init__(self, subject: Subject) -> None:
        super().__init__(accessibleName=words.CHARTS[subject].title, mouseTracking=True)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.chart = Chart(subject, ())
        self._names: list[str] = []
        self._current: int | None = None

    def show_chart(self, chart: Chart, familiar: bool) -> None:
        self.chart, self._current = chart, None
        self._names = [words.bar_name(chart, bar, familiar) for bar in chart.bars]
        self.setAccessibleDescription("; ".join(map(self._describe, range(len(chart.bars)))))
        self.setFixedHeight(_TREND_HEIGHT if self._is_trend else _ROW * len(chart.bars))
        self.update()

    def figure_rect(self, index: int) -> QRectF:
        if not self._is_trend:
            return QRectF(0, index * _ROW, self.width(), _ROW)
        step = (self.width() - _AXIS) / len(self.chart.bars)
        return QRectF(_AXIS + index * step, 0, step, self.height() - 20)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        hits = (index for index in range(len(self._names)) if self.figure_rect(index).contains(event.position()))
        self._highlight(next(hits, None))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.mouseMoveEvent(event)
        self._choose()

    def leaveEvent(self, event: QEvent) -> None:
        self._highlight(None)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key = Qt.Key
        steps = {key.Key_Up: -1, key.Key_Left: -1, key.Key_Down: 1, key.Key_Right: 1}
        if step := steps.get(key(event.key())):
            self._highlight(((self._current or 0) + step) % len(self._names))
        elif event.key() in (key.Key_Return, key.Key_Enter, key.Key_Space):
            self._highlight(self._current or 0)
            self._choose()
        else:
            super().keyPressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            if self._names and (self._current is not None or self.hasFocus()):
                _fill(painter, self.figure_rect(self._current or 0), QColor(colors().raised))
            if self._is_trend:
                self._paint_trend(painter)
            else:
                for index in range(len(self._names)):
                    self._paint_bar(painter, index)

    @property
    def _is_trend(self) -> bool:
        return self.chart.subject is Subject.OVER_TIME

    def _describe(self, index: int) -> str:
        bar = self.chart.bars[index]
        return f"{self._names[index]}: {words.bar_value(self.chart, bar)} ({words.bar_sample(self.chart, bar)})"

    def _highlight(self, index: int | None) -> None:
        self._current = index
        self.setToolTip("" if index is None else tooltip(self._describe(index)))
        self.update()

    def _choose(self) -> None:
        if self._current is not None:
            self.chosen.emit(self._describe(self._current), self.chart.bars[self._current].spots)

    def _paint_bar(self, painter: QPainter, index: int) -> None:
        bar, rect, theme = self.chart.bars[index], self.figure_rect(index).adjusted(6, 0, -6, 0), colors()
        names, tail = rect.width() * 0.44, 122
        painter.setFont(self.font())
        painter.setPen(QColor(theme.text))
        painter.drawText(
            rect, LEFT, self.fontMetrics().elidedText(self._names[index], Qt.TextElideMode.ElideMiddle, int(names) - 8)
        )
        painter.setFont(font(self.font(), bold=True))
        painter.drawText(rect.adjusted(0, 0, -76, 0), RIGHT, words.bar_value(self.chart, bar))
        painter.setFont(font(self.font(), 11))
        painter.setPen(QColor(theme.dim))
        painter.drawText(rect, RIGHT, words.bar_sample(self.chart, bar))
        track = QRectF(rect.left() + names, rect.center().y() - 4, rect.width() - names - tail, 8)
        _fill(painter, track, QColor(theme.line))
        track.setWidth(track.width() * words.bar_share(self.chart, bar))
        _fill(painter, track, QColor(badge_color(bar.key) if isinstance(bar.key, Label) else theme.accent))

    def _paint_trend(self, painter: QPainter) -> None:
        bars, theme = self.chart.bars, colors()
        if not bars:
            return
        low = max(0.0, min(bar.value for bar in bars) // 10 * 10 - 10)
        top, bottom = 8, self.height() - 24

        def height(value: float) -> float:
            return bottom - (bottom - top) * (value - low) / (100 - low)

        painter.setFont(font(self.font(), 11))
        painter.setPen(QColor(theme.dim))
        for value in (low, (low + 100) / 2, 100):
            painter.fillRect(QRectF(_AXIS, height(value), self.width(), 1), QColor(theme.line))
            painter.drawText(QRectF(0, height(value) - 8, _AXIS - 6, 16), RIGHT, f"{value:.0f}")
        captions = QRectF(_AXIS, self.height() - 18, self.width() - _AXIS, 18)
        painter.drawText(captions, LEFT, self._names[0])
        painter.drawText(captions, RIGHT, self._names[-1])
        points = [QPointF(self.figure_rect(i).center().x(), height(bar.value)) for i, bar in enumerate(bars)]
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(tint(theme.accent, 0.14))
        painter.drawPolygon(QPolygonF([QPointF(points[0].x(), bottom), *points, QPointF(points[-1].x(), bottom)]))
        painter.setPen(QPen(QColor(theme.accent), 2))
        painter.drawPolyline(points)
        painter.setBrush(QColor(theme.card))
        for point in points:
            painter.drawEllipse(point, 3, 3)


def _fill(painter: QPainter, rect: QRectF, color: QColor) -> None:
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(color)
    painter.drawRoundedRect(rect, 4, 4)
