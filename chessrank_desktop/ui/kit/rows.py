"""Rows of text in a table, quick at any length."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any, overload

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

from chessrank_desktop.ui.kit.theme import scaled
from chessrank_desktop.ui.kit.widgets import LEFT, tooltip

Index = QModelIndex | QPersistentModelIndex
ROW_HEIGHT = 28
_LEAST_SHARE = 110
_ROOT = QModelIndex()


class LazyRows(Sequence[str]):
    """Each is written only as it scrolls into view."""

    def __init__(self, count: int, cells: Callable[[int], Iterable[str]]) -> None:
        self._count, self._cells = count, cells

    def __len__(self) -> int:
        return self._count

    @overload
    def __getitem__(self, index: int) -> str: ...
    @overload
    def __getitem__(self, index: slice) -> Sequence[str]: ...
    def __getitem__(self, index: int | slice) -> str | Sequence[str]:
        if isinstance(index, slice):
            return [self[each] for each in range(self._count)[index]]
        return "\t".join(cell.replace("\t", " ") for cell in self._cells(range(self._count)[index]))


class RowsModel(QAbstractTableModel):
    """Rows of text with tabs between the cells. `shown` holds the indices of those that are listed."""

    def __init__(self, parent: QWidget, columns: Sequence[str]) -> None:
        super().__init__(parent)
        self._columns = columns
        self.rows: Sequence[str] = ()
        self.shown: Sequence[int] = ()

    def show(self, rows: Sequence[str], shown: Sequence[int]) -> None:
        if rows is self.rows and shown is self.shown:
            return
        if rows is self.rows and isinstance(self.shown, range) and isinstance(shown, range):
            if len(shown) > len(self.shown):  # Growing in place keeps the selection and the scroll.
                self.beginInsertRows(_ROOT, len(self.shown), len(shown) - 1)
                self.shown = shown
                self.endInsertRows()
            return
        self.beginResetModel()
        self.rows, self.shown = rows, shown
        self.endResetModel()

    def rowCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self.shown)

    def columnCount(self, parent: Index = _ROOT) -> int:
        return len(self._columns)

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> Any:
        if role == Qt.ItemDataRole.DisplayRole:
            cell = self.rows[self.shown[index.row()]].split("\t")[index.column()]
            return "½-½" if cell == "1/2-1/2" else cell
        if role == Qt.ItemDataRole.ToolTipRole:
            return tooltip(" · ".join(dict.fromkeys(filter(None, self.rows[self.shown[index.row()]].split("\t")))))
        return None

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = Qt.ItemDataRole.DisplayRole) -> Any:
        if role != Qt.ItemDataRole.DisplayRole:
            return None
        return self._columns[section] if orientation == Qt.Orientation.Horizontal else self.shown[section] + 1


class _RowNumbers(QHeaderView):
    def __init__(self, rows: RowsModel) -> None:
        super().__init__(Qt.Orientation.Vertical)
        self._rows = rows

    def sizeHint(self) -> QSize:
        """Qt would measure two hundred of them, each time that the list grows."""
        return QSize(self.fontMetrics().horizontalAdvance("0" * len(str(len(self._rows.rows)))) + 14, 0)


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
