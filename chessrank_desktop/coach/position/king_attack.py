"""Pieces that gather around a king, to attack it or to defend it."""

import chess
from chess import BB_SQUARES, BLACK, WHITE

from chessrank_desktop.coach.position import pawns, pieces
from chessrank_desktop.coach.position.feature import Squares, plan, purpose, urgent_fault
from chessrank_desktop.coach.position.pieces import PIECES
from chessrank_desktop.coach.position.play import Play
from chessrank_desktop.coach.position.shelter import zone
from chessrank_desktop.coach.theme import Theme
from chessrank_desktop.scoring.exchange import VALUES, balance, exchange
from chessrank_desktop.scoring.standing import Standing

_SACRIFICE = 2
"""In pawns."""
_LAST_CHECK = 3
"""The last ply at which a check can be told in a sentence."""


def _ring(board: chess.Board, color: chess.Color) -> chess.Bitboard:
    return chess.BB_KING_ATTACKS[pieces.king(board, color)]


def _attackers(board: chess.Board, color: chess.Color) -> int:
    """How many of the pieces of `color` attack a square next to the other king. None count without the queen."""
    ring, attackers = _ring(board, not color), pieces.of(board, color) if pieces.has_queen(board, color) else 0
    return sum(bool(board.attacks_mask(each) & ring) for each in chess.scan_forward(attackers))


@purpose(Theme.KING_ATTACK, 0.65)
def joins_attack(play: Play) -> Squares:
    """The piece aims at a square next to the king together with another piece, or is the third piece to come."""
    ring = _ring(play.after, BLACK) & ~pieces.of(play.after, BLACK)
    if play.placed not in PIECES or play.before.attacks_mask(play.origin) & ring or not play.attacks & ring:
        return ()
    attackers = _attackers(play.after, WHITE) if pieces.of(play.after, WHITE).bit_count() > 1 else 0
    for square in chess.scan_forward(play.attacks & ring):
        if attackers >= 3 or (attackers and play.after.attackers_mask(WHITE, square).bit_count() >= 2):
            return square, play.square
    return ()


@purpose(Theme.KING_ATTACK, 0.59)
def storms(play: Play) -> Squares:
    if play.piece != chess.PAWN or play.taken or play.endgame or play.rank < 3:
        return ()
    king = pieces.king(play.after, BLACK)
    facing = pawns.files(zone(play.after, BLACK)) & BB_SQUARES[play.square] & ~chess.BB_FILE_D & ~chess.BB_FILE_E
    apart = abs(chess.square_file(king) - chess.square_file(pieces.king(play.after, WHITE))) >= 2
    return (king, play.square) if facing and (apart or play.rank >= 4) else ()


def _hunt(play: Play, color: chess.Color) -> int:
    """The plies up to the answer to a check that makes the king of `color` move, with queens on. Else 0."""
    line, boards = play.line, play.real_boards
    for at in range(color == WHITE, 0 if play.endgame else min(len(line) - 1, _LAST_CHECK + 1), 2):
        # A check by a piece that is taken at once is only an exchange.
        if boards[at + 1].is_check() and line[at + 1].to_square != line[at].to_square:
            start, end = play.board(at), play.board(at + 2)
            uncastled = start.has_castling_rights(color) and not end.has_castling_rights(color)
            again = any(board.is_check() for board in boards[at + 3 :: 2])
            moves = pieces.king(start, color) != pieces.king(end, color)
            return at + 2 if moves and pieces.has_queen(end, not color) and (again or uncastled) else 0
    return 0


@urgent_fault(Theme.KING_SAFETY, 0.85, plies=lambda play: _hunt(play, WHITE))
def invites_attack(play: Play) -> Squares:
    return play.reached(_hunt(play, WHITE))


@plan(Theme.KING_ATTACK, 0.85, plies=lambda play: _hunt(play, BLACK))
def hunts_king(play: Play) -> Squares:
    return play.reached(_hunt(play, BLACK))


@plan(Theme.INITIATIVE, 0.88, plies=3)
def sacrifices(play: Play) -> Squares:
    """The piece is given up on its square, and the line takes it."""
    if play.piece not in PIECES or not pieces.has_queen(play.after, WHITE) or not play.is_taken or len(play.line) < 3:
        return ()
    given = VALUES[play.piece] - VALUES.get(play.taken or 0, 0) >= _SACRIFICE
    behind = balance(play.board(3), chess.WHITE) < balance(play.before, chess.WHITE)
    sound = play.outlook > Standing.WORSE
    return (play.square,) if given and behind and sound and exchange(play.before, play.line[0]) < 0 else ()
