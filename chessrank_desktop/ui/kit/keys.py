"""Which keys a widget or a page answers, and how a key is written."""

from collections.abc import Callable, Collection, Mapping

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QKeyEvent, QKeySequence, QShortcut
from PySide6.QtWidgets import QAbstractItemView, QWidget

ENTER = (Qt.Key.Key_Return, Qt.Key.Key_Enter)


def key_text(keys: str) -> str:
    """Spaces separate the keys. On macOS "Ctrl+S" becomes "⌘S"."""
    return ", ".join(QKeySequence(key).toString(QKeySequence.SequenceFormat.NativeText) for key in keys.split())


def shortcuts(parent: QWidget, keys: Mapping[str, Callable[[], object]]) -> None:
    """They work while `parent` is visible, wherever the focus is. Spaces separate keys that do the same."""
    for names, action in keys.items():
        shortcut = QShortcut(parent)
        shortcut.setKeys([QKeySequence(name) for name in names.split()])
        shortcut.activated.connect(action)


class _KeyFilter(QObject):
    def __init__(self, widget: QWidget, kind: QEvent.Type, takes: Callable[[QKeyEvent], bool]) -> None:
        super().__init__(widget)
        self._kind, self._takes = kind, takes
        widget.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if taken := event.type() == self._kind and isinstance(event, QKeyEvent) and self._takes(event):
            event.accept()
        return taken


def answer_keys(widget: QWidget, keys: Collection[Qt.Key], action: Callable[[], object]) -> None:
    """While the widget, or a child that has no use for them, has the focus."""

    def takes(key: QKeyEvent) -> bool:
        if pressed := key.key() in keys:
            action()
        return pressed

    _KeyFilter(widget, QEvent.Type.KeyPress, takes)


def keep_keys(widget: QWidget, wanted: Callable[[QKeyEvent], bool]) -> None:
    """While it has the focus, it gets these keys even where the page has a shortcut for them."""
    _KeyFilter(widget, QEvent.Type.ShortcutOverride, wanted)


def on_choice(view: QAbstractItemView, action: Callable[[int], object]) -> None:
    """A click on a row, or Enter, chooses it. Qt's own `activated` wants a double click."""
    view.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
    view.viewport().setCursor(Qt.CursorShape.PointingHandCursor)
    view.clicked.connect(lambda index: action(index.row()))
    answer_keys(view, ENTER, lambda: view.currentIndex().isValid() and action(view.currentIndex().row()))
