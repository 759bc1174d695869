"""What the dialogs have in common."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QEvent, QSize, Qt
from PySide6.QtWidgets import QDialog, QFileDialog, QPlainTextEdit, QToolButton, QWidget

from chessrank_desktop.system.atomic import safe_file_name
from chessrank_desktop.system.language import _
from chessrank_desktop.ui.kit.art import icon
from chessrank_desktop.ui.kit.layout import STRETCH, Item, column, row
from chessrank_desktop.ui.kit.theme import scaled
from chessrank_desktop.ui.kit.widgets import Button, label, named

ALL_FILES = _("All files") + " (*)"
_GAME_FILES = _("Chess games") + f" (*.pgn *.PGN *.zip *.gz *.bz2 *.zst *.xz *.txt);;{ALL_FILES}"
_Mode = QFileDialog.FileMode
_FRAME = QSize(24, 40)
_FILE_DIALOG_ICONS = {"backButton": "previous", "forwardButton": "next", "toParentButton": "up"}
"""For Qt's own file dialog, whose black arrows vanish in the dark theme."""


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

    def resize_within(self, parent: QWidget, width: int, height: int) -> None:
        self.resize(QSize(width, height).boundedTo(parent.window().size() - _FRAME))

    def lay_out(self, *body: Item, action: Button | None = None) -> None:
        """`action` is what Enter does. Without one there is only Close."""
        if action:
            action.setDefault(True)
        else:
            self.cancel.setText(_("Close"))
        buttons = row(STRETCH, self.cancel, *([action] if action else []))
        self.setLayout(column(label(self.windowTitle(), "heading"), *body, self.fault, buttons, gap=12, margin=20))


def show_text_dialog(parent: QWidget, title: str, text: str) -> None:
    dialog = Dialog(parent, title)
    view = named(QPlainTextEdit(readOnly=True), title)
    view.setMinimumSize(620, 300)
    view.setPlainText(text)
    dialog.lay_out((view, 1))
    dialog.open()


def confirm(parent: QWidget, title: str, text: str, verb: str, action: Callable[[], object]) -> None:
    dialog = Dialog(parent, title)
    dialog.lay_out(label(text, wrap=True), action=Button(verb, dialog.accept, "primary"))
    dialog.accepted.connect(action)
    dialog.open()


def _file_dialog(
    parent: QWidget, title: str, kinds: str, folder: str, mode: _Mode, chosen: Callable[[list[str]], object]
) -> QFileDialog:
    dialog = QFileDialog(parent, title, folder, kinds, fileMode=mode)
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    dialog.resize(QSize(scaled(760), scaled(480)).boundedTo(parent.window().size() - _FRAME))
    for name, picture in _FILE_DIALOG_ICONS.items():
        if arrow := dialog.findChild(QToolButton, name):
            arrow.setIcon(icon(picture))
    dialog.filesSelected.connect(lambda names: chosen(names) if names else None)
    return dialog


def choose_file(
    parent: QWidget, title: str, chosen: Callable[[str], object], kinds: str = ALL_FILES, folder: str = ""
) -> None:
    _file_dialog(parent, title, kinds, folder, _Mode.ExistingFile, lambda names: chosen(names[0])).open()


def choose_folder(parent: QWidget, title: str, chosen: Callable[[str], object]) -> None:
    _file_dialog(parent, title, "", "", _Mode.Directory, lambda names: chosen(names[0])).open()


def choose_games(parent: QWidget, title: str, chosen: Callable[[list[Path]], object], folder: str) -> None:
    _file_dialog(
        parent, title, _GAME_FILES, folder, _Mode.ExistingFiles, lambda names: chosen([*map(Path, names)])
    ).open()


def choose_target(parent: QWidget, title: str, folder: str, suggestion: str, chosen: Callable[[str], object]) -> None:
    stem, _dot, suffix = suggestion.rpartition(".")
    dialog = _file_dialog(
        parent, title, f"{suffix.upper()} (*.{suffix})", folder, _Mode.AnyFile, lambda names: chosen(names[0])
    )
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    dialog.setDefaultSuffix(suffix)
    dialog.selectFile(safe_file_name(stem, f".{suffix}"))
    dialog.open()
