"""Copies of what the player made, through SQLite's own backup call, which is safe while another program writes."""

import contextlib
import datetime
import os
import sqlite3
import tempfile
from pathlib import Path

from chessrank_desktop.library import schema
from chessrank_desktop.pgn.game import text_digest

KEPT_BACKUPS = 7


def back_up(connection: sqlite3.Connection, target: Path) -> None:
    """The target is replaced only by a sound copy. Raises `OSError` and SQLite's errors."""
    with tempfile.TemporaryDirectory(dir=target.parent) as folder:
        draft = Path(folder, "draft")
        with contextlib.closing(sqlite3.connect(draft)) as copy:
            connection.backup(copy)
            copy.execute("PRAGMA journal_mode = DELETE")  # One file, which opens on a read-only disk too.
            if not is_sound(copy):
                raise schema.BrokenSchema("the file is damaged")
        draft.replace(target)


def back_up_daily(connection: sqlite3.Connection, library: Path) -> None:
    """Once on each day of use. An empty library must not push out the backups of a full one."""
    target = backup_folder(library) / f"library-{datetime.date.today()}.sqlite3"
    filled = (f"EXISTS (SELECT 1 FROM {table})" for table in ("games", "attempts", "repertoire_moves"))
    if not target.exists() and connection.execute(f"SELECT {' OR '.join(filled)}").fetchone()[0]:
        target.parent.mkdir(exist_ok=True)
        _mend_texts(connection, library)
        back_up(connection, target)
        for old in daily_backups(library)[KEPT_BACKUPS:]:
            old.unlink()


def mend_text(connection: sqlite3.Connection, library: Path | None, game_id: int, revision: str) -> str | None:
    """Put back a game's damaged text from an earlier version or a backup. None if none of them has it."""
    earlier = "SELECT CAST(pgn AS TEXT) FROM versions WHERE game = ? AND revision = ?"
    spares = connection.execute(earlier, (game_id, revision)).fetchall()
    for path in daily_backups(library) if library else ():
        with contextlib.suppress(*schema.FAULTS), contextlib.closing(sqlite3.connect(path)) as backup:
            spares += backup.execute("SELECT CAST(pgn AS TEXT) FROM games WHERE revision = ?", (revision,))
    text: str | None = next((spare for (spare,) in spares if text_digest(spare) == revision), None)
    if text is not None:
        with contextlib.suppress(sqlite3.OperationalError), connection:  # If it is locked, the next reading mends it.
            connection.execute("UPDATE games SET pgn = ? WHERE id = ? AND revision = ?", (text, game_id, revision))
    return text


def _mend_texts(connection: sqlite3.Connection, library: Path) -> None:
    """Now, since a game may go unread until the last backup that has it whole is gone."""
    games = connection.execute("SELECT id, revision, CAST(pgn AS TEXT) FROM games")
    for game_id, revision in [row[:2] for row in games if text_digest(row[2] or "") != row[1]]:
        mend_text(connection, library, game_id, revision)


def backup_folder(library: Path) -> Path:
    return library.with_name("backups")


def daily_backups(library: Path) -> list[Path]:
    """The newest first."""
    return sorted(backup_folder(library).glob("library-????-??-??.sqlite3"), reverse=True)


def set_aside_as(library: Path, why: str) -> Path:
    """A new name for a state of the library that is about to be replaced."""
    return library.with_stem(f"{library.stem}-{why}-{datetime.datetime.now():%Y%m%d-%H%M%S}-{os.urandom(2).hex()}")


def is_sound(connection: sqlite3.Connection) -> bool:
    try:
        (verdict,) = connection.execute("PRAGMA main.integrity_check(1)").fetchone()
        return verdict == "ok" and schema.is_whole(connection)
    except sqlite3.OperationalError as error:
        if schema.error_code(error) != sqlite3.SQLITE_ERROR:
            raise  # Locked, full or unreadable: that says nothing about the file.
        return False
    except schema.FAULTS:
        return False
