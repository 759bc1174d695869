"""What Home shows once there are games: a turning point on the board, today's plan, and the newest games."""

from functools import partial

from PySide6.QtGui import QCursor

from chessrank_desktop.app.board.scene import Scene
from chessrank_desktop.app.home.model import HomeModel, SyncModel
from chessrank_desktop.app.home.overview import Overview
from chessrank_desktop.system.language import _, ngettext
from chessrank_desktop.ui.board.layout import PreviewPage
from chessrank_desktop.ui.games.opener import Opener
from chessrank_desktop.ui.home.game_list import GameList
from chessrank_desktop.ui.home.plan_card import PlanCard
from chessrank_desktop.ui.kit.layout import GAP, Card, column, row, scrolled
from chessrank_desktop.ui.kit.live import WorkStrip, keep_drawn
from chessrank_desktop.ui.kit.widgets import Button, ElidedLabel, label
from chessrank_desktop.ui.routes import Routes


class Dashboard(PreviewPage):
    def __init__(self, model: HomeModel, routes: Routes, sync: SyncModel, opener: Opener) -> None:
        self._found: Overview | None = None
        self.plan = PlanCard(
            lambda: routes.training.follow_plan(self._found.names if self._found else ()), model.choose_minutes
        )
        self.games, self.names = GameList(routes), ElidedLabel("dim")
        self.empty = label(_("Your games will appear here as they come in."), "dim", centred=True)
        links = Button(_("Get games…"), opener.fetch, "link"), Button(_("Open a PGN file"), opener.choose_file, "link")
        above = row(label(_("Newest games"), "heading"), (self.names, 1), *links)
        games = Card(below := column(above, (self.games, 1), (self.empty, 1), gap=8, margin=14))
        self.sync = WorkStrip(games, sync)
        self.review = Button()
        below.addLayout(row((self.sync, 1), self.review))
        beside = scrolled(column(self.plan, (games, 1), gap=GAP), _("Today's plan"))
        super().__init__(beside)
        self._sync = sync
        keep_drawn(self, self._offer_review, sync.changed)
        self.games.entered.connect(lambda index: self._preview(index.row()))
        self.games.currentRowChanged.connect(self._preview)

    def show_overview(self, found: Overview) -> None:
        before, self._found = self._found, found
        if found is before:
            return
        self.plan.show_plan(found.plan, found.calendar)
        self.names.setText(" · ".join(found.names))
        self.games.show_games(found.games)
        self.games.setVisible(bool(found.games))
        self.empty.setVisible(not found.games)
        if self.games.underMouse():  # Reviews come in while the player points at games.
            self._preview(self.games.indexAt(self.games.viewport().mapFromGlobal(QCursor.pos())).row())
        elif board := found.plan.position:
            step = next(step for step in found.plan.steps if not step.done)
            self.show_position(Scene(board), board.turn, step.title, step.reason, self.plan.start.click)
        else:
            self._preview(found.featured)
        self._offer_review()
        if self.isVisible() and (before is None or bool(before.plan.button) != bool(found.plan.button)):
            (self.plan.start if found.plan.button else self.games).setFocus()

    def _offer_review(self) -> None:
        waiting = [game.id for game in self.games.rows if game.awaits_review]
        text = ngettext("Review {count} game", "Review {count} games", len(waiting))
        self.review.offer(text.format(count=len(waiting)), partial(self._sync.review, waiting))
        self.review.setVisible(bool(waiting) and self._sync.status.progress is None)

    def _preview(self, index: int) -> None:
        if 0 <= index < len(self.games.rows):
            game = self.games.rows[index]
            self.show_position(
                game.scene, game.side is not False, game.heading, game.story, partial(self.games.open, index)
            )
