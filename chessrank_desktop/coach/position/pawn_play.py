"""What a pawn move is for: a break, space, or a square."""

import chess
from chess import BB_SQUARES, BLACK, WHITE

from chessrank_desktop.coach.position import pawns, pieces
from chessrank_desktop.coach.position.feature import Squares, fault, purpose
from chessrank_desktop.coach.position.pieces import first
from chessrank_desktop.coach.position.play import Play
from chessrank_desktop.coach.position.shelter import zone
from chessrank_desktop.coach.theme import Theme
from chessrank_desktop.scoring.exchange import exchange

_LEAST_PAWNS = 9
"""With fewer on the board, nobody is short of room."""
_EDGES = chess.BB_FILE_A | chess.BB_FILE_H
_MIDDLE = chess.BB_RANK_4 | chess.BB_RANK_5


def _pawns_hit(play: Play, square: chess.Square) -> chess.Bitboard:
    """The enemy pawns that a pawn would attack from `square`."""
    return chess.BB_PAWN_ATTACKS[WHITE][square] & pawns.of(play.after, BLACK)


def _challenged(play: Play) -> chess.Bitboard:
    """The enemy pawns that a pawn's advance attacks."""
    return _pawns_hit(play, play.square) if play.piece == chess.PAWN and not play.taken else 0


@purpose(Theme.PAWN_BREAK, 0.78)
def opens_centre(play: Play) -> Squares:
    """The enemy king is still on a middle file, and White's is not."""
    middle = play.after.kings & (chess.BB_FILE_D | chess.BB_FILE_E)
    caught = middle and not middle & play.own and pieces.has_queen(play.after, WHITE) and not play.endgame
    return first(_challenged(play) & (chess.BB_FILE_D | chess.BB_FILE_E)) if caught else ()


@purpose(Theme.PAWN_BREAK, 0.72)
def pries_open(play: Play) -> Squares:
    return first(_challenged(play) and _challenged(play) & zone(play.after, BLACK))


@purpose(Theme.PAWN_BREAK, 0.7)
def undermines(play: Play) -> Squares:
    """The pawn attacked is the only pawn that guards another pawn, or a piece."""
    board = play.after
    for base in chess.scan_forward(_challenged(play)):
        for held in chess.scan_forward(board.attacks_mask(base) & play.enemy):
            if (board.attackers_mask(BLACK, held) & board.pawns).bit_count() == 1:
                return held, base
    return ()


@purpose(Theme.PAWN_BREAK, 0.69)
def sheds_isolated_pawn(play: Play) -> Squares:
    targets = 0 if play.endgame else _challenged(play)
    return first(targets) if targets and pawns.isolated(play.before, WHITE) & BB_SQUARES[play.origin] else ()


@purpose(Theme.PAWN_BREAK, 0.68)
def opens_for_rook(play: Play) -> Squares:
    """A rook stands behind the pawn, which can now leave the file by a capture."""
    rooks = play.after.attackers_mask(WHITE, play.origin) & play.after.rooks if _challenged(play) else 0
    return (*first(rooks), *first(_challenged(play))) if (rooks := rooks & pawns.file_of(play.square)) else ()


@purpose(Theme.PAWN_BREAK, 0.66)
def strikes_centre(play: Play) -> Squares:
    return () if play.endgame else first(_challenged(play) & chess.BB_CENTER)


@purpose(Theme.PAWN_BREAK, 0.61)
def breaks(play: Play) -> Squares:
    return first(_challenged(play))


def _prepared(play: Play) -> int:
    """After how many plies a pawn makes a break that the move has supported, or has brought within reach."""

    def fits(push: chess.Move) -> bool:
        square = push.to_square
        if not pawns.of(play.after, WHITE) & BB_SQUARES[push.from_square] or not _pawns_hit(play, square):
            return False
        backs = play.piece in (chess.ROOK, chess.QUEEN) and play.new_attacks & BB_SQUARES[push.from_square]
        behind = backs and pawns.file_of(square) & BB_SQUARES[play.square]
        return bool(push.from_square == play.square or play.new_attacks & BB_SQUARES[square] or behind)

    return play.next_move(fits) if play.placed and not play.forced else 0


@purpose(Theme.PAWN_BREAK, 0.64, plies=_prepared)
def prepares_break(play: Play) -> Squares:
    goal = play.reached(_prepared(play))
    return (*first(_pawns_hit(play, goal[0])), *goal) if goal else ()


@purpose(Theme.CENTRE, 0.66)
def builds_centre(play: Play) -> Squares:
    """Two pawns stand abreast, and one of them on a central square."""
    if play.placed != chess.PAWN or play.endgame or play.square not in (chess.C4, chess.D4, chess.E4):
        return ()
    partner = pawns.beside(BB_SQUARES[play.square]) & pawns.of(play.after, WHITE) & chess.BB_CENTER
    return (*first(partner), play.square) if partner else ()


@fault(Theme.CENTRE, 0.69)
def gives_up_centre(play: Play) -> Squares:
    """A central pawn takes outwards, and no pawn takes its place."""
    leaves = play.piece == chess.PAWN and play.taken == chess.PAWN and not (play.recaptures or play.endgame)
    outwards = play.origin in (chess.D4, chess.E4) and not chess.BB_CENTER & BB_SQUARES[play.square]
    return (play.origin,) if leaves and outwards and play.net <= 0 else ()


def _advances(play: Play) -> bool:
    return play.placed == chess.PAWN and play.rank >= 3 and play.after.pawns.bit_count() >= _LEAST_PAWNS


@purpose(Theme.SPACE, 0.67)
def drives_back(play: Play) -> Squares:
    """The line does not answer by taking something."""
    stays = len(play.line) > 1 and play.after.is_capture(play.line[1])
    return first(play.attacks & pieces.of(play.after, BLACK)) if _advances(play) and not stays else ()


def _kept_out(play: Play) -> Squares:
    """A knight or a bishop, and the square further forward that it could have gone to until now."""
    board = play.after
    for square in chess.scan_forward(play.attacks & _MIDDLE & ~_EDGES & ~board.occupied):
        above = pawns.ahead(chess.BB_RANKS[chess.square_rank(square)], WHITE)
        visitors = board.attackers_mask(BLACK, square) & above & (board.knights | board.bishops)
        guards = play.before.attackers_mask(WHITE, square)
        supported = play.before.attackers_mask(BLACK, square).bit_count() > 1
        if visitors and not guards & play.before.pawns and (supported or not guards):
            return *first(visitors & board.knights or visitors), square
    return ()


@purpose(Theme.SPACE, 0.58)
def cramps(play: Play) -> Squares:
    return _kept_out(play) if _advances(play) else ()


@purpose(Theme.PROPHYLAXIS, 0.53)
def keeps_out(play: Play) -> Squares:
    return _kept_out(play) if play.placed == chess.PAWN and not _advances(play) else ()


@purpose(Theme.SPACE, 0.52)
def restrains(play: Play) -> Squares:
    """It is the first pawn to guard a square that an enemy pawn could advance to, and that advance now loses it."""
    if not _advances(play) or play.undeveloped:
        return ()
    empty = play.attacks & ~play.after.occupied & ~pawns.guarded(play.before, WHITE)
    for square in chess.scan_forward(empty):
        front = pawns.ahead(BB_SQUARES[square], WHITE) & play.after.occupied
        pawn = chess.lsb(front) if front else square
        near = pawn - square == 8 or (pawn - square == 16 and chess.square_rank(pawn) == 6)
        is_pawn = pawns.of(play.after, BLACK) & BB_SQUARES[pawn]
        if near and is_pawn and exchange(play.after, chess.Move(pawn, square)) < 0:
            return pawn, square
    return ()
