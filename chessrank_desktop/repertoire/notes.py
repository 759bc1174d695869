"""A position's note. It is kept as a PGN comment: words, and then arrows."""

from collections.abc import Iterable

import chess.pgn

from chessrank_desktop.pgn.comments import prose, with_prose

Drawn = tuple[chess.Square, chess.Square, str]
"""An arrow's tail, head and colour."""


def words_in(note: str) -> str:
    return prose([note])


def arrows_in(note: str) -> list[Drawn]:
    arrows = chess.pgn.Comment.from_pgn(note).arrows if "[%c" in note else ()
    return [(arrow.tail, arrow.head, arrow.color) for arrow in arrows]


def note_of(words: str, arrows: Iterable[Drawn]) -> str:
    drawn = [chess.pgn.Arrow(tail, head, color=color) for tail, head, color in dict.fromkeys(arrows)]
    return " ".join(with_prose([chess.pgn.Comment(arrows=drawn).pgn()], words))


def note_from(comments: list[str]) -> str:
    """Without evaluations, clocks and other programs' commands."""
    words, arrows = prose(comments), arrows_in(" ".join(comments))
    return note_of(words, arrows) if words or arrows else ""


def joined_notes(old: str, new: str) -> str:
    """The old words stay as they are, and a paragraph that they hold already is not added again."""
    if not old:
        return new
    had = f" {' '.join(words_in(old).split())} "
    added = [part for part in words_in(new).splitlines() if f" {' '.join(part.split())} " not in had and part.strip()]
    return note_of("\n".join([words_in(old), *added]), arrows_in(old) + arrows_in(new))


def with_arrow(note: str, arrow: Drawn) -> str:
    """Drawing an arrow again takes it away."""
    arrows = arrows_in(note)
    others = [each for each in arrows if each[:2] != arrow[:2]]
    return note_of(words_in(note), others if arrow in arrows else [*others, arrow])
