"""Telling the player's own work in a game from the verdicts that Lichess and chess.com write into it."""

import re
from collections.abc import Iterator

import chess.pgn

from chessrank_desktop.pgn.comments import prose
from chessrank_desktop.pgn.tree import all_comments, every_node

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
