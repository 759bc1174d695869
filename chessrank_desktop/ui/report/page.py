"""The Report tab: the choice of games, and the Report on them."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial

from PySide6.QtGui import QHideEvent, QShowEvent
from PySide6.QtWidgets import QStackedWidget, QWidget

from chessrank_desktop.app.report.model import REVIEWED, WHOLE_LIBRARY, ReportModel
from chessrank_desktop.app.services import Services
from chessrank_desktop.app.work.runner import Task
from chessrank_desktop.report.page import Drill, ListSpots, Page, ReportAction
from chessrank_desktop.report.words import figures as words
from chessrank_desktop.system.language import _, ngettext
from chessrank_desktop.ui.dialogs.dialog import show_text_dialog
from chessrank_desktop.ui.dialogs.fetch import FetchDialog
from chessrank_desktop.ui.dialogs.files import choose_games, save_as
from chessrank_desktop.ui.kit import forms
from chessrank_desktop.ui.kit.art import icon
from chessrank_desktop.ui.kit.keys import ENTER, answer_keys
from chessrank_desktop.ui.kit.layout import GAP, STRETCH, Card, column, holder, row
from chessrank_desktop.ui.kit.live import WorkStrip, keep_drawn
from chessrank_desktop.ui.kit.widgets import Button, ElidedLabel, label, menu_button
from chessrank_desktop.ui.report.spots import SpotPanel, drill, play_out
from chessrank_desktop.ui.report.view import ReportView
from chessrank_desktop.ui.routes import Routes

_MOST_SKIPPED_LISTED = 2000


class ReportForm(Card):
    def __init__(self, services: Services, ways: Mapping[str, Callable[[], object]], run: Callable[[], object]) -> None:
        self.source = menu_button(_("Choose games"), ways, tip=_("Choose the games to report on."))
        self.source.setIcon(icon("down"))
        self.player = forms.PlayerField(_("Player"))
        self.color, self.speed = forms.color_choice(), forms.speed_choice()
        self.since, self.until = forms.DateField(last=False), forms.DateField(last=True)
        self.run = Button(_("Run"), run, "primary")
        filters: dict[str, forms.Input] = {
            "color": self.color,
            "speed": self.speed,
            "since": self.since,
            "until": self.until,
        }
        super().__init__(row(self.source, (self.player, 1), *filters.values(), self.run, gap=8, margin=10))
        self.inputs = forms.Form(services, "report", {"player": self.player, **filters})
        answer_keys(self, ENTER, self.run.click)


class ReportPage(QWidget):
    def __init__(self, services: Services, routes: Routes) -> None:
        super().__init__()
        self._services, self._routes = services, routes
        model = self.model = ReportModel(services, lambda: self.form.inputs.read())
        ways: dict[str, Callable[[], object]] = {
            _("Reviewed games"): partial(model.use, REVIEWED),
            _("The whole library"): partial(model.use, WHOLE_LIBRARY),
            _("PGN files…"): self._choose_files,
            _("Lichess or chess.com…"): self._fetch,
        }
        self.form = ReportForm(services, ways, model.run)
        self.view, self.spots, self.strip = ReportView(self._act), SpotPanel(routes), WorkStrip(self, model)
        self.hint = label(role="dim", wrap=True, centred=True)
        self.title, self.subtitle = ElidedLabel("title"), ElidedLabel("dim")
        self.skipped = Button(_("Skipped games"), self._list_skipped, "flat")
        self.choose = Button(_("Choose games"), self._show_form, tip=_("Report on other games, or on another player."))
        self.choose.setCheckable(True)
        formats = {_("Save as a web page…"): ".html", _("Save as a spreadsheet (CSV)…"): ".csv"}
        self.export = menu_button(_("Export"), {text: partial(self._export, each) for text, each in formats.items()})
        choices = row(STRETCH, *(Button(name, action) for name, action in list(ways.items())[1:]), STRETCH)
        self._stack = QStackedWidget()
        title = label(_("Report"), "title", centred=True)
        self._stack.addWidget(holder(column(STRETCH, title, self.hint, choices, STRETCH, gap=14)))
        self._stack.addWidget(holder(row((self.view, 1), self.spots, gap=GAP)))
        names = column(self.title, self.subtitle, gap=0)
        self._head = holder(row((names, 1), self.skipped, self.choose, self.export, gap=8))
        self.setLayout(column(self._head, self.form, (self._stack, 1), self.strip, gap=GAP, margin=12))
        self._drawn: Page | None = None
        keep_drawn(self, self._draw, model.changed)
        model.run_awaited.connect(self.form.run.setFocus)
        # A list that the player is working through stays while the Report is only brought up to date.
        model.search_begun.connect(self.spots.hide)
        self.form.inputs.changed.connect(lambda: None if model.order else model.refresh())
        services.settings_changed.connect(self.spots.hide)

    def report_on(self, game_ids: Sequence[int] = ()) -> None:
        """Without any, on the player's reviewed games. Filters from before would hide some, so they are cleared."""
        self.form.inputs.clear()
        self.model.use_ids(game_ids) if game_ids else self.model.use(REVIEWED)

    def showEvent(self, event: QShowEvent) -> None:
        self.model.set_shown(True)

    def hideEvent(self, event: QHideEvent) -> None:
        self.model.set_shown(False)

    def _choose_files(self) -> None:
        choose_games(self, _("Games to report on"), self.model.use_files, self._services.games_folder)

    def _fetch(self) -> None:
        def fetched(text: str, name: str, warnings: Sequence[str]) -> None:
            self.form.player.setEditText(name)
            self.model.use_text(text, warnings)

        dialog = FetchDialog(self, self._services)
        dialog.fetched.connect(fetched)
        dialog.open()

    def _draw(self) -> None:
        model = self.model
        self.form.source.setText(model.source)
        self.form.player.offer(model.names, model.players)
        self.hint.setText(model.hint)
        if model.page and model.page is not self._drawn:
            self._drawn = model.page
            self.title.setText(model.page.title)
            self.subtitle.setText(model.page.subtitle)
            self.view.show_page(model.page)
        self._head.setVisible(model.page is not None)
        self._show_form()
        self._stack.setCurrentIndex(1 if model.page else 0)
        skipped = len(model.report.skipped) if model.report else 0
        text = ngettext("{count:,} game skipped", "{count:,} games skipped", skipped)
        self.skipped.setText(text.format(count=skipped))
        self.skipped.setVisible(bool(skipped))
        self.export.setVisible(bool(model.report and model.report.entries))

    def _show_form(self) -> None:
        """Beside a Report, it waits behind its button."""
        self.form.setVisible(self.choose.isChecked() or self.model.page is None)

    def _act(self, action: ReportAction) -> None:
        if isinstance(action, ListSpots):
            self.spots.show_spots(action.title, action.spots, self._services.familiar)
        elif isinstance(action, Drill) and action.cause and self.model.is_own:
            self._routes.training.drill_cause(action.cause)
        elif isinstance(action, Drill):
            drill(self._routes, action.title, action.spots)
        else:
            play_out(self._routes, action)

    def _list_skipped(self) -> None:
        report = self.model.report
        skipped = report.skipped[:_MOST_SKIPPED_LISTED] if report else ()
        lines = (f"{skip.order}. {skip.white} – {skip.black}: {words.skip_text(skip)}" for skip in skipped)
        show_text_dialog(self, _("Skipped games"), "\n".join(lines))

    def _export(self, suffix: str) -> None:
        report, familiar = self.model.report, self._services.familiar
        if not report:
            return

        def content(_task: Task) -> str:
            # Loaded only now, and off the UI thread: the templates would delay the page.
            from chessrank_desktop.report.export.data import report_csv
            from chessrank_desktop.report.export.web_page import report_html

            return report_html(report, familiar) if suffix == ".html" else report_csv(report)

        name = _("Report for {player}").format(player=report.player) + suffix
        save_as(self, self._services, _("Export the Report"), name, content)
