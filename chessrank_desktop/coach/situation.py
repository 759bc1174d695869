"""All that a detector may look at: one move, the better one, and where each leads."""

from collections.abc import Sequence
from functools import cached_property

import chess
from chess.engine import Score

from chessrank_desktop.base.moves import MoveList
from chessrank_desktop.coach.oracle import Oracle
from chessrank_desktop.coach.playout import Capture, Playout
from chessrank_desktop.scoring.exchange import VALUES, victim
from chessrank_desktop.scoring.label import ERRORS
from chessrank_desktop.scoring.outcome import Outcome
from chessrank_desktop.scoring.review import Review, Verdict
from chessrank_desktop.scoring.standing import Standing, standing

PAWN_DROP = 0.8
"""In pawns. Where an error costs less, a pawn that goes later in the line was given for something."""
_SOON = 6
"""In plies."""


class Course(Playout):
    """A move and the engine's play after it."""

    def __init__(self, start: chess.Board, moves: Sequence[chess.Move], score: Score) -> None:
        super().__init__(start, moves)
        self.score = score
        """From the mover's view."""
        self.move, self.after = self.moves[0], self.boards[1]
        self.reply = self.moves[1] if len(self.moves) > 1 else None
        self.first_net = self._nets[self.quiet_from(2)]
        """What the mover has gained, in pawns, once the reply and any exchanges that follow it are over."""

    def meets(self, reply: chess.Move) -> bool:
        """Whether the opponent plays it soon in this line. Then it is no fault of another move to allow it."""
        return reply in self.moves[1:_SOON:2]


class Situation:
    def __init__(self, review: Review, verdict: Verdict, played: Course, better: Course | None, oracle: Oracle) -> None:
        """`better` is None where the move is the engine's first choice."""
        self.review, self.played, self.better, self.oracle = review, played, better, oracle
        self.ply, self.color, self.outcome = verdict.ply, verdict.color, verdict.outcome
        self.before, self.move, self.after = self.outcome.board, played.move, played.after
        self.label, self.is_error = verdict.merit, verdict.merit in ERRORS
        self.drop = max(0.0, pawns(better.score) - pawns(played.score)) if better else 0.0
        """What the move cost, in pawns."""
        piece = victim(self.before, self.move)
        self.own_capture = Capture(self.color, piece, self.move.to_square) if piece else None

    @cached_property
    def earlier(self) -> MoveList:
        """The game before this move."""
        return self.review.game.until(self.ply)

    @cached_property
    def exchange(self) -> tuple[Capture, ...]:
        """The unbroken run of captures that led up to the move."""
        game, captures = self.review.game, []
        for ply in reversed(range(self.ply)):
            if not (piece := victim(game.boards[ply], game.moves[ply])):
                break
            captures.append(Capture(game.boards[ply].turn, piece, game.moves[ply].to_square))
        return tuple(reversed(captures))

    @cached_property
    def last_capture(self) -> Capture | None:
        """What the opponent has just taken. A new queen counts as one taken, since to remove it only takes back."""
        for move in self.earlier.moves[-1:]:
            if move.promotion:
                return Capture(not self.color, move.promotion, move.to_square)
        return self.exchange[-1] if self.exchange else None

    @property
    def takes_back(self) -> bool:
        last = self.last_capture
        return last is not None and last.square == self.move.to_square

    @cached_property
    def owed(self) -> tuple[Capture, ...]:
        """Those captures, as far back as they leave the mover with something to take back."""
        for start in range(len(self.exchange)):
            run = self.exchange[start:]
            if sum(VALUES[each.piece] * (-1 if each.by == self.color else 1) for each in run) >= 0:
                return run
        return ()


def situation(review: Review, ply: int, oracle: Oracle | None = None) -> Situation | None:
    """None for a move without a verdict, and where the evaluations came without lines that can be played."""
    verdict, before, after = review.verdicts[ply], review.positions[ply], review.positions[ply + 1]
    if not (verdict and before and after and before.best.move and verdict.outcome.board.is_legal(before.best.move)):
        return None
    outcome = verdict.outcome
    played = Course(outcome.board, (outcome.move, *after.best.pv), outcome.after)
    better = None if outcome.first_choice else Course(outcome.board, before.best.pv, outcome.before)
    return Situation(review, verdict, played, better, oracle or Oracle(None))


def pawns(score: Score) -> float:
    """A mate counts as thirty."""
    return score.score(mate_score=3000) / 100


def is_decided(outcome: Outcome) -> bool:
    """Still won, or lost already."""
    return standing(outcome.after) is Standing.WINNING or standing(outcome.before) is Standing.LOSING
