"""What lists, Home, the opening tree and Practice need of a game's review, so that none of them has to load it."""

import json
import sqlite3
from collections.abc import Sequence
from enum import StrEnum
from functools import partial
from typing import NamedTuple

import chess

from chessrank_desktop.base.evaluation import Line, format_line
from chessrank_desktop.base.progress import Progress
from chessrank_desktop.library.cache import DERIVED_VERSION
from chessrank_desktop.library.database import AMONG, Database
from chessrank_desktop.library.index import index_some
from chessrank_desktop.library.listing import Filter, where
from chessrank_desktop.pgn.game import text_digest
from chessrank_desktop.scoring.label import Label
from chessrank_desktop.scoring.review import Review

OPENING_PLIES = 40
"""For this many plies the opening tree knows the verdicts, and looks for errors that recur."""


class ErrorRow(NamedTuple):
    """The columns of `errors`."""

    ply: int
    color: chess.Color
    epd: str
    """The position before the move, which also names its card in Practice."""
    move: str
    """With its number, as in 18...Nxe4."""
    label: Label
    loss: float
    chances: float
    """Win% before the move."""
    theme: str
    best: str | None = None
    """In UCI."""
    findability: float | None = None
    """From 0 to 1, how likely the player is to find the best move."""
    doubtful: bool = False
    """A deeper search might not uphold the verdict."""
    cause: str = ""


class LandmarkKind(StrEnum):
    LOSING_MOVE = "losing-move"
    LOST_WIN = "lost-win"
    """The detail of these two is the error's cause."""
    EARLY_END = "early-end"
    """The side lost the game in a position that was not lost. The detail says how."""
    QUIET = "quiet"
    """There was no tactic, and the move played was right."""
    THREAT = "threat"
    """There was only a threat to meet, and the move played met it."""
    WIN = "win"
    """A winning position in a game that was not won."""
    DRAW = "draw"
    """A level ending in a game that was lost."""
    SPOILED_ENDING = "spoiled-ending"
    """The detail is the key of the basic ending that matches it."""


class Landmark(NamedTuple):
    """A position that Home and training come back to, other than an error. The columns of `landmarks`."""

    kind: LandmarkKind
    color: chess.Color
    ply: int
    epd: str
    move: str
    """The one played there, with its number."""
    detail: str = ""


LANDMARK_COLUMNS = ", ".join(Landmark._fields)


class Reviewed(NamedTuple):
    moves_digest: str
    rules: str
    """Stands for all that shaped the review."""
    white_accuracy: float | None
    black_accuracy: float | None
    story: str = ""
    """The values that its first sentence is made of."""
    opening: Sequence[tuple[str, str | None]] = ()
    """From `opening_verdicts`."""
    errors: Sequence[ErrorRow] = ()
    summary: str | None = None
    """The Report's, as text."""
    landmarks: Sequence[Landmark] = ()


def opening_verdicts(review: Review) -> list[tuple[str, str | None]]:
    """For each of the first plies, the score after it and its label."""
    pairs = zip(review.scores[1:], review.verdicts[:OPENING_PLIES], strict=False)
    return [
        (format_line(Line(score)) if score else "", verdict.merit.value if verdict else None)
        for score, verdict in pairs
    ]


def mark_reviewed(database: Database, game_id: int, reviewed: Reviewed) -> None:
    """It replaces the game's earlier review. Nothing is written if the game is gone, or has other moves by now."""
    database.use(partial(_save, game_id, reviewed))


def unreviewed_games(database: Database) -> list[int]:
    """The ids of those that have moves, newest first."""
    return _newest(database, Filter(reviewed=False), "plies > ?", 0)


def outdated_games(database: Database, rules: str, limit: int = -1) -> list[int]:
    """The ids of those that can be derived again, newest first.

    They were reviewed under other rules, or their tags or clocks have changed, or only their searches are left.
    """
    searched = "EXISTS (SELECT 1 FROM games JOIN chunks USING (moves_digest) WHERE id = listings.game)"
    return _newest(database, Filter(), f"coalesce(rules != ?, {searched})", rules, limit)


def refresh_listings(database: Database, progress: Progress) -> None:
    """Index again the games that another version of the program has indexed."""
    outdated = f"SELECT game FROM all_listings WHERE version != {DERIVED_VERSION}"
    total, done = len(database.read(outdated)), 0
    while done < total and (count := database.use(partial(index_some, selection=outdated))):
        done += count
        progress(done, total)


def cached_summary(database: Database, pgn: str) -> tuple[str | None, str | None]:
    """That of a game in a file, which need not be read for it, and the rules that it was made under."""
    find = "SELECT summary, rules FROM summaries JOIN listings USING (game) WHERE pgn_digest = ?"
    return next(iter(database.read(find, text_digest(pgn))), (None, None))


def cache_summary(database: Database, pgn: str, game_id: int, rules: str, summary: str) -> None:
    """Nothing is written for a game that has been deleted meanwhile."""
    save = "INSERT OR REPLACE INTO summaries SELECT ?, game, ?, ? FROM reviews WHERE game = ?"
    database.write_cache(save, text_digest(pgn), rules, summary, game_id)


def game_summary(database: Database, game_id: int) -> tuple[str | None, str | None]:
    """The latest of a game in the library, and its rules. They are empty if the game has changed since."""
    find = """SELECT summary, iif(reviews.rules = '', '', summaries.rules) FROM reviews JOIN summaries USING (game)
              WHERE game = ? ORDER BY summaries.rowid DESC"""
    return next(iter(database.read(find, game_id)), (None, None))


def landmarks_of(database: Database, ids: Sequence[int]) -> dict[int, list[Landmark]]:
    """By game, for both sides. One that has no review, or one that waits to be derived again, is left out."""
    current = f"SELECT game FROM reviews WHERE game {AMONG} AND rules != ''"
    found: dict[int, list[Landmark]] = {game: [] for game in database.column(current, list(ids))}
    find = f"SELECT game, {LANDMARK_COLUMNS} FROM landmarks WHERE game {AMONG} AND kind {AMONG}"
    for game, kind, color, *rest in database.read(find, list(found), list(LandmarkKind)):
        found[game].append(Landmark(LandmarkKind(kind), bool(color), *rest))
    return found


def _newest(database: Database, wanted: Filter, test: str, value: object, limit: int = -1) -> list[int]:
    condition, values = where(wanted)
    find = f"""SELECT game FROM listings LEFT JOIN reviews USING (game) WHERE {condition} AND {test}
               ORDER BY played DESC, game DESC LIMIT ?"""
    return database.column(find, *values, value, limit)


def _save(game_id: int, reviewed: Reviewed, connection: sqlite3.Connection) -> None:
    connection.execute("BEGIN IMMEDIATE")
    find = "SELECT CAST(pgn AS TEXT) FROM games WHERE id = ? AND moves_digest = ?"
    if not (game := connection.execute(find, (game_id, reviewed.moves_digest)).fetchone()):
        return
    figures = (reviewed.moves_digest, reviewed.white_accuracy, reviewed.black_accuracy, reviewed.rules, reviewed.story)
    # All that was derived from the earlier review goes with its row, but for the summaries of the game's other texts.
    find = "SELECT * FROM summaries WHERE game = ? AND rules = ?"
    others = connection.execute(find, (game_id, reviewed.rules)).fetchall()
    connection.execute("INSERT OR REPLACE INTO reviews VALUES (?, ?, ?, ?, ?, ?)", (game_id, *figures))
    connection.executemany("INSERT INTO summaries VALUES (?, ?, ?, ?)", others)
    plies = json.dumps(reviewed.opening, separators=(",", ":"))
    connection.execute("INSERT INTO opening_verdicts VALUES (?, ?)", (game_id, plies))
    add = f"INSERT INTO errors VALUES (?, {', '.join('?' * len(ErrorRow._fields))})"
    connection.executemany(add, [(game_id, *error) for error in reviewed.errors])
    add = f"INSERT INTO landmarks VALUES (?, {', '.join('?' * len(Landmark._fields))})"
    connection.executemany(add, [(game_id, *landmark) for landmark in reviewed.landmarks])
    if reviewed.summary is not None:
        summary = (text_digest(game[0]), game_id, reviewed.rules, reviewed.summary)
        connection.execute("INSERT OR REPLACE INTO summaries VALUES (?, ?, ?, ?)", summary)
