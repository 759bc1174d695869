"""The empty board and the twelve pieces, rasterised once for each size.

The pieces are python-chess's, or those of a folder that the player chose.
"""

import functools
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

import chess
import chess.svg
from PySide6.QtCore import QByteArray, QObject, Signal
from PySide6.QtGui import QImage
from PySide6.QtSvg import QSvgRenderer

from chessrank_desktop.app.work.dispatch import main_dispatcher
from chessrank_desktop.app.work.processes import compute
from chessrank_desktop.app.work.runner import Handle, Runner
from chessrank_desktop.base.errors import ChessRankError, cause_text
from chessrank_desktop.review import terms
from chessrank_desktop.system.language import _
from chessrank_desktop.ui.board.cairo import PIECES, piece_pngs
from chessrank_desktop.ui.board.palette import Palette
from chessrank_desktop.ui.kit.art import render_svg
from chessrank_desktop.ui.kit.theme import look
from chessrank_desktop.ui.kit.widgets import delayed

Images = dict[chess.Piece, QImage]

_SETTLE_MS = 1000
_MOST_BYTES = 1_000_000


@dataclass(frozen=True, eq=False)
class PieceSet:
    svgs: Mapping[chess.Piece, bytes]
    own: bool = False
    """They are the player's."""
    fault: str = ""
    """Why the player's could not be used."""


def piece_set() -> PieceSet:
    """The one that the settings name. If that cannot be used, the built-in one, with the cause."""
    return _loaded(look().pieces)


def pieces_found(folder: str) -> str:
    """What a folder holds, for Settings. It is read afresh, since the player may have mended it."""
    _loaded.cache_clear()
    if fault := _loaded(folder).fault:
        raise ChessRankError(fault)
    return _("Found all 12 pieces") if folder else _("The files are named as on Lichess: wK.svg, bQ.svg and so on.")


@functools.lru_cache(maxsize=2)
def _loaded(folder: str) -> PieceSet:
    built_in = {piece: chess.svg.piece(piece).encode() for piece in PIECES}
    try:
        return PieceSet(_read(Path(folder).expanduser()), own=True) if folder else PieceSet(built_in)
    except ChessRankError as error:
        return PieceSet(built_in, fault=str(error))
    except (OSError, RuntimeError, ValueError) as error:  # The last two: an unknown ~user, a null in the name.
        fault = _("The pieces in {folder} cannot be read: {cause}.").format(folder=folder, cause=cause_text(error))
        return PieceSet(built_in, fault=fault)


def _read(folder: Path) -> dict[chess.Piece, bytes]:
    files = {path.name.lower(): path for path in folder.iterdir()}
    names = {piece: f"{'bw'[piece.color]}{piece.symbol().upper()}.svg" for piece in PIECES}
    missing = [name for name in names.values() if name.lower() not in files]
    if len(missing) == len(names):
        text = _("{folder} has no pieces. It needs 12 files, named wK.svg, bQ.svg and so on.")
        raise ChessRankError(text.format(folder=folder))
    if missing:
        raise ChessRankError(_("{folder} is missing {files}.").format(folder=folder, files=terms.listed(missing)))
    return {piece: _picture(files[name.lower()]) for piece, name in names.items()}


def _picture(path: Path) -> bytes:
    if path.stat().st_size > _MOST_BYTES:
        raise ChessRankError(_("{file} is too large for a piece. The limit is 1 MB.").format(file=path))
    svg = path.read_bytes() if path.is_file() else b""
    if b"<svg" not in svg or not QSvgRenderer(QByteArray(svg)).isValid():
        raise ChessRankError(_("{file} is not an SVG picture.").format(file=path))
    return svg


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
