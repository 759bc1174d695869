"""A row of tabs."""

from functools import partial
from typing import ClassVar

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from chessrank_desktop.ui.kit.layout import row
from chessrank_desktop.ui.kit.widgets import Button


class Tabs(QWidget):
    """The Tab key stops at each. In a QButtonGroup they would need the arrow keys, which step through the game."""

    chosen = Signal(int)

    def __init__(self, *names: str, role: str = "tab") -> None:
        super().__init__()
        self.buttons = [Button(name, partial(self.choose, index), role) for index, name in enumerate(names)]
        for tab in self.buttons:
            tab.setCheckable(True)
        self.buttons[0].setChecked(True)
        self.setLayout(row(*self.buttons, gap=2 if role else 8))

    def choose(self, index: int) -> None:
        for each, tab in enumerate(self.buttons):
            tab.setChecked(each == index)
        self.chosen.emit(index)


class SiteChoice(Tabs):
    """A button for each site that has games."""

    _NAMES: ClassVar = {"lichess": "Lichess", "chesscom": "chess.com"}

    def __init__(self, site: str = "") -> None:
        super().__init__(*self._NAMES.values(), role="")
        self.choose(list(self._NAMES).index(site) if site else -1)

    @property
    def site(self) -> str:
        """Empty until one is chosen."""
        return next((site for site, tab in zip(self._NAMES, self.buttons, strict=True) if tab.isChecked()), "")
