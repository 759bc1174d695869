"""Rows of text in a table, quick at any length."""

from collections.abc import Callable, Sequence
from typing import Any, TypeVar

from PySide6.QtCore import (
    QAbstractTableModel,
    QEvent,
    QItemSelectionModel,
    QModelIndex,
    QPersistentModelIndex,
    QSize,
    Qt,
)
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QAbstractItemView, QHeaderView, QTableView, QWidget

from chessrank_desktop.ui.kit.art import LEFT
from chessrank_desktop.ui.kit.theme import scaled
from chessrank_desktop.ui.kit.widgets import tooltip

Index = QModelIndex | QPersistentModelIndex
T = TypeVar("T")
ROW_HEIGHT = 28
_LEAST_SHARE = 110
_ROOT = QModelIndex()


class RowsModel(QAbstractTableModel):
    """A row for each of `shown`. Its cells are written only as it scrolls into view."""

    highest = 0
    """Of the rows' numbers, where those show."""

    def __init__(self, parent: QWidget, columns: Sequence[str]) -> None:
        super().__init__(parent)
        self._columns = columns
        self.shown: Sequence[Any] = ()
        self._cells: Callable[[Any], Sequence[str]] = tuple

    def show(self, shown: Sequence[T], cells: Callable[[T], Sequence[str]]) -> None:
        """Cells beyond the columns are for the tooltip."""
        self.beginResetModel()
        self.shown, self._cells = shown, cells
        self.endResetModel()

    def rowCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self.shown)

    def columnCount(self, parent: Index = _ROOT) -> int:
        return len(self._columns)

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> Any:
        if role == Qt.ItemDataRole.DisplayRole:
            cell = self._cells(self.shown[index.row()])[index.column()]
            return "½-½" if cell == "1/2-1/2" else cell
        if role == Qt.ItemDataRole.ToolTipRole:
            return tooltip(" · ".join(dict.fromkeys(filter(None, self._cells(self.shown[index.row()])))))
        return None

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = Qt.ItemDataRole.DisplayRole) -> Any:
        if role != Qt.ItemDataRole.DisplayRole:
            return None
        return self._columns[section] if orientation == Qt.Orientation.Horizontal else self.number(section)

    def number(self, row: int) -> int:
        return row + 1


class _RowNumbers(QHeaderView):
    def __init__(self, rows: RowsModel) -> None:
        super().__init__(Qt.Orientation.Vertical)
        self._rows = rows

    def sizeHint(self) -> QSize:
        """Qt would measure two hundred of them, each time that the list grows."""
        return QSize(self.fontMetrics().horizontalAdvance("0" * len(str(self._rows.highest))) + 14, 0)


class RowsView(QTableView):
    def __init__(
        self, name: str, columns: dict[str, int], model: type[RowsModel] = RowsModel, spare: Sequence[int] = ()
    ) -> None:
        """`columns` gives each one's width. Those with 0 share what is left.

        The `spare` ones are hidden, in that order, for as long as the rest do not fit.
        """
        super().__init__()
        self._columns, self._spare = columns, spare
        self.setAccessibleName(name)
        self.setShowGrid(False)
        self.setWordWrap(False)
        self.setTabKeyNavigation(False)
        self.rows = model(self, list(columns))
        self.setVerticalHeader(_RowNumbers(self.rows))
        self.setModel(self.rows)
        self.setSelectionBehavior(QAbstractItemView.SelectionBehavior.SelectRows)
        self.setSelectionMode(QAbstractItemView.SelectionMode.SingleSelection)
        self.verticalHeader().hide()
        self.verticalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        self.verticalHeader().setHighlightSections(False)
        self.setCornerButtonEnabled(False)
        header = self.horizontalHeader()
        header.setDefaultAlignment(LEFT)
        # Sharing the table's selection, the header would go through every selected row each time that it is painted.
        header.setSelectionModel(QItemSelectionModel(self.rows, header))
        for index, width in enumerate(columns.values()):
            header.setSectionResizeMode(
                index, QHeaderView.ResizeMode.Fixed if width else QHeaderView.ResizeMode.Stretch
            )
        self._fit()

    def enter(self) -> None:
        """The keyboard comes down into the list."""
        self.setFocus()
        self.selectRow(0)

    def sort_by(self, column: int) -> None:
        """As a click on its heading does."""
        header, up = self.horizontalHeader(), Qt.SortOrder.AscendingOrder
        again = (header.sortIndicatorSection(), header.sortIndicatorOrder()) == (column, up)
        header.setSortIndicator(column, Qt.SortOrder.DescendingOrder if again else up)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fit()

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() == QEvent.Type.FontChange:
            self._fit()

    def _fit(self) -> None:
        self.verticalHeader().setDefaultSectionSize(scaled(ROW_HEIGHT))
        widths = [
            max(scaled(width or _LEAST_SHARE), self.fontMetrics().horizontalAdvance(title) + 16)
            for title, width in self._columns.items()
        ]
        for index, width in enumerate(widths):
            self.horizontalHeader().resizeSection(index, width)
        needed = sum(widths)
        for index in self._spare:
            self.setColumnHidden(index, needed > self.width())
            needed -= widths[index] * self.isColumnHidden(index)
