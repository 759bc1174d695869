"""Win% lost to accuracy, for a move and for many."""

import math
from collections.abc import Sequence
from dataclasses import dataclass


def harmonic_mean(values: Sequence[float], floor: float) -> float:
    """Values under `floor` count as `floor`: one zero would otherwise make the mean zero."""
    return len(values) / sum(1 / max(value, floor) for value in values)


@dataclass(frozen=True)
class AccuracyCurve:
    decay: float
    offset: float
    """How far below zero the curve would end."""
    allowance: float
    """How far above 100 the curve starts. It forgives losses too small for our search to be sure of."""
    floor: float
    game_harmonic: float
    """The harmonic mean's share in a game's accuracy."""
    phase_harmonic: float
    """Its larger share in a phase's."""

    def of_move(self, loss: float) -> float:
        if loss <= 0:
            return 100.0
        start = 100 + self.allowance + self.offset
        return max(0.0, min(100.0, start * math.exp(-self.decay * loss) - self.offset))

    def of_game(self, moves: Sequence[float]) -> float | None:
        return self._blend(moves, self.game_harmonic)

    def of_phase(self, moves: Sequence[float]) -> float | None:
        return self._blend(moves, self.phase_harmonic)

    def _blend(self, moves: Sequence[float], share: float) -> float | None:
        if not moves:
            return None
        if min(moves) == 100:
            return 100.0
        return (1 - share) * sum(moves) / len(moves) + share * harmonic_mean(moves, self.floor)
