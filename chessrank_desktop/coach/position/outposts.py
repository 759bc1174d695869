"""Squares that a pawn supports, and that no enemy pawn can ever attack."""

import chess
from chess import BB_SQUARES, BLACK, WHITE

from chessrank_desktop.coach.position import pawns
from chessrank_desktop.coach.position.feature import Squares, fault, purpose
from chessrank_desktop.coach.position.pieces import MINORS, first
from chessrank_desktop.coach.position.play import Play
from chessrank_desktop.coach.theme import Theme

_INNER_FILES = ~chess.BB_FILE_A & ~chess.BB_FILE_H
_FORWARD = {
    WHITE: chess.BB_RANK_4 | chess.BB_RANK_5 | chess.BB_RANK_6,
    BLACK: chess.BB_RANK_5 | chess.BB_RANK_4 | chess.BB_RANK_3,
}


def _holes(board: chess.Board, color: chess.Color) -> chess.Bitboard:
    """Where `color` can put a piece out of the reach of pawns."""
    return _FORWARD[color] & _INNER_FILES & ~pawns.guardable(board, not color) & ~board.pawns


def _outposts(board: chess.Board) -> chess.Bitboard:
    return _holes(board, WHITE) & pawns.guarded(board, WHITE) if pawns.of(board, BLACK).bit_count() >= 4 else 0


@purpose(Theme.OUTPOST, 0.69)
def takes_outpost(play: Play) -> Squares:
    """A bishop needs one in the opponent's half."""
    fits = play.lands == chess.KNIGHT or (play.lands == chess.BISHOP and play.rank >= 4)
    return (play.square,) if fits and _outposts(play.after) & BB_SQUARES[play.square] else ()


@purpose(Theme.OUTPOST, 0.56)
def eyes_outpost(play: Play) -> Squares:
    """It is in the opponent's half."""
    goals = play.new_attacks & _outposts(play.after) & ~chess.BB_RANK_4 if play.placed == chess.KNIGHT else 0
    return () if play.is_taken else first(goals & ~play.after.occupied & ~BB_SQUARES[play.origin])


@fault(Theme.OUTPOST, 0.6)
def weakens_centre(play: Play) -> Squares:
    """A pawn gives up a central square for good, and an enemy knight or bishop already aims at it."""
    if play.placed != chess.PAWN or play.endgame:
        return ()
    holes = _holes(play.after, BLACK) & pawns.guardable(play.before, WHITE) & chess.BB_CENTER & ~play.after.occupied
    minors = (play.after.knights | play.after.bishops) & play.enemy
    return next(((hole,) for hole in chess.scan_forward(holes) if play.after.attackers_mask(BLACK, hole) & minors), ())


@fault(Theme.OUTPOST, 0.7)
def leaves_hole(play: Play) -> Squares:
    """A pawn gives up a square for good, and the line brings a knight or a bishop there."""
    if play.piece != chess.PAWN or play.is_taken:
        return ()
    holes = _holes(play.after, BLACK) & ~_holes(play.before, BLACK) & pawns.guardable(play.before, WHITE)
    for index in range(1, min(len(play.line), 8) if holes else 0, 2):
        move = play.line[index]
        piece = play.real_boards[index].piece_type_at(play.real(move.from_square))
        if piece in MINORS and holes & BB_SQUARES[move.to_square]:
            return (move.to_square,)
    return ()
