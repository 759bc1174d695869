"""Asking which files to read, where a file should go, and what should become of unsaved work."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFileDialog, QToolButton, QWidget

from chessrank_desktop.app.saving import Content, Write, save_file, writing
from chessrank_desktop.app.services import Services
from chessrank_desktop.system.atomic import safe_file_name
from chessrank_desktop.system.language import _, pgettext
from chessrank_desktop.ui.dialogs.dialog import confirm, resize_within
from chessrank_desktop.ui.kit.art import icon
from chessrank_desktop.ui.kit.layout import STRETCH, row
from chessrank_desktop.ui.kit.theme import scaled
from chessrank_desktop.ui.kit.widgets import Button

ALL_FILES = _("All files") + " (*)"
_GAME_FILES = _("Chess games") + f" (*.pgn *.PGN *.zip *.gz *.bz2 *.zst *.xz *.txt);;{ALL_FILES}"
_Mode = QFileDialog.FileMode
_Chosen = Callable[[str], object]
_ARROWS = {"backButton": "previous", "forwardButton": "next", "toParentButton": "up"}
"""Icons for Qt's own file dialog, whose black arrows vanish in the dark theme."""


def _file_dialog(parent: QWidget, title: str, mode: _Mode, kinds: str = "", folder: str = "") -> QFileDialog:
    dialog = QFileDialog(parent, title, folder, kinds, fileMode=mode)
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    resize_within(dialog, parent, scaled(760), scaled(480))
    for name, picture in _ARROWS.items():
        if arrow := dialog.findChild(QToolButton, name):
            arrow.setIcon(icon(picture))
    return dialog


def _ask_for_one(dialog: QFileDialog, chosen: _Chosen) -> None:
    dialog.filesSelected.connect(lambda names: chosen(names[0]) if names else None)
    dialog.open()


def choose_file(parent: QWidget, title: str, chosen: _Chosen, kinds: str = ALL_FILES, folder: str = "") -> None:
    _ask_for_one(_file_dialog(parent, title, _Mode.ExistingFile, kinds, folder), chosen)


def choose_folder(parent: QWidget, title: str, chosen: _Chosen) -> None:
    _ask_for_one(_file_dialog(parent, title, _Mode.Directory), chosen)


def choose_games(parent: QWidget, title: str, chosen: Callable[[list[Path]], object], folder: str) -> None:
    dialog = _file_dialog(parent, title, _Mode.ExistingFiles, _GAME_FILES, folder)
    dialog.filesSelected.connect(lambda names: chosen([*map(Path, names)]) if names else None)
    dialog.open()


def save_as(parent: QWidget, services: Services, title: str, suggestion: str, content: Content) -> None:
    write_as(parent, services, title, suggestion, writing(content, Path(suggestion).suffix))


def write_as(parent: QWidget, services: Services, title: str, suggestion: str, write: Write) -> None:
    """The player is asked again before a file is replaced that holds something that would be lost."""

    def ask(loss: str, replace: Callable[[], object]) -> None:
        confirm(parent, title, loss, _("Replace it anyway"), replace)

    folder = services.save_folder or services.games_folder or str(Path.home())
    stem, _dot, suffix = suggestion.rpartition(".")
    dialog = _file_dialog(parent, title, _Mode.AnyFile, f"{suffix.upper()} (*.{suffix})", folder)
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    dialog.setDefaultSuffix(suffix)
    dialog.selectFile(safe_file_name(stem, f".{suffix}"))
    _ask_for_one(dialog, lambda name: save_file(services, Path(name), write, ask))


def save_elsewhere(parent: QWidget, services: Services) -> None:
    name = pgettext("a file's name", "unsaved games") + ".pgn"
    write_as(parent, services, _("Save your changes elsewhere"), name, services.unsaved.write_to)


def ask_before_quitting(parent: QWidget, services: Services, quit_anyway: Callable[[], object]) -> None:
    if services.exports:
        text = _("{name} is still being written. If you quit now, it is not saved.")
        name = next(iter(services.exports)).name
        confirm(parent, _("An export is not finished"), text.format(name=name), _("Quit anyway"), quit_anyway)
        return
    why = _("The disk may be full, or another program may be using your library.")
    if not services.unsaved.can_be_rescued:
        text = _("If you quit now, the positions that you have just practised will come up again.")
        confirm(parent, _("Your latest practice is not saved"), f"{why} {text}", _("Quit anyway"), quit_anyway)
        return
    title, verb = _("Your latest changes are not saved"), _("Save them elsewhere…")
    text = _("Save your changes in a file, and open that file later to get them back.")
    anyway = row(Button(_("Quit and lose them"), quit_anyway, "link"), STRETCH)
    confirm(parent, title, f"{why} {text}", verb, partial(save_elsewhere, parent, services), anyway)
