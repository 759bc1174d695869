"""The last few weeks, with the days trained filled in."""

import datetime

from PySide6.QtCore import QLocale, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QSizePolicy, QWidget

from chessrank_desktop.app.home.overview import CALENDAR_WEEKS, Calendar
from chessrank_desktop.system.language import _, current
from chessrank_desktop.ui.kit.theme import colors, font, scaled
from chessrank_desktop.ui.kit.widgets import CENTRED

_ROW = 26


class CalendarView(QWidget):
    def __init__(self) -> None:
        super().__init__(accessibleName=_("The days on which you trained"))
        self._calendar: Calendar | None = None
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)

    def show_calendar(self, calendar: Calendar) -> None:
        self._calendar = calendar
        self.setAccessibleDescription(", ".join(map(str, sorted(calendar.trained))))
        self.updateGeometry()
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(7 * scaled(_ROW), (CALENDAR_WEEKS + 1) * scaled(_ROW))

    def paintEvent(self, event: QPaintEvent) -> None:
        if not (calendar := self._calendar):
            return
        theme = colors()
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setFont(font(self.font(), 12))
            painter.setPen(QColor(theme.dim))
            for weekday in range(7):
                name = QLocale(current()).dayName(weekday + 1, QLocale.FormatType.NarrowFormat)
                painter.drawText(self._cell(weekday), CENTRED, name)
            for index in range((calendar.today - calendar.first).days + 1):
                day, cell = calendar.first + datetime.timedelta(index), self._cell(7 + index)
                trained = day in calendar.trained
                painter.setPen(QPen(QColor(theme.text), 1.5) if day == calendar.today else Qt.PenStyle.NoPen)
                painter.setBrush(QColor(theme.accent if trained else theme.page))
                painter.drawRoundedRect(cell, 6, 6)
                painter.setPen(QColor(theme.on_accent if trained else theme.dim))
                painter.drawText(cell, CENTRED, str(day.day))

    def _cell(self, index: int) -> QRectF:
        (week, weekday), width, height = divmod(index, 7), self.width() / 7, scaled(_ROW)
        return QRectF(weekday * width, week * height, width, height).adjusted(2, 2, -2, -2)
