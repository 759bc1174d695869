"""Whether a player is getting better: in accuracy, and in the habits that they train."""

import datetime
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum
from statistics import fmean

from chessrank_desktop.report.charts import Bar, over_time
from chessrank_desktop.report.entry import ReportGame, Spot, costliest_first, errors_by, oldest_first, serious_errors
from chessrank_desktop.report.habits import games_lost
from chessrank_desktop.report.stats import LEAST_GAMES, RISK, Sample

_TREND_GAMES = 20
_TREND_POINTS = 8
"""With more, each has so few games that the line shows only luck."""
_GAMES_BEFORE_DRILL = 100


class Change(StrEnum):
    UP = "up"
    DOWN = "down"
    UNCLEAR = "unclear"
    """Chance could explain the difference."""
    TOO_FEW = "too-few-games"


@dataclass(frozen=True)
class Trend:
    """The mean accuracy of the latest `games`, and of as many before them."""

    games: int
    before: float
    recent: float
    change: Change
    points: tuple[Bar, ...]
    """All the games, in runs, oldest first."""


@dataclass(frozen=True)
class Drilled:
    """Serious errors of one habit a game, up to the day of its first drill and after it. None without games."""

    habit: str
    since: datetime.date
    before: float | None
    games_before: int
    after: float | None
    games_after: int
    change: Change
    spots: tuple[Spot, ...]
    """All its errors, costliest first."""


def accuracy_trend(entries: Sequence[ReportGame]) -> Trend | None:
    """None for fewer than two games."""
    games = min(_TREND_GAMES, len(entries) // 2)
    if not games:
        return None
    accuracies = [entry.own.accuracy or 0 for entry in oldest_first(entries)[-2 * games :]]
    before, recent = accuracies[:games], accuracies[games:]
    return Trend(games, fmean(before), fmean(recent), _change(before, recent), tuple(over_time(entries, _TREND_POINTS)))


def since_drilling(entries: Sequence[ReportGame], first_drilled: Mapping[str, datetime.date]) -> tuple[Drilled, ...]:
    """The latest drill first. A habit that none of the games has is left out."""
    games = oldest_first(entries)
    errors = errors_by(costliest_first(serious_errors(games)), lambda error: error.habit)
    tested = [habit for habit in errors if habit and habit in first_drilled]
    drilled = (_drilled(habit, first_drilled[habit], games, errors[habit], RISK / len(tested)) for habit in tested)
    return tuple(sorted(drilled, key=lambda each: (each.since, games_lost(each.spots)), reverse=True))


def _drilled(
    habit: str, since: datetime.date, games: Sequence[ReportGame], spots: tuple[Spot, ...], risk: float
) -> Drilled:
    counts = Counter(spot.entry for spot in spots)
    before = [counts[entry] for entry in games if entry.date and entry.date <= since][-_GAMES_BEFORE_DRILL:]
    after = [counts[entry] for entry in games if entry.date and entry.date > since]
    was, now = (fmean(each) if each else None for each in (before, after))
    return Drilled(habit, since, was, len(before), now, len(after), _change(before, after, risk), spots)


def _change(before: Sequence[float], after: Sequence[float], risk: float = RISK) -> Change:
    if min(len(before), len(after)) < LEAST_GAMES:
        return Change.TOO_FEW
    shift = Sample.of(after).minus(Sample.of(before))
    if abs(shift.value) <= shift.margin(risk / 2):
        return Change.UNCLEAR
    return Change.UP if shift.value > 0 else Change.DOWN
