"""A rating estimate from a side's play alone."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

import chess

from chessrank_desktop.scoring.style import Style

_ROUNDING = 50
_BEST_PLAY = 2800
"""On Lichess's scale. No single game shows more."""
_HIGHEST = 3400
"""About where both sites' lists end."""
_Z_80 = 1.2816


class Scale(StrEnum):
    LICHESS = "lichess"
    CHESSCOM = "chesscom"


def chosen_scale(setting: str) -> Scale | None:
    """None where the setting leaves it to the site on which a game was played."""
    return None if setting == "auto" else Scale(setting)


class Rating(NamedTuple):
    """`low` to `high` is an 80% range."""

    estimate: int
    low: int
    high: int
    open: bool = False
    """The play is beyond what the estimate can tell apart, so the range has no upper end: `high` is the scale's."""


class Term(NamedTuple):
    """A statistic counts only within the range that the fit saw."""

    weight: float
    least: float
    most: float


@dataclass(frozen=True)
class Mastery:
    """Added where it is positive. The linear terms count errors, and masters leave them none to count."""

    intercept: float
    loss: float
    """For the small losses while the game is undecided, which alone tell masters apart."""
    linear: float


class Headroom(NamedTuple):
    """How much further up the range reaches after an accurate game.

    A master who beats a far weaker player reads as a club player who had a good day. The estimate stays with the club
    player, who is far more common, but the range must allow for the master.
    """

    usual_accuracy: float = 100
    points: float = 0
    """Of rating, for each point of accuracy above the usual."""

    def at(self, accuracy: float) -> float:
        return self.points * max(0, accuracy - self.usual_accuracy)


@dataclass(frozen=True)
class ScaleFit:
    """From the model's figure to one site's ratings."""

    intercept: float
    slope: float
    below: float
    above: float
    """One true rating in ten lies further below the estimate than `below`, and one further above than `above`."""
    minimum: int
    mean: float
    spread: float
    """The mean and standard deviation of the players' ratings in the fit."""
    explained: float
    """The share of their variance that one game explains."""
    follows: float
    """By how much a player's estimates rise, on average, with each point of their rating."""
    open_from: int
    """From this estimate on, with its headroom, far stronger players are too common for the range to have an end."""
    headroom: Headroom

    def of_game(self, figure: float, accuracy: float) -> Rating:
        estimate, headroom = self.intercept + self.slope * figure, self.headroom.at(accuracy)
        return self.rating(estimate, self.below, self.above + headroom, is_open=estimate + headroom >= self.open_from)

    def rating(self, estimate: float, below: float, above: float, *, is_open: bool) -> Rating:
        middle, low, high = (max(self.minimum, _rounded(estimate + step)) for step in (0, -below, above))
        return Rating(middle, low, _HIGHEST if is_open else high, is_open)


def _rounded(rating: float) -> int:
    return round(rating / _ROUNDING) * _ROUNDING


@dataclass(frozen=True)
class RatingModel:
    intercept: float
    terms: Mapping[str, Term]
    mastery: Mastery
    scales: Mapping[Scale, ScaleFit]
    search_shift: float
    """Added where the scores come from our own search."""
    least_moves: int
    habit: float
    """The share of the error, in variance, that is the player's own style and so never averages out."""

    def linear(self, style: Style) -> float:
        terms = (term.weight * max(term.least, min(term.most, style[name])) for name, term in self.terms.items())
        return self.intercept + sum(terms)

    def figure(self, style: Style, searched: float) -> float:
        linear = self.linear(style)
        mastery = self.mastery.intercept + self.mastery.loss * style["loss_undecided"] + self.mastery.linear * linear
        return min(_BEST_PLAY, linear + max(0, mastery) + searched * self.search_shift)

    def estimate(self, figure: float, accuracy: float | None, moves: int) -> dict[Scale, Rating] | None:
        """None for a game that is too short to say."""
        if accuracy is None or moves < self.least_moves:
            return None
        return {scale: fit.of_game(figure, accuracy) for scale, fit in self.scales.items()}

    def pooled(self, estimates: Sequence[int], scale: Scale) -> Rating | None:
        """One player's rating from the estimates of several games.

        Each of those leans towards the average player, since one game says little. More games undo that lean and
        narrow the range, but only as far as `habit` allows.
        """
        if not estimates:
            return None
        fit = self.scales[scale]
        noise = (1 - fit.explained) / fit.explained * (self.habit + (1 - self.habit) / len(estimates))
        mean = sum(estimates) / len(estimates)
        lean = min(mean - fit.mean, fit.spread) / fit.follows  # Further up, the mastery term has undone it.
        margin = _Z_80 * fit.spread * math.sqrt(noise / (1 + noise))
        estimate = fit.mean + max(lean / (1 + noise), mean - fit.mean, key=abs)
        return fit.rating(estimate, margin, margin, is_open=mean >= fit.open_from)


def in_order(
    figures: Mapping[chess.Color, float], accuracies: Mapping[chess.Color, float | None]
) -> dict[chess.Color, float]:
    """Two opponents' figures. Where the more accurate one has the lower, both get their mean.

    The model reads style as well as errors, and style alone is no ground to rank a player below one who played worse.
    """
    white, black = accuracies[chess.WHITE], accuracies[chess.BLACK]
    if white is None or black is None or (figures[chess.WHITE] - figures[chess.BLACK]) * (white - black) >= 0:
        return dict(figures)
    return dict.fromkeys(chess.COLORS, sum(figures.values()) / 2)


def rating_in_order(
    ratings: Mapping[chess.Color, Rating], accuracies: Mapping[chess.Color, float | None], color: chess.Color
) -> Rating:
    """One side's, by the same rule, from ratings that are rounded already."""
    estimates = {side: rating.estimate for side, rating in ratings.items()}
    if in_order(estimates, accuracies) == estimates:
        return ratings[color]
    estimate, low, high = (_rounded(sum(rating[at] for rating in ratings.values()) / 2) for at in range(3))
    is_open = any(rating.open for rating in ratings.values())
    return Rating(estimate, low, _HIGHEST if is_open else high, is_open)
