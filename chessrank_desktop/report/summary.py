"""All that the Report needs of one game, small enough to keep ten thousand of."""

import json
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

import chess

from chessrank_desktop.coach.explain import explain
from chessrank_desktop.coach.reason import Cause
from chessrank_desktop.coach.timing import TROUBLE_SHARE, MoveTime, move_times
from chessrank_desktop.games.game import Game
from chessrank_desktop.scoring.division import Phase
from chessrank_desktop.scoring.label import ERRORS, Label
from chessrank_desktop.scoring.review import Review, Verdict

CLOCK_BANDS = (0.5, 0.25, TROUBLE_SHARE, 0.0)
"""The least share of the starting time in each band."""
TROUBLE_BAND = len(CLOCK_BANDS) - 1


class Error(NamedTuple):
    ply: int
    label: Label
    loss: float
    chances: float
    """Win% before the move."""
    phase: Phase
    cause: Cause
    clock_band: int | None
    epd: str
    move: str
    """With its number, as in 18...Nxe4."""
    labelled: bool = True
    """A game's last move is shown without its label, but it has a reason and makes a puzzle."""


class SideSummary(NamedTuple):
    """Losses are in points of Win%."""

    accuracy: float | None
    counts: Mapping[str, int]
    phase_accuracy: Mapping[str, float | None]
    phase_loss: Mapping[str, float]
    clock_moves: Sequence[int]
    clock_loss: Sequence[float]
    """These two by `CLOCK_BANDS`."""
    moves: int
    peak: float
    """The highest Win% that the side had when it was to move."""
    peak_ply: int
    ratings: Mapping[str, int]
    errors: Sequence[Error]

    @property
    def loss(self) -> float:
        return sum(self.phase_loss.values())


class Summary(NamedTuple):
    identity: str
    result: str
    opening: str | None
    """The family's name."""
    warnings: Sequence[str]
    white: SideSummary
    black: SideSummary

    def side(self, color: chess.Color) -> SideSummary:
        return self.white if color else self.black

    def to_json(self) -> str:
        return json.dumps(self, separators=(",", ":"))


def read_summary(text: str | None) -> Summary | None:
    """None also for text that is damaged, or laid out as another release had it."""
    try:
        identity, result, opening, warnings, *sides = json.loads(text or "")
        white, black = (SideSummary._make([*side[:-1], list(map(_error, side[-1]))]) for side in sides)
    except (ValueError, TypeError, LookupError):
        return None
    return Summary(identity, result, opening, warnings, white, black)


def _error(values: list[Any]) -> Error:
    ply, label, loss, chances, phase, cause, *rest = values
    return Error(ply, Label(label), loss, chances, Phase(phase), Cause(cause), *rest)


def summarise(game: Game, review: Review, identity: str) -> Summary:
    """The review must be complete."""
    times = move_times(game)
    white, black = (_side(game, review, color, times) for color in (chess.WHITE, chess.BLACK))
    mated = review.game.boards[-1].is_checkmate()
    result = ("0-1" if review.game.boards[-1].turn else "1-0") if mated else game.result
    return Summary(identity, result, review.opening and review.opening.family, list(game.warnings), white, black)


def _side(game: Game, review: Review, color: chess.Color, times: Sequence[MoveTime | None]) -> SideSummary:
    assert review.sides is not None
    side, moves = review.sides[color], review.moves_of(color)
    phase_loss = {phase.value: 0.0 for phase in Phase}
    clock_moves, clock_loss = [0] * len(CLOCK_BANDS), [0.0] * len(CLOCK_BANDS)
    errors = []
    for verdict in moves:
        phase, time = review.division.phase(verdict.ply), times[verdict.ply]
        band = next(band for band, least in enumerate(CLOCK_BANDS) if time.share >= least) if time else None
        phase_loss[phase] += verdict.loss
        if band is not None:
            clock_moves[band] += 1
            clock_loss[band] += verdict.loss
        if verdict.merit in ERRORS:
            errors.append(_note(game, review, verdict, phase, band))
    peak = max(moves, key=lambda verdict: verdict.outcome.win_before, default=None)
    return SideSummary(
        side.accuracy,
        {label.value: side.counts[label] for label in Label},
        {phase.value: accuracy for phase, accuracy in side.phases.items()},
        phase_loss,
        clock_moves,
        clock_loss,
        len(moves),
        peak.outcome.win_before if peak else 50.0,
        peak.ply if peak else 0,
        {scale.value: rating.estimate for scale, rating in (side.rating or {}).items()},
        errors,
    )


def _note(game: Game, review: Review, verdict: Verdict, phase: Phase, band: int | None) -> Error:
    reason, node = explain(review, verdict.ply), game.nodes[verdict.ply]
    move = f"{node.number}{'.' if node.color else '...'}{node.san}"
    cause = reason.cause if reason else Cause.OTHER
    chances, epd = verdict.outcome.win_before, verdict.outcome.board.epd()
    return Error(verdict.ply, verdict.merit, verdict.loss, chances, phase, cause, band, epd, move, bool(verdict.label))
