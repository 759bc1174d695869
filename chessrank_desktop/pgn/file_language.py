"""The language of its file's other games, for a game whose own piece letters could be English.

R is a rook in English and a king in French, and in an ending both may be legal. Games are parsed and stored one by
one, so what the file showed travels in the game's own text, as a first line that PGN readers pass over.
"""

import functools
import itertools
import re
from collections import deque
from collections.abc import Iterable, Iterator

from chessrank_desktop.pgn.head import read_tags
from chessrank_desktop.pgn.notation import ENGLISH, LANGUAGES, Language, piece_letters
from chessrank_desktop.pgn.tokens import Kind, tokenize

_NOTE = "%chessrank piece letters of earlier games: "
_WITNESSES = 8
"""Enough games to show all five letters, even if each is a short puzzle."""
_LOOK_AHEAD = 30
_FOREIGN = "|".join(sorted({letter for language in LANGUAGES for letter in language.pieces} - set(ENGLISH.pieces)))
_QUEEN_MOVE = re.compile("Qx?[a-h][1-8]")
"""No other language has a Q."""
_COMMENT_OR_FOREIGN_MOVE = re.compile(rf"\{{[^}}]*|;.*|(?P<letter>{_FOREIGN})[a-h]?[1-8]?[-x:×]?[a-h][1-8]")


def with_language_notes(games: Iterable[str]) -> Iterator[str]:
    """The games before a doubtful one speak for it. The first few, which have none, go by those that follow."""
    games, first = iter(games), list[str]()
    witnesses: deque[str] = deque(maxlen=_WITNESSES)
    for text in itertools.islice(games, _LOOK_AHEAD):
        first.append(text)
        if _QUEEN_MOVE.search(text):
            break
    witnesses.extend(text for text in reversed(first) if not _QUEEN_MOVE.search(text) and _has_foreign_move(text))
    return (_noted(text, witnesses) for text in itertools.chain(first, games))


def _noted(text: str, witnesses: deque[str]) -> str:
    """The next game's text, with a note if its letters mean other pieces in the games before it.

    It keeps `witnesses` as the latest games with foreign letters, since the last English one.
    """
    if not witnesses and _QUEEN_MOVE.search(text):
        return text
    if _has_foreign_move(text):
        witnesses.append(text)
    elif witnesses and (letters := _letters(text)):
        language = _language_of(witnesses)
        if not letters <= language.pieces.keys():
            witnesses.clear()
        elif any(language.pieces[letter] != ENGLISH.pieces.get(letter) for letter in letters):
            return f"{_NOTE}{language.name}\n{text}"
    return text


def _language_of(witnesses: deque[str]) -> Language:
    """The first that has the letters of the latest witnesses, as far back as they agree."""
    possible = list(LANGUAGES)
    for letters in map(_letters, reversed(witnesses)):
        fitting = [language for language in possible if letters <= language.pieces.keys()]
        if not fitting:
            break
        possible = fitting
    return possible[0]


def read_note(text: str) -> tuple[Language | None, int]:
    """The language that was noted, and where the game itself begins."""
    if not text.startswith(_NOTE):
        return None, 0
    line = text.partition("\n")[0]
    return next((language for language in LANGUAGES if line == _NOTE + language.name), None), len(line) + 1


def _has_foreign_move(text: str) -> bool:
    return any(found["letter"] for found in _COMMENT_OR_FOREIGN_MOVE.finditer(text, read_tags(text, 0)[1]))


@functools.lru_cache(maxsize=2 * _WITNESSES)
def _letters(text: str) -> frozenset[str]:
    moves = (token.text for token in tokenize(text, read_tags(text, 0)[1]) if token.kind is Kind.MOVE)
    return frozenset(letter.capitalize() for letter in piece_letters(moves))
