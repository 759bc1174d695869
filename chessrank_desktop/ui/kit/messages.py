"""Messages that never block: a banner, which stays until it is dismissed or outdated, and a passing toast."""

from collections.abc import Callable, Mapping

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QLabel, QWidget

from chessrank_desktop.app.services import Notice
from chessrank_desktop.system.language import _, ngettext, numeral
from chessrank_desktop.ui.kit.layout import holder, row
from chessrank_desktop.ui.kit.widgets import button, delayed, icon_button, label

Remedies = Mapping[str, Callable[[], object]]

_LONGEST = 320
_SHOWN_MS = 6000
_WIDEST = 620
_PADDING = 48
_ABOVE_FOOT = 64


class Banner(QFrame):
    """Messages are filed by topic, and one topic is shown: the newest that offers a remedy, or else the newest."""

    def __init__(self) -> None:
        super().__init__()
        self.setObjectName("banner")
        self._topics: dict[str, tuple[list[str], Remedies]] = {}
        self._shown: tuple[list[str], Remedies] | None = None
        self.text = label(wrap=True)
        self._buttons = holder(row())
        self._row = row(
            (self.text, 1),
            self._buttons,
            icon_button("close", _("Dismiss"), self._dismiss, "flat"),
            margin=(16, 5, 8, 5),
        )
        self.setLayout(self._row)
        self.hide()

    def post(self, notice: Notice) -> None:
        self._topics.pop(notice.topic, None)
        if notice.messages:
            self._topics[notice.topic] = (list(notice.messages), notice.actions)
        self._refresh()

    def add(self, topic: str, message: str) -> None:
        known = self._topics.get(topic, ([], {}))[0]
        self.post(Notice(topic, known if message in known else [*known, message]))

    def _dismiss(self) -> None:
        self.post(Notice(self._shown_topic()))

    def _show_all(self, messages: list[str]) -> None:
        from chessrank_desktop.ui.dialogs.dialog import show_text_dialog  # Not needed to launch.

        show_text_dialog(self, _("Messages"), "\n".join(messages[:2000]))

    def _shown_topic(self) -> str:
        return max(reversed(self._topics), key=lambda topic: bool(self._topics[topic][1]))

    def _refresh(self) -> None:
        self.setVisible(bool(self._topics))
        wanted = self._topics[self._shown_topic()] if self._topics else None
        if wanted == self._shown:
            return  # New buttons would lose a click that is under way.
        self._shown = wanted
        if wanted is None:
            self.text.clear()
            return
        messages, actions = wanted
        more = len(messages) - 1
        several = ngettext("{message} (and {count} more)", "{message} (and {count} more)", more)
        self.text.setText(
            (several if more else "{message}").format(message=messages[0][:_LONGEST], count=numeral(more))
        )
        if more or len(messages[0]) > _LONGEST:
            actions = {**actions, _("Show all"): lambda: self._show_all(messages)}
        old, self._buttons = self._buttons, holder(row(*(button(name, action) for name, action in actions.items())))
        self._row.replaceWidget(old, self._buttons)
        old.hide()
        old.deleteLater()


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
