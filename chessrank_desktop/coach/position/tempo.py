"""Losing time."""

import chess

from chessrank_desktop.coach.position import pieces
from chessrank_desktop.coach.position.feature import Squares, fault
from chessrank_desktop.coach.position.pieces import PIECES
from chessrank_desktop.coach.position.play import Play
from chessrank_desktop.coach.theme import Theme

_CHASE_PLIES = 4


def _drives_off(play: Play, at: int) -> bool:
    """Whether move `at` attacks a dearer piece, which then leaves."""
    if at + 1 >= len(play.line):
        return False
    move, answer, board = play.line[at], play.line[at + 1], play.board(at + 1)
    cheaper = 0 < pieces.value(board, move.to_square) < pieces.value(board, answer.from_square)
    return cheaper and answer.from_square in board.attacks(move.to_square) and not board.is_capture(answer)


def _chased(play: Play) -> int:
    """After how many plies the piece that moved is attacked by a cheaper one, and then leaves. Else 0."""
    square = play.square
    for at in range(1, min(len(play.line) - 1, _CHASE_PLIES), 2):
        reply, answer = play.line[at : at + 2]
        if reply.to_square == square:
            break
        if answer.from_square == square:
            if answer.to_square != reply.to_square:
                return at + 1 if _drives_off(play, at) else 0
            square = answer.to_square
    return 0


@fault(Theme.TEMPO, 0.66, plies=_chased)
def is_chased(play: Play) -> Squares:
    plies = _chased(play) if play.piece in PIECES and not play.recaptures else 0
    return (play.line[plies].from_square,) if plies else ()


@fault(Theme.PAWN_GRAB, 0.75, plies=2)
def grabs_pawn(play: Play) -> Squares:
    """A piece takes a pawn that is there for the taking."""
    free = play.piece in PIECES and play.taken == chess.PAWN and not (play.recaptures or play.is_taken)
    return (play.square,) if free and len(play.line) > 1 and not play.before.is_check() else ()
