"""The Library's list."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from PySide6.QtCore import QItemSelection, QItemSelectionModel, Qt
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QAbstractItemView

from chessrank_desktop.app.library.columns import COLUMNS
from chessrank_desktop.app.library.model import GameRow
from chessrank_desktop.system.language import _
from chessrank_desktop.ui.kit.rows import Index, RowsModel, RowsView
from chessrank_desktop.ui.kit.theme import colors
from chessrank_desktop.ui.kit.widgets import tooltip

_Role = Qt.ItemDataRole


class _GamesModel(RowsModel):
    """It shows games by their ids. A row is blank until it has been read from the library."""

    def __init__(self, row_at: Callable[[int], GameRow | None]) -> None:
        super().__init__()
        self._row_at = row_at

    def data(self, index: Index, role: int = _Role.DisplayRole) -> Any:
        if role == _Role.ForegroundRole:
            return None if index.column() else QColor(colors().accent)
        if role not in (_Role.ToolTipRole, _Role.AccessibleTextRole):
            return super().data(index, role)
        if not (game := self._row_at(index.row())):
            return None
        if role == _Role.ToolTipRole:
            return tooltip(game.tip)
        return (text := super().data(index)) and (COLUMNS[index.column()].spoken or text)

    def cells(self, row: int) -> Sequence[str]:
        return game.cells if (game := self._row_at(row)) else [""] * len(COLUMNS)


class GamesTable(RowsView[int]):
    def __init__(self, row_at: Callable[[int], GameRow | None]) -> None:
        spare = [index for index, column in enumerate(COLUMNS) if column.spare]
        widths = {column.title: column.width for column in COLUMNS}
        super().__init__(_("Library games"), widths, _GamesModel(row_at), spare)
        self.setSelectionMode(QAbstractItemView.SelectionMode.ExtendedSelection)

    def sortings(self) -> dict[str, Callable[[], object]]:
        """For a menu, since the keyboard cannot reach a heading."""
        return {
            each.title: partial(self.sort_by, index) for index, each in enumerate(COLUMNS) if each.title and each.order
        }

    def show_ids(self, ids: Sequence[int], *, keep_place: bool) -> None:
        if ids != self.shown:
            selected, current, place = set(self.selected_ids()), self.current, self.verticalScrollBar().value()
            self.rows.show(ids)
            self._select(selected if keep_place else set(), current)
            self.doItemsLayout()
            self.verticalScrollBar().setValue(place if keep_place else 0)
        self.viewport().update()

    def selected_ids(self) -> list[int]:
        """By ranges: Qt would make an index for each of a hundred thousand rows."""
        spans = sorted((each.top(), each.bottom() + 1) for each in self.selectionModel().selection().toList())
        return list(dict.fromkeys(game_id for top, end in spans for game_id in self.shown[top:end]))

    def _select(self, ids: set[int], current: int | None) -> None:
        selection, start = QItemSelection(), None
        for row, game_id in enumerate([*self.shown, None] if ids else ()):
            if game_id in ids and start is None:
                start = row
            elif game_id not in ids and start is not None:
                selection.select(self.rows.index(start, 0), self.rows.index(row - 1, len(COLUMNS) - 1))
                start = None
        flags = QItemSelectionModel.SelectionFlag
        if current is not None and current in ids and current in self.shown:
            self.selectionModel().setCurrentIndex(self.rows.index(self.shown.index(current), 0), flags.NoUpdate)
        self.selectionModel().select(selection, flags.ClearAndSelect)
