"""What makes two copies one game, for the library and the Report alike.

They have the same moves and players, and no tag that both of them give tells them apart. A tag that only one copy
has tells nothing, since exports differ in what they leave out. So there is no single key: copies are compared in
pairs, among those with the same moves. Where a crowd of games has the same moves, as aborted ones do, a copy is
compared with the first `COMPARED` of them and with those that have its `key`.
"""

import re
from collections import defaultdict
from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

import chess

from chessrank_desktop.base.players import folded
from chessrank_desktop.pgn.game import Game, text_digest
from chessrank_desktop.pgn.tags import Tags, date, days, is_analysis

COMPARED = 12

_LINK_TAGS = ("Site", "Link", "GameURL", "ChapterURL")
_GAME_LINKS = {
    "lichess": re.compile(r"lichess\.org/(?!training|analysis|practice)(\w{8})(?:\w{4})?(?:/white|/black|[#?].*)?$"),
    "chess.com": re.compile(r"chess\.com/(?:analysis/)?(?:game|live|daily)(?:/\w+)?/(\d+)"),
}
_OTHER_LINK = re.compile(r"(?:https?://)?(?:www\.)?([\w-]+(?:\.[\w-]+)+)/([^\s#]*[^\s#/])")
_NUMBERED = ("Round", "Board", "UTCTime", "StartTime", "EndTime", "Time")


class Identity(NamedTuple):
    moves_digest: str
    tags: Tags

    def matches(self, other: "Identity") -> bool:
        return self.moves_digest == other.moves_digest and same_occasion(self.tags, other.tags)

    @property
    def key(self) -> str:
        """Equal for copies that have the same link, or else say just the same about who played when."""
        links, tag = _links(self.tags), self.tags.get
        told: list[object] = [links[site] for site in _GAME_LINKS if site in links] or [
            sorted(links.items()),
            [name_key(tag(name, "")) for name in ("White", "Black", "Event", "ChapterName")],
            [_numbers(tag(name, "")) for name in ("Date", *_NUMBERED)],
        ]
        return text_digest(f"{self.moves_digest} {told}")[:16]

    @property
    def occasion(self) -> str:
        """Equal for copies that have the same link, or else the same players and day, whatever their moves."""
        links, names = _links(self.tags), (name_key(self.tags.get(side, "")) for side in ("White", "Black"))
        told = [links[site] for site in _GAME_LINKS if site in links] or [*names, str(date(self.tags))]
        return text_digest(" ".join(told))[:16]


def identity(game: Game) -> Identity:
    return Identity(game.moves.digest, game.tags)


class DistinctGames:
    """A set of games, to which a copy of one adds nothing."""

    def __init__(self) -> None:
        self._alike: dict[str, list[Identity]] = defaultdict(list)
        """By the digest of their moves, and again by their key."""

    def add(self, game: Identity) -> bool:
        """Whether it was new."""
        same_moves, same_key = self._alike[game.moves_digest], self._alike[game.key]
        if is_new := not any(map(game.matches, same_key + same_moves[:COMPARED])):
            same_moves.append(game)
            same_key.append(game)
        return is_new


@lru_cache(maxsize=1 << 12)
def name_key(name: str) -> str:
    """Equal for "Müller, Jan" and "jan muller". Within a word every sign counts, as it does in a user name."""
    return " ".join(sorted(re.findall(r"[^\s,.?]+", folded(name))))


def sides_of(tags: Tags, names: Iterable[str]) -> list[chess.Color]:
    """Those on which one of a player's names stands."""
    keys = set(map(name_key, names))
    return [color for color in chess.COLORS if name_key(tags.get("White" if color else "Black", "")) in keys]


def is_known(value: str) -> bool:
    """False for what PGN writes in place of a value, such as "?", "-", "*" and "????.??.??"."""
    return bool(value.strip("?.-* "))


def known_tags(tags: Tags) -> dict[str, str]:
    return {name: value for name, value in tags.items() if is_known(value)}


def is_established(tags: Tags) -> bool:
    """Whether the tags say which game this is: by a site's link, or by both players and the day."""
    named = all(is_known(tags.get(side, "")) for side in ("White", "Black"))
    return bool(_links(tags).keys() & _GAME_LINKS.keys()) or (named and date(tags, exact=True) is not None)


def may_go_on(shorter: Tags, longer: Tags) -> bool:
    """Whether a game whose moves begin another's is that game, saved while it went on."""
    one_link = _links(shorter).items() & _links(longer).items()
    unfinished = not is_known(shorter.get("Result", "")) and is_established(shorter) and is_established(longer)
    return (
        bool(one_link or unfinished) and is_analysis(shorter) == is_analysis(longer) and same_occasion(shorter, longer)
    )


def may_be_corrected(one: Tags, other: Tags, *, same_moves: bool) -> bool:
    """Whether the two differ only by a typo: in the moves, or else in the names, the date, the round or the event."""
    mendable = [("White", "Black", "Event", "ChapterName"), ("Date",), ("Round", "Board")] if same_moves else [()]
    return any(same_occasion({**one, **{name: other.get(name, "") for name in names}}, other) for names in mendable)


def same_occasion(one: Tags, other: Tags) -> bool:
    links, other_links = _links(one), _links(other)
    shared = links.keys() & other_links.keys()
    if any(links[site] != other_links[site] for site in shared) or _other_chapter(one, other):
        return False
    if shared & _GAME_LINKS.keys():
        return True
    if not all(_same_name(one.get(side, ""), other.get(side, "")) for side in ("White", "Black")):
        return False
    if _same_end_in_two_zones(one.get("EndTime", ""), other.get("EndTime", "")):
        return True
    if not all(_agree(_numbers(one.get(name, "")), _numbers(other.get(name, ""))) for name in _NUMBERED):
        return False
    dates = [(day, other_day) for day in _dates(one) for other_day in _dates(other)]
    if dates and not any(_may_be_one_day(*pair) for pair in dates):
        return False
    # Each source names an event in its own way, so the name counts only where little else is known.
    if any(_is_one_day(*pair) for pair in dates) and all(is_known(one.get(side, "")) for side in ("White", "Black")):
        return True
    return _agree(_words(one.get("Event", "")), _words(other.get("Event", "")))


def _same_end_in_two_zones(one: str, other: str) -> bool:
    """chess.com's API gives UTC, and its download "12:38:55 PDT". Zones differ by whole quarters of an hour."""
    times, zones = [*map(_numbers, (one, other))], {text.lstrip("0123456789: ") for text in (one, other)}
    return len(zones) == 2 and all(len(time) == 3 for time in times) and len({(m % 15, s) for _, m, s in times}) == 1


def _links(tags: Tags) -> dict[str, str]:
    """By site, what the site calls the game."""
    links: dict[str, str] = {}
    for address in (tags.get(name, "").strip() for name in _LINK_TAGS):
        if games := {site: found[1] for site, link in _GAME_LINKS.items() if (found := link.search(address))}:
            links |= games
        elif found := _OTHER_LINK.match(address):
            links[f"page of {found[1].lower()}"] = found[2]
    return links


def _other_chapter(one: Tags, other: Tags) -> bool:
    """Lichess names a chapter in a tag of its own, or in the event as "Study: Chapter"."""
    if "ChapterName" in one and "ChapterName" in other:
        return one["ChapterName"] != other["ChapterName"]
    (study, _, chapter), (other_study, _, other_chapter) = (t.get("Event", "").partition(": ") for t in (one, other))
    return study == other_study and bool(chapter and other_chapter) and chapter != other_chapter


def _same_name(one: str, other: str) -> bool:
    """A first name may be cut to its initial, and a double name may lack its hyphen."""
    words, other_words = (set(name_key(name).replace("-", " ").split()) for name in (one, other))
    if words == other_words:
        return True
    rest, other_rest = sorted(words - other_words), sorted(other_words - words)
    shortened = len(rest) == len(other_rest) and all(
        (first == second[0] or second == first[0]) and (first + second).isalpha()
        for first, second in zip(rest, other_rest, strict=True)
    )
    return shortened and bool(words & other_words)


def _dates(tags: Tags) -> list[str]:
    """The local day need not be the one in UTC."""
    return [text for name in ("Date", "UTCDate") if _numbers(text := tags.get(name, "").strip())]


def _may_be_one_day(one: str, other: str) -> bool:
    """A date such as 03/04/2024 cannot be read, but it still differs from 05/06/2024."""
    span, other_span = days(one), days(other)
    if span and other_span:
        return span[0] <= other_span[1] and other_span[0] <= span[1]
    if not span and not other_span:
        return _numbers(one) == _numbers(other)
    fewer, more = sorted((set(_numbers(text)) - {0} for text in (one, other)), key=len)
    return fewer <= more


def _is_one_day(one: str, other: str) -> bool:
    span = days(one)
    return span is not None and span[0] == span[1] and span == days(other)


def _numbers(text: str) -> tuple[int, ...]:
    return tuple(map(int, re.findall(r"\d{1,9}", text)[:3]))


def _words(text: str) -> tuple[str, ...]:
    return tuple(re.findall(r"\w+", folded(text)))


def _agree(one: tuple[object, ...], other: tuple[object, ...]) -> bool:
    """One may say more than the other, as round 3.1 does than round 3."""
    return all(first == second for first, second in zip(one, other, strict=False))
