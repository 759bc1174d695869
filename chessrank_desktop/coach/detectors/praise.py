"""What earns a move its label: the piece that a Brilliant one offers, and why a Great one has no equal."""

from collections.abc import Iterator
from typing import NamedTuple

import chess

from chessrank_desktop.coach.combination import achieved
from chessrank_desktop.coach.fact import Certainty, Fact, Stance
from chessrank_desktop.coach.geometry import Strike
from chessrank_desktop.coach.motifs import motifs_on_board
from chessrank_desktop.coach.playout import Gain, Playout
from chessrank_desktop.coach.proof import stated
from chessrank_desktop.coach.situation import Situation
from chessrank_desktop.coach.theme import Theme
from chessrank_desktop.scoring.exchange import played
from chessrank_desktop.scoring.label import Label
from chessrank_desktop.scoring.standing import Standing, standing

_SHOWN_PLIES = 4
_ONLY_MOVE = 0.05
"""Its weight is slight, so that what the move does is said first."""
_LONGEST_LINE = 5


def sacrifice(situation: Situation) -> Iterator[Fact]:
    """Its line takes the piece where that is best or is seen to lose. Otherwise it shows how it is declined."""
    if situation.label is not Label.BRILLIANT or not (offer := situation.outcome.offer):
        return
    course, capture, color = situation.played, offer.capture, situation.color
    line: Playout = course
    won = achieved(course, color, course.score)
    accepted = any(reply.to_square == capture.to_square for reply in course.moves[1:2])
    if not accepted and (found := situation.oracle.best_line(played(situation.after, capture))):
        taken = Playout(situation.before, (course.move, capture, *found.pv))
        if trap := achieved(taken, color, found.score.pov(color)):
            line, won, accepted = taken, trap, True
    if won and won.gain and not accepted:
        won = None
    yield Fact(
        Theme.SACRIFICE,
        Stance.DOES,
        (capture.to_square,),
        won.moves if won else tuple(line.moves[: min(line.quiet_from(3), _SHOWN_PLIES)]),
        weight=1,
        pieces=(offer.piece,),
        arrows=((capture.from_square, capture.to_square),),
        gain=won.gain if won else None,
        mate=won.mate and won.mate - 1 if won else None,
        certainty=Certainty.LIKELY,
        rebuttal=_point(line) if accepted else None,
    )


def _point(line: Playout) -> Fact | None:
    """The motif of the move that follows once the piece is taken."""
    motifs = motifs_on_board(Strike.of(line, 2)) if len(line.moves) > 2 else []
    motif = max((each for each in motifs if each.stake), key=lambda each: each.stake, default=None)
    return motif and stated(motif, Stance.DOES, tuple(line.moves[:3]))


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
    keeps = standing(situation.outcome.before)
    if standing(lines[1].score.pov(color)) is Standing.WINNING:
        keeps = Standing.BETTER
    other = NextBest((second.moves[0],), keeps)
    against = achieved(second, not color, lines[1].score.pov(not color))
    if against and (not against.gain or len(against.moves) <= _LONGEST_LINE):
        apart = situation.played.net(color) - second.net(color)
        if not against.gain or apart >= min(2, against.gain.net):
            other = NextBest(against.moves, keeps, against.gain, against.mate)
    yield Fact(Theme.ONLY_MOVE, Stance.DOES, (situation.move.to_square,), (situation.move,), _ONLY_MOVE, detail=other)
