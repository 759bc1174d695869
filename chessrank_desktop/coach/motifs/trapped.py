"""A piece is attacked, and has no safe square."""

from collections.abc import Iterator

import chess

from chessrank_desktop.coach.combination import Motif
from chessrank_desktop.coach.geometry import Strike, at_stake, safe_moves, worth
from chessrank_desktop.coach.theme import Theme
from chessrank_desktop.scoring.exchange import exchange, played


def trapped(strike: Strike) -> Iterator[Motif]:
    board = strike.after
    covered = board.attacks_mask(strike.square) | chess.BB_SQUARES[strike.square]
    for prey, stake in strike.stakes.items():
        hunted = prey in strike.targets or covered & board.attacks_mask(prey) & ~board.occupied_co[board.turn]
        if hunted and _is_trapped(board, prey):
            arrows = tuple((square, prey) for square in board.attackers(strike.color, prey))
            yield strike.motif(Theme.TRAPPED_PIECE, prey, arrows=arrows, prey=(prey,), stake=stake)


def _is_trapped(board: chess.Board, prey: chess.Square) -> bool:
    if worth(board, prey) < 3 or board.is_check() or board.is_pinned(board.turn, prey) or any(safe_moves(board, prey)):
        return False
    lines = (chess.between(attacker, prey) for attacker in board.attackers(not board.turn, prey))
    blocks = (move for line in lines for move in board.generate_legal_moves(~chess.BB_SQUARES[prey], line))
    return not any(exchange(board, move) >= 0 and not at_stake(played(board, move), prey) for move in blocks)
