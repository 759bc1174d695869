"""The pawns in front of the king."""

import chess
from chess import BB_SQUARES, BLACK, WHITE

from chessrank_desktop.coach.position import pawns, pieces
from chessrank_desktop.coach.position.feature import Squares, fault, purpose
from chessrank_desktop.coach.position.pieces import first
from chessrank_desktop.coach.position.play import Play
from chessrank_desktop.coach.theme import Theme

_NEAR = {WHITE: chess.BB_RANK_2 | chess.BB_RANK_3, BLACK: chess.BB_RANK_7 | chess.BB_RANK_6}


def zone(board: chess.Board, color: chess.Color) -> chess.Bitboard:
    """Where the pawns of a king on the wing stand. Empty for any other king, and without an enemy queen to fear."""
    king = board.kings & board.occupied_co[color] & ~chess.BB_FILE_D & ~chess.BB_FILE_E
    home = king & (chess.BB_RANK_1 | chess.BB_RANK_2 if color == WHITE else chess.BB_RANK_8 | chess.BB_RANK_7)
    return pawns.files(home | pawns.beside(home)) & _NEAR[color] if pieces.has_queen(board, not color) else 0


def _broken(play: Play, color: chess.Color) -> Squares:
    """A sheltering pawn has gone, and none has taken its place on the file."""
    near = zone(play.before, color) & zone(play.end, color) & ~chess.BB_FILE_D
    gone = pawns.of(play.before, color) & near & ~pawns.files(pawns.of(play.end, color))
    if (pawns.of(play.end, color) & near).bit_count() >= (pawns.of(play.before, color) & near).bit_count():
        gone &= chess.BB_FILE_B | chess.BB_FILE_G  # After hxg3 or fxg3, the pawn still covers the king.
    return (pieces.king(play.end, color), *first(gone)) if gone else ()


@fault(Theme.KING_SAFETY, 0.76, settled=True)
def loses_shelter(play: Play) -> Squares:
    """A king that is still at home, with pieces yet to come out, has only the f-pawn on its short diagonal."""
    bare = play.piece == chess.PAWN and play.origin == chess.F2 and not play.after.piece_at(chess.G3)
    early = play.undeveloped.bit_count() > 2 and pieces.has_queen(play.end, BLACK)
    return (chess.E1, chess.F2) if bare and early and play.end.king(WHITE) == chess.E1 else _broken(play, WHITE)


@fault(Theme.KING_SAFETY, 0.62)
def loosens_kingside(play: Play) -> Squares:
    lunges = play.piece == chess.PAWN and play.square == chess.G4 and pieces.has_queen(play.after, BLACK)
    near = pieces.king(play.after, WHITE) in (chess.E1, chess.G1)
    return (play.square,) if lunges and near and not play.endgame else ()


@purpose(Theme.KING_ATTACK, 0.73, settled=True)
def breaks_shelter(play: Play) -> Squares:
    return _broken(play, BLACK) if play.taken or play.is_taken else ()


@purpose(Theme.KING_SAFETY, 0.5)
def makes_luft(play: Play) -> Squares:
    king = pieces.king(play.after, WHITE)
    exits = chess.BB_KING_ATTACKS[king] & chess.BB_RANK_2
    heavy = (play.after.rooks | play.after.queens) & play.enemy
    if play.placed != chess.PAWN or chess.square_rank(king) or not heavy or not exits & BB_SQUARES[play.origin]:
        return ()
    boxed_in = not exits & ~play.before.occupied_co[WHITE] and chess.square_file(king) in (0, 1, 6, 7)
    in_danger = pieces.minors(play.after, WHITE).bit_count() <= 2 and chess.square_file(play.origin) in (0, 1, 6, 7)
    return (play.origin, king) if boxed_in and in_danger and not play.after.is_attacked_by(BLACK, play.origin) else ()


def _aimed_at(board: chess.Board, king: chess.Square) -> chess.Bitboard:
    """The enemy pieces that one piece alone keeps from checking the king."""
    straight = (chess.BB_RANK_ATTACKS[king][0] | chess.BB_FILE_ATTACKS[king][0]) & (board.rooks | board.queens)
    diagonal = chess.BB_DIAG_ATTACKS[king][0] & (board.bishops | board.queens)
    aimed = chess.scan_forward((straight | diagonal) & board.occupied_co[BLACK])
    return sum(BB_SQUARES[each] for each in aimed if (chess.between(each, king) & board.occupied).bit_count() == 1)


@purpose(Theme.KING_SAFETY, 0.58)
def steps_aside(play: Play) -> Squares:
    if play.placed != chess.KING or play.forced:
        return ()
    aimed = _aimed_at(play.before, play.origin)
    return (*first(aimed), play.square) if aimed and not _aimed_at(play.after, play.square) else ()


def cover(board: chess.Board) -> int:
    """White's pawns on the six squares in front of the king."""
    king = board.kings & board.occupied_co[WHITE]
    front = pawns.step(king | pawns.beside(king), WHITE)
    return ((front | pawns.step(front, WHITE)) & pawns.of(board, WHITE)).bit_count()


def _king_chooses(play: Play) -> bool:
    """The king moves of its own accord, and gives up no castling by it."""
    return play.placed == chess.KING and not play.forced and not play.before.has_castling_rights(WHITE)


@purpose(Theme.KING_SAFETY, 0.54)
def tucks_king(play: Play) -> Squares:
    """It goes where more pawns cover it, or from the middle files to the wing."""
    if not (_king_chooses(play) and pieces.has_queen(play.after, BLACK)):
        return ()
    outwards = 2 <= chess.square_file(play.origin) <= 5 and chess.square_file(play.square) in (1, 6)
    now = cover(play.after)
    return (play.square,) if now >= 2 and now + outwards > cover(play.before) else ()


@purpose(Theme.KING_SAFETY, 0.5)
def leaves_back_rank(play: Play) -> Squares:
    """An enemy rook or queen stands on a file with no pawn of its own, and the king stays behind a pawn."""
    steps_up = chess.square_rank(play.origin) == 0 and play.rank == 1
    if not (steps_up and _king_chooses(play) and pieces.has_queen(play.after, BLACK)):
        return ()
    heavy = (play.after.rooks | play.after.queens) & play.enemy & ~pawns.files(pawns.of(play.after, BLACK))
    return (play.square,) if heavy and cover(play.after) else ()


@purpose(Theme.KING_SAFETY, 0.56)
def avoids_checks(play: Play) -> Squares:
    """The opponent has fewer checks that cost nothing."""
    if not _king_chooses(play):
        return ()
    before, after = _safe_checks(play.before), _safe_checks(play.after)
    return first(before & ~after) if after.bit_count() < before.bit_count() else ()


def _safe_checks(board: chess.Board) -> chess.Bitboard:
    """The squares from which a piece of Black's could check, and not be taken."""
    king, found = pieces.king(board, WHITE), 0
    for piece in chess.scan_forward(pieces.of(board, BLACK)):
        moved = board.copy(stack=False)
        moved.set_piece_at(king, moved.remove_piece_at(piece))
        found |= moved.attacks_mask(king) & board.attacks_mask(piece) & ~board.occupied
    return sum(BB_SQUARES[each] for each in chess.scan_forward(found) if not board.is_attacked_by(WHITE, each))


@fault(Theme.KING_SAFETY, 0.75)
def castles_into_attack(play: Play) -> Squares:
    """An enemy rook faces the king's pawns, on a file that has no pawn of its own."""
    files = pawns.files(zone(play.after, WHITE)) & ~pawns.files(pawns.of(play.after, BLACK)) if play.castles else 0
    return first(files & play.after.rooks & play.enemy & ~chess.BB_FILE_D & ~chess.BB_FILE_E)
