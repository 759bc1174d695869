"""What each source says of one position, put together move by move."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from itertools import chain
from typing import NamedTuple

import chess

from chessrank_desktop.base.moves import MoveList
from chessrank_desktop.base.opening import Opening
from chessrank_desktop.human.level import USUAL, Level
from chessrank_desktop.library.positions import Tally
from chessrank_desktop.pgn.letters import spelled
from chessrank_desktop.review import terms
from chessrank_desktop.system.language import numeral

_LEAST_CHANCE = 0.02
"""For a move that only the model names."""


class ExplorerRow(NamedTuple):
    move: chess.Move
    san: str
    prepared: bool
    mine: Tally | None
    chance: float | None
    reference: Tally | None

    def cells(self) -> tuple[str, ...]:
        chance = "" if self.chance is None else terms.chance_text(self.chance)
        return spelled(self.san) + " ★" * self.prepared, _games(self.mine), chance, _games(self.reference)


@dataclass(frozen=True)
class Explored:
    """Each tally is from the side of `side`, and each source has its most frequent move first."""

    line: MoveList = field(default_factory=MoveList)
    side: chess.Color = chess.WHITE
    level: Level = USUAL
    opening: Opening | None = None
    prepared: Sequence[chess.Move] = ()
    """The repertoire's moves, the main one first."""
    mine: Mapping[chess.Move, Tally] = field(default_factory=dict)
    reference: Mapping[chess.Move, Tally] = field(default_factory=dict)
    has_model: bool = True
    chances: Mapping[chess.Move, float] = field(default_factory=dict)
    awaits_model: bool = False

    def rows(self) -> list[ExplorerRow]:
        """The player's own come first, so that nothing moves under the mouse when the model answers."""
        likely = (move for move, chance in self.chances.items() if chance >= _LEAST_CHANCE)
        board = self.line.boards[-1].copy(stack=False)
        return [
            ExplorerRow(
                move,
                board.san(move),
                move in self.prepared,
                self.mine.get(move),
                self.chances.get(move),
                self.reference.get(move),
            )
            for move in dict.fromkeys(chain(self.prepared, self.mine, self.reference, likely))
        ]


def _games(tally: Tally | None) -> str:
    if tally is None:
        return ""
    return numeral(tally.games) + ("" if tally.score is None else f" · {tally.score:.0%}")
