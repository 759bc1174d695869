"""The games or the positions behind one of the Report's figures."""

from collections.abc import Sequence
from typing import overload

from PySide6.QtCore import QModelIndex, Signal

from chessrank_desktop.report.entry import Spot
from chessrank_desktop.ui.kit.rows import RowsView
from chessrank_desktop.ui.kit.widgets import Card, button, column, icon_button, label, row, shortcuts
from chessrank_desktop.wording import report as words
from chessrank_desktop.wording import terms


class _Rows(Sequence[str]):
    """Written only as they scroll into view."""

    def __init__(self, spots: Sequence[Spot], familiar: bool) -> None:
        self._spots, self._familiar = spots, familiar

    def __len__(self) -> int:
        return len(self._spots)

    @overload
    def __getitem__(self, index: int) -> str: ...
    @overload
    def __getitem__(self, index: slice) -> Sequence[str]: ...
    def __getitem__(self, index: int | slice) -> str | Sequence[str]:
        if isinstance(index, slice):
            return _Rows(self._spots[index], self._familiar)
        entry, error, _ = self._spots[index]
        game = f"{words.result_text(entry)}, accuracy {terms.figure(entry.own.accuracy)}"
        name = terms.label_name(error.label, self._familiar) if error and error.labelled else "(last move)"
        what = f"{error.move} {name}" if error else game
        return "\t".join([entry.opponent.replace("\t", " "), what, str(entry.date or "")])


class SpotPanel(Card):
    chosen = Signal(object)
    """A `Spot`."""
    drill_wanted = Signal(str, object)

    def __init__(self) -> None:
        self._spots: Sequence[Spot] = ()
        self.title = label(role="strong", wrap=True)
        self.view = RowsView("Games behind the figure", {"Opponent": 0, "What happened": 150, "Date": 92})
        self.drill = button("Practise these", lambda: self.drill_wanted.emit("Drill", self._spots))
        close = icon_button("close", "Close the list", lambda: self.hide(), "flat")
        super().__init__(column(row((self.title, 1), close), (self.view, 1), self.drill, margin=12))
        self.setFixedWidth(400)
        self.view.clicked.connect(self._choose)
        self.view.activated.connect(self._choose)
        shortcuts(self, {"Esc": self.hide})
        self.hide()

    def show_spots(self, title: str, spots: Sequence[Spot], familiar: bool) -> None:
        self._spots = spots
        self.title.setText(title)
        self.view.rows.show(_Rows(spots, familiar), range(len(spots)))
        self.drill.setVisible(bool(spots) and spots[0].error is not None)
        self.show()
        self.view.setFocus()

    def step(self, rows: int) -> None:
        row_ = self.view.currentIndex().row() + rows
        if 0 <= row_ < len(self._spots):
            self.view.selectRow(row_)
            self.chosen.emit(self._spots[row_])

    def _choose(self, index: QModelIndex) -> None:
        self.chosen.emit(self._spots[index.row()])
