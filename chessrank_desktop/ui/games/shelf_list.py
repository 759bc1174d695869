"""The games of the file that is open, to search and sort."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QModelIndex, Qt
from PySide6.QtWidgets import QWidget

from chessrank_desktop.app.games.loader import Loader
from chessrank_desktop.app.games.search import ShelfSearch
from chessrank_desktop.system.language import _
from chessrank_desktop.ui.kit.keys import answer_keys, keep_keys, on_choice
from chessrank_desktop.ui.kit.layout import column
from chessrank_desktop.ui.kit.live import keep_drawn
from chessrank_desktop.ui.kit.rows import UP, RowsModel, RowsView
from chessrank_desktop.ui.kit.widgets import Button, Field


class _Listings(RowsModel):
    _listings: Sequence[str] = ()

    def follow(self, search: ShelfSearch) -> None:
        listings, shown, self.highest = search.listings, search.shown, len(search.listings)
        if listings is self._listings and isinstance(self.shown, range) and isinstance(shown, range):
            if len(shown) > len(self.shown):  # Growing in place keeps the selection and the scroll.
                self.beginInsertRows(QModelIndex(), len(self.shown), len(shown) - 1)
                self.shown = shown
                self.endInsertRows()
        elif shown is not self.shown:
            self._listings = listings
            self.show(shown, lambda index: listings[index].split("\t"))

    def number(self, row: int) -> int:
        return int(self.shown[row]) + 1


class ShelfList(QWidget):
    def __init__(self, loader: Loader) -> None:
        """A listing has more cells than there are columns. They are searched, and shown on hover."""
        super().__init__()
        self._loader, self._model = loader, ShelfSearch(loader)
        self._current: int | None = None
        columns = {_("White"): 0, _("Black"): 0, _("Result"): 70}
        self.search = Field(_("Search the games"), _("Search names, events, dates"))
        self.view = RowsView[int](_("Games in the file"), columns, listings := _Listings())
        self.view.verticalHeader().show()  # Each game's number in the file.
        self._stop = Button(_("Stop reading"), loader.stop, "flat")
        self.setLayout(column((column(self.search, (self.view, 1), margin=10), 1), self._stop, gap=0))
        keep_drawn(self, partial(listings.follow, self._model), self._model.changed)
        self.search.textChanged.connect(lambda: self._arrange())
        self.search.returnPressed.connect(lambda: self._arrange(lambda: self._choose(0)))
        answer_keys(self.search, [Qt.Key.Key_Down], self.view.enter)
        # A page that has a use for Down keeps it until something is typed.
        keep_keys(self.search, lambda key: key.key() == Qt.Key.Key_Down and bool(self.search.text()))
        on_choice(self.view, self._choose)
        self.view.rows.modelReset.connect(lambda: self.view.select(self._current))
        self._offer_sorting(list(columns))
        loader.marked.connect(self._mark)
        loader.shelved.connect(self._on_shelved)
        loader.grown.connect(self._offer_stop)
        self._on_shelved()

    def _on_shelved(self) -> None:
        self._current = self._loader.open_index
        self.search.clear()
        self.view.horizontalHeader().setSortIndicator(-1, UP)
        self._arrange()
        self._offer_stop()

    def _offer_stop(self) -> None:
        self._stop.setVisible(self._loader.reading)

    def _mark(self, index: int | None) -> None:
        """The game that is open. It stays selected through searching and sorting."""
        self._current = index
        self.view.select(index)

    def _choose(self, row: int) -> None:
        if 0 <= row < len(self._model.shown):
            self._mark(index := self._model.shown[row])
            self._loader.picked.emit(self._loader.pick(index))

    def _arrange(self, then: Callable[[], None] = lambda: None) -> None:
        self._model.arrange(self.search.text(), *self.view.sorting, then)

    def _offer_sorting(self, names: list[str]) -> None:
        """By a click on a heading, and for the keyboard in the list's menu."""
        self.view.offer_sorting(-1, UP, self._arrange)
        self.view.horizontalHeader().setSortIndicatorClearable(True)
        self.view.setContextMenuPolicy(Qt.ContextMenuPolicy.ActionsContextMenu)
        for index, name in enumerate(names):
            self.view.addAction(_("Sort by: {column}").format(column=name), partial(self.view.sort_by, index))
