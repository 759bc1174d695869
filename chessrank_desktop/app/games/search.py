"""Searching and sorting the games of the file that is open."""

import re
from collections.abc import Callable, Sequence

from chessrank_desktop.app.games.loader import Loader
from chessrank_desktop.app.model import Model
from chessrank_desktop.app.work.runner import Task
from chessrank_desktop.base.players import folded
from chessrank_desktop.pgn.tags import matching

_SLICE = 1000


class ShelfSearch(Model):
    listings: Sequence[str] = ()
    shown: Sequence[int] = ()
    """The indices of those that match, in order."""

    def __init__(self, loader: Loader) -> None:
        super().__init__(loader.services)
        self._loader, self._asked, self._grown = loader, ("", -1, False), False
        loader.order = lambda: self.shown
        loader.grown.connect(self._on_grown)

    def arrange(self, search: str, by: int, descending: bool, then: Callable[[], object] = lambda: None) -> None:
        """By column `by`, unless that is negative."""
        listings = self._loader.shelf.listings

        def done(shown: Sequence[int]) -> None:
            self.listings, self.shown = listings, shown
            then()
            if self._grown:
                self._on_grown()

        self._asked, self._grown = (search, by, descending), False
        if search.strip() or by >= 0:
            if listings is not self.listings:
                self.listings, self.shown = listings, []
            self.start("arrange", lambda task: _arranged(task, listings, search, by, descending), done)
        else:
            self.cancel("arrange")
            done(range(len(listings)))

    def _on_grown(self) -> None:
        """A pass that is under way ends first, or a long one would never end."""
        self._grown = self.busy("arrange")
        if not self._grown:
            self.arrange(*self._asked)


def _arranged(task: Task, listings: Sequence[str], search: str, by: int, descending: bool) -> list[int]:
    keys: dict[int, str] = {}
    for start in range(0, len(listings), _SLICE):
        task.progress(start, len(listings))
        part = listings[start : start + _SLICE]
        for index in matching(part, search):
            keys[start + index] = _sort_key(part[index].split("\t")[by]) if by >= 0 else ""
    return sorted(keys, key=keys.__getitem__, reverse=descending)


def _sort_key(cell: str) -> str:
    """Numbers go by their value."""
    return re.sub(r"\d+", lambda digits: digits[0].zfill(8), folded(cell))
