"""Saving the open game as it is edited."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import partial
from threading import Event

import chess.pgn

from chessrank_desktop.app.games.picks import GameSource
from chessrank_desktop.app.review.open_game import OpenGame
from chessrank_desktop.app.services import Services
from chessrank_desktop.library import state
from chessrank_desktop.library.database import Database
from chessrank_desktop.library.games import add_game, delete_games, find_game, mark_read, save_edits, saved_game
from chessrank_desktop.pgn.game import GameError, text_digest
from chessrank_desktop.pgn.marks import ExportMark, remove_ours, with_mark
from chessrank_desktop.pgn.parse import parse_game
from chessrank_desktop.pgn.tree import read_tree, write_tree
from chessrank_desktop.system.language import _

_PAUSE_PER_CHARACTER = 15e-6
_LONGEST_PAUSE = 0.5
"""In seconds. Writing a large study takes the interpreter from the typing, so it waits for a pause in that."""


@dataclass(eq=False)
class LibraryRow:
    """A game's place in the library."""

    id: int | None = None
    text: str | None = None
    """What this window last read from it or wrote to it."""


@dataclass(frozen=True)
class LoadedGame:
    game: OpenGame
    row: LibraryRow
    tried: Mapping[str, str]
    """The labels of the moves that were tried, by the moves that lead to each."""
    warnings: tuple[str, ...] = ()


def load(database: Database, source: GameSource) -> LoadedGame:
    """The game with all that the player has added to it. It blocks.

    A game goes into the library here, and a position without moves at its first change.
    """
    game = None if isinstance(source, int) else parse_game(source)
    game_id = source if isinstance(source, int) else None
    if game:
        game_id = add_game(database, game) if game.moves.moves else find_game(database, game.text)
    stored = saved_game(database, game_id) if game_id else None
    if not (found := stored or game):
        raise GameError(_("That game is no longer in the library."))
    tree = read_tree(found.text)
    remove_ours(tree)
    kept = state.recall(database, _state_key(game_id), {})
    opened = OpenGame(tree, entering=kept.get("entering", False), played=kept.get("played", 0))
    opened.board(opened.main_nodes[-1])  # Worked out here, off the UI thread.
    if game_id:
        mark_read(database, game_id)
    row = LibraryRow(game_id if stored else None, found.text)
    return LoadedGame(opened, row, kept.get("tried", {}), game.warnings if game else ())


class Autosave:
    """While its main line is not the one played, the game is saved as a new one, and the original stays as it was."""

    def __init__(self, services: Services, game: OpenGame, row: LibraryRow) -> None:
        self._services, self._game = services, game
        self._saved_edits = game.edits
        self._last_write: dict[bool, Event] = {}
        """By whether it was for the original. It is set when the very next write goes to the same row."""
        # Only the thread that writes changes these.
        self._original = self._current = row
        self._changed = LibraryRow()

    @property
    def game_id(self) -> int | None:
        """For work, which starts after the saves before it."""
        return self._current.id

    def save(self) -> None:
        game = self._game
        if game.edits != self._saved_edits:
            original, outdated = not game.main_changed, Event()
            if original in self._last_write:
                self._last_write[original].set()
            self._saved_edits, self._last_write = game.edits, {original: outdated}
            write = partial(self._write, game.copy_later(), outdated, original=original)
            self._services.runner.save(write, lambda _done: self._services.library_changed.emit())

    def save_state(self, tried: Mapping[str, str]) -> None:
        kept = {"entering": self._game.entering, "played": self._game.played, "tried": dict(tried)}

        def write() -> None:
            if self.game_id:
                state.remember(self._services.database, _state_key(self.game_id), kept)

        self._services.runner.save(write)

    def adopt_changed(self) -> None:
        """From now on the game with the changed main line is the original."""

        def adopt() -> None:
            self._original, self._changed = self._current, LibraryRow()

        self._last_write = {}
        self._services.runner.save(adopt)

    def discard(self) -> None:
        """Take the game out of the library, if it has got there."""

        def delete() -> None:
            if self.game_id:
                delete_games(self._services.database, [self.game_id])

        self._services.runner.save(delete, lambda _done: self._services.library_changed.emit())

    def _write(self, copy: Callable[[], chess.pgn.Game], outdated: Event, *, original: bool) -> None:
        row = self._original if original else self._changed
        pause = min(_LONGEST_PAUSE, _PAUSE_PER_CHARACTER * len(row.text or ""))
        if not (outdated.wait(pause) and row is self._current):  # Or else a newer state is waiting behind this one.
            text = write_tree(copy())
            # Should it have to go to a file, the mark makes that file bring just these edits back.
            rescued = with_mark(text, ExportMark(text_digest(row.text))) if row.text else text
            self._services.unsaved.save(row, rescued, partial(self._store, row, text))

    def _store(self, row: LibraryRow, text: str) -> bool:
        database = self._services.database
        if not (game_id := save_edits(database, row.id, text, row.text)):
            return False
        row.id, row.text = game_id, text
        if row is not self._current and self._current is self._changed and self._changed.id:
            delete_games(database, [self._changed.id])  # The tree that was just saved has all that it held.
        self._current = row
        return True


def _state_key(game_id: int | None) -> str:
    return f"open game {game_id}"
