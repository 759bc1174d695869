"""Asking where a file should go, and what should become of unsaved work before the window closes."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtWidgets import QWidget

from chessrank_desktop.app.saving import Content, Write, save_file, writing
from chessrank_desktop.app.services import Services
from chessrank_desktop.system.language import _, pgettext
from chessrank_desktop.ui.dialogs.dialog import Dialog, choose_target, confirm
from chessrank_desktop.ui.kit.layout import STRETCH, row
from chessrank_desktop.ui.kit.widgets import Button, label


def save_as(parent: QWidget, services: Services, title: str, suggestion: str, content: Content) -> None:
    write_as(parent, services, title, suggestion, writing(content, Path(suggestion).suffix))


def write_as(parent: QWidget, services: Services, title: str, suggestion: str, write: Write) -> None:
    """The player is asked again before a file is replaced that holds something that would be lost."""

    def ask(loss: str, replace: Callable[[], object]) -> None:
        confirm(parent, title, loss, _("Replace it anyway"), replace)

    folder = services.save_folder or services.games_folder or str(Path.home())
    choose_target(parent, title, folder, suggestion, lambda name: save_file(services, Path(name), write, ask))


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
    dialog = Dialog(parent, _("Your latest changes are not saved"))
    text = _("Save your changes in a file, and open that file later to get them back.")
    anyway = Button(_("Quit and lose them"), quit_anyway, "link")
    save = Button(_("Save them elsewhere…"), dialog.accept, "primary")
    dialog.lay_out(label(f"{why} {text}", wrap=True), row(anyway, STRETCH), action=save)
    dialog.accepted.connect(lambda: save_elsewhere(parent, services))
    dialog.open()
