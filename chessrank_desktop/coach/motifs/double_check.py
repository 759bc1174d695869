"""Two pieces give check at once, so the king has to move."""

from collections.abc import Iterator

from chessrank_desktop.coach.combination import Motif
from chessrank_desktop.coach.geometry import Strike
from chessrank_desktop.coach.theme import Theme


def double_check(strike: Strike) -> Iterator[Motif]:
    board = strike.after
    king, checkers = board.king(board.turn), sorted(board.checkers(), key=lambda each: each != strike.square)
    if king is not None and len(checkers) > 1:
        arrows = tuple((each, king) for each in checkers)
        yield strike.motif(Theme.DOUBLE_CHECK, king, *checkers, arrows=arrows, stake=1, enables=True)
