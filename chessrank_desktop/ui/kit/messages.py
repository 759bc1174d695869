"""Messages that never block: a banner, which stays until it is dismissed or outdated, and a passing toast."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QLabel, QWidget

from chessrank_desktop.app.services import Notice
from chessrank_desktop.system.language import _, ngettext, numeral
from chessrank_desktop.ui.dialogs.dialog import show_text_dialog
from chessrank_desktop.ui.kit.layout import holder, refill, row
from chessrank_desktop.ui.kit.widgets import Button, delayed, icon_button, label

_BLANK = Notice("", [""])
_LONGEST = 320
_SHOWN_MS = 6000
_WIDEST = 620
_PADDING = 48
_ABOVE_FOOT = 64


class Banner(QFrame):
    """Notices are filed by topic, and one is shown: the newest that offers a remedy, or else the newest."""

    def __init__(self) -> None:
        super().__init__()
        self.setObjectName("banner")
        self._topics: dict[str, Notice] = {}
        self._shown = _BLANK
        self.text, self._buttons = label(wrap=True), row()
        dismiss = icon_button("close", _("Dismiss"), lambda: self.post(Notice(self._shown.topic)), "flat")
        self.setLayout(row((self.text, 1), holder(self._buttons), dismiss, margin=(16, 5, 8, 5)))
        self.hide()

    def post(self, notice: Notice) -> None:
        self._topics.pop(notice.topic, None)
        if notice.messages:
            self._topics[notice.topic] = replace(notice, messages=tuple(notice.messages))
        self.setVisible(bool(self._topics))
        wanted = max(reversed(self._topics.values()), key=lambda each: bool(each.actions), default=_BLANK)
        if wanted != self._shown:  # New buttons would lose a click that is under way.
            self._shown = wanted
            self._draw(wanted.messages, wanted.actions)

    def add(self, topic: str, message: str) -> None:
        known = self._topics[topic].messages if topic in self._topics else ()
        self.post(Notice(topic, known if message in known else [*known, message]))

    def _draw(self, messages: Sequence[str], actions: Mapping[str, Callable[[], object]]) -> None:
        text, more = messages[0][:_LONGEST], len(messages) - 1
        if more:
            several = ngettext("{message} (and {count} more)", "{message} (and {count} more)", more)
            text = several.format(message=text, count=numeral(more))
        self.text.setText(text)
        if text != messages[0]:
            show_all = partial(show_text_dialog, self, _("Messages"), "\n".join(messages[:2000]))
            actions = {**actions, _("Show all"): show_all}
        refill(self._buttons, [Button(name, action) for name, action in actions.items()])


class Toast(QLabel):
    """A passing answer to what the user has just done. It floats, so nothing moves."""

    def __init__(self, window: QWidget) -> None:
        super().__init__(window, textFormat=Qt.TextFormat.PlainText, wordWrap=True)
        self.setObjectName("toast")
        self.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self._window = window
        self._expiry = delayed(self, _SHOWN_MS, self.hide)
        self.hide()

    def say(self, text: str) -> None:
        self.setText(text)
        self.ensurePolished()
        width = min(_WIDEST, self.fontMetrics().horizontalAdvance(text) + _PADDING)
        height, room = self.heightForWidth(width), self._window.size()
        self.setGeometry((room.width() - width) // 2, room.height() - _ABOVE_FOOT - height, width, height)
        self.raise_()
        self.show()
        self._expiry.start()
