"""What a piece does from its square: it holds a file or an outpost, or presses on a weak pawn or a pinned piece."""

import chess
from chess import BB_SQUARES, BLACK, WHITE

from chessrank_desktop.coach.geometry import sliders
from chessrank_desktop.coach.position import pawns
from chessrank_desktop.coach.position.feature import Squares, fault, purpose
from chessrank_desktop.coach.position.pieces import MINORS, PIECES, first
from chessrank_desktop.coach.position.play import Play
from chessrank_desktop.coach.theme import Theme

_INNER_FILES = ~chess.BB_FILE_A & ~chess.BB_FILE_H
_FORWARD = {
    WHITE: chess.BB_RANK_4 | chess.BB_RANK_5 | chess.BB_RANK_6,
    BLACK: chess.BB_RANK_5 | chess.BB_RANK_4 | chess.BB_RANK_3,
}


def _comes_to_file(play: Play) -> bool:
    """A rook comes to a file without a pawn of its own, and can see up it."""
    file = pawns.file_of(play.square)
    if play.placed != chess.ROOK or file & BB_SQUARES[play.origin] or file & pawns.of(play.after, WHITE):
        return False
    return play.rank <= 3 and not file & play.after.kings & play.own


def _partner(play: Play) -> chess.Bitboard:
    return play.attacks & pawns.file_of(play.square) & play.after.rooks & play.own


def _is_first_on_open_file(play: Play) -> bool:
    """With few pawns left, most files are open, and that says nothing."""
    is_open = not pawns.file_of(play.square) & play.after.pawns and play.after.pawns.bit_count() >= 8
    return is_open and _comes_to_file(play) and not _partner(play)


def _rival(play: Play) -> chess.Bitboard:
    return pawns.file_of(play.square) & (play.after.rooks | play.after.queens) & play.enemy


@purpose(Theme.OPEN_FILE, 0.63)
def takes_open_file(play: Play) -> Squares:
    return (play.square,) if _is_first_on_open_file(play) and not _rival(play) else ()


@purpose(Theme.OPEN_FILE, 0.62)
def contests_file(play: Play) -> Squares:
    alone = not pawns.file_of(play.square) & play.after.queens & play.own
    return (play.square, *first(_rival(play))) if _is_first_on_open_file(play) and _rival(play) and alone else ()


@purpose(Theme.OPEN_FILE, 0.56)
def takes_half_open_file(play: Play) -> Squares:
    return first(play.attacks & pawns.file_of(play.square) & play.after.pawns) if _comes_to_file(play) else ()


@purpose(Theme.OPEN_FILE, 0.65)
def doubles_rooks(play: Play) -> Squares:
    return (play.square, *first(_partner(play))) if _comes_to_file(play) and _partner(play) else ()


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
    for at in range(1, min(len(play.line), 8), 2):
        move = play.line[at]
        if holes & BB_SQUARES[move.to_square] and play.board(at).piece_type_at(move.from_square) in MINORS:
            return (move.to_square,)
    return ()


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
    for slider in sliders(play.after, BLACK):
        pin = _pin_by(play.before, slider, WHITE)
        if pin and pin[0] != play.origin and not _pin_by(play.after, slider, WHITE, play.after.rooks):
            return pin[0], slider
    return ()
