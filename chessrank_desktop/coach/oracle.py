"""What the coach asks instead of guessing: the engine's best line in a position, and a person's likeliest move."""

import chess

from chessrank_desktop.base.evaluation import Line, by_rules
from chessrank_desktop.review.analysis import Answers


class Oracle:
    """It searches nothing itself. It answers from what is known and notes the rest, for its owner to find out.

    Without `answers` it knows nothing and notes nothing, and the coach reads the board alone.
    """

    def __init__(self, answers: Answers | None) -> None:
        self._answers = answers
        self.unsearched: list[str] = []
        """The positions that had no answer, as FEN."""
        self.unguessed: list[tuple[chess.Move, ...]] = []

    def best_line(self, board: chess.Board) -> Line | None:
        if self._answers is None:
            return None
        line = self._answers.lines.get(fen := board.fen())
        if line is None and not by_rules(board):
            self.unsearched.append(fen)
        return line if line and line.pv else None

    def likeliest(self, moves: tuple[chess.Move, ...]) -> chess.Move | None:
        """What most people would play after these moves from the game's start."""
        if self._answers is None:
            return None
        if moves not in self._answers.likeliest:
            self.unguessed.append(moves)
        return self._answers.likeliest.get(moves)
