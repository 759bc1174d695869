"""Doubled and isolated pawns."""

from collections.abc import Callable

import chess
from chess import BLACK, WHITE

from chessrank_desktop.coach.position import pawns
from chessrank_desktop.coach.position.feature import Squares, fault, purpose
from chessrank_desktop.coach.position.pieces import first
from chessrank_desktop.coach.position.play import Play
from chessrank_desktop.coach.theme import Theme

_Weakness = Callable[[chess.Board, chess.Color], chess.Bitboard]


def _isolated(board: chess.Board, color: chess.Color) -> chess.Bitboard:
    """Those that are a real target: off the edge, with an enemy rook to go after them."""
    rooks = board.rooks & board.occupied_co[not color]
    return pawns.isolated(board, color) & ~chess.BB_FILE_A & ~chess.BB_FILE_H if rooks else 0


def _new(play: Play, kind: _Weakness, color: chess.Color) -> Squares:
    """A weak pawn on a file that had none of its kind. A passed pawn is no weakness, nor are the last few."""
    was, now = kind(play.before, color), kind(play.end, color)
    if now.bit_count() <= was.bit_count() or pawns.of(play.end, color).bit_count() < 4:
        return ()
    # After a capture that only takes back, or that wins a pawn, the pawn is an extra one.
    if pawns.of(play.end, color).bit_count() > pawns.of(play.end, not color).bit_count() + 1:
        return ()
    return first(now & ~pawns.files(was) & ~pawns.passed(play.end, color))


@purpose(Theme.WEAK_PAWN, 0.64, settled=True)
def doubles_enemy_pawns(play: Play) -> Squares:
    return _new(play, pawns.doubled, BLACK) if play.taken and play.is_taken else ()


@purpose(Theme.WEAK_PAWN, 0.63, settled=True)
def isolates_enemy_pawn(play: Play) -> Squares:
    return _new(play, _isolated, BLACK) if play.taken and play.is_taken else ()


@purpose(Theme.WEAK_PAWN, 0.55, settled=True)
def undoubles_pawns(play: Play) -> Squares:
    was, now = pawns.doubled(play.before, WHITE), pawns.doubled(play.end, WHITE)
    mended = was & pawns.file_of(play.origin) and now.bit_count() < was.bit_count()
    return (
        (play.origin,)
        if play.piece == chess.PAWN and play.taken and mended and not now & pawns.file_of(play.origin)
        else ()
    )


@fault(Theme.WEAK_PAWN, 0.64, settled=True)
def gets_doubled_pawns(play: Play) -> Squares:
    return _new(play, pawns.doubled, WHITE)


@fault(Theme.WEAK_PAWN, 0.62, settled=True)
def gets_isolated_pawn(play: Play) -> Squares:
    return _new(play, _isolated, WHITE)
