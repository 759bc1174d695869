"""Taking in a copy of a game: finding the game that it belongs to, and the base that it has changed from."""

import contextlib
import functools
import os
import sqlite3
from collections.abc import Iterator

import chess.pgn

from chessrank_desktop.library.index import Copy, copy_of_text
from chessrank_desktop.library.path import KEY_BYTES, STEP_BYTES, path_moves
from chessrank_desktop.library.versions import Origin, insert_game, keep_text, texts_of, update_game
from chessrank_desktop.pgn.corrections import is_corrected
from chessrank_desktop.pgn.game import GameError, text_digest
from chessrank_desktop.pgn.identity import COMPARED, is_established, may_be_corrected, may_go_on, same_occasion
from chessrank_desktop.pgn.marks import ExportMark, mark_of, remove_ours
from chessrank_desktop.pgn.merge import merge_copy
from chessrank_desktop.pgn.reader import ignore_warning, scan_file
from chessrank_desktop.pgn.split import RawGame, SourceFile, tags_of
from chessrank_desktop.pgn.tags import ANALYSIS_TAG, is_analysis
from chessrank_desktop.pgn.tree import read_tree, write_tree

UID_DIGITS = 12


def known_copy(connection: sqlite3.Connection, raw: RawGame) -> int | None:
    """The game that has taken this very text in, so that it brings nothing new and need not be read."""
    digest = text_digest(raw.text)
    game_id = _game_with_copy(connection, digest)
    if game_id is None or not (source := _source_name(raw)):
        return game_id
    if taken := _taken_from(connection, game_id, source):
        return game_id if digest in taken else None  # The file may have gone back to it.
    if mark_of(raw.head()[0]) or digest in texts_of(connection, game_id):
        connection.execute("INSERT OR REPLACE INTO sources VALUES (?, ?, ?)", (game_id, source, digest))
        return game_id
    return None


def take_in(connection: sqlite3.Connection, copy: Copy, *, even_purged: bool = True) -> tuple[int | None, bool]:
    """The game's id, and whether it is new."""
    digest, mark = text_digest(copy.text), mark_of(copy.identity.tags)
    known = _game_with_copy(connection, digest)
    game_id = known or _marked_game(connection, copy, mark) or _same_game(connection, copy, mark)
    if is_new := game_id is None:
        purged = "SELECT 1 FROM purged WHERE profile = profile() AND digest IN (?, ?)"
        if not even_purged and connection.execute(purged, (digest, copy.listing.key)).fetchone():
            return None, False
        uid = mark.uid if mark and mark.uid and not _marked_ids(connection, mark) else digest[:UID_DIGITS]
        game_id = insert_game(connection, copy, uid, Origin.ADDED)
        connection.execute("INSERT INTO unread VALUES (?)", (game_id,))
    assert game_id is not None
    replaced = _note_source(connection, game_id, copy)
    if not is_new:
        _merge(connection, game_id, copy, replaced, known=known is not None)
    connection.execute("INSERT OR IGNORE INTO copies VALUES (?, ?)", (digest, game_id))
    return game_id, is_new


def own_tree(text: str) -> chess.pgn.Game | None:
    """Without what an export of ours added. None for a text that is too damaged to read."""
    try:
        tree = read_tree(text)
    except GameError:
        return None
    remove_ours(tree)
    return tree


def _merge(connection: sqlite3.Connection, game_id: int, copy: Copy, replaced: list[str], *, known: bool) -> None:
    """The base is the text that the copy has `replaced` in its file, or else the revision that it was exported from."""
    texts, digest, mark = texts_of(connection, game_id), text_digest(copy.text), mark_of(copy.identity.tags)
    revision, present = next(reversed(texts.items()))
    if digest == revision and present != copy.text:  # The stored text is damaged.
        connection.execute("UPDATE games SET pgn = ? WHERE id = ?", (copy.text, game_id))
    if digest == revision:
        return
    of_one_export = {each: text for each, text in texts.items() if mark_of(tags_of(text)) == mark}
    base = next((of_one_export[each] for each in replaced if each in of_one_export), None)
    if base is None and known:
        if not mark:
            keep_text(connection, game_id, copy, Origin.COPY)
        return
    seen = []
    if base is None:
        base = texts.get(mark.revision) if mark else None
        seen = [*(of_one_export if base else texts).values()]
    keep_text(connection, game_id, copy, Origin.COPY)
    kept, theirs = own_tree(present), own_tree(copy.text)
    if kept is None or theirs is None:
        update_game(connection, game_id, copy, Origin.MERGED)
        return
    (edited,) = connection.execute("SELECT edited_tags FROM games WHERE id = ?", (game_id,)).fetchone()
    older = copy.listing.plies < kept.end().ply() - kept.ply()
    fixed = set(kept.headers) if older or edited.startswith("*") else set(edited.split())
    changed = merge_copy(kept, theirs, own_tree(base) if base else None, [*filter(None, map(own_tree, seen))], fixed)
    if not base and is_analysis(kept.headers) and not is_analysis(theirs.headers):
        del kept.headers[ANALYSIS_TAG]  # It was played after all.
        changed = True
    if changed:
        update_game(connection, game_id, copy_of_text(write_tree(kept)), Origin.MERGED)


def _game_with_copy(connection: sqlite3.Connection, digest: str) -> int | None:
    find = "SELECT id FROM copies JOIN games ON id = game WHERE digest = ? AND profile = profile()"
    return next((game_id for (game_id,) in connection.execute(find, (digest,))), None)


def _marked_ids(connection: sqlite3.Connection, mark: ExportMark) -> list[int]:
    """The games that an export may be of. One that names no game is known by its text."""
    find = "SELECT id FROM games WHERE profile = profile() AND "
    if mark.uid:
        return [game_id for (game_id,) in connection.execute(f"{find} uid = ?", (mark.uid,))]
    by_text = f"{find} id IN (SELECT game FROM copies WHERE digest = ? UNION SELECT id FROM games WHERE revision = ?)"
    return [game_id for (game_id,) in connection.execute(by_text, (mark.revision, mark.revision))]


def _marked_game(connection: sqlite3.Connection, copy: Copy, mark: ExportMark | None) -> int | None:
    """The moves must fit too: a chess program may hand the tags of one game on to the next."""
    for game_id in _marked_ids(connection, mark) if mark else ():
        texts = texts_of(connection, game_id)
        if _has_line_of(copy, (mark and texts.get(mark.revision)) or [*texts.values()][-1]):
            return game_id
    return None


def _same_game(connection: sqlite3.Connection, copy: Copy, mark: ExportMark | None) -> int | None:
    """By the tags and the moves of any text that a game has had. Failing that, a game that grew or was corrected."""
    tags, digest, source = copy.identity.tags, copy.identity.moves_digest, _source_name(copy)
    others = []
    for game_id, uid, path in _candidates(connection, copy):
        if mark and mark.uid not in ("", uid) and not is_established(tags):
            continue  # Two games that were entered without names.
        find = """SELECT revision, moves_digest, CAST(pgn AS TEXT) FROM games WHERE id = ?
                  UNION SELECT revision, moves_digest, CAST(pgn AS TEXT) FROM versions WHERE game = ?"""
        for revision, moves_digest, text in connection.execute(find, (game_id, game_id)).fetchall():
            if moves_digest == digest and same_occasion(tags, tags_of(text)) and _has_line_of(copy, text):
                return game_id
            others.append((game_id, path, revision, moves_digest == digest, text))
    for game_id, path, revision, same_moves, text in others:
        shorter, longer = sorted([(path, tags_of(text)), (copy.path, tags)], key=lambda each: len(each[0]))
        start = shorter[0][: KEY_BYTES - STEP_BYTES]
        if len(shorter[0]) < len(longer[0]) and longer[0].startswith(start) and may_go_on(shorter[1], longer[1]):
            return game_id
        if (
            source
            and may_be_corrected(tags, tags_of(text), same_moves=same_moves)
            and revision in _taken_from(connection, game_id, source)
            and revision not in _digests_in(copy.source)
            and _has_line_of(copy, text)
        ):
            return game_id
    return None


def _candidates(connection: sqlite3.Connection, copy: Copy) -> Iterator[tuple[int, str, bytes]]:
    """Where a crowd of games has the same moves or the same occasion, only a few of them."""
    listing, digest = copy.listing, copy.identity.moves_digest
    ways = {
        "SELECT game FROM listings WHERE key = ?": listing.key,
        "SELECT id FROM games WHERE moves_digest = ? AND profile = profile() ORDER BY id": digest,
        "SELECT DISTINCT game FROM versions WHERE moves_digest = ?": digest,
        "SELECT game FROM listings WHERE occasion = ? ORDER BY game DESC": listing.occasion,
        "SELECT DISTINCT game FROM versions WHERE occasion = ?": listing.occasion,
    }
    ids = [
        game_id
        for find, value in ways.items()
        for (game_id,) in connection.execute(f"{find} LIMIT {COMPARED}", (value,))
    ]
    describe = (
        "SELECT id, uid, CAST(path AS BLOB) FROM games JOIN paths ON game = id WHERE id = ? AND profile = profile()"
    )
    for game_id in dict.fromkeys(ids):
        yield from connection.execute(describe, (game_id,)).fetchall()


def _has_line_of(copy: Copy, text: str) -> bool:
    """The same start, and but for a typo the same moves as far as both go."""
    if text == copy.text:
        return True
    try:
        path, other = copy.path, copy_of_text(text).path
    except GameError:
        return False
    return path[:KEY_BYTES] == other[:KEY_BYTES] and is_corrected(path_moves(path), path_moves(other))


def _note_source(connection: sqlite3.Connection, game_id: int, copy: Copy) -> list[str]:
    """Returns the revisions that the source no longer holds, the latest first. It may hold several copies of a game."""
    if not (source := _source_name(copy)):
        return []
    digest = text_digest(copy.text)
    if digest in (taken := _taken_from(connection, game_id, source)):
        return []
    present = _digests_in(copy.source) if taken else frozenset()
    if digest not in present and present.intersection(taken) == set(taken) != set():
        return []  # It is from a list that was read before the file changed.
    replaced = [each for each in taken if each not in present]
    forget = "DELETE FROM sources WHERE game = ? AND source = ? AND revision = ?"
    connection.executemany(forget, ((game_id, source, each) for each in replaced))
    connection.execute("INSERT OR REPLACE INTO sources VALUES (?, ?, ?)", (game_id, source, digest))
    return replaced


def _taken_from(connection: sqlite3.Connection, game_id: int, source: str) -> list[str]:
    find = "SELECT revision FROM sources WHERE game = ? AND source = ? ORDER BY rowid DESC"
    return [revision for (revision,) in connection.execute(find, (game_id, source))]


def _source_name(game: RawGame | Copy) -> str:
    """A file's path, or the link of a study's chapter that was fetched."""
    if game.source:
        return os.fsencode(game.source.path).decode(errors="backslashreplace")
    return tags_of(game.text).get("ChapterURL", "")


def _digests_in(source: SourceFile | None) -> frozenset[str]:
    """Of the games that the file holds now."""
    with contextlib.suppress(OSError, GameError):
        if source:
            stat = source.path.stat()
            return _scanned(source, stat.st_size, stat.st_mtime_ns)
    return frozenset()


@functools.lru_cache(maxsize=1)
def _scanned(source: SourceFile, _size: int, _time: int) -> frozenset[str]:
    return frozenset(text_digest(raw.text) for raw in scan_file(source.path, ignore_warning, source.encoding))
