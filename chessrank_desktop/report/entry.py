"""A game in the Report."""

import datetime
from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Iterable, Sequence
from dataclasses import dataclass
from statistics import fmean
from typing import NamedTuple, TypeVar

import chess

from chessrank_desktop.pgn import tags as game_tags
from chessrank_desktop.pgn.game import points_for
from chessrank_desktop.pgn.identity import DistinctGames, Identity, is_established, may_go_on
from chessrank_desktop.pgn.split import RawGame
from chessrank_desktop.pgn.tags import Speed
from chessrank_desktop.pgn.tree import read_game
from chessrank_desktop.report.selection import Exclusion
from chessrank_desktop.report.summary import PlayerError, SideSummary, Summary
from chessrank_desktop.review.performance import OwnRating, own_rating
from chessrank_desktop.scoring.label import SERIOUS_ERRORS

_Item = TypeVar("_Item")
_Key = TypeVar("_Key", bound=Hashable)


@dataclass(frozen=True, eq=False, slots=True)
class ReportGame:
    order: int
    """Its place among all the games given, from 1."""
    raw: RawGame
    color: chess.Color
    opponent: str
    date: datetime.date | None
    speed: Speed
    on_chesscom: bool
    summary: Summary
    time: str = ""
    """The time of day, which orders the games of one date."""
    rating: OwnRating | None = None
    earlier: bool = False
    """The summary was made by an earlier release, or with another engine or depth."""

    @classmethod
    def of(
        cls, order: int, raw: RawGame, color: chess.Color, summary: Summary, *, earlier: bool = False
    ) -> "ReportGame":
        tags = raw.head()[0]
        opponent = tags.get("Black" if color else "White", "?")
        on_chesscom = game_tags.played_on_chesscom(tags)
        date, time, rating = game_tags.date(tags), game_tags.time_of_day(tags), own_rating(tags, color)
        return cls(order, raw, color, opponent, date, raw.speed, on_chesscom, summary, time, rating, earlier)

    @property
    def own(self) -> SideSummary:
        return self.summary.side(self.color)

    @property
    def theirs(self) -> SideSummary:
        return self.summary.side(not self.color)

    @property
    def opening(self) -> tuple[chess.Color, str] | None:
        """To play an opening and to face it are two things."""
        return (self.color, self.summary.opening) if self.summary.opening else None

    @property
    def began(self) -> datetime.datetime | None:
        """None also for a daily game, which is not played in one sitting."""
        try:
            time = datetime.time.fromisoformat(self.time)
        except ValueError:
            return None
        return datetime.datetime.combine(self.date, time, None) if self.date and self.speed is not Speed.DAILY else None

    @property
    def points(self) -> float | None:
        """None for an unfinished game."""
        return points_for(self.color, self.summary.result)


class Skipped(NamedTuple):
    order: int
    white: str
    black: str
    reason: Exclusion | str
    """A string is the reader's own message."""

    @classmethod
    def of(cls, order: int, raw: RawGame, reason: Exclusion | str) -> "Skipped":
        tags = raw.head()[0]
        return cls(order, tags.get("White", "?"), tags.get("Black", "?"), reason)


class Spot(NamedTuple):
    """What stands behind a figure: a game, and perhaps a move in it."""

    entry: ReportGame
    error: PlayerError | None = None
    ply: int | None = None

    @property
    def position(self) -> int:
        """Where to open the game."""
        return self.error.ply + 1 if self.error else self.ply or 0

    @property
    def loss(self) -> float:
        return self.error.loss if self.error else 0.0


def countable(entries: Iterable[ReportGame]) -> tuple[list[ReportGame], list[Skipped]]:
    """In the order given, the games that count and those that don't. Of several copies of a game, the first counts."""
    ordered = sorted(entries, key=lambda entry: entry.order)
    same_moves = Counter(entry.summary.identity for entry in ordered)
    distinct = DistinctGames()

    def is_copy(entry: ReportGame) -> bool:
        digest = entry.summary.identity
        return same_moves[digest] > 1 and not distinct.add(Identity(digest, entry.raw.head()[0]))

    stages = _earlier_stages(ordered)
    counted, skipped = [], []
    for entry in ordered:
        if not (entry.own.moves and entry.theirs.moves):
            skipped.append(Skipped.of(entry.order, entry.raw, Exclusion.NO_MOVES))
        elif entry in stages or is_copy(entry):
            skipped.append(Skipped.of(entry.order, entry.raw, Exclusion.DUPLICATE))
        else:
            counted.append(entry)
    return counted, skipped


def _earlier_stages(entries: Sequence[ReportGame]) -> set[ReportGame]:
    """Unfinished games that another entry goes on with: they were saved while they were played."""
    unfinished = [entry for entry in entries if entry.points is None]
    tags = {entry: entry.raw.head()[0] for entry in entries} if unfinished else {}
    occasions = {entry: Identity("", tags[entry]).occasion for entry in tags}
    by_occasion = grouped((entry for entry in tags if is_established(tags[entry])), occasions.get)

    def goes_on(entry: ReportGame, later: ReportGame) -> bool:
        if entry.summary.plies >= later.summary.plies or not may_go_on(tags[entry], tags[later]):
            return False
        return read_game(later.raw.text).moves.until(entry.summary.plies).digest == entry.summary.identity

    return {entry for entry in unfinished for later in by_occasion.get(occasions[entry], ()) if goes_on(entry, later)}


def oldest_first(entries: Iterable[ReportGame]) -> list[ReportGame]:
    """Games without a date come first, in the order given."""
    return sorted(entries, key=lambda entry: (entry.date or datetime.date.min, entry.time, entry.order))


def mean_accuracy(entries: Iterable[ReportGame]) -> float:
    return fmean([entry.own.accuracy or 0 for entry in entries])


def serious_errors(entries: Iterable[ReportGame], test: Callable[[PlayerError], object] = bool) -> list[Spot]:
    """The player's, as far as they pass the `test`."""
    errors = ((entry, error) for entry in entries for error in entry.own.errors)
    return [Spot(entry, error) for entry, error in errors if error.label in SERIOUS_ERRORS and test(error)]


def drillable(spots: Iterable[Spot]) -> list[Spot]:
    return [spot for spot in spots if spot.error and not spot.error.already_lost]


def costliest_first(spots: Iterable[Spot]) -> tuple[Spot, ...]:
    return tuple(sorted(spots, key=lambda spot: spot.loss, reverse=True))


def grouped(items: Iterable[_Item], key: Callable[[_Item], _Key]) -> dict[_Key, list[_Item]]:
    groups = defaultdict(list)
    for item in items:
        groups[key(item)].append(item)
    return dict(groups)


def errors_by(spots: Iterable[Spot], kind_of: Callable[[PlayerError], _Key]) -> dict[_Key, tuple[Spot, ...]]:
    """Spots without an error are left out."""
    groups = defaultdict(list)
    for spot in spots:
        if spot.error:
            groups[kind_of(spot.error)].append(spot)
    return {kind: tuple(group) for kind, group in groups.items()}
