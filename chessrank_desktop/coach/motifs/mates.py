"""The mating patterns that have a name."""

from collections.abc import Callable

import chess

from chessrank_desktop.coach.combination import Combination, Motif
from chessrank_desktop.coach.theme import Theme


class _Mate:
    def __init__(self, board: chess.Board, king: chess.Square, checker: chess.Square) -> None:
        self.board, self.king, self.checker = board, king, checker
        self.piece = board.piece_type_at(checker)
        self.around = chess.BB_KING_ATTACKS[king]
        self.blockers = self.around & board.occupied_co[board.turn]
        self.touches = chess.square_distance(king, checker) == 1

    def guards(self, square: chess.Square, kind: chess.Bitboard) -> chess.Bitboard:
        return self.board.attackers_mask(not self.board.turn, square) & kind


def named_mate(line: Combination) -> Motif | None:
    board = line.boards[-1]
    king = board.king(board.turn)
    if not line.mate or king is None:
        return None
    for checker in board.checkers():
        for theme, fits in _PATTERNS.items():
            if fits(_Mate(board, king, checker)):
                return line.motif(theme, len(line.moves) - 1, king, checker, arrows=((checker, king),))
    return None


def _smothered(mate: _Mate) -> bool:
    return mate.piece == chess.KNIGHT and mate.blockers == mate.around


def _back_rank(mate: _Mate) -> bool:
    """The king's own pieces stand on every square in front of it."""
    home = chess.BB_RANK_1 if mate.board.turn == chess.WHITE else chess.BB_RANK_8
    on_it = all(home & chess.BB_SQUARES[square] for square in (mate.king, mate.checker))
    return on_it and not mate.around & ~home & ~mate.blockers


def _arabian(mate: _Mate) -> bool:
    """In the corner, by a rook that a knight guards from two squares along the diagonal."""
    knights = chess.scan_forward(mate.guards(mate.checker, mate.board.knights))
    placed = any(chess.square_manhattan_distance(knight, mate.king) == 4 for knight in knights)
    return mate.piece == chess.ROOK and mate.touches and bool(chess.BB_CORNERS & 1 << mate.king) and placed


def _anastasia(mate: _Mate) -> bool:
    """Along the edge file, with the king's own piece beside it and a knight that takes the two other squares."""
    file = chess.square_file(mate.king)
    if file not in (0, 7) or chess.square_file(mate.checker) != file or mate.around.bit_count() < 5:
        return False
    step = -1 if file else 1
    knight = mate.board.piece_at(mate.king + 3 * step) == chess.Piece(chess.KNIGHT, not mate.board.turn)
    return knight and bool(mate.blockers & 1 << mate.king + step)


def _boden(mate: _Mate) -> bool:
    """Two bishops on crossing diagonals take every square that the king's own pieces leave."""
    free = chess.scan_forward(mate.around & ~mate.blockers)
    bishops = mate.board.pieces(chess.BISHOP, not mate.board.turn)
    sides = {chess.square_file(bishop) > chess.square_file(mate.king) for bishop in bishops}
    behind = chess.ray(mate.king, mate.checker)
    covered = all(behind & 1 << square or mate.guards(square, mate.board.bishops) for square in free)
    return mate.piece == chess.BISHOP and len(sides) == 2 and covered


def _hook(mate: _Mate) -> bool:
    """A rook guarded by a knight next to the king, which a pawn guards in turn."""
    knights = chess.scan_forward(mate.guards(mate.checker, mate.board.knights) & mate.around)
    return mate.piece == chess.ROOK and mate.touches and any(mate.guards(each, mate.board.pawns) for each in knights)


def _dovetail(mate: _Mate) -> bool:
    """The queen touches the king on a diagonal, and its own pieces fill the two squares that she leaves."""
    diagonal = mate.touches and chess.square_manhattan_distance(mate.king, mate.checker) == 2
    tail = mate.around & chess.BB_KNIGHT_ATTACKS[mate.checker]
    return mate.piece == chess.QUEEN and diagonal and (tail & mate.blockers).bit_count() == 2


_PATTERNS: dict[Theme, Callable[[_Mate], bool]] = {
    Theme.SMOTHERED_MATE: _smothered,
    Theme.BACK_RANK_MATE: _back_rank,
    Theme.ARABIAN_MATE: _arabian,
    Theme.ANASTASIA_MATE: _anastasia,
    Theme.BODEN_MATE: _boden,
    Theme.HOOK_MATE: _hook,
    Theme.DOVETAIL_MATE: _dovetail,
}
