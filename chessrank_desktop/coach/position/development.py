"""Getting the pieces out, and the king castled."""

import chess
from chess import BB_SQUARES, BLACK, WHITE

from chessrank_desktop.coach.position import pawns, pieces
from chessrank_desktop.coach.position.feature import Squares, fault, plan, purpose
from chessrank_desktop.coach.position.pieces import PIECES
from chessrank_desktop.coach.position.play import Play
from chessrank_desktop.coach.theme import Theme


def at_home(play: Play) -> chess.Bitboard:
    """The knights and bishops that have yet to come out."""
    return 0 if play.endgame else play.unmoved & pieces.minors(play.before, WHITE) & chess.BB_RANK_1


@plan(Theme.DEVELOPMENT, 0.58)
def develops(play: Play) -> Squares:
    return (play.square,) if play.placed and at_home(play) & BB_SQUARES[play.origin] else ()


@purpose(Theme.DEVELOPMENT, 0.5)
def frees_bishop(play: Play) -> Squares:
    if play.piece not in (chess.PAWN, chess.KNIGHT) or play.taken:
        return ()
    for bishop in chess.scan_forward(at_home(play) & play.before.bishops):
        if pieces.mobility(play.before, bishop) <= 1 and pieces.mobility(play.after, bishop) >= 2:
            return (bishop,)
    return ()


@fault(Theme.DEVELOPMENT, 0.6)
def blocks_centre_pawn(play: Play) -> Squares:
    pawn = play.square - 8
    blocks = play.placed in PIECES and play.square in (chess.D3, chess.E3) and at_home(play) & play.after.bishops
    return (pawn, play.square) if blocks and pawns.of(play.after, WHITE) & BB_SQUARES[pawn] else ()


@fault(Theme.DEVELOPMENT, 0.59)
def blocks_bishop(play: Play) -> Squares:
    """It shuts in a bishop that has yet to come out."""
    for bishop in chess.scan_forward(
        at_home(play) & play.after.bishops if play.placed in (chess.QUEEN, chess.BISHOP) else 0
    ):
        if pieces.mobility(play.before, bishop) >= 3 and pieces.mobility(play.after, bishop) <= 1:
            return (bishop,)
    return ()


@fault(Theme.DEVELOPMENT, 0.57)
def brings_queen_early(play: Play) -> Squares:
    early = play.placed == chess.QUEEN and play.origin == chess.D1 and play.rank > 1 and at_home(play).bit_count() > 2
    return (play.square,) if early and not play.forced else ()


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


def _loses_right(play: Play, color: chess.Color) -> Squares:
    """With the enemy queen on the board, and the king still in the middle."""
    king = pieces.king(play.end, color)
    lost = play.before.has_castling_rights(color) and not play.end.has_castling_rights(color)
    exposed = pieces.has_queen(play.end, not color) and 3 <= chess.square_file(king) <= 5
    return (king,) if lost and exposed and not play.endgame else ()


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
    return _loses_right(play, WHITE)
