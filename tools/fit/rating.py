"""Fitting the rating estimate: the linear model and the term for masters, both on Lichess's scale."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

import chess
import numpy as np
from scipy.optimize import minimize

from chessrank_desktop.human.level import on_lichess
from chessrank_desktop.openings.names import load_book
from chessrank_desktop.review.performance import OwnRating, RatingList
from chessrank_desktop.review.verdicts import load_constants
from chessrank_desktop.scoring.constants import Constants
from chessrank_desktop.scoring.rating import Headroom, Mastery, RatingModel, ScaleFit
from chessrank_desktop.scoring.style import Style, style
from tools.fit.accuracy import Array
from tools.fit.samples import Sample, rating_of

SIDES = (chess.WHITE, chess.BLACK)
_MINIMUM = 400
_OPEN_FROM = 2400
"""Set, not fitted: the reference games from Lichess have few players above it."""
_MASTERS_SHARE = 0.03
"""What masters weigh in the fit beside the others. The data has far more than a site has."""


def styles_of(samples: Iterable[Sample], constants: Constants) -> list[Style]:
    """White's and then Black's, for each game."""
    found = []
    for sample in samples:
        scores = [position.score for position in sample.positions if position]
        both = style(sample.game, scores, load_book(), constants.move_kinds)
        found += [both[color] for color in SIDES]
    return found


def least_absolute(columns: Array, target: Array, shares: Array | float = 1, quantile: float = 0.5) -> Array:
    """Weights, the intercept last, that leave `quantile` of the targets below. By reweighted least squares."""
    design = np.c_[columns, np.ones(len(target))]
    scale = np.sqrt(shares * np.ones(len(target)))
    for _ in range(15):
        weights = np.linalg.lstsq(design * scale[:, None], target * scale, rcond=None)[0]
        misses = target - design @ weights
        scale = np.sqrt(shares * np.where(misses > 0, quantile, 1 - quantile) / np.maximum(np.abs(misses), 50))
    return np.asarray(weights)


def fit_lichess_scale(estimates: Array, true: Array) -> ScaleFit:
    misses = true - estimates
    low, high = np.quantile(misses, (0.1, 0.9))
    guess = np.abs(true - np.median(true)).mean()
    print(f"Rating, {len(true)} sides, cross-validated: error {np.abs(misses).mean():.0f} (median {guess:.0f})")
    explained = round(float(1 - misses.var() / true.var()), 2)
    spread = round(-low), round(high), _MINIMUM, round(true.mean()), round(true.std())
    return ScaleFit(0, 1.0, *spread, explained, explained, _OPEN_FROM, Headroom())


def fit_shift(theirs: Sequence[Style], ours: Sequence[Style], model: RatingModel) -> RatingModel:
    """From the same sides, with Lichess's evaluations and with our own."""
    pairs = zip(theirs, ours, strict=True)
    by_game = np.array([model.linear(a) - model.linear(b) for a, b in pairs]).reshape(-1, 2).mean(axis=1)
    error = by_game.std() / len(by_game) ** 0.5
    print(f"Shift for our search, {len(by_game)} games: {by_game.mean():+.0f} ± {error:.0f}")
    return replace(model, search_shift=round(by_game.mean()))


def fit_mastery(rated: Iterable[Sample], masters: Sequence[Sample], constants: Constants) -> RatingModel:
    """`rated` has Lichess's evaluations, and `masters` are tournament games that we searched."""
    model = constants.rating

    def table(samples: Iterable[Sample], searched: int, above_list: int) -> Array:
        """A column for each side: the mastery term's three inputs, and what the line leaves of the side's rating."""
        sides = []
        for sample in filter(long_enough, samples):
            for color, own in zip(SIDES, styles_of([sample], constants), strict=True):
                line, true = model.linear(own), rating_of(sample.row, color) + above_list
                sides.append((1000, 1000 * own["loss_undecided"], line, true - line - searched * model.search_shift))
        return np.array(sides).T

    tables = table(rated, 0, 0), table(masters, 1, on_lichess(OwnRating(0, RatingList.FIDE)))

    def cost(weights: Array) -> float:
        errors = (np.hypot(np.maximum(0, weights @ each[:3]) - each[3], 50).mean() for each in tables)
        return float(next(errors) + _MASTERS_SHARE * next(errors))

    intercept, loss, line = minimize(cost, np.array([-0.2, -0.3, 0.3]), method="BFGS").x.tolist()
    return replace(model, mastery=Mastery(round(1000 * intercept), round(1000 * loss), round(line, 3)))


def long_enough(sample: Sample) -> bool:
    return len(sample.game.moves) >= 2 * load_constants().rating.least_moves
