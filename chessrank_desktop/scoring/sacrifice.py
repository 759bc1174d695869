"""Whether a move really offers material."""

from dataclasses import dataclass

import chess

from chessrank_desktop.scoring.exchange import best_gain, exchange, played, takings


@dataclass(frozen=True)
class Offer:
    piece: chess.PieceType
    capture: chess.Move
    """How the opponent can take it, whether or not that is wise."""
    cost: int
    """What the mover is down, in pawns, when the captures have run out."""


def offer(board: chess.Board, move: chess.Move) -> Offer | None:
    """The piece that `move` puts or leaves where it can be won. Pawns do not count, nor does a promotion."""
    if move.promotion:
        return None
    after = played(board, move)
    best = max(_offers(after, takings(board, move)), key=lambda found: found.cost, default=None)
    return best if best and not _doomed(board, move, best) else None


def _offers(after: chess.Board, in_hand: int) -> list[Offer]:
    pieces = after.occupied_co[not after.turn] & ~after.pawns & ~after.kings
    offers = []
    for capture in after.generate_legal_captures(to_mask=pieces):
        if exchange(after, capture) > in_hand:
            # What can be taken straight back, on any square, was traded and not given.
            cost = takings(after, capture) - best_gain(played(after, capture)) - in_hand
            piece = after.piece_type_at(capture.to_square)
            if cost > 0 and piece:
                offers.append(Offer(piece, capture, cost))
    return offers


def _doomed(board: chess.Board, move: chess.Move, found: Offer) -> bool:
    """Whether every other move loses material too, as it does when a piece is trapped or forked."""
    for other in board.legal_moves:
        if other != move:
            after = played(board, other)
            pieces = after.occupied_co[board.turn] & ~after.pawns
            losses = (exchange(after, capture) for capture in after.generate_legal_captures(to_mask=pieces))
            # A check only puts the loss off by a move.
            if not after.is_check() and all(loss <= takings(board, other) for loss in losses):
                return False
    return True
