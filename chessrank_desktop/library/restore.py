"""Back up and Restore: all that the player made, of every profile, as one file."""

import sqlite3
import tempfile
from contextlib import closing, suppress
from pathlib import Path

from chessrank_desktop.base.errors import ChessRankError, WouldLose, cause_text
from chessrank_desktop.library import cache, schema
from chessrank_desktop.library.backup import back_up, is_sound, set_aside_as
from chessrank_desktop.library.connection import BUSY_SECONDS, alone
from chessrank_desktop.library.database import Database
from chessrank_desktop.system.atomic import unwritable
from chessrank_desktop.system.language import _

_OTHER_WORK = (
    "SELECT profile, puzzle, at FROM attempts",
    "SELECT profile, color, epd, move FROM repertoire_moves",
    "SELECT profile, color, epd FROM repertoire_notes",
)


def write_backup(database: Database, target: Path, *, force: bool = False) -> None:
    """Unless forced, it replaces only an earlier backup of this library. Raises `ChessRankError`."""

    def copy(connection: sqlite3.Connection) -> bool:
        try:
            back_up(connection, target)
        except (OSError, sqlite3.OperationalError) as error:  # The target's fault, and not the library's.
            raise unwritable(target, cause_text(error)) from error
        return True

    if not force and target.is_file() and target.stat().st_size and not _is_earlier_backup(database, target):
        raise WouldLose(_("{path} holds something else, so it was not replaced.").format(path=target))
    if not database.use(copy):
        raise unwritable(target, _("the library could not be read"))


def restore_backup(database: Database, source: Path) -> Path:
    """It takes the library's place, in other open windows too. Returns where the library that it replaced is kept.

    Raises `ChessRankError`, and changes nothing, if `source` is no sound library.
    """
    database.require_file()
    assert database.path is not None
    aside = set_aside_as(database.path, "before-restore")
    try:
        with (
            alone(database.path),
            tempfile.TemporaryDirectory(dir=database.path.parent) as folder,
            closing(sqlite3.connect(Path(folder, "restored"), timeout=BUSY_SECONDS)) as restored,
            closing(sqlite3.connect(database.path, timeout=BUSY_SECONDS)) as present,
        ):
            _read_backup(source, restored)
            _upgrade(restored, database.path)
            back_up(present, aside)
            with restored:  # A window may still hold the id of a game that goes, which must not come to name another.
                for (last,) in present.execute("SELECT seq FROM sqlite_sequence WHERE name = 'games'").fetchall():
                    restored.execute("UPDATE sqlite_sequence SET seq = max(seq, ?) WHERE name = 'games'", (last,))
            restored.backup(present, progress=_refuse_to_wait)
    except (OSError, *schema.FAULTS) as error:
        text = _("{path} could not be restored: {cause}.")
        raise ChessRankError(text.format(path=source, cause=cause_text(error))) from error
    database.close()
    database.require_file()
    return aside


def restored_text(aside: Path) -> str:
    return _("The backup is now your library. To undo this, restore {path}.").format(path=aside)


def _read_backup(source: Path, into: sqlite3.Connection) -> None:
    source.open("rb").close()  # The system names a fault better than SQLite does.
    try:
        with closing(_read_only(source)) as backup:
            sound = schema.version(backup) and is_sound(backup)
            backup.backup(into)
    except schema.NewerLibrary as error:
        text = _("{path} comes from a newer version of ChessRank Desktop.")
        raise ChessRankError(text.format(path=source)) from error
    except schema.FAULTS:
        sound = False
    if not sound:
        raise ChessRankError(_("{path} is not a backup of a library, or it is damaged.").format(path=source))


def _upgrade(restored: sqlite3.Connection, library: Path) -> None:
    """The library of an earlier release has the searches too, which took long."""
    if schema.version(restored) < 3:
        schema.migrate(restored, 2)
        restored.execute("ATTACH ? AS cache", (bytes(cache.cache_path(library)),))
        cache.take_searches(restored)
        restored.execute("DETACH cache")
    schema.migrate(restored)


def _is_earlier_backup(database: Database, path: Path) -> bool:
    """The same games fetched again on another computer are not the same: they were added at another time."""
    games = "SELECT uid || added, changed FROM games"
    with suppress(*schema.FAULTS), closing(_read_only(path)) as backup:
        changed = dict(database.read(games))
        held = backup.execute(f"{games} WHERE id NOT IN (SELECT game FROM deleted)")
        return all(changed.get(game, 0) >= then for game, then in held) and all(
            set(backup.execute(find)) <= set(database.read(find)) for find in _OTHER_WORK
        )
    return False


def _read_only(path: Path) -> sqlite3.Connection:
    return sqlite3.connect(f"{path.absolute().as_uri()}?mode=ro", uri=True)


def _refuse_to_wait(status: int, _remaining: int, _total: int) -> None:
    """Python would try again for ever."""
    if status in (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED):
        raise sqlite3.OperationalError("database is locked")
