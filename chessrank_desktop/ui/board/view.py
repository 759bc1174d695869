"""Painting a position, with its marks."""

import functools
import math
from dataclasses import dataclass, field
from enum import Enum
from typing import NamedTuple

import chess
from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QImage, QPainter, QPainterPath, QPaintEvent, QPolygonF, QRadialGradient, QTransform
from PySide6.QtWidgets import QSizePolicy, QWidget

from chessrank_desktop.scoring.label import ERRORS, PRAISED, Label
from chessrank_desktop.ui.board.sprites import Sprites
from chessrank_desktop.ui.kit.art import badge, badge_color
from chessrank_desktop.ui.kit.theme import font, tint

_LAST_MOVE = "#f2cf4e"
COORDINATE_INKS = ("#10202f", "#456179")
"""On a dark square and on a light one."""


class Ink(Enum):
    BETTER = "#2a9650"
    """What should have been played."""
    ENGINE = "#1f68c9"
    """What the engine would play now."""
    THREAT = "#d63a3a"


class Arrow(NamedTuple):
    tail: chess.Square
    head: chess.Square
    ink: Ink

    @classmethod
    def of(cls, move: chess.Move, ink: Ink) -> "Arrow":
        return cls(move.from_square, move.to_square, ink)


@dataclass(frozen=True)
class Scene:
    board: chess.Board = field(default_factory=chess.Board)
    last_move: chess.Move | None = None
    label: Label | None = None
    arrows: tuple[Arrow, ...] = ()
    ring: chess.Square | None = None


@functools.lru_cache(maxsize=4)
def _lay_out_squares(width: int, height: int, ratio: float, bottom: chess.Color) -> tuple[QRectF, ...]:
    """Squares are whole device pixels, which keeps their edges and the pieces sharp at any ratio."""
    pixels = max(1, int(min(width, height) * ratio) // 8)
    left, top = ((int(length * ratio) - 8 * pixels) // 2 for length in (width, height))
    places = ((chess.square_file(square), chess.square_rank(square)) for square in chess.SQUARES)
    return tuple(
        QRectF((left + column * pixels) / ratio, (top + row * pixels) / ratio, pixels / ratio, pixels / ratio)
        for column, row in ((file, 7 - rank) if bottom else (7 - file, rank) for file, rank in places)
    )


class BoardView(QWidget):
    def __init__(self) -> None:
        super().__init__(accessibleName="Chessboard")
        self.scene = Scene()
        self.orientation = chess.WHITE
        self._coordinates = QImage()
        self._lettered: object = None
        self.sprites = Sprites(self)
        self.sprites.improved.connect(self.update)
        self.setMinimumSize(240, 240)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    def show_scene(self, scene: Scene) -> None:
        self.setAccessibleDescription(scene.board.fen())
        if scene != self.scene:
            self.scene = scene
            self.update()

    def set_orientation(self, color: chess.Color) -> None:
        self.orientation = color
        self.update()

    def square_rect(self, square: chess.Square) -> QRectF:
        return QRectF(self._squares()[square])

    def square_at(self, point: QPointF) -> chess.Square | None:
        return next((square for square in chess.SQUARES if self.square_rect(square).contains(point)), None)

    def board_rect(self) -> QRectF:
        return self.square_rect(chess.A1).united(self.square_rect(chess.H8))

    def image(self, size: int = 1024) -> QImage:
        """The scene as a picture of its own."""
        twin = BoardView()
        twin.scene, twin.orientation = self.scene, self.orientation
        twin.resize(size, size)
        image = QImage(twin.size() * twin.devicePixelRatioF(), QImage.Format.Format_ARGB32_Premultiplied)
        image.setDevicePixelRatio(twin.devicePixelRatioF())
        image.fill(Qt.GlobalColor.transparent)
        with QPainter(image) as painter:
            twin.paint(painter)
        twin.deleteLater()
        return image

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            self.paint(painter)

    def paint(self, painter: QPainter) -> None:
        squares, scene = self._squares(), self.scene
        images = self.sprites.at(round(squares[0].width() * self.devicePixelRatioF()))
        painter.drawImage(self.board_rect(), images[None])
        notable = scene.label if scene.label in ERRORS + PRAISED else None
        for square in (scene.last_move.from_square, scene.last_move.to_square) if scene.last_move else ():
            painter.fillRect(self.square_rect(square), tint(badge_color(notable) if notable else _LAST_MOVE, 0.5))
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        self._paint_coordinates(painter)
        painter.setPen(Qt.PenStyle.NoPen)
        self._paint_check(painter)
        self.paint_under_pieces(painter)
        for square, piece in scene.board.piece_map().items():
            if square != self.lifted():
                painter.drawImage(squares[square], images[piece])
        for arrow in scene.arrows:
            self._paint_arrow(painter, arrow)
        if scene.last_move and scene.label:
            self._paint_badge(painter, scene.last_move.to_square, scene.label)
        self.paint_on_top(painter, images)

    def lifted(self) -> chess.Square | None:
        """The square whose piece is in the user's hand."""
        return None

    def paint_under_pieces(self, painter: QPainter) -> None:
        if self.scene.ring is not None:
            painter.fillRect(self.square_rect(self.scene.ring), tint(Ink.BETTER.value, 0.6))

    def paint_on_top(self, painter: QPainter, images: dict[chess.Piece | None, QImage]) -> None:
        """For what is being dragged."""

    def _squares(self) -> tuple[QRectF, ...]:
        return _lay_out_squares(self.width(), self.height(), self.devicePixelRatioF(), self.orientation)

    def _paint_coordinates(self, painter: QPainter) -> None:
        """Text is slow to draw, so it is drawn once for each size and side, and its two strips are copied."""
        ratio, edge = self.devicePixelRatioF(), 0 if self.orientation else 7
        if (wanted := (self.size(), ratio, edge)) != self._lettered:
            self._lettered = wanted
            self._coordinates = QImage(self.size() * ratio, QImage.Format.Format_ARGB32_Premultiplied)
            self._coordinates.setDevicePixelRatio(ratio)
            self._coordinates.fill(Qt.GlobalColor.transparent)
            with QPainter(self._coordinates) as pen:
                self._letter(pen, edge)
        board, side = self.board_rect(), self._squares()[0].width()
        for strip in (board.adjusted(0, 0, -7 * side, -side), board.adjusted(0, 7 * side, 0, 0)):
            painter.drawImage(strip, self._coordinates, QRectF(strip.topLeft() * ratio, strip.size() * ratio))

    def _letter(self, painter: QPainter, edge: int) -> None:
        squares, align = self._squares(), Qt.AlignmentFlag
        painter.setFont(font(self.font(), max(8, round(squares[0].width() * 0.16)), bold=True))
        for index in range(8):
            for square, text, corner in (
                (chess.square(index, edge), chess.FILE_NAMES[index], align.AlignRight | align.AlignBottom),
                (chess.square(edge, index), chess.RANK_NAMES[index], align.AlignLeft | align.AlignTop),
            ):
                painter.setPen(QColor(COORDINATE_INKS[bool(chess.BB_SQUARES[square] & chess.BB_LIGHT_SQUARES)]))
                painter.drawText(squares[square].adjusted(3, 1, -3, -1), corner, text)

    def _paint_check(self, painter: QPainter) -> None:
        board = self.scene.board
        if (king := board.king(board.turn)) is not None and board.is_check():
            rect = self.square_rect(king)
            glow = QRadialGradient(rect.center(), rect.width() * 0.62)
            glow.setColorAt(0.25, tint("#f0281e", 0.95))
            glow.setColorAt(1, tint("#f0281e", 0))
            painter.fillRect(rect, glow)

    def _paint_arrow(self, painter: QPainter, arrow: Arrow) -> None:
        tail = self.square_rect(arrow.tail)
        line, unit = QLineF(tail.center(), self.square_rect(arrow.head).center()), tail.width()
        start, neck, tip = 0.3 * unit, line.length() - 0.46 * unit, line.length() - 0.08 * unit
        half = [(start, 0.08 * unit), (neck, 0.08 * unit), (neck, 0.24 * unit)]
        outline = QPolygonF([QPointF(x, y) for x, y in [*half, (tip, 0), *((x, -y) for x, y in reversed(half))]])
        turn = QTransform().translate(line.x1(), line.y1()).rotateRadians(math.atan2(line.dy(), line.dx()))
        path = QPainterPath()
        path.addPolygon(turn.map(outline))
        painter.fillPath(path, tint(arrow.ink.value, 0.82))

    def _paint_badge(self, painter: QPainter, square: chess.Square, label: Label) -> None:
        rect, bounds = self.square_rect(square), self.board_rect()
        size = round(rect.width() * 0.46)
        left = min(rect.right() - size * 0.68, bounds.right() - size)
        top = max(rect.top() - size * 0.32, bounds.top())
        painter.drawPixmap(round(left), round(top), badge(label, size, self.devicePixelRatioF()))
