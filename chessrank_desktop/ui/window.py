"""The main window: the tabs, and the routes between their pages. A page is built when it is first wanted."""

from collections.abc import Sequence
from functools import cached_property, partial
from pathlib import Path
from typing import TYPE_CHECKING

import chess
from PySide6.QtCore import QTimer
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import QApplication, QStackedWidget, QWidget

from chessrank_desktop.app.games.loader import Loader
from chessrank_desktop.app.games.picks import Pick
from chessrank_desktop.app.home.offers import Offers
from chessrank_desktop.app.services import Services
from chessrank_desktop.base.moves import MoveList
from chessrank_desktop.pgn.tags import is_analysis, title
from chessrank_desktop.system.language import _
from chessrank_desktop.ui.dialogs.files import ask_before_quitting, choose_file, save_as, save_elsewhere
from chessrank_desktop.ui.games.opener import Opener
from chessrank_desktop.ui.home.page import HomePage
from chessrank_desktop.ui.kit.art import icon
from chessrank_desktop.ui.kit.keys import shortcuts
from chessrank_desktop.ui.kit.layout import bring_forward, column
from chessrank_desktop.ui.kit.messages import Banner, Toast
from chessrank_desktop.ui.kit.theme import apply_theme
from chessrank_desktop.ui.qt_application import TITLE
from chessrank_desktop.ui.top_bar import Tab, TopBar
from chessrank_desktop.ui.warm_up import warm_up

if TYPE_CHECKING:
    from chessrank_desktop.app.board.session import BoardSession
    from chessrank_desktop.app.explorer.references import ReferencesModel
    from chessrank_desktop.app.review.session import GameSession, ReviewSession
    from chessrank_desktop.app.training.session import TrainingSession
    from chessrank_desktop.ui.analysis.page import AnalysisPage
    from chessrank_desktop.ui.library.page import LibraryPage
    from chessrank_desktop.ui.repertoire.page import OpeningsPage
    from chessrank_desktop.ui.report.page import ReportPage
    from chessrank_desktop.ui.review.board_page import BoardPage
    from chessrank_desktop.ui.review.page import ReviewPage
    from chessrank_desktop.ui.training.page import PracticePage

_LAUNCH_MS = 150
_FILE_MS = 700
"""How long the game of a file that came with the launch may take, before Home shows in its place."""
_LEAST_SIZE = (940, 584)
"""Left to itself, Qt would widen the window beyond the screen for a page in large text."""


class MainWindow(QWidget):
    def __init__(self, services: Services, file: Path | None = None, frame: QWidget | None = None) -> None:
        super().__init__(frame, windowTitle=TITLE, acceptDrops=True)
        self.services = services
        self.setMinimumSize(*_LEAST_SIZE)
        self._apply_theme()
        self.setWindowIcon(icon("app"))
        self.loader = Loader(services)
        self.opener = Opener(self, services, self.loader, self)
        self.offers = Offers(services, self._download, self._choose_engine)
        self.banner = Banner()
        self.toast = Toast(self)
        self._quits_anyway = False
        self._drilling = self._on_analysis = False
        self._pages = QStackedWidget()
        self.top = TopBar(services, self.opener, lambda: self._last_board.exporter, self)
        self.home = HomePage(services, self, self.opener)
        self.home.setParent(self._pages)  # So that it ends with the window, even if it is never shown.
        self.home.hide()
        self.setLayout(column(self.top, self.banner, (self._pages, 1), gap=0))
        self._connect()
        services.notice("settings", services.startup_warnings)
        self._warming_up = services.runner.start(lambda _task: services.database.open())
        if file:
            self.open_file(file)
            self.review.prepare()  # While the file is read.
        else:
            self.top.tabs.choose(Tab.HOME)
        QTimer.singleShot(_FILE_MS if file else _LAUNCH_MS, self, self._after_launch)

    @cached_property
    def review(self) -> "ReviewPage":
        from chessrank_desktop.app.review.session import ReviewSession
        from chessrank_desktop.ui.review.page import ReviewPage

        session = ReviewSession(self.services)
        session.current.board_for = lambda tags: (
            (self.analysis.session if is_analysis(tags) and title(tags) else session).current
        )
        page = ReviewPage(session, self.loader, self.references, self, self._pages)
        page.analysis_wanted.connect(partial(self._analyse, session))
        self._follow(session, Tab.REVIEW)
        return page

    @property
    def session(self) -> "ReviewSession":
        return self.review.session

    @cached_property
    def analysis(self) -> "AnalysisPage":
        from chessrank_desktop.app.analysis.session import AnalysisSession
        from chessrank_desktop.ui.analysis.page import AnalysisPage

        page = AnalysisPage(AnalysisSession(self.services), self.references, self, self._pages)
        self._follow(page.session, Tab.ANALYSIS)
        return page

    @cached_property
    def references(self) -> "ReferencesModel":
        from chessrank_desktop.app.explorer.references import ReferencesModel

        return ReferencesModel(self.services)

    @cached_property
    def library(self) -> "LibraryPage":
        from chessrank_desktop.ui.library.page import LibraryPage

        return LibraryPage(self.services, self)

    @cached_property
    def openings(self) -> "OpeningsPage":
        from chessrank_desktop.ui.repertoire.page import OpeningsPage

        return OpeningsPage(self.services, self)

    @cached_property
    def report(self) -> "ReportPage":
        from chessrank_desktop.ui.report.page import ReportPage

        return ReportPage(self.services, self)

    @cached_property
    def practice(self) -> "PracticePage":
        from chessrank_desktop.ui.training.page import PracticePage

        return PracticePage(self.services, self.training)

    @cached_property
    def training(self) -> "TrainingSession":
        from chessrank_desktop.app.training.session import TrainingSession

        session = TrainingSession(self.services)
        session.began.connect(partial(self._show_training, Tab.PRACTICE, drilling=True))
        session.ended.connect(self.show_practice)
        session.plan_left.connect(partial(self._show_training, Tab.HOME, drilling=False))
        session.game_wanted.connect(self.open_game)
        session.export_wanted.connect(partial(save_as, self, self.services, _("Export puzzles"), "puzzles.pgn"))
        return session

    @cached_property
    def drill_page(self) -> "BoardPage":
        from chessrank_desktop.ui.review.board_page import BoardPage

        page = BoardPage(self.training, self._pages)
        page.analysis_wanted.connect(partial(self._analyse, self.training))
        return page

    def open_game(self, pick: Pick) -> None:
        self.session.open(pick)

    def open_file(self, path: Path) -> None:
        self.loader.load_files([path])

    def open_line(self, line: MoveList, side: chess.Color, *, play: bool = False) -> None:
        self.session.play_out(line, side) if play else self.analysis.session.open_line(line, side)

    def enter_game(self, line: MoveList) -> None:
        self.session.enter_game(line)

    def show_practice(self) -> None:
        self._show_training(Tab.PRACTICE, drilling=False)

    def show_report(self, game_ids: Sequence[int] = ()) -> None:
        self.top.tabs.choose(Tab.REPORT)
        self.report.report_on(game_ids)

    def show_library(self, position: chess.Board | None = None) -> None:
        self.top.tabs.choose(Tab.LIBRARY)
        if position:
            self.library.show_position(position)

    def show_openings(self, line: MoveList, side: chess.Color) -> None:
        self.top.tabs.choose(Tab.OPENINGS)
        self.openings.show_line(line, side)

    def shown_position(self) -> chess.Board:
        game = self._last_board.session.game
        return game.board(game.cursor)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if event.mimeData().hasUrls() or event.mimeData().hasText():
            event.acceptProposedAction()

    def dropEvent(self, event: QDropEvent) -> None:
        self.opener.open_data(event.mimeData())

    def leave(self) -> None:
        """For another profile. Work goes on, but for a search that would never end."""
        if "analysis" in vars(self):
            self.analysis.session.findings.shown.analyst.stop_endless()

    def settled(self) -> bool:
        """Whether it can close without a question."""
        return self._quits_anyway or (not self.services.exports and self.services.settle())

    def closeEvent(self, event: QCloseEvent) -> None:
        if not self.settled():
            event.ignore()
            ask_before_quitting(self, self.services, self._quit_anyway)
            return
        if self.isVisible() and not self.services.startup_warnings:  # Settings with a fault are left as they are.
            self.services.remember(geometry=bytes(self.window().saveGeometry().toBase64().data()).decode())
        self.hide()
        self.services.close()

    def _quit_anyway(self) -> None:
        self._quits_anyway = True
        self._quit()

    def _quit(self) -> None:
        self.window().close()

    def _download(self, topic: str) -> None:
        from chessrank_desktop.ui.dialogs.downloads import MaiaDialog, StockfishDialog

        (MaiaDialog if topic == "maia" else StockfishDialog)(self, self.services).open()

    def _choose_engine(self) -> None:
        choose_file(self, _("Choose a chess engine"), lambda name: self.services.change(engine=name))

    def _connect(self) -> None:
        services, tabs = self.services, self.top.tabs
        tabs.chosen.connect(self._show_tab)
        self.loader.picked.connect(self.open_game)
        services.warned.connect(partial(self.banner.add, "warning"))
        services.rescue_wanted.connect(partial(save_elsewhere, self, services))
        services.noticed.connect(self.banner.post)
        services.mentioned.connect(self.toast.say)
        services.settings_changed.connect(self._apply_theme)
        QApplication.styleHints().colorSchemeChanged.connect(self._apply_theme)
        shortcuts(self, {f"Ctrl+{tab + 1}": partial(tabs.choose, tab) for tab in Tab} | {"Ctrl+Q": self._quit})

    def _after_launch(self) -> None:
        if not self._pages.count():
            self.top.tabs.choose(Tab.HOME)
        self._warming_up = self.services.runner.start(partial(warm_up, self.services, lambda: self.review))

    def _apply_theme(self) -> None:
        apply_theme(self.window(), self.services.settings)
        self.update()

    def _show_training(self, tab: Tab, *, drilling: bool) -> None:
        self._drilling = drilling
        self.top.tabs.choose(tab)

    def _show_tab(self, index: int) -> None:
        if index == Tab.REVIEW and not self.session.ready:
            self.opener.enter_game()
        if index == Tab.ANALYSIS and not self.analysis.session.ready:
            self.open_line(MoveList(), chess.WHITE)
        page = self.drill_page if index == Tab.PRACTICE and self._drilling else getattr(self, Tab(index).name.lower())
        bring_forward(self._pages, page)
        self.top.enable_export(index in (Tab.REVIEW, Tab.ANALYSIS))
        if index in (Tab.REVIEW, Tab.ANALYSIS):
            self._on_analysis = index == Tab.ANALYSIS
            self._show_title()
        elif "review" in vars(self) and self.session.review.complete:
            self.offers.advise()

    @property
    def _last_board(self) -> "ReviewPage | AnalysisPage":
        return self.analysis if self._on_analysis else self.review

    def _follow(self, session: "GameSession", tab: Tab) -> None:
        session.current.opened.connect(lambda: self.services.notice("export"))
        session.current.opened.connect(partial(self.top.tabs.choose, tab))
        session.current.changed.connect(self._show_title)

    def _analyse(self, session: "BoardSession") -> None:
        self.analysis.session.open_line(session.line, session.bottom, session.view.players)

    def _show_title(self) -> None:
        self.setWindowTitle(f"{self._last_board.session.current.title} · {TITLE}")
