"""Making widgets in the house style. Whatever text they are given stays text, never markup."""

import html
from collections.abc import Callable, Iterable, Mapping
from typing import TYPE_CHECKING, TypeVar

from PySide6.QtCore import QEvent, QObject, QPoint, QSize, Qt, QTimer
from PySide6.QtGui import QKeyEvent, QKeySequence, QPainter, QPaintEvent
from PySide6.QtWidgets import (
    QComboBox,
    QLabel,
    QLineEdit,
    QMenu,
    QProgressBar,
    QPushButton,
    QSizePolicy,
    QWidget,
)

from chessrank_desktop.ui.kit.art import CENTRED, LEFT, icon
from chessrank_desktop.ui.kit.keys import key_text

if TYPE_CHECKING:  # It would slow the launch.
    from chessrank_desktop.app.board.view import Action

_Widget = TypeVar("_Widget", bound=QWidget)

_FIELD_PADDING = 28


def tooltip(text: str) -> str:
    """Qt guesses whether a tooltip is markup, so every one is made markup, escaped."""
    return f"<qt>{html.escape(text).replace(chr(10), '<br>')}</qt>" if text else ""


def named(widget: _Widget, name: str) -> _Widget:
    """Give it the name that a screen reader says."""
    widget.setAccessibleName(name)
    return widget


def label(text: str = "", role: str = "", *, wrap: bool = False, centred: bool = False) -> QLabel:
    made = QLabel(text, textFormat=Qt.TextFormat.PlainText, wordWrap=wrap)
    made.setProperty("role", role)
    if centred:
        made.setAlignment(CENTRED)
    return made


def set_role(target: QWidget, role: str) -> None:
    """Another look from the style sheet."""
    if target.property("role") != role:
        target.setProperty("role", role)
        target.style().polish(target)


def show_text(target: QLabel, text: str) -> None:
    """An empty label takes no room."""
    target.setText(text)
    target.setVisible(bool(text))


class ElidedLabel(QLabel):
    """One line that never makes its parent wider."""

    def __init__(self, role: str = "") -> None:
        super().__init__(textFormat=Qt.TextFormat.PlainText)
        self.setProperty("role", role)
        self.setAlignment(LEFT)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            text = self.fontMetrics().elidedText(self.text(), Qt.TextElideMode.ElideRight, self.contentsRect().width())
            painter.drawText(self.contentsRect(), self.alignment(), text)


class Button(QPushButton):
    def __init__(
        self, text: str = "", action: Callable[[], object] | None = None, role: str = "", tip: str = ""
    ) -> None:
        super().__init__(text, autoDefault=True)  # Enter presses the one that has the focus.
        self.action = action
        self.setProperty("role", role)
        self.setToolTip(tooltip(tip))
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.clicked.connect(lambda: self.action and self.action())

    def offer(self, text: str, action: Callable[[], object]) -> None:
        """For a button whose job changes."""
        self.setText(text)
        self.action = action


def menu_button(text: str, entries: Mapping[str, Callable[[], object]], tip: str = "") -> Button:
    made = Button(text, tip=tip)
    made.setMenu(QMenu(made))
    for name, action in entries.items():
        made.menu().addAction(name, action)
    return made


def show_menu(parent: QWidget, where: QPoint, sections: Iterable[Iterable["Action"]]) -> None:
    menu = QMenu(parent)
    menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    submenus: dict[str, QMenu] = {"": menu}
    for section in sections:
        menu.addSeparator()
        for action in section:
            if action.group not in submenus:
                submenus[action.group] = menu.addMenu(action.group)
            entry = submenus[action.group].addAction(f"{action.text}\t{key_text(action.key.partition(' ')[0])}")
            entry.triggered.connect(lambda _checked=False, run=action.run: run())
            entry.setCheckable(action.checked)
            entry.setChecked(action.checked)
    menu.popup(where) if menu.actions() else menu.deleteLater()


def icon_button(name: str, says: str, action: Callable[[], object] | None, role: str = "") -> Button:
    made = named(Button("", action, role, says), says)
    made.setIcon(icon(name))
    return made


def choice(name: str, options: Mapping[str, object]) -> QComboBox:
    box = named(QComboBox(), name)
    for text, value in options.items():
        box.addItem(text, value)
    return box


def progress_bar(name: str) -> QProgressBar:
    return named(QProgressBar(textVisible=False, maximum=0), name)


def show_progress(bar: QProgressBar, progress: tuple[int, int | None] | None) -> None:
    """Done, and of how many. Without any progress the bar takes no room."""
    done, total = progress or (0, None)
    bar.setVisible(progress is not None)
    bar.setUpdatesEnabled(False)  # Or `setValue` paints the whole window there and then, half updated.
    bar.setMaximum(1000 if total else 0)
    bar.setValue(min(1000, 1000 * done // total) if total else 0)
    bar.setUpdatesEnabled(True)


class Field(QLineEdit):
    """While it is empty, the arrow keys go on stepping through the game, and Ctrl+Z takes back a move."""

    def __init__(self, name: str, hint: str = "", text: str = "") -> None:
        super().__init__(text, placeholderText=hint)
        self.setAccessibleName(name)

    def leaves(self, key: QKeyEvent) -> bool:
        """Whether a shortcut of the page or the window gets this key, which the field would otherwise take."""
        stepping = (Qt.Key.Key_Left, Qt.Key.Key_Right, Qt.Key.Key_Home, Qt.Key.Key_End)
        return not self.text() and (key.key() in stepping or key.matches(QKeySequence.StandardKey.Undo))

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.ShortcutOverride and isinstance(event, QKeyEvent) and self.leaves(event):
            return False
        return super().event(event)


class HintedField(Field):
    """It asks for the width of its hint, and at least that of a date."""

    def sizeHint(self) -> QSize:
        width = max(map(self.fontMetrics().horizontalAdvance, (self.placeholderText(), "2026-03-31")))
        return QSize(width + _FIELD_PADDING, super().sizeHint().height())


def delayed(parent: QObject, ms: int, action: Callable[[], object]) -> QTimer:
    """`action` comes that long after the timer's latest `start()`."""
    timer = QTimer(parent, singleShot=True, interval=ms)
    timer.timeout.connect(action)
    return timer
