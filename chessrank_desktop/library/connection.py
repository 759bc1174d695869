"""One connection to both files: the library is `main`, and the cache is attached as `cache`.

It serves one profile. In SQL, `profile()` is that profile's id, and the view `listings` has only its games.
"""

import contextlib
import sqlite3
from collections.abc import Callable, Iterator
from pathlib import Path

from chessrank_desktop.library import cache, schema
from chessrank_desktop.library.backup import back_up
from chessrank_desktop.library.repair import repair_cache
from chessrank_desktop.library.schema import FAULTS, error_code, is_damage
from chessrank_desktop.system.settings import FIRST_PROFILE

BUSY_SECONDS = 20.0

_TURN_SECONDS = 300.0
"""Long enough for another program to migrate or repair a very large library."""
_STAND_IN_IDS = 1 << 30
"""Games that are added to a stand-in are numbered from here, so that their ids name nothing in the file."""


@contextlib.contextmanager
def alone(library: Path) -> Iterator[None]:
    """Programs take turns to create, migrate, back up and repair the files. SQLite's lock works on every system."""
    library.parent.mkdir(parents=True, exist_ok=True)
    with contextlib.closing(sqlite3.connect(library.with_suffix(".lock"), timeout=_TURN_SECONDS)) as lock:
        lock.execute("PRAGMA journal_mode = OFF")
        lock.execute("BEGIN EXCLUSIVE")
        yield


def connect(library: Path, profile: int, cache_failed: Callable[[Exception], None]) -> sqlite3.Connection:
    """To be called `alone`. Raises `schema.NewerLibrary`, `OSError` and SQLite's errors."""
    if library.is_file() and not library.stat().st_size:
        raise schema.BrokenSchema("the file is empty")
    with _closed_on_error(library) as connection:
        version = schema.version(connection)  # Before anything is written.
        if not schema.is_whole(connection):
            raise schema.BrokenSchema("a table is missing")
        connection.execute("PRAGMA main.journal_mode = WAL")  # The window and the commands can then work at once.
        connection.execute("PRAGMA main.synchronous = FULL")
        if migrating := 0 < version < len(schema.MIGRATIONS):
            back_up(connection, library.with_stem(f"{library.stem}-schema-{version}"))
        try:
            _attach_cache(connection, cache.cache_path(library))
        except (OSError, *FAULTS) as error:
            if migrating:
                raise  # The searches would have nowhere to go.
            cache_failed(error)
            _attach(connection, None)
        return _prepared(connection, profile)


def stand_in(library: Path | None, profile: int) -> sqlite3.Connection:
    """In memory, with all that can be read of files that cannot be written."""
    for address in _read_only(library) if library else ():
        with contextlib.suppress(*FAULTS, schema.NewerLibrary), _closed_on_error(":memory:") as connection:
            with _closed_on_error(address) as source, contextlib.closing(source):
                schema.version(source)  # A backup would wait for a lock for ever.
                source.backup(connection)
            return _in_memory(connection, library, profile)
    with _closed_on_error(":memory:") as connection:
        return _in_memory(connection, library, profile)


def cache_alone(library: Path) -> sqlite3.Connection:
    """For reading searches in a worker process."""
    for address in _read_only(cache.cache_path(library)):
        with contextlib.suppress(*FAULTS), _closed_on_error(address) as connection:
            connection.execute("SELECT 1 FROM chunks LIMIT 1")
            return connection
    return stand_in(None, FIRST_PROFILE)


def _in_memory(connection: sqlite3.Connection, library: Path | None, profile: int) -> sqlite3.Connection:
    _attach(connection, None)
    for address in _read_only(cache.cache_path(library)) if library else ():
        with contextlib.suppress(*FAULTS), _closed_on_error(address) as source, contextlib.closing(source), connection:
            for table, names in schema.columns(source).items():
                add = f"INSERT INTO cache.{table} VALUES ({', '.join('?' * len(names))})"
                connection.executemany(add, source.execute(f"SELECT * FROM {table}"))
            break
    _prepared(connection, profile)
    if library:
        with connection:
            connection.execute("UPDATE sqlite_sequence SET seq = ? WHERE name = 'games'", (_STAND_IN_IDS,))
    return connection


def _read_only(path: Path) -> list[str]:
    """The first way sees the write-ahead log too, but in a read-only folder it works only while there is one."""
    return [f"{path.absolute().as_uri()}?mode=ro{more}" for more in ("", "&immutable=1")]


def _attach_cache(connection: sqlite3.Connection, path: Path) -> None:
    try:
        _attach(connection, path)
    except FAULTS as error:
        if not is_damage(error) and error_code(error) != sqlite3.SQLITE_ERROR:
            raise
        repair_cache(path)
        _attach(connection, path)


def _attach(connection: sqlite3.Connection, path: Path | None) -> None:
    connection.execute("ATTACH ? AS cache", (bytes(path) if path else ":memory:",))
    try:
        connection.execute("PRAGMA cache.journal_mode = WAL")
        connection.execute("PRAGMA cache.synchronous = NORMAL")
        cache.lay_out(connection)
    except FAULTS:
        connection.execute("DETACH cache")
        raise


def _prepared(connection: sqlite3.Connection, profile: int) -> sqlite3.Connection:
    if 0 < schema.version(connection) < 3:
        schema.migrate(connection, 2)
        cache.take_searches(connection)
        cache.take_figures(connection)
        connection.execute("PRAGMA cache.wal_checkpoint")  # On the disk, before the library lets go of them.
        schema.migrate(connection)
        with contextlib.suppress(sqlite3.OperationalError):  # Without room for it, the file only stays larger.
            connection.execute("VACUUM main")
    schema.migrate(connection)
    connection.execute("PRAGMA foreign_keys = ON")
    connection.create_function("profile", 0, lambda: profile, deterministic=True)
    connection.execute("PRAGMA temp_store = MEMORY")
    connection.execute(f"CREATE TEMP VIEW listings AS SELECT * FROM all_listings WHERE profile = {profile:d}")
    return connection


@contextlib.contextmanager
def _closed_on_error(target: Path | str) -> Iterator[sqlite3.Connection]:
    """Text is a URI."""
    connection = sqlite3.connect(target, timeout=BUSY_SECONDS, check_same_thread=False, uri=isinstance(target, str))
    connection.text_factory = schema.lenient_text
    try:
        yield connection
    except BaseException:
        connection.close()
        raise
