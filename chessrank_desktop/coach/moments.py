"""The few moves that decided a game, and the walk-through that visits them."""

from collections.abc import Hashable, Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

import chess

from chessrank_desktop.coach.fact import Fact, Stance
from chessrank_desktop.coach.playout import Playout
from chessrank_desktop.coach.puzzle import Puzzle, matters, puzzle_at
from chessrank_desktop.coach.ranking import first, is_decisive
from chessrank_desktop.coach.theme import Theme
from chessrank_desktop.scoring.label import ERRORS, PRAISED, SERIOUS_ERRORS, Label
from chessrank_desktop.scoring.review import Review, Verdict
from chessrank_desktop.scoring.standing import Standing, standing
from chessrank_desktop.scoring.win import mates

_MOST_ERRORS = 6
_FEW_ERRORS = 3
"""A walk-through with fewer serious errors than this is made up with the costliest Inaccuracies."""
_MOST_PRAISE = 3
_LONGEST_SHOWN = 6

_SLIDE_POINTS = 10
_SLIDE_MOVES = range(4, 13)
_NEGLIGIBLE = 0.5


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


@dataclass(frozen=True)
class Moment:
    ply: int
    points: float
    """Win% given away."""
    last_ply: int | None = None
    """Set for a slow slide, which runs from `ply` to here with no single mistake."""


@dataclass(frozen=True)
class Stop:
    """One moment of a walk-through. Both lines start from the position before the move, and end on their point."""

    ply: int
    line: tuple[chess.Move, ...]
    """The move, and then its punishment, or for praise its follow-up."""
    better: tuple[chess.Move, ...] = ()
    """Empty for praise."""
    puzzle: Puzzle | None = None
    """None for praise."""

    @property
    def is_praise(self) -> bool:
        return self.puzzle is None


def key_moments(review: Review) -> list[Moment]:
    """The costliest errors, every sacrifice and every slow slide, in the order of the game."""
    errors = _costliest([run for color in chess.COLORS for run in runs(review, color) if run.is_serious])
    moments = [Moment(run.told.ply, run.loss) for run in errors[:_MOST_ERRORS]]
    moments += [Moment(each.ply, each.loss) for each in review.verdicts if each and each.merit is Label.BRILLIANT]
    for color in chess.COLORS:
        own = review.moves_of(color)
        alive = {verdict.ply for verdict in own if standing(verdict.outcome.before) is not Standing.LOSING}
        moments += [slide for slide in _slides(own) if slide.ply in alive]
    return sorted(moments, key=lambda moment: moment.ply)


def walk(
    review: Review, facts: Sequence[Sequence[Fact]], player: chess.Color | None = None, turn: Verdict | None = None
) -> list[Stop]:
    """The errors and the best moments of `player`, or of both sides, in the order of the game. `facts` are by ply.

    `turn` is the error on which the game turned. Its run is always visited, and at that move.
    """
    stops: list[Stop] = []
    for color in chess.COLORS if player is None else [player]:
        errors = sorted(_costliest(runs(review, color)), key=lambda run: (turn not in run.errors, not run.is_serious))
        serious = sum(run.is_serious for run in errors)
        for run in errors[: min(_MOST_ERRORS, max(_FEW_ERRORS, serious))]:
            verdict = turn if turn and turn in run.errors else run.told
            if puzzle := puzzle_at(review, verdict.ply, facts[verdict.ply]):
                stops.append(_error(review, puzzle, facts[verdict.ply]))
        for verdict in highlights(review, facts, color)[:_MOST_PRAISE]:
            point = first(facts[verdict.ply], Stance.DOES)
            stops.append(Stop(verdict.ply, point.line if point else (verdict.outcome.move,)))
    return sorted(stops, key=lambda stop: stop.ply)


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


def highlights(review: Review, facts: Sequence[Sequence[Fact]], color: chess.Color) -> list[Verdict]:
    """The moves that deserve praise, the finest first. A combination counts once, at its first move."""
    merits: dict[int, float] = {}
    busy_until = -1
    own = review.moves_of(color)
    for verdict in own:
        if verdict.merit in ERRORS:
            busy_until = -1  # It broke the combination off, so what follows is a new find.
        point = first(facts[verdict.ply], Stance.DOES)
        merit = _merit(verdict, point)
        previous = review.verdicts[verdict.ply - 1] if verdict.ply else None
        if previous and previous.merit is Label.BRILLIANT and verdict.merit not in PRAISED:
            continue  # Accepting a sound sacrifice wins nothing.
        if merit and (verdict.ply > busy_until or verdict.merit is Label.BRILLIANT):
            merits[verdict.ply] = merit
            busy_until = verdict.ply + (len(point.line) - 1 if point else 0)
    return sorted((verdict for verdict in own if verdict.ply in merits), key=lambda verdict: -merits[verdict.ply])


def _merit(verdict: Verdict, point: Fact | None) -> float:
    if verdict.merit is Label.BRILLIANT:
        return 20
    if verdict.merit in PRAISED:
        # The only good move is often a plain retreat, which is less of a feat than a combination.
        return 10 if point and (point.gain or point.mate) else 3
    if not point or not is_decisive(point) or not verdict.outcome.first_choice or verdict.outcome.forced:
        return 0
    if point.mate is not None:
        return 4 if point.mate in (1, 2, 3) else 0
    if point.weight < 2 or standing(verdict.outcome.after) is Standing.LOSING:
        return 0
    simple = point.theme in (Theme.HANGING_PIECE, Theme.UNDERDEFENDED, Theme.MATERIAL)
    return (1 if simple else 5) + min(point.weight, 9) / 10


def _costliest(errors: Sequence[Run]) -> list[Run]:
    return sorted(errors, key=lambda run: -run.loss)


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


def _error(review: Review, puzzle: Puzzle, facts: Sequence[Fact]) -> Stop:
    ply = puzzle.ply
    best, reply = (each.best.pv if each else () for each in review.positions[ply : ply + 2])
    line = _shown(puzzle.board, first(facts, Stance.ALLOWS), (review.game.moves[ply], *reply), 2)
    return Stop(ply, line, _shown(puzzle.board, first(facts, Stance.MISSES), best, 1), puzzle)


def _shown(board: chess.Board, fact: Fact | None, pv: Sequence[chess.Move], least: int) -> tuple[chess.Move, ...]:
    """The fact's own line, or else the engine's up to where it has gone quiet."""
    if fact and (is_decisive(fact) or len(fact.line) > least):
        return fact.line
    playout = Playout(board, pv)
    plies = playout.quiet_from(least)
    return tuple(playout.moves[: plies if plies <= _LONGEST_SHOWN else least])


def _slides(moves: Sequence[Verdict]) -> Iterator[Moment]:
    """Where a player drifts downhill with no single mistake: the steepest stretch, then the same on either side of it.

    What the opponent gave back does not count.
    """
    best: tuple[float, int, int] | None = None
    for start, onset in enumerate(moves):
        lost = 0.0
        for end in range(start, min(len(moves), start + _SLIDE_MOVES[-1]) if onset.loss > _NEGLIGIBLE else 0):
            if moves[end].merit in SERIOUS_ERRORS:
                break
            lost += moves[end].loss
            points = min(lost, onset.outcome.win_before - moves[end].outcome.win_after)
            long_enough = end - start + 1 in _SLIDE_MOVES and moves[end].loss > _NEGLIGIBLE
            if long_enough and points >= (best[0] if best else _SLIDE_POINTS):
                best = (points, start, end)
    if best:
        points, start, end = best
        yield Moment(moves[start].ply, points, moves[end].ply)
        yield from _slides(moves[:start])
        yield from _slides(moves[end + 1 :])
