"""The piece that a Brilliant move offers, and what happens if it is taken."""

from collections.abc import Iterator

from chessrank_desktop.coach.combination import achieved
from chessrank_desktop.coach.fact import Certainty, Fact, Stance
from chessrank_desktop.coach.motifs import motifs_on_board
from chessrank_desktop.coach.motifs.geometry import Strike
from chessrank_desktop.coach.playout import Playout
from chessrank_desktop.coach.proof import stated
from chessrank_desktop.coach.situation import Situation
from chessrank_desktop.coach.theme import Theme
from chessrank_desktop.scoring.label import Label

_SHOWN_PLIES = 4


def sacrifice(situation: Situation) -> Iterator[Fact]:
    """Its line takes the piece where that is best or is seen to lose. Otherwise it shows how it is declined."""
    if situation.label is not Label.BRILLIANT or not (offer := situation.verdict.outcome.offer):
        return
    course, capture, color = situation.played, offer.capture, situation.color
    line: Playout = course
    won = achieved(course, color, course.score)
    accepted = any(reply.to_square == capture.to_square for reply in course.moves[1:2])
    if not accepted and (found := situation.oracle.after(situation.after, capture)):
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
    if len(line.moves) < 3:
        return None
    motifs = motifs_on_board(Strike.of(line, 2), at=2)
    motif = max((each for each in motifs if each.stake), key=lambda each: each.stake, default=None)
    return motif and stated(motif, Stance.DOES, tuple(line.moves[:3]))
