"""The tables of what the player made, and what can be wrong with a file of them.

A release only ever appends to `MIGRATIONS`; a library's version is the number that it has had.
"""

import contextlib
import sqlite3

from chessrank_desktop.pgn.game import text_digest

_GAME = "game INTEGER NOT NULL REFERENCES games ON DELETE CASCADE"
_ONE_A_GAME = "game INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE"
_PROFILE = "profile INTEGER NOT NULL REFERENCES profiles ON DELETE CASCADE"


def _reshaped(table: str, new_columns: str, selection: str) -> tuple[str, ...]:
    """SQLite changes a table's keys only by replacing it."""
    return (
        f"CREATE TABLE new_{table} ({new_columns})",
        f"INSERT INTO new_{table} SELECT {selection}",
        f"DROP TABLE {table}",
        f"ALTER TABLE new_{table} RENAME TO {table}",
    )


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
    (
        # A game's row keeps only what cannot be derived.
        *_reshaped(
            "games",
            "id INTEGER PRIMARY KEY AUTOINCREMENT, moves_digest TEXT NOT NULL, added REAL NOT NULL, pgn TEXT NOT NULL",
            "id, moves_digest, added, pgn FROM games",
        ),
        "CREATE INDEX games_by_moves ON games (moves_digest)",
        f"CREATE TABLE unread ({_ONE_A_GAME})",
        f"CREATE TABLE deleted ({_ONE_A_GAME}, at REAL NOT NULL)",
        # The copies that a game has taken in, by a digest of their text.
        f"CREATE TABLE copies (digest TEXT PRIMARY KEY, {_GAME}, moves_digest TEXT NOT NULL)",
        "CREATE INDEX copies_by_game ON copies (game)",
        "CREATE TABLE state (key TEXT PRIMARY KEY, value TEXT NOT NULL)",
        "ALTER TABLE attempts ADD COLUMN theme TEXT",
        "ALTER TABLE cards ADD COLUMN due REAL NOT NULL DEFAULT 0",
        """UPDATE cards SET due = coalesce(strftime('%s', json_extract(card, '$.due')), 0) WHERE json_valid(card)""",
        # This schema had derived tables too. Only those with searches are made here, for `cache.take_searches`.
        """CREATE TABLE checks (
            moves_digest TEXT NOT NULL,
            ply INTEGER NOT NULL,
            text TEXT NOT NULL,
            PRIMARY KEY (moves_digest, ply)
        )""",
        "CREATE TABLE engine_names (name TEXT PRIMARY KEY)",
        # In schema 1 a summary's rules are two digests, the depth and the engine's name.
        """INSERT OR REPLACE INTO engine_names SELECT substr(method, instr(method, ' ') + 1)
           FROM (SELECT substr(rules, 51) AS method FROM summaries ORDER BY rowid) WHERE method != ''""",
        "INSERT OR REPLACE INTO engine_names SELECT name FROM engines ORDER BY rowid",
    ),
    (
        # What can be made again has gone to the cache: the searches, and all that was derived.
        *(f"DROP TABLE {table}" for table in ("chunks", "checks", "engines", "engine_names", "summaries")),
        *(f"DROP TABLE IF EXISTS main.{table}" for table in ("errors", "opening_verdicts", "reviews")),
        *(f"DROP TABLE IF EXISTS main.{table}" for table in ("notes", "paths", "listings")),
        "CREATE TABLE profiles (id INTEGER PRIMARY KEY, name TEXT NOT NULL)",
        "INSERT INTO profiles VALUES (1, '')",
        # `uid` names the game in exports, and `revision` is the digest of `pgn`. `changed` and `cause` say when and
        # how that text came about. `edited_tags` has the names of those that the player set, or "*" for any.
        *_reshaped(
            "games",
            f"""id INTEGER PRIMARY KEY AUTOINCREMENT, {_PROFILE}, uid TEXT NOT NULL, revision TEXT NOT NULL,
                moves_digest TEXT NOT NULL, added REAL NOT NULL, changed REAL NOT NULL, cause TEXT NOT NULL,
                edited_tags TEXT NOT NULL, pgn TEXT NOT NULL""",
            """id, 1, substr(digest(CAST(id || pgn AS BLOB)), 1, 12), digest(CAST(pgn AS BLOB)), moves_digest, added,
               added, 'added', iif(EXISTS (SELECT 1 FROM copies WHERE digest = digest(CAST(pgn AS BLOB))
               AND copies.moves_digest = games.moves_digest), '', '*'), pgn FROM games""",
        ),
        "CREATE INDEX games_by_moves ON games (moves_digest)",
        "CREATE INDEX games_by_uid ON games (uid)",
        "CREATE INDEX games_by_revision ON games (revision)",
        # Each text that a game had before, or that a merge took in. Merges find their bases here.
        f"""CREATE TABLE versions (
            {_GAME},
            revision TEXT NOT NULL,
            moves_digest TEXT NOT NULL,
            occasion TEXT NOT NULL,
            changed REAL NOT NULL,
            cause TEXT NOT NULL,
            pgn TEXT NOT NULL,
            PRIMARY KEY (game, revision)
        )""",
        "CREATE INDEX versions_by_moves ON versions (moves_digest)",
        "CREATE INDEX versions_by_occasion ON versions (occasion)",
        # The texts that each file held of a game when it was last read.
        f"""CREATE TABLE sources (
            {_GAME},
            source TEXT NOT NULL,
            revision TEXT NOT NULL,
            PRIMARY KEY (game, source, revision)
        )""",
        *_reshaped("copies", f"digest TEXT NOT NULL, {_GAME}, PRIMARY KEY (digest, game)", "digest, game FROM copies"),
        "CREATE INDEX copies_by_game ON copies (game)",
        # What a sync would know a game by that has been deleted for good.
        f"CREATE TABLE purged ({_PROFILE}, digest TEXT NOT NULL, PRIMARY KEY (profile, digest))",
        *_reshaped(
            "state",
            f"{_PROFILE}, key TEXT NOT NULL, value TEXT NOT NULL, PRIMARY KEY (profile, key)",
            # The ids of the last games, if those are gone, will now be given out again.
            """1, key, value FROM state WHERE key NOT LIKE 'doubtful plies %'
               AND (key NOT LIKE 'open game %' OR key IN (SELECT 'open game ' || id FROM games))""",
        ),
        # A deck is one kind of practice, so that a position can be a puzzle and a repertoire drill too.
        *_reshaped(
            "cards",
            f"""{_PROFILE}, deck TEXT NOT NULL, puzzle TEXT NOT NULL, card TEXT NOT NULL, due REAL NOT NULL,
                PRIMARY KEY (profile, deck, puzzle)""",
            "1, 'puzzles', puzzle, card, due FROM cards",
        ),
        *_reshaped(
            "attempts",
            f"""id INTEGER PRIMARY KEY, {_PROFILE}, deck TEXT NOT NULL, puzzle TEXT NOT NULL, at REAL NOT NULL,
                grade INTEGER NOT NULL, theme TEXT""",
            "rowid, 1, 'puzzles', puzzle, at, grade, theme FROM attempts",
        ),
        # Both sides' moves, in UCI, the main one with the lowest rank. A comment is PGN's: a note, and arrows.
        f"""CREATE TABLE repertoire_moves (
            {_PROFILE},
            color INTEGER NOT NULL,
            epd TEXT NOT NULL,
            move TEXT NOT NULL,
            rank INTEGER NOT NULL,
            added REAL NOT NULL,
            PRIMARY KEY (profile, color, epd, move)
        )""",
        f"""CREATE TABLE repertoire_notes (
            {_PROFILE},
            color INTEGER NOT NULL,
            epd TEXT NOT NULL,
            comment TEXT NOT NULL,
            PRIMARY KEY (profile, color, epd)
        )""",
        # Files of other people's games. Those games never enter `games`, so no statistic can count them.
        f"""CREATE TABLE collections (
            id INTEGER PRIMARY KEY AUTOINCREMENT,
            {_PROFILE},
            title TEXT NOT NULL,
            source TEXT NOT NULL
        )""",
    ),
)


class NewerLibrary(Exception):
    """The file was written by a later release."""


class BrokenSchema(sqlite3.DatabaseError):
    """The file lacks a table or a column that its version should have."""


FAULTS = (sqlite3.DatabaseError, UnicodeDecodeError)
"""The second is a message of SQLite's that quotes garbage."""


def error_code(error: Exception) -> int:
    return getattr(error, "sqlite_errorcode", 0) & 0xFF


def is_damage(error: Exception) -> bool:
    damage = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)
    return isinstance(error, UnicodeDecodeError | BrokenSchema) or error_code(error) in damage


def lenient_text(data: bytes) -> str:
    """For a connection's `text_factory`, so that a damaged byte costs one character."""
    return data.decode("utf-8", "replace")


def version(connection: sqlite3.Connection) -> int:
    found: int = connection.execute("PRAGMA user_version").fetchone()[0]
    if found > len(MIGRATIONS):
        raise NewerLibrary
    return max(found, 0)


def migrate(connection: sqlite3.Connection, until: int | None = None) -> None:
    """Bring the tables up to date in one transaction.

    Foreign keys must be off, or replacing a table would delete all that refers to it.
    """
    until = until or len(MIGRATIONS)
    if version(connection) >= until:
        return
    connection.create_function("digest", 1, lambda data: text_digest(lenient_text(data or b"")), deterministic=True)
    with connection:
        connection.execute("BEGIN IMMEDIATE")
        for migration in MIGRATIONS[version(connection) : until]:
            for statement in migration:
                connection.execute(statement)
        connection.execute(f"PRAGMA user_version = {until}")


def columns(connection: sqlite3.Connection) -> dict[str, list[str]]:
    """By table, in the order in which they were made."""
    tables = connection.execute("SELECT name FROM sqlite_master WHERE type = 'table' AND name NOT LIKE 'sqlite%'")
    names = "SELECT name FROM pragma_table_info(?, 'main')"
    return {table: [name for (name,) in connection.execute(names, (table,))] for (table,) in tables.fetchall()}


def is_whole(connection: sqlite3.Connection) -> bool:
    """Whether the file has every table and column that its version should have."""
    with contextlib.closing(sqlite3.connect(":memory:")) as model:
        found = columns(connection)
        if not version(connection):
            return not found
        migrate(model, version(connection))
        return all(set(names) <= set(found.get(table, ())) for table, names in columns(model).items())
