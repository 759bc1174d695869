"""Passed pawns, which no enemy pawn can stop, and weak ones: doubled or isolated."""

from collections.abc import Callable

import chess
from chess import BB_SQUARES, BLACK, WHITE

from chessrank_desktop.coach.position import pawns
from chessrank_desktop.coach.position.feature import Squares, fault, purpose, urgent_fault
from chessrank_desktop.coach.position.pieces import first
from chessrank_desktop.coach.position.play import Play
from chessrank_desktop.coach.theme import Theme


def _new_passed(play: Play, color: chess.Color) -> Squares:
    was, now = pawns.passed(play.before, color), pawns.passed(play.end, color)
    return first(_running(play.end, color) & ~pawns.files(was)) if now.bit_count() > was.bit_count() else ()


def _running(board: chess.Board, color: chess.Color) -> chess.Bitboard:
    """The passed pawns that have reached the middle of the board."""
    return pawns.passed(board, color) & pawns.ahead(chess.BB_RANK_3 if color == WHITE else chess.BB_RANK_6, color)


@purpose(Theme.PASSED_PAWN, 0.65, settled=True)
def makes_passed_pawn(play: Play) -> Squares:
    involved = play.taken or play.is_taken or (play.piece == chess.PAWN and play.settled == 1)
    return _new_passed(play, WHITE) if involved else ()


@purpose(Theme.PASSED_PAWN, 0.6)
def pushes_passed_pawn(play: Play) -> Squares:
    pushes = play.placed == chess.PAWN and pawns.passed(play.before, WHITE) & BB_SQUARES[play.origin]
    return (play.square,) if pushes and (play.endgame or play.rank >= 4) else ()


@purpose(Theme.PASSED_PAWN, 0.64)
def blockades(play: Play) -> Squares:
    stopped = pawns.step(BB_SQUARES[play.square], WHITE) & _running(play.after, BLACK)
    return (*first(stopped), play.square) if play.placed and stopped else ()


@purpose(Theme.PASSED_PAWN, 0.66)
def rook_behind_pawn(play: Play) -> Squares:
    if play.placed != chess.ROOK or chess.square_file(play.origin) == chess.square_file(play.square):
        return ()
    rook = BB_SQUARES[play.square]
    own, enemy = (pawns.ahead(rook, color) & _running(play.after, color) for color in (WHITE, BLACK))
    pawn = first((own | enemy) & play.attacks)
    return (*pawn, play.square) if pawn else ()


def _covered_stops(play: Play, color: chess.Color) -> chess.Bitboard:
    """The empty squares in front of the running pawns of `color` that the piece has come to cover."""
    return pawns.step(_running(play.after, color), color) & play.new_attacks & ~play.after.occupied


@purpose(Theme.PASSED_PAWN, 0.52)
def restrains_passed_pawn(play: Play) -> Squares:
    """The piece is the first to cover the square in front of the pawn."""
    if play.placed is None:
        return ()
    for stop in chess.scan_forward(_covered_stops(play, BLACK)):
        if not play.before.attackers_mask(WHITE, stop):
            return stop + 8, stop
    return ()


@purpose(Theme.PASSED_PAWN, 0.58)
def escorts_passed_pawn(play: Play) -> Squares:
    """The piece covers the square in front of the pawn, and the line goes on to push it."""
    if play.placed in (None, chess.PAWN) or not play.endgame:
        return ()
    pushes = {move.to_square for move in play.line[2::2] if move.to_square == move.from_square + 8}
    stops = chess.scan_reversed(_covered_stops(play, WHITE))
    return next(((stop - 8, stop) for stop in stops if stop in pushes), ())


@fault(Theme.PASSED_PAWN, 0.6, settled=True)
def concedes_passed_pawn(play: Play) -> Squares:
    return _new_passed(play, BLACK)


def _run_plies(play: Play) -> int:
    """After how many plies an enemy passed pawn has moved twice, and is one or two steps from promoting. Else 0."""
    reached = chess.BB_EMPTY
    for at in range(1, len(play.line), 2):
        move = play.line[at]
        if pawns.passed(play.board(at), BLACK) & BB_SQUARES[move.from_square]:
            if reached & BB_SQUARES[move.from_square] and chess.square_rank(move.to_square) in (1, 2):
                return at + 1
            reached |= BB_SQUARES[move.to_square]
    return 0


@urgent_fault(Theme.PASSED_PAWN, 0.84, plies=_run_plies)
def lets_pawn_run(play: Play) -> Squares:
    return play.reached(_run_plies(play))


def _isolated(board: chess.Board, color: chess.Color) -> chess.Bitboard:
    """Those that are a real target: off the edge, with an enemy rook to go after them."""
    rooks = board.rooks & board.occupied_co[not color]
    return pawns.isolated(board, color) & ~chess.BB_FILE_A & ~chess.BB_FILE_H if rooks else 0


def _new_weak(play: Play, kind: Callable[[chess.Board, chess.Color], chess.Bitboard], color: chess.Color) -> Squares:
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
    return _new_weak(play, pawns.doubled, BLACK) if play.taken and play.is_taken else ()


@purpose(Theme.WEAK_PAWN, 0.63, settled=True)
def isolates_enemy_pawn(play: Play) -> Squares:
    return _new_weak(play, _isolated, BLACK) if play.taken and play.is_taken else ()


@purpose(Theme.WEAK_PAWN, 0.55, settled=True)
def undoubles_pawns(play: Play) -> Squares:
    was, now, file = pawns.doubled(play.before, WHITE), pawns.doubled(play.end, WHITE), pawns.file_of(play.origin)
    mended = was & file and not now & file and now.bit_count() < was.bit_count()
    return (play.origin,) if play.piece == chess.PAWN and play.taken and mended else ()


@fault(Theme.WEAK_PAWN, 0.64, settled=True)
def gets_doubled_pawns(play: Play) -> Squares:
    return _new_weak(play, pawns.doubled, WHITE)


@fault(Theme.WEAK_PAWN, 0.62, settled=True)
def gets_isolated_pawn(play: Play) -> Squares:
    return _new_weak(play, _isolated, WHITE)
