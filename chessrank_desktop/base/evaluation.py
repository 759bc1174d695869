"""What is known about one position."""

import functools
from dataclasses import dataclass
from enum import StrEnum

import chess
from chess.engine import Cp, Mate, PovScore

TABLEBASE_WIN = 8000
"""A score of this many centipawns, or more, is how an engine reports a win from its tables."""


class Source(StrEnum):
    ENGINE = "engine"
    STORED = "stored"
    RULES = "rules"


@dataclass(frozen=True, slots=True)
class Line:
    """A score and the moves expected to follow. `pv` is empty where a score came without them."""

    score: PovScore
    pv: tuple[chess.Move, ...] = ()

    @property
    def move(self) -> chess.Move | None:
        return self.pv[0] if self.pv else None


@dataclass(frozen=True, slots=True)
class Evaluation:
    """The best lines of a position, best first. There is always at least one."""

    lines: tuple[Line, ...]
    depth: int | None = None
    source: Source | None = Source.ENGINE
    """None for an evaluation that was made elsewhere."""

    @property
    def best(self) -> Line:
        return self.lines[0]

    @property
    def score(self) -> PovScore:
        return self.lines[0].score


def by_rules(board: chess.Board) -> Evaluation | None:
    """The evaluation of a position that the rules have decided, whatever came before it."""
    can_move = any(board.generate_legal_moves())
    if not can_move and board.is_check():
        return Evaluation((Line(PovScore(Mate(0), board.turn)),), 0, Source.RULES)
    if not can_move or board.is_insufficient_material() or board.halfmove_clock >= 150:
        return drawn(board)
    return None


def drawn(board: chess.Board) -> Evaluation:
    return Evaluation((Line(PovScore(Cp(0), board.turn)),), 0, Source.RULES)


parse_move = functools.lru_cache(maxsize=None)(chess.Move.from_uci)
"""`Move.from_uci`, remembered: there are under 2,000 different moves, and a review reads many times that."""


def format_line(line: Line) -> str:
    score = line.score.white()
    text = f"#{score.mate()}" if score.is_mate() else str(score.score())
    return " ".join([text, *(move.uci() for move in line.pv)])


def parse_line(text: str) -> Line:
    """Raises ValueError on text that `format_line` did not write."""
    score, *moves = text.split(" ")
    white = Mate(int(score[1:])) if score.startswith("#") else Cp(int(score))
    return Line(PovScore(white, chess.WHITE), tuple(map(parse_move, moves)))
