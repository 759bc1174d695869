"""Long searches with several lines: what can be asked, and the searches that answer it."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace
from typing import NamedTuple

from chessrank_desktop.base.evaluation import Evaluation
from chessrank_desktop.base.moves import MoveList
from chessrank_desktop.engine.uci import Search
from chessrank_desktop.review.verdicts import score_game
from chessrank_desktop.scoring.review import Verdict

DEPTH = 22
FURTHER = 4
LINES = 3
MOST_LINES = 5
ENDLESS = 200
"""A depth that a search reaches only once it has solved the position."""

_INTERIM_STEPS = (6, 3)
"""A move is also judged this far short of the depth, so that a search stopped early has a verdict."""


@dataclass(frozen=True, eq=False)
class Question:
    """About the position at the end of `line`."""

    line: MoveList
    depth: int = DEPTH
    lines: int = LINES
    judge: bool = False
    """Search the position before the last move as well, and judge that move again."""
    earlier: tuple[Evaluation | None, ...] = ()
    """The review's evaluations, which tell the judge what the opponent had just done."""
    elo: int | None = None
    """Limits the engine's strength. The best line is then the move that it chose."""
    background: bool = False
    """Nobody is watching, so it waits for other questions, and has no interim verdicts."""
    all_cores: bool = False
    """While no game is being reviewed."""

    @property
    def judges(self) -> bool:
        return self.judge and bool(self.line.moves and self.line.moves[-1])

    @property
    def depths(self) -> list[int]:
        steps = _INTERIM_STEPS if self.judges and not self.background else ()
        return [*(self.depth - step for step in steps if self.depth > step), self.depth]


@dataclass(frozen=True)
class Answer:
    question: Question
    evaluation: Evaluation | None = None
    done: bool = False
    verdict: Verdict | None = None
    engine: str = ""


class Reached(NamedTuple):
    """How far one search has come."""

    evaluation: Evaluation
    engine: str
    final: bool


def answers(question: Question, run: Callable[[Search], Iterable[Reached]]) -> Iterator[Answer]:
    """The last one is `done`. `run` has an engine make one search."""
    line, end, answer = question.line, len(question.line.moves), Answer(question)
    decided = line.decided(end)
    for depth in question.depths:
        answer = replace(answer, evaluation=decided or answer.evaluation)
        for reached in () if decided else run(Search(line, end, depth, question.lines, elo=question.elo)):
            # Each search counts up from depth 1 again, and says nothing new until it reaches the last one.
            known = (answer.evaluation and answer.evaluation.depth) or 0
            if reached.final or (reached.evaluation.depth or 0) >= known:
                yield (answer := replace(answer, evaluation=reached.evaluation, engine=reached.engine))
        if question.judges:
            *_shallower, before = run(Search(line, end - 1, depth, 2))
            earlier = (*question.earlier, *[None] * end)[: end - 1]
            positions = (*earlier, before.evaluation, answer.evaluation)
            review = score_game(line, positions, ended=False, engine=before.engine)
            yield (answer := replace(answer, verdict=review.verdicts[-1]))
    yield replace(answer, done=True)
