"""A sacrifice draws the king or a heavy piece to a square where the next move hits it."""

import chess

from chessrank_desktop.coach.combination import Combination, Motif
from chessrank_desktop.coach.geometry import attacks
from chessrank_desktop.coach.theme import Theme


def attraction(line: Combination) -> Motif | None:
    for at in line.own[:-1]:
        bait, reply, follow = line.moves[at : at + 3]
        square, board = bait.to_square, line.boards[at + 3]
        piece = board.piece_type_at(square)
        if reply.to_square != square or follow.to_square == square or not attacks(board, follow.to_square, square):
            continue
        falls = at + 4 in line.prizes and line.moves[at + 4].to_square == square
        if piece == chess.KING or (piece in (chess.QUEEN, chess.ROOK) and falls):
            return Motif(Theme.ATTRACTION, at, (square, reply.from_square), (piece,), ((reply.from_square, square),))
    return None
