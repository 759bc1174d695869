"""The player beside others of the same rating, and beside those rated higher. `tools.peers` makes the table."""

import functools
import math
from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from statistics import fmean, median
from typing import NamedTuple

import msgspec

from chessrank_desktop.human.level import on_chesscom, on_lichess
from chessrank_desktop.report.charts import by_phase, conversion
from chessrank_desktop.report.entry import ReportGame, mean_accuracy, oldest_first, serious_errors
from chessrank_desktop.review.performance import Performance, load_performance_model
from chessrank_desktop.scoring.rating import Rating, Scale
from chessrank_desktop.system.paths import resource

PEERS_FILE = resource("peers.json")
HIGHER = 200
_RATED_GAMES = 10


class Measure(NamedTuple):
    value: float
    games: int


class Profile(NamedTuple):
    """How one player plays, or all those of a rating."""

    rating: int
    """On chess.com's scale."""
    figures: Mapping[str, Measure]
    """Under the names that `profile` gives them. One is missing where no game gives it."""
    themes: Mapping[str, float]
    """Serious errors in 100 moves."""


class RatingCurve(NamedTuple):
    """A percentage as a logistic function of rating, which is smooth and moves only one way."""

    intercept: float
    slope: float
    """For 1,000 points."""
    games: int

    def at(self, rating: int) -> Measure:
        return Measure(100 / (1 + math.exp(-self.intercept - self.slope * rating / 1000)), self.games)


@dataclass(frozen=True)
class Peers:
    """A curve for each of a profile's figures and themes, as far as they improve with rating."""

    engine: str
    depth: int
    games: int
    low: int
    high: int
    """`low` to `high` are the ratings of all the players behind the curves."""
    figures: Mapping[str, RatingCurve]
    themes: Mapping[str, RatingCurve]

    def at(self, rating: int) -> Profile | None:
        if not self.low <= rating <= self.high:
            return None
        figures = {name: curve.at(rating) for name, curve in self.figures.items()}
        return Profile(rating, figures, {theme: curve.at(rating).value for theme, curve in self.themes.items()})


@dataclass(frozen=True)
class Comparison:
    own: Profile
    estimated: bool
    """The games had no rating, so the player's is our estimate."""
    table: Peers
    same: Profile | None
    higher: Profile | None
    """One of these two may be missing."""


@functools.cache
def load_peers() -> Peers:
    return msgspec.json.decode(PEERS_FILE.read_bytes(), type=Peers)


def profile(entries: Sequence[ReportGame], rating: int) -> Profile:
    """Of one game or more. Conversion and defence are in percent, and serious errors in 100 moves."""
    errors, moves = serious_errors(entries), sum(entry.own.moves for entry in entries)
    figures = {
        "accuracy": Measure(mean_accuracy(entries), len(entries)),
        **{str(bar.key): Measure(bar.value, bar.sample) for bar in by_phase(entries)},
        **{"conversion" if bar.key else "defence": Measure(bar.value, bar.sample) for bar in conversion(entries)},
        "serious_errors": Measure(100 * len(errors) / moves, len(entries)),
    }
    themes = Counter(spot.error.theme for spot in errors if spot.error)
    return Profile(rating, figures, {theme: 100 * count / moves for theme, count in themes.most_common() if theme})


def overall_performance(entries: Sequence[ReportGame]) -> Performance | None:
    """The mean over the games of the list and speed that the player has most of, since each has its own rating."""
    groups, model = defaultdict(list), load_performance_model()
    for entry in entries:
        if entry.rating and entry.own.ratings and entry.own.accuracy is not None:
            groups[entry.rating.on, entry.speed].append(model.of(entry.own.accuracy, entry.rating, entry.speed))
    if not groups:
        return None
    estimate, rating, usual = map(fmean, zip(*max(groups.values(), key=len), strict=True))
    return Performance(round(round(estimate), -1), round(rating), round(usual, 1))


def compare(entries: Sequence[ReportGame], estimates: Mapping[Scale, Rating], peers: Peers) -> Comparison | None:
    """None where the player's rating is unknown, or lies beyond those of the table's players."""
    tagged = [on_chesscom(on_lichess(entry.rating)) for entry in oldest_first(entries) if entry.rating]
    if not (tagged or estimates):
        return None
    rating = round(median(tagged[-_RATED_GAMES:])) if tagged else estimates[Scale.CHESSCOM].estimate
    nearest = round(rating, -2)
    same, higher = peers.at(nearest), peers.at(nearest + HIGHER)
    return Comparison(profile(entries, rating), not tagged, peers, same, higher) if same or higher else None
