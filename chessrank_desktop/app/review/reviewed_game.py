"""From what the engine said to all that is shown of it. A function that takes a `Task` blocks."""

import contextlib
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from pathlib import Path
from typing import NamedTuple

import chess

from chessrank_desktop.app.services import Services
from chessrank_desktop.app.work.processes import compute
from chessrank_desktop.app.work.runner import Task
from chessrank_desktop.base.moves import MoveList
from chessrank_desktop.coach.fact import Fact
from chessrank_desktop.coach.moments import Moment, key_moments
from chessrank_desktop.coach.oracle import Oracle
from chessrank_desktop.coach.ranking import consult, facts_of
from chessrank_desktop.engine.locate import EngineError
from chessrank_desktop.human.files import WeightsError, find_weights
from chessrank_desktop.human.predictor import human_chances
from chessrank_desktop.review.analysis import Analysis, Answers, Request, Stage, ThreatSearch
from chessrank_desktop.review.verdicts import score_game
from chessrank_desktop.scoring.label import ERRORS, Label
from chessrank_desktop.scoring.review import Review

_ROUNDS = 2
"""An answer can raise a new question, such as how the defence that Maia expects is refuted."""
_CLUB_PLAYER = 1500
_NATURAL = 0.3
"""The least share of such players who must choose a move, for it to be the natural one."""


@dataclass(frozen=True, eq=False)
class ReviewedGame:
    analysis: Analysis
    review: Review
    facts: Mapping[int, Sequence[Fact]] = field(default_factory=dict)
    """By ply. They come after the labels."""
    moments: Sequence[Moment] = ()

    @property
    def labels_final(self) -> bool:
        return self.analysis.stage > Stage.LABELS

    @property
    def complete(self) -> bool:
        return self.analysis.stage is Stage.DONE and bool(self.facts or not self.review.game.moves)


def scored(task: Task, analysis: Analysis, *, ended: bool = True) -> ReviewedGame:
    """`ended` is false for a line that is being tried."""
    request = analysis.request
    scoring = partial(score_game, request.game, analysis.positions, request.lines, ended=ended, engine=analysis.engine)
    return ReviewedGame(analysis, compute(task, scoring))


def explained(task: Task, services: Services, reviewed: ReviewedGame) -> ReviewedGame:
    """With all that the coach asks. The threats must have been searched."""
    analysis = with_answers(task, services, reviewed.analysis, reviewed.review)
    facts, moments = compute(task, partial(_explain, reviewed.review, analysis.request.first, analysis.answers))
    return ReviewedGame(analysis, reviewed.review, facts, moments)


def _explain(review: Review, first: int, answers: Answers) -> tuple[Mapping[int, Sequence[Fact]], Sequence[Moment]]:
    facts = {ply: facts_of(review, ply, answers) for ply in range(first, len(review.verdicts))}
    return facts, key_moments(review) if review.sides and not first else ()


def start_worker(task: Task) -> None:
    """The process also loads what the first review needs."""
    compute(task, _load)


def _load() -> None:
    score_game(MoveList(), [None])


class _Asked(NamedTuple):
    searches: dict[int, tuple[str, ...]]
    """By ply, for each that wants to know more."""
    likeliest: dict[tuple[chess.Move, ...], chess.Move | None]


def with_answers(task: Task, services: Services, analysis: Analysis, review: Review) -> Analysis:
    """With what the coach asks about its errors: shallow searches, and Maia's guesses where it is installed.

    What is saved is not searched again.
    """
    request, answers, folder = analysis.request, analysis.answers, find_weights(services.settings.maia_folder)
    verdicts = filter(None, review.verdicts[request.first :])
    plies = [verdict.ply for verdict in verdicts if verdict.merit in (*ERRORS, Label.BRILLIANT)]
    for _round in range(_ROUNDS):
        if not plies:
            break
        asked = compute(task, partial(_ask, review, plies, answers, folder))
        lines = dict(answers.lines)
        if questions := tuple(filter(None, asked.searches.values())):
            end = len(request.game.boards)
            with contextlib.suppress(EngineError):  # The coach then reads the board alone.
                shallow = Request(request.game, 1, request.priority, end, threats=ThreatSearch.YES, questions=questions)
                lines |= services.engines.finished(task, shallow).answers.lines
        answers, plies = Answers(lines, {**answers.likeliest, **asked.likeliest}), list(asked.searches)
    return replace(analysis, answers=answers)


def _ask(review: Review, plies: Sequence[int], answers: Answers, maia: Path | None) -> _Asked:
    asked, game = _Asked({}, {}), review.game
    for ply in plies:
        consult(review, ply, oracle := Oracle(answers))
        guesses = oracle.unguessed if maia and not game.chess960 else []
        for moves in guesses:
            asked.likeliest[moves] = _likeliest(MoveList(moves, game.start_fen), maia) if maia else None
        if oracle.unsearched or guesses:
            asked.searches[ply] = tuple(dict.fromkeys(oracle.unsearched))
    return asked


def _likeliest(line: MoveList, maia: Path) -> chess.Move | None:
    with contextlib.suppress(WeightsError):  # The human model's own view reports that.
        chances = human_chances(line, maia, _CLUB_PLAYER)
        return next((move for move, chance in chances.items() if chance >= _NATURAL), None)
    return None
