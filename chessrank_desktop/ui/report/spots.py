"""The games or the positions behind one of the Report's figures."""

from collections.abc import Sequence
from functools import partial

from chessrank_desktop.app.games.picks import Exercise, Pick, pick_among
from chessrank_desktop.pgn.letters import spelled
from chessrank_desktop.report import page
from chessrank_desktop.report.entry import Spot, costliest_first
from chessrank_desktop.report.words.page import SPOT_COLUMNS, spot_row
from chessrank_desktop.system.language import _
from chessrank_desktop.ui.kit.keys import shortcuts
from chessrank_desktop.ui.kit.layout import Card, column, row
from chessrank_desktop.ui.kit.rows import RowsView
from chessrank_desktop.ui.kit.theme import scaled
from chessrank_desktop.ui.kit.widgets import Button, icon_button, label
from chessrank_desktop.ui.routes import Routes

_LONGEST_DRILL = 50


def play_out(routes: Routes, action: page.PlayOut) -> None:
    routes.training.convert(action.entry.raw, action.position, action.entry.opponent)


def drill(routes: Routes, title: str, spots: Sequence[Spot]) -> None:
    """The costliest, and each position once."""
    by_position: dict[str, Exercise] = {}
    for spot in costliest_first(spots):
        if spot.error and not spot.error.already_lost:
            by_position.setdefault(spot.error.epd, Exercise(spot.entry.raw, spot.error.ply))
    routes.training.drill(title, list(by_position.values())[:_LONGEST_DRILL])


class SpotPanel(Card):
    def __init__(self, routes: Routes) -> None:
        self._routes = routes
        self.title = label(role="strong", wrap=True)
        widths = dict(zip((each.name for each in SPOT_COLUMNS), (0, 170, 90), strict=True))
        self.view = RowsView[Spot](_("Games behind the figure"), widths)
        self.drill = Button(_("Train these"), lambda: drill(routes, self.title.text(), self.view.shown))
        self.play, self.open = Button(_("Play it out")), Button(_("Open the game"), self._open, "primary")
        close = icon_button("close", _("Close the list"), lambda: self.hide(), "flat")
        buttons = row(self.open, self.play, self.drill)
        super().__init__(column(row((self.title, 1), close), (self.view, 1), buttons, margin=12))
        self.setFixedWidth(scaled(410))
        self.view.activated.connect(self._open)
        self.view.selectionModel().currentRowChanged.connect(self._offer)
        shortcuts(self, {"Esc": self.hide})
        self.hide()

    def show_spots(self, title: str, spots: Sequence[Spot], familiar: bool) -> None:
        self.title.setText(title)
        self.view.rows.show(spots, lambda spot: [*map(spelled, spot_row(spot, familiar).cells)])
        self.drill.setVisible(bool(spots) and spots[0].error is not None)
        self.show()
        self.view.enter()

    def _offer(self) -> None:
        actions = spot_row(self.view.current).actions if self.view.current else ()
        play = next((action for action in actions if isinstance(action, page.PlayOut)), None)
        self.play.action = partial(play_out, self._routes, play) if play else None
        self.play.setVisible(play is not None)

    def _open(self) -> None:
        spots = self.view.shown

        def mark(at: int) -> None:
            if spots is self.view.shown:
                self.view.selectRow(at)

        def make(at: int) -> Pick:
            return Pick(spots[at].entry.raw, spots[at].position, spots[at].entry.color, shown=partial(mark, at))

        if pick := pick_among(len(spots), make, self.view.currentIndex().row()):
            self._routes.open_game(pick)
