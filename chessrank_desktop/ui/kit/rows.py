"""Rows of text in a table, quick at any length."""

from collections.abc import Callable, Sequence
from typing import Any, Generic, TypeVar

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
from PySide6.QtWidgets import QAbstractItemView, QHeaderView, QTableView

from chessrank_desktop.ui.kit.art import LEFT
from chessrank_desktop.ui.kit.theme import scaled
from chessrank_desktop.ui.kit.widgets import tooltip

Index = QModelIndex | QPersistentModelIndex
T = TypeVar("T")
ROW_HEIGHT = 28
UP, DOWN = Qt.SortOrder.AscendingOrder, Qt.SortOrder.DescendingOrder
_LEAST_SHARE = 110
_ROOT = QModelIndex()


class RowsModel(QAbstractTableModel):
    """A row for each of `shown`. Its cells are written only as it scrolls into view."""

    highest = 0
    """Of the rows' numbers, where those show."""

    def __init__(self) -> None:
        super().__init__()
        self.titles: Sequence[str] = ()
        self.shown: Sequence[Any] = ()
        self._cells: Callable[[Any], Sequence[str]] = tuple

    def show(self, shown: Sequence[Any], cells: Callable[[Any], Sequence[str]] = tuple) -> None:
        self.beginResetModel()
        self.shown, self._cells = shown, cells
        self.endResetModel()

    def cells(self, row: int) -> Sequence[str]:
        """Those beyond the columns are for the tooltip."""
        return self._cells(self.shown[row])

    def rowCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self.shown)

    def columnCount(self, parent: Index = _ROOT) -> int:
        return len(self.titles)

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> Any:
        if role == Qt.ItemDataRole.DisplayRole:
            cell = self.cells(index.row())[index.column()]
            return "½-½" if cell == "1/2-1/2" else cell
        if role == Qt.ItemDataRole.ToolTipRole:
            return tooltip(" · ".join(dict.fromkeys(filter(None, self.cells(index.row())))))
        return None

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = Qt.ItemDataRole.DisplayRole) -> Any:
        if role != Qt.ItemDataRole.DisplayRole:
            return None
        return self.titles[section] if orientation == Qt.Orientation.Horizontal else self.number(section)

    def number(self, row: int) -> int:
        return row + 1


class _RowNumbers(QHeaderView):
    def __init__(self, rows: RowsModel) -> None:
        super().__init__(Qt.Orientation.Vertical)
        self._rows = rows

    def sizeHint(self) -> QSize:
        """Qt would measure two hundred of them, each time that the list grows."""
        return QSize(self.fontMetrics().horizontalAdvance("0" * len(str(self._rows.highest))) + 14, 0)


class RowsView(QTableView, Generic[T]):
    def __init__(
        self, name: str, columns: dict[str, int], rows: RowsModel | None = None, spare: Sequence[int] = ()
    ) -> None:
        """`columns` gives each one's width. Those with 0 share what is left.

        The `spare` ones are hidden, in that order, for as long as the rest do not fit.
        """
        super().__init__(showGrid=False, wordWrap=False, cornerButtonEnabled=False)
        self._columns, self._spare = columns, spare
        self.setAccessibleName(name)
        self.setTabKeyNavigation(False)
        self.rows = rows or RowsModel()
        self.rows.titles = list(columns)
        self.rows.setParent(self)
        self.setVerticalHeader(_RowNumbers(self.rows))
        self.setModel(self.rows)
        self.setSelectionBehavior(QAbstractItemView.SelectionBehavior.SelectRows)
        self.setSelectionMode(QAbstractItemView.SelectionMode.SingleSelection)
        self.verticalHeader().hide()
        self.verticalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        self.verticalHeader().setHighlightSections(False)
        header = self.horizontalHeader()
        header.setDefaultAlignment(LEFT)
        # Sharing the table's selection, the header would go through every selected row each time that it is painted.
        header.setSelectionModel(QItemSelectionModel(self.rows, header))
        for index, width in enumerate(columns.values()):
            mode = QHeaderView.ResizeMode.Fixed if width else QHeaderView.ResizeMode.Stretch
            header.setSectionResizeMode(index, mode)
        self._fit()

    @property
    def shown(self) -> Sequence[T]:
        """What the rows stand for."""
        return self.rows.shown

    @property
    def current(self) -> T | None:
        return self.shown[self.currentIndex().row()] if self.currentIndex().isValid() else None

    @property
    def sorting(self) -> tuple[int, bool]:
        """The column, and whether it descends."""
        header = self.horizontalHeader()
        return header.sortIndicatorSection(), header.sortIndicatorOrder() == DOWN

    def select(self, item: T | None) -> None:
        """Its row, if it has one."""
        if item is not None and item in self.shown:
            self.selectRow(self.shown.index(item))

    def enter(self) -> None:
        """The keyboard comes down into the list."""
        self.setFocus()
        self.selectRow(0)

    def offer_sorting(self, column: int, order: Qt.SortOrder, changed: Callable[[], object]) -> None:
        """By a click on a heading."""
        header = self.horizontalHeader()
        header.setSortIndicator(column, order)
        header.setSortIndicatorShown(True)
        header.sortIndicatorChanged.connect(lambda *_order: changed())

    def sort_by(self, column: int) -> None:
        """As a click on its heading does."""
        self.horizontalHeader().setSortIndicator(column, DOWN if self.sorting == (column, False) else UP)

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
