"""What costs a player most: findings, which chance cannot explain, and leads, which it still can."""

from bisect import bisect_left
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from chessrank_desktop.coach.cause import Cause
from chessrank_desktop.report.candidates import Topic, Weakness, candidates
from chessrank_desktop.report.entry import ReportGame

LEAST_GAMES = 8
SHOWN = 3
RISK = 0.05
"""The chance of any finding at all for a player with no weakness. It is shared out among the things tested."""

_MOST_MORE_GAMES = 500
"""What would take longer to tell is no lead."""
_WAITS: tuple[int, ...] = (*range(5, 50, 5), *range(50, _MOST_MORE_GAMES + 11, 10))
_LEAST_LEAD_COST = 1.0
_KINDS_OF_ERROR = (Topic.CAUSE, Topic.THEME)
_SAME_ERRORS = 0.6
"""A cause and a theme say the same thing if they have this share of the later one's errors in common."""


class Weaknesses(NamedTuple):
    findings: tuple[Weakness, ...]
    """Costliest first."""
    leads: dict[Weakness, int]
    """The nearest to certain first, each with about how many more such games would make it a finding."""
    proven: tuple[Weakness, ...]
    """Every finding, also those that repeat another or do not come among the first."""


def weaknesses(entries: Sequence[ReportGame]) -> Weaknesses:
    tested = candidates(entries)
    risk = RISK / max(1, sum(each.evidence >= LEAST_GAMES for each in tested))
    costly = [each for each in tested if each.cost.value > 0]
    costly.sort(key=lambda each: -each.cost.value * len(each.entries))
    proven = tuple(each for each in costly if _proved(each, risk))
    found = tuple(islice(distinct(proven), SHOWN))
    # By the time that a lead is settled, the others will have games enough to be tested too.
    later_risk = RISK / max(1, len(tested))
    waits = {each: _more_games(each, later_risk, len(entries)) for each in costly if each not in proven}
    leads = (each for each in sorted(waits, key=waits.__getitem__) if _worth_watching(each, waits[each]))
    return Weaknesses(found, {each: waits[each] for each in islice(distinct(leads, found), SHOWN)}, proven)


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
