"""Means with their uncertainty."""

import math
from collections.abc import Sequence
from statistics import NormalDist
from typing import NamedTuple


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
        return Estimate(self.value * factor, self.error * factor, self.freedom)


def mean(values: Sequence[float]) -> float:
    return math.fsum(values) / len(values)


def _variance(values: Sequence[float]) -> float:
    centre = mean(values)
    return math.fsum((value - centre) ** 2 for value in values) / (len(values) - 1)


def mean_of(values: Sequence[float]) -> Estimate:
    return Estimate(mean(values), math.sqrt(_variance(values) / len(values)), len(values) - 1)


def difference(group: Sequence[float], rest: Sequence[float]) -> Estimate:
    """A small group that happens to agree with itself is given the larger variance of the rest."""
    outside = _variance(rest)
    error = math.sqrt(max(_variance(group), outside) / len(group) + outside / len(rest))
    return Estimate(mean(group) - mean(rest), error, min(len(group), len(rest)) - 1)
