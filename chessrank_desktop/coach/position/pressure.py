"""Pressure that wins nothing yet: on a weak pawn, or by a pin."""

import chess
from chess import BB_SQUARES, BLACK, WHITE

from chessrank_desktop.coach.position import pawns
from chessrank_desktop.coach.position.feature import Squares, purpose
from chessrank_desktop.coach.position.pieces import PIECES
from chessrank_desktop.coach.position.play import Play
from chessrank_desktop.coach.theme import Theme


@purpose(Theme.PRESSURE, 0.6)
def attacks_weak_pawn(play: Play) -> Squares:
    """The piece newly attacks a pawn that no pawn can guard, and that has no defender to spare."""
    if play.placed not in PIECES or play.after.is_pinned(WHITE, play.square):
        return ()
    board = play.after
    for pawn in chess.scan_reversed(play.new_attacks & (pawns.isolated(board, BLACK) | pawns.backward(board, BLACK))):
        attackers, guards = (board.attackers_mask(color, pawn).bit_count() for color in (WHITE, BLACK))
        if attackers >= guards and attackers > play.before.attackers_mask(WHITE, pawn).bit_count():
            return (pawn,)
    return ()


def _pin_by(board: chess.Board, slider: chess.Square, color: chess.Color, also: chess.Bitboard = 0) -> Squares:
    """The piece of `color` that the slider pins to its king, its queen or `also`, the piece behind, and the slider."""
    own = board.occupied_co[color]
    seen = board.attacks_mask(slider)
    behind = board.kings if board.queens & BB_SQUARES[slider] else board.kings | board.queens
    for back in chess.scan_forward((behind | also) & own):
        between = chess.between(slider, back) & board.occupied
        pinned = between & seen & own & (board.knights | board.bishops | board.rooks)
        if pinned and between.bit_count() == 1 and not board.attacks_mask(chess.msb(pinned)) & BB_SQUARES[slider]:
            return chess.msb(pinned), back, slider
    return ()


@purpose(Theme.PINNING, 0.6)
def pins(play: Play) -> Squares:
    pin = _pin_by(play.after, play.square, BLACK) if play.placed in (chess.BISHOP, chess.ROOK, chess.QUEEN) else ()
    return pin if pin and pin[:1] != _pin_by(play.before, play.origin, BLACK)[:1] else ()


@purpose(Theme.PINNING, 0.58)
def unpins(play: Play) -> Squares:
    if not (play.placed or play.castles) or play.before.is_check():
        return ()
    for slider in chess.scan_forward(play.enemy & (play.after.bishops | play.after.rooks | play.after.queens)):
        pin = _pin_by(play.before, slider, WHITE)
        if pin and pin[0] != play.origin and not _pin_by(play.after, slider, WHITE, play.after.rooks):
            return pin[0], slider
    return ()
