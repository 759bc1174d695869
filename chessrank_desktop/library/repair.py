"""A damaged file is rebuilt from the rows that still read. What the library lacks then comes from its last backup."""

import shutil
import sqlite3
import tempfile
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import Any

from chessrank_desktop.library import cache, schema
from chessrank_desktop.library.backup import daily_backups, is_sound, set_aside_as
from chessrank_desktop.system.language import _
from chessrank_desktop.system.settings import FIRST_PROFILE

_BATCH = 512
_MOST_MISSES = 5_000
"""Unreadable rowids in a row, after which a table is taken to have ended. A page holds at most some 700 rows."""
_UNREADABLE = (*schema.FAULTS, MemoryError)


def repair_library(path: Path) -> str:
    """Says what came from where. If there is no room for the work, nothing changes."""
    aside = set_aside_as(path, "damaged")
    with _rebuilding(path, aside) as (damaged, fresh):
        version = None
        with suppress(*_UNREADABLE, schema.NewerLibrary):
            version = schema.version(damaged)
        schema.migrate(fresh, version)
        if has_profiles := "profiles" in schema.columns(fresh):
            fresh.execute("DELETE FROM profiles")  # The first one's row would stand in the way of its name.
        broken = [table for table in schema.columns(fresh) if not _copy(damaged, fresh, table)]
        read = _counts(fresh)
        backup = _fill_from_backup(path, fresh, broken) if broken else None
        found = [now - before for before, now in zip(read, _counts(fresh), strict=True)]
        # A window may still hold the id of a lost game, which must not come to name another.
        fresh.execute("UPDATE sqlite_sequence SET seq = seq + 100000 WHERE name = 'games'")
        if has_profiles:
            _replace_lost_profiles(fresh)
        for table, rowid, *_rest in fresh.execute("PRAGMA foreign_key_check").fetchall():
            fresh.execute(f"DELETE FROM {table} WHERE rowid = ?", (rowid,))
    if not broken:
        sentences = [_("Your library was damaged, and has been repaired. Nothing was lost.")]
    else:
        still = _("Your library was damaged. Still readable: games {games}, practice tries {tries}.")
        taken = _("Taken from the backup of {date}: games {games}, practice tries {tries}. Later work may be missing.")
        sentences = [
            still.format(games=read[0], tries=read[1]),
            taken.format(date=backup.stem[-10:], games=found[0], tries=found[1])
            if backup
            else _("There is no backup yet, so the rest is missing."),
        ]
    return " ".join([*sentences, _("The damaged file is kept as {path}.").format(path=aside)])


def repair_cache(path: Path) -> None:
    """The searches that still read stay, since they took long. The rest is derived again."""
    with _rebuilding(path, None) as (damaged, fresh):
        cache.lay_out(fresh, "main")
        for table in cache.SEARCHES:
            _copy(damaged, fresh, table)


@contextmanager
def _rebuilding(path: Path, aside: Path | None) -> Iterator[tuple[sqlite3.Connection, sqlite3.Connection]]:
    """A copy of the damaged file, and an empty one that then takes its place."""
    with tempfile.TemporaryDirectory(dir=path.parent) as folder:
        read, rebuilt = Path(folder, "read"), Path(folder, "rebuilt")
        _copy_file(path, read)
        with _opened(read) as damaged, _opened(rebuilt) as fresh:
            with suppress(*_UNREADABLE):
                damaged.execute("PRAGMA writable_schema = ON")  # It then reads on in a file that is cut short.
            with fresh:
                yield damaged, fresh
            if aside:
                _copy_file(path, aside)
            in_place = _overwrite(path, fresh)
        if not in_place:
            for part in ("-wal", "-shm"):
                Path(f"{path}{part}").unlink(missing_ok=True)
            rebuilt.replace(path)


def _opened(path: Path) -> closing[sqlite3.Connection]:
    connection = sqlite3.connect(path)
    connection.text_factory = schema.lenient_text
    return closing(connection)


def _copy_file(path: Path, target: Path) -> None:
    for part in ("", "-wal"):
        with suppress(FileNotFoundError):
            shutil.copyfile(f"{path}{part}", f"{target}{part}")


def _overwrite(path: Path, fresh: sqlite3.Connection) -> bool:
    """In place, so that another window that has the file open goes on with the repaired one.

    False if SQLite cannot use even the file's header.
    """
    try:
        with _opened(path) as target:
            fresh.backup(target)
    except sqlite3.DatabaseError as error:
        if schema.error_code(error) in (sqlite3.SQLITE_FULL, sqlite3.SQLITE_BUSY):
            raise
        return False
    return True


def _fill_from_backup(library: Path, fresh: sqlite3.Connection, broken: list[str]) -> Path | None:
    """Only tables that lost rows are filled, or what the player has removed since would come back."""
    for path in daily_backups(library):
        with suppress(*_UNREADABLE, schema.NewerLibrary), _opened(path) as backup:
            if is_sound(backup) and schema.version(backup) == schema.version(fresh):
                for table in broken:
                    _copy(backup, fresh, table)
                return path
    return None


def _copy(old: sqlite3.Connection, fresh: sqlite3.Connection, table: str) -> bool:
    """Whether the table was whole. A row that `fresh` has already stays."""
    whole, names = True, schema.columns(fresh)[table]
    add = f"INSERT OR IGNORE INTO {table} VALUES ({', '.join('?' * len(names))})"
    for rows in _batches(old, f"SELECT rowid, {', '.join(names)} FROM {table} WHERE rowid >= ? ORDER BY rowid LIMIT ?"):
        added = fresh.executemany(add, (row[1:] for row in rows or ())).rowcount
        whole &= rows is not None and added == len(rows)
    return whole


def _batches(old: sqlite3.Connection, find: str) -> Iterator[list[Any] | None]:
    """None for each fault. Near one, rows are asked for singly, so that none that can be read is passed over."""
    start, size, misses = 0, _BATCH, 0
    while misses < _MOST_MISSES:
        try:
            rows = old.execute(find, (start, size)).fetchall()
        except _UNREADABLE as error:
            yield None
            if schema.error_code(error) in (sqlite3.SQLITE_ERROR, sqlite3.SQLITE_NOTADB):
                return  # The table itself cannot be found.
            start, size, misses = start + (size == 1), 1, misses + 1
            continue
        if not rows:
            return
        yield rows
        if not start <= rows[-1][0] < start + (1 << 32):  # A damaged rowid, which says nothing of where to go on.
            yield None
            start, size, misses = start + len(rows), 1, misses + 1
        else:
            start, size, misses = rows[-1][0] + 1, min(2 * size, _BATCH), 0


def _replace_lost_profiles(fresh: sqlite3.Connection) -> None:
    """A profile's row holds only its name. Its games and practice must not go with that, so it gets a number."""
    owned = (f"SELECT profile FROM {table}" for table, names in schema.columns(fresh).items() if "profile" in names)
    lost = fresh.execute(f"{' UNION '.join(owned)} EXCEPT SELECT id FROM profiles").fetchall()
    others = (profile for (profile,) in lost if isinstance(profile, int) and profile != FIRST_PROFILE)
    rows = [(FIRST_PROFILE, ""), *((profile, str(number)) for number, profile in enumerate(others, 2))]
    fresh.executemany("INSERT OR IGNORE INTO profiles VALUES (?, ?)", rows)


def _counts(connection: sqlite3.Connection) -> tuple[int, int]:
    games, tries = connection.execute("SELECT (SELECT count(*) FROM games), (SELECT count(*) FROM attempts)").fetchone()
    return games, tries
