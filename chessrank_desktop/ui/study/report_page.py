"""The Report tab."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QStackedWidget, QWidget

from chessrank_desktop.base.errors import ChessRankError
from chessrank_desktop.games.shelf import Shelf
from chessrank_desktop.output.report_data import report_csv
from chessrank_desktop.output.report_html import report_html
from chessrank_desktop.report.entry import Spot
from chessrank_desktop.report.report import Report, chosen_scale
from chessrank_desktop.report.selection import Selection
from chessrank_desktop.study.batch import BatchProgress
from chessrank_desktop.ui.dialogs.saving import save_as
from chessrank_desktop.ui.games.loader import Loader
from chessrank_desktop.ui.kit.widgets import (
    GAP,
    STRETCH,
    button,
    column,
    holder,
    label,
    progress_bar,
    row,
    set_progress,
)
from chessrank_desktop.ui.services import Services
from chessrank_desktop.ui.study.report_form import ReportForm
from chessrank_desktop.ui.study.report_view import ReportView
from chessrank_desktop.ui.study.runner import BatchRunner
from chessrank_desktop.ui.study.spots import SpotPanel
from chessrank_desktop.wording.report import progress_text

_ABOUT = "The Report reviews many games of one player, and says what costs that player most."


class ReportPage(QWidget):
    spot_chosen = Signal(object)
    drill_wanted = Signal(str, object)

    def __init__(self, services: Services, loader: Loader) -> None:
        super().__init__()
        self._services = services
        self._runner = BatchRunner(services, self)
        self.running = self.complete = False
        self._asked: tuple[Shelf, Selection] | None = None
        self.form = ReportForm(services, loader)
        self.view = ReportView()
        self.spots = SpotPanel()
        self.status = label(role="dim")
        self.bar = progress_bar("Report progress")
        self.pause = button("Pause", self._toggle)
        self.save_html = button(
            "Export HTML…", lambda: self._export("html", lambda r: report_html(r, services.familiar))
        )
        self.save_csv = button("Export CSV…", lambda: self._export("csv", report_csv))
        self._hint = label(_ABOUT, "dim", centred=True)
        ways = row(STRETCH, *(button(name, action) for name, action in self.form.ways.items()), STRETCH)
        strip = row(self.status, (self.bar, 100), STRETCH, self.pause, self.save_html, self.save_csv, gap=GAP)
        self._stack = QStackedWidget()
        self._stack.addWidget(
            holder(column(STRETCH, label("Report", "title", centred=True), self._hint, ways, STRETCH, gap=14))
        )
        self._stack.addWidget(holder(column(strip, (row((self.view, 1), self.spots, gap=GAP), 1), gap=GAP)))
        self.setLayout(column(self.form, (self._stack, 1), gap=GAP, margin=12))
        self.form.run.clicked.connect(self._start)
        self.form.loaded.connect(self._on_loaded)
        self.form.reported.connect(lambda messages: self._services.reported.emit("report", messages))
        self.view.chosen.connect(self._show_spots)
        self.view.drill_wanted.connect(self.drill_wanted)
        self.spots.drill_wanted.connect(self.drill_wanted)
        self.spots.chosen.connect(self.spot_chosen)
        self._runner.progressed.connect(self._on_progress)
        self._runner.reported.connect(self._on_report)
        self._runner.failed.connect(self._on_failed)
        services.method_changed.connect(self._on_method_changed)
        services.settings_changed.connect(self._on_settings_changed)

    def _on_loaded(self) -> None:
        self._hint.setText("Check the player's name and the filters above, and press Run.")
        self.form.run.setFocus()
        if not self.running:
            self._runner.stop()
            self._stack.setCurrentIndex(0)

    def _start(self) -> None:
        try:
            selection = self.form.selection()
        except ChessRankError as error:
            self._services.mentioned.emit(str(error))
            return
        self._services.remember(player=selection.names[0])
        self._run(self.form.games, selection)

    def _run(self, games: Shelf, selection: Selection) -> None:
        self._asked, self.complete = (games, selection), False
        self.spots.hide()
        self._runner.start(games, selection)
        self._set_running(True)

    def _on_method_changed(self) -> None:
        """Games reviewed with different engines or depths are not mixed."""
        if self.running and self._asked:
            self._run(*self._asked)
        elif self.view.report:
            self._runner.stop()
            self.pause.hide()
            self.status.setText("The engine settings have changed. Press Run to review the games with them.")

    def _on_settings_changed(self) -> None:
        if report := self.view.report:
            scale = chosen_scale(self._services.settings.rating_scale) or report.scale
            self.spots.hide()
            self.view.show_report(replace(report, scale=scale), self._services.familiar)

    def _set_running(self, running: bool) -> None:
        self.running = running
        self.pause.setText("Pause" if running else "Resume")
        self.pause.setVisible(not self.complete)
        self.bar.setVisible(not self.complete)
        if not running:
            self.status.setText("" if self.complete else f"Paused at {self.status.text().partition(', about')[0]}")

    def _toggle(self) -> None:
        (self._runner.pause if self.running else self._runner.resume)()
        self._set_running(not self.running)

    def _on_progress(self, progress: BatchProgress) -> None:
        if self.running:
            self.status.setText(progress_text(*progress))
            set_progress(self.bar, progress.done, max(1, progress.total))

    def _on_report(self, report: Report, final: bool) -> None:
        self.view.show_report(report, self._services.familiar)
        self._stack.setCurrentIndex(1)
        for export in (self.save_html, self.save_csv):
            export.setEnabled(bool(report.entries))
        if final:
            self.complete = True
            self._set_running(False)
            if warnings := [warning for entry in report.entries for warning in entry.summary.warnings]:
                self._services.reported.emit("report", warnings)

    def _on_failed(self, error: ChessRankError) -> None:
        self._set_running(False)
        self._services.engine_failed.emit(error)

    def _show_spots(self, title: str, spots: Sequence[Spot]) -> None:
        self.spots.show_spots(title, spots, self._services.familiar)

    def _export(self, suffix: str, write: Callable[[Report], str]) -> None:
        if report := self.view.report:
            save_as(
                self, self._services, "Export the Report", f"{report.player} report.{suffix}", lambda _: write(report)
            )
