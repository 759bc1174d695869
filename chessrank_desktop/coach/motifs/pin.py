"""A piece cannot leave its line without exposing a dearer one: so it is won, or it fails as a defender."""

from collections.abc import Iterator

import chess

from chessrank_desktop.coach.combination import Motif
from chessrank_desktop.coach.geometry import Strike, at_stake, attacks, is_between, worth
from chessrank_desktop.coach.theme import Theme
from chessrank_desktop.scoring.exchange import VALUES

PINS, PILES_ON, CANNOT_TAKE = "pins", "piles on", "cannot take"


def pin(strike: Strike) -> Iterator[Motif]:
    board, moved = strike.after, strike.square
    for slider, front, back in pins(strike):
        absolute = board.piece_type_at(back) == chess.KING
        motif = strike.motif(Theme.PIN, front, back, slider, arrows=((slider, back),))
        if (slider == moved or attacks(board, moved, front)) and (absolute or worth(board, front) > 1):
            stake = min(strike.stakes.get(front, 0), at_stake(board, back, without=front))
            stake *= worth(board, front) > worth(board, slider) or not attacks(board, front, slider)
            prey = (front, back) if slider == moved else (front,)
            yield motif._replace(detail=PINS if slider == moved else PILES_ON, prey=prey, stake=stake)
        if slider != moved and attacks(board, front, moved) and not is_between(moved, slider, back):
            tempting = worth(board, front) <= worth(board, moved) or not board.is_attacked_by(strike.color, moved)
            sole = board.attackers_mask(board.turn, moved) & ~board.kings == chess.BB_SQUARES[front]
            holds = tempting and (absolute or sole)
            gains = strike.taken or strike.targets or attacks(board, moved, front)
            stake = VALUES[strike.taken or chess.PAWN] if holds and gains else 0
            yield motif._replace(detail=CANNOT_TAKE, prey=(back,), hunters=(slider,), stake=stake, enables=holds)


def pins(strike: Strike) -> Iterator[tuple[chess.Square, chess.Square, chess.Square]]:
    """The pinning piece, the pinned one, and the one behind it."""
    board = strike.after
    for slider, front, back in strike.lines:
        exposed = worth(board, back) > worth(board, slider) or not board.is_attacked_by(board.turn, back)
        if exposed and worth(board, back) > worth(board, front):
            yield slider, front, back
