"""The game's moves with their badges, comments and variations."""

from bisect import bisect_left

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QAbstractScrollArea, QFrame, QWidget

from chessrank_desktop.scoring.label import ERRORS, PRAISED, Label
from chessrank_desktop.ui.kit.art import badge
from chessrank_desktop.ui.kit.theme import colors, font
from chessrank_desktop.ui.kit.widgets import LEFT, RIGHT
from chessrank_desktop.ui.review.move_layout import NUMBER_WIDTH, ROW, Cell, MoveLayout
from chessrank_desktop.ui.review.session import Session
from chessrank_desktop.wording import terms

_BADGE = 17


class MoveListView(QAbstractScrollArea):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self.setViewport(QWidget())  # To wrap one that Qt made, PySide would load every widget class.
        self.setAccessibleName("Moves")
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        self.setMinimumHeight(2 * ROW)
        self.verticalScrollBar().setSingleStep(ROW)
        self._session = session
        self.cells = MoveLayout(session.game, 300, self.fontMetrics())
        self._laid_out: object = None
        self._marked = QRectF()
        self._labels: list[Label | None] = []
        self.viewport().setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        session.reviewed.connect(self._on_reviewed)
        session.opened.connect(self.viewport().update)
        session.moved.connect(self._follow)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._follow()

    def scrollContentsBy(self, dx: int, dy: int) -> None:
        self.viewport().scroll(dx, dy)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        point = event.position() + QPointF(0, self.verticalScrollBar().value())
        cell = next((cell for cell in self._visible() if cell.rect.contains(point)), None)
        if cell and cell.ply is not None:
            self._session.go(cell.ply + 1)
        elif cell and cell.branch:
            start, moves, count = cell.branch
            self._session.explore(self._session.game.moves.until(start).then(*moves), start + count)

    def paintEvent(self, event: QPaintEvent) -> None:
        theme = colors()
        with QPainter(self.viewport()) as painter:
            painter.fillRect(event.rect(), QColor(theme.card))
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.translate(0, -self.verticalScrollBar().value())
            region = event.region().translated(0, self.verticalScrollBar().value())
            for cell in self._visible():
                if not region.intersects(cell.rect.toAlignedRect()):
                    continue
                if cell.ply is not None:
                    self._paint_move(painter, cell, cell.ply)
                    continue
                painter.setFont(self.font())
                painter.setPen(QColor(theme.accent if cell.branch else theme.dim))
                number = cell.rect.right() <= NUMBER_WIDTH
                painter.drawText(cell.rect.adjusted(0, 0, -8 * number, 0), RIGHT if number else LEFT, cell.text)

    def _paint_move(self, painter: QPainter, cell: Cell, ply: int) -> None:
        session, theme = self._session, colors()
        current, in_game = ply + 1 == self._position(), session.has_game
        if current:
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(QColor(theme.raised if session.in_side_line and in_game else theme.selected))
            painter.drawRoundedRect(cell.rect.adjusted(0, 1, -4, -1), 6, 6)
        verdict = session.review.verdicts[ply] if session.review and in_game else None
        notable = verdict is not None and verdict.label in ERRORS + PRAISED
        if verdict and verdict.label:
            # Ordinary moves recede, so that the eye finds the others.
            painter.setOpacity(1 if notable or current else 0.62)
            corner = cell.rect.topLeft() + QPointF(6, (ROW - _BADGE) // 2)
            painter.drawPixmap(corner.toPoint(), badge(verdict.label, _BADGE, self.devicePixelRatioF()))
            painter.setOpacity(1)
        painter.setFont(font(self.font(), bold=notable or current))
        painter.setPen(QColor(theme.text))
        painter.drawText(cell.rect.adjusted(_BADGE + 13, 0, 0, 0), LEFT, cell.text)
        if in_game and (time := session.times[ply]):
            painter.setFont(font(self.font(), 11))
            painter.setPen(QColor(theme.dim))
            spent = f"{time.spent:.0f}s" if time.spent < 60 else terms.clock_text(time.spent)
            painter.drawText(cell.rect.adjusted(0, 0, -12, 0), RIGHT, spent)

    def _on_reviewed(self) -> None:
        review = self._session.review
        labels = [verdict.label if verdict else None for verdict in review.verdicts] if review else []
        if labels != self._labels:
            self._labels = labels
            self.viewport().update()

    def _visible(self) -> list[Cell]:
        top, cells = self.verticalScrollBar().value(), self.cells.cells
        first, last = (
            bisect_left(cells, edge, key=lambda cell: int(cell.rect.top())) for edge in (top - ROW, top + self.height())
        )
        return cells[first:last]

    def _lay_out(self) -> None:
        wanted = (self._session.listed, self.viewport().width())
        if wanted != self._laid_out:
            self._laid_out = wanted
            self.cells = MoveLayout(*wanted, self.fontMetrics())
            self.viewport().update()
        self.verticalScrollBar().setRange(0, max(0, round(self.cells.height) - self.viewport().height()))
        self.verticalScrollBar().setEnabled(self.verticalScrollBar().maximum() > 0)
        self.verticalScrollBar().setPageStep(self.viewport().height())

    def _position(self) -> int:
        return self._session.game_position if self._session.has_game else self._session.position

    def _follow(self) -> None:
        self._lay_out()
        position, bar = self._position(), self.verticalScrollBar()
        rect = self.cells.moves[position - 1].rect if position else QRectF()
        room = min(ROW, max(0, self.viewport().height() - ROW) / 2)
        bar.setValue(round(min(max(bar.value(), rect.bottom() + room - self.viewport().height()), rect.top() - room)))
        for changed in (self._marked, rect):
            self.viewport().update(changed.translated(0, -bar.value()).toAlignedRect())
        self._marked = rect
