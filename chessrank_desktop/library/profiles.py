"""The people who share the library. Each has games, a repertoire and practice of their own."""

import secrets
import sqlite3
import time
import unicodedata
from typing import NamedTuple

from chessrank_desktop.base.errors import ChessRankError
from chessrank_desktop.library.database import Database
from chessrank_desktop.library.games import KEPT_DAYS
from chessrank_desktop.library.index import index_changed
from chessrank_desktop.system.language import _, pgettext
from chessrank_desktop.system.settings import FIRST_PROFILE, forget_profile

LONGEST_NAME = 40
_DELETED = "profile deleted at"
"""A key of `state`."""


class PlayerProfile(NamedTuple):
    id: int
    name: str
    deleted: bool = False
    """It can be brought back for `KEPT_DAYS`."""


def all_profiles(database: Database) -> list[PlayerProfile]:
    """The first, and then the others by name."""
    return database.use(_all) or []


def find_profile(database: Database, name: str) -> PlayerProfile | None:
    return _named(all_profiles(database), _tidy(name))


def add_profile(database: Database, name: str) -> PlayerProfile:
    """Raises `ChessRankError`."""
    # The settings know a profile by its id. Counted ids would come round again after a backup is restored.
    return _save(database, PlayerProfile(FIRST_PROFILE + 1 + secrets.randbits(48), _tidy(name)))


def rename_profile(database: Database, profile: int, name: str) -> PlayerProfile:
    """Raises `ChessRankError`."""
    return _save(database, PlayerProfile(profile, _tidy(name)))


def delete_profile(database: Database, profile: int) -> None:
    """`bring_back` undoes it. The first profile stays, since commands use it unless they name another."""
    if profile != FIRST_PROFILE:
        database.transact(("INSERT OR REPLACE INTO state VALUES (?, ?, ?)", (profile, _DELETED, time.time())))


def bring_back(database: Database, profile: PlayerProfile) -> PlayerProfile:
    """Raises `ChessRankError` if another has taken its name."""
    return _save(database, profile._replace(deleted=False))


def purge_profiles(database: Database, now: float) -> None:
    """Those that were deleted over `KEPT_DAYS` ago go for good."""
    due = "SELECT profile FROM state WHERE key = ? AND CAST(value AS REAL) BETWEEN 1 AND ?"
    for profile in database.column(due, _DELETED, now - KEPT_DAYS * 86_400):
        database.transact(("DELETE FROM profiles WHERE id = ?", (profile,)))
        database.use(index_changed)
        forget_profile(profile)


def _all(connection: sqlite3.Connection) -> list[PlayerProfile]:
    find = "SELECT id, name, id IN (SELECT profile FROM state WHERE key = ?) FROM profiles"
    unnamed = pgettext("the first profile's name", "Main")
    rows = connection.execute(find, (_DELETED,))
    profiles = (PlayerProfile(number, name or unnamed, bool(deleted)) for number, name, deleted in rows)
    return sorted(profiles, key=lambda each: (each.id != FIRST_PROFILE, each.name.casefold()))


def _named(profiles: list[PlayerProfile], name: str) -> PlayerProfile | None:
    return next((each for each in profiles if not each.deleted and each.name.casefold() == name.casefold()), None)


def _tidy(typed: str) -> str:
    name = unicodedata.normalize("NFC", " ".join(typed.split()))
    if not 0 < len(name) <= LONGEST_NAME or any(unicodedata.category(sign) in ("Cc", "Cs") for sign in name):
        raise ChessRankError(_("A profile needs a name of 1 to {most} letters.").format(most=LONGEST_NAME))
    return name


def _save(database: Database, profile: PlayerProfile) -> PlayerProfile:
    def write(connection: sqlite3.Connection) -> PlayerProfile:
        first, *others = _all(connection)
        if (holder := _named([first, *others], profile.name)) and holder.id != profile.id:
            return holder
        save = "INSERT INTO profiles VALUES (?, ?) ON CONFLICT (id) DO UPDATE SET name = excluded.name"
        # From now on the first has a name too, which stays the same in every language.
        connection.executemany(save, [(first.id, first.name), (profile.id, profile.name)])
        connection.execute("DELETE FROM state WHERE profile = ? AND key = ?", (profile.id, _DELETED))
        return profile

    if not (saved := database.change(write, durable=True)):
        raise ChessRankError(_("The profile could not be saved, because the library cannot be written."))
    if saved.id != profile.id:
        raise ChessRankError(_("There is already a profile called “{name}”.").format(name=saved.name))
    return saved
