"""The games in the library. Each is kept as the PGN that it came from, until it is edited or merged."""

import secrets
import sqlite3
import time
from collections.abc import Iterable, Iterator

from chessrank_desktop.library.copies import UID_DIGITS, own_tree, take_in
from chessrank_desktop.library.database import AMONG, Database
from chessrank_desktop.library.importing import Imported, store
from chessrank_desktop.library.index import Copy, copy_of_text, read_copy
from chessrank_desktop.library.versions import Origin, checked_text, insert_game, update_game
from chessrank_desktop.pgn.corrections import is_corrected
from chessrank_desktop.pgn.game import Game, text_digest
from chessrank_desktop.pgn.identity import known_tags
from chessrank_desktop.pgn.merge import merge_edits
from chessrank_desktop.pgn.split import RawGame, tags_of
from chessrank_desktop.pgn.tree import tree_of, write_tree

KEPT_DAYS = 30
"""For how long a deleted game can be brought back."""
_PAGE = 500


def copy_of(game: Game) -> Copy:
    return read_copy(RawGame(game.number, game.text or write_tree(tree_of(game)), game.source))


def add_game(database: Database, game: Game) -> int | None:
    """The game's id, or None if it could not be saved. It is merged with a stored copy, even a deleted one."""
    added = Imported()
    store(database, [copy_of(game)], added, restore=True)
    return added.ids[0] if added.ids else find_game(database, game.text)


def find_game(database: Database, text: str) -> int | None:
    """The game that has taken this very text in. Nothing is written."""
    find = "SELECT game FROM copies JOIN listings USING (game) WHERE digest = ? EXCEPT SELECT game FROM deleted"
    return database.first(find, text_digest(text)) or None


def save_edits(database: Database, game_id: int | None, text: str, base: str | None = None) -> int | None:
    """Store the edited PGN, and give its id once it is safely on the disk. None if it could not be saved.

    `base` is the text before these edits. If the stored game is no longer that, the two are merged. Where there is no
    such game, the one that `base` is a copy of takes the edits, and without a `base` they make a new game.
    Raises `GameError`, and changes nothing, if the text could not be opened again.
    """
    copy = copy_of_text(text)

    def save(connection: sqlite3.Connection) -> int:
        saved = game_id if game_id and _save_in(connection, game_id, copy, base) else None
        if saved is None and base is not None:
            other = take_in(connection, copy_of_text(base))[0]
            saved = other if other and _save_in(connection, other, copy, base) else None
        if saved is None:
            return insert_game(connection, copy, secrets.token_hex(UID_DIGITS // 2), Origin.EDITED)
        for table in ("deleted", "unread"):
            connection.execute(f"DELETE FROM {table} WHERE game = ?", (saved,))
        return saved

    return database.change(save, durable=True)


def saved_game(database: Database, game_id: int) -> RawGame | None:
    return next(saved_games(database, [game_id]), None)


def saved_games(database: Database, ids: Iterable[int] | None = None) -> Iterator[RawGame]:
    """The games in the order of `ids`, or all of them in the order in which they came. Each is numbered by its id."""
    every = "SELECT game FROM listings EXCEPT SELECT game FROM deleted"
    wanted = database.column(every) if ids is None else list(ids)
    find = f"SELECT id, revision, CAST(pgn AS TEXT) FROM games WHERE id {AMONG}"
    for start in range(0, len(wanted), _PAGE):
        page = wanted[start : start + _PAGE]
        rows = {row[0]: row for row in database.read(find, page)}
        yield from (RawGame(number, checked_text(database, *rows[number])) for number in page if number in rows)


def mark_read(database: Database, *ids: int, read: bool = True) -> None:
    unmark = f"DELETE FROM unread WHERE game {AMONG}"
    mark = f"INSERT OR IGNORE INTO unread SELECT id FROM games WHERE id {AMONG}"
    database.transact((unmark if read else mark, (list(ids),)))


def delete_games(database: Database, ids: Iterable[int]) -> None:
    """`restore_games` undoes it. Games that were deleted over `KEPT_DAYS` ago go for good."""
    now = time.time()
    delete = f"INSERT OR IGNORE INTO deleted SELECT id, ? FROM games WHERE id {AMONG}"
    database.transact((delete, (now, list(ids))))
    purge_deleted(database, now - KEPT_DAYS * 86_400)


def restore_games(database: Database, ids: Iterable[int]) -> None:
    database.transact((f"DELETE FROM deleted WHERE game {AMONG}", (list(ids),)))


def purge_deleted(database: Database, before: float) -> None:
    """Enough is remembered that no sync brings them back. Searches go too, unless another game has the same moves."""
    due = "SELECT game FROM deleted WHERE at <= ?"
    known_by = "SELECT game, digest FROM copies UNION ALL SELECT game, key FROM all_listings"
    remember = f"INSERT OR IGNORE INTO purged SELECT profile, digest FROM ({known_by}) JOIN games ON id = game"
    unneeded = f"""moves_digest IN (SELECT moves_digest FROM games AS gone WHERE id IN ({due}) AND NOT EXISTS (
                   SELECT 1 FROM games WHERE moves_digest = gone.moves_digest AND id NOT IN ({due})))"""
    if database.read(due, before):
        database.transact(
            (f"{remember} WHERE game IN ({due})", (before,)),
            *((f"DELETE FROM {table} WHERE {unneeded}", (before, before)) for table in ("chunks", "checks", "doubts")),
            *((f"DELETE FROM {table} WHERE game IN ({due})", (before,)) for table in ("all_listings", "reviews")),
            (f"DELETE FROM games WHERE id IN ({due})", (before,)),
        )


def _save_in(connection: sqlite3.Connection, game_id: int, copy: Copy, base: str | None) -> bool:
    """False if that is not the game which was edited, as after another library was restored."""
    find = "SELECT CAST(pgn AS TEXT), revision, edited_tags FROM games WHERE id = ?"
    if not (row := connection.execute(find, (game_id,)).fetchone()):
        return False
    stored, revision, edited_tags = row
    before, after = known_tags(tags_of(stored if base is None else base)), known_tags(copy.identity.tags)
    keep = text_digest(stored) != revision
    if base is not None and base != stored:
        edited, theirs, old = own_tree(copy.text), own_tree(stored), own_tree(base)
        if not (edited and theirs and old) or not edited.board() == theirs.board() == old.board():
            return False
        if not is_corrected([*old.mainline_moves()], [*theirs.mainline_moves()]):
            return False
        keep |= merge_edits(edited, theirs, old)
        copy = copy_of_text(write_tree(edited))
    if copy.text != stored:
        update_game(connection, game_id, copy, Origin.EDITED, keep=keep)
    if names := {name for name, _value in before.items() ^ after.items()}:
        noted = " ".join(sorted(names.union(edited_tags.split())))
        connection.execute("UPDATE games SET edited_tags = ? WHERE id = ?", (noted, game_id))
    return True
