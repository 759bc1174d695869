"""All that the Report needs of one game, small enough to keep ten thousand of.

A summary is stored as JSON arrays, in the order of the fields. It is a cache: after a change to them, raise
`library.cache.DERIVED_VERSION`.
"""

from collections.abc import Mapping, Sequence
from statistics import median
from typing import NamedTuple

import chess
import msgspec

from chessrank_desktop.coach.cause import Cause, cause_of
from chessrank_desktop.coach.fact import SquarePair, Stance
from chessrank_desktop.coach.ranking import fault_of
from chessrank_desktop.coach.story import How, ending
from chessrank_desktop.coach.timing import TROUBLE_SHARE, MoveTime, move_times
from chessrank_desktop.human.findability import avoidable, known_to_avoid
from chessrank_desktop.human.view import HumanView
from chessrank_desktop.pgn.game import Game
from chessrank_desktop.report.ending_type import EndingType, endings_of
from chessrank_desktop.review.terms import numbered
from chessrank_desktop.scoring.division import Phase
from chessrank_desktop.scoring.label import ERRORS, SERIOUS_ERRORS, Label
from chessrank_desktop.scoring.rating import Rating, Scale
from chessrank_desktop.scoring.review import Review, Verdict
from chessrank_desktop.scoring.standing import Standing, standing

CLOCK_BANDS = (0.5, 0.25, TROUBLE_SHARE, 0.0)
"""The least share of the starting time in each band."""
TROUBLE_BAND = len(CLOCK_BANDS) - 1
_RUSHED = 1 / 120
"""Of the starting time: five seconds in a game of ten minutes. The coach's haste goes by the player's own pace, which
would hide a player who is always too quick."""
_IN_HAND = 0.25
_FEW_AVOID = 0.4
"""Below a half, since the share is a rough one."""


class PlayerError(NamedTuple):
    ply: int
    label: Label
    loss: float
    chances: float
    """Win% before the move."""
    phase: Phase
    cause: Cause
    """It is sought only for a serious error, since that is most of the work of a summary."""
    clock_band: int | None
    epd: str
    move: str
    """With its number, as in 18...Nxe4."""
    labelled: bool = True
    """A game's last move is shown without its label, but it has a reason and makes a puzzle."""
    theme: str | None = None
    """That of the coach's main fact, if it found one."""
    missed: bool = False
    """The better move had the theme. Otherwise the move played allowed it."""
    uci: str = ""
    best: str = ""
    """The better move, with its number."""
    best_uci: str = ""
    already_lost: bool = False
    """It counts like any other, but makes no puzzle."""
    reply: str = ""
    """The move that shows what the error allowed, with its number."""
    reply_uci: str = ""
    deep: bool = False
    """Its point comes later than the reply, or than the better move."""
    arrows: tuple[SquarePair, ...] = ()
    """What that move attacks, unless the point is `deep`."""
    punished: bool | None = None
    """Whether the opponent played the reply. None unless that won material or mated, and the game went on."""
    rushed: tuple[float, float] | None = None
    """For a move played fast with time in hand, the seconds spent and those left."""
    blind_spot: bool | None = None
    """Whether most players of this level avoid it, or go wrong too. None where the human model does not say."""

    @property
    def habit(self) -> str | None:
        """What the player trains against it: its `Cause`, or the theme of a quiet error."""
        return self.theme if self.cause is Cause.OTHER else self.cause


class EndingPlayed(NamedTuple):
    ply: int
    end: int
    """The first ply after it."""
    chances: float
    """Win% as it began."""
    loss: float


class SideSummary(NamedTuple):
    """Losses are in points of Win%."""

    accuracy: float | None
    counts: Mapping[str, int]
    phase_accuracy: Mapping[Phase, float | None]
    phase_loss: Mapping[Phase, float]
    clock_moves: Sequence[int]
    clock_loss: Sequence[float]
    """These two by `CLOCK_BANDS`."""
    moves: int
    ratings: Mapping[str, int]
    errors: Sequence[PlayerError]
    last_winning_ply: int | None = None
    """The side's last move from a winning position."""
    refined: Mapping[str, int] | None = None
    """The rating estimates with the human model, where it was at hand."""
    pace: tuple[float, float] | None = None
    """The median seconds for a move, straight after the opponent's serious error and elsewhere."""
    endings: Mapping[EndingType, EndingPlayed] = {}

    @property
    def loss(self) -> float:
        return sum(self.phase_loss.values())


class Summary(NamedTuple):
    identity: str
    """The digest of the moves."""
    result: str
    opening: str | None
    """The family's name."""
    warnings: Sequence[str]
    """The reader's. They are sentences, so only `has_faults` is stored."""
    white: SideSummary
    black: SideSummary
    plies_before: int = 0
    """Those before a set-up position, going by its move number."""
    has_faults: bool = False
    on_time: bool = False
    """A clock ran out."""

    @property
    def plies(self) -> int:
        return self.white.moves + self.black.moves

    def side(self, color: chess.Color) -> SideSummary:
        return self.white if color else self.black

    def move_number(self, ply: int) -> int:
        return (self.plies_before + ply) // 2 + 1

    def to_json(self) -> str:
        return msgspec.json.encode(self._replace(warnings=())).decode()


_DECODER = msgspec.json.Decoder(Summary)


def read_summary(text: str | bytes | None) -> Summary | None:
    """None also for text that is damaged, or that has other fields."""
    try:
        return _DECODER.decode(text or "")
    except (msgspec.DecodeError, UnicodeError):
        return None


def summarise(game: Game, review: Review, human: HumanView | None = None) -> Summary:
    """The review must be complete."""
    times = move_times(game)
    white, black = (_side(review, color, times, human) for color in (chess.WHITE, chess.BLACK))
    opening = review.opening and review.opening.family
    return Summary(
        game.moves.digest,
        game.outcome,
        opening,
        list(game.warnings),
        white,
        black,
        review.game.boards[0].ply(),
        bool(game.warnings),
        ending(game, review).how is How.TIME,
    )


def _side(review: Review, color: chess.Color, times: Sequence[MoveTime | None], human: HumanView | None) -> SideSummary:
    assert review.sides is not None
    side, moves = review.sides[color], review.moves_of(color)
    phase_loss = dict.fromkeys(Phase, 0.0)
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
            error = _note(review, verdict, phase, band)
            errors.append(error._replace(rushed=_rushed(time), blind_spot=_is_blind_spot(review, human, verdict)))
    return SideSummary(
        side.accuracy,
        {label: side.counts[label] for label in Label},
        side.phases,
        phase_loss,
        clock_moves,
        clock_loss,
        len(moves),
        _estimates(side.rating),
        errors,
        max((v.ply for v in moves if standing(v.outcome.before) is Standing.WINNING), default=None),
        _estimates(human.refined_rating[color] if human else None) or None,
        _pace(review, moves, times),
        _endings(review, moves),
    )


def _rushed(time: MoveTime | None) -> tuple[float, float] | None:
    if time and time.share >= _IN_HAND and time.spent < _RUSHED * time.left / time.share:
        return round(time.spent, 1), round(time.left)
    return None


def _is_blind_spot(review: Review, human: HumanView | None, verdict: Verdict) -> bool | None:
    if not human or verdict.merit not in SERIOUS_ERRORS:
        return None
    if avoidable(review, human, verdict.ply) < _FEW_AVOID:
        return False
    return known_to_avoid(review, human, verdict.ply) > 0.5 or None


def _pace(review: Review, moves: Sequence[Verdict], times: Sequence[MoveTime | None]) -> tuple[float, float] | None:
    """Only of moves that call for thought: past theory, with the game open and time in hand, and nothing to take."""
    seconds: dict[bool, list[float]] = {True: [], False: []}
    for verdict in moves:
        board, time, evaluation = verdict.outcome.board, times[verdict.ply], review.positions[verdict.ply]
        before = review.verdicts[verdict.ply - 1] if verdict.ply else None
        best = evaluation and evaluation.best.move
        if not (time and before and best) or time.share < _IN_HAND or before.merit is Label.BOOK:
            continue
        is_open = abs(standing(before.outcome.before)) < Standing.WINNING
        if is_open and not (board.is_capture(best) or board.is_check()):
            seconds[before.merit in SERIOUS_ERRORS].append(time.spent)
    return (round(median(seconds[True]), 1), round(median(seconds[False]), 1)) if all(seconds.values()) else None


def _endings(review: Review, moves: Sequence[Verdict]) -> dict[EndingType, EndingPlayed]:
    return {
        kind: EndingPlayed(plies.start, plies.stop, round(own[0].outcome.win_before, 2), sum(v.loss for v in own))
        for kind, plies in endings_of(review.game.boards, review.division.end).items()
        if (own := [verdict for verdict in moves if verdict.ply in plies])
    }


def _estimates(ratings: Mapping[Scale, Rating] | None) -> dict[str, int]:
    return {scale: rating.estimate for scale, rating in (ratings or {}).items()}


def _note(review: Review, verdict: Verdict, phase: Phase, band: int | None) -> PlayerError:
    fault = fault_of(review, verdict.ply) if verdict.merit in SERIOUS_ERRORS else None
    board = verdict.outcome.board
    after, cause = review.game.boards[verdict.ply + 1], cause_of(fault)
    evaluation = review.positions[verdict.ply]
    best = evaluation and evaluation.best.move
    reply = fault.line[1] if fault and fault.stance is Stance.ALLOWS and len(fault.line) > 1 else None
    answer = review.game.moves[verdict.ply + 1 : verdict.ply + 2]
    return PlayerError(
        verdict.ply,
        verdict.merit,
        round(verdict.loss, 2),
        round(verdict.outcome.win_before, 2),
        phase,
        cause,
        band,
        board.epd(),
        numbered(board, verdict.outcome.move),
        labelled=bool(verdict.label),
        theme=str(fault.theme) if fault else None,
        missed=fault is not None and fault.stance is Stance.MISSES,
        uci=verdict.outcome.move.uci(),
        best=numbered(board, best) if best else "",
        best_uci=best.uci() if best else "",
        already_lost=standing(verdict.outcome.before) is Standing.LOSING,
        reply=numbered(after, reply) if reply else "",
        reply_uci=reply.uci() if reply else "",
        deep=fault is None or fault.at > fault.key,
        arrows=tuple(fault.arrows) if fault and fault.at == fault.key else (),
        punished=reply in answer if reply and answer and cause is not Cause.OTHER else None,
    )
