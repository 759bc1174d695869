"""Fitting the rating estimate and its range on chess.com's scale.

A straight line takes the model's figure there, so the two scales always put two sides in the same order. The line makes
the estimates spread as widely as the ratings do. A regression would be a little closer on average, but only by reading
every beginner and every master as more of a club player.
"""

import argparse
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

import chess
import numpy as np

from chessrank_desktop.review.verdicts import load_constants
from chessrank_desktop.scoring.rating import Headroom, Rating, RatingModel, Scale, ScaleFit, in_order
from chessrank_desktop.scoring.style import Style
from tools.fit.accuracy import BAND, Array
from tools.fit.rating import least_absolute, long_enough
from tools.fit.samples import FOLDS, Sample, rating_of, searched

_MINIMUM = 100
_CLUB = 2400
"""One game cannot rank the players above this, so a range that would reach it is open."""
_STRONG_SHARE = 0.12
"""What the sides above `_CLUB` weigh beside the others. A site has far fewer, and the data far more.

More opens the range for more club players, and less leaves more of the strongest outside theirs.
"""
_EVEN = 500
"""The most that two ratings differ in an even game."""


class RatedSide(NamedTuple):
    figure: float
    accuracy: float
    rating: int
    even: bool
    speed: str


def add_game_counts(parser: argparse.ArgumentParser) -> None:
    says = "how many games of chesscom-accuracy and of chesscom-rated to search for that site's scale"
    parser.add_argument("--chesscom-games", type=int, nargs=2, default=(160, 64), help=says)


def chesscom_games(options: argparse.Namespace) -> list[Sample]:
    counts = zip(("chesscom-accuracy", "chesscom-rated"), options.chesscom_games, strict=True)
    games = (game for name, count in counts for game in searched(options.data, name, count, folder=options.searches))
    return list(filter(long_enough, games))


def rated_sides(samples: Sequence[Sample], styles: Sequence[Style], model: RatingModel) -> list[RatedSide]:
    """`styles` and the result have White's and then Black's for each sample."""
    found = []
    for sample, white, black in zip(samples, styles[::2], styles[1::2], strict=True):
        row, sides = sample.row, sample.review(load_constants()).sides or {}
        accuracies = {color: side.accuracy or 0 for color, side in sides.items()}
        figures = in_order({chess.WHITE: model.figure(white, 1), chess.BLACK: model.figure(black, 1)}, accuracies)
        even = abs(rating_of(row, chess.WHITE) - rating_of(row, chess.BLACK)) <= _EVEN
        for color in chess.COLORS:
            found.append(RatedSide(figures[color], accuracies[color], rating_of(row, color), even, row["time_class"]))
    return found


def _columns(sides: Sequence[RatedSide]) -> Array:
    """The figures, the accuracies and the ratings."""
    return np.array([(side.figure, side.accuracy, side.rating) for side in sides], float).T


def _shares(true: Array) -> Array:
    club = true <= _CLUB
    return np.asarray(np.where(club, 1 / club.sum(), _STRONG_SHARE / (~club).sum()))


def fit_scale(sides: Sequence[RatedSide]) -> ScaleFit:
    """The ends of the range are the lowest and the highest tenth of the ratings, by quantile regression."""
    figures, accuracies, true = _columns(sides)
    club, shares = true <= _CLUB, _shares(true)
    slope = round(float(true[club].std() / figures[club].std()), 3)
    intercept = round((true - slope * figures)[club].mean())
    estimates = intercept + slope * figures
    usual = round(np.median(accuracies[club]))
    (low,) = least_absolute(np.empty((len(true), 0)), true - estimates, shares, 0.1)
    points, above = least_absolute(np.maximum(0, accuracies - usual), true - estimates, shares, 0.9)
    # For pooling a player's usual games: how far the estimates follow the ratings, and where they are right on average.
    paired = club & np.array([side.even for side in sides])
    follows, offset = np.polyfit(true[paired], estimates[paired], 1).tolist()
    return ScaleFit(
        intercept,
        slope,
        below=round(-low),
        above=round(above),
        minimum=_MINIMUM,
        mean=round(offset / (1 - follows)),
        spread=round(true[paired].std()),
        explained=round(float(np.corrcoef(true[paired], estimates[paired])[0, 1]) ** 2, 2),
        follows=round(follows, 2),
        open_from=_CLUB - round(above),
        headroom=Headroom(usual, round(points)),
    )


def cross_validated(sides: Sequence[RatedSide]) -> list[Rating]:
    """Each side's rating from a fit without its game."""
    folds = [at // 2 % FOLDS for at in range(len(sides))]
    fits = [fit_scale([side for side, own in zip(sides, folds, strict=True) if own != fold]) for fold in range(FOLDS)]
    return [fits[fold].of_game(side.figure, side.accuracy) for side, fold in zip(sides, folds, strict=True)]


def describe(sides: Sequence[RatedSide], ratings: Sequence[Rating]) -> str:
    true, even = np.array([side.rating for side in sides]), np.array([side.even for side in sides])
    estimate, low, high, is_open = np.array(ratings).T
    speeds, strong = np.array([side.speed for side in sides]), true > _CLUB
    inside = (low <= true) & (true <= high)
    groups = {f"{start} to {start + BAND}": (start < true) & (true <= start + BAND) for start in range(0, _CLUB, BAND)}
    for name, among in ((f"Up to {_CLUB}", ~strong), (f"Above {_CLUB}", strong)):
        groups[name] = among
        groups[f"{name}, even games"] = among & even
        groups |= {f"{name}, {speed}": among & (speeds == speed) for speed in np.unique(speeds)}
    return "\n".join(
        f"{name}: {own.sum()} sides read {estimate[own].mean():.0f}, bias {(estimate - true)[own].mean():+.0f}, "
        f"error {np.abs(estimate - true)[own].mean():.0f}, in range {inside[own].mean():.0%}, "
        f"open {is_open[own].mean():.0%}"
        for name, own in groups.items()
        if own.any()
    )


def fit_chesscom(samples: Sequence[Sample], styles: Sequence[Style], model: RatingModel) -> RatingModel:
    """`styles` has White's and Black's for each sample."""
    sides = rated_sides(samples, styles, model)
    print(f"Rating on chess.com's scale, cross-validated:\n{describe(sides, cross_validated(sides))}")
    return replace(model, scales={**model.scales, Scale.CHESSCOM: fit_scale(sides)})
