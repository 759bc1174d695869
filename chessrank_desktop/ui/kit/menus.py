"""A menu of a mode's actions."""

from collections.abc import Iterable

from PySide6.QtCore import QPoint, Qt
from PySide6.QtWidgets import QMenu, QWidget

from chessrank_desktop.app.board.view import Action
from chessrank_desktop.ui.kit.keys import key_text


def show_menu(parent: QWidget, where: QPoint, sections: Iterable[Iterable[Action]]) -> None:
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
