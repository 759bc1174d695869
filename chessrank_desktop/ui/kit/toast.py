"""A passing answer to what the user has just done. It floats, so nothing moves, and it leaves by itself."""

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QLabel, QWidget

_SHOWN_MS = 6000
_WIDEST = 620
_PADDING = 48
_ABOVE_FOOT = 64


class Toast(QLabel):
    def __init__(self, window: QWidget) -> None:
        super().__init__(window, textFormat=Qt.TextFormat.PlainText, wordWrap=True)
        self.setObjectName("toast")
        self.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self._window = window
        self._expiry = QTimer(self, singleShot=True, interval=_SHOWN_MS)
        self._expiry.timeout.connect(self.hide)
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
