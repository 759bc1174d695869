"""A list of moments, one line each, with the present one lit."""

from collections.abc import Sequence

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QListWidget, QListWidgetItem

from chessrank_desktop.app.board.view import AgendaItem
from chessrank_desktop.pgn.letters import notation, spelled
from chessrank_desktop.ui.kit.art import badge, icon
from chessrank_desktop.ui.kit.keys import on_choice
from chessrank_desktop.ui.kit.theme import font, scaled

_ICON = 20


class Agenda(QListWidget):
    def __init__(self, name: str) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setIconSize(QSize(_ICON, _ICON))
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self._items: Sequence[AgendaItem] = ()
        self._notation = notation()
        on_choice(self, lambda index: self._items[index].go())

    def show_items(self, items: Sequence[AgendaItem]) -> None:
        old, self._items, self._notation = (self._items, self._notation), items, notation()
        if old == (items, notation()):
            return
        self.clear()
        for each in items:
            picture = QIcon(badge(each.badge, 3 * _ICON, 1)) if each.badge else icon("lesson")
            picture.addPixmap(picture.pixmap(3 * _ICON), QIcon.Mode.Selected)  # Or Qt tints it.
            item = QListWidgetItem(picture, " " + "  ·  ".join(filter(None, [spelled(each.text), each.note])), self)
            item.setSizeHint(QSize(0, scaled(27)))
            if each.current:
                item.setFont(font(bold=True))
                self.setCurrentItem(item)
