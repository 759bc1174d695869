"""From what the engine said to all that is shown of it. The functions run in a worker process."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import partial

from chessrank_desktop.app.review.questions import with_answers
from chessrank_desktop.app.services import Services
from chessrank_desktop.app.work.processes import compute
from chessrank_desktop.app.work.runner import Task
from chessrank_desktop.base.moves import MoveList
from chessrank_desktop.coach.fact import Fact
from chessrank_desktop.coach.moments import Moment, key_moments
from chessrank_desktop.coach.ranking import facts_of
from chessrank_desktop.review.analysis import Analysis, Answers, Stage
from chessrank_desktop.review.verdicts import score_game
from chessrank_desktop.scoring.review import Review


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
