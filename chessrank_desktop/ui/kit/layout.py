"""Arranging widgets: rows, columns, cards, tabs and what scrolls."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from itertools import accumulate
from typing import TypeVar

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import (
    QBoxLayout,
    QFrame,
    QGridLayout,
    QHBoxLayout,
    QLayout,
    QScrollArea,
    QSizePolicy,
    QStackedLayout,
    QStackedWidget,
    QVBoxLayout,
    QWidget,
)

from chessrank_desktop.ui.kit.widgets import Button, named

T = TypeVar("T")
_Widget = TypeVar("_Widget", bound=QWidget)
GAP = 10
STRETCH = None
"""In a row or a column: empty space that takes what is left."""
Margin = int | tuple[int, int, int, int]
"""All round, or left, top, right and bottom."""
Item = QWidget | QLayout | tuple[QWidget | QLayout, int] | None
"""A pair gives a stretch factor."""


def _fill(layout: QBoxLayout, items: tuple[Item, ...], gap: int, margin: Margin) -> QBoxLayout:
    layout.setSpacing(gap)
    layout.setContentsMargins(*(margin,) * 4 if isinstance(margin, int) else margin)
    for item in items:
        part, stretch = item if isinstance(item, tuple) else (item, 0)
        if part is None:
            layout.addStretch(1)
        elif isinstance(part, QLayout):
            layout.addLayout(part, stretch)
        else:
            layout.addWidget(part, stretch)
    return layout


def row(*items: Item, gap: int = 6, margin: Margin = 0) -> QBoxLayout:
    return _fill(QHBoxLayout(), items, gap, margin)


def column(*items: Item, gap: int = 6, margin: Margin = 0) -> QBoxLayout:
    return _fill(QVBoxLayout(), items, gap, margin)


def grid(across: int, down: int) -> QGridLayout:
    """With these gaps."""
    layout = QGridLayout()
    layout.setHorizontalSpacing(across)
    layout.setVerticalSpacing(down)
    layout.setContentsMargins(0, 0, 0, 0)
    return layout


def holder(layout: QLayout) -> QWidget:
    widget = QWidget()
    widget.setLayout(layout)
    return widget


def refill(layout: QLayout, widgets: Iterable[QWidget]) -> None:
    """They take the place of those that it has."""
    while (item := layout.takeAt(0)) and (old := item.widget()):
        old.hide()
        old.deleteLater()
    for each in widgets:
        layout.addWidget(each)


def pair_up(items: Sequence[T], views: list[_Widget], make: Callable[[int], _Widget]) -> list[tuple[T, _Widget]]:
    """Each item with a view that outlasts it, so that the focus stays. More are made as needed, and the rest hide."""
    while len(views) < len(items):
        views.append(make(len(views)))
    for index, view in enumerate(views):
        view.setVisible(index < len(items))
    return list(zip(items, views, strict=False))


def bring_forward(stack: QStackedWidget | QStackedLayout, page: QWidget) -> None:
    if stack.indexOf(page) < 0:
        stack.addWidget(page)
    stack.setCurrentWidget(page)


class Optionals(QWidget):
    """A row of which only the first widgets show, as many as fit."""

    def __init__(self, *widgets: QWidget) -> None:
        super().__init__()
        self._widgets = widgets
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.setLayout(row(*widgets, STRETCH, gap=0))

    def resizeEvent(self, event: QResizeEvent) -> None:
        ends = accumulate(each.sizeHint().width() for each in self._widgets)
        for each, end in zip(self._widgets, ends, strict=True):
            each.setVisible(end <= self.width())


class Card(QFrame):
    def __init__(self, layout: QLayout) -> None:
        super().__init__()
        self.setObjectName("card")
        self.setLayout(layout)


def rule() -> QFrame:
    line = QFrame()
    line.setObjectName("rule")
    return line


def scrolled(layout: QLayout, name: str) -> QScrollArea:
    content = holder(layout)
    content.setObjectName("scrolled")
    area = named(QScrollArea(widgetResizable=True), name)
    area.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
    area.setFocusPolicy(Qt.FocusPolicy.TabFocus)
    area.setWidget(content)
    return area


class Tabs(QWidget):
    """The Tab key stops at each. In a QButtonGroup they would need the arrow keys, which step through the game."""

    chosen = Signal(int)

    def __init__(self, *names: str, role: str = "tab") -> None:
        super().__init__()
        self.buttons = [Button(name, partial(self.choose, index), role) for index, name in enumerate(names)]
        for tab in self.buttons:
            tab.setCheckable(True)
        self.setLayout(row(*self.buttons, gap=2 if role else 8))
        self.mark(0)

    def mark(self, index: int) -> None:
        self.current = index
        for each, tab in enumerate(self.buttons):
            tab.setChecked(each == index)

    def choose(self, index: int) -> None:
        self.mark(index)
        self.chosen.emit(index)
