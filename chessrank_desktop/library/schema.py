"""The tables. A release only ever appends to `MIGRATIONS`; a library's version is the number that it has had."""

import sqlite3

MIGRATIONS: tuple[tuple[str, ...], ...] = (
    (
        """CREATE TABLE games (
            id INTEGER PRIMARY KEY AUTOINCREMENT,
            identity TEXT NOT NULL UNIQUE,
            moves_digest TEXT NOT NULL,
            tags TEXT NOT NULL,
            pgn TEXT NOT NULL,
            added REAL NOT NULL
        )""",
        "CREATE INDEX games_by_moves ON games (moves_digest)",
        """CREATE TABLE chunks (
            moves_digest TEXT NOT NULL,
            key TEXT NOT NULL,
            evaluations TEXT NOT NULL,
            PRIMARY KEY (moves_digest, key)
        )""",
        "CREATE TABLE engines (fingerprint TEXT PRIMARY KEY, name TEXT NOT NULL)",
        # A cache of what the Report derives. `rules` stands for all that shaped a row, so a stale one is never read.
        """CREATE TABLE summaries (
            pgn_digest TEXT PRIMARY KEY,
            game INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
            rules TEXT NOT NULL,
            summary TEXT NOT NULL
        )""",
        "CREATE INDEX summaries_by_game ON summaries (game)",
        "CREATE TABLE cards (puzzle TEXT PRIMARY KEY, card TEXT NOT NULL)",
        "CREATE TABLE attempts (puzzle TEXT NOT NULL, at REAL NOT NULL, grade INTEGER NOT NULL)",
    ),
)


class NewerLibrary(Exception):
    """The file was written by a later release."""


def version(connection: sqlite3.Connection) -> int:
    found: int = connection.execute("PRAGMA user_version").fetchone()[0]
    if found > len(MIGRATIONS):
        raise NewerLibrary
    return found


def migrate(connection: sqlite3.Connection) -> None:
    """Bring the tables up to date in one transaction, which a second program that starts at once waits for."""
    if version(connection) == len(MIGRATIONS):
        return
    with connection:
        connection.execute("BEGIN IMMEDIATE")
        for migration in MIGRATIONS[version(connection) :]:
            for statement in migration:
                connection.execute(statement)
        connection.execute(f"PRAGMA user_version = {len(MIGRATIONS)}")
