"""The Review tab once a game is open: the page, the list of the file's games, Retry and the exports."""

from collections.abc import Iterator
from functools import partial

import chess
from PySide6.QtWidgets import QStackedWidget, QWidget

from chessrank_desktop.games.game import Game
from chessrank_desktop.report.selection import Selection
from chessrank_desktop.ui.games.export import Exporter
from chessrank_desktop.ui.games.loader import Loader
from chessrank_desktop.ui.games.table import GameTable
from chessrank_desktop.ui.kit.widgets import button, column, holder, shortcuts
from chessrank_desktop.ui.review.page import GAMES_TAB, ReviewPage
from chessrank_desktop.ui.review.session import Session
from chessrank_desktop.ui.services import Services
from chessrank_desktop.ui.study.retry import RetryView
from chessrank_desktop.wording import terms


class Workspace(QStackedWidget):
    def __init__(self, services: Services, loader: Loader, parent: QWidget) -> None:
        """It is hidden and empty until `building` has run to its end.

        The large parts get their parent from the start: a change of parent styles every widget in them again.
        """
        super().__init__(parent)
        self.hide()
        self._services, self._loader = services, loader
        self.building = self._build()

    def _build(self) -> Iterator[None]:
        services, loader = self._services, self._loader
        self.session = Session(services, self)
        self.games = GameTable("Games in the file", {"White": 0, "Black": 0, "Result": 64})
        self.games.view.verticalHeader().show()  # Each game's number in the file.
        self._stop = button("Stop reading", loader.stop, "flat")
        yield
        self.page = ReviewPage(self.session, self)
        yield from self.page.build(holder(column((self.games, 1), self._stop, gap=0)))
        self.exporter = Exporter(self.page, loader)
        self.retry: RetryView | None = None
        self._announced: object = None
        self.addWidget(self.page)
        self.page.tabs.buttons[GAMES_TAB].hide()
        self.page.retry_wanted.connect(self._start_retry)
        self.page.entry.entered.connect(loader.load_text)
        self.games.chosen.connect(loader.open_index)
        self.games.view.clicked.connect(self.games.choose_index)
        loader.shelved.connect(self._on_shelved)
        loader.grown.connect(self._on_grown)
        shortcuts(self.page, {"PgUp": partial(self._step, -1), "PgDown": partial(self._step, 1)})

    @property
    def title(self) -> str:
        players = (terms.player_name(self.session.game, color) for color in (chess.WHITE, chess.BLACK))
        return " – ".join(players) if self.session.has_game else "Analysis"

    def rehearse(self) -> Iterator[None]:
        """Style, lay out and paint the page unseen. The first time takes several times as long as any other."""
        for part in (self.page.summary, self, self.games):
            yield
            if self.isHidden() and (parent := self.parentWidget()):
                self.resize(parent.size())
                part.grab()

    def open(self, game: Game, position: int, keep: bool, player: str) -> None:
        """If `player` is in the game, that side goes at the bottom of the board."""
        if self.retry and self.currentWidget() is self.retry:
            self.retry.leave.click()
        self.session.open(game, position, keep=keep)
        side = Selection((player,)).side(game.tags) if player else None
        self.page.set_orientation(side if isinstance(side, bool) else game.moves.boards[0].turn)
        self.page.board.setFocus()
        if not self._loader.from_shelf:
            self.games.view.clearSelection()
            self.page.tabs.choose(0)

    def _step(self, games: int) -> None:
        if step := self.games.step if self._loader.from_shelf else self._loader.step:
            step(games)

    def _on_shelved(self) -> None:
        self.games.reset()
        self.games.show_listings(self._loader.shelf.listings, self._loader.index)
        self.page.tabs.choose(0)
        self._on_grown()

    def _on_grown(self) -> None:
        shelf, tab = self._loader.shelf, self.page.tabs.buttons[GAMES_TAB]
        self.games.show_growth()
        self._stop.setVisible(self._loader.reading)
        tab.setText(f"{len(shelf):,} games")
        tab.setVisible(len(shelf) > 1)
        if len(shelf) > 1 and shelf is not self._announced:
            self._announced = shelf
            self.page.tabs.choose(GAMES_TAB)

    def _start_retry(self) -> None:
        session = self.session
        if self.retry is None:
            self.retry = RetryView(self._services)
            self.retry.left.connect(self._end_retry)
            self.addWidget(self.retry)
        if not (session.review and session.review.sides):
            self._services.mentioned.emit("Retry starts once the review has judged every move.")
        elif self.retry.begin(session.review, session.game_position, self.page.board.orientation):
            self.page.analyst.stop()
            self.setCurrentWidget(self.retry)
            self.retry.board.setFocus()
        else:
            self._services.mentioned.emit("The side whose move is shown made no error to retry.")

    def _end_retry(self) -> None:
        """At the error that was retried last, where the review has the lines and the reason."""
        if self.retry and self.retry.puzzle:
            self.session.go(self.retry.puzzle.ply + 1)
        self.setCurrentWidget(self.page)
        self.page.board.setFocus()
