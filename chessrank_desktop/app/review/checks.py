"""Check all verdicts: a deeper search of each error, Great and Brilliant. It marks them, and changes no score."""

import json
from functools import partial

from chessrank_desktop.app.model import Announcement, Model
from chessrank_desktop.app.services import Services
from chessrank_desktop.app.work.engines import Engines
from chessrank_desktop.app.work.processes import compute
from chessrank_desktop.app.work.runner import Task
from chessrank_desktop.base.evaluation import Evaluation, format_line, parse_line
from chessrank_desktop.deeper.search import DEPTH, Question
from chessrank_desktop.library.evaluations import save_check, saved_checks
from chessrank_desktop.review.verdicts import deeper_verdict
from chessrank_desktop.scoring import holds
from chessrank_desktop.scoring.label import Label
from chessrank_desktop.scoring.review import Review, Verdict


class Checks(Model):
    finished = Announcement()

    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self.restore(None)

    @property
    def running(self) -> bool:
        return self.busy("search")

    @property
    def complete(self) -> bool:
        return len(self.found) == len(self.verdicts)

    @property
    def doubtful(self) -> frozenset[int]:
        return frozenset(ply for ply in self.found if not self.holds(ply))

    def holds(self, ply: int) -> bool | None:
        verdict = self._review.verdicts[ply] if self._review else None
        return holds.holds(verdict.merit, self.found[ply]) if verdict and ply in self.found else None

    def restore(self, review: Review | None) -> None:
        """Those that were saved for a finished review."""
        self._review = review
        self.verdicts = holds.checkable(review) if review else []
        self.found: dict[int, Label] = {}
        """By ply, the deeper search's label."""
        self.cancel_all()
        if review:
            self.start("recall", partial(self._check, review=review, search=False))

    def toggle(self) -> None:
        running = self.running
        self.cancel_all()
        if self._review and not running:
            work = partial(self._check, review=self._review, search=True)
            self.start("search", work, lambda _done: self.finished.emit())

    def _check(self, task: Task, review: Review, *, search: bool) -> None:
        saved = saved_checks(self.database, review.game.digest)
        for verdict in [each for each in self.verdicts if each.ply not in self.found]:
            pair = _read(saved.get(verdict.ply, ""))
            if not pair and search:
                pair = _search(task, self.services.engines, review, verdict)
                save_check(self.database, review.game.digest, verdict.ply, _written(pair))
            if pair:
                deeper = compute(task, partial(deeper_verdict, review, verdict.ply, *pair))
                task.post(partial(self._on_found, verdict.ply, deeper.merit))

    def _on_found(self, ply: int, label: Label) -> None:
        self.found = self.found | {ply: label}


def _search(task: Task, engines: Engines, review: Review, verdict: Verdict) -> list[Evaluation]:
    """The positions before and after the move. The later one goes first, since it helps with the other."""
    found: list[Evaluation] = []
    for position, lines in ((verdict.ply + 1, 1), (verdict.ply, holds.lines_needed(verdict.merit))):
        question = Question(review.game.until(position), DEPTH, lines, background=True)
        found.insert(0, engines.evaluation(task, question))
    return found


def _written(pair: list[Evaluation]) -> str:
    return json.dumps([[evaluation.depth, *map(format_line, evaluation.lines)] for evaluation in pair])


def _read(text: str) -> list[Evaluation] | None:
    """None for what is missing or damaged, which is then searched again."""
    try:
        before, after = (Evaluation(tuple(map(parse_line, lines)), depth) for depth, *lines in json.loads(text))
    except (ValueError, TypeError):
        return None
    return [before, after]
