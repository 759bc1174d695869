"""What pieces reach, and whether they can stay where they are."""

import chess
from chess import Bitboard, Color, Square

from chessrank_desktop.coach.position import pawns
from chessrank_desktop.scoring.exchange import VALUES

MINORS = (chess.KNIGHT, chess.BISHOP)
PIECES = (*MINORS, chess.ROOK, chess.QUEEN)


def of(board: chess.Board, color: Color) -> Bitboard:
    """Neither pawns nor the king."""
    return board.occupied_co[color] & ~board.pawns & ~board.kings


def minors(board: chess.Board, color: Color) -> Bitboard:
    return (board.knights | board.bishops) & board.occupied_co[color]


def king(board: chess.Board, color: Color) -> Square:
    return chess.msb(board.kings & board.occupied_co[color])


def has_queen(board: chess.Board, color: Color) -> bool:
    return bool(board.queens & board.occupied_co[color])


def mobility(board: chess.Board, square: Square) -> int:
    """To how many squares the piece can go without being taken by a pawn."""
    color = bool(board.color_at(square))
    return (board.attacks_mask(square) & ~board.occupied_co[color] & ~pawns.guarded(board, not color)).bit_count()


def is_safe(board: chess.Board, square: Square) -> bool:
    """Whether the piece is attacked by nothing cheaper, and is guarded if it is attacked at all."""
    color = bool(board.color_at(square))
    attackers = board.attackers(not color, square)
    cheaper = any(is_cheaper(board, each, square) for each in attackers)
    return not attackers or (not cheaper and board.is_attacked_by(color, square))


def is_cheaper(board: chess.Board, one: Square, other: Square) -> bool:
    """Than the piece on `other`. A king is neither cheaper nor dearer than anything."""
    return 0 < VALUES[board.piece_type_at(one) or chess.KING] < VALUES[board.piece_type_at(other) or chess.KING]


def first(squares: Bitboard) -> tuple[Square, ...]:
    """One of the squares, the furthest up the board, or none."""
    return (chess.msb(squares),) if squares else ()
