"""What a board shows."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from enum import StrEnum
from typing import NamedTuple

import chess

from chessrank_desktop.base.moves import MoveList
from chessrank_desktop.scoring.label import Label


class Ink(StrEnum):
    BETTER = "better"
    """What should have been played, or what a good move does."""
    ENGINE = "engine"
    """What the engine would play now."""
    OTHER = "other"
    """The first move of one of its other lines."""
    THREAT = "threat"
    PLAYED = "played"
    """The game's move, which a puzzle asks to improve on."""
    # The player's own, under python-chess's names.
    GREEN = "green"
    RED = "red"
    BLUE = "blue"
    YELLOW = "yellow"


class Arrow(NamedTuple):
    """From a square to itself, it is a ring."""

    tail: chess.Square
    head: chess.Square
    ink: Ink

    @classmethod
    def of(cls, move: chess.Move, ink: Ink) -> "Arrow":
        return cls(move.from_square, move.to_square, ink)


@dataclass(frozen=True)
class Scene:
    board: chess.Board = field(default_factory=chess.Board)
    last_move: chess.Move | None = None
    label: Label | None = None
    arrows: tuple[Arrow, ...] = ()
    squares: tuple[tuple[chess.Square, Ink], ...] = ()
    """Those that the coach is speaking of."""

    @classmethod
    def after(cls, line: MoveList, arrows: Iterable[Arrow] = ()) -> "Scene":
        return cls(line.boards[-1], line.moves[-1] if line.moves else None, arrows=tuple(arrows))
