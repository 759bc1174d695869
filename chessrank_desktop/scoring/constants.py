"""The shape of resources/scoring.json. Every threshold is in points of our Win%, from the mover's view."""

from collections.abc import Mapping
from dataclasses import dataclass

from chessrank_desktop.scoring.accuracy import AccuracyCurve
from chessrank_desktop.scoring.rating import RatingModel
from chessrank_desktop.scoring.win import Conversion, WinCurve


@dataclass(frozen=True)
class Bands:
    """The least loss that earns each label."""

    good: float
    inaccuracy: float
    mistake: float
    blunder: float


@dataclass(frozen=True)
class GreatRule:
    gap: float
    """How much worse the second line must be."""
    lost: float
    """Below this even after the best move, the game is decided."""
    won: float
    """Above this even after the second-best move, the game is decided."""


@dataclass(frozen=True)
class BrilliantRule:
    loss: float
    """The most that the sacrifice may lose against the engine's first choice."""
    worse: float
    """Below this after the sacrifice, the mover is worse."""
    better: float
    """What a sacrifice must leave if it loses as much as an Inaccuracy."""
    won: float
    """Above this without the sacrifice, the mover was winning easily."""
    ahead: int
    ending: int
    """So many pawns' worth ahead, or with at most so many pieces on the board, it must do better than other moves."""


@dataclass(frozen=True)
class MissRule:
    mate: int
    """The longest mate, in moves, that counts as missed although the position stays won."""


@dataclass(frozen=True)
class Constants:
    win: WinCurve
    accuracy: AccuracyCurve
    bands: Bands
    great: GreatRule
    brilliant: BrilliantRule
    miss: MissRule
    rating: RatingModel
    stockfish_19: Conversion
    move_kinds: Mapping[str, int]
    """What each kind in `scoring.move_kinds` would add to a rating if every move were of it."""
