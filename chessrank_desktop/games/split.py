"""Text to the text of each game. It reads no moves, so that a huge file is listed quickly."""

import functools
import html
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from chessrank_desktop.games import limits
from chessrank_desktop.games.decode import repair
from chessrank_desktop.games.game import GameError
from chessrank_desktop.games.tokens import RESULT

_QUOTES = "\"“”„‟«»‘’'″＂`"
_SPACE = r"[^\S\n]"
_TAG_START = rf"\[{_SPACE}*[A-Za-z][\w+#=:-]*{_SPACE}*[{_QUOTES}]"
_PLAIN_TAGS = re.compile(r'(?:\[\w+ "[^"\\\n]*"\]\n)+')
_ROSTER = ("Event", "Site", "Date", "Round", "White", "Black", "Result")
_OTHERS = ("FEN", "SetUp", "Variant", "TimeControl", "WhiteElo", "BlackElo", "ECO", "Opening", "UTCDate", "UTCTime")
_KNOWN = _ROSTER + _OTHERS
_SPELLING = {name.lower(): name for name in _KNOWN}
# In turn: an escaped value; one with bare or odd quotes, perhaps unclosed or wrapped; a known tag without quotes.
_TAG = re.compile(
    rf"""\[{_SPACE}*(?P<name>[A-Za-z][\w+#=:-]*)\s*(?:
        "(?P<escaped>(?:[^"\\\n]|\\.){{0,2000}})"{_SPACE}*\]
      | [{_QUOTES}](?P<loose>.{{0,2000}}?)[{_QUOTES}]{_SPACE}*\]
      | "(?P<wrapped>[^"\[\]]{{0,500}})"{_SPACE}*\]
      | [{_QUOTES}](?P<open>.{{0,2000}}?)[{_QUOTES}\]]?{_SPACE}*$
    )|\[(?P<known>{"|".join(_KNOWN)})(?:{_SPACE}+(?P<bare>[^\]\n]{{0,200}}))?\]""",
    re.VERBOSE | re.MULTILINE,
)
_BETWEEN_TAGS = re.compile(r"(?:\s+|^%.*|;.*)*+", re.MULTILINE)
_FIRST_MOVE = r"(?<![\w.,:/-])1\s?\.?\s*(?:[a-h]2?-?[34]|[a-h]2[a-h][34]|[^\W\d][a-h]?1?-?[acfh]3|[♘♞♙♟]|P-[KQ])"
_UNTAGGED_START = re.compile(
    rf"{_FIRST_MOVE}|^{_SPACE}*(?:[a-h]2?-?[a-h]?[34]|[^\W\d][a-h]?1?[acfh]3)\s+\w{{1,3}}-?\w?[56]\b", re.M
)
_ROSTER_LINE = re.compile(rf"\n{_SPACE}*\[(?:Event|Site|Date|White|Black|FEN)\s*[{_QUOTES}].*\]\s*\[")
_ANY_TAG_LINE = re.compile(rf"\n{_SPACE}*{_TAG_START}")
# The look-ahead lets the search skip quickly over ordinary moves.
_LANDMARK = re.compile(
    rf"(?=[{{;%\[()*½]|[01][-–—−‑‐:/., ])"
    rf"(?:[{{;()]|^%|{_TAG.pattern}|(?P<result>{RESULT})|^(?P<restart>{_FIRST_MOVE}))",
    re.VERBOSE | re.MULTILINE,
)
# The quick way, for a game as sites export it: one block of lines that ends in a result, with the next tag behind it.
_PLAIN_MOVES = re.compile(r"\n*+((?:.{1,20000}+\n(?=[^\n\[]))*+.{0,20000})((?<= )(?:1-0|0-1|1/2-1/2|\*))(?=\n\n+\[)")
_ONE_LINE_COMMENT = re.compile(r"\{[^{}\n]*+\}")
_SIGNS = "[A-Za-z0-9 .+#=()!?$]*+"
_REGULAR = re.compile(rf"{_SIGNS}(?:(?:{_ONE_LINE_COMMENT.pattern}|(?<=O)-|\n(?!1\D)){_SIGNS})*+")
_SQUARE = re.compile("[a-h][1-8]")
_NUMBERED_MOVE = re.compile(r"\s*(?:\(|\d+\s?\.+\s*\S{0,4}[a-h][1-8]|\d+\s?\.+\s*[O0o]-)")
_MARKUP = re.compile(r"</?(?:br|p|div|pre|span|body|html|code|textarea|td|tr)\b[^<>]*>", re.IGNORECASE)
_LOOK_AHEAD = 1 << 18


@dataclass(frozen=True, slots=True)
class RawGame:
    number: int
    text: str

    def head(self) -> tuple[dict[str, str], int]:
        """The tags, and where the moves begin."""
        return read_tags(self.text, 0)


def read_tags(text: str, at: int) -> tuple[dict[str, str], int]:
    """The tags from `at` on, and where they end. A name that comes again begins the next game."""
    tags: dict[str, str] = {}
    if plain := _PLAIN_TAGS.match(text, at):
        parts = plain[0].split('"')
        names = _plain_names("".join(parts[::2]))
        tags = dict(zip(names, parts[1::2], strict=True))
        tags, at = (tags, plain.end()) if len(tags) == len(names) else ({}, at)
    while tag := _TAG.match(text, _skip(text, at)):
        name = _SPELLING.get((tag["name"] or tag["known"]).lower(), tag["name"])
        if name in tags and (name in _ROSTER and (text.count("\n", at, tag.start()) > 1 or name == "Event")):
            break
        value = tag["loose"] or tag["wrapped"] or tag["open"] or tag["bare"] or ""
        tags[name] = re.sub(r'\\(["\\])', r"\1", tag["escaped"]) if tag["escaped"] else " ".join(value.split("\n"))
        at = tag.end()
    return tags, at


@functools.lru_cache(maxsize=256)
def _plain_names(emptied_tags: str) -> list[str]:
    """Most games of a file have the same tags."""
    return [_SPELLING.get(name.lower(), name) for name in re.findall(r"\w+", emptied_tags)]


def _skip(text: str, at: int) -> int:
    between = _BETWEEN_TAGS.match(text, at)
    return between.end() if between else at


def comment_end(text: str, opening: int) -> tuple[int, bool]:
    """Where the comment that opens at `opening` ends, and whether it is closed. An open one ends with its game."""
    closing = text.find("}", opening)
    end = len(text) if closing < 0 else closing
    if text.find("\n", opening, end) >= 0:
        # A closed comment may quote a tag, but it does not hold a game's head, or a tag and another comment's start.
        suspect = closing < 0 or text.find("{", opening + 1, end) >= 0
        if head := (_ANY_TAG_LINE if suspect else _ROSTER_LINE).search(text, opening, end):
            return head.start(), False
    return end + (closing >= 0), closing >= 0


def split_games(blocks: Iterable[str], notes: list[str], first_number: int = 1) -> Iterator[RawGame]:
    """Prose between games is passed over. Where it looks like moves, `notes` says so."""
    blocks = iter(blocks)
    text, at, number, more = "", 0, first_number, True
    wanted = _LOOK_AHEAD
    page = None
    while more or at < len(text):
        if more and len(text) - at < wanted:
            text, at, more = _refill(text[at:], blocks, 2 * wanted)
            page = bool(re.match(r"\s*<(!doctype|html)", text, re.IGNORECASE)) if page is None else page
            text = html.unescape(_MARKUP.sub("\n", text)) if page else text
        start, end = _next_game(text, at)
        if more and end >= len(text):
            if start >= len(text):
                at = max(at, len(text) - 4096)
            elif len(text) - start > limits.GAME_BYTES:
                raise GameError(f"Game {number} is over the limit of {limits.GAME_BYTES // 1024**2} MB for one game.")
            wanted = max(_LOOK_AHEAD, len(text) - at + 1)
            continue
        if number > first_number and _NUMBERED_MOVE.match(text, at, start):
            notes.append(
                f"Game {number - 1}: text after its result was not read: “{repair(text[at:start].strip()[:30])}”."
            )
        if start < end:
            yield RawGame(number, repair(text[start:end]).strip())
            number += 1
        at, wanted = end, _LOOK_AHEAD


def _refill(text: str, blocks: Iterator[str], size: int) -> tuple[str, int, bool]:
    parts, length = [text], len(text)
    for block in blocks:
        parts.append(block)
        length += len(block)
        if length >= size:
            return "".join(parts), 0, True
    return "".join(parts), 0, False


def _next_game(text: str, at: int) -> tuple[int, int]:
    """Where the next game begins and ends. Both are the end of the text if there is none."""
    at = _skip(text, at)
    tag = _TAG.match(text, at)
    limit = at
    if not tag:
        # Searching window by window keeps a long file without any tags linear.
        while limit < len(text) and not tag and not _UNTAGGED_START.search(text, at, limit):
            limit = min(len(text), at + 2 * (limit - at) + 4096)
            tag = _TAG.search(text, at, limit)
        limit = tag.start() if tag else limit
    if untagged := _untagged_game(text, at, limit, before_tags=bool(tag)):
        return untagged
    return (tag.start(), _moves_end(text, read_tags(text, tag.start())[1])) if tag else (len(text), len(text))


def _untagged_game(text: str, at: int, limit: int, *, before_tags: bool) -> tuple[int, int] | None:
    """Moves without tags are a game, unless they are a title such as "1. e4 openings" above a tagged one."""
    while found := _UNTAGGED_START.search(text, at, limit):
        end = _moves_end(text, found.start())
        body = text[found.start() : end]
        finished = re.search(rf"(?:{RESULT})$", body)
        opens_line = not text[max(at, text.rfind("\n", 0, found.start()) + 1) : found.start()].strip()
        words = re.search(r"[^\W\d]{5}", re.sub(r"\{[^}]*\}", "", body))
        if not before_tags or (opens_line and (finished or not words) and len(body.split()) > 3):
            intro = text[at : found.start()].strip()
            return (at if re.fullmatch(r"\{[^{}]*\}", intro) else found.start()), end
        at = found.end()
    return None


def _moves_end(text: str, at: int) -> int:
    """After the result and any comment right behind it, or else before the next tag or the next move 1."""
    if (plain := _PLAIN_MOVES.match(text, at)) and _REGULAR.fullmatch(moves := plain[1]):
        bare = _ONE_LINE_COMMENT.sub("", moves) if "(" in moves or ")" in moves else ""
        if bare.count("(") == bare.count(")"):
            return plain.end(1) + len(plain[2])
    depth, moved = 0, False
    while mark := _LANDMARK.search(text, at):
        moved = moved or bool(_SQUARE.search(text, at, mark.start()))
        at, sign = mark.end(), mark[0]
        if sign == "{":
            at, _ = comment_end(text, mark.start())
        elif sign in ";%":
            at = end if (end := text.find("\n", at)) >= 0 else len(text)
        elif sign in "()":
            depth = max(0, depth + (1 if sign == "(" else -1))
        elif mark["restart"]:
            if moved and depth == 0:
                return mark.start()
            moved = True
        elif not mark["result"]:
            return mark.start()
        elif depth == 0:
            tail = re.match(r"[^\S\n]*\n?[^\S\n]*\{", text[at : at + 20])
            return comment_end(text, at + tail.end() - 1)[0] if tail else at
    return len(text)
