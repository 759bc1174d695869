"""What costs a player most: findings, which chance cannot explain, and leads, which it still can.

A phase, a type of ending, a kind of error, haste or time trouble is measured against the player's opponents, who had
the same games to play. A colour, a time control, an opening or the game after a loss is measured against the player's
other games. Games are the unit throughout, since the moves of one game are not independent.
"""

import datetime
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from enum import StrEnum
from itertools import islice, pairwise
from statistics import fmean
from typing import NamedTuple

from chessrank_desktop.coach.cause import Cause
from chessrank_desktop.pgn.tags import Speed
from chessrank_desktop.report.ending_type import EndingType
from chessrank_desktop.report.entry import (
    ReportGame,
    Spot,
    costliest_first,
    errors_by,
    grouped,
    oldest_first,
    serious_errors,
)
from chessrank_desktop.report.stats import LEAST_GAMES, RISK, Estimate, Sample
from chessrank_desktop.report.summary import TROUBLE_BAND, PlayerError
from chessrank_desktop.scoring.division import Phase
from chessrank_desktop.scoring.label import SERIOUS_ERRORS

_LEAST_EVIDENCE = 3
_SITTING = datetime.timedelta(hours=1)
"""From the start of one game to the start of the next."""
_SHOWN = 3
_MOST_MORE_GAMES = 500
"""What would take longer to tell is no lead."""
_WAITS: tuple[int, ...] = (*range(5, 50, 5), *range(50, _MOST_MORE_GAMES + 11, 10))
_LEAST_LEAD_COST = 1.0
_SAME_ERRORS = 0.6
"""A cause and a theme say the same thing if they have this share of the later one's errors in common."""


class Topic(StrEnum):
    PHASE = "phase"
    CAUSE = "cause"
    THEME = "theme"
    TIME_TROUBLE = "time-trouble"
    COLOR = "color"
    SPEED = "pace"
    OPENING = "opening"
    HASTE = "haste"
    ENDING = "ending"
    AFTER_LOSS = "after-loss"


AGAINST_OPPONENTS = (Topic.PHASE, Topic.CAUSE, Topic.THEME, Topic.TIME_TROUBLE, Topic.HASTE, Topic.ENDING)
_KINDS_OF_ERROR = (Topic.CAUSE, Topic.THEME)


@dataclass(frozen=True, eq=False)
class Weakness:
    topic: Topic
    subject: Hashable
    """A `Phase`, a `Cause`, a theme, a colour, a `Speed`, an `EndingType`, a colour with an opening's name, or else
    the topic itself."""
    entries: Sequence[ReportGame]
    cost: Estimate
    """Extra points of Win% lost in each of those games."""
    evidence: int
    """The games that say anything: those in which it cost either side something, or the smaller of two groups."""
    errors: Sequence[Spot]
    """The serious ones."""

    @property
    def spots(self) -> tuple[Spot, ...]:
        """Its errors, costliest first; if there are none, its games."""
        return costliest_first(self.errors or map(Spot, self.entries))


class Weaknesses(NamedTuple):
    findings: tuple[Weakness, ...]
    """Costliest first."""
    leads: dict[Weakness, int]
    """The nearest to certain first, each with about how many more such games would make it a finding."""
    proven: tuple[Weakness, ...]
    """Every finding, also those that repeat another or do not come among the first."""


def weaknesses(entries: Sequence[ReportGame]) -> Weaknesses:
    tested = _candidates(entries)
    risk = RISK / max(1, sum(each.evidence >= LEAST_GAMES for each in tested))
    costly = [each for each in tested if each.cost.value > 0]
    costly.sort(key=lambda each: -each.cost.value * len(each.entries))
    proven = tuple(each for each in costly if _proved(each, risk))
    found = tuple(islice(distinct(proven), _SHOWN))
    # By the time that a lead is settled, the others will have games enough to be tested too.
    later_risk = RISK / max(1, len(tested))
    waits = {each: _more_games(each, later_risk, len(entries)) for each in costly if each not in proven}
    leads = (each for each in sorted(waits, key=waits.__getitem__) if _worth_watching(each, waits[each]))
    return Weaknesses(found, {each: waits[each] for each in islice(distinct(leads, found), _SHOWN)}, proven)


def _proved(candidate: Weakness, risk: float, growth: float = 1) -> bool:
    estimate = candidate.cost.grown(growth)
    return candidate.evidence * growth >= LEAST_GAMES and estimate.value > estimate.margin(risk)


def _more_games(candidate: Weakness, risk: float, games: int) -> int:
    """The first of `_WAITS` that would prove it, or else the last."""

    def enough(more: int) -> bool:
        return _proved(candidate, risk, 1 + more / games)

    return _WAITS[min(bisect_left(_WAITS, True, key=enough), len(_WAITS) - 1)]


def _worth_watching(lead: Weakness, more_games: int) -> bool:
    """One bad game is no pattern, and errors with no clear tactic give nothing to watch for."""
    several_games = len({spot.entry for spot in lead.errors}) > 1
    telling = lead.cost.value >= _LEAST_LEAD_COST and more_games <= _MOST_MORE_GAMES
    return several_games and telling and lead.subject is not Cause.OTHER


def distinct(ranked: Iterable[Weakness], shown: Iterable[Weakness] = ()) -> Iterator[Weakness]:
    """Without the kinds of error that only repeat one before them."""
    said = {spot for each in shown if each.topic in _KINDS_OF_ERROR for spot in each.errors}
    for each in ranked:
        errors = set(each.errors if each.topic in _KINDS_OF_ERROR else ())
        if len(errors & said) <= _SAME_ERRORS * len(errors):
            said |= errors
            yield each


def _candidates(entries: Sequence[ReportGame]) -> list[Weakness]:
    """Everything that might be a weakness, each with what it costs."""
    after_loss, timed = _after_a_loss(entries), [entry for entry in entries if any(entry.own.clock_moves)]
    return [
        *(candidate for phase in Phase for candidate in _phase(entries, phase)),
        *_kinds_of_error(Topic.THEME, entries, lambda error: error.theme),
        *_kinds_of_error(Topic.CAUSE, entries, lambda error: error.cause),
        *(candidate for kind in EndingType for candidate in _ending(entries, kind)),
        *_kinds_of_error(Topic.HASTE, timed, lambda error: Topic.HASTE if error.rushed else None),
        *_time_trouble(timed),
        *_groups(Topic.AFTER_LOSS, entries, lambda entry: Topic.AFTER_LOSS if entry in after_loss else None),
        *_groups(Topic.COLOR, entries, lambda entry: entry.color),
        *_groups(Topic.SPEED, entries, lambda entry: None if entry.speed is Speed.UNKNOWN else entry.speed),
        *_groups(Topic.OPENING, entries, lambda entry: entry.opening),
    ]


def _paired(
    topic: Topic, subject: Hashable, games: Sequence[ReportGame], extra: Sequence[float], errors: Sequence[Spot]
) -> Iterator[Weakness]:
    """`extra` is, for each game, the player's loss less the opponent's."""
    evidence = len(extra) - extra.count(0)
    if evidence >= _LEAST_EVIDENCE:
        yield Weakness(topic, subject, games, Sample.of(extra).estimate(), evidence, errors)


def _phase(entries: Sequence[ReportGame], phase: Phase) -> Iterator[Weakness]:
    games = [entry for entry in entries if entry.own.phase_accuracy[phase] is not None]
    extra = [entry.own.phase_loss[phase] - entry.theirs.phase_loss[phase] for entry in games]
    return _paired(Topic.PHASE, phase, games, extra, serious_errors(games, lambda error: error.phase is phase))


def _ending(entries: Sequence[ReportGame], kind: EndingType) -> Iterator[Weakness]:
    games = [entry for entry in entries if kind in entry.own.endings and kind in entry.theirs.endings]
    extra = [entry.own.endings[kind].loss - entry.theirs.endings[kind].loss for entry in games]
    plies = {entry: range(entry.own.endings[kind].ply, entry.own.endings[kind].end) for entry in games}
    errors = [spot for spot in serious_errors(games) if spot.error and spot.error.ply in plies[spot.entry]]
    return _paired(Topic.ENDING, kind, games, extra, errors)


def _after_a_loss(entries: Sequence[ReportGame]) -> set[ReportGame]:
    return {
        entry
        for before, entry in pairwise(oldest_first(entries))
        if before.points == 0 and before.began and entry.began and entry.began - before.began <= _SITTING
    }


def _time_trouble(games: Sequence[ReportGame]) -> Iterator[Weakness]:
    extra = [entry.own.clock_loss[TROUBLE_BAND] - entry.theirs.clock_loss[TROUBLE_BAND] for entry in games]
    errors = serious_errors(games, lambda error: error.clock_band == TROUBLE_BAND)
    return _paired(Topic.TIME_TROUBLE, Topic.TIME_TROUBLE, games, extra, errors)


def _kinds_of_error(
    topic: Topic, games: Sequence[ReportGame], kind_of: Callable[[PlayerError], str | None]
) -> Iterator[Weakness]:
    errors = errors_by(serious_errors(games), kind_of)
    extra: dict[str, list[float]] = defaultdict(lambda: [0.0] * len(games))
    for index, entry in enumerate(games):
        for side, sign in ((entry.own, 1), (entry.theirs, -1)):
            for error in side.errors:
                if error.label in SERIOUS_ERRORS and (kind := kind_of(error)):
                    extra[kind][index] += sign * error.loss
    for kind, values in extra.items():
        yield from _paired(topic, kind, games, values, errors.get(kind, ()))


def _groups(topic: Topic, entries: Sequence[ReportGame], key: Callable[[ReportGame], Hashable]) -> Iterator[Weakness]:
    def losses_per_move(games: Sequence[ReportGame]) -> Sample:
        return Sample.of([entry.own.loss / entry.own.moves for entry in games])

    if len(entries) < 2 * _LEAST_EVIDENCE:
        return
    whole = losses_per_move(entries)
    for subject, games in grouped(entries, key).items():
        evidence = min(len(games), len(entries) - len(games))
        if subject is not None and evidence >= _LEAST_EVIDENCE:
            group = losses_per_move(games)
            estimate = group.minus(whole.without(group)).scaled(fmean(entry.own.moves for entry in games))
            yield Weakness(topic, subject, games, estimate, evidence, serious_errors(games))
