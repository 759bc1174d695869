"""The games or the positions behind one of the Report's figures."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QModelIndex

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


def follow(routes: Routes, action: page.ShowGame | page.PlayOut | page.Drill) -> None:
    if isinstance(action, page.Drill):
        routes.training.drill(action.title, _exercises(action.spots))
    elif isinstance(action, page.PlayOut):
        routes.training.convert(action.entry.raw, action.position, action.entry.opponent)
    else:
        routes.open_game(Pick(action.entry.raw, action.position, action.entry.color))


def _exercises(spots: Sequence[Spot]) -> list[Exercise]:
    """The costliest, and each position once."""
    by_position: dict[str, Exercise] = {}
    for spot in costliest_first(spots):
        if spot.error and not spot.error.already_lost:
            by_position.setdefault(spot.error.epd, Exercise(spot.entry.raw, spot.error.ply))
    return list(by_position.values())[:_LONGEST_DRILL]


def _pick(spots: Sequence[Spot], index: int, shown: Callable[[int], object]) -> Pick | None:
    def make(at: int) -> Pick:
        return Pick(spots[at].entry.raw, spots[at].position, spots[at].entry.color, shown=partial(shown, at))

    return pick_among(len(spots), make, index)


class SpotPanel(Card):
    def __init__(self, routes: Routes) -> None:
        self._routes = routes
        self._spots: Sequence[Spot] = ()
        self._play: page.PlayOut | None = None
        self.title = label(role="strong", wrap=True)
        widths = dict(zip((each.name for each in SPOT_COLUMNS), (0, 170, 90), strict=True))
        self.view = RowsView(_("Games behind the figure"), widths)
        self.drill = Button(_("Train these"), lambda: routes.training.drill(self.title.text(), _exercises(self._spots)))
        self.play = Button(_("Play it out"), lambda: follow(routes, self._play) if self._play else None)
        self.open = Button(_("Open the game"), lambda: self._open(self.view.currentIndex()), "primary")
        close = icon_button("close", _("Close the list"), lambda: self.hide(), "flat")
        buttons = row(self.open, self.play, self.drill)
        super().__init__(column(row((self.title, 1), close), (self.view, 1), buttons, margin=12))
        self.setFixedWidth(scaled(410))
        self.view.activated.connect(self._open)
        self.view.selectionModel().currentRowChanged.connect(self._offer)
        shortcuts(self, {"Esc": self.hide})
        self.hide()

    def show_spots(self, title: str, spots: Sequence[Spot], familiar: bool) -> None:
        self._spots = spots
        self.title.setText(title)
        self.view.rows.show(spots, lambda spot: [*map(spelled, spot_row(spot, familiar).cells)])
        self.drill.setVisible(bool(spots) and spots[0].error is not None)
        self.show()
        self.view.enter()

    def _offer(self, index: QModelIndex) -> None:
        actions = spot_row(self._spots[index.row()]).actions if index.isValid() else ()
        self._play = next((action for action in actions if isinstance(action, page.PlayOut)), None)
        self.play.setVisible(self._play is not None)

    def _open(self, index: QModelIndex) -> None:
        spots = self._spots
        if pick := _pick(spots, index.row(), lambda at: self.view.selectRow(at) if spots is self._spots else None):
            self._routes.open_game(pick)
