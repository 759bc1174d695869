"""Fitting the rating estimate's linear model, to Lichess's own evaluations. It does not depend on our engine.

The statistics and the kinds of move are fitted in one regression, so that neither counts what the other has counted.
"""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from chessrank_desktop.scoring import move_kinds
from chessrank_desktop.scoring.constants import Constants
from chessrank_desktop.scoring.rating import Scale, Term
from chessrank_desktop.scoring.style import Style
from tools.fit.accuracy import Array
from tools.fit.rating import SIDES, fit_lichess_scale, styles_of
from tools.fit.samples import FOLDS, Sample, rating_of

_LEAST_SIDES = 100
"""That must have played a kind of move for it to get points."""
_RIDGE = 0.12
"""How far the kinds' points are drawn towards zero. A third or three times as much changes the error by one point."""
_SEEN = (0.005, 0.995)


class LichessSide(NamedTuple):
    style: Style
    kinds: Mapping[str, float]
    rating: int


def lichess_sides(samples: Iterable[Sample], constants: Constants) -> list[LichessSide]:
    return [
        LichessSide(own, move_kinds.shares(sample.game, color), rating_of(sample.row, color))
        for sample in samples
        for color, own in zip(SIDES, styles_of([sample], constants), strict=True)
    ]


def ridge(design: Array, target: Array, penalties: Array) -> tuple[Array, Array]:
    """The weights, and each side's estimate from a fit without its game."""
    folds = [np.arange(len(target)) // 2 % FOLDS == fold for fold in range(FOLDS)]
    squares, sums = [design[own].T @ design[own] for own in folds], [design[own].T @ target[own] for own in folds]
    square, total, estimates = sum(squares) + np.diag(penalties), design.T @ target, np.zeros(len(target))
    for own, own_square, own_sum in zip(folds, squares, sums, strict=True):
        estimates[own] = design[own] @ np.linalg.solve(square - own_square, total - own_sum)
    return np.linalg.solve(square, total), estimates


def fit_weights(sides: Sequence[LichessSide], constants: Constants) -> Constants:
    names = [name for name in sides[0].style if name != "move_kinds"]
    played = Counter(kind for side in sides for kind in side.kinds)
    kinds = sorted(kind for kind, count in played.items() if count >= _LEAST_SIDES)
    statistics = np.array([[side.style[name] for name in names] for side in sides])
    shares = np.array([[side.kinds.get(kind, 0) for kind in kinds] for side in sides])
    true = np.array([side.rating for side in sides], float)
    least, most = np.quantile(statistics, _SEEN, axis=0).round(3)
    design = np.c_[np.ones(len(sides)), statistics.clip(least, most), shares]
    fitted, estimates = ridge(design, true, np.r_[np.zeros(1 + len(names)), np.full(len(kinds), _RIDGE)])
    (intercept, *weights), worth = fitted[: -len(kinds)].round(1).tolist(), fitted[-len(kinds) :].round()
    terms = dict(zip(names, map(Term, weights, least.tolist(), most.tolist()), strict=True))
    terms["move_kinds"] = Term(1.0, *np.quantile(shares @ worth, _SEEN).round().tolist())
    scales = {**constants.rating.scales, Scale.LICHESS: fit_lichess_scale(estimates, true)}
    return replace(
        constants,
        rating=replace(constants.rating, intercept=intercept, terms=terms, scales=scales),
        move_kinds=dict(zip(kinds, map(int, worth), strict=True)),
    )
