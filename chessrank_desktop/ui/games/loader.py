"""Reading files and text in the background, and opening their games."""

import time
from collections.abc import Callable, Iterable, Sequence
from functools import partial
from pathlib import Path

import chess
from PySide6.QtCore import QObject, Signal

from chessrank_desktop.base.errors import ChessRankError
from chessrank_desktop.base.moves import MoveList
from chessrank_desktop.games.game import Game, GameError
from chessrank_desktop.games.parse import parse_game
from chessrank_desktop.games.reader import Warn, scan_files, scan_text
from chessrank_desktop.games.shelf import Shelf
from chessrank_desktop.games.split import RawGame
from chessrank_desktop.ui.kit.tasks import Latest, Task

Scan = Callable[[Warn], Iterable[RawGame]]
Step = Callable[[int], None]

_GROWTH_SECONDS = 0.5
_TRIED_FIRST = 200
"""How many games are tried, to find the first that can be reviewed."""


class _NoGame(GameError):
    """Every game was at fault. Their messages do not say in which file."""


class Loader(QObject):
    """The game that is open stays so until another has been read."""

    shelved = Signal()
    """`shelf` is a new one."""
    grown = Signal()
    finished = Signal(object)
    """The paths that were read, if it was files."""
    opened = Signal(object, int, bool)
    """A `Game`, the position to show, and whether it belongs in the library."""
    reported = Signal(str, object)
    """A topic, and the warnings about it."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.shelf = Shelf()
        self.paths: Sequence[Path] = ()
        self.index = -1
        """Of the open game, on the shelf."""
        self.from_shelf = self.reading = False
        self.step: Step | None = None
        """Goes through the list that the open game came from, where that is not the shelf."""
        self._keep = True
        self._scanning = Latest(self)
        self._parsing = Latest(self)

    def load_files(self, paths: Sequence[Path], *, keep: bool = True) -> None:
        self._load(lambda warn: scan_files(paths, warn), paths if keep else (), [], keep)

    def load_text(self, text: str, warnings: Sequence[str] = ()) -> None:
        self._load(lambda warn: scan_text(text, warn), (), list(warnings), True)

    def stop(self) -> None:
        self._scanning.cancel()
        if self.reading:
            self.reading = False
            self.reported.emit("file", [f"Reading was stopped after {len(self.shelf):,} games."])
            self.grown.emit()

    def open_index(self, index: int) -> None:
        shelf, self.index, self.from_shelf = self.shelf, index, True
        self._open(lambda: shelf[index], 0, self._keep)

    def open_raw(self, find: Callable[[], RawGame | None], position: int = 0, step: Step | None = None) -> None:
        """A game from elsewhere than the shelf. `find` may block."""
        self.from_shelf, self.step = False, step
        self._open(find, position, True)

    def open_position(self, board: chess.Board) -> None:
        self._parsing.cancel()
        self.from_shelf, self.step = False, None
        self._show(Game(0, {}, MoveList((), board.fen(), board.chess960)), 0, False)

    def _open(self, find: Callable[[], RawGame | None], position: int, keep: bool) -> None:
        def work(_task: Task) -> Game:
            if raw := find():
                return _prepared(raw)
            raise GameError("That game is no longer in the library.")

        self._parsing.start(
            work, lambda game: self._show(game, position, keep), lambda error: self._fail("game", error)
        )

    def _show(self, game: Game, position: int, keep: bool) -> None:
        self.reported.emit("game", list(game.warnings))
        self.opened.emit(game, position, keep)

    def _fail(self, topic: str, error: ChessRankError) -> None:
        self.reported.emit(topic, [str(error)])

    def _load(self, scan: Scan, paths: Sequence[Path], notes: list[str], keep: bool) -> None:
        shelf = Shelf()

        def adopt(game: Game) -> None:
            self._parsing.cancel()
            self.shelf, self.paths, self.index, self._keep = shelf, paths, game.number - 1, keep
            self.from_shelf = True
            self._show(game, 0, keep)
            self.shelved.emit()

        def done(_result: None) -> None:
            self.reading = False
            self.reported.emit("file", notes)
            self.grown.emit()
            self.finished.emit(paths)

        def failed(error: ChessRankError) -> None:
            self.reading = False
            source = ", ".join(path.name for path in paths) or "the text"
            lead = f"Nothing in {source} could be opened. " if isinstance(error, _NoGame) else ""
            self.reported.emit("file", [f"{lead}{error}", *notes])
            self.grown.emit()

        self.reading = True
        self.reported.emit("file", [])
        self._scanning.start(lambda task: self._fill(task, shelf, scan, notes, adopt), done, failed)

    def _fill(self, task: Task, shelf: Shelf, scan: Scan, notes: list[str], adopt: Callable[[Game], None]) -> None:
        """Runs in the task's thread."""
        first: Game | None = None
        empty: Game | None = None
        faults: list[str] = []
        announced = 0.0
        for raw in scan(notes.append):
            task.progress(len(shelf), None)
            shelf.append(raw)
            if first is None:
                try:
                    empty = _prepared(raw)
                except GameError as error:
                    faults.append(str(error))
                if (empty and empty.nodes) or len(shelf) >= _TRIED_FIRST:
                    first = empty or Game(1, {}, MoveList())
                    task.post(partial(adopt, first))
            if first and time.monotonic() - announced > _GROWTH_SECONDS:
                announced = time.monotonic()
                task.post(self.grown.emit)
        if first is None and empty is None:
            raise _NoGame(" ".join(faults[:3]))
        if first is None and (position := empty):
            task.post(lambda: adopt(position))
        notes += faults


def _prepared(raw: RawGame) -> Game:
    """With its positions already worked out, which the UI thread would otherwise do."""
    game = parse_game(raw)
    _ = game.moves.boards
    return game
