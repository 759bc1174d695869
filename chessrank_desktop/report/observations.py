"""What can be counted in a player's games: the clock, wins let go, blind spots, tactics and endings.

Each is left out where the games have too little of it. Whether one of them is a weakness is for `findings` to test.
"""

import math
from collections import defaultdict
from collections.abc import Sequence
from statistics import median
from typing import NamedTuple

from chessrank_desktop.coach.theme import CAPTURES, MATES, Theme
from chessrank_desktop.report.ending_type import EndingType
from chessrank_desktop.report.entry import ReportGame, Spot, oldest_first, serious_errors
from chessrank_desktop.report.stats import LEAST_GAMES, Sample

_LEAST = 5
"""Fewer errors, chances or endings show nothing."""
_LEAST_ON_TIME, _SHARE_ON_TIME = 3, 0.15
"""Losses on time, and their share of all losses."""
_MUCH_LONGER = 1.25
_PACE_RISK = 0.01


class Pace(NamedTuple):
    """The usual seconds for a move, straight after the opponent's serious error and elsewhere."""

    key: float
    other: float
    games: int
    hurried: bool
    """It is clear that the player takes hardly longer where it matters."""


class BlindSpots(NamedTuple):
    spots: tuple[Spot, ...]
    """Serious errors that most players of this level avoid."""
    common: tuple[Spot, ...]
    """Those in positions where most of them go wrong too."""


class Tactic(NamedTuple):
    """The chances of one theme that the opponents' errors gave."""

    theme: str
    """Every plain capture is under `HANGING_PIECE`, and rare themes are under `MATERIAL`."""
    found: int
    missed: tuple[Spot, ...]


class EndingRecord(NamedTuple):
    type: EndingType
    points: float
    expected: float
    """The points that the positions were worth as the endings began."""
    spots: tuple[Spot, ...]


def pace(entries: Sequence[ReportGame]) -> Pace | None:
    pairs = [entry.own.pace for entry in entries if entry.own.pace]
    if len(pairs) < LEAST_GAMES:
        return None
    # A ratio makes time controls alike. The second that is added allows for clocks that show whole seconds.
    longer = Sample.of([math.log((key + 1) / (other + 1)) for key, other in pairs]).estimate()
    key, other = map(median, zip(*pairs, strict=True))
    return Pace(key, other, len(pairs), longer.value + longer.margin(_PACE_RISK) < math.log(_MUCH_LONGER))


def lost_on_time(entries: Sequence[ReportGame]) -> tuple[Spot, ...]:
    """Each at the game's end."""
    losses = [entry for entry in entries if entry.points == 0]
    spots = tuple(Spot(entry, ply=entry.summary.plies) for entry in losses if entry.summary.on_time)
    return spots if len(spots) >= max(_LEAST_ON_TIME, _SHARE_ON_TIME * len(losses)) else ()


def unconverted(entries: Sequence[ReportGame]) -> tuple[Spot, ...]:
    """Newest first, each at the last position in which the player was to move and winning."""
    not_won = (entry for entry in reversed(oldest_first(entries)) if entry.points in (0, 0.5))
    return tuple(Spot(entry, ply=ply) for entry in not_won if (ply := entry.own.last_winning_ply) is not None)


def blind_spots(entries: Sequence[ReportGame]) -> BlindSpots | None:
    blind = serious_errors(entries, lambda error: error.blind_spot)
    common = serious_errors(entries, lambda error: error.blind_spot is False)
    return BlindSpots(tuple(blind), tuple(common)) if len(blind) >= _LEAST else None


def tactics(entries: Sequence[ReportGame]) -> tuple[Tactic, ...]:
    """The commonest first. None stands for a chance that was taken."""
    chances: dict[str, list[Spot | None]] = defaultdict(list)
    for entry in entries:
        own = {error.ply: error for error in entry.own.errors}
        for gift in entry.theirs.errors:
            answer = own.get(gift.ply + 1)
            if gift.theme and gift.punished is not None and (gift.punished or answer):
                theme = Theme.MATE if gift.theme in MATES else Theme.HANGING_PIECE if gift.theme in CAPTURES else None
                chances[theme or gift.theme].append(None if gift.punished else Spot(entry, answer))
    for rare in [theme for theme, each in chances.items() if len(each) < _LEAST and theme != Theme.MATERIAL]:
        chances[Theme.MATERIAL] += chances.pop(rare)
    ranked = sorted(chances.items(), key=lambda item: (item[0] == Theme.MATERIAL, -len(item[1])))
    return tuple(
        Tactic(theme, each.count(None), tuple(filter(None, each))) for theme, each in ranked if len(each) >= _LEAST
    )


def endings(entries: Sequence[ReportGame]) -> tuple[EndingRecord, ...]:
    records, finished = [], [entry for entry in entries if entry.points is not None]
    for kind in EndingType:
        played = {entry: entry.own.endings[kind] for entry in finished if kind in entry.own.endings}
        if len(played) >= _LEAST:
            points = sum(entry.points or 0 for entry in played)
            spots = tuple(Spot(entry, ply=each.ply) for entry, each in played.items())
            records.append(EndingRecord(kind, points, sum(each.chances for each in played.values()) / 100, spots))
    return tuple(records)
