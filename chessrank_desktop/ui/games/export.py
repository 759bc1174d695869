"""Getting the game, the position and the board out of the window."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QBuffer
from PySide6.QtGui import QGuiApplication, QImage

from chessrank_desktop.app.review.exports import html_export, pgn_export
from chessrank_desktop.app.review.session import GameSession
from chessrank_desktop.app.work.runner import Task
from chessrank_desktop.system.language import _
from chessrank_desktop.ui.board.view import BoardView, board_image
from chessrank_desktop.ui.dialogs.files import save_as
from chessrank_desktop.ui.games.card import summary_card


class Exporter:
    def __init__(self, session: GameSession, board: BoardView) -> None:
        self._session, self._board = session, board

    def save_pgn(self) -> None:
        """With the review, once its labels are settled."""
        self._save(_("Export annotated PGN"), _("{game} reviewed"), ".pgn", pgn_export(self._session))

    def save_image(self) -> None:
        image = board_image(self._board.scene, self._board.orientation)
        self._save(_("Save the board"), _("{game} board"), ".png", partial(png_bytes, image))

    def save_page(self) -> None:
        if reviewed := self._session.review.require_explained():
            self._save(_("Share as a web page"), _("{game} reviewed"), ".html", html_export(self._session, reviewed))

    def save_card(self) -> None:
        if image := self._card():
            self._save(_("Save the summary card"), _("{game} summary"), ".png", partial(png_bytes, image))

    def copy_card(self) -> None:
        if image := self._card():
            QGuiApplication.clipboard().setImage(image)
            self._session.services.mentioned.emit(_("The summary card is on the clipboard."))

    def copy_pgn(self) -> None:
        self._session.start("copy", pgn_export(self._session), QGuiApplication.clipboard().setText)

    def copy_fen(self) -> None:
        QGuiApplication.clipboard().setText(self._session.scene.board.fen())

    def _card(self) -> QImage | None:
        session = self._session
        if not (reviewed := session.review.require_explained()):
            return None
        return summary_card(session.current.record, reviewed, session.bottom, session.services.familiar)

    def _save(self, title: str, name: str, suffix: str, content: Callable[[Task], str | bytes]) -> None:
        name = name.format(game=self._session.current.title.replace("–", "-"))
        save_as(self._board, self._session.services, title, name + suffix, content)


def png_bytes(image: QImage, _task: Task) -> bytes:
    buffer = QBuffer()
    image.save(buffer, "PNG")  # type: ignore[call-overload]
    return bytes(buffer.data().data())
