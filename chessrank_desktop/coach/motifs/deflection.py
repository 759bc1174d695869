"""A defender is lured from its post by a capture or a check."""

import chess

from chessrank_desktop.coach.combination import Combination, Motif
from chessrank_desktop.coach.geometry import attacks, is_between, needs_a_guard
from chessrank_desktop.coach.theme import Theme


def deflection(line: Combination) -> Motif | None:
    for blow in line.blows:
        at = blow - 2
        if at < 0 or not needs_a_guard(line.boards[blow], line.moves[blow]):
            continue
        bait, reply, move = line.moves[at : blow + 1]
        board, guard, square = line.boards[at + 1], reply.from_square, move.to_square
        leaves = attacks(board, guard, square) and not attacks(line.boards[blow], reply.to_square, square)
        if square in (bait.to_square, reply.to_square) or not leaves:
            continue
        if is_between(guard, move.from_square, square):
            continue  # That is a skewer or a pin.
        if board.piece_type_at(guard) == chess.KING and not (line.victim(blow) or move.promotion):
            continue  # A king that is driven about defends nothing.
        if reply.to_square == bait.to_square or board.is_check():
            return line.motif(Theme.DEFLECTION, at, guard, square, arrows=((guard, square),))
    return None
