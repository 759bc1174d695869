"""The review of the open game's main line, as far as it has come."""

import time
from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import partial

from chessrank_desktop.app.games.picks import Pick
from chessrank_desktop.app.library.deriving import GameToReview
from chessrank_desktop.app.library.reviewing import keep_review
from chessrank_desktop.app.model import Announcement, Memo, Model
from chessrank_desktop.app.review.current_game import CurrentGame
from chessrank_desktop.app.review.reviewed_game import ReviewedGame, explained, scored
from chessrank_desktop.app.services import Services
from chessrank_desktop.app.work.runner import Task
from chessrank_desktop.coach.words.story import Story, story_parts
from chessrank_desktop.engine.locate import EngineError
from chessrank_desktop.library.games import saved_game
from chessrank_desktop.openings.stored import load_stored
from chessrank_desktop.pgn.parse import parse_game
from chessrank_desktop.pgn.tree import read_game
from chessrank_desktop.review.analysis import Analysis, Priority, Request, Stage, ThreatSearch
from chessrank_desktop.review.job import Method, saved_analysis
from chessrank_desktop.scoring.review import Review
from chessrank_desktop.system.language import _

_RESCORE_SECONDS = 0.5
"""Scoring and painting take their time from the engines."""


class GameReview(Model):
    finished = Announcement()

    def __init__(self, current: CurrentGame) -> None:
        super().__init__(current.services)
        self._current = current
        self.latest: ReviewedGame | None = None
        self.ahead: ReviewedGame | None = None
        """Of the next game in the list."""
        self.by_earlier_engine = False
        self._any_engine = True
        self._story = Memo[Story]()

    @property
    def running(self) -> bool:
        return self.busy("review")

    @property
    def complete(self) -> bool:
        return self.latest is not None and self.latest.complete

    @property
    def scored(self) -> Review | None:
        return self.latest.review if self.latest else None

    @property
    def explained(self) -> ReviewedGame | None:
        """None until every verdict and its reasons are there."""
        return self.latest if self.latest and self.latest.facts else None

    @property
    def story(self) -> Story | None:
        if not (reviewed := self.explained):
            return None
        record, side, settings = self._current.record, self._current.side, self.settings
        return self._story.get(
            (reviewed.facts, record, side, settings),
            lambda: story_parts(record, reviewed.review, list(reviewed.facts.values()), side, settings.familiar_names),
        )

    def require_explained(self) -> ReviewedGame | None:
        """If it is not there yet, the player is told so."""
        if not self.explained:
            self.services.mentioned.emit(_("The review has to finish first."))
        return self.explained

    def restart(self, *, any_engine: bool, use_ahead: bool) -> None:
        """On the main line as it is now. With `any_engine`, a saved review by an earlier engine will do."""
        game = self._current.game
        ready = self.ahead if use_ahead and self.ahead and self.ahead.review.game == game.main else None
        self._any_engine, self.by_earlier_engine = any_engine, False
        self.cancel("review", "ahead")
        self.latest = self.ahead = None
        if game.main.moves and not game.entering:
            self.latest = ready
            self._start()

    def toggle(self) -> None:
        self.stop() if self.running else self._start()

    def stop(self) -> None:
        self.cancel("review")

    def keep(self, doubtful: frozenset[int] | None = None) -> None:
        """Store what the library derives from a review."""
        assert self.latest is not None
        services, autosave, analysis = self.services, self._current.autosave, self.latest.analysis

        def work(task: Task) -> None:
            raw = saved_game(services.database, autosave.game_id) if autosave.game_id else None
            if raw and read_game(raw.text).moves == analysis.request.game:
                keep_review(task, services, GameToReview(raw, raw.number), analysis, doubtful)

        def done(_result: object) -> None:
            services.library_changed.emit()

        self.start(autosave, work, done, done)

    def _start(self) -> None:
        services, any_engine, complete = self.services, self._any_engine, self.complete
        request = Request(self._current.game.main, threats=ThreatSearch.WITH_REVIEW)

        def work(task: Task) -> bool:
            saved, earlier = _saved(task, services, request, any_engine=any_engine)
            analyses = [saved] if saved else services.engines.review(task, request)
            for reviewed in () if complete else _as_it_grows(task, services, analyses):
                task.post(partial(setattr, self, "latest", reviewed))
            return earlier

        self.start("review", work, self._on_done)

    def _on_done(self, by_earlier_engine: bool) -> None:
        self.by_earlier_engine = by_earlier_engine
        self.finished.emit()
        if following := pick.neighbour(1) if (pick := self._current.pick) else None:
            self.load("ahead", partial(_review_ahead, self.services, following), lambda _error: None)


def _review_ahead(services: Services, pick: Pick, task: Task) -> ReviewedGame | None:
    """For the next game of a list, with whatever time the open game leaves."""
    if not (raw := saved_game(services.database, pick.source) if isinstance(pick.source, int) else pick.source):
        return None
    moves = parse_game(raw).moves
    request = Request(moves, priority=Priority.NEXT_GAME, watched=False, threats=ThreatSearch.WITH_REVIEW)
    saved, _earlier = _saved(task, services, request, any_engine=True)
    return explained(task, services, scored(task, saved or services.engines.finished(task, request)))


def _saved(task: Task, services: Services, request: Request, *, any_engine: bool) -> tuple[Analysis | None, bool]:
    """A finished review from the library, and whether an earlier engine made it. It opens even without an engine."""
    try:
        method = services.engines.method(task)
    except EngineError:
        method = Method("", services.options.depth, load_stored()[0])
    found = saved_analysis(services.database, method, request, any_engine=any_engine)
    return found, bool(found and method.engine not in ("", found.engine))


def _as_it_grows(task: Task, services: Services, analyses: Iterable[Analysis]) -> Iterator[ReviewedGame]:
    """Accuracy and labels are handed on first. The reasons are worked out while the last second lines are searched."""
    last: ReviewedGame | None = None
    shown_at = 0.0
    for analysis in analyses:
        new_stage = last is None or analysis.stage is not last.analysis.stage
        if not new_stage and time.monotonic() - shown_at < _RESCORE_SECONDS:
            continue
        if last and last.facts:
            review = replace(last.review, positions=analysis.positions)
            review = scored(task, analysis).review if analysis.stage is Stage.DONE else review
            last = replace(last, analysis=replace(analysis, answers=last.analysis.answers), review=review)
        else:
            last = scored(task, analysis)
            if analysis.stage > Stage.THREATS:
                yield last
                last = explained(task, services, last)
        yield last
        shown_at = time.monotonic()
