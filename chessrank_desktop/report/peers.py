"""The player beside others of the same rating, and beside those rated higher. `tools.peers` makes the table."""

import functools
import math
from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from statistics import fmean, median
from typing import NamedTuple

import msgspec

from chessrank_desktop.human.level import on_chesscom
from chessrank_desktop.report.charts import by_phase, conversion
from chessrank_desktop.report.entry import ReportGame, oldest_first, serious_errors
from chessrank_desktop.review.performance import Performance, load_performance_model, own_rating
from chessrank_desktop.scoring.division import Phase
from chessrank_desktop.scoring.rating import Rating, Scale
from chessrank_desktop.system.paths import resource

PEERS_FILE = resource("peers.json")
HIGHER = 200
_RATED_GAMES = 10


class Measure(NamedTuple):
    value: float
    games: int


@dataclass(frozen=True)
class Profile:
    """How some games were played. A measure is missing where no game gives it."""

    accuracy: Measure
    phases: Mapping[Phase, Measure]
    conversion: Measure | None
    defence: Measure | None
    """These two in percent: winning positions won, and lost ones saved."""
    serious_errors: Measure
    """In 100 moves."""
    themes: Mapping[str, float]
    """Serious errors in 100 moves."""


@dataclass(frozen=True)
class Band:
    rating: int
    low: int
    high: int
    """On chess.com's scale. `low` to `high` are the ratings of all the players behind the figures."""
    profile: Profile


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
    """A figure that does not improve with rating has no curve."""

    engine: str
    depth: int
    games: int
    low: int
    high: int
    accuracy: RatingCurve
    phases: Mapping[Phase, RatingCurve]
    conversion: RatingCurve | None
    defence: RatingCurve | None
    serious_errors: RatingCurve
    themes: Mapping[str, RatingCurve]

    def band(self, rating: int) -> Band | None:
        if not self.low <= rating <= self.high:
            return None
        usual = Profile(
            self.accuracy.at(rating),
            {phase: curve.at(rating) for phase, curve in self.phases.items()},
            self.conversion.at(rating) if self.conversion else None,
            self.defence.at(rating) if self.defence else None,
            self.serious_errors.at(rating),
            {theme: curve.at(rating).value for theme, curve in self.themes.items()},
        )
        return Band(rating, self.low, self.high, usual)


@dataclass(frozen=True)
class Comparison:
    rating: int
    """The player's, on chess.com's scale."""
    estimated: bool
    """The games had no rating, so it is our estimate."""
    own: Profile
    same: Band | None
    higher: Band | None
    """One of these two may be missing."""


@functools.cache
def load_peers() -> Peers:
    return msgspec.json.decode(PEERS_FILE.read_bytes(), type=Peers)


def profile(entries: Sequence[ReportGame]) -> Profile:
    """Of one game or more."""

    def per_100_moves(errors: int) -> float:
        return 100 * errors / sum(entry.own.moves for entry in entries)

    results = {bar.key: Measure(bar.value, bar.sample) for bar in conversion(entries)}
    counts = Counter(spot.error.theme for spot in serious_errors(entries) if spot.error)
    return Profile(
        Measure(fmean(entry.own.accuracy or 0 for entry in entries), len(entries)),
        {Phase(str(bar.key)): Measure(bar.value, bar.sample) for bar in by_phase(entries)},
        results.get(True),
        results.get(False),
        Measure(per_100_moves(len(serious_errors(entries))), len(entries)),
        {theme: per_100_moves(count) for theme, count in counts.most_common() if theme},
    )


def overall_performance(entries: Sequence[ReportGame]) -> Performance | None:
    """The mean over the games of the list and speed that the player has most of, since each has its own rating."""
    groups = defaultdict(list)
    for entry in entries:
        own = own_rating(entry.raw.head()[0], entry.color)
        if own and entry.own.ratings and entry.own.accuracy is not None:
            groups[own.on, entry.speed].append(load_performance_model().of(entry.own.accuracy, own, entry.speed))
    if not groups:
        return None
    estimate, rating, usual = map(fmean, zip(*max(groups.values(), key=len), strict=True))
    return Performance(round(round(estimate), -1), round(rating), round(usual, 1))


def compare(entries: Sequence[ReportGame], estimates: Mapping[Scale, Rating], peers: Peers) -> Comparison | None:
    """None where the player's rating is unknown, or lies beyond those of the table's players."""
    tagged = [on_chesscom(entry.rating) for entry in oldest_first(entries) if entry.rating]
    if not (tagged or estimates):
        return None
    rating = round(median(tagged[-_RATED_GAMES:])) if tagged else estimates[Scale.CHESSCOM].estimate
    nearest = round(rating, -2)
    same, higher = peers.band(nearest), peers.band(nearest + HIGHER)
    return Comparison(rating, not tagged, profile(entries), same, higher) if same or higher else None
