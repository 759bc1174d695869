"""The page that the window opens on. What it needs only for a library with games is loaded after the launch."""

from dataclasses import replace
from typing import TYPE_CHECKING

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QStackedLayout

from chessrank_desktop.app.games.picks import Pick
from chessrank_desktop.app.home.first_game import FirstGameModel
from chessrank_desktop.app.home.model import HomeModel, SyncModel
from chessrank_desktop.app.players import own_names
from chessrank_desktop.app.services import Services
from chessrank_desktop.ui.games.opener import Opener
from chessrank_desktop.ui.home.welcome import Welcome
from chessrank_desktop.ui.kit.layout import bring_forward
from chessrank_desktop.ui.kit.live import LivePage, keep_drawn
from chessrank_desktop.ui.routes import Routes

if TYPE_CHECKING:
    from chessrank_desktop.ui.home.dashboard import Dashboard

_AFTER_LAUNCH_MS = 500
_NEW_DAY_CHECK_MS = 60_000


class HomePage(LivePage):
    def __init__(self, services: Services, routes: Routes, opener: Opener) -> None:
        super().__init__(services)
        self._routes, self._opener = routes, opener
        self.first_game = FirstGameModel(services)
        self.first_game.ready.connect(self._walk_through)
        self.model, self.sync_model = HomeModel(services), SyncModel(services, opener.fetch)
        self.welcome: Welcome | None = None
        self.dashboard: Dashboard | None = None
        self._stack = QStackedLayout(self)
        keep_drawn(self, self._draw, self.model.changed)
        QTimer.singleShot(_AFTER_LAUNCH_MS, self, self.sync_model.at_launch)
        self._clock = QTimer(self, interval=_NEW_DAY_CHECK_MS)
        self._clock.timeout.connect(self.model.follow_the_day)
        self._clock.start()

    def refresh(self) -> None:
        self.model.refresh()

    def _walk_through(self, pick: Pick) -> None:
        """The rest of the games come in meanwhile, and today's plan follows."""
        routes, names = self._routes, own_names(self.services.settings)
        routes.open_game(replace(pick, onward=lambda: routes.training.follow_plan(names)))
        self.sync_model.check()

    def _draw(self) -> None:
        if not self.model.known:
            return
        if (found := self.model.overview) is None or self.first_game.under_way:
            self.welcome = self.welcome or Welcome(self.first_game, self._opener)
            bring_forward(self._stack, self.welcome)
            return
        if not self.dashboard:
            from chessrank_desktop.ui.home.dashboard import Dashboard

            self.dashboard = Dashboard(self.model, self._routes, self.sync_model, self._opener)
        bring_forward(self._stack, self.dashboard)
        self.dashboard.show_overview(found)
