"""A start position and the moves played from it: all that engines and scoring get to see of a game."""

import hashlib
from collections.abc import Hashable, Iterable
from dataclasses import dataclass
from functools import cached_property

import chess

from chessrank_desktop.base.evaluation import Evaluation, by_rules, drawn, parse_move

NAMED_PLIES = 44
"""The longest named opening has 36 plies; the rest allows for a slower way there."""


def position_key(board: chess.Board) -> tuple[int, ...]:
    """Equal for two boards that are the same position under the repetition rule. Far quicker than `epd()`.

    The library stores a hash of it, so it never changes.
    """
    return (
        board.pawns,
        board.knights,
        board.bishops,
        board.rooks,
        board.queens,
        board.kings,
        board.occupied_co[chess.WHITE],
        board.clean_castling_rights(),
        board.turn,
        board.ep_square if board.ep_square is not None and board.has_legal_en_passant() else -1,
    )


def legal_prefix(board: chess.Board, ucis: Iterable[str]) -> tuple[chess.Move, ...]:
    """The moves up to the first that is not legal. Castling comes back as this board writes it."""
    board = board.copy(stack=False)
    for uci in ucis:
        try:
            move = parse_move(uci)
        except ValueError:
            break
        if not board.is_legal(move):
            break
        board.push(move)
    return tuple(board.move_stack)


@dataclass(frozen=True)
class MoveList:
    """Legal moves, null moves included. Position `i` comes before move `i`, so position 0 is the start."""

    moves: tuple[chess.Move, ...] = ()
    start_fen: str = chess.STARTING_FEN
    chess960: bool = False

    def __reduce__(self) -> tuple[type["MoveList"], tuple[object, ...]]:
        """A pickle leaves out what is cached, which is many times larger."""
        return MoveList, (self.moves, self.start_fen, self.chess960)

    def start(self) -> chess.Board:
        """A new board each time."""
        return chess.Board(self.start_fen, chess960=self.chess960)

    @cached_property
    def boards(self) -> tuple[chess.Board, ...]:
        """Every position, without history. They are shared, between threads too: copy one before pushing a move.

        `Board.san()` and `Board.gives_check()` push a move as well.
        """
        board = self.start()
        boards = [board.copy(stack=False)]
        for move in self.moves:
            board.push(move)
            boards.append(board.copy(stack=False))
        return tuple(boards)

    @cached_property
    def sans(self) -> tuple[str, ...]:
        board = self.start()
        return tuple(board.san_and_push(move) for move in self.moves)

    @cached_property
    def occurrences(self) -> tuple[int, ...]:
        """For each position, how often it has stood on the board so far: 1 the first time."""
        seen: dict[Hashable, int] = {}
        counts = []
        for key in map(position_key, self.boards):
            seen[key] = seen.get(key, 0) + 1
            counts.append(seen[key])
        return tuple(counts)

    @cached_property
    def opening_epds(self) -> dict[int, str]:
        """By position, the EPDs to look up in opening lists.

        Those lists are for standard chess, and know nothing of history, so a repeated position is left out.
        """
        early = () if self.chess960 else self.boards[: NAMED_PLIES + 1]
        return {index: board.epd() for index, board in enumerate(early) if self.occurrences[index] == 1}

    @cached_property
    def first_fen(self) -> str:
        """`start_fen` as python-chess writes it, without rights that cannot be used."""
        return self.boards[0].fen()

    @cached_property
    def ucis(self) -> tuple[str, ...]:
        return tuple(move.uci() for move in self.moves)

    @property
    def uci(self) -> str:
        return " ".join(self.ucis)

    @cached_property
    def digest(self) -> str:
        """Names these moves in the library."""
        return hashlib.sha256(f"{self.start_fen} {self.chess960} {self.uci}".encode()).hexdigest()[:32]

    def until(self, position: int) -> "MoveList":
        """The moves that lead to `position`."""
        start = MoveList(self.moves[:position], self.start_fen, self.chess960)
        # Its cache is filled from ours, or each step through a game would play the game from the start.
        vars(start)["boards"] = self.boards[: len(start.moves) + 1]
        return start

    def then(self, *moves: chess.Move) -> "MoveList":
        return MoveList(self.moves + moves, self.start_fen, self.chess960)

    def decided(self, position: int) -> Evaluation | None:
        """The evaluation of a position that needs no engine.

        A draw that has to be claimed counts only where the moves end: elsewhere the players played on.
        The fifth occurrence of a position needs no claim.
        """
        board = self.boards[position]
        claimed = position == len(self.moves) and (self.occurrences[position] >= 3 or board.halfmove_clock >= 100)
        return by_rules(board) or (drawn(board) if claimed or self.occurrences[position] >= 5 else None)
