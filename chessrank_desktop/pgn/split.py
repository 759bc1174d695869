"""Text to the text of each game. It reads next to no moves, so that a huge file is listed quickly."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from chessrank_desktop.pgn import limits
from chessrank_desktop.pgn.comments import clock_in
from chessrank_desktop.pgn.fen import DASHES
from chessrank_desktop.pgn.file_language import read_note
from chessrank_desktop.pgn.head import BARE_FEN, QUOTES, SPACE, TAG, past_remarks, read_tags
from chessrank_desktop.pgn.notation import is_move
from chessrank_desktop.pgn.tags import Speed, speed
from chessrank_desktop.pgn.tokens import RESULT, Kind, tokenize
from chessrank_desktop.system.language import _

_FILE = "[a-hA-Hасе]"
_LINK = rf"[ ]?[{DASHES}]?[ ]?"
_PAWN = rf"[P♙♟]?(?:{_FILE}2{_LINK})?{_FILE}[34]"
_KNIGHT = rf"(?:[^\W\d]t?|[♘♞][ ]?)(?:{_FILE}1{_LINK})?{_FILE}3|[bg]1{_LINK}{_FILE}3"
_COMMENT = r"(?:\{[^{}]{0,2000}\}\s*)?"

_FIRST_MOVE = rf"(?<![\w.,:/-])(?:0\.|0?1\s?(?:\.-|[.):-])?)\s*{_COMMENT}(?:{_PAWN}|{_KNIGHT}|P-[KQ])"
_UNTAGGED_START = re.compile(
    rf"{_FIRST_MOVE}|^{BARE_FEN.pattern}|^{SPACE}*(?:{_PAWN}|{_KNIGHT})[!?,]*\s+{_COMMENT}\S{{1,5}}[56]\b", re.MULTILINE
)

_SURELY_A_GAME = 8
_RESULT = re.compile(RESULT)
_ANY_TAG_LINE = re.compile(rf"\n{SPACE}*\[{SPACE}*[A-Za-z][\w+#=:-]*{SPACE}*[{QUOTES}]")
_GAME_START = re.compile(rf"{_ANY_TAG_LINE.pattern}|\n\n1\.")
# The look-ahead lets the search skip quickly over ordinary moves.
_LANDMARK = re.compile(
    rf"(?=[{{;%\[()*½]|[01][{DASHES}:/., \xa0])"
    rf"(?:[{{;()]|^%|{TAG.pattern}|(?P<result>{RESULT})|(?P<restart>{_FIRST_MOVE}))",
    re.VERBOSE | re.MULTILINE,
)
# The quick way, for a game as sites export it: one block of lines that ends in a result, with the next tag behind it.
_PLAIN_MOVES = re.compile(r"\n*+((?:.{1,20000}+\n(?=[^\n\[]))*+.{0,20000})((?<= )(?:1-0|0-1|1/2-1/2|\*))(?=\n\n+\[)")
_ONE_LINE_COMMENT = re.compile(r"\{[^{}\n]*+\}")
_SIGNS = "[A-Za-z0-9 .+#=()!?$]*+"
_REGULAR = re.compile(rf"{_SIGNS}(?:(?:{_ONE_LINE_COMMENT.pattern}|(?<=O)-|\n(?!1\D)){_SIGNS})*+")
_MOVE_ZERO = re.compile(r"\s*0\.")
_SQUARE = re.compile("[a-h][1-8]")
_NUMBERED_MOVE = re.compile(
    r"\s*(?:\(\s*\d+\.|(?:\S{0,3}[a-h][1-8]\S?\s+)?\d+\s?\.+\s*\S{0,4}[a-h][1-8]|\d+\s?\.+\s*[O0o]-)"
)
_LAST_WORDS = re.compile(rf"{SPACE}*;.*|\s*\{{[^{{}}]*\}}(?=\s*(?:\[|\Z))|{SPACE}*\n?{SPACE}*(?P<comment>\{{)")
_LINE_START = re.compile(rf"(?:^|\n){SPACE}*\Z")
_LOOK_AHEAD = 1 << 18
_OVERLAP = 4096
"""Of text that is passed over, this much is kept: a game may begin in it."""


class SourceFile(NamedTuple):
    path: Path
    encoding: str = ""


@dataclass(frozen=True, slots=True)
class RawGame:
    number: int
    text: str
    source: SourceFile | None = field(default=None, compare=False)

    def head(self) -> tuple[dict[str, str], int]:
        """The tags, and where the moves begin."""
        return read_tags(self.text, read_note(self.text)[1])

    @property
    def speed(self) -> Speed:
        """That of its `Game`, for which the first two moves are enough."""
        tags, moves_start = self.head()
        moves, clocks = 0, []
        for token in tokenize(self.text, moves_start):
            if (moves := moves + (token.kind is Kind.MOVE)) > 2:
                break
            clocks.append(clock_in(token.text) if moves else None)
        return speed(tags, max((clock for clock in clocks if clock is not None), default=None))


def tags_of(text: str) -> dict[str, str]:
    return RawGame(1, text).head()[0]


def _comment_end(text: str, opening: int) -> int:
    """Where the comment that opens at `opening` ends. An open one ends with its game."""
    closing = text.find("}", opening)
    end = len(text) if closing < 0 else closing
    # A comment may quote tags. It has lost its brace only if the next one closes another comment, or none comes.
    suspect = closing < 0 or text.find("{", opening + 1, end) >= 0
    if suspect and (head := _ANY_TAG_LINE.search(text, opening, end)):
        return head.start()
    return closing + 1 if closing >= 0 else len(text)


def split_games(blocks: Iterable[str], notes: list[str], first_number: int = 1) -> Iterator[str]:
    """Prose between games is passed over. Where it looks like moves, `notes` says so."""
    blocks = iter(blocks)
    text, at, number, more = "", 0, first_number, True
    wanted, tagged, in_huge_game = _LOOK_AHEAD, False, False
    while more or at < len(text):
        if more and len(text) - at < wanted:
            text, at, more = _refill(text[at:], blocks, 2 * wanted)
        if in_huge_game:
            head = _GAME_START.search(text, at)
            at, in_huge_game = head.start() if head else len(text) - _OVERLAP * more, not head
            continue
        start, end = _next_game(text, at, tagged)
        if more and end >= len(text):
            if start >= len(text):
                at = max(at, len(text) - _OVERLAP)
            elif len(text) - start > limits.GAME_BYTES:
                # Its beginning stands for it: enough to be listed, and to be refused when it is opened.
                yield text[start : start + limits.GAME_BYTES + 1]
                number, at, in_huge_game = number + 1, len(text) - _OVERLAP, True
            wanted = max(_LOOK_AHEAD, len(text) - at + 1)
            continue
        if number > first_number and _NUMBERED_MOVE.match(text, at, start) and not _is_title(text, at, start):
            unread = text[at:start].strip()[:30]
            note = _("Game {game}: text after its result was not read: “{text}”.")
            notes.append(note.format(game=number - 1, text=unread))
        if start < end:
            yield text[start:end].strip()
            number, tagged = number + 1, tagged or text[start] == "["
        at, wanted = end, _LOOK_AHEAD


def _refill(text: str, blocks: Iterator[str], size: int) -> tuple[str, int, bool]:
    parts, length = [text], len(text)
    for block in blocks:
        parts.append(block)
        length += len(block)
        if length >= size:
            return "".join(parts), 0, True
    return "".join(parts), 0, False


def _is_title(text: str, at: int, end: int) -> bool:
    """Moves from move 1 that were not taken for a game."""
    return bool(_UNTAGGED_START.match(text, past_remarks(text, at), end))


def _next_game(text: str, at: int, after_tagged: bool) -> tuple[int, int]:
    """Where the next game begins and ends. Both are the end of the text if there is none."""
    at = prose = past_remarks(text, at)
    tag, limit = TAG.match(text, at), at
    while True:
        # Searching window by window keeps a long file without any tags linear.
        if not tag:
            limit = min(len(text), prose + 2 * (limit - prose) + 4096)
            tag = TAG.search(text, at, limit)
        while found := _UNTAGGED_START.search(text, at, tag.start() if tag else limit):
            if game := _untagged_game(text, prose, found.start(), among_tagged=after_tagged or bool(tag)):
                return game
            at = found.end()
        if tag:
            return tag.start(), _moves_end(text, read_tags(text, tag.start())[1])
        if limit >= len(text):
            return len(text), len(text)


def _untagged_game(text: str, prose: int, start: int, *, among_tagged: bool) -> tuple[int, int] | None:
    """`prose` is where the text that belongs to no game began."""
    fen = BARE_FEN.match(text, start)
    end = _moves_end(text, fen.end() if fen else start)
    if not _is_game(text[start:end], opens_line=_opens_line(text, prose, start), among_tagged=among_tagged):
        return None
    opens_with_comment = not fen and re.fullmatch(r"\{[^{}]*\}\s*", text[prose:start])
    return (prose if opens_with_comment else start), end


def _opens_line(text: str, first: int, at: int) -> bool:
    return bool(_LINE_START.search(text[max(first, at - 80) : at]))


def _moves_end(text: str, at: int) -> int:
    """After the result and any comment right behind it, or else before the next tag or the next move 1."""
    if (plain := _PLAIN_MOVES.match(text, at)) and _REGULAR.fullmatch(moves := plain[1]):
        bare = _ONE_LINE_COMMENT.sub("", moves) if "(" in moves or ")" in moves else ""
        if bare.count("(") == bare.count(")"):
            return plain.end(1) + len(plain[2])
    depth, moved, from_zero = 0, False, bool(_MOVE_ZERO.match(text, at))
    while mark := _LANDMARK.search(text, at):
        moved = moved or bool(_SQUARE.search(text, at, mark.start()))
        at, sign = mark.end(), mark[0]
        if sign == "{":
            at = _comment_end(text, mark.start())
        elif sign in ";%":
            at = end if (end := text.find("\n", at)) >= 0 else len(text)
        elif sign in "()":
            depth = max(0, depth + (1 if sign == "(" else -1))
        elif mark["restart"]:
            if from_zero and sign[0] == "1":
                from_zero = False
            elif moved and depth == 0 and _opens_line(text, 0, mark.start()):
                return mark.start()
            moved = True
        elif not mark["result"]:
            return mark.start()
        elif depth == 0:
            tail = _LAST_WORDS.match(text, at)
            if not tail:
                return at
            return _comment_end(text, tail.end() - 1) if tail["comment"] else tail.end()
    return len(text)


def _is_game(text: str, *, opens_line: bool, among_tagged: bool) -> bool:
    """Or is it prose that mentions moves? Among tagged games it may well be a title, such as "1. d4 d5 (QGD)"."""
    # A result is nearly always at the end, where it is found without searching the whole game.
    finished = bool(_RESULT.search(text, len(text) - 8) or _RESULT.search(text))
    if (finished and opens_line) or BARE_FEN.match(text):
        return True
    plies, prose_follows = _leading_moves(text)
    if plies >= _SURELY_A_GAME or (finished and plies >= 2):
        return True
    if among_tagged:
        return opens_line and plies >= 3 and not prose_follows
    if opens_line:
        return plies >= 2 or not prose_follows
    return plies >= 4


def _leading_moves(text: str) -> tuple[int, bool]:
    """How many moves come first, up to `_SURELY_A_GAME`, and whether a word that is no move ends them."""
    plies = 0
    for token in tokenize(text):
        if token.kind is not Kind.MOVE:
            continue
        if not (is_move(token.text) or token.text.startswith("P-") or re.fullmatch("[a-h]2", token.text)):
            return plies, True
        plies += 1
        if plies >= _SURELY_A_GAME:
            break
    return plies, False
