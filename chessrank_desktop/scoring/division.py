"""Where the middlegame and the endgame begin, by Lichess's rules."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum

import chess


class Phase(StrEnum):
    OPENING = "opening"
    MIDDLEGAME = "middlegame"
    ENDGAME = "endgame"


@dataclass(frozen=True)
class Division:
    """The plies played before each phase. None for one that was never reached."""

    middle: int | None
    end: int | None

    def phase(self, position: int) -> Phase:
        """The phase of a position, and of the move played from it."""
        if self.end is not None and position >= self.end:
            return Phase.ENDGAME
        return Phase.MIDDLEGAME if self.middle is not None and position >= self.middle else Phase.OPENING


def divide(boards: Sequence[chess.Board]) -> Division:
    middle = next((index for index, board in enumerate(boards) if _developed(board)), None)
    end = next((index for index, board in enumerate(boards) if piece_count(board) <= 6), None)
    return Division(None if middle == end else middle, end)


def piece_count(board: chess.Board) -> int:
    """Of both sides, without kings and pawns."""
    return (board.occupied & ~board.pawns & ~board.kings).bit_count()


def _developed(board: chess.Board) -> bool:
    black, white = board.occupied_co
    return (
        piece_count(board) <= 10
        or (white & chess.BB_RANK_1).bit_count() < 4
        or (black & chess.BB_RANK_8).bit_count() < 4
        or sum(scores[(white & block).bit_count()][(black & block).bit_count()] for block, scores in _BLOCKS) > 150
    )


def _mixedness(y: int) -> tuple[tuple[int, ...], ...]:
    """The score of a 2x2 block whose lower rank is `y`, by its white pieces and then its black pieces."""
    crowd = 10 - y if y < 7 else 0
    mass = 2 + y if y > 1 else 0
    return (
        (0, 1 + y, 8 - y if y < 6 else 0, crowd, crowd),
        (9 - y, 5 + abs(4 - y), 11 - y, 12 - y),
        (y if y > 2 else 0, 3 + y, 7),
        (mass, 4 + y),
        (mass,),
    )


_BLOCKS = [(0x0303 << (8 * rank + file), _mixedness(rank + 1)) for rank in range(7) for file in range(7)]
