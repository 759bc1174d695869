"""Everything that might be a player's weakness, each with what it costs.

A phase, a type of ending, a kind of error, haste or time trouble is measured against the player's opponents, who had
the same games to play. A colour, a time control, an opening or the game after a loss is measured against the player's
other games. Games are the unit throughout, since the moves of one game are not independent.
"""

import datetime
from collections import defaultdict
from collections.abc import Callable, Hashable, Iterator, Sequence
from dataclasses import dataclass
from enum import StrEnum
from itertools import pairwise
from statistics import fmean

from chessrank_desktop.pgn.tags import Speed
from chessrank_desktop.report.ending_type import EndingType
from chessrank_desktop.report.entry import (
    ReportGame,
    Spot,
    costliest_first,
    grouped,
    oldest_first,
    serious_errors,
)
from chessrank_desktop.report.stats import Estimate, Sample
from chessrank_desktop.report.summary import TROUBLE_BAND, PlayerError
from chessrank_desktop.scoring.division import Phase
from chessrank_desktop.scoring.label import SERIOUS_ERRORS

_LEAST_GAMES = 3
_SITTING = datetime.timedelta(hours=1)
"""From the start of one game to the start of the next."""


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


def candidates(entries: Sequence[ReportGame]) -> list[Weakness]:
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
        *_groups(Topic.OPENING, entries, lambda entry: entry.summary.opening and (entry.color, entry.summary.opening)),
    ]


def _paired(
    topic: Topic, subject: Hashable, games: Sequence[ReportGame], extra: Sequence[float], errors: Sequence[Spot]
) -> Iterator[Weakness]:
    """`extra` is, for each game, the player's loss less the opponent's."""
    evidence = len(extra) - extra.count(0)
    if evidence >= _LEAST_GAMES:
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
    errors = grouped(serious_errors(games), lambda spot: spot.error and kind_of(spot.error))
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

    if len(entries) < 2 * _LEAST_GAMES:
        return
    whole = losses_per_move(entries)
    for subject, games in grouped(entries, key).items():
        evidence = min(len(games), len(entries) - len(games))
        if subject is not None and evidence >= _LEAST_GAMES:
            group = losses_per_move(games)
            estimate = group.minus(whole.without(group)).scaled(fmean(entry.own.moves for entry in games))
            yield Weakness(topic, subject, games, estimate, evidence, serious_errors(games))
