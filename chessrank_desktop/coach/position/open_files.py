"""Rooks on files that their own pawns have left."""

import chess
from chess import BB_SQUARES, WHITE

from chessrank_desktop.coach.position import pawns
from chessrank_desktop.coach.position.feature import Squares, purpose
from chessrank_desktop.coach.position.pieces import first
from chessrank_desktop.coach.position.play import Play
from chessrank_desktop.coach.theme import Theme


def _arrives(play: Play) -> bool:
    """A rook comes to a file without a pawn of its own, and can see up it."""
    file = pawns.file_of(play.square)
    if play.placed != chess.ROOK or file & BB_SQUARES[play.origin] or file & pawns.of(play.after, WHITE):
        return False
    return chess.square_rank(play.square) <= 3 and not file & play.after.kings & play.own


def _partner(play: Play) -> chess.Bitboard:
    return play.attacks & pawns.file_of(play.square) & play.after.rooks & play.own


def _is_open(play: Play) -> bool:
    return not pawns.file_of(play.square) & play.after.pawns


def _matters(board: chess.Board) -> bool:
    """With few pawns left, most files are open."""
    return board.pawns.bit_count() >= 8


def _rival(play: Play) -> chess.Bitboard:
    return pawns.file_of(play.square) & (play.after.rooks | play.after.queens) & play.enemy


@purpose(Theme.OPEN_FILE, 0.63)
def takes_open_file(play: Play) -> Squares:
    takes = _arrives(play) and _is_open(play) and _matters(play.after) and not _partner(play) and not _rival(play)
    return (play.square,) if takes else ()


@purpose(Theme.OPEN_FILE, 0.62)
def contests_file(play: Play) -> Squares:
    contests = _arrives(play) and _is_open(play) and _matters(play.after) and not _partner(play) and _rival(play)
    alone = not pawns.file_of(play.square) & play.after.queens & play.own
    return (play.square, *first(_rival(play))) if contests and alone else ()


@purpose(Theme.OPEN_FILE, 0.56)
def takes_half_open_file(play: Play) -> Squares:
    return first(play.attacks & pawns.file_of(play.square) & play.after.pawns) if _arrives(play) else ()


@purpose(Theme.OPEN_FILE, 0.65)
def doubles_rooks(play: Play) -> Squares:
    return (play.square, *first(_partner(play))) if _arrives(play) and _partner(play) else ()
