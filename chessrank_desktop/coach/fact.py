"""One thing that is true of a move. Detectors find facts, `ranking` orders them, and `words` says them."""

from collections.abc import Hashable
from dataclasses import dataclass
from enum import Enum, IntEnum, StrEnum, auto
from typing import TYPE_CHECKING, NamedTuple

import chess

from chessrank_desktop.coach.playout import Gain
from chessrank_desktop.coach.theme import CAPTURES

if TYPE_CHECKING:
    from chessrank_desktop.coach.threats import Aim

SquarePair = tuple[chess.Square, chess.Square]

QUOTED_MATE = 3
"""The longest mate whose moves a sentence gives."""


class Stance(StrEnum):
    ALLOWS = "allows"
    """The opponent gets it, or the mover's position suffers it."""
    MISSES = "misses"
    """The better move had it."""
    DOES = "does"

    @property
    def key(self) -> int:
        """The index of the key move in a line: the reply for `ALLOWS`, else the first."""
        return int(self is Stance.ALLOWS)


class Certainty(IntEnum):
    """A sentence's verb follows it."""

    VISIBLE = 0
    """It can be seen on the board, and nothing is said to be won: "forks"."""
    LIKELY = 1
    """The engine's line wins something by it: "should win"."""
    FORCED = 2
    """The best defence loses it within three plies, or is mated: "wins"."""


class Lapse(Enum):
    EXPOSED = auto()
    """The piece went where it can be taken."""
    MISCOUNTED = auto()
    """It took on a square that is too well guarded."""
    UNGUARDED = auto()
    """The piece that moved was a guard."""
    BLOCKED = auto()
    """It now stands in a guard's way."""
    OPENED = auto()
    """It stood in an attacker's way."""
    LEFT_ATTACKED = auto()
    """The capture was threatened already."""
    IGNORED = auto()
    """So was the tactic, or the mate."""
    PINNED = auto()
    """Its guard is pinned to the king."""
    LOOSE = auto()
    """The piece has no guard, or too few, whatever was played last."""


class Flaw(NamedTuple):
    """Why the key move works. Its squares are those of the board on which the key move is played."""

    lapse: Lapse
    square: chess.Square
    attackers: tuple[chess.Square, ...] = ()
    guards: tuple[chess.Square, ...] = ()
    """Those that the square has. Else the one that it has lost, or the one that is `PINNED`."""
    counter: chess.Square | None = None
    """The piece that the move attacked instead of defending."""


@dataclass(frozen=True)
class Fact:
    theme: str
    """A member of `coach.theme.Theme`, or of the positional themes."""
    stance: Stance
    squares: tuple[chess.Square, ...]
    """Never empty. Each theme has its own order, which its sentence relies on."""
    line: tuple[chess.Move, ...]
    """The proof, from the position before the move. It starts with the better move for `MISSES`, else with the move."""
    weight: float
    """What it is worth, in pawns. A positional fact stays below one."""
    at: int = 0
    """The index in `line` of the move that makes the point. `squares` and `arrows` hold once it is played."""
    pieces: tuple[chess.PieceType, ...] = ()
    """The pieces that the sentence names."""
    arrows: tuple[SquarePair, ...] = ()
    gain: Gain | None = None
    """The material that `line` wins, for the opponent if the stance is `ALLOWS`, else for the mover."""
    mate: int | None = None
    """In how many moves `line` mates, for the same side. 0 for a forced mate that it stops short of."""
    detail: Hashable = None
    """Whatever else the theme's sentence needs, as a value that pickles."""
    certainty: Certainty = Certainty.VISIBLE
    prey: tuple[chess.Square, ...] = ()
    """Where the pieces that stand to be won are when the key move is played, the likeliest first."""
    aim: "Aim | None" = None
    """What the key move attacks or threatens, where its motif does not say so."""
    flaw: Flaw | None = None
    rebuttal: "Fact | None" = None
    """What the natural answer to the key move runs into. That answer comes just before its own move `at`."""
    sequel: "Fact | None" = None
    """A later move of the same side that shows what the key move leads to."""

    @property
    def key(self) -> int:
        return self.stance.key

    @property
    def takes_pawn(self) -> bool:
        """A pawn is simply taken, and no more."""
        return self.theme in CAPTURES and self.pieces == (chess.PAWN,)
