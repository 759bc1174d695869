"""The card that holds the moves, and beside them a page's other panels. In a narrow window they take turns."""

from PySide6.QtWidgets import QWidget

from chessrank_desktop.system.language import _
from chessrank_desktop.ui.kit.layout import STRETCH, Card, Tabs, column, holder, row, rule
from chessrank_desktop.ui.kit.theme import scaled
from chessrank_desktop.ui.kit.widgets import ElidedLabel

_MOVES_WIDTH = 290
_HEAD_HEIGHT = 38
_HEAD_MARGIN = (14, 0, 8, 0)


class Panels(Card):
    def __init__(self, moves: QWidget) -> None:
        self.folded = False
        self.title = ElidedLabel("dim")
        self.turns = Tabs(_("Moves"), _("Overview"))
        self.turns.setProperty("role", "tight")
        self._moves = holder(column(moves))
        self._side: QWidget | None = None
        self._side_head: QWidget | None = None
        self._side_wanted = self._head_wanted = self._narrow = False
        self._head = row(self.turns, (self.title, 1), gap=10, margin=_HEAD_MARGIN)
        self._second_head = row(STRETCH, margin=_HEAD_MARGIN)
        self._top, self._body = holder(self._head), row((self._moves, 4), gap=0, margin=(2, 4, 4, 6))
        self.parts = column(self._top, self._second_head, rule(), (self._body, 1), gap=0)
        super().__init__(self.parts)
        self.turns.chosen.connect(self._show)

    def add_side(self, side: QWidget, head: QWidget) -> None:
        """`head` goes above it, beside the title."""
        self._side, self._side_head = side, head
        self._body.addWidget(side, 5)
        self._head.addWidget(head)

    def want_side(self, wanted: bool, *, head: bool = True) -> None:
        if (wanted, head) != (self._side_wanted, self._head_wanted):
            self._side_wanted, self._head_wanted = wanted, head
            self.fit(narrow=self._narrow)

    def show_side(self) -> None:
        self.turns.choose(1)

    def fit(self, *, narrow: bool) -> None:
        self._narrow, self.folded = narrow, narrow and self._side_wanted
        self._top.setMinimumHeight(scaled(_HEAD_HEIGHT))
        self._moves.setMinimumWidth(scaled(_MOVES_WIDTH))
        if self._side_head:
            self._second_head.insertWidget(0, self._side_head) if narrow else self._head.addWidget(self._side_head)
        self.turns.setVisible(self.folded)
        self.turns.choose(0)

    def _show(self, turn: int) -> None:
        self._moves.setVisible(not self.folded or turn == 0)
        if self._side and self._side_head:
            shown = self._side_wanted and (not self.folded or turn == 1)
            self._side.setVisible(shown)
            self._side_head.setVisible(shown and self._head_wanted)
