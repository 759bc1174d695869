"""A Great move, and what goes wrong with the next best."""

from collections.abc import Iterator
from typing import NamedTuple

import chess

from chessrank_desktop.coach.combination import achieved
from chessrank_desktop.coach.fact import Fact, Stance
from chessrank_desktop.coach.gain import Gain
from chessrank_desktop.coach.playout import Playout
from chessrank_desktop.coach.situation import Situation
from chessrank_desktop.coach.theme import Theme
from chessrank_desktop.scoring.label import Label
from chessrank_desktop.scoring.standing import Standing, standing

_WEIGHT = 0.05
"""What the move does is said first."""
_LONGEST_LINE = 5


class NextBest(NamedTuple):
    """The second line, with what it gives the opponent where that tells the two moves apart."""

    moves: tuple[chess.Move, ...]
    keeps: Standing
    """What the move keeps, and the next best does not."""
    gain: Gain | None = None
    mate: int | None = None


def only_move(situation: Situation) -> Iterator[Fact]:
    evaluation, color = situation.review.positions[situation.ply], situation.color
    lines = evaluation.lines if evaluation else ()
    if situation.label is not Label.GREAT or len(lines) < 2:
        return
    second = Playout(situation.before, lines[1].pv)
    if not second.moves:
        return
    keeps = standing(situation.verdict.outcome.before)
    if standing(lines[1].score.pov(color)) is Standing.WINNING:
        keeps = Standing.BETTER
    other = NextBest((second.moves[0],), keeps)
    against = achieved(second, not color, lines[1].score.pov(not color))
    if against and (not against.gain or len(against.moves) <= _LONGEST_LINE):
        apart = situation.played.net(color) - second.net(color)
        if not against.gain or apart >= min(2, against.gain.net):
            other = NextBest(against.moves, keeps, against.gain, against.mate)
    yield Fact(Theme.ONLY_MOVE, Stance.DOES, (situation.move.to_square,), (situation.move,), _WEIGHT, detail=other)
