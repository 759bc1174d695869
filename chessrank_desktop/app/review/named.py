"""Marking the pieces that a sentence names. They are read from the sentence, so the board cannot disagree with it."""

import re
from collections.abc import Sequence
from dataclasses import replace

import chess

from chessrank_desktop.app.board.scene import Ink, Scene
from chessrank_desktop.base.sentence import Sentence
from chessrank_desktop.coach.fact import Fact, Stance

SQUARE = re.compile(r"(?<![A-Za-z0-9.])([a-h][1-8])(?![A-Za-z0-9])")
"""Every language names a square so. After a move number it is a pawn's move."""


def named_squares(said: Sentence | str) -> list[chess.Square]:
    """Not those of its moves, which are links."""
    parts = said.parts if isinstance(said, Sentence) else (said,)
    return [chess.parse_square(name) for part in parts if isinstance(part, str) for name in SQUARE.findall(part)]


def with_named(scene: Scene, said: Sentence | str, facts: Sequence[Fact], ink: Ink) -> Scene:
    """With the squares of `said` in the place of its own, but for a king, which is named without its square.

    A square keeps the ink that it had. A new one has `ink`, unless only the better move has to do with it. The board
    shows one idea: where the move played does harm, the better move's squares stay unmarked.
    """
    board, move, inks = scene.board, scene.last_move, dict(scene.squares)
    if not (named := named_squares(said)):
        return scene
    harmed = {square for fact in facts if fact.stance is Stance.ALLOWS for square in _squares_of(fact)}
    harmed |= {move.to_square} if move and harmed else set()
    missed = {square for fact in facts if fact.stance is Stance.MISSES for square in _squares_of(fact)} - harmed
    marked = {square: own for square, own in inks.items() if board.piece_type_at(square) == chess.KING}
    for square in named:
        marked[square] = inks.get(square, Ink.BETTER if square in missed else ink)
    if Ink.THREAT in marked.values():
        marked = {square: own for square, own in marked.items() if own is Ink.THREAT}
    marked.pop(move.from_square if move else -1, None)  # It has the last move's tint.
    return replace(scene, squares=tuple(marked.items()))


def _squares_of(fact: Fact) -> tuple[chess.Square, ...]:
    flaw = (fact.flaw.square, *fact.flaw.attackers, *fact.flaw.guards) if fact.flaw else ()
    return (*fact.squares, *fact.prey, *flaw)
