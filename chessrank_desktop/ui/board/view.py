"""Painting a position, with its marks."""

import functools
import math
from collections.abc import Iterator
from time import monotonic

import chess
from PySide6.QtCore import QEasingCurve, QLibraryInfo, QLineF, QPointF, QRectF, Qt, QVariantAnimation
from PySide6.QtGui import (
    QGuiApplication,
    QImage,
    QPainter,
    QPainterPath,
    QPaintEvent,
    QPen,
    QPolygonF,
    QRadialGradient,
    QTransform,
)
from PySide6.QtWidgets import QSizePolicy, QWidget

from chessrank_desktop.app.board.scene import Arrow, Ink, Scene
from chessrank_desktop.app.model import Memo
from chessrank_desktop.scoring.label import ERRORS, PRAISED
from chessrank_desktop.system.language import _
from chessrank_desktop.ui.board.palette import palette
from chessrank_desktop.ui.board.sprites import Images, Sprites, empty_board
from chessrank_desktop.ui.kit.art import badge, badge_color, draw_box, draw_text, painted
from chessrank_desktop.ui.kit.theme import font, look, tint

_LAST_MOVE = "#f2cf4e"
_LEAST_LETTERED = 40
"""On a smaller square the coordinates would cover the pieces."""


_SLIDE_MS = 150
_MOST_CHANGED = 4
"""Squares that one move can change, as castling does. A jump through the game is shown at once."""


class PieceAnimation(QVariantAnimation):
    def __init__(self, board: QWidget) -> None:
        super().__init__(board, duration=_SLIDE_MS, startValue=0.0, endValue=1.0)
        self.setEasingCurve(QEasingCurve.Type.OutCubic)
        self.origins: dict[chess.Square, chess.Square] = {}
        """By the square that it is going to, where each moving piece set out."""
        self._board, self._changed_at = board, 0.0
        self.valueChanged.connect(lambda _share: board.update())
        self.finished.connect(self.end)

    def begin(self, before: chess.Board, after: chess.Board) -> None:
        """Under a held key, positions come faster than a slide could end, and none is made."""
        held = monotonic() - self._changed_at < _SLIDE_MS / 1000
        self._changed_at = monotonic()
        self.end()
        self.origins = {} if held or _reduced_motion() else _origins(before, after)
        if self.origins:
            self.start()
            self._board.update()

    def end(self) -> None:
        self.stop()
        if self.origins:
            self.origins = {}
            self._board.update()


def _reduced_motion() -> bool:
    """Qt passes on the system's wish from 6.12."""
    if QLibraryInfo.version().segments() < [6, 12]:
        return False
    hints = QGuiApplication.styleHints()  # PySide drops the result of `accessibility()` with this.
    return hints.accessibility().motionPreference() == Qt.MotionPreference.ReducedMotion


def _changed_squares(before: chess.Board, after: chess.Board) -> chess.SquareSet:
    changed = before.occupied_co[chess.WHITE] ^ after.occupied_co[chess.WHITE]
    for kind in ("pawns", "knights", "bishops", "rooks", "queens", "kings"):
        changed |= getattr(before, kind) ^ getattr(after, kind)
    return chess.SquareSet(changed)


def _origins(before: chess.Board, after: chess.Board) -> dict[chess.Square, chess.Square]:
    old, new, changed = before.piece_map(), after.piece_map(), _changed_squares(before, after)
    if len(changed) > _MOST_CHANGED:
        return {}
    pairs = ((target, origin) for target in changed for origin in changed)
    return {target: origin for target, origin in pairs if target in new and new[target] == old.get(origin)}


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
        super().__init__(accessibleName=_("Chessboard"))
        self.scene = Scene()
        self.setAccessibleDescription(self.scene.board.fen())
        self.orientation = chess.WHITE
        self._coordinates = Memo[QImage]()
        self.slide = PieceAnimation(self)
        self.sprites = Sprites(self)
        self.sprites.improved.connect(self.update)
        self.setMinimumSize(240, 240)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    def show_scene(self, scene: Scene, *, slide: bool = True) -> None:
        if scene != self.scene:
            for rect in self._differences(scene):
                self.update(rect.toAlignedRect())
            if scene.board != self.scene.board:
                self.setAccessibleDescription(scene.board.fen())
                self.slide.end()
                if slide and look().animation and self.isVisible():
                    self.slide.begin(self.scene.board, scene.board)
            self.scene = scene

    def set_orientation(self, color: chess.Color) -> None:
        if color != self.orientation:
            self.orientation = color
            self.update()

    def square_rect(self, square: chess.Square) -> QRectF:
        return QRectF(self._squares()[square])

    def square_at(self, point: QPointF) -> chess.Square | None:
        return next((square for square in chess.SQUARES if self.square_rect(square).contains(point)), None)

    def board_rect(self) -> QRectF:
        return self.square_rect(chess.A1).united(self.square_rect(chess.H8))

    def piece_images(self) -> Images:
        return self.sprites.at(self._square_pixels())

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            self.paint(painter)

    def paint(self, painter: QPainter) -> None:
        squares, scene = self._squares(), self.scene
        painter.drawImage(self.board_rect(), empty_board(self._square_pixels(), palette()))
        notable = scene.label if scene.label in ERRORS + PRAISED else None
        for square in (scene.last_move.from_square, scene.last_move.to_square) if scene.last_move else ():
            painter.fillRect(self.square_rect(square), tint(badge_color(notable) if notable else _LAST_MOVE, 0.45))
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        if squares[0].width() >= _LEAST_LETTERED:
            self._paint_coordinates(painter)
        self._paint_check(painter)
        self.paint_under_pieces(painter)
        self._paint_pieces(painter)
        for arrow in scene.arrows:
            self.paint_arrow(painter, arrow)
        if scene.last_move and notable:
            rect = self._badge_rect(scene.last_move.to_square).toRect()
            painter.drawPixmap(rect.topLeft(), badge(notable, rect.width(), self.devicePixelRatioF()))

    def lifted(self) -> chess.Square | None:
        """The square whose piece is in the user's hand."""
        return None

    def paint_under_pieces(self, painter: QPainter) -> None:
        for square, ink in self.scene.squares:
            rect, color = self.square_rect(square), palette().inks[ink]
            inset = rect.width() * 0.05
            edge = QPen(tint(color, 0.95), inset)
            draw_box(painter, rect.adjusted(inset, inset, -inset, -inset), tint(color, 0.16), 2 * inset, edge)

    def paint_arrow(self, painter: QPainter, arrow: Arrow) -> None:
        tail, faint = self.square_rect(arrow.tail), arrow.ink is Ink.OTHER
        color, shaft = tint(palette().inks[arrow.ink], 0.8), 0.04 if faint else 0.08
        line, unit, path = QLineF(tail.center(), self.square_rect(arrow.head).center()), tail.width(), QPainterPath()
        if arrow.tail == arrow.head:
            for radius in (0.49, 0.42):
                path.addEllipse(tail.center(), radius * unit, radius * unit)
        else:
            start, neck, tip = 0.3 * unit, line.length() - 0.46 * unit, line.length() - 0.08 * unit
            half = [(start, shaft * unit), (neck, shaft * unit), (neck, (0.08 + 2 * shaft) * unit)]
            outline = QPolygonF([QPointF(x, y) for x, y in [*half, (tip, 0), *((x, -y) for x, y in reversed(half))]])
            turn = QTransform().translate(line.x1(), line.y1()).rotateRadians(math.atan2(line.dy(), line.dx()))
            path.addPolygon(turn.map(outline))
        painter.fillPath(path, color)

    def _differences(self, new: Scene) -> Iterator[QRectF]:
        """All that may look different in a new scene. Painting only that keeps a held arrow key quick."""
        squares = self._squares()
        yield from (squares[square] for square in _changed_squares(self.scene.board, new.board))
        for scene in (self.scene, new):
            yield from (squares[square] for square, _ink in scene.squares)
            yield from (squares[arrow.tail].united(squares[arrow.head]) for arrow in scene.arrows)
            if scene.board.is_check() and (king := scene.board.king(scene.board.turn)) is not None:
                yield squares[king]
            if move := scene.last_move:
                yield from (squares[move.from_square], squares[move.to_square], self._badge_rect(move.to_square))

    def _paint_pieces(self, painter: QPainter) -> None:
        squares, images = self._squares(), self.piece_images()
        pieces, sliding = self.scene.board.piece_map(), self.slide.origins
        for square, piece in pieces.items():
            if square != self.lifted() and square not in sliding:
                painter.drawImage(squares[square], images[piece])
        for square, origin in sliding.items():
            way_left = (squares[origin].topLeft() - squares[square].topLeft()) * (1 - self.slide.currentValue())
            painter.drawImage(squares[square].translated(way_left), images[pieces[square]])

    def _squares(self) -> tuple[QRectF, ...]:
        return _lay_out_squares(self.width(), self.height(), self.devicePixelRatioF(), self.orientation)

    def _square_pixels(self) -> int:
        return round(self._squares()[0].width() * self.devicePixelRatioF())

    def _paint_coordinates(self, painter: QPainter) -> None:
        """Text is slow to draw, so it is drawn once for each size and side, and its two strips are copied."""
        size, ratio = self.size(), self.devicePixelRatioF()
        inputs = size, ratio, self.orientation, palette()
        letters = self._coordinates.get(inputs, lambda: painted(size, ratio, self._letter))
        board, side = self.board_rect(), self._squares()[0].width()
        for strip in (board.adjusted(0, 0, -7 * side, -side), board.adjusted(0, 7 * side, 0, 0)):
            painter.drawImage(strip, letters, QRectF(strip.topLeft() * ratio, strip.size() * ratio))

    def _letter(self, painter: QPainter) -> None:
        squares, align, edge = self._squares(), Qt.AlignmentFlag, 0 if self.orientation else 7
        letters, inks = font(bold=True), (palette().on_dark, palette().on_light)
        letters.setPixelSize(max(8, round(squares[0].width() * 0.16)))
        for index in range(8):
            for square, text, corner in (
                (chess.square(index, edge), chess.FILE_NAMES[index], align.AlignRight | align.AlignBottom),
                (chess.square(edge, index), chess.RANK_NAMES[index], align.AlignLeft | align.AlignTop),
            ):
                ink = inks[bool(chess.BB_SQUARES[square] & chess.BB_LIGHT_SQUARES)]
                draw_text(painter, squares[square].adjusted(3, 1, -3, -1), text, letters, ink, corner)

    def _paint_check(self, painter: QPainter) -> None:
        board = self.scene.board
        if (king := board.king(board.turn)) is not None and board.is_check():
            rect = self.square_rect(king)
            glow = QRadialGradient(rect.center(), rect.width() * 0.62)
            glow.setColorAt(0.25, tint("#f0281e", 0.95))
            glow.setColorAt(1, tint("#f0281e", 0))
            painter.fillRect(rect, glow)

    def _badge_rect(self, square: chess.Square) -> QRectF:
        rect, bounds = self.square_rect(square), self.board_rect()
        size = round(rect.width() * 0.46)
        left = min(rect.right() - size * 0.68, bounds.right() - size)
        top = max(rect.top() - size * 0.32, bounds.top())
        return QRectF(round(left), round(top), size, size)


def board_image(scene: Scene, bottom: chess.Color, size: int = 1024) -> QImage:
    view = BoardView()
    view.scene, view.orientation = scene, bottom
    view.resize(size, size)
    view.deleteLater()
    return painted(view.size(), view.devicePixelRatioF(), view.paint)
