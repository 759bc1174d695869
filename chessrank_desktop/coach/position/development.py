"""Getting the pieces out and the king castled, and losing time on the way."""

import chess
from chess import BB_SQUARES, BLACK, WHITE

from chessrank_desktop.coach.position import pawns, pieces
from chessrank_desktop.coach.position.feature import Squares, fault, plan, purpose
from chessrank_desktop.coach.position.pieces import PIECES
from chessrank_desktop.coach.position.play import Play
from chessrank_desktop.coach.theme import Theme

_CHASE_PLIES = 4


@plan(Theme.DEVELOPMENT, 0.58)
def develops(play: Play) -> Squares:
    return (play.square,) if play.placed and play.undeveloped & BB_SQUARES[play.origin] else ()


@purpose(Theme.DEVELOPMENT, 0.5)
def frees_bishop(play: Play) -> Squares:
    if play.piece not in (chess.PAWN, chess.KNIGHT) or play.taken:
        return ()
    for bishop in chess.scan_forward(play.undeveloped & play.before.bishops):
        if pieces.mobility(play.before, bishop) <= 1 and pieces.mobility(play.after, bishop) >= 2:
            return (bishop,)
    return ()


@fault(Theme.DEVELOPMENT, 0.6)
def blocks_centre_pawn(play: Play) -> Squares:
    pawn = play.square - 8
    blocks = play.placed in PIECES and play.square in (chess.D3, chess.E3) and play.undeveloped & play.after.bishops
    return (pawn, play.square) if blocks and pawns.of(play.after, WHITE) & BB_SQUARES[pawn] else ()


@fault(Theme.DEVELOPMENT, 0.59)
def blocks_bishop(play: Play) -> Squares:
    """It shuts in a bishop that has yet to come out."""
    if play.placed not in (chess.QUEEN, chess.BISHOP):
        return ()
    for bishop in chess.scan_forward(play.undeveloped & play.after.bishops):
        if pieces.mobility(play.before, bishop) >= 3 and pieces.mobility(play.after, bishop) <= 1:
            return (bishop,)
    return ()


@fault(Theme.DEVELOPMENT, 0.57)
def brings_queen_early(play: Play) -> Squares:
    early = play.placed == chess.QUEEN and play.origin == chess.D1 and play.undeveloped.bit_count() > 2
    return (play.square,) if early and play.rank > 1 and not play.forced else ()


@fault(Theme.DEVELOPMENT, 0.72, plies=2)
def helps_develop(play: Play) -> Squares:
    """The exchange is completed by a piece that had not come out, or had next to no moves."""
    if not (play.taken and play.is_taken) or play.recaptures or play.endgame:
        return ()
    origin = play.line[1].from_square
    if not pieces.minors(play.before, BLACK) & BB_SQUARES[origin]:
        return ()
    gain = pieces.mobility(play.board(2), play.square) - pieces.mobility(play.before, origin)
    return (play.square, origin) if gain >= (1 if chess.square_rank(origin) == 7 else 4) else ()


def _path_is_clear(board: chess.Board, rook: chess.Square) -> bool:
    return not chess.between(pieces.king(board, WHITE), rook) & board.occupied


@purpose(Theme.CASTLING, 0.66)
def castles(play: Play) -> Squares:
    """Behind two pawns at least."""
    if not play.castles:
        return ()
    king = pieces.king(play.after, WHITE)
    cover = chess.BB_KING_ATTACKS[king + 8] | BB_SQUARES[king + 8]
    return (king,) if (cover & pawns.of(play.after, WHITE)).bit_count() >= 2 else ()


@purpose(Theme.CASTLING, 0.52)
def prepares_castling(play: Play) -> Squares:
    rooks = list(chess.scan_forward(play.after.clean_castling_rights() & chess.BB_RANK_1))
    if play.placed is None or any(_path_is_clear(play.before, rook) for rook in rooks):
        return ()
    king = pieces.king(play.after, WHITE)
    return next(((king, rook) for rook in rooks if _path_is_clear(play.after, rook)), ())


@fault(Theme.CASTLING, 0.7, settled=True)
def loses_castling(play: Play) -> Squares:
    """With the enemy queen on the board, and the king still in the middle."""
    king = pieces.king(play.end, WHITE)
    lost = play.before.has_castling_rights(WHITE) and not play.end.has_castling_rights(WHITE)
    exposed = pieces.has_queen(play.end, BLACK) and 3 <= chess.square_file(king) <= 5
    return (king,) if lost and exposed and not play.endgame else ()


def _drives_off(play: Play, at: int) -> bool:
    """Whether move `at` attacks a dearer piece, which then leaves."""
    move, answer, board = play.line[at], play.line[at + 1], play.board(at + 1)
    cheaper = pieces.is_cheaper(board, move.to_square, answer.from_square)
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
