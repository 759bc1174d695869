"""Writing a game's text. What it replaces stays as an earlier version, to bring back and to merge against."""

import datetime
import sqlite3
import time
from collections.abc import Iterable
from enum import StrEnum
from typing import NamedTuple

from chessrank_desktop.library.backup import mend_text
from chessrank_desktop.library.database import Database
from chessrank_desktop.library.index import Copy, copy_of_text, write_index
from chessrank_desktop.pgn.game import text_digest
from chessrank_desktop.pgn.identity import known_tags
from chessrank_desktop.pgn.split import tags_of
from chessrank_desktop.system.language import _

_SITTING_SECONDS = 600
"""Edits within this time make one version."""
_DELETION = 20
"""An edit that takes away more characters than this always leaves a version behind."""


class Origin(StrEnum):
    """How a text came about."""

    ADDED = "added"
    EDITED = "edited"
    MERGED = "merged"
    COPY = "copy"
    """It was found in a file, and merged into the game."""
    EXPORTED = "exported"
    RESTORED = "restored"


class Version(NamedTuple):
    revision: str
    time: datetime.datetime
    origin: str
    text: str


def insert_game(connection: sqlite3.Connection, copy: Copy, uid: str, origin: Origin) -> int:
    now = time.time()
    values = (uid, text_digest(copy.text), copy.identity.moves_digest, now, now, origin.value, copy.text)
    add = "INSERT INTO games VALUES (NULL, profile(), ?, ?, ?, ?, ?, ?, '', ?)"
    game_id = connection.execute(add, values).lastrowid
    assert game_id is not None
    write_index(connection, game_id, copy)
    return game_id


def update_game(
    connection: sqlite3.Connection, game_id: int, copy: Copy, origin: Origin, *, keep: bool = False
) -> None:
    """`keep` asks for a version even within a run of edits."""
    find = "SELECT CAST(pgn AS TEXT), changed, cause FROM games WHERE id = ?"
    (old, changed, cause), now = connection.execute(find, (game_id,)).fetchone(), time.time()
    goes_on = origin == cause == Origin.EDITED and now - changed < _SITTING_SECONDS
    if keep or not goes_on or len(old) - len(copy.text) > _DELETION:
        keep_current(connection, [game_id])
        changed = now
    if _reported(old) != _reported(copy.text):
        connection.execute("UPDATE reviews SET rules = '' WHERE game = ?", (game_id,))
    values = (text_digest(copy.text), copy.identity.moves_digest, changed, origin.value, copy.text, game_id)
    update = "UPDATE games SET revision = ?, moves_digest = ?, changed = ?, cause = ?, pgn = ? WHERE id = ?"
    connection.execute(update, values)
    write_index(connection, game_id, copy)


def keep_current(connection: sqlite3.Connection, ids: Iterable[int]) -> None:
    keep = """INSERT OR IGNORE INTO versions SELECT id, games.revision, moves_digest, coalesce(occasion, ''), changed,
              cause, pgn FROM games LEFT JOIN all_listings ON game = id WHERE id = ?"""
    connection.executemany(keep, ((game_id,) for game_id in ids))


def keep_text(connection: sqlite3.Connection, game_id: int, copy: Copy, origin: Origin) -> None:
    """A text that is not the game's own, but may be a base later."""
    about = text_digest(copy.text), copy.identity.moves_digest, copy.listing.occasion, time.time()
    keep = "INSERT OR IGNORE INTO versions VALUES (?, ?, ?, ?, ?, ?, ?)"
    connection.execute(keep, (game_id, *about, origin.value, copy.text))


def texts_of(connection: sqlite3.Connection, game_id: int) -> dict[str, str]:
    """By revision, the earlier ones first and the present one last."""
    return {revision: text for revision, _changed, _cause, text in _history(connection, game_id)}


def game_versions(database: Database, game_id: int) -> list[Version]:
    """The present one, and then the earlier ones, the latest first."""
    rows = database.use(lambda connection: _history(connection, game_id)) or []
    return [Version(revision, datetime.datetime.fromtimestamp(at), *rest) for revision, at, *rest in reversed(rows)]


def _history(connection: sqlite3.Connection, game_id: int) -> list[tuple[str, float, str, str]]:
    select = "SELECT revision, changed, cause, CAST(pgn AS TEXT)"
    present = f"{select} FROM games WHERE id = ?"
    earlier = f"""{select} FROM versions WHERE game = ? AND revision != (SELECT revision FROM games WHERE id = game)
                  ORDER BY changed"""
    return [*connection.execute(earlier, (game_id,)), *connection.execute(present, (game_id,))]


def restore_version(database: Database, game_id: int, version: Version) -> bool:
    """The present text becomes a version in its turn. False if it could not be saved. Raises `GameError`."""
    copy = copy_of_text(version.text)

    def restore(connection: sqlite3.Connection) -> bool:
        if exists := bool(texts_of(connection, game_id)):
            update_game(connection, game_id, copy, Origin.RESTORED)
        return exists

    return bool(database.change(restore, durable=True))


def checked_text(database: Database, game_id: int, revision: str, text: str) -> str:
    """SQLite does not notice a damaged byte within a value. Such a text is mended from a backup, or else reported."""
    if text_digest(text) == revision:
        return text
    if mended := database.use(lambda connection: mend_text(connection, database.path, game_id, revision)):
        return mended
    tags = tags_of(text)
    message = _("The stored text of the game {white} – {black} is damaged, and no backup has it. Check its moves.")
    database.report(message.format(white=tags.get("White", "?"), black=tags.get("Black", "?")))
    return text


def _reported(text: str) -> object:
    """What a summary depends on, other than the moves."""
    return known_tags(tags_of(text)), text.count("[%clk"), text.count("[%emt")
