"""Telling the player's own work in a game from what our exports, Lichess and chess.com write into it.

Our words follow `[%chessrank NAG,WORDS,CHECKSUM]`, which names the glyph that came with them. Words that someone has
edited since fail the checksum: they are theirs now, and stay. The move's `[%eval]` is ours too, unless the mark ends
in `,keep`. A line of ours ends in `[%chessrank line]`. The tag `[ChessRank "REVISION GAME"]` names the text that was
exported, and the library's game, if it came from there.
"""

import re
import zlib
from collections.abc import Iterator, Sequence
from typing import NamedTuple

import chess.pgn

from chessrank_desktop.pgn.comments import prose
from chessrank_desktop.pgn.tags import Tags
from chessrank_desktop.pgn.tree import all_comments, every_node

LINE_MARK = "[%chessrank line]"
EVAL = re.compile(r"\s*\[%eval\s[^\]]*\]")

_MARK = re.compile(r"\[%chessrank\s+(?P<nag>\d{1,3}),(?P<count>\d{1,4}),(?P<sum>[0-9a-f]{1,8})(?P<keep>,keep)?\]")
_TAG = "ChessRank"
_TAG_VALUE = re.compile(r"([0-9a-f]{32})(?: ([0-9a-f]{12}))?")

MOVE_VERDICTS = frozenset([*range(1, 7), 9])
"""The glyphs that judge a move. chess.com gives $9 to a Miss."""

_DRAWING = re.compile(r"\[%c[as]l\s")
_BY_CHESSCOM = re.compile(r"\[%c_effect\s[^\]]*\]")
_BY_LICHESS = re.compile(
    r"(?:\(\S+ → [^)]*\) )?(?:(?:Inaccuracy|Mistake|Blunder|[A-Za-z ]*[Cc]heckmate[a-z ]*)"
    r"\. \S+ was best\.|(?:White|Black) (?:resigns|left the game|wins (?:on time|by checkmate))\.|The game is a draw\."
    r"|Draw by [a-z ]+\.|[A-E]\d\d (?=[A-Z])(?:[^.]|(?<=\bSt)\.|(?<=\b[A-Z])\.|(?<=\d)\.+)*)"
)
"""The last is an opening's name, in which a full stop ends an abbreviation or a move's number."""


class ExportMark(NamedTuple):
    revision: str
    uid: str = ""


def with_mark(text: str, mark: ExportMark) -> str:
    """It goes below the other tags. A text that does not begin with its tags is left as it is."""
    head, gap, moves = text.partition("]\n\n")
    if not gap or not head.startswith("["):
        return text
    return f'{head}]\n[{_TAG} "{" ".join(mark).strip()}"{gap}{moves}'


def mark_of(tags: Tags) -> ExportMark | None:
    found = _TAG_VALUE.fullmatch(tags.get(_TAG, ""))
    return ExportMark(*found.groups("")) if found else None


def marked(text: str, nag: int = 0, *, keep_eval: bool = False) -> str:
    words = text.replace("{", "(").replace("}", ")").split()
    return " ".join([f"[%chessrank {nag},{len(words)},{_checksum(words)}{',keep' if keep_eval else ''}]", *words])


def remove_ours(tree: chess.pgn.Game) -> None:
    """Take out, in place, all that an export added."""
    tree.headers.pop(_TAG, None)
    for node in every_node(tree):
        node.variations[1:] = [line for line in node.variations[1:] if not _is_our_line(line)]
        if any("[%chessrank" in comment for comment in node.comments):
            _unmark(node)


def own_work(tree: chess.pgn.Game) -> Iterator[str]:
    """Each of the player's notes, and an empty text for each glyph, drawing or variation."""
    for node in every_node(tree):
        notes = (prose([each]) for each in all_comments(node))
        yield from (note for note in notes if note and not _BY_LICHESS.fullmatch(note))
        automatic = _judged_by_lichess(node) or any(map(_BY_CHESSCOM.search, node.comments))
        glyphs = node.nags - MOVE_VERDICTS if automatic else node.nags
        lines = len(node.variations) - (2 if node.variations and _judged_by_lichess(node.variations[0]) else 1)
        if glyphs or lines > 0 or any(map(_DRAWING.search, node.comments)):
            yield ""


def remove_chesscom_verdict(node: chess.pgn.GameNode) -> None:
    """The badge on the move's square, and the glyph that came with it."""
    if any(map(_BY_CHESSCOM.search, node.comments)):
        node.nags -= MOVE_VERDICTS
        node.comments = [rest for comment in node.comments if (rest := _BY_CHESSCOM.sub("", comment).strip())]


def _judged_by_lichess(node: chess.pgn.GameNode) -> bool:
    """Its verdict on a move comes with a glyph and a better line."""
    return any("was best." in comment and _BY_LICHESS.fullmatch(prose([comment])) for comment in node.comments)


def _is_our_line(first: chess.pgn.ChildNode) -> bool:
    """A line that the player has added to is theirs."""
    *way, last = nodes = [first, *first.mainline()]
    touched = any(node.starting_comments or node.nags or len(node.variations) > 1 for node in nodes)
    return last.comments == [LINE_MARK] and not touched and not any(node.comments for node in way)


def _unmark(node: chess.pgn.GameNode) -> None:
    comments, our_eval = [], False
    for comment in node.comments:
        while mark := _MARK.search(comment):
            node.nags.discard(int(mark["nag"]))
            our_eval |= not mark["keep"] and node.parent is not None
            theirs = _without_run(comment[mark.end() :].split(), int(mark["count"]), mark["sum"])
            comment = " ".join([*comment[: mark.start()].split(), *theirs])
        comments.append(comment.replace(LINE_MARK, ""))
    node.comments = [rest for comment in comments if (rest := (EVAL.sub("", comment) if our_eval else comment).strip())]


def _without_run(words: list[str], count: int, checksum: str) -> list[str]:
    """The player may have written before our words, or after them."""
    for start in range(len(words) - count + 1):
        if _checksum(words[start : start + count]) == checksum:
            return words[:start] + words[start + count :]
    return words


def _checksum(words: Sequence[str]) -> str:
    return f"{zlib.crc32(' '.join(words).encode('utf-8', 'replace')) & 0xFFFF:x}"
