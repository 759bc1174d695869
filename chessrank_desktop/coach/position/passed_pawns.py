"""Pawns that no enemy pawn can stop."""

import chess
from chess import BB_SQUARES, BLACK, WHITE

from chessrank_desktop.coach.position import pawns
from chessrank_desktop.coach.position.feature import Squares, fault, purpose, urgent_fault
from chessrank_desktop.coach.position.pieces import first
from chessrank_desktop.coach.position.play import Play
from chessrank_desktop.coach.theme import Theme


def _new(play: Play, color: chess.Color) -> Squares:
    was, now = pawns.passed(play.before, color), pawns.passed(play.end, color)
    return first(_running(play.end, color) & ~pawns.files(was)) if now.bit_count() > was.bit_count() else ()


def _running(board: chess.Board, color: chess.Color) -> chess.Bitboard:
    """The passed pawns that have reached the middle of the board."""
    return pawns.passed(board, color) & pawns.ahead(chess.BB_RANK_3 if color == WHITE else chess.BB_RANK_6, color)


@purpose(Theme.PASSED_PAWN, 0.65, settled=True)
def makes_passed_pawn(play: Play) -> Squares:
    involved = play.taken or play.is_taken or (play.piece == chess.PAWN and play.settled == 1)
    return _new(play, WHITE) if involved else ()


@purpose(Theme.PASSED_PAWN, 0.6)
def pushes_passed_pawn(play: Play) -> Squares:
    pushes = play.placed == chess.PAWN and pawns.passed(play.before, WHITE) & BB_SQUARES[play.origin]
    return (play.square,) if pushes and (play.endgame or chess.square_rank(play.square) >= 4) else ()


@purpose(Theme.PASSED_PAWN, 0.64)
def blockades(play: Play) -> Squares:
    stopped = pawns.step(BB_SQUARES[play.square], WHITE) & _running(play.after, BLACK)
    return (*first(stopped), play.square) if play.placed and stopped else ()


@purpose(Theme.PASSED_PAWN, 0.66)
def rook_behind_pawn(play: Play) -> Squares:
    if play.placed != chess.ROOK or chess.square_file(play.origin) == chess.square_file(play.square):
        return ()
    rook = BB_SQUARES[play.square]
    behind = pawns.ahead(rook, WHITE) & _running(play.after, WHITE) | pawns.ahead(rook, BLACK) & _running(
        play.after, BLACK
    )
    return (*first(behind & play.attacks), play.square) if behind & play.attacks else ()


@purpose(Theme.PASSED_PAWN, 0.52)
def restrains_passed_pawn(play: Play) -> Squares:
    """The piece is the first to cover the square in front of the pawn."""
    if play.placed is None:
        return ()
    for stop in chess.scan_forward(
        pawns.step(_running(play.after, BLACK), BLACK) & play.new_attacks & ~play.after.occupied
    ):
        if not play.before.attackers_mask(WHITE, stop):
            return stop + 8, stop
    return ()


@purpose(Theme.PASSED_PAWN, 0.58)
def escorts_passed_pawn(play: Play) -> Squares:
    """The piece covers the square in front of the pawn, and the line goes on to push it."""
    if play.placed in (None, chess.PAWN) or not play.endgame:
        return ()
    stops = pawns.step(_running(play.after, WHITE), WHITE) & play.new_attacks & ~play.after.occupied
    stops &= sum({BB_SQUARES[move.to_square] for move in play.line[2::2] if move.to_square == move.from_square + 8})
    return (chess.msb(stops) - 8, chess.msb(stops)) if stops else ()


@fault(Theme.PASSED_PAWN, 0.6, settled=True)
def concedes_passed_pawn(play: Play) -> Squares:
    return _new(play, BLACK)


def _run_plies(play: Play, color: chess.Color) -> int:
    """After how many plies a passed pawn has moved twice, and is one or two steps from promoting. Else 0."""
    reached, far = chess.BB_EMPTY, (5, 6) if color == WHITE else (1, 2)
    for at in range(color == BLACK, len(play.line), 2):
        move = play.line[at]
        if pawns.passed(play.board(at), color) & BB_SQUARES[move.from_square]:
            if reached & BB_SQUARES[move.from_square] and chess.square_rank(move.to_square) in far:
                return at + 1
            reached |= BB_SQUARES[move.to_square]
    return 0


@urgent_fault(Theme.PASSED_PAWN, 0.84, plies=lambda play: _run_plies(play, BLACK))
def lets_pawn_run(play: Play) -> Squares:
    return play.reached(_run_plies(play, BLACK))
