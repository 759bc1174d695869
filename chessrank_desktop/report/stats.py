"""Means with their uncertainty. The standard library has all but Student's t, which alone does not justify SciPy."""

import math
from collections.abc import Sequence
from statistics import NormalDist, fmean, variance
from typing import NamedTuple

LEAST_GAMES = 8
"""Nothing is tested on fewer."""
RISK = 0.05
"""The chance of any finding at all for a player with no weakness. It is shared out among the things tested."""


class Estimate(NamedTuple):
    value: float
    error: float
    """The standard error."""
    freedom: int

    def margin(self, risk: float) -> float:
        """How far below `value` the truth lies with no more than this chance, by Student's t."""
        z, n = NormalDist().inv_cdf(1 - risk), self.freedom
        # Fisher's expansion: within 1% of the exact quantile from seven degrees of freedom on.
        t = z + (z**3 + z) / (4 * n) + (5 * z**5 + 16 * z**3 + 3 * z) / (96 * n**2)
        return self.error * (t + (3 * z**7 + 19 * z**5 + 17 * z**3 - 15 * z) / (384 * n**3))

    def scaled(self, factor: float) -> "Estimate":
        return Estimate(self.value * factor, self.error * abs(factor), self.freedom)

    def grown(self, factor: float) -> "Estimate":
        """As it would be from `factor` times as many games of the same kind."""
        return Estimate(self.value, self.error / math.sqrt(factor), round((self.freedom + 1) * factor) - 1)


class Sample(NamedTuple):
    """Two values or more."""

    size: int
    mean: float
    variance: float

    @classmethod
    def of(cls, values: Sequence[float]) -> "Sample":
        return cls(len(values), fmean(values), variance(values))

    def without(self, part: "Sample") -> "Sample":
        """The other values, with no pass over them."""
        size = self.size - part.size
        mean = (self.size * self.mean - part.size * part.mean) / size
        between = part.size * size / self.size * (part.mean - mean) ** 2
        squares = (self.size - 1) * self.variance - (part.size - 1) * part.variance - between
        return Sample(size, mean, max(0.0, squares) / (size - 1))

    def estimate(self) -> Estimate:
        return Estimate(self.mean, math.sqrt(self.variance / self.size), self.size - 1)

    def minus(self, rest: "Sample") -> Estimate:
        """A small group that happens to agree with itself is given the larger variance of the rest."""
        error = math.sqrt(max(self.variance, rest.variance) / self.size + rest.variance / rest.size)
        return Estimate(self.mean - rest.mean, error, min(self.size, rest.size) - 1)
