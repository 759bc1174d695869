"""The few moves that decided a game."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import chess

from chessrank_desktop.scoring.label import SERIOUS_ERRORS, Label
from chessrank_desktop.scoring.review import Review, Verdict

_MOST_ERRORS = 6
_SLIDE_POINTS = 10
_SLIDE_MOVES = range(4, 13)
_NEGLIGIBLE = 0.5


@dataclass(frozen=True)
class Moment:
    ply: int
    points: float
    """Win% given away."""
    last_ply: int | None = None
    """Set for a slow slide, which runs from `ply` to here with no single mistake."""


def key_moments(review: Review) -> list[Moment]:
    """The costliest errors, every sacrifice and every slow slide, in the order of the game."""
    verdicts = [verdict for verdict in review.verdicts if verdict]
    errors = sorted((v for v in verdicts if v.merit in SERIOUS_ERRORS), key=lambda verdict: -verdict.loss)
    chosen = errors[:_MOST_ERRORS] + [verdict for verdict in verdicts if verdict.merit is Label.BRILLIANT]
    moments = [Moment(verdict.ply, verdict.loss) for verdict in chosen]
    moments += [slide for color in chess.COLORS for slide in _slides(review.moves_of(color))]
    return sorted(moments, key=lambda moment: moment.ply)


def _slides(moves: Sequence[Verdict]) -> Iterator[Moment]:
    """The steepest stretch, and then the same on either side of it. What the opponent gave back does not count."""
    best: tuple[float, int, int] | None = None
    for start, first in enumerate(moves):
        lost = 0.0
        for end in range(start, min(len(moves), start + _SLIDE_MOVES[-1]) if first.loss > _NEGLIGIBLE else 0):
            if moves[end].merit in SERIOUS_ERRORS:
                break
            lost += moves[end].loss
            points = min(lost, first.outcome.win_before - moves[end].outcome.win_after)
            long_enough = end - start + 1 in _SLIDE_MOVES and moves[end].loss > _NEGLIGIBLE
            if long_enough and points >= (best[0] if best else _SLIDE_POINTS):
                best = (points, start, end)
    if best:
        points, start, end = best
        yield Moment(moves[start].ply, points, moves[end].ply)
        yield from _slides(moves[:start])
        yield from _slides(moves[end + 1 :])
