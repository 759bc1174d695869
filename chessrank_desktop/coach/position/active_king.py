"""The king as a fighting piece, once the queens are off."""

import chess
from chess import BB_SQUARES, BLACK, WHITE

from chessrank_desktop.coach.position import pawns, pieces
from chessrank_desktop.coach.position.feature import Squares, purpose
from chessrank_desktop.coach.position.play import Play
from chessrank_desktop.coach.theme import Theme


def _may_walk(play: Play) -> bool:
    few = pieces.of(play.after, BLACK).bit_count() <= 4 and not play.before.has_castling_rights(WHITE)
    return play.placed == chess.KING and not pieces.has_queen(play.after, BLACK) and few


def _from_centre(square: chess.Square) -> int:
    return min(chess.square_manhattan_distance(square, centre) for centre in chess.scan_forward(chess.BB_CENTER))


def _approached(play: Play, targets: chess.Bitboard) -> Squares:
    """The nearest of the targets, if the king has come closer to it."""
    if not targets:
        return ()
    nearest = min(chess.scan_forward(targets), key=lambda each: chess.square_distance(play.square, each))
    closer = chess.square_distance(play.square, nearest) < chess.square_distance(play.origin, nearest)
    return (nearest, play.square) if closer else ()


@purpose(Theme.ACTIVE_KING, 0.6)
def centralises_king(play: Play) -> Squares:
    return (play.square,) if _may_walk(play) and _from_centre(play.square) < _from_centre(play.origin) else ()


@purpose(Theme.ACTIVE_KING, 0.55)
def king_approaches_pawn(play: Play) -> Squares:
    if not _may_walk(play):
        return ()
    found = _approached(play, pawns.of(play.after, BLACK) & ~pawns.guarded(play.after, BLACK))
    return (
        found
        if found and (chess.square_distance(*found) <= 2 or pawns.passed(play.after, BLACK) & BB_SQUARES[found[0]])
        else ()
    )


@purpose(Theme.OPPOSITION, 0.7)
def takes_opposition(play: Play) -> Squares:
    board = play.after
    if play.placed != chess.KING or board.occupied & ~board.pawns & ~board.kings or not board.pawns:
        return ()
    other = pieces.king(board, BLACK)
    facing = chess.square_distance(play.square, other) == chess.square_manhattan_distance(play.square, other) == 2
    return (play.square, other) if facing and not chess.between(play.square, other) & board.pawns else ()
