"""Taking back what has just been taken, or failing to."""

from collections.abc import Iterator
from dataclasses import replace

from chessrank_desktop.coach.fact import Certainty, Fact, Stance
from chessrank_desktop.coach.situation import Course, Situation
from chessrank_desktop.coach.theme import Theme
from chessrank_desktop.scoring.exchange import VALUES, exchange, victim

_WEIGHT = 0.95
"""Above every positional fact, and below any material that is won."""


def recapture(situation: Situation) -> Iterator[Fact]:
    squares = {taken.square for taken in situation.owed if taken.by != situation.color}
    squares |= {taken.square for taken in situation.exchange[-1:]}
    move, better = situation.move, situation.better
    if move.to_square in squares and (piece := victim(situation.before, move)):
        yield Fact(Theme.RECAPTURE, Stance.DOES, (move.to_square,), (move,), _WEIGHT, pieces=(piece,))
    elif better and better.move.to_square in squares and _costs(situation, better):
        piece = victim(situation.before, better.move)
        if piece:
            fact = Fact(Theme.RECAPTURE, Stance.MISSES, (better.move.to_square,), (better.move,), VALUES[piece])
            yield replace(fact, pieces=(piece,), certainty=Certainty.FORCED)


def _costs(situation: Situation, better: Course) -> bool:
    """A recapture that is only put off loses nothing, and an even trade takes back nothing cheaper."""
    color, course = situation.color, situation.played
    never = all(move.to_square != better.move.to_square for move in course.moves[::2])
    behind = better.net(color) > course.net(color) or (never and better.first_net > course.first_net)
    prize = VALUES.get(victim(situation.before, better.move) or 0, 0)
    owed = any(taken.by != color and VALUES[taken.piece] >= prize for taken in situation.owed)
    return situation.is_error and behind and (owed or exchange(situation.before, better.move) > 0)
