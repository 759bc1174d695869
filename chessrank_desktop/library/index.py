"""What the library derives from a game's PGN, to list it and to find it. All of it can be made again."""

import re
import sqlite3
from collections.abc import Sequence
from typing import NamedTuple

import chess
import chess.pgn

from chessrank_desktop.base.errors import ChessRankError
from chessrank_desktop.base.moves import MoveList
from chessrank_desktop.base.progress import Progress, ignore_progress
from chessrank_desktop.library.cache import DERIVED_VERSION
from chessrank_desktop.library.path import Walk, walk
from chessrank_desktop.pgn import limits
from chessrank_desktop.pgn import tags as game_tags
from chessrank_desktop.pgn.game import Game, GameError, game_result
from chessrank_desktop.pgn.identity import Identity, identity, is_known, name_key
from chessrank_desktop.pgn.marks import own_work, remove_ours
from chessrank_desktop.pgn.parse import parse_with_tree, start_position
from chessrank_desktop.pgn.split import RawGame, SourceFile
from chessrank_desktop.pgn.tags import searchable

_CLOCK = re.compile(r"\{(\s*(?:\[%(?:clk|eval|emt|timestamp) [^\]{}]*\]\s*)+)\}")
_NUMBER = re.compile(r"(?<!\S)\d+\.(?:\.\.)?")
SAN = re.compile(r"(?:[KQRBN][a-h]?[1-8]?x?[a-h][1-8]|(?:[a-h]x)?[a-h][1-8](?:=[QRBN])?|O-O(?:-O)?)[+#]?")
_PAGE = 200


class Listing(NamedTuple):
    """The columns of `listings`."""

    key: str
    occasion: str
    """These two are those of its `Identity`."""
    played: str
    """As in "2026-03-05 14:30:00", as far as it is known."""
    white: str
    black: str
    """These two are `name_key`s. They are empty for analysis, which counts as nobody's game."""
    white_name: str
    black_name: str
    """These two are for sorting."""
    result: str
    speed: str
    eco: str
    opening: str
    plies: int
    has_notes: bool
    faultless: bool
    """The reader had no warning."""
    words: str
    """The opening, a tab, and the rest of what a search looks in."""


class Copy(NamedTuple):
    """A game's text with all that is derived from it, ready to be stored."""

    text: str
    source: SourceFile | None
    identity: Identity
    listing: Listing
    path: bytes
    notes: str
    warnings: tuple[str, ...]


def read_copy(raw: RawGame, *, limited: bool = False) -> Copy:
    """Raises `GameError`."""
    return _read_plain(raw) or copy_of_tree(*parse_with_tree(raw, limited=limited))


def copy_of_text(text: str) -> Copy:
    return read_copy(RawGame(1, text))


def copy_of_tree(game: Game, tree: chess.pgn.Game) -> Copy:
    """The tree loses what an export of ours added."""
    remove_ours(tree)
    return _walked_copy(game, walk(game.moves.start(), game.moves.moves), list(own_work(tree)))


def _walked_copy(game: Game, line: Walk, notes: Sequence[str] = ()) -> Copy:
    white, black, event, title = (game.tags.get(name, "") for name in ("White", "Black", "Event", "ChapterName"))
    tagged = (value if is_known(value := game.tags.get(name, "")) else "" for name in ("ECO", "Opening"))
    eco, opening = line.opening or tagged
    date, is_analysis = game_tags.date(game.tags), game_tags.is_analysis(game.tags)
    played = f"{date} {game_tags.time_of_day(game.tags)}".strip() if date else ""
    listing = Listing(
        key=identity(game).key,
        occasion=identity(game).occasion,
        played=played,
        white="" if is_analysis else name_key(white),
        black="" if is_analysis else name_key(black),
        white_name=searchable(white).strip("? "),
        black_name=searchable(black).strip("? "),
        result=game_result(game.result, line.end),
        speed=game.speed.value,
        eco=eco,
        opening=opening,
        plies=len(game.moves.moves),
        has_notes=bool(notes),
        faultless=not game.warnings,
        words=searchable(f"{eco} {opening}\t{white} {black} {event} {title} {played[:10]}"),
    )
    note_words = searchable(" ".join(filter(None, notes)))
    return Copy(game.text, game.source, identity(game), listing, line.path, note_words, game.warnings)


def write_index(connection: sqlite3.Connection, game_id: int, copy: Copy) -> None:
    """For the game as it is stored now. A review of other moves goes."""
    add = f"""INSERT OR REPLACE INTO all_listings (game, profile, revision, version, {", ".join(Listing._fields)})
              SELECT id, profile, revision, {DERIVED_VERSION}{", ?" * len(Listing._fields)} FROM games WHERE id = ?"""
    connection.execute(add, (*copy.listing, game_id))  # Its old path and notes go with the old row.
    connection.execute("INSERT INTO paths VALUES (?, ?)", (game_id, copy.path))
    if copy.notes:
        connection.execute("INSERT INTO notes VALUES (?, ?)", (game_id, copy.notes))
    other_moves = "reviewed_moves != (SELECT moves_digest FROM games WHERE id = game)"
    connection.execute(f"DELETE FROM reviews WHERE game = ? AND {other_moves}", (game_id,))


def index_changed(connection: sqlite3.Connection, progress: Progress = ignore_progress) -> None:
    """Bring the cache in line with the library: either may have been replaced, or a crash come between the two."""
    listed = "SELECT revision, game FROM all_listings"
    stored = "SELECT revision, id FROM games"
    differing = connection.execute(f"{listed} EXCEPT {stored} ORDER BY 1, 2").fetchall()
    with connection:
        for _revision, game_id in differing:
            connection.execute("DELETE FROM all_listings WHERE game = ?", (game_id,))
            connection.execute("UPDATE reviews SET rules = '' WHERE game = ?", (game_id,))
        if differing:
            connection.execute("DELETE FROM reviews WHERE game NOT IN (SELECT id FROM games)")
    [(total,)] = connection.execute("SELECT (SELECT count(*) FROM games) - (SELECT count(*) FROM all_listings)")
    if total:
        done, missing = 0, "SELECT id FROM games WHERE id NOT IN (SELECT game FROM all_listings)"
        try:
            progress(0, total)
            while count := index_some(connection, missing):
                progress(done := done + count, total)
        finally:
            progress(total, total)


def index_some(connection: sqlite3.Connection, selection: str) -> int:
    """A page of the selected games, which is saved, so a start that is cut short loses no work. Returns how many."""
    find = f"SELECT id, revision, CAST(pgn AS TEXT) FROM games WHERE id IN ({selection} LIMIT {_PAGE})"
    rows = connection.execute(find).fetchall()
    copies = [_stored_copy(RawGame(game_id, text)) for game_id, _revision, text in rows]
    with connection:
        connection.execute("BEGIN IMMEDIATE")
        for (game_id, revision, _text), copy in zip(rows, copies, strict=True):
            # Another program may have changed the game meanwhile.
            if connection.execute("SELECT revision FROM games WHERE id = ?", (game_id,)).fetchone() == (revision,):
                write_index(connection, game_id, copy)
    return len(rows)


def _stored_copy(raw: RawGame) -> Copy:
    try:
        return read_copy(raw)
    except GameError as error:  # A damaged game is still listed, so that its text can be exported.
        return copy_of_tree(Game(raw.number, raw.head()[0], MoveList(), warnings=(str(error),)), chess.pgn.Game())


def _read_plain(raw: RawGame) -> Copy | None:
    """The quick way, for a game as the sites export it: standard moves, perhaps each with a clock, and the result."""
    tags, moves_start = raw.head()
    parts = _CLOCK.split(raw.text[moves_start:])
    *sans, result = _NUMBER.sub(" ", " ".join(parts[::2])).split() or [""]
    comments = tuple(parts[1::2])
    if not raw.text.startswith("[") or result not in ("1-0", "0-1", "1/2-1/2", "*") or result != tags.get("Result"):
        return None
    if len(comments) not in (0, len(sans)) or len(sans) > limits.PLIES or not all(map(SAN.fullmatch, sans)):
        return None
    try:
        board = start_position(tags)
        start = board.fen()
        line = walk(board, map(board.parse_san, sans))
    except (ValueError, ChessRankError):
        return None
    moves = MoveList(tuple(board.move_stack), start, board.chess960)
    clocks = comments[:2]  # Enough to tell the speed.
    return _walked_copy(Game(raw.number, tags, moves, result, text=raw.text, comments=clocks, source=raw.source), line)
