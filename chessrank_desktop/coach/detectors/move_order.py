"""The right idea, done the wrong way: in the wrong order, or with the wrong piece."""

from collections.abc import Iterator

from chessrank_desktop.coach.fact import Fact, Stance
from chessrank_desktop.coach.situation import Course, Situation
from chessrank_desktop.coach.theme import Theme
from chessrank_desktop.scoring.exchange import victim

_WEIGHT = 0.2
"""Both are told in any case, so whatever says why the other way is right comes first."""


def move_order(situation: Situation) -> Iterator[Fact]:
    """Its line runs from the better move on to the move played."""
    better = situation.better
    if better and situation.is_error and not situation.played.score.is_mate() and _comes_first(situation, better):
        yield Fact(Theme.MOVE_ORDER, Stance.MISSES, (better.move.to_square,), tuple(better.moves[:3]), _WEIGHT)


def wrong_piece(situation: Situation) -> Iterator[Fact]:
    before, move, better = situation.before, situation.move, situation.better
    if not (better and situation.is_error and before.is_capture(move) and before.is_capture(better.move)):
        return
    if better.move.to_square == move.to_square and better.move.from_square != move.from_square:
        pieces = tuple(before.piece_type_at(each.from_square) or 0 for each in (move, better.move))
        yield Fact(Theme.WRONG_PIECE, Stance.MISSES, (move.to_square,), (better.move,), _WEIGHT, pieces=pieces)


def _comes_first(situation: Situation, better: Course) -> bool:
    """A check or an exchange is followed by the very move played, whose own line never gets it in."""
    forcing = better.after.is_check() or (situation.before.is_capture(better.move) and better.is_taken())
    if not forcing or better.moves[2:3] != [situation.move] or situation.move.to_square == better.move.to_square:
        return False
    same_capture = victim(better.boards[2], situation.move) == victim(situation.before, situation.move)
    return same_capture and better.move not in situation.played.moves[2:5:2]
