"""The human model's view of the open game."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path

import chess

from chessrank_desktop.app.model import Model
from chessrank_desktop.app.review.reviewed_game import scored
from chessrank_desktop.app.services import Services
from chessrank_desktop.app.work.engines import Engines
from chessrank_desktop.app.work.processes import compute
from chessrank_desktop.app.work.runner import Task
from chessrank_desktop.base.moves import MoveList
from chessrank_desktop.base.sentence import Sentence
from chessrank_desktop.human import findability
from chessrank_desktop.human.chart import Curve, by_rating
from chessrank_desktop.human.files import find_weights
from chessrank_desktop.human.findability import CandidateMove
from chessrank_desktop.human.level import Levels, given_levels
from chessrank_desktop.human.view import HumanView, view
from chessrank_desktop.human.words import remarks
from chessrank_desktop.pgn.tags import Tags
from chessrank_desktop.review.analysis import Priority, try_move
from chessrank_desktop.scoring.review import Review, Verdict

_SETTLE_SECONDS = 0.08


class Findability(Model):
    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self.look_at(None, {}, None)

    def look_at(self, review: Review | None, tags: Tags, side: chess.Color | None) -> None:
        """`side` is the player's."""
        self.cancel_all()
        self._remarks: Mapping[int, Sentence] = {}
        self.traps: frozenset[int] = frozenset()
        """The plies that set a trap or walked into one."""
        self.view: HumanView | None = None
        self.missing = False
        """The weights are not there."""
        self.curves: Sequence[Curve] = ()
        self._folder: Path | None = None
        self._charted: MoveList | None = None
        if review:
            levels = given_levels(tags, self.settings.level, side)
            self.start("look", partial(self._look, review=review, levels=levels, side=side))

    def remarks(self, ply: int) -> Sentence:
        return self._remarks.get(ply, Sentence())

    def chart(self, line: MoveList, always: Sequence[chess.Move | None]) -> None:
        """Have `curves` worked out for the position at the end of `line`."""
        if self._folder and line != self._charted:
            curves = partial(by_rating, line, self._folder, always)

            def work(task: Task) -> list[Curve]:
                task.pause(_SETTLE_SECONDS)
                return compute(task, curves)

            self._charted, self.curves = line, ()
            self.load("curves", work)

    def _look(self, task: Task, review: Review, levels: Levels, side: chess.Color | None) -> None:
        if not (folder := find_weights(self.settings.maia_folder)):
            task.post(partial(setattr, self, "missing", True))
            return
        seen = compute(task, partial(view, review, levels, folder))
        task.post(partial(self._on_seen, folder, seen, *compute(task, partial(_told, review, seen, {}, side))))
        if checked := check_likely_moves(task, self.services.engines, review, seen):
            task.post(partial(self._on_seen, folder, seen, *compute(task, partial(_told, review, seen, checked, side))))

    def _on_seen(self, folder: Path, seen: HumanView, said: Mapping[int, Sentence], traps: frozenset[int]) -> None:
        self._folder, self.view, self._remarks, self.traps = folder, seen, said, traps


def check_likely_moves(task: Task, engines: Engines, review: Review, seen: HumanView) -> dict[CandidateMove, Verdict]:
    """The engine's verdicts on likely moves that were not played. It blocks."""
    candidates = findability.candidates(review, seen)
    # At this priority the searches are saved, so they are made once for each game.
    requests = (
        replace(try_move(review.game.until(ply).then(move), review), lines=1, priority=Priority.NEXT_GAME)
        for ply, move in candidates
    )
    verdicts = (scored(task, found, ended=False).review.verdicts[-1] for found in engines.review_each(task, requests))
    return {candidate: verdict for candidate, verdict in zip(candidates, verdicts, strict=True) if verdict}


def _told(
    review: Review, seen: HumanView, checked: dict[CandidateMove, Verdict], side: chess.Color | None
) -> tuple[dict[int, Sentence], frozenset[int]]:
    """Each move's remark, and the plies of the traps. A remark can take 30 ms, which is too long for an arrow key."""
    traps = findability.traps(review, seen, checked)
    sprung, laid = (trap.ply for trap in traps if trap.sprung), (trap.set_at for trap in traps)
    said = {verdict.ply: remarks(review, seen, verdict.ply, checked, side) for verdict in review.verdicts if verdict}
    return said, frozenset(ply for ply in (*sprung, *laid) if ply is not None)
