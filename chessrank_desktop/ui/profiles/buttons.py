"""In the top bar: a button for each profile, and the menu that adds, renames and deletes them."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QMenu, QWidget

from chessrank_desktop.app.profiles import PlayerProfile, ProfilesModel
from chessrank_desktop.app.work.runner import Failed
from chessrank_desktop.system.language import _
from chessrank_desktop.system.settings import FIRST_PROFILE
from chessrank_desktop.ui.dialogs.dialog import Dialog, confirm
from chessrank_desktop.ui.kit.layout import row
from chessrank_desktop.ui.kit.live import keep_drawn
from chessrank_desktop.ui.kit.theme import scaled
from chessrank_desktop.ui.kit.widgets import Button, Field, icon_button, label, named, show_text

_MOST_BUTTONS = 5
"""The menu lists every profile."""
_NAME_PIXELS = 90
_Save = Callable[[str, Callable[[], object], Failed], object]
"""It gets the name, and what to call once that is saved or refused."""


class ProfileButtons(QWidget):
    """With one profile there is only the menu."""

    redrawn = Signal()

    def __init__(self, model: ProfilesModel) -> None:
        super().__init__()
        self.model = model
        self.buttons: dict[PlayerProfile, Button] = {}
        self.more = icon_button("profile", _("Profiles"), None, "flat")
        self.more.setMenu(QMenu(self.more))
        self.more.menu().aboutToShow.connect(self._fill_menu)
        self._row = row(self.more, gap=4)
        self.setLayout(self._row)
        keep_drawn(self, self._draw, model.changed)

    def show_others(self, shown: bool) -> None:
        """Where room is short, only the name of the current profile shows."""
        for profile, each in self.buttons.items():
            each.setVisible(shown or profile == self.model.current)

    def showEvent(self, event: QShowEvent) -> None:
        self.model.refresh()

    def _draw(self) -> None:
        present, current = self.model.present, self.model.current
        shown = [each for index, each in enumerate(present) if index < _MOST_BUTTONS or each == current]
        if (shown := shown if len(shown) > 1 else []) == list(self.buttons):
            return
        for old in self.buttons.values():
            old.hide()
            old.deleteLater()
        self.buttons = {each: self._button(each) for each in shown}
        for index, each in enumerate(self.buttons.values()):
            self._row.insertWidget(index, each)
        self.redrawn.emit()

    def _button(self, profile: PlayerProfile) -> Button:
        if profile == self.model.current:
            text = self.fontMetrics().elidedText(profile.name, Qt.TextElideMode.ElideRight, scaled(_NAME_PIXELS))
            return named(Button(_plain(text), self.more.showMenu, "current-profile", profile.name), profile.name)
        says = _("Switch to {name}").format(name=profile.name)
        switch = partial(self.model.switch, profile.id)
        return named(Button(_plain(_initials(profile.name)), switch, "profile", says), says)

    def _fill_menu(self) -> None:
        menu, model, current = self.more.menu(), self.model, self.model.current
        menu.clear()
        several = len(model.present) > 1
        for profile in model.present if several else ():
            entry = menu.addAction(_plain(profile.name), partial(model.switch, profile.id))
            entry.setCheckable(True)
            entry.setChecked(profile == current)
        menu.addSeparator()
        menu.addAction(_("Add a profile…"), self._add)
        if several and current:
            menu.addAction(_plain(_("Rename {name}…").format(name=current.name)), partial(self._rename, current))
            if current.id != FIRST_PROFILE:
                menu.addAction(_plain(_("Delete {name}…").format(name=current.name)), partial(self._delete, current))
        for profile in model.profiles:
            if profile.deleted:
                text = _("Bring back {name}").format(name=profile.name)
                menu.addAction(_plain(text), partial(model.bring_back, profile))

    def _add(self) -> None:
        about = _(
            "For a pupil, or someone else who uses this computer. A profile has its own accounts, games, repertoire "
            "and practice. Yours stay as they are."
        )
        NameDialog(self.window(), _("Add a profile"), about, "", _("Add"), self.model.add).open()

    def _rename(self, profile: PlayerProfile) -> None:
        NameDialog(self.window(), _("Rename the profile"), "", profile.name, _("Rename"), self.model.rename).open()

    def _delete(self, profile: PlayerProfile) -> None:
        title = _("Delete the profile “{name}”?").format(name=profile.name)
        confirm(self.window(), title, self.model.deleting_text, _("Delete"), self.model.delete)


class NameDialog(Dialog):
    def __init__(self, parent: QWidget, title: str, about: str, name: str, verb: str, save: _Save) -> None:
        super().__init__(parent, title)
        self.name = Field(_("Name"), _("Name"), name)
        self.name.selectAll()
        self._action = Button(verb, partial(self._save, save), "primary")
        self.lay_out(*([label(about, "dim", wrap=True)] if about else []), self.name, action=self._action)

    def reject(self) -> None:
        if self._action.isEnabled():  # A name that is being saved cannot be called back.
            super().reject()

    def _save(self, save: _Save) -> None:
        self._action.setEnabled(False)
        save(self.name.text(), self.accept, self._refuse)

    def _refuse(self, error: Exception) -> None:
        self._action.setEnabled(True)
        self.name.setFocus()
        show_text(self.fault, str(error))


def _initials(name: str) -> str:
    first, *rest = name.split()
    return first[0] + rest[-1][0] if rest else first[:2]


def _plain(text: str) -> str:
    """Buttons and menus take a single & for the mark of a key."""
    return text.replace("&", "&&")
