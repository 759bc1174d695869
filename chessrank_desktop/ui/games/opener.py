"""The ways in: file dialog, drop, paste, a site, a set-up position and the bundled game."""

import re
from pathlib import Path

import chess
from PySide6.QtCore import QMimeData
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QWidget

from chessrank_desktop.app.games.loader import Loader
from chessrank_desktop.app.services import Services
from chessrank_desktop.base.moves import MoveList
from chessrank_desktop.pgn.fen import PositionError, read_fen
from chessrank_desktop.system.language import _
from chessrank_desktop.system.paths import resource
from chessrank_desktop.ui.dialogs.files import choose_games
from chessrank_desktop.ui.routes import Routes

_FEN = re.compile(r"\w{1,8}(/\w{1,8}){4,}( [\w-]+)*")
_LINK = re.compile(r"(https?://)?(www\.)?(lichess\.org|chess\.com)/\S+", re.IGNORECASE)
_PGN = re.compile(r'\[\w+ "|\b1\.\s*N?[a-h][34]\b')


def holds_a_game(data: QMimeData) -> bool:
    """Or a position, a link or a file: something to open, and not words to search for."""
    start = " ".join(data.text()[:200].split())
    return data.hasUrls() or any(each.search(start) for each in (_PGN, _FEN, _LINK))


class Opener:
    """Its dialogs are imported when they are first wanted, which keeps the launch short."""

    def __init__(self, window: QWidget, services: Services, loader: Loader, routes: Routes) -> None:
        self._window, self._services, self._loader, self._routes = window, services, loader, routes
        services.encoding_wanted.connect(self._choose_encoding)

    def choose_file(self) -> None:
        choose_games(self._window, _("Open games"), self._loader.load_files, self._services.games_folder)

    def open_classic(self) -> None:
        self._loader.load_files([resource("classic.pgn")], remember=False)

    def paste(self) -> None:
        self.open_data(QGuiApplication.clipboard().mimeData() or QMimeData())

    def open_data(self, data: QMimeData) -> None:
        text = data.text().strip()
        if paths := [Path(url.toLocalFile()) for url in data.urls() if url.isLocalFile()]:
            self._loader.load_files(paths)
        elif not text:
            self._services.mentioned.emit(
                _("There is nothing to paste. First copy a game, a position or a link to a game.")
            )
        elif _LINK.fullmatch(text):
            self.fetch(text)
        elif _FEN.fullmatch(" ".join(text[:200].split())):
            self._open_fen(text)
        else:
            self._loader.load_text(text)

    def fetch(self, link: str = "") -> None:
        from chessrank_desktop.ui.dialogs.fetch import SourcesDialog

        dialog = SourcesDialog(self._window, self._services, link)
        dialog.fetched.connect(lambda text, _name, warnings: self._loader.load_text(text, warnings))
        dialog.open()

    def set_up(self) -> None:
        from chessrank_desktop.ui.dialogs.setup import SetupDialog

        dialog = SetupDialog(self._window, self._routes.shown_position())
        dialog.chosen.connect(self._open_position)
        dialog.open()

    def enter_game(self) -> None:
        self._services.notice("file")
        self._routes.enter_game(MoveList())

    def _choose_encoding(self, path: Path) -> None:
        from chessrank_desktop.ui.dialogs.encoding import EncodingDialog

        def chosen() -> None:
            self._loader.load_files(self._loader.paths if path in self._loader.paths else [path])

        dialog = EncodingDialog(self._window, self._services, path)
        dialog.accepted.connect(chosen)
        dialog.open()

    def _open_position(self, board: chess.Board) -> None:
        self._services.notice("file")
        self._routes.open_line(MoveList((), board.fen(), board.chess960), board.turn)

    def _open_fen(self, text: str) -> None:
        try:
            self._open_position(read_fen(text))
        except PositionError as error:
            self._services.notice("file", [str(error)])
