"""An error as a puzzle: find a move that the judge does not call an error."""

from dataclasses import dataclass

import chess

from chessrank_desktop.scoring.label import ERRORS
from chessrank_desktop.scoring.review import Review, Verdict


@dataclass(frozen=True)
class Puzzle:
    review: Review
    ply: int
    answer: chess.Move
    """The engine's first choice. Any move that is good enough passes too."""

    @property
    def board(self) -> chess.Board:
        return self.review.game.boards[self.ply]

    @property
    def hint(self) -> chess.Square:
        return self.answer.from_square


def puzzle_at(review: Review, ply: int) -> Puzzle | None:
    """None unless the move is an error."""
    verdict = review.verdicts[ply] if ply < len(review.verdicts) else None
    evaluation = review.positions[ply] if verdict and not passes(verdict) else None
    return Puzzle(review, ply, evaluation.best.move) if evaluation and evaluation.best.move else None


def puzzles(review: Review, color: chess.Color) -> list[Puzzle]:
    return [puzzle for verdict in review.moves_of(color) if (puzzle := puzzle_at(review, verdict.ply))]


def passes(verdict: Verdict) -> bool:
    return verdict.merit not in ERRORS
