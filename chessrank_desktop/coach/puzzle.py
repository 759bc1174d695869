"""An error as a puzzle: find a move that the judge does not call an error, and play on until the point is made."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import reduce

import chess

from chessrank_desktop.coach.fact import Fact, Stance
from chessrank_desktop.coach.ranking import facts_of, first, is_decisive
from chessrank_desktop.review.verdicts import load_constants
from chessrank_desktop.scoring.exchange import played
from chessrank_desktop.scoring.label import ERRORS
from chessrank_desktop.scoring.review import Review, Verdict
from chessrank_desktop.scoring.standing import Standing, standing

_MOST_PLIES = 9


@dataclass(frozen=True)
class Puzzle:
    review: Review
    ply: int
    line: tuple[chess.Move, ...]
    """The solution, with the replies. It ends on the solver's move that wins the piece or gives the mate."""
    also: tuple[chess.Move, ...] = ()
    """Other first moves that are known to be as good. Any other try has to be searched, and may pass too."""

    @property
    def board(self) -> chess.Board:
        return self.review.game.boards[self.ply]

    @property
    def answer(self) -> chess.Move:
        return self.line[0]

    def accepts(self, plies: int, move: chess.Move) -> bool:
        """Whether `move`, after so many plies of the solution, is right without a search. Any checkmate is."""
        board = reduce(played, self.line[:plies], self.board)
        return move == self.line[plies] or (not plies and move in self.also) or played(board, move).is_checkmate()


def puzzle_at(review: Review, ply: int, facts: Sequence[Fact] | None = None) -> Puzzle | None:
    """None unless the move is an error. The move's `facts` are found here unless they are given."""
    verdict = review.verdicts[ply] if ply < len(review.verdicts) else None
    evaluation = review.positions[ply]
    if not (verdict and evaluation and evaluation.best.move) or passes(verdict):
        return None
    facts = facts_of(review, ply) if facts is None else facts
    point = first(facts, Stance.MISSES)
    line = _solution(point) if point and is_decisive(point) else (evaluation.best.move,)
    least = verdict.outcome.win_before - load_constants().bands.good
    others = (each for each in evaluation.lines[1:] if review.curve.percent(each.score.pov(verdict.color)) > least)
    also = tuple(each.move for each in others if each.move and each.move != verdict.outcome.move)
    return Puzzle(review, ply, line, also)


def passes(verdict: Verdict) -> bool:
    return verdict.merit not in ERRORS


def matters(verdict: Verdict) -> bool:
    """An error in a position that was not lost already."""
    return not passes(verdict) and standing(verdict.outcome.before) is not Standing.LOSING


def _solution(point: Fact) -> tuple[chess.Move, ...]:
    """A mate that is out of sight, or a very long line, is asked for by its first move alone."""
    line = point.line if len(point.line) % 2 else point.line[:-1]
    return line if point.mate != 0 and len(line) <= _MOST_PLIES else line[:1]
