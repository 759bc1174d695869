"""The Review tab: the board page, with the graph, the engine's lines and the overview around it."""

from PySide6.QtWidgets import QSizePolicy, QStackedWidget, QWidget

from chessrank_desktop.app.board.view import View
from chessrank_desktop.app.explorer.references import ReferencesModel
from chessrank_desktop.app.games.loader import Loader
from chessrank_desktop.app.games.shelf_import import ShelfImport
from chessrank_desktop.app.review.session import GameSession, ReviewSession
from chessrank_desktop.system.language import _, ngettext, numeral
from chessrank_desktop.ui.explorer.panel import ExplorerPanel
from chessrank_desktop.ui.games.export import Exporter
from chessrank_desktop.ui.games.shelf_list import ShelfList
from chessrank_desktop.ui.kit.tabs import Tabs
from chessrank_desktop.ui.kit.widgets import STRETCH, column, holder, scrolled, tooltip
from chessrank_desktop.ui.library.versions import VersionsDialog
from chessrank_desktop.ui.review.agenda import Agenda
from chessrank_desktop.ui.review.board_page import BoardPage
from chessrank_desktop.ui.review.engine_card import EngineCard
from chessrank_desktop.ui.review.entry import DetailsDialog, EntryPanel
from chessrank_desktop.ui.review.graph import Graph
from chessrank_desktop.ui.review.levels import LevelsPanel
from chessrank_desktop.ui.review.moments import MomentList
from chessrank_desktop.ui.review.status import ReviewStatus
from chessrank_desktop.ui.review.summary import SummaryPanel
from chessrank_desktop.ui.routes import Routes

ENGINE_TAB, GAMES_TAB = 2, 5
_GRAPH_SHARE = 0.135
"""Of the page's height."""


class GamePage(BoardPage):
    """What the Review and the Analysis tab share."""

    def __init__(
        self, session: GameSession, references: ReferencesModel, routes: Routes, engine: EngineCard, parent: QWidget
    ) -> None:
        super().__init__(session, parent)
        self.engine, self.explorer = engine, ExplorerPanel(session, references)
        self.exporter = Exporter(session, self.board)
        current, services = session.current, session.services
        self.redraws.add(engine.refresh, session.findings.changed, services.settings_changed)
        sources = services.library_changed, services.settings_changed, services.human_changed
        self.redraws.add(self.explorer.refresh, current.moved, current.changed, *sources)
        session.versions_wanted.connect(
            lambda: VersionsDialog(self, services, current.autosave.game_id or 0, session.open).open()
        )
        session.library_wanted.connect(lambda: routes.show_library(session.view.scene.board))
        session.openings_wanted.connect(lambda: routes.show_openings(session.line, session.bottom))


class ReviewPage(GamePage):
    def __init__(
        self, session: ReviewSession, loader: Loader, references: ReferencesModel, routes: Routes, parent: QWidget
    ) -> None:
        super().__init__(session, references, routes, EngineCard(session), parent)
        self.session, self._loader = session, loader
        self._importing = ShelfImport(loader)
        self._announced: object = None
        self._asked = False
        self.graph = Graph(session)
        self.status = ReviewStatus(session.current, session.review, session.findings.checks)
        self.summary = SummaryPanel(session)
        self.entry = EntryPanel(session.current)
        self.moments = MomentList(session)
        self.levels = LevelsPanel(session)
        self.games = ShelfList(loader)
        self.agenda = Agenda()
        self.tabs = Tabs(_("Summary"), _("Moments"), _("Engine"), _("Explorer"), _("Levels"), "")
        self._stack = QStackedWidget()
        overview, engine = holder(column(self.summary, self.entry)), scrolled(column(self.engine, STRETCH), _("Engine"))
        for panel in (overview, self.moments, engine, self.explorer, self.levels, self.games, self.agenda):
            self._stack.addWidget(panel)
        self._stack.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self._tab = 0
        self.tabs.setProperty("role", "tight")
        self.tabs.chosen.connect(self._show_tab)
        self.panels.add_side(self._stack, self.tabs)
        self.panels.parts.addWidget(self.status)
        self.right_column.insertWidget(2, self.graph)
        current, findings, settings = session.current, session.findings, session.services.settings_changed
        review = findings.review
        self.redraws.add(self.graph.refresh, review.changed, current.changed, settings)
        self.redraws.add(self.status.refresh, review.changed, findings.checks.changed)
        figures = review.changed, findings.human.changed, findings.checks.changed
        self.redraws.add(self.summary.refresh, *figures, current.changed, settings)
        self.redraws.add(self.entry.form.refresh, current.changed)
        self.redraws.add(self.moments.refresh, review.changed, settings)
        self.redraws.add(self.levels.refresh, session.changed)
        self._on_grown()
        session.opened.connect(self._on_opened)
        session.drill_wanted.connect(routes.drill_cause)
        session.details_wanted.connect(lambda: DetailsDialog(self, session.current).open())
        loader.shelved.connect(lambda: self.tabs.choose(0))
        loader.grown.connect(self._on_grown)

    def fit(self) -> None:
        super().fit()
        self.graph.setFixedHeight(round(self.height() * _GRAPH_SHARE))

    def show_view(self, view: View) -> None:
        super().show_view(view)
        entering = self.session.game.entering
        self.panels.want_side(view.shows_review or bool(view.agenda), head=view.shows_review)
        self.graph.setVisible(view.position is not None)
        self.graph.move_cursor(view.position or 0)
        self.agenda.show_items(view.agenda)
        if view.shows_engine and not self._asked:
            self.tabs.choose(ENGINE_TAB)
            self.panels.show_side()
        self._asked = view.shows_engine
        self._stack.setCurrentIndex(self._stack.indexOf(self.agenda) if view.agenda else self._tab)
        self.summary.setVisible(not entering)
        self.entry.setVisible(entering)

    def _show_tab(self, index: int) -> None:
        self._tab = index
        if not self.agenda.count():
            self._stack.setCurrentIndex(index)
        self.levels.refresh()

    def _on_opened(self) -> None:
        tags = self.session.current.record.tags
        self.opening.setToolTip(tooltip("\n".join(f"{name}: {value}" for name, value in tags.items())))
        self.board.setFocus()
        if self.session.game.entering:
            self.tabs.choose(0)

    def _on_grown(self) -> None:
        shelf, tab = self._loader.shelf, self.tabs.buttons[GAMES_TAB]
        tab.setText(ngettext("{count} game", "{count} games", len(shelf)).format(count=numeral(len(shelf))))
        tab.setVisible(len(shelf) > 1)
        if len(shelf) > 1 and shelf is not self._announced:
            self._announced = shelf
            self.tabs.choose(GAMES_TAB)
