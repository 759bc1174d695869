"""The Review tab: the board page, with the graph, the engine's lines and the overview around it.

A panel is imported and built when it is first wanted. Together they take longer than all that shows at first.
"""

from collections.abc import Callable
from functools import cached_property
from typing import TYPE_CHECKING, TypeVar

from PySide6.QtWidgets import QSizePolicy, QStackedWidget, QWidget

from chessrank_desktop.app.board.view import View
from chessrank_desktop.app.explorer.references import ReferencesModel
from chessrank_desktop.app.games.loader import Loader
from chessrank_desktop.app.library.jobs import ShelfImport
from chessrank_desktop.app.model import Listeners
from chessrank_desktop.app.review.session import GameSession, ReviewSession
from chessrank_desktop.system.language import _, ngettext, numeral
from chessrank_desktop.ui.dialogs.dialog import Dialog
from chessrank_desktop.ui.kit.layout import STRETCH, Tabs, bring_forward, column, scrolled
from chessrank_desktop.ui.kit.widgets import tooltip
from chessrank_desktop.ui.review.board_page import BoardPage
from chessrank_desktop.ui.review.graph import Graph
from chessrank_desktop.ui.review.status import ReviewStatus
from chessrank_desktop.ui.review.summary import SummaryPanel
from chessrank_desktop.ui.routes import Routes

if TYPE_CHECKING:
    from chessrank_desktop.ui.explorer.panel import ExplorerPanel
    from chessrank_desktop.ui.games.export import Exporter
    from chessrank_desktop.ui.games.shelf_list import ShelfList
    from chessrank_desktop.ui.review.agenda import Agenda
    from chessrank_desktop.ui.review.engine_card import EngineCard
    from chessrank_desktop.ui.review.entry import EntryPanel
    from chessrank_desktop.ui.review.levels import LevelsPanel

_Panel = TypeVar("_Panel", bound=QWidget)

ENGINE_TAB, GAMES_TAB = 2, 5
_GRAPH_SHARE = 0.135
"""Of the page's height."""


class GamePage(BoardPage):
    """What the Review and the Analysis tab share."""

    session: GameSession

    def __init__(self, session: GameSession, references: ReferencesModel, routes: Routes, parent: QWidget) -> None:
        super().__init__(session, parent)
        self._references = references
        session.versions_wanted.connect(self._show_versions)
        session.library_wanted.connect(lambda: routes.show_library(session.view.scene.board))
        session.openings_wanted.connect(lambda: routes.show_openings(session.line, session.bottom))

    @cached_property
    def exporter(self) -> "Exporter":
        from chessrank_desktop.ui.games.export import Exporter

        return Exporter(self.session, self.board)

    @cached_property
    def explorer(self) -> "ExplorerPanel":
        from chessrank_desktop.ui.explorer.panel import ExplorerPanel

        panel, current = ExplorerPanel(self.session, self._references), self.session.current
        self.redraws.add(panel.refresh, current.moved, current.changed, *panel.model.sources)
        return panel

    def _show_versions(self) -> None:
        from chessrank_desktop.ui.library.versions import VersionsDialog

        session = self.session
        VersionsDialog(self, session.services, session.current.autosave.game_id or 0, session.open).open()


class ReviewPage(GamePage):
    session: ReviewSession

    def __init__(
        self, session: ReviewSession, loader: Loader, references: ReferencesModel, routes: Routes, parent: QWidget
    ) -> None:
        super().__init__(session, references, routes, parent)
        self._loader = loader
        self._importing = ShelfImport(loader)
        self._announced: object = None
        self._asked = False
        self.graph = Graph(session)
        self.status = ReviewStatus(session)
        self.tabs = Tabs(_("Summary"), _("Moments"), _("Engine"), _("Explorer"), _("Levels"), "")
        self._stack = QStackedWidget()
        self._stack.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self.tabs.setProperty("role", "tight")
        self.tabs.chosen.connect(self._show_side)
        self.panels.add_side(self._stack, self.tabs)
        self.panels.parts.addWidget(self.status)
        self.right_column.insertWidget(2, self.graph)
        review, settings = session.review, session.services.settings_changed
        self.redraws.add(self.graph.refresh, review.changed, session.current.changed, settings)
        self.redraws.add(self.status.refresh, review.changed, session.findings.checks.changed)
        self._on_grown()
        session.current.opened.connect(self._on_opened)
        session.drill_wanted.connect(lambda cause: routes.training.drill_cause(cause))
        session.details_wanted.connect(self._show_details)
        loader.shelved.connect(lambda: self.tabs.choose(0))
        loader.grown.connect(self._on_grown)

    @cached_property
    def summary(self) -> SummaryPanel:
        panel, findings = SummaryPanel(self.session), self.session.findings
        figures = findings.review.changed, findings.human.changed, findings.checks.changed
        return self._add(panel, panel.refresh, *figures, self.session.current.changed)

    @cached_property
    def entry(self) -> "EntryPanel":
        from chessrank_desktop.ui.review.entry import EntryPanel

        panel = EntryPanel(self.session.current)
        return self._add(panel, panel.form.refresh, self.session.current.changed)

    @cached_property
    def moments(self) -> "Agenda":
        from chessrank_desktop.ui.review.agenda import Agenda

        panel = Agenda(_("Key moments"))
        return self._add(panel, lambda: panel.show_items(self.session.moments()), self.session.changed)

    @cached_property
    def engine(self) -> "EngineCard":
        from chessrank_desktop.ui.review.engine_card import EngineCard

        card = EngineCard(self.session)
        return self._add(card, card.refresh, self.session.findings.changed)

    @cached_property
    def _scrolled_engine(self) -> QWidget:
        return scrolled(column(self.engine, STRETCH), _("Engine"))

    @cached_property
    def levels(self) -> "LevelsPanel":
        from chessrank_desktop.ui.review.levels import LevelsPanel

        panel = LevelsPanel(self.session)
        return self._add(panel, panel.refresh, self.session.changed)

    @cached_property
    def games(self) -> "ShelfList":
        from chessrank_desktop.ui.games.shelf_list import ShelfList

        return ShelfList(self._loader)

    @cached_property
    def agenda(self) -> "Agenda":
        from chessrank_desktop.ui.review.agenda import Agenda

        return Agenda(_("The moments of this walk-through"))

    def prepare(self) -> None:
        """Ahead of the first game, which will show the summary."""
        if not self.session.ready:
            self._show_side()
            self.panels.want_side(True)
            self._ink_icons()
            self.ensurePolished()

    def fit(self) -> None:
        super().fit()
        self.graph.setFixedHeight(round(self.height() * _GRAPH_SHARE))

    def show_view(self, view: View) -> None:
        super().show_view(view)
        self.panels.want_side(view.shows_review or bool(view.agenda), head=view.shows_review)
        self.graph.setVisible(view.position is not None)
        self.graph.move_cursor(view.position or 0)
        if view.shows_engine and not self._asked:
            self.tabs.choose(ENGINE_TAB)
            self.panels.show_side()
        self._asked = view.shows_engine
        self._show_side()

    def _add(self, panel: _Panel, draw: Callable[[], object], *changes: Listeners) -> _Panel:
        """It is drawn now, and after those changes or one of the settings."""
        self.redraws.add(draw, *changes, self.session.services.settings_changed)
        draw()
        return panel

    def _show_side(self) -> None:
        panel: QWidget
        ready = self.session.ready
        if ready and (items := self.session.view.agenda):
            self.agenda.show_items(items)
            panel = self.agenda
        else:
            first = "entry" if ready and self.session.game.entering else "summary"
            by_tab = first, "moments", "_scrolled_engine", "explorer", "levels", "games"
            panel = getattr(self, by_tab[self.tabs.current])
        bring_forward(self._stack, panel)

    def _show_details(self) -> None:
        from chessrank_desktop.ui.review.entry import TagForm

        dialog = Dialog(self, _("Game details"))
        dialog.lay_out(TagForm(self.session.current))
        dialog.open()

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
