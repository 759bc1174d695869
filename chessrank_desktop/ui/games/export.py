"""Getting the game, the position and the board out of the window."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QBuffer, QObject
from PySide6.QtGui import QGuiApplication, QImage

from chessrank_desktop.base.atomic import is_input
from chessrank_desktop.base.errors import ChessRankError
from chessrank_desktop.games.reader import holds_only
from chessrank_desktop.games.write import write_game
from chessrank_desktop.output.annotated import annotated_pgn
from chessrank_desktop.ui.dialogs.saving import save_as
from chessrank_desktop.ui.games.loader import Loader
from chessrank_desktop.ui.kit.tasks import Task
from chessrank_desktop.ui.review.page import ReviewPage
from chessrank_desktop.wording import terms


class Exporter(QObject):
    def __init__(self, page: ReviewPage, loader: Loader) -> None:
        super().__init__(page)
        self._page, self._session, self._loader = page, page.session, loader

    def save_pgn(self) -> None:
        write = self._annotated()
        if write is None:
            self._session.services.mentioned.emit("The review is not finished yet, so there is nothing to export.")
            return
        sources, game = self._loader.paths, self._session.game

        def content(target: Path) -> str:
            if is_input(target, sources) and (game.warnings or not holds_only(target, [game.text])):
                raise ChessRankError(f"{target} was not replaced: it holds more than this game. Choose another name.")
            return write()

        self._save("Export annotated PGN", "reviewed.pgn", content)

    def save_image(self) -> None:
        image = self._page.board.image()
        self._save("Save the board", "board.png", lambda _: _png(image))

    def copy_pgn(self) -> None:
        """With the review, once that is finished."""
        game = self._session.game
        write = self._annotated() or (lambda: write_game(game))
        Task(self, lambda _: write(), QGuiApplication.clipboard().setText)

    def copy_fen(self) -> None:
        QGuiApplication.clipboard().setText(self._session.board.fen())

    def _annotated(self) -> Callable[[], str] | None:
        game, update, familiar = self._session.listed, self._session.update, self._session.services.familiar
        if not self._session.has_game:
            return lambda: write_game(game)
        if not (update and update.labels_final):
            return None
        return lambda: annotated_pgn(game, update.review, update.analysis.engine, familiar)

    def _save(self, title: str, ending: str, content: Callable[[Path], str | bytes]) -> None:
        players = " - ".join(terms.player_name(self._session.game, color) for color in (True, False))
        save_as(self._page, self._session.services, title, f"{players} {ending}", content)


def _png(image: QImage) -> bytes:
    buffer = QBuffer()
    image.save(buffer, "PNG")  # type: ignore[call-overload]
    return bytes(buffer.data().data())
