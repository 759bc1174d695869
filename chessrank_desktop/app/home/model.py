"""The Home page, and the sync that it runs. Their work imports what it needs in its thread, after the launch."""

import datetime
from collections.abc import Callable, Sequence
from functools import partial
from typing import TYPE_CHECKING, Literal

from chessrank_desktop.app.model import Model, Status
from chessrank_desktop.app.services import Services
from chessrank_desktop.app.work.runner import Task, TimeLeft
from chessrank_desktop.base.errors import ChessRankError
from chessrank_desktop.library.database import library_path
from chessrank_desktop.library.listing import Filter, find_games
from chessrank_desktop.library.reviews import outdated_games, refresh_listings
from chessrank_desktop.review import terms
from chessrank_desktop.system.language import _, ngettext

if TYPE_CHECKING:
    from chessrank_desktop.app.home.overview import Overview
    from chessrank_desktop.app.home.sync import Fetched

SyncStep = Literal["fetch", "review", "update"]


class HomeModel(Model):
    overview: "Overview | None" = None
    """None while there is no game and no source of games."""

    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self.known = not library_path().exists()
        """Whether `overview` has been read. At the first launch there is nothing to read."""

    def refresh(self) -> None:
        def work(_task: Task) -> "Overview | None":
            if not (self.settings.accounts or self.settings.folders or find_games(self.database, Filter(), 1)):
                return None
            from chessrank_desktop.app.home.overview import overview

            return overview(self.database, self.settings)

        def done(found: "Overview | None") -> None:
            self.overview, self.known = found, True

        self.start("overview", work, done)

    def follow_the_day(self) -> None:
        """A window that stays open overnight gets the new day's plan."""
        if self.overview and self.overview.calendar.today != datetime.date.today():
            self.refresh()

    def choose_minutes(self, minutes: int) -> None:
        from chessrank_desktop.app.training.today import set_daily_minutes

        self.runner.save(partial(set_daily_minutes, self.database, minutes))
        self.refresh()


class SyncModel(Model):
    """It fetches the new games, reviews them, and brings older reviews up to date."""

    first_games: int | None = None
    """How many to fetch of an account that is new, if not the usual number."""
    fetched: "Fetched | None" = None
    reviewed = 0

    def __init__(self, services: Services, edit_sources: Callable[[], object] = lambda: None) -> None:
        super().__init__(services)
        self._edit_sources, self._outcome = edit_sources, ""
        self._steps: tuple[SyncStep, ...] = ()
        """The one that is under way or paused, and those that follow it."""
        self._known = self._sources
        self._rest()
        services.settings_changed.connect(self._check_new_sources)
        services.human_changed.connect(self._on_method_changed)
        services.method_changed.connect(self._on_method_changed)

    def at_launch(self) -> None:
        """Without the player's consent, nothing is fetched and nothing is searched."""
        if not (self._steps or self._outcome):
            self.check() if self.settings.sync_at_launch else self.run("update")

    def check(self) -> None:
        self._outcome, self._known = "", self._sources
        self.run("fetch", "review", "update") if self._sources else self.run("update")

    def review(self, ids: Sequence[int]) -> None:
        """Games that came another way, as from a file."""
        from chessrank_desktop.app.home.sync import queue_reviews

        self.runner.save(partial(queue_reviews, self.database, ids))
        self._show_step(_("Reading the games…"))
        self.run("review", "update")

    def run(self, *steps: SyncStep) -> None:
        self._steps = steps
        if steps:
            {"fetch": self._fetch, "review": self._review, "update": self._update}[steps[0]]()
        else:
            self._rest()

    @property
    def _sources(self) -> set[object]:
        return {*self.settings.accounts, *self.settings.folders}

    def _check_new_sources(self) -> None:
        known, self._known = self._known, self._sources
        if self._sources - known:
            self.check()
        elif self._sources != known and not self._steps:
            self._rest()

    def _fetch(self) -> None:
        def work(task: Task) -> "Fetched":
            from chessrank_desktop.app.home.sync import fetch_new

            return fetch_new(task, self.database, self.settings, began, self.first_games)

        def began(source: str) -> None:
            self._show_step(_("Looking for new games: {source}").format(source=source))
            self.services.library_changed.emit()

        self._show_step(_("Looking for new games…"))
        self.start("sync", work, self._tell, self._fail)

    def _review(self) -> None:
        from chessrank_desktop.app.home.sync import review_new

        def done(count: int) -> None:
            self.reviewed = count
            self._go_on(count)

        left, work = TimeLeft(), partial(review_new, services=self.services)
        self._count_through(
            work, lambda done, total: terms.reviewing_text(done, total, left.seconds(done, total)), done
        )

    def _update(self) -> None:
        text = _("Updating your older reviews: {done:,} of {total:,}.")

        def work(task: Task) -> int:
            refresh_listings(self.database, task.progress)
            # A game may have searches and no review, as after an upgrade from schema 1.
            if not outdated_games(self.database, "no rules", limit=1):
                return 0
            from chessrank_desktop.app.library.reviewing import update_outdated

            return update_outdated(task, self.services)

        self._count_through(work, lambda done, total: text.format(done=done, total=total), self._go_on)

    def _count_through(
        self, work: Callable[[Task], int], text: Callable[[int, int], str], done: Callable[[int], object]
    ) -> None:
        def progressed(done: int, total: int | None) -> None:
            if total:
                self._show_step(text(done, total), done, total)
                self.services.library_changed.emit()

        self.start("sync", work, done, self._fail, progressed)

    def _go_on(self, changed: int) -> None:
        if changed:
            self.services.library_changed.emit()
        self.run(*self._steps[1:])

    def _tell(self, fetched: "Fetched") -> None:
        if fetched.offline:
            text = _("No connection to {sites}. These are the games in your library.")
            self._outcome = text.format(sites=terms.listed(fetched.offline))
        elif fetched.new:
            text = ngettext("{count:,} new game came in.", "{count:,} new games came in.", fetched.new)
            self._outcome = text.format(count=fetched.new)
        else:
            self._outcome = _("Some of your games could not be fetched.") if fetched.faults else _("No new games.")
        mend = {_("Get games…"): self._edit_sources} if fetched.faults else {}
        self.services.notice("sync", [*fetched.faults, *fetched.warnings], mend)
        self._show_step(self._outcome)
        self.fetched = fetched
        self._go_on(changed=True)  # It may have brought notes on old games too.

    def _show_step(self, text: str, done: int = 0, total: int | None = None) -> None:
        self.status = Status(text, _("Pause"), partial(self._pause, _("Paused.")), (done, total))

    def _pause(self, why: str) -> None:
        self.cancel("sync")
        self.status = Status(why, _("Resume"), partial(self.run, *self._steps))
        self.services.library_changed.emit()

    def _fail(self, error: ChessRankError) -> None:
        if self._steps == ("update",):
            self._rest()  # Without an engine the earlier figures stay. The player hears of it when they want a review.
        else:
            self._pause(_("The new games could not be reviewed."))
            self.runner.failed(error)

    def _on_method_changed(self) -> None:
        """What is derived must say how it was made, so a step under way starts again."""
        if not self._steps:
            self.run("update")
        elif self.busy("sync"):
            self.run(*self._steps)

    def _rest(self) -> None:
        self._steps = ()
        if self._sources:
            self.status = Status(self._outcome, _("Check for new games"), self.check)
        else:
            self.status = Status(_("Play online? Press “Get games”, and your new games will be waiting here."))
