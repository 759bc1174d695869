"""A piece is attacked, and when it steps aside the one behind it can be taken."""

from collections.abc import Iterator

from chessrank_desktop.coach.combination import Motif
from chessrank_desktop.coach.geometry import Strike, at_stake, worth
from chessrank_desktop.coach.theme import Theme


def skewer(strike: Strike) -> Iterator[Motif]:
    board = strike.after
    for slider, front, back in strike.lines:
        if slider == strike.square and front in strike.stakes and worth(board, front) >= max(3, worth(board, back)):
            stake = at_stake(board, back, without=front) if worth(board, back) > 1 else 0
            motif = strike.motif(Theme.SKEWER, front, back, slider, arrows=((slider, back),))
            yield motif._replace(prey=(back,), hunters=(slider,), stake=stake)
