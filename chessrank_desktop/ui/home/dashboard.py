"""What Home shows once there are games: today's plan, the days trained, and the newest games."""

from collections.abc import Callable, Mapping

from PySide6.QtWidgets import QWidget

from chessrank_desktop.app.home.model import HomeModel, SyncModel
from chessrank_desktop.app.home.overview import Overview
from chessrank_desktop.system.language import _, ngettext
from chessrank_desktop.ui.home.calendar import CalendarView
from chessrank_desktop.ui.home.game_list import GameList
from chessrank_desktop.ui.home.plan_card import PlanCard
from chessrank_desktop.ui.kit.live import WorkStrip
from chessrank_desktop.ui.kit.theme import scaled
from chessrank_desktop.ui.kit.widgets import (
    GAP,
    RIGHT,
    STRETCH,
    Card,
    ElidedLabel,
    Optionals,
    button,
    column,
    label,
    row,
    scrolled,
    show_text,
)
from chessrank_desktop.ui.routes import Routes

_WAYS_SHOWN = 3


class Dashboard(QWidget):
    def __init__(
        self,
        model: HomeModel,
        routes: Routes,
        ways: Mapping[str, Callable[[], object]],
        sync: SyncModel,
        edit_sources: Callable[[], object],
    ) -> None:
        super().__init__()
        self._found: Overview | None = None
        self.title = ElidedLabel("heading")
        self.sync = WorkStrip(self, sync)
        self.sync.text.setAlignment(RIGHT)
        head = row((self.title, 2), (self.sync, 3), button(_("Get games…"), edit_sources), gap=GAP)
        self.plan = PlanCard(lambda: routes.follow_plan(self._found.names if self._found else ()), model.choose_minutes)
        self.calendar, self.trained = CalendarView(), label(role="strong", wrap=True)
        calendar = Card(column(self.trained, self.calendar, margin=18))
        self._side = scrolled(column(self.plan, calendar, STRETCH, gap=GAP), _("Today's plan"))
        self.games, self.unread = GameList(routes), label(role="accent-chip")
        self.empty = label(_("Your games will appear here as they come in."), "dim", centred=True)
        library = button(_("All games"), routes.show_library, "link")
        above = row(label(_("Newest games"), "heading"), self.unread, STRETCH, library, gap=GAP)
        openers = Optionals(*(button(name, action, "link") for name, action in list(ways.items())[:_WAYS_SHOWN]))
        games = Card(column(above, (self.games, 1), (self.empty, 1), openers, gap=8, margin=14))
        self.setLayout(column(head, (row((self._side, 2), (games, 3), gap=GAP), 1), gap=GAP, margin=14))

    def show_overview(self, found: Overview) -> None:
        before, self._found = self._found, found
        if found is before:
            return
        self._side.setMaximumWidth(scaled(520))  # Here, since the size of text may have changed.
        self.title.setText(" · ".join(found.names) or _("Your games"))
        self.plan.show_plan(found.plan)
        self.calendar.show_calendar(found.calendar)
        self.trained.setText(found.calendar.text)
        self.games.show_games(found.games)
        self.games.setVisible(bool(found.games))
        self.empty.setVisible(not found.games)
        unread = ngettext("{count:,} unread", "{count:,} unread", found.unread).format(count=found.unread)
        show_text(self.unread, unread if found.unread else "")
        if self.isVisible() and (before is None or bool(before.plan.button) != bool(found.plan.button)):
            (self.plan.start if found.plan.button else self.games).setFocus()
