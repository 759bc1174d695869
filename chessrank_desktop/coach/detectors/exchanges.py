"""Taking back or failing to, and the right idea with the wrong piece or in the wrong order."""

from collections.abc import Iterator
from dataclasses import replace

from chessrank_desktop.coach.fact import Certainty, Fact, Stance
from chessrank_desktop.coach.situation import Course, Situation
from chessrank_desktop.coach.theme import Theme
from chessrank_desktop.scoring.exchange import VALUES, exchange, victim

_RECAPTURE = 0.95
"""Its weight: above every positional fact, and below any material that is won."""
_WRONG_WAY = 0.2
"""The weight of a wrong piece or order. Both are told in any case, so what is right about the other comes first."""


def recapture(situation: Situation) -> Iterator[Fact]:
    squares = {taken.square for taken in situation.owed if taken.by != situation.color}
    squares |= {taken.square for taken in situation.exchange[-1:]}
    move, better = situation.move, situation.better
    if move.to_square in squares and (piece := victim(situation.before, move)):
        yield Fact(Theme.RECAPTURE, Stance.DOES, (move.to_square,), (move,), _RECAPTURE, pieces=(piece,))
    elif better and situation.is_error and better.move.to_square in squares:
        piece = victim(situation.before, better.move)
        if piece and _costs(situation, better, VALUES[piece]):
            fact = Fact(Theme.RECAPTURE, Stance.MISSES, (better.move.to_square,), (better.move,), VALUES[piece])
            yield replace(fact, pieces=(piece,), certainty=Certainty.FORCED)


def _costs(situation: Situation, better: Course, prize: int) -> bool:
    """A recapture that is only put off loses nothing, and an even trade takes back nothing cheaper."""
    color, course = situation.color, situation.played
    never = all(move.to_square != better.move.to_square for move in course.moves[::2])
    behind = better.net(color) > course.net(color) or (never and better.first_net > course.first_net)
    owed = any(taken.by != color and VALUES[taken.piece] >= prize for taken in situation.owed)
    return behind and (owed or exchange(situation.before, better.move) > 0)


def move_order(situation: Situation) -> Iterator[Fact]:
    """Its line runs from the better move on to the move played."""
    better = situation.better
    if better and situation.is_error and not situation.played.score.is_mate() and _comes_first(situation, better):
        yield Fact(Theme.MOVE_ORDER, Stance.MISSES, (better.move.to_square,), tuple(better.moves[:3]), _WRONG_WAY)


def wrong_piece(situation: Situation) -> Iterator[Fact]:
    before, move, better = situation.before, situation.move, situation.better
    if not (better and situation.is_error and before.is_capture(move) and before.is_capture(better.move)):
        return
    if better.move.to_square == move.to_square and better.move.from_square != move.from_square:
        pieces = tuple(before.piece_type_at(each.from_square) or 0 for each in (move, better.move))
        yield Fact(Theme.WRONG_PIECE, Stance.MISSES, (move.to_square,), (better.move,), _WRONG_WAY, pieces=pieces)


def _comes_first(situation: Situation, better: Course) -> bool:
    """A check or an exchange is followed by the very move played, whose own line never gets it in."""
    forcing = better.after.is_check() or (situation.before.is_capture(better.move) and better.is_taken())
    if not forcing or better.moves[2:3] != [situation.move] or situation.move.to_square == better.move.to_square:
        return False
    same_capture = victim(better.boards[2], situation.move) == victim(situation.before, situation.move)
    return same_capture and better.move not in situation.played.moves[2:5:2]
