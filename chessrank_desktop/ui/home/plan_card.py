"""Today's plan, with its one button, and the days trained in the last few weeks."""

import datetime
from collections.abc import Callable

from PySide6.QtCore import QLocale, QRectF, QSize
from PySide6.QtGui import QColor, QPaintEvent, QPen
from PySide6.QtWidgets import QSizePolicy, QWidget

from chessrank_desktop.app.home.overview import CALENDAR_WEEKS, Calendar, PlanView, StepLine
from chessrank_desktop.system.language import _, current
from chessrank_desktop.training.words.plan import minutes_text
from chessrank_desktop.ui.kit.art import CENTRED, draw_box, draw_text, smooth_painter
from chessrank_desktop.ui.kit.layout import GAP, STRETCH, Card, column, holder, refill, row
from chessrank_desktop.ui.kit.theme import colors, font, scaled
from chessrank_desktop.ui.kit.widgets import Button, choice, label, show_text

_MINUTES = (5, 10, 15, 20, 30, 45, 60)
_ROW = 26


class PlanCard(Card):
    def __init__(self, start: Callable[[], object], choose_minutes: Callable[[int], object]) -> None:
        self._shown: PlanView | None = None
        self.title, self.learnt = label(role="title", wrap=True), label(wrap=True)
        self.lesson, self._steps_heading = label(role="strong", wrap=True), label(role="heading", wrap=True)
        self._steps = column(gap=8)
        self.start = Button("", start, "primary")
        self.start.setMinimumHeight(scaled(42))
        self.minutes = choice(_("Minutes a day"), {})
        self.minutes.setSizeAdjustPolicy(self.minutes.SizeAdjustPolicy.AdjustToContents)
        self.minutes.activated.connect(lambda _index: choose_minutes(self.minutes.currentData()))
        self.calendar, self.trained = CalendarView(), label(role="caption", wrap=True)
        parts = self.title, self.learnt, self.lesson, self._steps_heading, self._steps, STRETCH, self.start
        days = column(
            self.trained, self.calendar, STRETCH, label(_("Time for each day"), "caption"), self.minutes, gap=4
        )
        super().__init__(row((column(*parts, gap=GAP), 1), days, gap=28, margin=18))

    def show_plan(self, plan: PlanView, calendar: Calendar) -> None:
        self.calendar.show_calendar(calendar)
        self.trained.setText(calendar.text)
        if plan == self._shown:
            return
        self._shown = plan
        self.title.setText(plan.title)
        show_text(self.learnt, "\n".join(plan.learnt))
        show_text(self.lesson, plan.lesson)
        show_text(self._steps_heading, plan.steps_heading)
        refill(self._steps, [_line(number, step) for number, step in enumerate(plan.steps, 1)])
        self.start.setText(plan.button)
        self.start.setVisible(bool(plan.button))
        self.minutes.clear()
        for minutes in sorted({*_MINUTES, plan.minutes}):
            self.minutes.addItem(minutes_text(minutes), minutes)
        self.minutes.setCurrentIndex(self.minutes.findData(plan.minutes))


def _line(number: int, step: StepLine) -> QWidget:
    mark = label(
        "✓" if step.done else str(number), "chip" if step.done or not step.reason else "accent-chip", centred=True
    )
    mark.setFixedSize(scaled(28), scaled(24))
    mark.setAccessibleName(_("Done") if step.done else str(number))
    words = column(label(step.title, "strong" if step.reason else "dim", wrap=True), gap=1)
    if step.reason:
        words.addWidget(label(step.reason, "dim", wrap=True))
    return holder(row(mark, (words, 1), gap=GAP))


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
        theme, small = colors(), font(12)
        with smooth_painter(self) as painter:
            for weekday in range(7):
                name = QLocale(current()).dayName(weekday + 1, QLocale.FormatType.NarrowFormat)
                draw_text(painter, self._cell(weekday), name, small, theme.dim, CENTRED)
            for index in range((calendar.today - calendar.first).days + 1):
                day, cell = calendar.first + datetime.timedelta(index), self._cell(7 + index)
                fill, ink = (theme.accent, theme.on_accent) if day in calendar.trained else (theme.page, theme.dim)
                draw_box(painter, cell, fill, 6, QPen(QColor(theme.text), 1.5) if day == calendar.today else None)
                draw_text(painter, cell, str(day.day), small, ink, CENTRED)

    def _cell(self, index: int) -> QRectF:
        (week, weekday), width, height = divmod(index, 7), self.width() / 7, scaled(_ROW)
        return QRectF(weekday * width, week * height, width, height).adjusted(2, 2, -2, -2)
