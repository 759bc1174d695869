"""A piece moves out of the way of another, which then attacks."""

from collections.abc import Iterator

import chess

from chessrank_desktop.coach.combination import Motif
from chessrank_desktop.coach.geometry import Strike, is_between, worth
from chessrank_desktop.coach.theme import Theme
from chessrank_desktop.scoring.exchange import VALUES

WITH_ATTACK, CHECK, CHECK_WITH_ATTACK = "with an attack of its own", "check", "check with an attack"


def discovered_attack(strike: Strike) -> Iterator[Motif]:
    board, origin = strike.after, strike.move.from_square
    if strike.before.is_castling(strike.move) or board.checkers_mask().bit_count() > 1:
        return
    for target in strike.targets:
        for slider in board.attackers(strike.color, target):
            if slider == strike.square or not is_between(origin, slider, target):
                continue
            if worth(board, target) == 1 and strike.taken:
                continue  # The point of that move is its own capture.
            check = target == board.king(board.turn)
            own = [square for square in strike.hit if square != target][:1]
            second = max([VALUES[strike.taken or chess.KING], *(strike.stakes[square] for square in own)])
            yield strike.motif(
                Theme.DISCOVERED_ATTACK,
                target,
                slider,
                *own,
                arrows=((slider, target), *((strike.square, square) for square in own)),
                detail=(CHECK_WITH_ATTACK if check else WITH_ATTACK) if own else CHECK if check else None,
                prey=(target, *own) if worth(board, target) > 1 else (target,),
                hunters=(slider, strike.square),
                stake=min(strike.stakes[target], second),
                enables=check or (bool(strike.taken) and worth(board, target) > 3),
            )
