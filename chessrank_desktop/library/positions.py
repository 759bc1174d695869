"""The queries behind the opening tree. Each takes a filter that names a colour."""

import json
from typing import NamedTuple

import chess
from chess.engine import PovScore

from chessrank_desktop.base.errors import ChessRankError
from chessrank_desktop.base.evaluation import parse_line
from chessrank_desktop.base.moves import MoveList
from chessrank_desktop.library.database import Database
from chessrank_desktop.library.listing import Filter, where
from chessrank_desktop.library.path import KEY_BYTES, STEP_BYTES, coded_move, path_moves, position_hash
from chessrank_desktop.library.reviews import OPENING_PLIES
from chessrank_desktop.pgn.game import points_for
from chessrank_desktop.pgn.parse import start_position
from chessrank_desktop.pgn.split import tags_of
from chessrank_desktop.scoring.label import Label


class Tally(NamedTuple):
    """From the player's side. A game without a result is only among `games`."""

    games: int = 0
    wins: int = 0
    draws: int = 0
    losses: int = 0
    reviewed: int = 0
    accuracy_sum: float = 0.0

    @property
    def points(self) -> float:
        return self.wins + self.draws / 2

    @property
    def score(self) -> float | None:
        """The mean, from 0 to 1."""
        finished = self.wins + self.draws + self.losses
        return self.points / finished if finished else None

    @property
    def accuracy(self) -> float | None:
        """The mean of the player's accuracy in the whole games."""
        return self.accuracy_sum / self.reviewed if self.reviewed else None


class Continuation(NamedTuple):
    move: chess.Move | None
    """None for the games that end here."""
    tally: Tally
    latest_reviewed: int | None


class RepeatedError(NamedTuple):
    """An error that the player has made, perhaps in several games."""

    game: int
    ply: int
    """These two say where to find it once."""
    epd: str
    san: str
    loss: float
    """The mean, in Win%."""
    best: str | None
    tally: Tally


class GamePath(NamedTuple):
    game: int
    added: float
    """When it came into the library."""
    points: float | None
    """The player's."""
    path: bytes


def game_paths(database: Database, wanted: Filter, limit: int) -> list[GamePath]:
    """The newest first."""
    condition, values = where(wanted)
    find = f"""SELECT game, added, result, CAST(path AS BLOB) FROM (
                   SELECT game, result, played FROM listings LEFT JOIN reviews USING (game) WHERE {condition}
                   ORDER BY played DESC, game DESC LIMIT ?
               ) JOIN paths USING (game) JOIN games ON id = game ORDER BY played DESC, game DESC"""
    rows = database.read(find, *values, limit)
    return [GamePath(game, added, points_for(bool(wanted.color), result), path) for game, added, result, path in rows]


def continuations(
    database: Database, wanted: Filter, board: chess.Board, without: int | None = None
) -> list[Continuation]:
    """What was played from the position, the most frequent first. A game counts where it first gets there."""
    condition, values = where(wanted)
    key = position_hash(board)
    # The LIMIT keeps the inner query apart. Otherwise SQLite would sort each game's whole path along with its move.
    find = f"""SELECT code, max(reviewed), {_tally(wanted)} FROM (
                   SELECT substr(path, instr(path, ?) + {KEY_BYTES}, 2) AS code, reviews.game AS reviewed, result,
                          {_side(wanted)}_accuracy
                   FROM listings CROSS JOIN paths USING (game) LEFT JOIN reviews USING (game)
                   WHERE {condition} AND instr(path, ?) AND game IS NOT ? LIMIT -1
               ) GROUP BY code ORDER BY count(*) DESC, code"""
    rows = database.read(find, key, *values, key, without)
    return [Continuation(coded_move(code), Tally(*tally), latest) for code, latest, *tally in rows]


def verdict_from(database: Database, game_id: int, board: chess.Board) -> tuple[PovScore | None, Label | None]:
    """The score after the move that this game played from the position, and its label."""
    find = "SELECT instr(path, ?), plies FROM paths JOIN opening_verdicts USING (game) WHERE game = ?"
    try:
        [(at, plies)] = database.read(find, position_hash(board), game_id)
        score, label = json.loads(plies)[at // STEP_BYTES]
        return parse_line(score).score, Label(label)
    except (IndexError, TypeError, ValueError):
        return None, None


def opening_errors(database: Database, wanted: Filter) -> list[RepeatedError]:
    """The player's errors in the opening, by what they have cost in all."""
    condition, values = where(wanted)
    # The same move may have another number in another game. Beside max(), the other columns are of that row.
    find = f"""SELECT max(game), ply, epd, ltrim(move, '0123456789.') AS san, avg(loss), best, {_tally(wanted)}
               FROM reviews CROSS JOIN listings USING (game) CROSS JOIN errors USING (game)
               WHERE {condition} AND color = ? AND ply < {OPENING_PLIES} AND NOT doubtful
               GROUP BY epd, san ORDER BY sum(loss) DESC"""
    rows = database.read(find, *values, wanted.color)
    return [
        RepeatedError(game, ply, epd, san, loss, best, Tally(*tally))
        for game, ply, epd, san, loss, best, *tally in rows
    ]


def saved_moves(database: Database, game_id: int) -> MoveList | None:
    """The main line, without reading the PGN's moves."""
    find = "SELECT CAST(pgn AS TEXT), CAST(path AS BLOB) FROM games JOIN paths ON game = id WHERE id = ?"
    try:
        [(text, path)] = database.read(find, game_id)
        start = start_position(tags_of(text))
    except (ValueError, ChessRankError):
        return None
    return MoveList(tuple(path_moves(path)), start.fen(), start.chess960)


def _side(wanted: Filter) -> str:
    assert wanted.color is not None
    return chess.COLOR_NAMES[wanted.color]


def _tally(wanted: Filter) -> str:
    won, lost = ("1-0", "0-1") if wanted.color else ("0-1", "1-0")
    accuracy = f"{_side(wanted)}_accuracy"
    results = ", ".join(f"sum(result = '{result}')" for result in (won, "1/2-1/2", lost))
    return f"count(*), {results}, count({accuracy}), total({accuracy})"
