"""The ways in: file dialog, drop, paste, a site, a set-up position and the bundled game."""

import re
from collections.abc import Callable, Sequence
from pathlib import Path

import chess
from PySide6.QtCore import QMimeData, QObject
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QWidget

from chessrank_desktop.base.fen import PositionError, read_fen
from chessrank_desktop.base.inputs import is_stdin
from chessrank_desktop.base.paths import resource
from chessrank_desktop.ui.dialogs.dialog import GAME_FILES, choose_existing
from chessrank_desktop.ui.games.loader import Loader
from chessrank_desktop.ui.services import Services

_RECENT_FILES = 10
_FEN = re.compile(r"\w{1,8}(/\w{1,8}){4,}( [\w-]+)*")
_LINK = re.compile(r"(https?://)?(www\.)?(lichess\.org|chess\.com)/\S+", re.IGNORECASE)


class Opener(QObject):
    """Its dialogs are imported when they are first wanted, which keeps the launch short."""

    def __init__(self, window: QWidget, services: Services, loader: Loader, shown: Callable[[], chess.Board]) -> None:
        super().__init__(window)
        self._window, self._services, self._loader, self._shown = window, services, loader, shown
        loader.finished.connect(self._remember)

    def open_file(self, path: Path) -> None:
        self._loader.load_files([path])

    def choose_file(self) -> None:
        folder = self._services.games_folder
        choose_existing(
            self._window, "Open games", GAME_FILES, lambda names: self.open_file(Path(names[0])), folder=folder
        )

    def open_classic(self) -> None:
        self._loader.load_files([resource("classic.pgn")], keep=False)

    def paste(self) -> None:
        self.open_data(QGuiApplication.clipboard().mimeData() or QMimeData())

    def open_data(self, data: QMimeData) -> None:
        text = data.text().strip()
        if paths := [Path(url.toLocalFile()) for url in data.urls() if url.isLocalFile()]:
            self._loader.load_files(paths)
        elif not text:
            self._services.mentioned.emit("There is nothing to paste. Copy a PGN, a FEN or a game's link first.")
        elif _LINK.fullmatch(text):
            self.fetch(text)
        elif _FEN.fullmatch(" ".join(text[:200].split())):
            self._open_fen(text)
        else:
            self._loader.load_text(text)

    def fetch(self, link: str = "") -> None:
        from chessrank_desktop.ui.dialogs.fetch import FetchDialog

        dialog = FetchDialog(self._window, self._services, link)
        dialog.fetched.connect(self._on_fetched)
        dialog.open()

    def set_up(self) -> None:
        from chessrank_desktop.ui.dialogs.setup import SetupDialog

        dialog = SetupDialog(self._window, self._shown())
        dialog.chosen.connect(self._loader.open_position)
        dialog.open()

    def _open_fen(self, text: str) -> None:
        try:
            self._loader.open_position(read_fen(text))
            self._loader.reported.emit("file", [])
        except PositionError as error:
            self._loader.reported.emit("file", [str(error)])

    def _on_fetched(self, text: str, name: str, warnings: Sequence[str]) -> None:
        if name:
            self._services.remember(player=name)
        self._loader.load_text(text, warnings)

    def _remember(self, paths: Sequence[Path]) -> None:
        settings = self._services.settings
        files = (str(path.absolute()) for path in paths if not is_stdin(path))
        recent = tuple(dict.fromkeys([*files, *settings.recent_files]))
        self._services.remember(recent_files=recent[:_RECENT_FILES])
