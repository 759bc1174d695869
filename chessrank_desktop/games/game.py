"""A game as the rest of the program sees it."""

import hashlib
import re
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property

import chess

from chessrank_desktop.base.errors import ChessRankError
from chessrank_desktop.base.moves import MoveList

_CLOCK = re.compile(r"\[%clk\s+(?:(\d{1,4}):)?(\d{1,4}):(\d{1,2}(?:\.\d+)?)\s*\]")
_COMMAND = re.compile(r"\[%\w+\s[^\]]*\]")


class GameError(ChessRankError):
    """Text that holds no game, or a game that cannot be reviewed."""


@dataclass
class Node:
    """A move with all that the file says about it."""

    move: chess.Move
    san: str
    number: int
    color: chess.Color
    before: list[str] = field(default_factory=list)
    """Comments in front of the first move of a line."""
    comments: list[str] = field(default_factory=list)
    nags: list[int] = field(default_factory=list)
    variations: list[list["Node"]] = field(default_factory=list)
    """Lines that could have been played instead."""

    @property
    def clock(self) -> float | None:
        """Seconds left after the move."""
        found = _CLOCK.search(" ".join(self.comments))
        return int(found[1] or 0) * 3600 + int(found[2]) * 60 + float(found[3]) if found else None


def prose(comments: list[str]) -> str:
    """Comments as a reader wants them, without commands such as `[%clk 0:03:00]`."""
    return " ".join(_COMMAND.sub(" ", " ".join(comments)).split())


def text_digest(text: str) -> str:
    return hashlib.sha256(text.encode("utf-8", "replace")).hexdigest()[:32]


@dataclass(frozen=True, eq=False)
class Game:
    number: int
    """Its place in its file, from 1."""
    tags: Mapping[str, str]
    moves: MoveList
    nodes: tuple[Node, ...] = ()
    """One for each of `moves`."""
    intro: tuple[str, ...] = ()
    """Comments before the first move."""
    result: str = "*"
    warnings: tuple[str, ...] = ()
    text: str = ""
    """The PGN as it was found, including whatever could not be read, under any note from `file_language`."""

    def player(self, color: chess.Color) -> str:
        return self.tags.get("White" if color else "Black", "").strip() or "?"

    def with_moves(self, moves: MoveList) -> "Game":
        played = zip(moves.boards, moves.moves, moves.sans, strict=False)
        nodes = tuple(Node(move, san, board.fullmove_number, board.turn) for board, move, san in played)
        return replace(self, moves=moves, nodes=nodes)

    @cached_property
    def clocks(self) -> tuple[float | None, ...]:
        return tuple(node.clock for node in self.nodes)
