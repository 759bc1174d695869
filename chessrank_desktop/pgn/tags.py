"""What the tags of a game mean."""

import datetime
import functools
import re
from collections.abc import Mapping, Sequence
from enum import StrEnum

from chessrank_desktop.base.dates import calendar_span, date_spans
from chessrank_desktop.base.players import folded
from chessrank_desktop.pgn.control import TimeControl, read_control

Tags = Mapping[str, str]
LISTED = ("White", "Black", "Result", "Date", "Event", "ECO", "Opening")

ANALYSIS_TAG, ANALYSIS = "Mode", "Analysis"
"""They mark a game whose main line is not the one that was played."""
TITLE_TAG = "ChapterName"
"""As in Lichess's studies."""

_STANDARD_DATE = re.compile(r"([1-9]\d{3})(?:\.(0[1-9]|1[0-2])(?:\.(\d\d))?)?")
_UNKNOWN_PARTS = re.compile(r"^(?:(?:\?\?|00)\W)+|(?<=\d)\W(?:\?\?|00\b)(?:\W(?:\?\?|\d\d))?$")
_TIME = re.compile(r"(\d\d?):(\d\d)(?::(\d\d))?")
_DAY = 86_400


class Speed(StrEnum):
    BULLET = "bullet"
    BLITZ = "blitz"
    RAPID = "rapid"
    CLASSICAL = "classical"
    DAILY = "daily"
    UNKNOWN = "unknown"


# Each speed is for less than so many seconds for forty moves.
_LICHESS_SPEEDS = {Speed.BULLET: 180, Speed.BLITZ: 480, Speed.RAPID: 1500, Speed.CLASSICAL: _DAY}
_CHESSCOM_SPEEDS = {Speed.BULLET: 180, Speed.BLITZ: 600, Speed.RAPID: _DAY}


def date(tags: Tags, *, exact: bool = False) -> datetime.date | None:
    """An unknown month or day counts as the first, unless only an `exact` date will do."""
    spans = [span for name in ("Date", "UTCDate", "EndDate") if (span := days(tags.get(name, "").strip()))]
    return next((first for first, last in spans if first == last), spans[0][0] if spans and not exact else None)


def time_of_day(tags: Tags) -> str:
    """As in "09:30:00", or empty. It orders the games of one date."""
    times = (_TIME.match(tags.get(name, "")) for name in ("UTCTime", "StartTime", "Time", "EndTime"))
    return next((f"{int(time[1]):02}:{time[2]}:{time[3] or '00'}" for time in times if time), "")


@functools.lru_cache(maxsize=1 << 12)
def days(text: str) -> tuple[datetime.date, datetime.date] | None:
    """The first and the last day that a date tag may mean."""
    try:
        if standard := _STANDARD_DATE.fullmatch(known := _UNKNOWN_PARTS.sub("", text[:60])):
            return calendar_span(*map(int, filter(None, standard.groups())))
    except ValueError:
        return None
    spans = date_spans(known) if re.search(r"\d{4}", known) else []
    return spans[0] if len(spans) == 1 else None


def typed_date_tag(text: str) -> list[str]:
    """Each value of a Date tag that `text` can mean. "12/11/2026" has two, and the player must say which."""
    return [
        f"{first.year:04}.{first:%m}.{first:%d}"
        if first == last
        else f"{first.year:04}.{f'{first:%m}' if first.month == last.month else '??'}.??"
        for first, last in date_spans(_UNKNOWN_PARTS.sub("", text.strip()[:60]))
    ]


def time_control(tags: Tags, first_clock: float | None = None) -> TimeControl | None:
    """The game's first clock tells whether a bare "90+30" counts minutes or seconds."""
    from_site = played_on_lichess(tags) or played_on_chesscom(tags)
    text = tags.get("TimeControl", "")
    # A site's own games always name it so. A relayed game or a study has whatever its author typed.
    in_seconds = from_site and first_clock is None and not re.search("/(?:broadcast|study|events)/", _source(tags))
    return read_control(text, from_site=in_seconds, clock=first_clock)


def speed(tags: Tags, first_clock: float | None = None) -> Speed:
    """By the time that forty moves may take: with chess.com's limits for its games, and else with Lichess's."""
    control = time_control(tags, first_clock)
    if control is None:
        return Speed.DAILY if "correspondence" in tags.get("Event", "").casefold() else Speed.UNKNOWN
    seconds = control.initial + 40 * control.increment
    limits = _CHESSCOM_SPEEDS if played_on_chesscom(tags) else _LICHESS_SPEEDS
    return next((name for name, limit in limits.items() if seconds < limit), Speed.DAILY)


def played_on_chesscom(tags: Tags) -> bool:
    return bool(re.search(r"(?<![\w-])chess\.com\b", _source(tags)))


def played_on_lichess(tags: Tags) -> bool:
    return bool(re.search(r"lichess\.org(?!/(?:broadcast|study)/)", _source(tags)))


def _source(tags: Tags) -> str:
    return f"{tags.get('Site', '')} {tags.get('Link', '')}".casefold()


def title(tags: Tags) -> str:
    """What to call a game that names no player, such as a chapter of a study. Empty for any other game."""
    if any(tags.get(side, "").strip("?- ") for side in ("White", "Black")):
        return ""
    return next((name for tag in (TITLE_TAG, "Event") if (name := tags.get(tag, "").strip()).strip("?-")), "")


def listing(tags: Tags) -> str:
    """The `LISTED` tags, separated by tabs: what a list of games shows and searches."""
    tags = {**tags, "White": named, "Black": ""} if (named := title(tags)) else tags
    return "\t".join([tags.get(name, "").replace("\t", " ") for name in LISTED])


def matching(listings: Sequence[str], search: str) -> list[int]:
    """The indices of the listings that hold every word of `search`."""
    words = searchable(search).split()
    texts = enumerate(map(searchable, listings))
    return [index for index, text in texts if all(word in text for word in words)]


def searchable(text: str) -> str:
    """What is searched for, and what it is searched in: without case and accents, and with one sign for dates."""
    return folded(text).replace("-", ".").replace("/", ".").encode("utf-8", "replace").decode()


def is_analysis(tags: Tags) -> bool:
    return tags.get(ANALYSIS_TAG) == ANALYSIS
