"""A searchable list of games, quick at any length."""

from collections.abc import Sequence
from typing import Any

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QPersistentModelIndex, Qt, Signal
from PySide6.QtWidgets import QAbstractItemView, QHeaderView, QTableView, QWidget

from chessrank_desktop.games.tags import LISTED, matching
from chessrank_desktop.ui.kit.tasks import Latest
from chessrank_desktop.ui.kit.widgets import LEFT, Field, column, tooltip

_Index = QModelIndex | QPersistentModelIndex
_ROOT = QModelIndex()


class RowsModel(QAbstractTableModel):
    """Rows of text with tabs between the cells. `shown` holds the indices of those that are listed."""

    def __init__(self, parent: QWidget, columns: Sequence[str]) -> None:
        super().__init__(parent)
        self._columns = columns
        self.rows: Sequence[str] = ()
        self.shown: Sequence[int] = ()

    def show(self, rows: Sequence[str], shown: Sequence[int]) -> None:
        if rows is self.rows and isinstance(self.shown, range) and isinstance(shown, range):
            if len(shown) > len(self.shown):  # Growing in place keeps the selection and the scroll.
                self.beginInsertRows(_ROOT, len(self.shown), len(shown) - 1)
                self.shown = shown
                self.endInsertRows()
            return
        self.beginResetModel()
        self.rows, self.shown = rows, shown
        self.endResetModel()

    def rowCount(self, parent: _Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self.shown)

    def columnCount(self, parent: _Index = _ROOT) -> int:
        return len(self._columns)

    def data(self, index: _Index, role: int = Qt.ItemDataRole.DisplayRole) -> Any:
        if role == Qt.ItemDataRole.DisplayRole:
            return self.rows[self.shown[index.row()]].split("\t")[index.column()].replace("1/2", "½")
        if role == Qt.ItemDataRole.ToolTipRole:
            return tooltip(" · ".join(filter(None, self.rows[self.shown[index.row()]].split("\t"))))
        return None

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = Qt.ItemDataRole.DisplayRole) -> Any:
        return (
            self._columns[section]
            if role == Qt.ItemDataRole.DisplayRole and orientation == Qt.Orientation.Horizontal
            else None
        )


class RowsView(QTableView):
    def __init__(self, name: str, columns: dict[str, int]) -> None:
        """`columns` gives each one's width. Those with 0 share what is left."""
        super().__init__()
        self.setAccessibleName(name)
        self.setShowGrid(False)
        self.setWordWrap(False)
        self.setTabKeyNavigation(False)
        self.rows = RowsModel(self, list(columns))
        self.setModel(self.rows)
        self.setSelectionBehavior(QAbstractItemView.SelectionBehavior.SelectRows)
        self.setSelectionMode(QAbstractItemView.SelectionMode.SingleSelection)
        self.verticalHeader().hide()
        self.verticalHeader().setDefaultSectionSize(28)
        header = self.horizontalHeader()
        header.setDefaultAlignment(LEFT)
        header.setHighlightSections(False)
        for index, width in enumerate(columns.values()):
            header.setSectionResizeMode(
                index, QHeaderView.ResizeMode.Fixed if width else QHeaderView.ResizeMode.Stretch
            )
            header.resizeSection(index, width or 100)


class GameTable(QWidget):
    chosen = Signal(int)
    """The index of a listing."""

    def __init__(self, name: str, widths: Sequence[int]) -> None:
        """The first of the `LISTED` tags are shown, one for each of `widths`."""
        super().__init__()
        self.search = Field(f"Search {name.lower()}", "Search names, events, dates")
        self.view = RowsView(name, dict(zip(LISTED, widths, strict=False)))
        self._listings: Sequence[str] = ()
        self._filter = Latest(self)
        self.search.textChanged.connect(self.refresh)
        self.search.returnPressed.connect(lambda: self.choose_row(0))
        self.view.activated.connect(self.choose_index)
        self.setLayout(column(self.search, (self.view, 1), margin=10))

    def show_listings(self, listings: Sequence[str]) -> None:
        self._listings = listings
        self.refresh()

    def refresh(self) -> None:
        """Also for when the listings have grown."""
        listings, search = self._listings, self.search.text()
        if search.strip():
            if listings is not self.view.rows.rows:
                self.view.rows.show(listings, [])
            self._filter.start(lambda _: matching(listings, search), lambda found: self.view.rows.show(listings, found))
        else:
            self._filter.cancel()
            self.view.rows.show(listings, range(len(listings)))

    def choose_index(self, index: QModelIndex) -> None:
        self.choose_row(index.row())

    def choose_row(self, row: int) -> None:
        if 0 <= row < len(self.view.rows.shown):
            self.view.selectRow(row)
            self.chosen.emit(self.view.rows.shown[row])

    def step(self, rows: int) -> None:
        self.choose_row(self.view.currentIndex().row() + rows)

    def selected(self) -> list[int]:
        return [self.view.rows.shown[index.row()] for index in self.view.selectionModel().selectedRows()]
