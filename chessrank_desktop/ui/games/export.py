"""Getting the game, the position and the board out of the window, and a game's summary as one picture for a chat."""

from collections.abc import Callable
from functools import partial

import chess
from PySide6.QtCore import QBuffer, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QGuiApplication, QImage, QPainter, QPolygonF

from chessrank_desktop.app.board.scene import Scene
from chessrank_desktop.app.review.exports import html_export, pgn_export
from chessrank_desktop.app.review.reviewed_game import ReviewedGame
from chessrank_desktop.app.review.session import GameSession
from chessrank_desktop.app.work.runner import Task
from chessrank_desktop.pgn.game import Game
from chessrank_desktop.pgn.letters import spelled
from chessrank_desktop.pgn.words import result_text
from chessrank_desktop.review import terms
from chessrank_desktop.review import words as verdicts
from chessrank_desktop.scoring.label import ERRORS, PRAISED, Label
from chessrank_desktop.scoring.review import Review, Verdict
from chessrank_desktop.system.language import _
from chessrank_desktop.ui.board.view import BoardView, board_image
from chessrank_desktop.ui.dialogs.files import save_as
from chessrank_desktop.ui.kit.art import CENTRED, LEFT, RIGHT, badge, draw_elided
from chessrank_desktop.ui.kit.theme import DARK
from chessrank_desktop.ui.review.gauges import drawn_share

_WIDTH, _HEIGHT = 1200, 630
_BOARD = QRectF(32, 32, 528, 528)
_PANEL = QRectF(600, 32, 568, 566)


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


def summary_card(game: Game, reviewed: ReviewedGame, bottom: chess.Color, familiar: bool) -> QImage:
    """The board shows the game's most striking move."""
    review, moment = reviewed.review, _most_striking(reviewed.review)
    image = QImage(_WIDTH, _HEIGHT, QImage.Format.Format_RGB32)
    image.fill(QColor(DARK.card))
    ply = moment.ply if moment else len(game.moves.moves) - 1
    scene = Scene(game.moves.boards[ply + 1], game.moves.moves[ply], moment.label if moment else None)
    headline = spelled(verdicts.headline(moment, familiar)) if moment else ""
    with QPainter(image) as painter:
        painter.setRenderHints(QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform)
        painter.drawImage(_BOARD, board_image(scene, bottom, int(_BOARD.width())))
        _write(painter, QRectF(32, 568, 528, 36), headline, 22, LEFT)
        _paint_sides(painter, game, review, familiar)
        _paint_graph(painter, QRectF(_PANEL.left(), 478, _PANEL.width(), 82), review)
        opening = review.opening.name if review.opening else ""
        _write(painter, QRectF(_PANEL.left(), 568, 390, 36), opening, 17, LEFT, DARK.dim)
        _write(painter, QRectF(_PANEL.left(), 568, _PANEL.width(), 36), "ChessRank Desktop", 17, RIGHT, DARK.accent)
    return image


def _most_striking(review: Review) -> Verdict | None:
    notable = [verdict for verdict in review.verdicts if verdict and verdict.label in ERRORS + PRAISED]
    return max(notable, key=lambda verdict: (verdict.label is Label.BRILLIANT, verdict.loss), default=None)


def _paint_sides(painter: QPainter, game: Game, review: Review, familiar: bool) -> None:
    assert review.sides is not None
    left, width = _PANEL.left(), _PANEL.width()
    _write(painter, QRectF(left, 32, width, 40), result_text(game.outcome), 26, CENTRED)
    _write(painter, QRectF(left, 76, width, 76), _("Accuracy"), 20, CENTRED, DARK.dim)
    for color, align, start in ((chess.WHITE, LEFT, left), (chess.BLACK, RIGHT, left + width - 235)):
        side = review.sides[color]
        _write(painter, QRectF(start, 32, 235, 40), terms.player_name(game, color), 26, align)
        _write(painter, QRectF(start, 76, 235, 76), terms.figure(side.accuracy), 62, align)
        for index, label in enumerate((*PRAISED, Label.BEST, *ERRORS)):
            top = 168 + 42 * index
            _write(painter, QRectF(start, top, 235, 40), f"  {side.counts[label] or '·'}  ", 24, align)
            if color:
                painter.drawPixmap(round(left + 180), top + 6, badge(label, 28, 1))
                _write(painter, QRectF(left + 222, top, 270, 40), terms.label_name(label, familiar), 22, LEFT, DARK.dim)


def _paint_graph(painter: QPainter, plot: QRectF, review: Review) -> None:
    step = plot.width() / (len(review.scores) - 1)
    shares = (drawn_share(score, review.curve) if score else 0.5 for score in review.scores)
    points = [
        QPointF(plot.left() + step * at, plot.bottom() - plot.height() * share) for at, share in enumerate(shares)
    ]
    painter.fillRect(plot, DARK.black_side)
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(QColor(DARK.white_side))
    painter.drawPolygon(QPolygonF([plot.bottomLeft(), *points, plot.bottomRight()]))
    painter.fillRect(QRectF(plot.left(), plot.center().y(), plot.width(), 1), DARK.faint)


def _write(
    painter: QPainter, rect: QRectF, text: str, pixels: int, align: Qt.AlignmentFlag, color: str = DARK.text
) -> None:
    letters = QFont()
    letters.setPixelSize(pixels)
    letters.setBold(color == DARK.text)
    draw_elided(painter, rect, text, letters, color, align)
