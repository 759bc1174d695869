"""The two panels beside the board. In a narrow window they take turns."""

from PySide6.QtWidgets import QWidget

from chessrank_desktop.ui.kit.tabs import Tabs
from chessrank_desktop.ui.kit.widgets import GAP, STRETCH, column, holder, row

MIDDLE_WIDTHS = (370, 560)
SIDE_WIDTHS = (304, 400)


class Panels(QWidget):
    def __init__(self, middle: QWidget, side: QWidget, status: QWidget, parent: QWidget) -> None:
        """`status` stays in view: at the foot of `side`, or beside the tabs."""
        super().__init__(parent)
        self.folded = False
        self.turns = Tabs("Moves", "Overview")
        self._middle, self._side, self._status = middle, side, status
        self._head = holder(row(self.turns, STRETCH, gap=0))
        self.setLayout(column(self._head, (row((middle, 4), (side, 3), gap=GAP), 1), gap=4))
        self.turns.chosen.connect(self._show)
        self._arrange()

    def fold(self, folded: bool) -> None:
        if folded != self.folded:
            self.folded = folded
            self._arrange()

    def _arrange(self) -> None:
        side_widths = MIDDLE_WIDTHS if self.folded else SIDE_WIDTHS
        for panel, (least, most) in ((self._middle, MIDDLE_WIDTHS), (self._side, side_widths)):
            panel.setMinimumWidth(least)
            panel.setMaximumWidth(most)
        self.setMaximumWidth(MIDDLE_WIDTHS[1] + (0 if self.folded else GAP + SIDE_WIDTHS[1]))
        place = (self._head if self.folded else self._side).layout()
        assert place is not None
        place.addWidget(self._status)
        self._head.setVisible(self.folded)
        self.turns.choose(0)

    def _show(self, turn: int) -> None:
        self._middle.setVisible(not self.folded or turn == 0)
        self._side.setVisible(not self.folded or turn == 1)
