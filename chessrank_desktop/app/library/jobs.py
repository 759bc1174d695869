"""The Library's long work: adding files, and reviewing chosen games. It goes on while other tabs show."""

import itertools
from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from pathlib import Path

from chessrank_desktop.app.games.loader import MOST_OWN_GAMES, Loader
from chessrank_desktop.app.model import Model, Status
from chessrank_desktop.app.services import Services
from chessrank_desktop.app.work.processes import compute_each
from chessrank_desktop.app.work.runner import Task, TimeLeft
from chessrank_desktop.base.errors import ChessRankError
from chessrank_desktop.library.database import Database
from chessrank_desktop.library.importing import Imported, Prepared, PrepareJob, import_games, in_turn
from chessrank_desktop.library.reviews import unreviewed_games
from chessrank_desktop.pgn.game import GameError
from chessrank_desktop.pgn.reader import Warn, ignore_warning, scan_files
from chessrank_desktop.pgn.shelf import Shelf
from chessrank_desktop.pgn.split import RawGame
from chessrank_desktop.review.analysis import Priority
from chessrank_desktop.review.terms import reviewing_text
from chessrank_desktop.system.language import _, ngettext

_QUICK = 200
_TOPIC = "import"


class LibraryJob(Model):
    """Its status is blank unless it runs."""

    def _show_step(self, text: str, done: int, total: int | None) -> None:
        self.status = Status(text, _("Stop"), self._end, (done, total))

    def _end(self) -> None:
        self.cancel("job")
        self.status = Status()
        self.services.library_changed.emit()

    def _fail(self, error: ChessRankError) -> None:
        self._end()
        self.runner.failed(error)


class Adding(LibraryJob):
    _paths: Sequence[Path] = ()

    def add(self, paths: Sequence[Path], encoding: str = "") -> None:
        """Files that were still being read are taken up again, which costs little for the games already stored."""
        warnings: list[str] = []
        paths = self._paths = [*(self._paths if self.busy("job") else ()), *paths]

        def work(task: Task) -> Imported:
            try:
                return add_files(task, self.database, paths, warnings.append, encoding)
            finally:
                task.post(partial(self.services.notice, _TOPIC, warnings))

        def progressed(done: int, total: int | None) -> None:
            self._show_step(_("Games read: {count:,}").format(count=done), done, total)

        def done(imported: Imported) -> None:
            self._end()
            count = len(set(imported.ids))
            text = ngettext("Read {count:,} game. New: {new:,}.", "Read {count:,} games. New: {new:,}.", count)
            self.services.mentioned.emit(text.format(count=count, new=len(imported.new)))

        progressed(0, None)
        self.start("job", work, done, self._fail, progressed)


class Reviewing(LibraryJob):
    _ids: Sequence[int] = ()

    def __init__(self, services: Services) -> None:
        super().__init__(services)
        services.method_changed.connect(lambda: self.review(()) if self.busy("job") else None)

    def review(self, ids: Sequence[int]) -> None:
        """Those without a review, ahead of any that are still waiting."""
        services, left = self.services, TimeLeft()
        ids = self._ids = list(dict.fromkeys([*ids, *(self._ids if self.busy("job") else ())]))

        def work(task: Task) -> int:
            from chessrank_desktop.app.library.reviewing import review_saved_games

            waiting = set(unreviewed_games(self.database))
            return review_saved_games(task, services, [n for n in ids if n in waiting], Priority.BATCH)

        def progressed(done: int, total: int | None) -> None:
            self._show_step(reviewing_text(done, total or 0, left.seconds(done, total or 0)), done, total)
            services.library_changed.emit()

        def done(count: int) -> None:
            self._end()
            text = ngettext("Reviewed {count:,} game.", "Reviewed {count:,} games.", count).format(count=count)
            services.mentioned.emit(text if count else _("The chosen games need no review."))

        self.start("job", work, done, self._fail, progressed)


class ShelfImport(Model):
    """It puts the games of the file that was opened into the library."""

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


def add_files(task: Task, database: Database, paths: Sequence[Path], warn: Warn, encoding: str = "") -> Imported:
    """It blocks."""
    imported = add_games(task, database, scan_files(paths, warn, encoding), warn, restore=True)
    if imported.unsaved:
        raise ChessRankError(_("Not all of the games could be saved."))
    if not imported.ids:
        raise GameError(_("None of the games could be read."))
    return imported


def add_games(task: Task, database: Database, games: Iterable[RawGame], warn: Warn, *, restore: bool) -> Imported:
    """On all cores. It blocks. Without `restore`, a game that the player has deleted stays so."""

    def run_each(jobs: Iterable[PrepareJob]) -> Iterator[Prepared]:
        jobs = iter(jobs)
        if task.awaited:  # A small file is done before the workers would have started.
            yield from in_turn(itertools.islice(jobs, 4))
        yield from compute_each(task, jobs)

    return import_games(database, games, warn, task.progress, restore=restore, run_each=run_each)
