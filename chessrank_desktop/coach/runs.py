"""Errors on moves running that are about one chance, and so are told once."""

from collections.abc import Hashable, Sequence
from typing import NamedTuple

import chess

from chessrank_desktop.coach.puzzle import matters
from chessrank_desktop.scoring.label import SERIOUS_ERRORS
from chessrank_desktop.scoring.review import Review, Verdict
from chessrank_desktop.scoring.win import mates


class Run(NamedTuple):
    """Errors on moves running that miss one chance, or that leave the opponent one. It is told once."""

    errors: tuple[Verdict, ...]
    told: Verdict
    """The first of them, or the last if that one was punished."""
    missed: bool
    """Whether the chance was the mover's own."""

    @property
    def loss(self) -> float:
        return max(error.loss for error in self.errors)

    @property
    def is_serious(self) -> bool:
        return any(error.merit in SERIOUS_ERRORS for error in self.errors)


def runs(review: Review, color: chess.Color) -> list[Run]:
    """The side's errors that matter. Most runs are a single one."""
    errors, found = list(filter(matters, review.moves_of(color))), []
    while errors:
        missed, allowed = (_running(review, errors, offset) for offset in (0, 1))
        run = errors[: max(missed, allowed)[0]]
        reply = review.verdicts[run[-1].ply + 1 : run[-1].ply + 2]
        punished = allowed > missed and any(each and each.outcome.first_choice for each in reply)
        found.append(Run(tuple(run), run[-1] if punished else run[0], missed >= allowed))
        del errors[: len(run)]
    return found


def run_at(review: Review, ply: int) -> Run | None:
    """The run of several errors that move `ply` belongs to."""
    several = (run for run in runs(review, review.game.boards[ply].turn) if len(run.errors) > 1)
    return next((run for run in several if run.errors[0].ply <= ply <= run.errors[-1].ply), None)


def _running(review: Review, errors: Sequence[Verdict], offset: int) -> tuple[int, bool]:
    """How many of the first errors come on moves running, with one chance before each, or at `offset` 1 after each.

    Then whether that chance is a mate or a capture, which outranks a quiet move.
    """
    start, count = errors[0].ply, 1
    chance = _chance(review, start + offset)
    while chance and count < len(errors) and errors[count].ply == start + 2 * count:
        if _chance(review, errors[count].ply + offset) != chance:
            break
        count += 1
    return count, not isinstance(chance, chess.Move)


def _chance(review: Review, position: int) -> Hashable:
    """What the side to move has: a mate, the capture of one piece, or else its best move."""
    evaluation, board = review.positions[position], review.game.boards[position]
    if not (evaluation and (move := evaluation.best.move)):
        return None
    if mates(evaluation.score.pov(board.turn)):
        return "mate"
    return (move.to_square, board.piece_type_at(move.to_square)) if board.is_capture(move) else move
