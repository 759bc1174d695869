"""Reading files and text in the background, and opening their games."""

import time
from collections.abc import Callable, Iterable, Sequence
from functools import partial
from pathlib import Path

from chessrank_desktop.app.games.picks import Pick
from chessrank_desktop.app.model import Announcement, Model
from chessrank_desktop.app.services import Services
from chessrank_desktop.app.work.runner import Task
from chessrank_desktop.base.errors import ChessRankError
from chessrank_desktop.pgn.game import GameError
from chessrank_desktop.pgn.parse import parse_game
from chessrank_desktop.pgn.reader import Warn, scan_files, scan_text
from chessrank_desktop.pgn.shelf import Shelf
from chessrank_desktop.pgn.split import RawGame
from chessrank_desktop.system.inputs import is_stdin
from chessrank_desktop.system.language import _, ngettext, numeral

Scan = Callable[[Warn], Iterable[RawGame]]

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

        return Pick(shelf[index], neighbour=neighbour, shown=partial(self.marked.emit, index))

    def _load(self, scan: Scan, paths: Sequence[Path], notes: list[str], *, remember: bool) -> None:
        shelf, services = Shelf(), self.services

        def adopt(index: int) -> None:
            self.shelf, self.paths = shelf, paths
            self.shelved.emit()
            self.picked.emit(self.pick(index))

        def end(faults: Sequence[str]) -> None:
            services.notice("file", [*faults, *notes])
            self.grown.emit()

        def done(_result: None) -> None:
            end(())
            files = (str(path.absolute()) for path in paths if remember and not is_stdin(path))
            services.remember(
                recent_files=tuple(dict.fromkeys([*files, *services.settings.recent_files]))[:_RECENT_FILES]
            )
            if len(shelf) > 1 or notes:
                services.inputs.update(paths)
            self.finished.emit()

        services.notice("file")
        fill = partial(self._fill, shelf=shelf, raws=scan(notes.append), paths=paths, notes=notes, adopt=adopt)
        self.start("read", fill, done, lambda error: end([str(error)]))

    def _fill(
        self,
        task: Task,
        shelf: Shelf,
        raws: Iterable[RawGame],
        paths: Sequence[Path],
        notes: list[str],
        adopt: Callable[[int], None],
    ) -> None:
        """The first game with moves opens as soon as it is found. Failing that, a position without any does."""
        readable: int | None = None
        adopted, announced = False, 0.0
        faults: list[str] = []
        for index, raw in enumerate(raws):
            task.check()
            shelf.append(raw)
            if not adopted:
                try:
                    adopted, readable = bool(parse_game(raw).moves.moves), index
                except GameError as error:
                    faults.append(str(error))
                if adopted := adopted or index >= _TRIED_FIRST:
                    task.post(partial(adopt, readable or 0))
            elif time.monotonic() - announced > _GROWTH_SECONDS:
                announced = time.monotonic()
                task.post(self.grown.emit)
        if not adopted and readable is None:
            raise ChessRankError(" ".join([_nothing_in(paths), *faults[:3]]))
        if not adopted:
            task.post(partial(adopt, readable or 0))
        notes += faults


def _nothing_in(paths: Sequence[Path]) -> str:
    if not paths:
        return _("Nothing in the text could be opened.")
    return _("Nothing in {files} could be opened.").format(files=", ".join(path.name for path in paths))
