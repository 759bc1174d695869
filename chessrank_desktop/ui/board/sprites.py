"""The empty board and the twelve pieces, rasterised once for each size."""

import functools
from collections.abc import Callable

import chess
import chess.svg
from PySide6.QtCore import QObject, QTimer, Signal
from PySide6.QtGui import QImage

from chessrank_desktop.ui.kit.art import render_svg
from chessrank_desktop.ui.kit.tasks import Latest, tasks_running

LIGHT_SQUARE = "#ece7d9"
DARK_SQUARE = "#7d9ab5"

Images = dict[chess.Piece | None, QImage]
"""None is the board."""

_SETTLE_MS = 250


def piece_svg(piece: chess.Piece) -> str:
    return str(chess.svg.piece(piece))


@functools.cache
def _svgs() -> dict[chess.Piece | None, str]:
    board = chess.svg.board(None, coordinates=False, colors={"square light": LIGHT_SQUARE, "square dark": DARK_SQUARE})
    pieces = (chess.Piece(kind, color) for kind in chess.PIECE_TYPES for color in chess.COLORS)
    return {None: str(board), **{piece: piece_svg(piece) for piece in pieces}}


def _rasterise(square: int, render: Callable[[str, int], QImage]) -> Images:
    images = {piece: render(svg, square if piece else 8 * square) for piece, svg in _svgs().items()}
    return images | {None: images[None].convertToFormat(QImage.Format.Format_RGB32)}  # Copied, not blended.


def with_qt(square: int) -> Images:
    return _rasterise(square, render_svg)


@functools.lru_cache(maxsize=2)
def with_cairo(square: int) -> Images | None:
    """None where Cairo is missing, as it usually is on Windows and macOS."""
    try:
        import cairosvg
    except (ImportError, OSError):
        return None

    def render(svg: str, pixels: int) -> QImage:
        png = cairosvg.svg2png(svg.encode(), output_width=pixels, output_height=pixels)
        return QImage.fromData(png).convertToFormat(QImage.Format.Format_ARGB32_Premultiplied)

    return _rasterise(square, render)


class Sprites(QObject):
    """QtSvg draws a new size at once. CairoSVG is too slow for that, so its images follow once the size has settled."""

    improved = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.from_cairo = False
        self._square = 0
        self._images: Images = {}
        self._work = Latest(self)
        self._settled = QTimer(self, singleShot=True, interval=_SETTLE_MS)
        self._settled.timeout.connect(self._start_cairo)

    def at(self, square: int) -> Images:
        """For squares of this many device pixels."""
        if square != self._square:
            self._square, self._images, self.from_cairo = square, with_qt(square), False
            self._work.cancel()
            self._settled.start()
        return self._images

    def _start_cairo(self) -> None:
        if tasks_running():  # Two busy threads hand the interpreter to each other, and starve the window.
            self._settled.start()
            return
        square = self._square
        self._work.start(lambda _: with_cairo(square), self._on_cairo)

    def _on_cairo(self, images: Images | None) -> None:
        if images:
            self._images, self.from_cairo = images, True
            self.improved.emit()
