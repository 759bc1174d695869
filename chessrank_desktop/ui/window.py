"""The main window. All but the first page is imported and built when it is wanted, which keeps the launch short."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import cached_property, partial
from pathlib import Path
from typing import TYPE_CHECKING

import chess
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import QApplication, QStackedWidget, QWidget

from chessrank_desktop.engine.locate import EngineError, locate_engine
from chessrank_desktop.ui.games.welcome import Welcome
from chessrank_desktop.ui.kit.art import icon
from chessrank_desktop.ui.kit.banner import Banner
from chessrank_desktop.ui.kit.tasks import Task
from chessrank_desktop.ui.kit.theme import apply_theme
from chessrank_desktop.ui.kit.toast import Toast
from chessrank_desktop.ui.kit.widgets import column, shortcuts
from chessrank_desktop.ui.services import Services
from chessrank_desktop.ui.top_bar import TopBar

if TYPE_CHECKING:
    from chessrank_desktop.games.game import Game
    from chessrank_desktop.report.entry import Spot
    from chessrank_desktop.ui.games.library_page import LibraryPage
    from chessrank_desktop.ui.games.loader import Loader
    from chessrank_desktop.ui.games.opener import Opener
    from chessrank_desktop.ui.review.workspace import Workspace
    from chessrank_desktop.ui.study.practice_page import PracticePage
    from chessrank_desktop.ui.study.report_page import ReportPage

TITLE = "ChessRank Desktop"
REVIEW, REPORT, PRACTICE, LIBRARY = range(4)


class MainWindow(QWidget):
    def __init__(self, services: Services) -> None:
        super().__init__(windowTitle=TITLE, acceptDrops=True)
        self.services = services
        self._apply_theme()
        self.setWindowIcon(icon("app"))
        self.has_game = False
        self.banner = Banner()
        self.toast = Toast(self)
        self.top = self._top_bar()
        self.welcome = self._welcome()
        self._pages = QStackedWidget()
        self._pages.addWidget(self.welcome)
        self.setLayout(column(self.top, self.banner, (self._pages, 1), gap=0))
        self._connect()
        self.welcome.setFocus()
        self.banner.post("settings", services.startup_warnings)
        Task(self, lambda _: locate_engine(services.engine_command), None, self._on_engine_failed)

    @cached_property
    def loader(self) -> "Loader":
        from chessrank_desktop.ui.games.loader import Loader

        loader = Loader(self)
        loader.reported.connect(self.banner.post)
        loader.opened.connect(self._on_opened)
        return loader

    @cached_property
    def opener(self) -> "Opener":
        from chessrank_desktop.ui.games.opener import Opener

        return Opener(self, self.services, self.loader, self._shown_position)

    @cached_property
    def workspace(self) -> "Workspace":
        """Whatever `prepare` has not yet built of it is built now."""
        page = self._unfinished_workspace
        for _ in page.building:
            pass
        self._pages.addWidget(page)
        return page

    @cached_property
    def _unfinished_workspace(self) -> "Workspace":
        from chessrank_desktop.ui.review.workspace import Workspace

        return Workspace(self.services, self.loader, self._pages)

    @cached_property
    def report(self) -> "ReportPage":
        from chessrank_desktop.ui.study.report_page import ReportPage

        page = ReportPage(self.services, self.loader)
        page.spot_chosen.connect(lambda spot: self._open_spot(spot, page.spots.step))
        page.drill_wanted.connect(self._drill)
        self._pages.addWidget(page)
        return page

    @cached_property
    def practice(self) -> "PracticePage":
        from chessrank_desktop.ui.study.practice_page import PracticePage

        page = PracticePage(self.services)
        page.spot_chosen.connect(self._open_spot)
        self._pages.addWidget(page)
        return page

    @cached_property
    def library(self) -> "LibraryPage":
        from chessrank_desktop.ui.games.library_page import LibraryPage

        page = LibraryPage(self.services)
        page.chosen.connect(self._open_saved)
        self._pages.addWidget(page)
        return page

    def prepare(self) -> Iterator[None]:
        """Get the Review tab ready in short steps, so that a game then opens at once."""
        yield from self._unfinished_workspace.building
        yield from self.workspace.rehearse()

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if event.mimeData().hasUrls() or event.mimeData().hasText():
            event.acceptProposedAction()

    def dropEvent(self, event: QDropEvent) -> None:
        self.opener.open_data(event.mimeData())

    def closeEvent(self, event: QCloseEvent) -> None:
        self.hide()
        for task in self.findChildren(Task):
            task.cancel()
        self.services.close()

    def _top_bar(self) -> TopBar:
        opening = {
            "Open a file…": ("Ctrl+O", lambda: self.opener.choose_file()),
            "Paste PGN, FEN or link": ("Ctrl+V", lambda: self.opener.paste()),
            "Import from Lichess or chess.com…": ("Ctrl+I", lambda: self.opener.fetch()),
            "Set up a position…": ("Ctrl+N", lambda: self.opener.set_up()),
            "A classic game": ("", lambda: self.opener.open_classic()),
        }
        exporting = {
            "Annotated PGN…": ("Ctrl+S", lambda: self.workspace.exporter.save_pgn()),
            "Board image…": ("", lambda: self.workspace.exporter.save_image()),
            "Copy PGN": ("Ctrl+Shift+C", lambda: self.workspace.exporter.copy_pgn()),
            "Copy FEN": ("Ctrl+Shift+F", lambda: self.workspace.exporter.copy_fen()),
        }
        bar = TopBar(self.services, opening, exporting, self._show_keys, self._show_settings)
        bar.enable_export(False)
        return bar

    def _welcome(self) -> Welcome:
        ways = {
            "Open a PGN file": lambda: self.opener.choose_file(),
            "Import from Lichess or chess.com": lambda: self.opener.fetch(),
            "Paste a PGN or a FEN": lambda: self.opener.paste(),
            "Set up a position, or enter a game": lambda: self.opener.set_up(),
            "Try a classic: Morphy at the Opera, 1858": lambda: self.opener.open_classic(),
        }
        return Welcome(ways, self.services.settings.recent_files, self._open_file)

    def _connect(self) -> None:
        services, tabs = self.services, self.top.tabs
        tabs.chosen.connect(self._show_tab)
        self.top.recent_chosen.connect(self._open_file)
        services.warned.connect(self._on_warning)
        services.reported.connect(self.banner.post)
        services.mentioned.connect(self.toast.say)
        services.engine_failed.connect(self._on_engine_failed)
        services.method_changed.connect(lambda: self.banner.post("engine", []))
        services.settings_changed.connect(self._apply_theme)
        services.tables_wanted.connect(self._download_tables)
        QApplication.styleHints().colorSchemeChanged.connect(self._apply_theme)
        keys = {f"Ctrl+{index + 1}": partial(tabs.choose, index) for index in range(len(tabs.buttons))}
        shortcuts(self, {**keys, "? F1": self._show_keys, "Ctrl+,": self._show_settings, "Ctrl+Q": self.close})

    def _apply_theme(self) -> None:
        app = QApplication.instance()
        assert isinstance(app, QApplication)
        apply_theme(app, self.services.settings.theme)

    def _show_tab(self, index: int) -> None:
        name = ("workspace" if self.has_game else "welcome", "report", "practice", "library")[index]
        self._pages.setCurrentWidget(getattr(self, name))
        self.top.enable_export(index == REVIEW and self.has_game)

    def _open_file(self, path: Path) -> None:
        self.opener.open_file(path)

    def _shown_position(self) -> chess.Board:
        return self.workspace.session.board if self.has_game else chess.Board()

    def _on_opened(self, game: "Game", position: int, keep: bool) -> None:
        self.has_game = True
        for topic in ("engine", "export"):
            self.banner.post(topic, [])
        self.top.tabs.choose(REVIEW)
        self.workspace.open(game, position, keep, self.services.settings.player)
        self.setWindowTitle(f"{self.workspace.title} · {TITLE}")

    def _open_spot(self, spot: "Spot", step: Callable[[int], None] | None = None) -> None:
        self.services.remember(player=spot.entry.raw.head()[0].get("White" if spot.entry.color else "Black", ""))
        self.loader.open_raw(lambda: spot.entry.raw, spot.position, step)

    def _open_saved(self, game_id: int) -> None:
        from chessrank_desktop.library.games import saved_game

        self.loader.open_raw(lambda: saved_game(self.services.database, game_id), 0, self.library.table.step)

    def _drill(self, title: str, spots: list["Spot"]) -> None:
        self.practice.drill(title, spots)
        self.top.tabs.choose(PRACTICE)

    def _on_warning(self, text: str) -> None:
        self.banner.add("warning", text)

    def _on_engine_failed(self, error: Exception) -> None:
        ways = {"Download Stockfish…": self._download_engine, "Choose an engine…": self._choose_engine}
        self.banner.post("engine", [str(error)], ways if isinstance(error, EngineError) else None)

    def _choose_engine(self) -> None:
        from chessrank_desktop.ui.dialogs.dialog import choose_existing

        def use(names: list[str]) -> None:
            self.services.change(replace(self.services.settings, engine=names[0]))

        choose_existing(self, "Choose a chess engine", "All files (*)", use)

    def _download_engine(self) -> None:
        from chessrank_desktop.ui.dialogs.downloads import StockfishDialog

        StockfishDialog(self, self.services).open()

    def _download_tables(self) -> None:
        from chessrank_desktop.ui.dialogs.downloads import TablesDialog

        TablesDialog(self, self.services).open()

    def _show_settings(self) -> None:
        from chessrank_desktop.ui.dialogs.settings import SettingsDialog

        SettingsDialog(self, self.services).open()

    def _show_keys(self) -> None:
        from chessrank_desktop.ui.dialogs.keys import KeysDialog

        KeysDialog(self).open()
