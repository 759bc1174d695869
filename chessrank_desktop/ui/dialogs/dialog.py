"""What the dialogs have in common."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, QSize, Qt
from PySide6.QtWidgets import QDialog, QPlainTextEdit, QWidget

from chessrank_desktop.system.language import _
from chessrank_desktop.ui.kit.layout import STRETCH, Item, column, row
from chessrank_desktop.ui.kit.widgets import Button, label, named

_FRAME = QSize(24, 40)


class Dialog(QDialog):
    def __init__(self, parent: QWidget, title: str) -> None:
        super().__init__(parent)
        self.setWindowTitle(title)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setMinimumWidth(460)
        self.fault = label(role="fault", wrap=True)
        self.fault.hide()
        self.cancel = Button(_("Cancel"), self.reject)

    def event(self, event: QEvent) -> bool:
        """A window's least size takes no account of wrapped text, so a message that appears would be cut off."""
        handled = super().event(event)
        if event.type() in (QEvent.Type.LayoutRequest, QEvent.Type.Show):
            width = max(self.width(), self.minimumSizeHint().width())  # Qt stops at two thirds of the screen.
            self.resize(width, max(self.height(), self.heightForWidth(width)))
        return handled

    def lay_out(self, *body: Item, action: Button | None = None) -> None:
        """`action` is what Enter does. Without one there is only Close."""
        if action:
            action.setDefault(True)
        else:
            self.cancel.setText(_("Close"))
        buttons = row(STRETCH, self.cancel, *([action] if action else []))
        self.parts = column(label(self.windowTitle(), "heading"), *body, self.fault, buttons, gap=12, margin=20)
        self.setLayout(self.parts)


def resize_within(dialog: QDialog, parent: QWidget, width: int, height: int) -> None:
    dialog.resize(QSize(width, height).boundedTo(parent.window().size() - _FRAME))


def show_text_dialog(parent: QWidget, title: str, text: str) -> None:
    dialog = Dialog(parent, title)
    view = named(QPlainTextEdit(readOnly=True, plainText=text), title)
    view.setMinimumSize(620, 300)
    dialog.lay_out((view, 1))
    dialog.open()


def confirm(parent: QWidget, title: str, text: str, verb: str, action: Callable[[], object], *more: Item) -> None:
    dialog = Dialog(parent, title)
    dialog.lay_out(label(text, wrap=True), *more, action=Button(verb, dialog.accept, "primary"))
    dialog.accepted.connect(action)
    dialog.open()
