"""Even exchanges of pieces: what goes, and what is left on the board."""

import chess
from chess import BB_SQUARES, BLACK, WHITE

from chessrank_desktop.coach.position import pawns, pieces
from chessrank_desktop.coach.position.feature import Squares, fault, plan, purpose, urgent_fault
from chessrank_desktop.coach.position.pieces import MINORS, PIECES, first
from chessrank_desktop.coach.position.play import Play
from chessrank_desktop.coach.position.shelter import cover
from chessrank_desktop.coach.theme import Theme
from chessrank_desktop.scoring.exchange import balance, exchange
from chessrank_desktop.scoring.standing import Standing

_LEAD = 2
"""In pawns: enough material for exchanges to matter."""
_MIDDLE_FILES = chess.BB_FILE_C | chess.BB_FILE_D | chess.BB_FILE_E | chess.BB_FILE_F
_FEW_PIECES = 4
"""With so many left, a player can name the ending."""


def _rival(play: Play) -> Squares:
    """The piece of its own worth that the move takes and is taken for, or that it offers to exchange."""
    if play.piece not in PIECES or play.recaptures:
        return ()
    peers = pieces.minors(play.before, BLACK) if play.piece in MINORS else play.before.pieces_mask(play.piece, BLACK)
    if play.taken:
        even = peers & BB_SQUARES[play.square] and exchange(play.before, play.line[0]) == 0
        return (play.square,) if even else ()
    # A knight offers itself to a bishop only if the line takes it.
    taker = BB_SQUARES[play.line[1].from_square] if play.is_taken else 0
    facing = peers & play.after.attackers_mask(BLACK, play.square) & (taker or play.new_attacks)
    return first(facing) if facing and pieces.is_safe(play.after, play.square) else ()


def _swaps(play: Play) -> bool:
    """The rival is taken, the reply takes back, and there the captures end."""
    return bool(play.taken and play.is_taken and play.settled == 2 and _rival(play))


def _has_pair(board: chess.Board, color: chess.Color) -> bool:
    bishops = board.pieces_mask(chess.BISHOP, color)
    return bool(bishops & chess.BB_LIGHT_SQUARES and bishops & chess.BB_DARK_SQUARES)


def _is_bad_bishop(board: chess.Board, square: chess.Square) -> bool:
    """Two advanced pawns of White's on the middle files stand on its colour, and one of them is blocked."""
    shade = chess.BB_LIGHT_SQUARES if chess.BB_LIGHT_SQUARES & BB_SQUARES[square] else chess.BB_DARK_SQUARES
    in_front = pawns.ahead(chess.BB_RANKS[chess.square_rank(square)], WHITE) & ~chess.BB_RANK_2
    obstacles = pawns.of(board, WHITE) & in_front & shade & _MIDDLE_FILES
    blocked = pawns.step(obstacles, WHITE) & pawns.of(board, BLACK)
    return obstacles.bit_count() >= 2 and bool(blocked) and pieces.mobility(board, square) <= 4


@purpose(Theme.TRADE, 0.74)
def trades_when_ahead(play: Play) -> Squares:
    return _rival(play) if play.standing >= Standing.BETTER and balance(play.before, WHITE) + play.owed >= _LEAD else ()


@fault(Theme.TRADE, 0.82)
def trades_when_behind(play: Play) -> Squares:
    behind = play.standing <= Standing.SLIGHTLY_WORSE and balance(play.before, WHITE) + play.owed < 0
    return _rival(play) if behind and play.is_taken and not play.forced else ()


@purpose(Theme.TRADE, 0.63, plies=3)
def hunts_bishop(play: Play) -> Squares:
    """A knight attacks a bishop, and the line takes it next."""
    if play.lands != chess.KNIGHT or len(play.line) < 3 or play.line[2].from_square != play.square:
        return ()
    return first(play.new_attacks & play.after.bishops & play.enemy & BB_SQUARES[play.line[2].to_square])


@purpose(Theme.TRADE, 0.68)
def trades_defender(play: Play) -> Squares:
    """The rival guards a man that another piece attacks, and that no pawn guards."""
    board = play.before
    for rival in _rival(play):
        guarded = board.attacks_mask(rival) & board.occupied_co[BLACK] & ~board.kings & ~pawns.guarded(board, BLACK)
        for held in chess.scan_forward(guarded):
            attackers = board.attackers_mask(WHITE, held) & ~BB_SQUARES[play.origin]
            if attackers and attackers.bit_count() >= board.attackers_mask(BLACK, held).bit_count():
                return rival, held
    return ()


@purpose(Theme.TRADE, 0.66)
def trades_active_piece(play: Play) -> Squares:
    """The rival stands in White's half or in the centre, or has far more moves than the piece that goes for it."""
    for rival in _rival(play):
        invades = chess.square_rank(rival) <= 3 and 0 < chess.square_file(rival) < 7
        advanced = invades or chess.BB_CENTER & BB_SQUARES[rival]
        more = pieces.mobility(play.before, rival) - pieces.mobility(play.before, play.origin)
        settled_in = chess.square_rank(play.origin) >= 4
        if more >= 3 or (advanced and (more >= 0 or not settled_in)):
            return (rival,)
    return ()


@purpose(Theme.TRADE, 0.65)
def trades_attacker(play: Play) -> Squares:
    """The enemy queen aims at a square next to White's king, or that king has next to no pawns in front of it."""
    for queen in _rival(play) if play.piece == chess.QUEEN and not play.endgame else ():
        ring = chess.BB_KING_ATTACKS[pieces.king(play.before, WHITE)]
        if (play.before.attacks_mask(queen) & ring and queen < chess.A8) or cover(play.before) <= 1:
            return (queen,)
    return ()


@purpose(Theme.BAD_BISHOP, 0.67)
def trades_bad_bishop(play: Play) -> Squares:
    rival = _rival(play) if play.piece == chess.BISHOP else ()
    return (*rival, play.origin) if rival and _is_bad_bishop(play.before, play.origin) else ()


@purpose(Theme.BISHOP_PAIR, 0.67)
def breaks_bishop_pair(play: Play) -> Squares:
    """It costs only a knight, or a bishop that has no partner."""
    cheap = play.piece == chess.KNIGHT or not _has_pair(play.before, WHITE)
    rival = _rival(play) if cheap and _has_pair(play.before, BLACK) else ()
    return rival if rival and play.before.bishops & BB_SQUARES[rival[0]] else ()


@fault(Theme.BISHOP_PAIR, 0.68)
def gives_bishop_pair(play: Play) -> Squares:
    pairs = all(_has_pair(play.before, color) for color in chess.COLORS)
    swapped = (play.piece, play.taken) == (chess.BISHOP, chess.KNIGHT) and play.is_taken and not play.recaptures
    return (play.square,) if pairs and swapped and not play.forced and not pawns.doubled(play.end, BLACK) else ()


@purpose(Theme.TRADE, 0.53, settled=True)
def simplifies(play: Play) -> Squares:
    """Few pieces are left on each side, and the ending favours the mover."""
    if play.outlook < Standing.SLIGHTLY_BETTER or not _swaps(play) or play.end.queens:
        return ()
    left = [pieces.of(play.end, color).bit_count() for color in chess.COLORS]
    return (play.square,) if all(left) and sum(left) <= _FEW_PIECES else ()


@purpose(Theme.TRADE, 0.52, settled=True)
def changes_minor_pieces(play: Play) -> Squares:
    """A knight goes for a bishop, or a bishop for a knight, and leaves one or two a side, of different kinds."""
    if {play.piece, play.taken} != set(MINORS) or not _swaps(play):
        return ()
    own, enemy = (pieces.minors(play.end, color) for color in (WHITE, BLACK))
    differ = (own & play.end.knights).bit_count() != (enemy & play.end.knights).bit_count()
    return (play.square,) if differ and own.bit_count() == enemy.bit_count() <= 2 else ()


@purpose(Theme.KING_ATTACK, 0.66, plies=2)
def draws_out_king(play: Play) -> Squares:
    """The king takes back, with White's queen on the board."""
    king = play.taken and play.is_taken and play.line[1].from_square == pieces.king(play.before, BLACK)
    return (play.square,) if king and pieces.has_queen(play.board(2), WHITE) and not play.endgame else ()


@purpose(Theme.TRADE, 0.55)
def trades_when_better(play: Play) -> Squares:
    return _rival(play) if play.outlook >= Standing.SLIGHTLY_BETTER and play.is_taken else ()


def _plies_to_queen_trade(play: Play) -> int:
    """After how many plies one queen has gone for the other, in an exchange or after a check. Else 0."""
    boards = play.real_boards[: 6 if play.settled > 2 or play.real_boards[:3][-1].is_check() else 4]
    queens = [board.queens.bit_count() for board in boards]
    return next((at for at in range(2, len(queens)) if queens[at - 2 : at + 1] == [2, 1, 0]), 0)


@urgent_fault(Theme.TRADE, 0.8, plies=_plies_to_queen_trade)
def trades_queens(play: Play) -> Squares:
    return play.reached(_plies_to_queen_trade(play))


@plan(Theme.TRADE, 0.5, settled=True)
def exchanges_queens(play: Play) -> Squares:
    """The same, begun or offered by the mover's own queen."""
    return trades_queens.find(play) if play.piece == chess.QUEEN and play.is_taken else ()


def _plies_to_pawn_ending(play: Play) -> int:
    """After how many plies the last pieces come off. Else 0."""
    left = [board.occupied & ~board.pawns & ~board.kings for board in play.real_boards]
    return left.index(0) if 0 in left else 0


@plan(Theme.TRADE, 0.9, plies=_plies_to_pawn_ending)
def wins_pawn_ending(play: Play) -> Squares:
    return play.reached(_plies_to_pawn_ending(play)) if play.outlook is Standing.WINNING else ()


@urgent_fault(Theme.TRADE, 0.9, plies=_plies_to_pawn_ending)
def loses_pawn_ending(play: Play) -> Squares:
    return play.reached(_plies_to_pawn_ending(play)) if play.outlook is Standing.LOSING else ()
