"""The positions of a reviewed game that Home and training come back to, other than its errors."""

from collections.abc import Sequence
from enum import StrEnum
from typing import NamedTuple

import chess

from chessrank_desktop.library.database import AMONG, Database
from chessrank_desktop.library.listing import Condition, is_named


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
    """The columns of `landmarks`."""

    kind: LandmarkKind
    color: chess.Color
    ply: int
    epd: str
    move: str
    """The one played there, with its number."""
    detail: str = ""


_COLUMNS = ", ".join(Landmark._fields)


def is_own_side(players: Sequence[str]) -> Condition:
    """For a table with a `color`, joined with `listings`: the player had that side, and the game is not deleted."""
    (white, keys), (black, _) = is_named("white", players), is_named("black", players)
    return f"iif(color, {white}, {black}) AND game NOT IN (SELECT game FROM deleted)", keys * 2


def own_landmarks(
    database: Database, players: Sequence[str], kinds: Sequence[LandmarkKind], limit: int
) -> list[tuple[int, Landmark]]:
    """Each with its game, the newest first."""
    test, values = is_own_side(players)
    find = f"""SELECT game, {_COLUMNS} FROM listings CROSS JOIN landmarks USING (game)
               WHERE kind {AMONG} AND {test} ORDER BY played DESC, game DESC LIMIT ?"""
    rows = database.read(find, list(kinds), *values, limit)
    return [(game, Landmark(LandmarkKind(kind), bool(color), *rest)) for game, kind, color, *rest in rows]


def landmarks_of(database: Database, ids: Sequence[int]) -> dict[int, list[Landmark]]:
    """By game, for both sides. One that has no review, or one that waits to be derived again, is left out."""
    current = f"SELECT game FROM reviews WHERE game {AMONG} AND rules != ''"
    found: dict[int, list[Landmark]] = {game: [] for game in database.column(current, list(ids))}
    find = f"SELECT game, {_COLUMNS} FROM landmarks WHERE game {AMONG} AND kind {AMONG}"
    for game, kind, color, *rest in database.read(find, list(found), list(LandmarkKind)):
        found[game].append(Landmark(LandmarkKind(kind), bool(color), *rest))
    return found
