"""Whether a player played above or below their own rating. `tools.fit.performance` makes the table.

A performance is the rating given with the game, moved by how far the accuracy lies from what is usual at that rating.
It needs the tags, so it is worked out here and not in `scoring`.
"""

import functools
from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

import chess
import msgspec

from chessrank_desktop.pgn.tags import Speed, Tags, played_on_chesscom, played_on_lichess, speed
from chessrank_desktop.scoring.review import Review
from chessrank_desktop.system.paths import resource
from chessrank_desktop.system.settings import MAX_RATING

PERFORMANCE_FILE = resource("performance.json")
_LEAST_RATING = 100


class RatingList(StrEnum):
    LICHESS = "lichess"
    CHESSCOM = "chesscom"
    FIDE = "fide"


class OwnRating(NamedTuple):
    rating: int
    on: RatingList


class Performance(NamedTuple):
    """`estimate` is on the same list as the player's own rating."""

    estimate: int
    rating: int
    usual_accuracy: float


class UsualAccuracy(NamedTuple):
    """A straight line over the ratings."""

    intercept: float
    slope: float


@dataclass(frozen=True)
class PerformanceModel:
    points: float
    """Of rating, for each point of accuracy."""
    usual: Mapping[RatingList, Mapping[Speed, UsualAccuracy]]
    """The slowest comes last, and stands in for any speed that is missing."""

    def of(self, accuracy: float, own: OwnRating, pace: Speed) -> Performance:
        lines = self.usual[own.on]
        line = lines.get(pace, [*lines.values()][-1])
        usual = min(100, line.intercept + line.slope * own.rating)
        estimate = round(own.rating + self.points * (accuracy - usual), -1)
        return Performance(max(_LEAST_RATING, int(estimate)), own.rating, round(usual, 1))


@functools.cache
def load_performance_model() -> PerformanceModel:
    return msgspec.json.decode(PERFORMANCE_FILE.read_bytes(), type=PerformanceModel)


def own_rating(tags: Tags, color: chess.Color) -> OwnRating | None:
    """A game from neither site is taken to be rated over the board."""
    text = tags.get("WhiteElo" if color else "BlackElo", "").strip().rstrip("?")
    if not (text.isdecimal() and len(text) <= 4 and _LEAST_RATING <= int(text) <= MAX_RATING):
        return None
    if played_on_lichess(tags) or tags.get("Site", "").strip().casefold() == "lichess":
        return OwnRating(int(text), RatingList.LICHESS)
    return OwnRating(int(text), RatingList.CHESSCOM if played_on_chesscom(tags) else RatingList.FIDE)


def performance(review: Review, tags: Tags, color: chess.Color) -> Performance | None:
    """None without a rating tag, and for a game that is too short for a rating estimate."""
    side, own = review.sides and review.sides[color], own_rating(tags, color)
    if not (side and side.rating and own) or side.accuracy is None:
        return None
    return load_performance_model().of(side.accuracy, own, speed(tags))
