"""A move and its line, turned so that White makes it. Each feature is written once, for White."""

from collections.abc import Callable
from functools import cached_property

import chess
from chess import BB_SQUARES, BLACK, WHITE
from chess.engine import Score

from chessrank_desktop.base.moves import MoveList
from chessrank_desktop.coach.position.pieces import is_safe, minors
from chessrank_desktop.coach.situation import Course
from chessrank_desktop.scoring.division import piece_count
from chessrank_desktop.scoring.exchange import balance, victim
from chessrank_desktop.scoring.standing import standing

_PLIES = 8
"""No feature looks further along a line."""
_PLAN_PLIES = 5
_ENDGAME_PIECES = 6


class Play:
    def __init__(self, course: Course, earlier: MoveList, before: Score, settled: int | None = None) -> None:
        """`earlier` is the game up to the move, and `before` the mover's score there."""
        if settled is None:
            settled = 1
            while settled < len(course.moves) and victim(course.boards[settled], course.moves[settled]):
                settled += 1
        self.settled = settled
        """The number of moves after which the exchanges that the move, or the reply, begins are over."""
        plies = max(_PLIES, settled)
        self.real_moves, self.real_boards = course.moves[:plies], course.boards[: plies + 1]
        self.earlier, self.color = earlier, course.boards[0].turn
        self.standing, self.outlook = standing(before), standing(course.score)
        """Before the move, and after it."""
        self._boards: dict[int, chess.Board] = {}

        self.line = [self._turned(move) for move in self.real_moves]
        self.origin, self.square = self.line[0].from_square, self.line[0].to_square
        self.before, self.after = self.board(0), self.board(1)
        self.rank = chess.square_rank(self.square)
        """From 0."""
        self.castles = self.before.is_castling(self.line[0])
        self.piece = None if self.castles or self.line[0].promotion else self.before.piece_type_at(self.origin)
        """The piece that goes from `origin` to `square`. None for castling and promotion."""
        self.taken, self.is_taken = victim(self.before, self.line[0]), course.is_taken()
        """What the move takes, and whether the reply takes on its square."""
        self.attacks = self.after.attacks_mask(self.square) if self.piece else 0
        self.new_attacks = self.attacks & ~self.before.attacks_mask(self.origin)
        """What the piece attacks or guards now, and did not before."""
        self.own, self.enemy = self.after.occupied_co[WHITE], self.after.occupied_co[BLACK]
        """Each side's men after the move."""
        self.endgame = piece_count(self.before) <= _ENDGAME_PIECES
        self.end = self.board(settled)
        """Once the exchanges are over."""

    def real(self, square: chess.Square) -> chess.Square:
        """Between this view and the game's board, either way."""
        return square if self.color == WHITE else chess.square_mirror(square)

    def _turned(self, move: chess.Move) -> chess.Move:
        if self.color == WHITE or not move:
            return move
        return chess.Move(self.real(move.from_square), self.real(move.to_square), move.promotion)

    def board(self, index: int) -> chess.Board:
        if self.color == BLACK and index not in self._boards:
            self._boards[index] = self.real_boards[index].mirror()
        return self._boards.get(index, self.real_boards[index])

    def next_move(self, fits: Callable[[chess.Move], object]) -> int:
        """After how many plies the mover's next move that fits, or the one after, is played. Else 0.

        A capture or a check on the way changes the position too much for that move to be this one's idea.
        """
        for at in range(1, min(len(self.line), _PLAN_PLIES)):
            board = self.real_boards[at]
            if board.is_check() or board.is_capture(self.real_moves[at]):
                break
            if at % 2 == 0 and fits(self.line[at]):
                return at + 1
        return 0

    def reached(self, plies: int) -> tuple[chess.Square, ...]:
        """The square that the last of so many plies goes to. Empty for none."""
        return (self.line[plies - 1].to_square,) if plies else ()

    @cached_property
    def net(self) -> int:
        """The material gained by `end`."""
        return balance(self.end, WHITE) - balance(self.before, WHITE)

    @cached_property
    def undeveloped(self) -> chess.Bitboard:
        """White's knights and bishops that have yet to come out."""
        at_home = 0 if self.endgame else minors(self.before, WHITE) & chess.BB_RANK_1
        for move in self.earlier.moves:
            at_home &= ~BB_SQUARES[self.real(move.to_square)]
        return at_home

    @cached_property
    def owed(self) -> int:
        """The material that the mover has lost in an exchange that is still going on."""
        boards, moves = self.earlier.boards, self.earlier.moves
        start = len(moves)
        while start and victim(boards[start - 1], moves[start - 1]):
            start -= 1
        return max(0, balance(boards[start], self.color) - balance(boards[-1], self.color))

    @property
    def recaptures(self) -> bool:
        return bool(self.taken and self.owed)

    @property
    def is_even(self) -> bool:
        """Whether the exchanges cost neither side anything."""
        return self.net == (self.owed if self.taken else 0)

    @cached_property
    def forced(self) -> bool:
        """Whether the mover is in check, or the piece that moves could be won where it stood."""
        return self.before.is_check() or not is_safe(self.before, self.origin)

    @cached_property
    def lands(self) -> chess.PieceType | None:
        """The piece, if the move takes nothing, and puts it where it can stay or be exchanged."""
        lost = self.is_taken and (self.net < 0 or self.piece == chess.PAWN)
        return None if self.taken or lost or not is_safe(self.after, self.square) else self.piece

    @cached_property
    def placed(self) -> chess.PieceType | None:
        """The same, for a move that gives no check."""
        return None if self.after.is_check() else self.lands
