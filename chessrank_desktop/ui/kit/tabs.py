"""A row of tabs."""

from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from chessrank_desktop.ui.kit.widgets import button, row


class Tabs(QWidget):
    """The Tab key stops at each. In a QButtonGroup they would need the arrow keys, which step through the game."""

    chosen = Signal(int)

    def __init__(self, *names: str) -> None:
        super().__init__()
        self.buttons = [button(name, partial(self.choose, index), "tab") for index, name in enumerate(names)]
        for tab in self.buttons:
            tab.setCheckable(True)
        self.buttons[0].setChecked(True)
        self.setLayout(row(*self.buttons, gap=2))

    def choose(self, index: int) -> None:
        for each, tab in enumerate(self.buttons):
            tab.setChecked(each == index)
        self.chosen.emit(index)
