"""The empty board and the twelve pieces, rasterised once for each size."""

import functools

import chess
import chess.svg
from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QImage

from chessrank_desktop.app.work.dispatch import main_dispatcher
from chessrank_desktop.app.work.processes import compute
from chessrank_desktop.app.work.runner import Handle, Runner
from chessrank_desktop.ui.board.cairo import piece_pngs
from chessrank_desktop.ui.board.palette import Palette
from chessrank_desktop.ui.board.piece_set import PieceSet, piece_set
from chessrank_desktop.ui.kit.art import render_svg
from chessrank_desktop.ui.kit.widgets import delayed

Images = dict[chess.Piece, QImage]

_SETTLE_MS = 1000


@functools.lru_cache(maxsize=4)
def empty_board(square: int, palette: Palette) -> QImage:
    image = render_svg(_board_svg(palette), 8 * square)
    return image.convertToFormat(QImage.Format.Format_RGB32)  # Copied, not blended.


def with_qt(square: int) -> Images:
    return _rendered(square, piece_set())


@functools.lru_cache(maxsize=6)
def _rendered(square: int, pieces: PieceSet) -> Images:
    return {piece: render_svg(svg, square) for piece, svg in pieces.svgs.items()}


@functools.cache
def _board_svg(palette: Palette) -> str:
    colors = {"square light": palette.light, "square dark": palette.dark}
    return str(chess.svg.board(None, coordinates=False, colors=colors))


class Sprites(QObject):
    """QtSvg draws a new size at once. CairoSVG's images of the built-in pieces follow once the size has settled."""

    improved = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._square, self._pieces = 0, piece_set()
        self._images: Images = {}
        self._runner = Runner(main_dispatcher().deliver, lambda _fault: None)  # QtSvg's images then stay.
        self._work: Handle | None = None
        self._settled = delayed(self, _SETTLE_MS, self._start_cairo)

    def at(self, square: int) -> Images:
        """For squares of this many device pixels."""
        if (square, piece_set()) != (self._square, self._pieces):
            self._square, self._pieces, self._images, self._work = square, piece_set(), with_qt(square), None
            self._settled.stop() if self._pieces.own else self._settled.start()
        return self._images

    def _start_cairo(self) -> None:
        draw = functools.partial(piece_pngs, self._square)
        self._work = self._runner.start(lambda task: compute(task, draw), self._on_cairo)
        self.destroyed.connect(self._work.cancel)

    def _on_cairo(self, pngs: dict[chess.Piece, bytes]) -> None:
        if pngs:
            blended = QImage.Format.Format_ARGB32_Premultiplied
            self._images = {piece: QImage.fromData(png).convertToFormat(blended) for piece, png in pngs.items()}
            self.improved.emit()
