"""Which games a Report counts, and for which side."""

import datetime
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from enum import Enum, auto

import chess

from chessrank_desktop.pgn import tags as game_tags
from chessrank_desktop.pgn.identity import name_key, sides_of
from chessrank_desktop.pgn.split import RawGame
from chessrank_desktop.pgn.tags import Speed, Tags


class Exclusion(Enum):
    NOT_PLAYING = auto()
    BOTH_SIDES = auto()
    ANALYSIS = auto()
    COLOR = auto()
    DATE = auto()
    NO_DATE = auto()
    SPEED = auto()
    NO_MOVES = auto()
    DUPLICATE = auto()


def frequent_players(games: Iterable[Tags]) -> list[str]:
    """The players' names, most frequent first, each in its most frequent spelling."""
    spellings = Counter(tags.get(side, "").strip() for tags in games for side in ("White", "Black"))
    counts: Counter[str] = Counter()
    usual: dict[str, str] = {}
    for name, count in spellings.most_common():
        counts[name_key(name)] += count
        usual.setdefault(name_key(name), name)
    return [usual[key] for key, _count in counts.most_common() if key]


@dataclass(frozen=True)
class Selection:
    names: tuple[str, ...]
    """The spellings of one player's name."""
    color: chess.Color | None = None
    since: datetime.date | None = None
    until: datetime.date | None = None
    speeds: frozenset[Speed] = frozenset()
    """Empty: all."""

    def side(self, raw: RawGame) -> chess.Color | Exclusion:
        tags = raw.head()[0]
        if len(sides := sides_of(tags, self.names)) != 1:
            return Exclusion.BOTH_SIDES if sides else Exclusion.NOT_PLAYING
        if game_tags.is_analysis(tags):
            return Exclusion.ANALYSIS
        if self.color not in (None, *sides):
            return Exclusion.COLOR
        if self.speeds and raw.speed not in self.speeds:
            return Exclusion.SPEED
        if self.since or self.until:
            date = game_tags.date(tags)
            if date is None:
                return Exclusion.NO_DATE
            if not (self.since or date) <= date <= (self.until or date):
                return Exclusion.DATE
        return sides[0]
