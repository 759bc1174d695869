"""The few moves that decided a game, and the walk-through that visits them."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import chess

from chessrank_desktop.coach.fact import Fact, Stance
from chessrank_desktop.coach.playout import Playout
from chessrank_desktop.coach.puzzle import Puzzle, puzzle_at
from chessrank_desktop.coach.ranking import first, is_decisive
from chessrank_desktop.coach.runs import Run, runs
from chessrank_desktop.coach.story import turning_points
from chessrank_desktop.coach.theme import Theme
from chessrank_desktop.scoring.label import ERRORS, PRAISED, SERIOUS_ERRORS, Label
from chessrank_desktop.scoring.review import Review, Verdict
from chessrank_desktop.scoring.standing import Standing, standing

_MOST_ERRORS = 6
_FEW_ERRORS = 3
"""A walk-through with fewer serious errors than this is made up with the costliest Inaccuracies."""
_MOST_PRAISE = 3
_LONGEST_SHOWN = 6

_SLIDE_POINTS = 10
_SLIDE_MOVES = range(4, 13)
_NEGLIGIBLE = 0.5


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
    """The costliest errors, the turning point, every sacrifice and every slow slide, in the order of the game."""
    errors = _costliest([run for color in chess.COLORS for run in runs(review, color) if run.is_serious])
    losses = {turn.ply: turn.loss for turn in turning_points(review)}
    losses |= {run.told.ply: run.loss for run in errors[:_MOST_ERRORS]}
    moments = [Moment(ply, loss) for ply, loss in losses.items()]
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
