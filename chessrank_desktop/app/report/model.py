"""The Report page. It opens on the player's reviewed games, and searches nothing until Run is pressed."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

from chessrank_desktop.app.forms import Inputs, chosen_speeds, date_range, typed_names
from chessrank_desktop.app.model import Announcement, Model, Status
from chessrank_desktop.app.report import batch
from chessrank_desktop.app.report.batch import Games, GivenGames, LibraryGames
from chessrank_desktop.app.services import Services
from chessrank_desktop.app.work.runner import Task, TimeLeft
from chessrank_desktop.base.errors import ChessRankError
from chessrank_desktop.engine.locate import EngineError
from chessrank_desktop.library.listing import Filter, count_games
from chessrank_desktop.pgn.reader import scan_files, scan_text
from chessrank_desktop.report.page import Page
from chessrank_desktop.report.report import Report
from chessrank_desktop.report.selection import Selection
from chessrank_desktop.report.words import figures as words
from chessrank_desktop.report.words.figures import why_empty
from chessrank_desktop.report.words.page import report_page
from chessrank_desktop.scoring.rating import chosen_scale
from chessrank_desktop.system.language import _, ngettext

REVIEWED, WHOLE_LIBRARY = LibraryGames(reviewed_only=True), LibraryGames(reviewed_only=False)


@dataclass(frozen=True)
class ReportOrder:
    selection: Selection
    search: bool
    """Without it, the Report is only brought up to date from what is saved."""


class ReportModel(Model):
    run_awaited = Announcement()
    search_begun = Announcement()
    games: Games = REVIEWED
    names: tuple[str, ...] = ()
    """Whom it is about where no name is typed."""
    players: Sequence[str] = ()
    order: ReportOrder | None = None
    """The latest that was asked for."""
    running = False
    report: Report | None = None
    page: Page | None = None
    hint = ""
    """What shows where there is no Report."""

    def __init__(self, services: Services, inputs: Callable[[], Inputs | None] = dict) -> None:
        """`inputs` reads the form, and gives None until that is ready."""
        super().__init__(services)
        self._inputs = inputs
        self._shown, self._outdated, self._paused, self._reviewed = False, True, False, 0
        services.library_changed.connect(self._on_library_changed)
        services.method_changed.connect(self._on_method_changed)
        services.settings_changed.connect(self._on_settings_changed)

    @property
    def is_own(self) -> bool:
        """Whether it counts the same errors as Practice does: all those of the player's own reviewed games."""
        return isinstance(self.games, LibraryGames) and self.order is not None and self.order.selection == Selection(())

    @property
    def source(self) -> str:
        if isinstance(self.games, GivenGames):
            return words.games_text(len(self.games.games))
        return _("Reviewed games") if self.games.reviewed_only else _("The whole library")

    def set_shown(self, shown: bool) -> None:
        self._shown = shown
        if shown:
            self.refresh()

    def refresh(self) -> None:
        """A Report on the reviewed games is made again, if they have changed."""
        busy = self.running or self._paused or self.busy("games")
        if self._outdated and self._inputs() is not None and self.games == REVIEWED and not busy:
            self.use(REVIEWED)

    def use_ids(self, ids: Sequence[int]) -> None:
        self._read(lambda _task: batch.from_ids(self.database, ids), run=True)

    def use_files(self, paths: Sequence[Path]) -> None:
        self._read(lambda task: batch.gather(task, partial(scan_files, paths), files=paths), run=False)

    def use_text(self, text: str, warnings: Sequence[str]) -> None:
        self._read(lambda task: batch.gather(task, partial(scan_text, text), warnings=warnings), run=True)

    def use(self, games: Games, *, run: bool = False) -> None:
        """Games that may need hours of searching wait for Run, so that the name can be checked first."""

        def named(found: tuple[tuple[str, ...], list[str]]) -> None:
            names, players = found
            self.names, self.players = names, players[:50]
            if not players:
                self._hint(_("The Report reviews many games of one player, and says what costs them most."))
            elif run or games == REVIEWED:
                self.run(search=run)
            else:
                self._hint(_("Check the player's name and the filters above, and press Run."))
                self.run_awaited.emit()

        self._rest()
        self.games, self._outdated = games, False
        if isinstance(games, GivenGames):
            self.services.notice("report", games.warnings)
            self.services.inputs.update(games.files)
        names = partial(batch.usual_names, self.database, self.settings, games)
        self.start("names", lambda _task: names(), named, self._fail)

    def run(self, *, search: bool = True) -> None:
        inputs = self._inputs() or {}
        try:
            selection = Selection(typed_names(inputs), inputs.get("color"), *date_range(inputs), chosen_speeds(inputs))
        except ChessRankError as error:
            self.services.mentioned.emit(str(error))
        else:
            self.make(ReportOrder(selection, search))
            if search:
                self.search_begun.emit()

    def make(self, order: ReportOrder) -> None:
        """A selection without names is about the usual player."""
        left, pause = TimeLeft(), partial(self._pause, _("Paused. The games done so far are kept."))

        def failed(error: ChessRankError) -> None:
            self._fail(error)
            self._keep_up()

        def progressed(done: int, total: int | None) -> None:
            if total:
                self._reviewed = done
                text = words.progress_text(done, total, left.seconds(done, total))
                self.status = Status(text, _("Pause"), pause, (done, total))

        self.cancel("games", "names", "unreviewed", "keep up")
        self.order, self.running, self._outdated, self._paused, self._reviewed = order, True, False, False, 0
        self.status = Status(_("Reading the games…"), _("Pause"), pause, (0, None))
        self.start("report", partial(self._build, self.games, order, self._word), self._finish, failed, progressed)

    def _build(
        self, games: Games, order: ReportOrder, interim: Callable[[Report], object] | None, task: Task
    ) -> Report:
        """It blocks."""
        names = order.selection.names or batch.usual_names(self.database, self.settings, games)[0]
        selection, interim = replace(order.selection, names=names), None if task.awaited else interim
        raws, in_library = batch.games_for(self.database, games, selection), games.in_library
        report = batch.run_report(
            task, self.services, raws, selection, interim, in_library=in_library, search=order.search
        )
        if report.skipped and not report.entries:
            raise ChessRankError(why_empty(report))
        return report

    def _read(self, read: Callable[[Task], GivenGames], *, run: bool) -> None:
        def progressed(done: int, total: int | None) -> None:
            text = _("Games read: {count:,}").format(count=done)
            self.status = Status(text, _("Stop"), self._rest, (done, total))

        self._rest()
        self.start("games", read, partial(self.use, run=run), self._fail, progressed)

    def _rest(self) -> None:
        if self.running and self._reviewed:
            outdated = self._outdated
            self.services.library_changed.emit()
            self._outdated = outdated  # Its own reviews are in it.
        self.cancel("games", "names", "unreviewed", "keep up", "report")
        self.running, self._paused, self.status = False, False, Status()

    def _pause(self, why: str) -> None:
        self._rest()
        if order := self.order:
            self._paused, self.status = True, Status(why, _("Resume"), partial(self.make, order))

    def _finish(self, report: Report) -> None:
        self._rest()
        games, warnings = self.games, [warning for entry in report.entries for warning in entry.summary.warnings]
        if warnings and isinstance(games, GivenGames) and not games.in_library:
            self.services.notice("report", warnings)
        self._show(report)

    def _show(self, report: Report) -> None:
        self._word(report)
        if report.earlier:
            text = _("Some games were reviewed with other engine settings. Press Run to review them again.")
            self.status = Status(text, _("Run"), self.run)
        elif self.is_own and self.games == REVIEWED:
            wanted = Filter(self.names, reviewed=False)
            self.start("unreviewed", lambda _task: count_games(self.database, wanted), self._offer_the_rest)
        else:
            self.status = Status()
        self._keep_up()

    def _offer_the_rest(self, count: int) -> None:
        text = ngettext(
            "{count:,} more game of yours has no review yet.",
            "{count:,} more games of yours have no review yet.",
            count,
        )
        review = partial(self.use, WHOLE_LIBRARY, run=True)
        self.status = Status(text.format(count=count), _("Review the rest"), review) if count else Status()

    def _fail(self, error: ChessRankError) -> None:
        if isinstance(error, EngineError):
            self._pause(_("The Report needs a working engine."))
            self.runner.failed(error)
        else:
            self._rest()
            self._hint(str(error))

    def _word(self, report: Report) -> None:
        def done(page: Page) -> None:
            self.report, self.page = report, page

        self.start("page", lambda _task: report_page(report), done)

    def _hint(self, text: str) -> None:
        self.cancel("page")
        self.report, self.page, self.hint = None, None, text

    def _on_library_changed(self) -> None:
        self._outdated = True
        self._keep_up()

    def _keep_up(self) -> None:
        """On show, it takes in the games that other work reviews, with no progress and no word of a failure.

        A Report that the player ran or paused stays as it is.
        """
        busy = self.running or self._paused or self.busy("games", "keep up")
        if busy or not (self._shown and self._outdated and self.games == REVIEWED):
            return
        if not (self.report or self.busy("page")):
            self.refresh()
        elif self.order and not self.order.search and not self.busy("names"):
            self._outdated = False
            work = partial(self._build, REVIEWED, self.order, None)
            self.start("keep up", work, self._show, lambda _error: setattr(self, "_outdated", True))

    def _on_method_changed(self) -> None:
        """Games reviewed with different engines or depths are not mixed."""
        self.cancel("keep up", "unreviewed")
        if self.running and self.order:
            self.make(self.order)
        elif self.report and not self.status.verb:  # A paused Report keeps its Resume.
            changed = _("The engine settings have changed. Press Run to review the games with them.")
            self.status = Status(changed, _("Run"), self.run)

    def _on_settings_changed(self) -> None:
        if report := self.report:
            self._word(replace(report, scale=chosen_scale(self.settings.rating_scale) or report.scale))
