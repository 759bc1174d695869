"""A searchable, sortable list of games, quick at any length."""

import re
from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QPersistentModelIndex, Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QAbstractItemView, QHeaderView, QTableView, QWidget

from chessrank_desktop.games.tags import folded, matching
from chessrank_desktop.ui.kit.tasks import Latest, Task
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
        if role != Qt.ItemDataRole.DisplayRole:
            return None
        return self._columns[section] if orientation == Qt.Orientation.Horizontal else self.shown[section] + 1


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
        self.verticalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        self.verticalHeader().setHighlightSections(False)
        self.setCornerButtonEnabled(False)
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

    def __init__(self, name: str, columns: dict[str, int]) -> None:
        """A listing may have more cells than there are `columns`. They are searched, but not shown."""
        super().__init__()
        self.search = Field(f"Search {name.lower()}", "Search names, events, dates")
        self.view = RowsView(name, columns)
        self._listings: Sequence[str] = ()
        self._filter = Latest(self)
        self.search.textChanged.connect(self.refresh)
        self.search.returnPressed.connect(lambda: self._arrange(lambda: self.choose_row(0)))
        self.view.activated.connect(self.choose_index)
        self._header = self.view.horizontalHeader()
        self._offer_sorting(list(columns))
        self.setLayout(column(self.search, (self.view, 1), margin=10))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Down, which the search box leaves unused, goes on into the list."""
        if event.key() == Qt.Key.Key_Down and self.search.hasFocus():
            self.view.setFocus()
            self.view.selectRow(0)
        else:
            super().keyPressEvent(event)

    def show_listings(self, listings: Sequence[str]) -> None:
        self._listings = listings
        self.refresh()

    def refresh(self) -> None:
        """Also for when the listings have grown."""
        self._arrange(lambda: None)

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

    def _arrange(self, then: Callable[[], None]) -> None:
        listings, search = self._listings, self.search.text()
        by, order = self._header.sortIndicatorSection(), self._header.sortIndicatorOrder()

        def arrange(_task: Task) -> list[int]:
            found = matching(listings, search)
            if by >= 0:
                descending = order == Qt.SortOrder.DescendingOrder
                found.sort(key=lambda index: _sort_key(listings[index].split("\t")[by]), reverse=descending)
            return found

        def show(found: Sequence[int]) -> None:
            self.view.rows.show(listings, found)
            then()

        if search.strip() or by >= 0:
            if listings is not self.view.rows.rows:
                self.view.rows.show(listings, [])
            self._filter.start(arrange, show)
        else:
            self._filter.cancel()
            show(range(len(listings)))

    def _offer_sorting(self, names: Sequence[str]) -> None:
        """By a click on a heading, and for the keyboard in the list's menu."""
        header = self._header
        header.setSortIndicator(-1, Qt.SortOrder.AscendingOrder)
        header.setSectionsClickable(True)
        header.setSortIndicatorShown(True)
        header.setSortIndicatorClearable(True)
        header.sortIndicatorChanged.connect(self.refresh)
        self.view.setContextMenuPolicy(Qt.ContextMenuPolicy.ActionsContextMenu)
        for index, name in enumerate(names):
            self.view.addAction(f"Sort by {name}", partial(self._sort_by, index))

    def _sort_by(self, index: int) -> None:
        up, down = Qt.SortOrder.AscendingOrder, Qt.SortOrder.DescendingOrder
        again = (self._header.sortIndicatorSection(), self._header.sortIndicatorOrder()) == (index, up)
        self._header.setSortIndicator(index, down if again else up)


def _sort_key(cell: str) -> str:
    """Numbers go by their value."""
    return re.sub(r"\d+", lambda digits: digits[0].zfill(8), folded(cell))
