"""The library and its cache as the rest of the program uses them, whatever goes wrong with their files."""

import contextlib
import datetime
import json
import math
import sqlite3
import threading
import time
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import Any, TypeVar

from chessrank_desktop.base.errors import Cancelled, ChessRankError, cause_text
from chessrank_desktop.base.progress import Progress, ignore_progress
from chessrank_desktop.library.backup import back_up_daily, daily_backups, is_sound
from chessrank_desktop.library.cache import cache_path
from chessrank_desktop.library.connection import BUSY_SECONDS, alone, cache_alone, connect, stand_in
from chessrank_desktop.library.index import index_changed
from chessrank_desktop.library.repair import repair_cache, repair_library
from chessrank_desktop.library.schema import FAULTS, NewerLibrary, error_code, is_damage
from chessrank_desktop.system.language import _
from chessrank_desktop.system.paths import data_dir
from chessrank_desktop.system.settings import FIRST_PROFILE

Statement = tuple[str, Sequence[object]]

AMONG = "IN (SELECT value FROM json_each(?))"
"""Its value is a list, which may be longer than SQLite's limit on placeholders."""
sqlite3.register_adapter(list, json.dumps)

_T = TypeVar("_T")

_RETRIED_SECONDS = 5.0
"""Durable work waits less for a lock: its caller tries it again, and every read waits behind it."""
_HURRIED_SECONDS = 0.4
_LOCK_POLL_SECONDS = 0.01
_MOST_REPAIRS = 3
"""In one run. A failing disk must not be filled with copies."""


def library_path() -> Path:
    return data_dir() / "library.sqlite3"


class Database:
    """A fault is reported to `warn`, once, and never raised: a review matters more than saving it.

    Any thread may call it. It opens on first use and may block, so the UI thread does not.
    A `path` of None keeps everything in memory. It serves the profile with the id `profile`.
    """

    def __init__(
        self,
        path: Path | None,
        warn: Callable[[str], None],
        profile: int = FIRST_PROFILE,
        indexing: Progress = ignore_progress,
    ) -> None:
        """`indexing` hears of the games that are listed anew as it opens, as after an upgrade."""
        self.path, self.profile = path, profile
        self._warn, self._indexing = warn, indexing
        self._waits_end = math.inf
        self._warned: set[str] = set()
        self._repairs = 0
        self._backed_up: datetime.date | None = None
        self._lock = threading.RLock()
        self._connection: sqlite3.Connection | None = None
        self._standing_in = False
        """The file could not be opened, and a copy in memory is used."""
        self._indexed = False
        """Every game is listed. One that is not would be added a second time when a copy of it comes."""

    @classmethod
    def of_searches(cls, path: Path) -> "Database":
        """Only the cache of that library, to read, and quick to open. The program that owns it reports its faults."""
        database = cls(None, lambda _warning: None)
        database._connection = cache_alone(path)
        return database

    def open(self) -> None:
        """Ahead of its first use, which would otherwise wait for it."""
        self.use(lambda _connection: None)

    def read(self, sql: str, *values: object) -> list[Any]:
        """The rows, or none after a fault."""
        return self.use(lambda connection: connection.execute(sql, values).fetchall()) or []

    def column(self, sql: str, *values: object) -> list[Any]:
        """The first value of each row."""
        return [row[0] for row in self.read(sql, *values)]

    def first(self, sql: str, *values: object) -> Any:
        """The first value of the first row, or None."""
        return next(iter(self.column(sql, *values)), None)

    def write_cache(self, sql: str, *values: object) -> None:
        """One statement that leaves the player's own file alone."""
        self.use(lambda connection: connection.execute(sql, values))

    def transact(self, *statements: Statement) -> None:
        """Run the statements as one transaction."""
        self._write(lambda connection: [connection.execute(*statement).fetchall() for statement in statements])

    def use(
        self, work: Callable[[sqlite3.Connection], _T], patience: float = BUSY_SECONDS, *, repaired: bool = False
    ) -> _T | None:
        """For work that only reads, or writes only to the cache. None after a fault."""
        with self._lock:
            try:
                connection = self._connection or self._open()
                self._back_up(connection)
                return self._when_unlocked(connection, work, patience)
            except sqlite3.ProgrammingError:
                raise
            except FAULTS as error:
                if not repaired and is_damage(error) and self._repair():
                    return self.use(work, patience, repaired=True)
                self._report_fault(error)
                return None

    def change(self, work: Callable[[sqlite3.Connection], _T], *, durable: bool = False) -> _T | None:
        """Run `work`, which reads and then writes, while no other program can write. None after a fault.

        It runs a second time if the library had to be repaired first. `durable` work never goes to a stand-in: the
        file is tried again.
        """

        def locked(connection: sqlite3.Connection) -> _T:
            if not self._indexed and not durable:
                self._make_ready(connection)
            connection.execute("BEGIN IMMEDIATE")
            return work(connection)

        with self._lock:
            if not durable:
                return self._write(locked)
            return self._write(locked, _RETRIED_SECONDS) if self._has_file() else None

    @contextlib.contextmanager
    def hurried(self) -> Iterator[None]:
        """Meanwhile, work in any thread that waits for another program's lock gives up after a moment."""
        self._waits_end = time.monotonic() + _HURRIED_SECONDS
        try:
            yield
        finally:
            self._waits_end = math.inf

    def require_file(self) -> None:
        """For work that makes no sense in the stand-in that is used when the file cannot be opened."""
        with self._lock:
            if not self._has_file():
                raise ChessRankError(_("The library could not be opened."))

    def report(self, message: str) -> None:
        if message not in self._warned:
            self._warned.add(message)
            self._warn(message)

    def close(self) -> None:
        with self._lock:
            if self._connection:
                self._connection.close()
                self._connection = None

    def _write(self, work: Callable[[sqlite3.Connection], _T], patience: float = BUSY_SECONDS) -> _T | None:
        with self._lock:
            result = self.use(work, patience)
            if self._connection:
                with contextlib.suppress(*FAULTS):  # The log has it safe. This makes a plain copy of the file whole.
                    self._connection.execute("PRAGMA main.wal_checkpoint")
            return result

    def _has_file(self) -> bool:
        if self._connection is None:
            self.open()
        elif self._standing_in and (connection := self._open_file()):
            self.close()
            self._connection, self._standing_in = connection, False
            self.use(self._make_ready)
        return not self._standing_in

    def _when_unlocked(
        self, connection: sqlite3.Connection, work: Callable[[sqlite3.Connection], _T], patience: float
    ) -> _T:
        """The waiting is done here, since nothing can cut SQLite's own short."""
        until = time.monotonic() + patience
        while True:
            try:
                with connection:
                    return work(connection)
            except sqlite3.OperationalError as error:
                if error_code(error) != sqlite3.SQLITE_BUSY or time.monotonic() > min(until, self._waits_end):
                    raise
            time.sleep(_LOCK_POLL_SECONDS)

    def _make_ready(self, connection: sqlite3.Connection) -> None:
        connection.execute("PRAGMA busy_timeout = 0")
        self._indexed = False
        with contextlib.suppress(Cancelled):  # The next start goes on from here.
            index_changed(connection, self._indexing)
            self._indexed = True

    def _open(self) -> sqlite3.Connection:
        connection = self._open_file()
        self._standing_in = connection is None and self.path is not None
        self._connection = connection = connection or stand_in(self.path, self.profile)
        self._when_unlocked(connection, self._make_ready, BUSY_SECONDS)
        return connection

    def _open_file(self, *, repaired: bool = False) -> sqlite3.Connection | None:
        if self.path is None:
            return None
        try:
            with alone(self.path):
                if not self.path.exists() and (copies := daily_backups(self.path)):
                    message = _(
                        "Your library was not found, so a new one was started. To get your games back, open the "
                        "Library, press Backup, and restore {path}."
                    )
                    self.report(message.format(path=copies[0]))
                return connect(self.path, self.profile, self._report_cache_fault)
        except NewerLibrary:
            message = _(
                "The library {path} comes from a newer version of ChessRank Desktop and was left untouched. "
                "Nothing will be saved until you upgrade."
            )
            self.report(message.format(path=self.path))
        except (OSError, *FAULTS) as error:
            if not repaired and is_damage(error) and self._repair():
                return self._open_file(repaired=True)
            self._report_fault(error)
        return None

    def _back_up(self, connection: sqlite3.Connection) -> None:
        if self.path and not self._standing_in and self._backed_up != (today := datetime.date.today()):
            self._backed_up = today
            try:
                with alone(self.path):
                    back_up_daily(connection, self.path)
            except (OSError, *FAULTS) as error:
                if is_damage(error):
                    raise
                self.report(_("Today's backup of your library failed ({cause}).").format(cause=cause_text(error)))

    def _repair(self) -> bool:
        if self.path is None or self._repairs >= _MOST_REPAIRS:
            return False
        self._repairs += 1
        self.close()
        try:
            with alone(self.path):
                with contextlib.closing(sqlite3.connect(self.path)) as library:
                    sound = self.path.stat().st_size and is_sound(library)
                if sound:
                    repair_cache(cache_path(self.path))
                    self.report(_("The saved reviews were damaged, and will be made again. Your own work is safe."))
                else:
                    self.report(repair_library(self.path))
        except (OSError, *FAULTS) as error:
            self._report_fault(error)
            return False
        return True

    def _report_cache_fault(self, error: Exception) -> None:
        self.report(_("Reviews cannot be saved ({cause}). Your own work still is.").format(cause=cause_text(error)))

    def _report_fault(self, error: Exception) -> None:
        message = _("The library {path} cannot be written ({cause}). New games, notes and reviews are not saved.")
        if error_code(error) == sqlite3.SQLITE_ERROR:
            message = _("Something went wrong in the library {path} ({cause}). Nothing in it was changed.")
        self.report(message.format(path=self.path, cause=cause_text(error)))
