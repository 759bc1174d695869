"""A forcing move comes before the recapture that was expected."""

import chess

from chessrank_desktop.coach.combination import Combination, Motif
from chessrank_desktop.coach.theme import Theme


def intermezzo(line: Combination) -> Motif | None:
    if not line.taken or len(line.own) < 2:
        return None
    at, square = line.key, line.taken.square
    first, reply, second = line.moves[at : at + 3]
    forcing = line.boards[at + 1].is_check() or line.victim(at)
    if not forcing or square in (first.to_square, reply.to_square) or second.to_square != square:
        return None
    if line.victim(at + 2) and line.boards[at].is_legal(chess.Move(second.from_square, square, second.promotion)):
        return line.motif(Theme.INTERMEZZO, at, square, first.to_square)
    return None
