"""A row of tabs."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QButtonGroup, QWidget

from chessrank_desktop.ui.kit.widgets import button, row


class Tabs(QWidget):
    chosen = Signal(int)

    def __init__(self, *names: str) -> None:
        super().__init__()
        self.buttons = [button(name, role="tab") for name in names]
        self._group = QButtonGroup(self)
        for index, tab in enumerate(self.buttons):
            tab.setCheckable(True)
            self._group.addButton(tab, index)
        self.buttons[0].setChecked(True)
        self._group.idClicked.connect(self.chosen)
        self.setLayout(row(*self.buttons, gap=2))

    def choose(self, index: int) -> None:
        self.buttons[index].setChecked(True)
        self.chosen.emit(index)
