"""One piece attacks two. With a pawn as a target, or by the king, it is a double attack."""

from collections.abc import Iterator

import chess

from chessrank_desktop.coach.combination import Motif
from chessrank_desktop.coach.geometry import Strike, worth
from chessrank_desktop.coach.theme import Theme


def fork(strike: Strike) -> Iterator[Motif]:
    board, forker = strike.after, strike.square
    for other in strike.hit[1:]:
        pair = (strike.hit[0], other)
        if not any(square in strike.targets for square in pair):
            continue
        plain = worth(board, other) == 1 or board.piece_type_at(forker) == chess.KING
        yield strike.motif(
            Theme.DOUBLE_ATTACK if plain else Theme.FORK,
            *pair,
            forker,
            arrows=tuple((forker, square) for square in pair),
            # Nobody gives up a piece to save a pawn.
            prey=(other,) if worth(board, other) == 1 < worth(board, pair[0]) else pair[::-1],
            hunters=(forker,),
            stake=min(strike.stakes[square] for square in pair),
        )
