"""A line as it is stored: the score from White's view, then UCI moves, as in `31 e2e4 e7e5` or `#-2 f2f3`."""

import functools

import chess
from chess.engine import Cp, Mate, PovScore

from chessrank_desktop.base.evaluation import Line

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
