"""The second file: what the engine said, and all that is derived. Losing it costs only time.

It is never migrated. Where a table in the file differs from its definition here, its group is made again.
"""

import contextlib
import re
import sqlite3
from pathlib import Path

DERIVED_VERSION = 12
"""Raise it when the same game and searches would give other rows: a new rule, theme, field or shipped constant.

Rows of another version stand until they have been derived again, which needs no search.
"""

_REVIEW = "REFERENCES reviews ON DELETE CASCADE"

SEARCHES = {
    "chunks": "moves_digest TEXT NOT NULL, key TEXT NOT NULL, evaluations TEXT, PRIMARY KEY (moves_digest, key)",
    "checks": "moves_digest TEXT NOT NULL, ply INTEGER NOT NULL, text TEXT NOT NULL, PRIMARY KEY (moves_digest, ply)",
    "doubts": "moves_digest TEXT PRIMARY KEY, plies TEXT NOT NULL",
    "engines": "fingerprint TEXT PRIMARY KEY, name TEXT NOT NULL",
    "engine_names": "name TEXT PRIMARY KEY",
}
_FROM_PGN = {
    # After the first four, the columns are those of `index.Listing`.
    "all_listings": """
        game INTEGER PRIMARY KEY, profile INTEGER NOT NULL, revision TEXT NOT NULL, version INTEGER NOT NULL,
        key TEXT NOT NULL, occasion TEXT NOT NULL, played TEXT NOT NULL, white TEXT NOT NULL, black TEXT NOT NULL,
        white_name TEXT NOT NULL, black_name TEXT NOT NULL, result TEXT NOT NULL, speed TEXT NOT NULL,
        eco TEXT NOT NULL, opening TEXT NOT NULL, plies INTEGER NOT NULL, has_notes INTEGER NOT NULL,
        faultless INTEGER NOT NULL, words TEXT NOT NULL""",
    "paths": "game INTEGER PRIMARY KEY REFERENCES all_listings ON DELETE CASCADE, path BLOB NOT NULL",
    "notes": "game INTEGER PRIMARY KEY REFERENCES all_listings ON DELETE CASCADE, words TEXT NOT NULL",
}
_FROM_REVIEWS = {
    "reviews": """
        game INTEGER PRIMARY KEY, reviewed_moves TEXT NOT NULL, white_accuracy REAL, black_accuracy REAL,
        rules TEXT NOT NULL, story TEXT NOT NULL""",
    "opening_verdicts": f"game INTEGER PRIMARY KEY {_REVIEW}, plies TEXT NOT NULL",
    "errors": f"""
        game INTEGER NOT NULL {_REVIEW}, ply INTEGER NOT NULL, color INTEGER NOT NULL, epd TEXT NOT NULL,
        move TEXT NOT NULL, label TEXT NOT NULL, loss REAL NOT NULL, chances REAL NOT NULL, theme TEXT NOT NULL,
        best TEXT, findability REAL, doubtful INTEGER NOT NULL, cause TEXT NOT NULL DEFAULT '',
        PRIMARY KEY (game, ply)""",
    "landmarks": f"""
        game INTEGER NOT NULL {_REVIEW}, kind TEXT NOT NULL, color INTEGER NOT NULL, ply INTEGER NOT NULL,
        epd TEXT NOT NULL, move TEXT NOT NULL, detail TEXT NOT NULL, PRIMARY KEY (game, kind, color)""",
    "summaries": f"""
        pgn_digest TEXT NOT NULL, game INTEGER NOT NULL {_REVIEW}, rules TEXT NOT NULL, summary TEXT NOT NULL,
        PRIMARY KEY (pgn_digest, game)""",
}
_FROM_REFERENCES = {
    "reference_files": "id INTEGER PRIMARY KEY AUTOINCREMENT, path TEXT NOT NULL, games INTEGER",
    "reference_moves": """
        file INTEGER NOT NULL, position BLOB NOT NULL, move BLOB NOT NULL, played INTEGER NOT NULL,
        white_wins INTEGER NOT NULL, draws INTEGER NOT NULL, black_wins INTEGER NOT NULL,
        PRIMARY KEY (position, file, move)""",
}
_GROUPS = (*({name: columns} for name, columns in SEARCHES.items()), _FROM_PGN, _FROM_REVIEWS, _FROM_REFERENCES)
_INDEXES = (
    *(f"listings_by_{column} ON all_listings ({column}, profile)" for column in ("played", "white", "black")),
    *(f"listings_by_{column} ON all_listings ({column})" for column in ("key", "occasion", "revision")),
    "errors_by_position ON errors (epd)",
    "errors_by_loss ON errors (loss, game)",
    "summaries_by_game ON summaries (game)",
)


def cache_path(library: Path) -> Path:
    return library.with_name("cache.sqlite3")


def lay_out(connection: sqlite3.Connection, name: str = "cache") -> None:
    """Give the attached file `name` the tables above. Foreign keys must be off."""
    found = dict(connection.execute(f"SELECT name, sql FROM {name}.sqlite_master WHERE type = 'table'"))
    stale = [
        group
        for group in _GROUPS
        if any(_words(found.get(table, "")) != _words(f"CREATE TABLE {table} ({group[table]})") for table in group)
    ]
    if not stale:
        return
    with connection:
        connection.execute("BEGIN")
        for table, columns in (each for group in stale for each in group.items()):
            connection.execute(f"DROP TABLE IF EXISTS {name}.{table}")
            connection.execute(f"CREATE TABLE {name}.{table} ({columns})")
        for index in _INDEXES:
            connection.execute(f"CREATE INDEX IF NOT EXISTS {name}.{index}")


def take_searches(connection: sqlite3.Connection) -> None:
    """Copy them out of a library of schema 2, which drops them next."""
    with connection:
        for table in ("chunks", "checks", "engines", "engine_names"):
            connection.execute(f"INSERT OR REPLACE INTO cache.{table} SELECT * FROM main.{table} ORDER BY rowid")
        doubts = "SELECT substr(key, 16), value FROM state WHERE key LIKE 'doubtful plies %'"
        connection.execute(f"INSERT OR REPLACE INTO cache.doubts {doubts}")


def take_figures(connection: sqlite3.Connection) -> None:
    """Those of a library of schema 2 stand until they are derived again, which their empty rules ask for."""
    reviews = "id, moves_digest, white_accuracy, black_accuracy, '', '' FROM main.reviews JOIN games ON id = game"
    errors = "game, ply, color, epd, move, label, loss, chances, theme, best, findability, doubtful"
    with contextlib.suppress(sqlite3.OperationalError), connection:  # One that was of schema 1 has none.
        for table in _FROM_REVIEWS:
            connection.execute(f"DELETE FROM cache.{table}")
        connection.execute(f"INSERT INTO cache.reviews SELECT {reviews}")
        connection.execute("INSERT INTO cache.opening_verdicts SELECT * FROM main.opening_verdicts")
        connection.execute(f"INSERT INTO cache.errors ({errors}) SELECT * FROM main.errors")


def _words(sql: str) -> list[str]:
    return re.findall(r"\w+", sql)
