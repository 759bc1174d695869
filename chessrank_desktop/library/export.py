"""Games from the library as standard PGN, with all of the player's notes and none of ours.

Each is marked with its revision, so that opening it later brings only what has been changed in it since.
"""

import re
import sqlite3
from collections.abc import Iterable, Iterator, Sequence
from functools import partial

from chessrank_desktop.base.moves import MoveList
from chessrank_desktop.base.progress import Progress, ignore_progress
from chessrank_desktop.library.copies import own_tree
from chessrank_desktop.library.database import AMONG, Database
from chessrank_desktop.library.games import saved_games
from chessrank_desktop.library.index import SAN, copy_of_text
from chessrank_desktop.library.versions import Origin, keep_current, keep_text, texts_of
from chessrank_desktop.pgn.comments import in_lines
from chessrank_desktop.pgn.game import Game, GameError, text_digest
from chessrank_desktop.pgn.marks import ExportMark, mark_of, remove_ours, with_mark
from chessrank_desktop.pgn.parse import start_position
from chessrank_desktop.pgn.split import RawGame, tags_of
from chessrank_desktop.pgn.tree import read_game, tree_of, write_tree

_PAGE = 500
_WIDTH = 79
_TOKEN = re.compile(rf"\{{[^{{}}]{{0,200}}\}}|\d+\.(?:\.\.)?|{SAN.pattern}[!?]{{0,2}}|\$\d+|[()]")
_STANDARD = re.compile(rf"\s*(?=[\d{{])(?P<moves>(?:(?:{_TOKEN.pattern})\s*)*+)(?P<result>1-0|0-1|1/2-1/2|\*)\s*")


def exported_games(database: Database, ids: Sequence[int], progress: Progress = ignore_progress) -> Iterator[str]:
    """The parts of one file."""
    find = f"SELECT id, uid, faultless FROM games JOIN listings ON game = id WHERE id {AMONG}"
    for start in range(0, len(ids), _PAGE):
        page, texts = list(ids[start : start + _PAGE]), dict[int, str]()
        about = {game_id: rest for game_id, *rest in database.read(find, page)}
        for raw in saved_games(database, page):
            progress(start + len(texts), len(ids))
            uid, faultless = about.get(raw.number, ("", False))
            text = (faultless and _rewrapped(raw)) or _rewritten(raw)
            texts[raw.number] = with_mark(text, ExportMark(text_digest(raw.text), uid)).strip()
        database.change(partial(_remember, texts))
        yield from (f"{text}\n\n" for text in texts.values())


def export_mark(database: Database, game_id: int | None, text: str) -> ExportMark:
    """For an export of the open game, whose `text` is kept as its base."""
    copy = copy_of_text(text)

    def keep(connection: sqlite3.Connection) -> ExportMark | None:
        if not (row := connection.execute("SELECT uid FROM games WHERE id = ?", (game_id,)).fetchone()) or not game_id:
            return None
        # If an export of this text has come back changed, a new one with its mark would seem to undo those changes.
        texts, base = texts_of(connection, game_id).values(), text
        while _came_back_changed(texts, text, mark := ExportMark(text_digest(base), row[0])):
            base += "\n"
        keep_text(connection, game_id, copy._replace(text=base), Origin.EXPORTED)
        return mark

    return database.change(keep) or ExportMark(text_digest(text))


def _came_back_changed(texts: Iterable[str], exported: str, mark: ExportMark) -> bool:
    def own_text(text: str) -> str:
        tree = own_tree(text)
        return text if tree is None else write_tree(tree)

    return any(own_text(each) != own_text(exported) for each in texts if mark_of(tags_of(each)) == mark)


def _remember(texts: dict[int, str], connection: sqlite3.Connection) -> None:
    """Such a text need not be read when it comes back. A run of edits must leave its revision as a version."""
    edited = connection.execute(f"SELECT id FROM games WHERE cause = ? AND id {AMONG}", (Origin.EDITED, list(texts)))
    keep_current(connection, [game_id for (game_id,) in edited])
    note = "INSERT OR IGNORE INTO copies SELECT ?, id FROM games WHERE id = ?"
    connection.executemany(note, ((text_digest(text), game_id) for game_id, text in texts.items()))


def _rewrapped(raw: RawGame) -> str | None:
    """The quick way: moves that are written as the standard says need not be played through."""
    tags, moves_start = raw.head()
    found = _STANDARD.fullmatch(raw.text, moves_start)
    if not found or not raw.text.startswith("[") or found["result"] != tags.get("Result") or "[%chessrank" in raw.text:
        return None
    try:
        start = start_position(tags)
    except GameError:
        return None
    empty = tree_of(Game(raw.number, tags, MoveList((), start.fen(), start.chess960), found["result"]))
    remove_ours(empty)
    head = write_tree(empty).partition("\n\n")[0]
    tokens = (f"{{ {each[1:-1].strip()} }}" if each[0] == "{" else each for each in _TOKEN.findall(found["moves"]))
    return f"{head}\n\n{in_lines([*tokens, found['result']], _WIDTH)}"


def _rewritten(raw: RawGame) -> str:
    """A game that cannot be read to its end goes out as it is stored, so that none of it is left behind."""
    try:
        game = read_game(raw.text)
    except GameError:
        return raw.text
    if game.cut_short:
        return raw.text
    tree = tree_of(game)
    remove_ours(tree)
    return write_tree(tree)
