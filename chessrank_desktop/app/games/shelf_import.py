"""Putting the games of the file that was opened into the library."""

from functools import partial

from chessrank_desktop.app.games.loader import MOST_OWN_GAMES, Loader
from chessrank_desktop.app.library.jobs import add_games
from chessrank_desktop.app.model import Model
from chessrank_desktop.app.work.runner import Task
from chessrank_desktop.pgn.reader import ignore_warning
from chessrank_desktop.pgn.shelf import Shelf
from chessrank_desktop.system.language import _, ngettext

_QUICK = 200
_TOPIC = "import"


class ShelfImport(Model):
    def __init__(self, loader: Loader) -> None:
        super().__init__(loader.services)
        loader.finished.connect(lambda: self._consider(loader.shelf))

    def _consider(self, shelf: Shelf) -> None:
        if len(shelf) > MOST_OWN_GAMES:
            text = ngettext(
                "This file has {count:,} game. Only those that you open go into your library.",
                "This file has {count:,} games. Only those that you open go into your library.",
                len(shelf),
            )
            offer = {_("Add them all"): partial(self._add, shelf)}
            self.services.notice(_TOPIC, [text.format(count=len(shelf))], offer)
        elif len(shelf) > 1:
            self._add(shelf)

    def _add(self, shelf: Shelf) -> None:
        actions = {_("Stop"): partial(self._end, shelf)}

        def work(task: Task) -> None:
            # A game's faults are said when it is opened.
            add_games(task, self.database, shelf, ignore_warning, restore=False)

        def progressed(done: int, _total: int | None) -> None:
            if len(shelf) > _QUICK:
                text = _("Adding the games to your library: {done:,} of {total:,}").format(done=done, total=len(shelf))
                self.services.notice(_TOPIC, [text], actions)

        self.start(shelf, work, lambda _done: self._end(shelf), None, progressed)

    def _end(self, shelf: Shelf) -> None:
        self.cancel(shelf)
        self.services.notice(_TOPIC)
        self.services.library_changed.emit()
