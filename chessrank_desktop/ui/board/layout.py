"""A board on the left and a column beside it. The board's size and place follow the window alone, on every page."""

from collections.abc import Callable

import chess
from PySide6.QtCore import QEvent, QSize, Qt
from PySide6.QtGui import QMouseEvent, QResizeEvent
from PySide6.QtWidgets import QLayout, QWidget

from chessrank_desktop.app.board.scene import Scene
from chessrank_desktop.ui.board.view import BoardView
from chessrank_desktop.ui.kit.layout import GAP, STRETCH, column, holder, row
from chessrank_desktop.ui.kit.theme import scaled
from chessrank_desktop.ui.kit.widgets import ElidedLabel

BAR_WIDTH = 26
LINE_HEIGHT = 30
"""Of the line above the board, and of the one below it."""
_MARGIN = 12
_GUTTER = BAR_WIDTH + 8
_WIDTHS = (660, 860)
"""Of the column: the least at which it has two panels abreast, and the most."""
_SMALLEST_BOARD = 440
"""Rather than have it smaller, the column is narrow."""


class BoardLayout(QWidget):
    least_width = 520
    """Of the column."""
    narrow = False

    def lay_out(
        self, above: QWidget, board: BoardView, below: QWidget, beside: QLayout, bar: QWidget | None = None
    ) -> None:
        self._board_row = holder(row(bar or QWidget(minimumWidth=BAR_WIDTH), (board, 1), gap=_GUTTER - BAR_WIDTH))
        for each in (above, below):
            each.setFixedHeight(LINE_HEIGHT)
            each.setContentsMargins(_GUTTER, 0, 0, 0)
        self.left = holder(column(STRETCH, above, self._board_row, below, STRETCH, gap=0))
        beside.setContentsMargins(0, _MARGIN, 0, _MARGIN)
        self.right = holder(beside)
        content = row(STRETCH, row(self.left, self.right, gap=GAP), STRETCH, gap=0, margin=(_MARGIN, 0, _MARGIN, 0))
        self.setLayout(content)

    def minimumSizeHint(self) -> QSize:
        """The board's fixed size follows the page, and must not stop the page from shrinking."""
        return QSize(800, 540)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.fit()

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.FontChange and self.layout():
            self.fit()

    def fit(self) -> None:
        least, both, most = map(scaled, (self.least_width, *_WIDTHS))
        height, width = self.height() - _MARGIN - 2 * LINE_HEIGHT, self.width() - 2 * _MARGIN - GAP - _GUTTER
        self.narrow = width - both < min(height, _SMALLEST_BOARD)
        size = max(240, min(height, width - (least if self.narrow else both))) // 8 * 8
        self._board_row.setFixedSize(size + _GUTTER, size)
        self.left.setFixedWidth(size + _GUTTER)
        self.right.setFixedWidth(min(most, width - size))


class PreviewPage(BoardLayout):
    """Beside a list, the board shows the row at hand, and a click on it opens that."""

    def __init__(self, beside: QWidget) -> None:
        super().__init__()
        self._open_shown: Callable[[], object] = lambda: None
        self.board, self.heading, self.caption = BoardView(), ElidedLabel("heading"), ElidedLabel("strong")
        self.board.setCursor(Qt.CursorShape.PointingHandCursor)
        self.lay_out(self.heading, self.board, self.caption, column(beside))

    def show_position(
        self, scene: Scene, bottom: chess.Color, heading: str, caption: str, open_it: Callable[[], object]
    ) -> None:
        self._open_shown = open_it
        self.board.set_orientation(bottom)
        self.board.show_scene(scene, slide=False)
        self.heading.setText(heading)
        self.caption.setText(caption)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if self.childAt(event.position().toPoint()) is self.board:
            self._open_shown()
