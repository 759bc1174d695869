"""All that a detector may look at: one move, the better one, and where each leads."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property

import chess
from chess.engine import Score

from chessrank_desktop.base.evaluation import Evaluation
from chessrank_desktop.coach.fact import Fact
from chessrank_desktop.coach.oracle import Oracle
from chessrank_desktop.coach.playout import Capture, Playout
from chessrank_desktop.scoring.exchange import VALUES, balance, victim
from chessrank_desktop.scoring.label import ERRORS, Label
from chessrank_desktop.scoring.review import Review, Verdict

PAWN_DROP = 0.8
"""In pawns. Where an error costs less, a pawn that goes later in the line was given for something."""
_SOON = 6
"""In plies."""


class Course:
    """A move and the engine's play after it, cut where it has gone quiet: after the reply, or after the exchanges."""

    def __init__(self, start: chess.Board, moves: Sequence[chess.Move], score: Score) -> None:
        self.score = score
        """From the mover's view."""
        self.whole = Playout(start, moves)
        """As much of the line as can be believed."""
        plies = self.whole.quiet_from(2)
        self.moves = tuple(self.whole.moves[:plies])
        self.boards = tuple(self.whole.boards[: plies + 1])
        """Board `i` comes before move `i`. They are shared: copy one before pushing a move."""

    @property
    def move(self) -> chess.Move:
        return self.moves[0]

    @property
    def after(self) -> chess.Board:
        """Straight after the first move."""
        return self.boards[1]

    @property
    def is_taken(self) -> bool:
        """Whether the reply takes the piece that has moved."""
        return any(reply.to_square == self.move.to_square for reply in self.moves[1:2])

    @property
    def end(self) -> chess.Board:
        return self.boards[-1]

    @property
    def net(self) -> int:
        """The material that the mover has gained by `end`, in pawns."""
        start = self.boards[0]
        return balance(self.end, start.turn) - balance(start, start.turn)

    def meets(self, reply: chess.Move) -> bool:
        """Whether the opponent plays it soon in this line. Then it is no fault of another move to allow it."""
        return reply in self.whole.moves[1:_SOON:2]


@dataclass(frozen=True, eq=False)
class Situation:
    review: Review
    verdict: Verdict
    evaluation: Evaluation
    """Of the position before the move."""
    played: Course
    better: Course | None
    """None where the move is the engine's first choice."""
    oracle: Oracle

    @property
    def ply(self) -> int:
        return self.verdict.ply

    @property
    def color(self) -> chess.Color:
        return self.verdict.color

    @property
    def move(self) -> chess.Move:
        return self.verdict.outcome.move

    @property
    def before(self) -> chess.Board:
        return self.verdict.outcome.board

    @property
    def after(self) -> chess.Board:
        return self.played.after

    @property
    def label(self) -> Label:
        return self.verdict.merit

    @property
    def is_error(self) -> bool:
        return self.label in ERRORS

    @cached_property
    def drop(self) -> float:
        """What the move cost, in pawns."""
        outcome = self.verdict.outcome
        return max(0.0, pawns(outcome.before) - pawns(outcome.after)) if self.better else 0.0

    @property
    def earlier(self) -> tuple[chess.Move, ...]:
        """The game's moves before this one. `review.game.boards` has the position before each."""
        return self.review.game.moves[: self.ply]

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
        for move in self.earlier[-1:]:
            if move.promotion:
                return Capture(not self.color, move.promotion, move.to_square)
        return self.exchange[-1] if self.exchange else None

    @cached_property
    def own_capture(self) -> Capture | None:
        piece = victim(self.before, self.move)
        return Capture(self.color, piece, self.move.to_square) if piece else None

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


Detector = Callable[[Situation], Iterable[Fact]]


def situation(review: Review, ply: int, oracle: Oracle | None = None) -> Situation | None:
    """None for a move without a verdict, and where the evaluations came without lines."""
    verdict, before, after = review.verdicts[ply], review.positions[ply], review.positions[ply + 1]
    if not (verdict and before and after and before.best.pv):
        return None
    outcome = verdict.outcome
    played = Course(outcome.board, (outcome.move, *after.best.pv), outcome.after)
    better = None if outcome.first_choice else Course(outcome.board, before.best.pv, outcome.before)
    if better and not better.moves:
        return None
    return Situation(review, verdict, before, played, better, oracle or Oracle(None))


def pawns(score: Score) -> float:
    """A mate counts as thirty."""
    return score.score(mate_score=3000) / 100
