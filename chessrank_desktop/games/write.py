"""Games back to standard PGN."""

import re
import textwrap
from collections.abc import Iterator, Sequence

import chess

from chessrank_desktop.games.game import Game, Node

_ROSTER = {"Event": "?", "Site": "?", "Date": "????.??.??", "Round": "?", "White": "?", "Black": "?"}
_WIDTH = 79
_KEEP_TOGETHER = "\x00"


def write_game(game: Game) -> str:
    """English SAN with the seven-tag roster, whatever the game was read from."""
    tags = _ROSTER | {"Result": game.result} | dict(game.tags) | {"Result": game.result}
    for name in ("FEN", "SetUp", "Variant"):
        tags.pop(name, None)
    if game.moves.chess960:
        tags["Variant"] = "Chess960"
    if game.moves.chess960 or game.moves.start_fen != chess.STARTING_FEN:
        tags |= {"SetUp": "1", "FEN": game.moves.start_fen}
    head = "".join(f'[{re.sub(r"[^A-Za-z0-9_]", "_", name)} "{_escaped(value)}"]\n' for name, value in tags.items())
    words = " ".join([*map(_comment, game.intro), *line_words(game.nodes), game.result])
    # A line that began with % or [ would be taken for an escape or a tag.
    words = re.sub(r" (?=[%\[])", _KEEP_TOGETHER, words)
    body = textwrap.fill(words, _WIDTH, break_long_words=False, break_on_hyphens=False)
    return f"{head}\n{body.replace(_KEEP_TOGETHER, ' ')}\n"


def line_words(line: Sequence[Node]) -> Iterator[str]:
    numbered = False
    for node in line:
        yield from map(_comment, node.before)
        if node.color == chess.WHITE or not numbered:
            yield f"{node.number}{'.' if node.color else '...'}"
        yield node.san
        yield from (f"${nag}" for nag in node.nags)
        yield from map(_comment, node.comments)
        for variation in node.variations:
            yield f"({' '.join(line_words(variation))})"
        numbered = not (node.comments or node.variations)


def _escaped(value: str) -> str:
    return " ".join(value.splitlines()).replace("\\", "\\\\").replace('"', '\\"')


def _comment(text: str) -> str:
    """Braces cannot be escaped in PGN."""
    text = re.sub(r"\[%[^\]]*\]", lambda command: command[0].replace(" ", _KEEP_TOGETHER), text)
    return f"{{{_KEEP_TOGETHER}{text.replace('{', '(').replace('}', ')')}{_KEEP_TOGETHER}}}"
