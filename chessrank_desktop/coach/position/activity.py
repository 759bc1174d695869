"""Finding a piece a better square, and the king too once the queens are off."""

import chess
from chess import BB_SQUARES, BLACK, WHITE

from chessrank_desktop.coach.position import pawns, pieces
from chessrank_desktop.coach.position.feature import Squares, fault, purpose
from chessrank_desktop.coach.position.pieces import PIECES, first
from chessrank_desktop.coach.position.play import Play
from chessrank_desktop.coach.theme import Theme
from chessrank_desktop.scoring.exchange import exchange, played

_LONG_DIAGONALS = (chess.ray(chess.A1, chess.H8), chess.ray(chess.H1, chess.A8))
_MUCH = {chess.KNIGHT: 2, chess.BISHOP: 3, chess.ROOK: 4, chess.QUEEN: 6}
"""A gain in the number of squares that a player would notice."""
_FEW = {chess.KNIGHT: 4, chess.BISHOP: 6, chess.ROOK: 7, chess.QUEEN: 10}


def _may_walk(play: Play) -> bool:
    few = pieces.of(play.after, BLACK).bit_count() <= 4 and not play.before.has_castling_rights(WHITE)
    return play.placed == chess.KING and not pieces.has_queen(play.after, BLACK) and few


def _from_centre(square: chess.Square) -> int:
    return min(chess.square_manhattan_distance(square, centre) for centre in chess.scan_forward(chess.BB_CENTER))


@purpose(Theme.ACTIVE_KING, 0.6)
def centralises_king(play: Play) -> Squares:
    return (play.square,) if _may_walk(play) and _from_centre(play.square) < _from_centre(play.origin) else ()


@purpose(Theme.ACTIVE_KING, 0.55)
def king_approaches_pawn(play: Play) -> Squares:
    """It comes closer to the nearest pawn that no pawn guards, and that one is within reach or passed."""
    targets = pawns.of(play.after, BLACK) & ~pawns.guarded(play.after, BLACK)
    if not (targets and _may_walk(play)):
        return ()
    nearest = min(chess.scan_forward(targets), key=lambda each: chess.square_distance(play.square, each))
    distance = chess.square_distance(play.square, nearest)
    matters = distance <= 2 or pawns.passed(play.after, BLACK) & BB_SQUARES[nearest]
    return (nearest, play.square) if matters and distance < chess.square_distance(play.origin, nearest) else ()


@purpose(Theme.OPPOSITION, 0.7)
def takes_opposition(play: Play) -> Squares:
    board = play.after
    if play.placed != chess.KING or board.occupied & ~board.pawns & ~board.kings or not board.pawns:
        return ()
    other = pieces.king(board, BLACK)
    facing = chess.square_distance(play.square, other) == chess.square_manhattan_distance(play.square, other) == 2
    return (play.square, other) if facing and not chess.between(play.square, other) & board.pawns else ()


def _improves(play: Play) -> bool:
    """A piece that is already out moves, and stays on the board."""
    return play.placed in PIECES and not play.is_taken and not play.undeveloped & BB_SQUARES[play.origin]


@purpose(Theme.ACTIVITY, 0.54)
def activates(play: Play) -> Squares:
    behind = chess.square_rank(play.origin) <= 1 or chess.square_file(play.origin) in (0, 7)
    if not (play.placed and behind and _improves(play)) or play.forced:
        return ()
    was, now = pieces.mobility(play.before, play.origin), pieces.mobility(play.after, play.square)
    return (play.square, play.origin) if was <= _FEW[play.placed] and now - was >= _MUCH[play.placed] else ()


def _can_be_kicked(play: Play) -> bool:
    """Whether an enemy pawn can attack the piece in one move."""
    single = pawns.step(pawns.of(play.after, BLACK), BLACK) & ~play.after.occupied
    double = pawns.step(single & chess.BB_RANK_6, BLACK) & ~play.after.occupied
    return bool((single | double) & chess.BB_PAWN_ATTACKS[WHITE][play.square])


@purpose(Theme.CENTRE, 0.61)
def centralises(play: Play) -> Squares:
    arrives = chess.BB_CENTER & BB_SQUARES[play.square] and not chess.BB_CENTER & BB_SQUARES[play.origin]
    return (play.square,) if arrives and _improves(play) and not _can_be_kicked(play) else ()


@purpose(Theme.ACTIVITY, 0.59)
def invades(play: Play) -> Squares:
    """It comes among the enemy's men, and aims at one that no pawn guards."""
    if not _improves(play) or play.rank < 5 or chess.square_rank(play.origin) >= 5 or _can_be_kicked(play):
        return ()
    return first(play.new_attacks & play.enemy & ~pawns.guarded(play.after, BLACK))


@purpose(Theme.ACTIVITY, 0.48)
def takes_post(play: Play) -> Squares:
    crosses = play.rank >= 4 > chess.square_rank(play.origin)
    return (play.square,) if crosses and _improves(play) and not _can_be_kicked(play) else ()


@purpose(Theme.SEVENTH_RANK, 0.7)
def reaches_seventh(play: Play) -> Squares:
    """It needs pawns to attack there, or a king to keep on the back rank."""
    if play.lands not in (chess.ROOK, chess.QUEEN) or play.rank != 6 or chess.square_rank(play.origin) == 6:
        return ()
    targets = play.enemy & (play.after.pawns & chess.BB_RANK_7 | play.after.kings & chess.BB_RANK_8)
    return (play.square,) if targets else ()


@purpose(Theme.ACTIVITY, 0.55)
def takes_long_diagonal(play: Play) -> Squares:
    """The bishop comes to it from elsewhere, and sees as far as the centre."""
    if play.placed != chess.BISHOP:
        return ()
    for diagonal in _LONG_DIAGONALS:
        arrives = diagonal & BB_SQUARES[play.square] and not diagonal & BB_SQUARES[play.origin]
        in_the_way = diagonal & chess.BB_CENTER & pawns.of(play.after, WHITE)
        if arrives and play.rank <= 2 and not in_the_way:
            return play.square, chess.lsb(diagonal), chess.msb(diagonal)
    return ()


def _onward(play: Play) -> int:
    """After how many plies the line has taken the piece on, in one move or two, to a better square than it had."""
    route = [play.square]

    def arrives(move: chess.Move) -> bool:
        if move.from_square != route[-1]:
            return False
        route.append(move.to_square)
        near = play.before.attacks_mask(play.origin) | BB_SQUARES[play.origin]
        forward = chess.square_rank(move.to_square) >= max(2, chess.square_rank(play.origin))
        return forward and not near & BB_SQUARES[move.to_square]

    plies = play.next_move(arrives) if play.placed in PIECES and not play.is_taken else 0
    better = plies and pieces.mobility(play.board(plies), route[-1]) >= pieces.mobility(play.before, play.origin)
    return plies if better else 0


@purpose(Theme.ACTIVITY, 0.57, plies=_onward)
def reroutes(play: Play) -> Squares:
    return play.reached(_onward(play))


def _way_made(play: Play) -> int:
    """After how many plies another piece comes forward to the square that was left, or across it."""

    def fits(move: chess.Move) -> bool:
        path = chess.between(move.from_square, move.to_square) | BB_SQUARES[move.to_square]
        other = pieces.of(play.before, WHITE) & BB_SQUARES[move.from_square] and move.from_square != play.origin
        return bool(other and path & BB_SQUARES[play.origin] and move.to_square > move.from_square | 7)

    return play.next_move(fits) if play.placed and not play.forced else 0


@purpose(Theme.ACTIVITY, 0.51, plies=_way_made)
def makes_way(play: Play) -> Squares:
    return (play.origin,) if _way_made(play) else ()


@fault(Theme.ACTIVITY, 0.74, plies=2)
def gives_up_square(play: Play) -> Squares:
    """The reply comes to a square that the piece was guarding: where it would have been lost, or as a centre pawn."""
    if not play.piece or len(play.line) < 2:
        return ()
    reply, passed = play.line[1], played(play.before, chess.Move.null())
    left = play.before.attacks_mask(play.origin) & ~play.attacks & ~play.after.occupied & ~BB_SQUARES[play.origin]
    if not left & BB_SQUARES[reply.to_square] or not passed.is_legal(reply) or exchange(play.after, reply) < 0:
        return ()
    attacked = play.board(2).attacks(reply.to_square) & pieces.of(play.after, WHITE)
    if not all(pieces.is_safe(play.board(2), each) for each in attacked):
        return ()  # What it attacks from there says more.
    central = chess.BB_CENTER & BB_SQUARES[reply.to_square] and passed.pawns & BB_SQUARES[reply.from_square]
    return (reply.to_square,) if central or exchange(passed, reply) < 0 else ()
