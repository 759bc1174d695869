"""The games in the library. Each is kept as the PGN that it came from, so nothing in it is lost."""

import json
import time
from collections.abc import Iterator
from dataclasses import dataclass

from chessrank_desktop.games.game import Game, text_digest
from chessrank_desktop.games.split import RawGame
from chessrank_desktop.library.database import Database

# What tells two games with the same moves apart, and is the same in every copy of one game.
_IDENTITY = ("White", "Black", "Date", "Round", "UTCTime")
_PAGE = 500


@dataclass(frozen=True, slots=True)
class Listed:
    id: int
    tags: dict[str, str]


def identity(game: Game) -> str:
    known = (game.tags.get(name, "").strip("?.- ").casefold() for name in _IDENTITY)
    return text_digest("\n".join([game.moves.digest, *known]))


def add_game(database: Database, game: Game) -> int | None:
    """The game's id, or None if it could not be saved. Of two copies, the one with more in it is kept."""
    key = identity(game)
    rows = database.read("SELECT id, length(pgn) FROM games WHERE identity = ?", key)
    if not rows or rows[0][1] < len(game.text):
        values = (key, game.moves.digest, json.dumps(dict(game.tags)), game.text, time.time())
        save = """INSERT INTO games (identity, moves_digest, tags, pgn, added) VALUES (?, ?, ?, ?, ?)
                  ON CONFLICT (identity) DO UPDATE SET tags = excluded.tags, pgn = excluded.pgn"""
        rows = database.transact((save, values), ("SELECT id FROM games WHERE identity = ?", (key,)))
    return rows[0][0] if rows else None


def list_games(database: Database) -> list[Listed]:
    """Latest addition first."""
    return [
        Listed(number, json.loads(tags))
        for number, tags in database.read("SELECT id, tags FROM games ORDER BY id DESC")
    ]


def saved_game(database: Database, game_id: int) -> RawGame | None:
    rows = database.read("SELECT pgn FROM games WHERE id = ?", game_id)
    return RawGame(game_id, rows[0][0]) if rows else None


def saved_games(database: Database) -> Iterator[RawGame]:
    """Every game, numbered by its id."""
    last = 0
    while rows := database.read("SELECT id, pgn FROM games WHERE id > ? ORDER BY id LIMIT ?", last, _PAGE):
        yield from (RawGame(number, text) for number, text in rows)
        last = rows[-1][0]


def delete_game(database: Database, game_id: int) -> None:
    """Its searches go with it, unless another game has the same moves."""
    searches = """DELETE FROM chunks WHERE moves_digest = (SELECT moves_digest FROM games WHERE id = ?1)
                  AND NOT EXISTS (SELECT 1 FROM games WHERE id != ?1 AND moves_digest = chunks.moves_digest)"""
    database.transact((searches, (game_id,)), ("DELETE FROM games WHERE id = ?", (game_id,)))
