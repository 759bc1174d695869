"""Finding games in the library: one query for the ids of all that match, and one for the rows on show."""

import contextlib
import datetime
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from enum import Enum, StrEnum
from typing import Annotated, Any, NamedTuple, get_type_hints

import chess

from chessrank_desktop.base.opening import Opening
from chessrank_desktop.library.database import AMONG, Database
from chessrank_desktop.library.path import position_hash
from chessrank_desktop.pgn.identity import name_key
from chessrank_desktop.pgn.split import tags_of
from chessrank_desktop.pgn.tags import Speed, Tags, searchable

_MOST_WORDS = 50
"""Of a search. Any more are passed over."""

Condition = tuple[str, list[object]]


class PlayerResult(StrEnum):
    """The first two are from the side of a filter's players, and from White's where it names none."""

    WIN = "win"
    LOSS = "loss"
    DRAW = "1/2-1/2"
    WHITE_WINS = "1-0"
    BLACK_WINS = "0-1"
    UNFINISHED = "*"


class Order(Enum):
    """Each value is the SQL for it, and NULL where a game has nothing to show."""

    DATE = "nullif(played, '')"
    ADDED = "game"
    WHITE = "nullif(white_name, '')"
    BLACK = "nullif(black_name, '')"
    RESULT = "nullif(result, '*')"
    SPEED = "nullif(instr('bullet blitz rapid classical daily', speed), 0)"
    OPENING = "nullif(opening, '')"
    WHITE_ACCURACY = "white_accuracy"
    BLACK_ACCURACY = "black_accuracy"


@dataclass(frozen=True)
class Filter:
    """A game must meet all that is given."""

    players: tuple[str, ...] = ()
    """The spellings and accounts of one player. `color` and the accuracies are theirs."""
    color: chess.Color | None = None
    result: PlayerResult | None = None
    speeds: frozenset[Speed] = frozenset()
    opening: str = ""
    """Part of a name or of an ECO code."""
    since: datetime.date | None = None
    until: datetime.date | None = None
    least_accuracy: float | None = None
    most_accuracy: float | None = None
    has_notes: bool = False
    unread: bool = False
    reviewed: bool | None = None
    words: str = ""
    """Each is in the names, the event, the opening or the date."""
    notes: str = ""
    """Each of its words is in the player's notes."""
    position: chess.Board | None = None
    """The main line reaches it."""


class _Sql(NamedTuple):
    select: str
    read: Callable[[Any], object] = lambda value: value


def _date(played: str) -> datetime.date | None:
    """None also for damage within the value, which SQLite does not notice."""
    with contextlib.suppress(TypeError, ValueError):
        return datetime.date.fromisoformat(played[:10])
    return None


def _speed(name: str) -> Speed:
    return next((speed for speed in Speed if speed.value == name), Speed.UNKNOWN)


class Listed(NamedTuple):
    """A game in a list. Each field gives the SQL that selects it, and what reads that value."""

    id: Annotated[int, _Sql("id")]
    tags: Annotated[Tags, _Sql("CAST(pgn AS TEXT)", tags_of)]
    result: Annotated[str, _Sql("result")]
    date: Annotated[datetime.date | None, _Sql("played", _date)]
    speed: Annotated[Speed, _Sql("speed", _speed)]
    eco: Annotated[str, _Sql("eco")]
    opening_name: Annotated[str, _Sql("opening")]
    plies: Annotated[int, _Sql("plies")]
    has_notes: Annotated[bool, _Sql("has_notes", bool)]
    unread: Annotated[bool, _Sql("id IN (SELECT game FROM unread)", bool)]
    reviewed: Annotated[bool, _Sql("rules IS NOT NULL", bool)]
    white_accuracy: Annotated[float | None, _Sql("white_accuracy")]
    black_accuracy: Annotated[float | None, _Sql("black_accuracy")]
    story: Annotated[str, _Sql("coalesce(story, '')")]

    @property
    def opening(self) -> Opening | None:
        return Opening(self.eco, self.opening_name) if self.eco or self.opening_name else None


def find_games(
    database: Database, wanted: Filter, limit: int | None = None, *, order: Order = Order.DATE, descending: bool = True
) -> list[int]:
    """The ids, by default newest first by the game's own date and time. Blanks come last."""
    condition, values = where(wanted)
    sorting = "played DESC, game DESC"
    if (order, descending) != (Order.DATE, True):
        sorting = f"{order.value} {'DESC' if descending else 'ASC'} NULLS LAST, {sorting}"
    end = ""  # Even LIMIT -1 makes SQLite sort in a slower way.
    if limit is not None:
        # The plus keeps SQLite off the names' indexes, so it walks from the newest game and stops early.
        condition, end = f"+({condition})", f"LIMIT {limit:d}"
    find = f"SELECT game FROM listings LEFT JOIN reviews USING (game) WHERE {condition} ORDER BY {sorting} {end}"
    return database.column(find, *values)


def count_games(database: Database, wanted: Filter) -> int:
    condition, values = where(wanted)
    count = f"SELECT count(*) FROM listings LEFT JOIN reviews USING (game) WHERE {condition}"
    return database.first(count, *values) or 0


def listed_games(database: Database, ids: Sequence[int]) -> list[Listed]:
    """In the order of `ids`, which should be a page of them."""
    columns = [hint.__metadata__[0] for hint in get_type_hints(Listed, include_extras=True).values()]
    find = f"""SELECT {", ".join(column.select for column in columns)}
               FROM games JOIN listings ON id = listings.game LEFT JOIN reviews USING (game) WHERE id {AMONG}"""
    rows = database.read(find, list(ids))
    games = (Listed(*(column.read(value) for column, value in zip(columns, row, strict=True))) for row in rows)
    found = {game.id: game for game in games}
    return [found[number] for number in ids if number in found]


def frequent_players(database: Database, limit: int = 20) -> list[tuple[str, int]]:
    """Each name as its latest game spells it, with its number of games."""
    shown = "game NOT IN (SELECT game FROM deleted)"
    sides = ("White", "Black")
    top = """SELECT * FROM (SELECT {0} FROM listings WHERE {0} != '' AND {1}
             GROUP BY {0} ORDER BY count(*) DESC LIMIT 200)"""
    seats = """SELECT {0} AS name, '{0}' AS side, max(game) AS game, count(*) AS n FROM listings
               WHERE {0} IN top AND {1} GROUP BY {0}"""
    tops, counts = (" UNION ALL ".join(sql.format(side, shown) for side in sides) for sql in (top, seats))
    find = f"""WITH top AS ({tops}) SELECT side, (SELECT CAST(pgn AS TEXT) FROM games WHERE id = latest), games FROM (
               SELECT side, max(game) AS latest, sum(n) AS games FROM ({counts})
               GROUP BY name ORDER BY games DESC, latest DESC LIMIT ?)"""
    rows = database.read(find, limit)
    return [(name, games) for side, text, games in rows if (name := tags_of(text).get(side, "").strip())]


def frequent_openings(database: Database, wanted: Filter, limit: int = 50) -> list[tuple[str, int]]:
    """Families such as "Sicilian Defense", with their numbers of games."""
    condition, values = where(wanted)
    find = f"""SELECT substr(opening, 1, instr(opening || ':', ':') - 1) AS family, count(*) AS games
               FROM listings LEFT JOIN reviews USING (game) WHERE opening != '' AND {condition}
               GROUP BY family ORDER BY games DESC, family LIMIT ?"""
    return database.read(find, *values, limit)


def where(wanted: Filter) -> Condition:
    """The filter as SQL over `listings LEFT JOIN reviews USING (game)`."""
    colors = chess.COLORS if wanted.color is None else [wanted.color]
    sides = _joined("OR", [_joined("AND", list(_side(wanted, color))) for color in colors])
    return _joined("AND", [sides, *_general(wanted)])


def is_named(column: str, names: Sequence[str]) -> Condition:
    keys = sorted({key for name in names if (key := name_key(name))})
    return f"{column} IN ({', '.join('?' * len(keys))})", list(keys)


def _side(wanted: Filter, color: chess.Color) -> Iterator[Condition]:
    side = chess.COLOR_NAMES[color]
    if wanted.players:
        yield is_named(side, wanted.players)
    if wanted.result in (PlayerResult.WIN, PlayerResult.LOSS):
        viewer = color if wanted.players or wanted.color is not None else chess.WHITE
        yield "result = ?", ["1-0" if (wanted.result is PlayerResult.WIN) == viewer else "0-1"]
    if wanted.least_accuracy is not None:
        yield f"{side}_accuracy >= ?", [wanted.least_accuracy]
    if wanted.most_accuracy is not None:
        yield f"{side}_accuracy <= ?", [wanted.most_accuracy]


def _general(wanted: Filter) -> Iterator[Condition]:
    yield "game NOT IN (SELECT game FROM deleted)", []
    if wanted.result and wanted.result not in (PlayerResult.WIN, PlayerResult.LOSS):
        yield "result = ?", [wanted.result.value]
    if wanted.speeds:
        yield f"speed IN ({', '.join('?' * len(wanted.speeds))})", [speed.value for speed in wanted.speeds]
    if wanted.since:
        yield "played >= ?", [wanted.since.isoformat()]
    if wanted.until:
        yield "played != '' AND played <= ?", [f"{wanted.until.isoformat()} 99"]
    if wanted.has_notes:
        yield "has_notes", []
    if wanted.unread:
        yield "game IN (SELECT game FROM unread)", []
    if wanted.reviewed is not None:
        yield f"rules IS {'NOT NULL' if wanted.reviewed else 'NULL'}", []
    if opening := searchable(wanted.opening).strip():
        yield "instr(words, ?) BETWEEN 1 AND instr(words, char(9))", [opening]
    yield from _each_word(wanted.words)
    if in_notes := list(_each_word(wanted.notes)):
        condition, values = _joined("AND", in_notes)
        yield f"game IN (SELECT game FROM notes WHERE {condition})", values
    if wanted.position is not None:
        yield "game IN (SELECT game FROM paths WHERE instr(path, ?))", [position_hash(wanted.position)]


def _each_word(text: str) -> Iterator[Condition]:
    return (("instr(words, ?)", [word]) for word in searchable(text).split()[:_MOST_WORDS])


def _joined(operator: str, conditions: Sequence[Condition]) -> Condition:
    sql = f" {operator} ".join(f"({each})" for each, _ in conditions)
    return sql or "1", [value for _, values in conditions for value in values]
