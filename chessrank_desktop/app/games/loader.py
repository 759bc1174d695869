"""Reading files and text in the background, and opening their games."""

import datetime
import time
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from itertools import islice
from pathlib import Path

from chessrank_desktop.app.games.picks import Pick
from chessrank_desktop.app.model import Announcement, Model
from chessrank_desktop.app.services import Services
from chessrank_desktop.app.work.runner import Task
from chessrank_desktop.base.errors import ChessRankError
from chessrank_desktop.pgn.game import GameError
from chessrank_desktop.pgn.identity import is_known
from chessrank_desktop.pgn.parse import parse_game
from chessrank_desktop.pgn.reader import Warn, scan_files, scan_text
from chessrank_desktop.pgn.shelf import Shelf
from chessrank_desktop.pgn.split import RawGame
from chessrank_desktop.pgn.tags import date, time_of_day
from chessrank_desktop.system.inputs import is_stdin
from chessrank_desktop.system.language import _, ngettext, numeral

Scan = Callable[[Warn], Iterable[RawGame]]

MOST_OWN_GAMES = 2000
"""A larger file is more likely a database to look things up in than the player's own games."""
_GROWTH_SECONDS = 0.5
_RECENT_FILES = 10
_TRIED_FIRST = 200
"""How many games are tried, to find the first that can be reviewed."""


class Loader(Model):
    """The games of the file that was opened last. They stay until another has been read."""

    picked = Announcement()
    shelved = Announcement()
    """`shelf` is a new one."""
    grown = Announcement()
    marked = Announcement()
    """The index of a game of the shelf that is now open."""
    finished = Announcement()

    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self.shelf = Shelf()
        self.order: Callable[[], Sequence[int]] = lambda: range(len(self.shelf))
        """The shelf's games as they are listed."""
        self.paths: Sequence[Path] = ()
        self.open_index: int | None = None

    @property
    def reading(self) -> bool:
        return self.busy("read")

    def load_files(self, paths: Sequence[Path], *, remember: bool = True) -> None:
        self._load(partial(scan_files, paths), paths, [], remember=remember)

    def load_text(self, text: str, warnings: Sequence[str] = ()) -> None:
        self._load(partial(scan_text, text), (), list(warnings), remember=False)

    def stop(self) -> None:
        if self.reading:
            self.cancel("read")
            count = len(self.shelf)
            text = ngettext(
                "Reading was stopped after {count} game.", "Reading was stopped after {count} games.", count
            )
            self.services.notice("file", [text.format(count=numeral(count))])
            self.grown.emit()

    def pick(self, index: int) -> Pick:
        shelf = self.shelf

        def neighbour(step: int) -> Pick | None:
            order = self.order() if shelf is self.shelf else ()
            row = order.index(index) + step if index in order else 0
            return self.pick(order[row]) if 0 <= row < len(order) else None

        return Pick(shelf[index], neighbour=neighbour, shown=partial(self._mark, index))

    def _mark(self, index: int) -> None:
        self.open_index = index
        self.marked.emit(index)

    def _load(self, scan: Scan, paths: Sequence[Path], notes: list[str], *, remember: bool) -> None:
        shelf = Shelf()

        def work(task: Task) -> None:
            arriving, announced = _shelve(task, scan(notes.append), shelf, notes), 0.0
            index, faults = _first_to_open(shelf, arriving, paths)
            task.post(partial(adopt, index))
            for _raw in arriving:
                if time.monotonic() - announced > _GROWTH_SECONDS:
                    announced = time.monotonic()
                    task.post(self.grown.emit)
            notes.extend(faults)

        def adopt(index: int) -> None:
            self.shelf, self.paths, self.open_index = shelf, paths, None
            self.shelved.emit()
            self.picked.emit(self.pick(index))

        def end(*faults: object) -> None:
            self.services.notice("file", [*map(str, faults), *notes])
            self.grown.emit()

        def done(_result: None) -> None:
            end()
            files = (str(path.absolute()) for path in paths if remember and not is_stdin(path))
            recent = tuple(dict.fromkeys([*files, *self.settings.recent_files]))
            self.services.remember(recent_files=recent[:_RECENT_FILES])
            if len(shelf) > 1 or notes:
                self.services.inputs.update(paths)
            self.finished.emit()

        self.services.notice("file")
        self.start("read", work, done, end)


def _shelve(task: Task, raws: Iterable[RawGame], shelf: Shelf, notes: list[str]) -> Iterator[RawGame]:
    """A file that breaks off keeps the games before the break."""
    try:
        for raw in raws:
            task.check()
            shelf.append(raw)
            yield raw
    except GameError as error:
        if not len(shelf):
            raise
        notes.insert(0, str(error))


def _first_to_open(shelf: Shelf, arriving: Iterator[RawGame], paths: Sequence[Path]) -> tuple[int, list[str]]:
    """The index of a game with moves, or failing that of a position without any, and the faults met on the way."""
    readable: int | None = None
    faults: list[str] = []
    for index in islice(_in_order_of_interest(shelf, arriving), _TRIED_FIRST + 1):
        try:
            moves, readable = parse_game(shelf[index]).moves.moves, index
            if moves:
                break
        except GameError as error:
            faults.append(str(error))
    if readable is None and len(faults) <= _TRIED_FIRST:
        text = _("Nothing in {files} could be opened.") if paths else _("Nothing in the text could be opened.")
        raise ChessRankError(" ".join([text.format(files=", ".join(path.name for path in paths)), *faults[:3]]))
    return readable or 0, faults


def _in_order_of_interest(shelf: Shelf, arriving: Iterator[RawGame]) -> Iterator[int]:
    """The games' indices, each once it is on the shelf: one player's newest first, and any others in order."""
    common: set[str] | None = None
    played = []
    for raw in arriving:
        tags = raw.head()[0]
        names = set(filter(is_known, (tags.get("White", ""), tags.get("Black", ""))))
        common = names if common is None else common & names
        played.append((date(tags) or datetime.date.min, time_of_day(tags)))
        if not common or len(shelf) > MOST_OWN_GAMES:
            break
    else:
        if common and len(common) == 1:
            yield from sorted(range(len(shelf)), key=played.__getitem__, reverse=True)
            return
    yield from range(len(shelf))
    yield from (len(shelf) - 1 for _raw in arriving)
