"""The Home page, and the sync that it runs. Their work imports what it needs in its thread, after the launch."""

import datetime
from collections.abc import Callable, Sequence
from functools import partial
from typing import TYPE_CHECKING

from chessrank_desktop.app.model import Model, Status
from chessrank_desktop.app.services import Services
from chessrank_desktop.app.work.runner import Task
from chessrank_desktop.base.errors import ChessRankError
from chessrank_desktop.library.database import library_path
from chessrank_desktop.library.listing import Filter, find_games
from chessrank_desktop.system.language import _, ngettext

if TYPE_CHECKING:
    from chessrank_desktop.app.home.overview import Overview
    from chessrank_desktop.app.home.sync import Fetched, SyncStage, SyncStep

_STEPS: "tuple[SyncStep, ...]" = ("fetch", "review", "update")


class HomeModel(Model):
    overview: "Overview | None" = None
    """None while there is no game and no source of games."""

    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self.known = not library_path().exists()
        """Whether `overview` has been read. At the first launch there is nothing to read."""

    def refresh(self) -> None:
        database, settings = self.services.database, self.services.settings

        def work(_task: Task) -> "Overview | None":
            if not (settings.accounts or settings.folders or find_games(database, Filter(), 1)):
                return None
            from chessrank_desktop.app.home.overview import overview

            return overview(database, settings)

        def done(found: "Overview | None") -> None:
            self.overview, self.known = found, True

        self.start("overview", work, done)

    def follow_the_day(self) -> None:
        """A window that stays open overnight gets the new day's plan."""
        if self.overview and self.overview.calendar.today != datetime.date.today():
            self.refresh()

    def choose_minutes(self, minutes: int) -> None:
        from chessrank_desktop.app.training.today import set_daily_minutes

        self.runner.save(partial(set_daily_minutes, self.services.database, minutes))
        self.refresh()


class SyncModel(Model):
    def __init__(self, services: Services, edit_sources: Callable[[], object]) -> None:
        super().__init__(services)
        self._edit_sources, self._outcome = edit_sources, ""
        self._step: SyncStep | None = None
        """The one that is under way or paused."""
        self._known = self._sources
        self._rest()
        services.settings_changed.connect(self._check_new_sources)
        services.human_changed.connect(self._on_method_changed)
        services.method_changed.connect(self._on_method_changed)

    def at_launch(self) -> None:
        """Without the player's consent, nothing is fetched and nothing is searched."""
        if not (self._step or self._outcome):
            self.check() if self.services.settings.sync_at_launch else self._run("update")

    def check(self) -> None:
        self._outcome, self._known = "", self._sources
        self._run("fetch" if self._sources else "update")

    def review(self, ids: Sequence[int]) -> None:
        """Games that came another way, as from a file."""
        from chessrank_desktop.app.home.sync import queue_reviews

        self.runner.save(partial(queue_reviews, self.services.database, ids))
        self._run("review")
        self._show_step(_("Reading the games…"))

    @property
    def _sources(self) -> set[object]:
        return {*self.services.settings.accounts, *self.services.settings.folders}

    def _check_new_sources(self) -> None:
        known, self._known = self._known, self._sources
        if self._sources - known:
            self.check()
        elif self._sources != known and not self._step:
            self._rest()

    def _run(self, first: "SyncStep") -> None:
        services, settings = self.services, self.services.settings
        stage: SyncStage | None = None

        def work(task: Task) -> bool:
            from chessrank_desktop.library.reviews import outdated_games

            # A game may have searches and no review, as after an upgrade from schema 1.
            if first == "update" and not outdated_games(services.database, "no rules", limit=1):
                return False
            from chessrank_desktop.app.home.sync import sync

            return any(sync(task, services.engines, settings, _STEPS[_STEPS.index(first) :], began))

        def began(next_stage: "SyncStage") -> None:
            nonlocal stage
            stage, self._step = next_stage, next_stage.step
            if stage.source:
                self._show_step(stage.text(0, 0))
            elif stage.fetched:
                self._tell(stage.fetched)
            if first != "update":
                services.library_changed.emit()

        def progressed(done: int, total: int | None) -> None:
            if stage and total and not stage.source:
                self._show_step(stage.text(done, total), done, total)
                services.library_changed.emit()

        def done(changed: bool) -> None:
            self._rest()
            if changed:
                services.library_changed.emit()  # The last step of progress is not reported.

        self._step = first
        if first == "fetch":
            self._show_step(_("Looking for new games…"))
        self.start("sync", work, done, self._fail, progressed)

    def _tell(self, fetched: "Fetched") -> None:
        from chessrank_desktop.review.terms import listed

        if fetched.offline:
            text = _("No connection to {sites}. These are the games in your library.")
            self._outcome = text.format(sites=listed(fetched.offline))
        elif fetched.new:
            text = ngettext("{count:,} new game came in.", "{count:,} new games came in.", fetched.new)
            self._outcome = text.format(count=fetched.new)
        else:
            self._outcome = _("Some of your games could not be fetched.") if fetched.faults else _("No new games.")
        mend = {_("Get games…"): self._edit_sources} if fetched.faults else {}
        self.services.notice("sync", [*fetched.faults, *fetched.warnings], mend)
        self._show_step(self._outcome)

    def _show_step(self, text: str, done: int = 0, total: int | None = None) -> None:
        self.status = Status(text, _("Pause"), partial(self._pause, _("Paused.")), (done, total))

    def _pause(self, why: str) -> None:
        self.cancel("sync")
        self.status = Status(why, _("Resume"), partial(self._run, self._step or "update"))
        self.services.library_changed.emit()

    def _fail(self, error: ChessRankError) -> None:
        if self._step == "update":
            self._rest()  # Without an engine the earlier figures stay. The player hears of it when they want a review.
        else:
            self._pause(_("The new games could not be reviewed."))
            self.runner.failed(error)

    def _on_method_changed(self) -> None:
        """What is derived must say how it was made, so a step under way starts again."""
        if not self._step or self.busy("sync"):
            self._run(self._step or "update")

    def _rest(self) -> None:
        self._step = None
        if self._sources:
            self.status = Status(self._outcome, _("Check for new games"), self.check)
        else:
            self.status = Status(_("Play online? Press “Get games”, and your new games will be waiting here."))
