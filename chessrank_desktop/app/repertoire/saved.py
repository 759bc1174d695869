"""The repertoire and the opening tree in the library. Each function blocks. A filter names a player and a colour."""

import functools
from collections.abc import Callable, Sequence
from functools import partial

import chess

from chessrank_desktop.base.moves import MoveList
from chessrank_desktop.library.database import Database
from chessrank_desktop.library.listing import Filter
from chessrank_desktop.library.positions import (
    continuations,
    game_paths,
    opening_errors,
    saved_moves,
    verdict_from,
)
from chessrank_desktop.library.repertoire import Entries, change_entries, saved_entries
from chessrank_desktop.openings.stored import StoredOpenings
from chessrank_desktop.repertoire.lines import Repertoire
from chessrank_desktop.repertoire.played import PlayedGames
from chessrank_desktop.repertoire.tree import Position, position_after
from chessrank_desktop.repertoire.trouble import Trouble, find_trouble

RepertoireChange = Callable[[Repertoire], Repertoire]

_NEWEST_GAMES = 5000
_latest: dict[chess.Color, Repertoire] = {}
"""One that is read again unchanged need not be walked again."""


def load_repertoire(database: Database, color: chess.Color) -> Repertoire:
    return _repertoire(color, saved_entries(database, color))


def change_repertoire(database: Database, color: chess.Color, change: RepertoireChange) -> int | None:
    """As one step that can be undone. Returns the gain in `size`, or None if it could not be saved."""
    gained = 0

    def changed(entries: Entries) -> Entries:
        nonlocal gained
        old = _repertoire(color, entries)
        new = change(old)
        gained = new.size - old.size
        return Entries({epd: [move.uci() for move in moves] for epd, moves in new.moves.items()}, dict(new.notes))

    return gained if change_entries(database, color, changed) else None


def played_games(database: Database, games: Filter) -> PlayedGames:
    return PlayedGames(game_paths(database, games, _NEWEST_GAMES) if games.players else ())


def _repertoire(color: chess.Color, entries: Entries) -> Repertoire:
    moves = {epd: found for epd, ucis in entries.moves.items() if (found := _moves(tuple(ucis)))}
    if _latest.get(color) != (read := Repertoire(color, moves, entries.notes)):
        _latest[color] = read
        return read
    return _latest[color]


@functools.lru_cache(maxsize=10_000)
def _moves(ucis: Sequence[str]) -> tuple[chess.Move, ...]:
    """None where the file is damaged."""
    try:
        return tuple(map(chess.Move.from_uci, ucis))
    except ValueError:
        return ()


def tree_position(
    database: Database, games: Filter, line: MoveList, stored: StoredOpenings, first: Sequence[chess.Move] | None = None
) -> Position:
    found = continuations(database, games, line.boards[-1].copy())
    return position_after(line, found, partial(verdict_from, database), stored, first)


def trouble_spots(
    database: Database, games: Filter, played: PlayedGames, repertoire: Repertoire, stored: StoredOpenings
) -> list[Trouble]:
    return find_trouble(repertoire, played, opening_errors(database, games), partial(saved_moves, database), stored)
