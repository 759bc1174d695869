"""Which positions of a player's games there are to practise.

Errors in one position are one puzzle: the costliest of them.
"""

import sqlite3
from collections.abc import Sequence
from typing import Any, NamedTuple

from chessrank_desktop.library.database import AMONG, Database
from chessrank_desktop.library.listing import Condition, is_named
from chessrank_desktop.library.practice import PUZZLES
from chessrank_desktop.library.reviews import LANDMARK_COLUMNS, ErrorRow, Landmark, LandmarkKind
from chessrank_desktop.scoring.label import SERIOUS_ERRORS, Label

LOSING = 35.44
"""The Win% at which a side is losing. Such a position has no good answer."""

_CARDS = f"(SELECT puzzle, due FROM cards WHERE profile = profile() AND deck = '{PUZZLES}')"
_COLUMNS = ", ".join(ErrorRow._fields)
# CROSS JOIN fixes the order, so that the cost follows the errors and the cards, and not the size of the library.
_PRACTISED = f"FROM {_CARDS} CROSS JOIN errors CROSS JOIN listings USING (game) WHERE epd = puzzle AND NOT doubtful"
_INSTRUCTIVE = f"""FROM errors CROSS JOIN listings USING (game)
    WHERE chances > {LOSING} AND NOT doubtful AND label IN {tuple(label.value for label in SERIOUS_ERRORS)}"""
"""An Inaccuracy seldom has one clear answer."""
_NEW = f"{_INSTRUCTIVE} AND epd NOT IN (SELECT puzzle FROM {_CARDS})"


class PuzzleRow(NamedTuple):
    game: int
    error: ErrorRow


def due_puzzles(database: Database, players: Sequence[str], until: float, cause: str = "") -> list[PuzzleRow]:
    """The longest due first."""
    test, values = _own(players, cause)
    # Beside max(), SQLite takes the other columns from the row that has the maximum.
    find = f"""SELECT game, max(loss), {_COLUMNS} {_PRACTISED} AND due <= ? AND {test}
               AND label IN {tuple(label.value for label in Label)} GROUP BY epd ORDER BY due, game DESC"""
    return [PuzzleRow(game, _error(fields)) for game, _loss, *fields in database.read(find, until, *values)]


def new_puzzles(database: Database, players: Sequence[str], limit: int, cause: str = "") -> list[PuzzleRow]:
    """Instructive errors that were never practised, the costliest first."""
    test, values = _own(players, cause)
    find = f"SELECT game, {_COLUMNS} {_NEW} AND {test} ORDER BY loss DESC, game DESC"

    def costliest(connection: sqlite3.Connection) -> list[PuzzleRow]:
        """Few positions recur, so reading until there are enough is far quicker than grouping them all."""
        puzzles: dict[str, PuzzleRow] = {}
        for game, *fields in connection.execute(find, values):
            if len(puzzles) >= limit:
                break
            puzzles.setdefault((error := _error(fields)).epd, PuzzleRow(game, error))
        return list(puzzles.values())

    return database.use(costliest) or []


def cause_counts(database: Database, players: Sequence[str]) -> dict[str, tuple[int, str]]:
    """How many positions with an instructive error each cause has, and the costliest's EPD. The most frequent first."""
    test, values = _own(players)
    count = f"""SELECT cause, count(DISTINCT epd) AS n, epd, max(loss) {_INSTRUCTIVE} AND {test}
                GROUP BY cause ORDER BY n DESC, cause"""
    return {cause: (number, epd) for cause, number, epd, _loss in database.read(count, *values)}


def unpractised_causes(database: Database, players: Sequence[str], games: Sequence[int]) -> list[str]:
    """Those of the errors in `games` that were never practised, by what they cost, the costliest first."""
    test, values = _own(players)
    find = f"""SELECT cause {_NEW} AND {test} AND errors.game {AMONG}
               GROUP BY cause ORDER BY sum(loss) DESC, cause"""
    return database.column(find, *values, list(games))


def own_landmarks(
    database: Database, players: Sequence[str], kinds: Sequence[LandmarkKind], limit: int
) -> list[tuple[int, Landmark]]:
    """Each with its game, the newest first."""
    test, values = _own(players)
    find = f"""SELECT game, {LANDMARK_COLUMNS} FROM listings CROSS JOIN landmarks USING (game)
               WHERE kind {AMONG} AND {test} ORDER BY played DESC, game DESC LIMIT ?"""
    rows = database.read(find, list(kinds), *values, limit)
    return [(game, Landmark(LandmarkKind(kind), bool(color), *rest)) for game, kind, color, *rest in rows]


def _own(players: Sequence[str], cause: str = "") -> Condition:
    """For a table with a `color`, joined with `listings`: the player had that side, and the game is not deleted."""
    (white, keys), (black, _) = is_named("white", players), is_named("black", players)
    test = f"iif(color, {white}, {black}) AND game NOT IN (SELECT game FROM deleted)"
    return (f"{test} AND cause = ?", [*keys, *keys, cause]) if cause else (test, keys * 2)


def _error(fields: Sequence[Any]) -> ErrorRow:
    error = ErrorRow(*fields)
    return error._replace(color=bool(error.color), label=Label(error.label), doubtful=bool(error.doubtful))
