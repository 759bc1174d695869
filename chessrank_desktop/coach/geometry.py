"""Who attacks whom, and along which lines."""

from collections.abc import Iterator
from functools import cached_property
from typing import Any

import chess

from chessrank_desktop.coach.combination import Combination, Motif
from chessrank_desktop.coach.playout import Playout
from chessrank_desktop.coach.theme import Theme
from chessrank_desktop.scoring.exchange import VALUES, exchange, played, victim

_KING_WORTH = 100


def worth(board: chess.Board, square: chess.Square) -> int:
    """The value of the piece on `square`, where the king is dearest."""
    piece = board.piece_type_at(square)
    return _KING_WORTH if piece == chess.KING else VALUES[piece] if piece else 0


def attacks(board: chess.Board, attacker: chess.Square, square: chess.Square) -> bool:
    return bool(board.attacks_mask(attacker) & chess.BB_SQUARES[square])


def is_between(square: chess.Square, one: chess.Square, other: chess.Square) -> bool:
    return bool(chess.between(one, other) & chess.BB_SQUARES[square])


def sliders(board: chess.Board, color: chess.Color) -> Iterator[chess.Square]:
    return chess.scan_forward((board.bishops | board.rooks | board.queens) & board.occupied_co[color])


def takers(board: chess.Board, color: chess.Color, square: chess.Square) -> tuple[chess.Square, ...]:
    """The pieces of `color` that bear on `square`, with those lined up behind them. The cheapest comes first."""
    found: list[chess.Square] = []
    occupied = board.occupied
    while (taker := _cheapest(board, color, square, occupied)) is not None:
        found.append(taker)
        occupied &= ~chess.BB_SQUARES[taker]
    return tuple(found)


def at_stake(board: chess.Board, square: chess.Square, without: chess.Square | None = None) -> int:
    """What taking the piece on `square` wins, whoever is to move. The piece on `without` is lifted off first."""
    occupied = board.occupied if without is None else board.occupied & ~chess.BB_SQUARES[without]
    return _swap(board, not board.color_at(square), square, worth(board, square), occupied)


def _swap(board: chess.Board, color: chess.Color, square: chess.Square, prize: int, occupied: chess.Bitboard) -> int:
    if prize == _KING_WORTH:  # Even a pinned piece keeps a king away.
        return prize if board.attackers_mask(color, square, occupied) & occupied else 0
    if (taker := _cheapest(board, color, square, occupied)) is None:
        return 0
    return max(0, prize - _swap(board, not color, square, worth(board, taker), occupied & ~chess.BB_SQUARES[taker]))


def _cheapest(
    board: chess.Board, color: chess.Color, square: chess.Square, occupied: chess.Bitboard
) -> chess.Square | None:
    if not (found := board.attackers_mask(color, square, occupied) & occupied):
        return None
    free = (each for each in chess.scan_forward(found) if board.pin_mask(color, each) & chess.BB_SQUARES[square])
    return min(free, key=board.piece_type_at, default=None)  # type: ignore[arg-type]


def safe_moves(board: chess.Board, square: chess.Square) -> Iterator[chess.Move]:
    """The moves of the piece on `square` that lose nothing where it lands."""
    return (move for move in board.generate_legal_moves(chess.BB_SQUARES[square]) if exchange(board, move) >= 0)


def needs_a_guard(board: chess.Board, move: chess.Move) -> bool:
    """Whether a defender of its square would spoil `move`. None spoils the capture of a dearer piece."""
    return worth(board, move.to_square) <= worth(board, move.from_square)


class Strike:
    """One move, as it stands on the board."""

    def __init__(self, before: chess.Board, move: chess.Move, at: int = 0) -> None:
        """`at` is the move's index in its line."""
        self.before, self.move, self.at = before, move, at
        self.after, self.taken = played(before, move), victim(before, move)
        self.color, self.square = before.turn, move.to_square

    @classmethod
    def of(cls, line: Playout | Combination, at: int) -> "Strike":
        return cls(line.boards[at], line.moves[at], at)

    @cached_property
    def stakes(self) -> dict[chess.Square, int]:
        """The enemy pieces that could now be won, and a king in check, with what each is worth. The dearest first."""
        after, attacked = self.after, chess.BB_EMPTY
        for square in chess.scan_forward(after.occupied_co[self.color]):
            attacked |= after.attacks_mask(square)
        theirs = chess.scan_forward(attacked & after.occupied_co[after.turn])
        squares = sorted(theirs, key=lambda each: -worth(after, each))
        return {square: stake for square in squares if (stake := at_stake(after, square))}

    @cached_property
    def targets(self) -> list[chess.Square]:
        """Those that the move has put in danger."""
        return [square for square, stake in self.stakes.items() if stake > at_stake(self.before, square)]

    @cached_property
    def hit(self) -> list[chess.Square]:
        """Those that the piece itself attacks."""
        return [square for square in self.stakes if attacks(self.after, self.square, square)]

    @cached_property
    def lines(self) -> list[tuple[chess.Square, chess.Square, chess.Square]]:
        """Each long-range piece that attacks a piece with another behind it: the piece, the front, the back."""
        board, theirs = self.after, self.after.occupied_co[not self.color]
        return [
            (slider, front, back)
            for slider in sliders(board, self.color)
            for front in chess.scan_forward(board.attacks_mask(slider) & theirs)
            for back in chess.scan_forward(chess.ray(slider, front) & theirs)
            if chess.between(slider, back) & board.occupied == chess.BB_SQUARES[front]
        ]

    def motif(self, theme: Theme, *squares: chess.Square, **fields: Any) -> Motif:
        pieces = tuple(self.after.piece_type_at(square) or 0 for square in squares)
        return Motif(theme, self.at, squares, pieces, **fields)


def mate_in_one(board: chess.Board) -> chess.Move | None:
    """Only moves to the lines of the enemy king are tried, which leaves out a few discovered mates."""
    king = board.king(not board.turn)
    if king is None:
        return None
    occupied = board.occupied & ~board.queens & ~board.rooks | board.occupied_co[not board.turn]
    reach = chess.BB_KNIGHT_ATTACKS[king] | chess.BB_DIAG_ATTACKS[king][occupied & chess.BB_DIAG_MASKS[king]]
    reach |= chess.BB_RANK_ATTACKS[king][occupied & chess.BB_RANK_MASKS[king]]
    reach |= chess.BB_FILE_ATTACKS[king][occupied & chess.BB_FILE_MASKS[king]]
    tries = board.generate_legal_moves(to_mask=reach)
    return next((move for move in tries if played(board, move).is_checkmate()), None)
