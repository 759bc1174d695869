"""The moves with their badges, notes and variations."""

from bisect import bisect_left

from chess.pgn import GameNode
from PySide6.QtCore import QEvent, QPoint, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import (
    QColor,
    QContextMenuEvent,
    QFocusEvent,
    QHelpEvent,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QResizeEvent,
    QTextCursor,
)
from PySide6.QtWidgets import QAbstractScrollArea, QFrame, QTextEdit, QWidget

from chessrank_desktop.app.board.move_rows import MainRow, MoveEntry, Note, VariationRow
from chessrank_desktop.app.board.session import BoardSession
from chessrank_desktop.app.board.view import Mark, Moves
from chessrank_desktop.pgn.letters import notation, spelled
from chessrank_desktop.pgn.tree import prose_of
from chessrank_desktop.review import terms
from chessrank_desktop.scoring.label import ERRORS, PRAISED, SERIOUS_ERRORS
from chessrank_desktop.system.language import _
from chessrank_desktop.ui.kit.art import LEFT, RIGHT, badge, draw_box, draw_text, icon, text_width
from chessrank_desktop.ui.kit.keys import ENTER, keep_keys
from chessrank_desktop.ui.kit.theme import colors, font, look
from chessrank_desktop.ui.kit.widgets import show_menu, tooltip
from chessrank_desktop.ui.review.move_layout import SMALL_BADGE, Block, MoveLayout

_BADGE = 17
_NO_MARK = Mark()
_SIGNS = {
    "flag": _("You marked this move as wrong."),
    "holds": _("After a longer think, the engine agrees."),
    "doubtful": _("After a longer think, the engine changed its mind."),
    "trap": _("A trap was set here, or walked into."),
}
"""By their icons."""


_ENDING_KEYS = (*ENTER, Qt.Key.Key_Escape)
_LEAVING = (Qt.FocusReason.MouseFocusReason, Qt.FocusReason.TabFocusReason, Qt.FocusReason.BacktabFocusReason)


def _signs(mark: Mark) -> list[str]:
    shown = (mark.suspected, mark.holds, mark.holds is False, mark.trap)
    return [sign for sign, wanted in zip(_SIGNS, shown, strict=True) if wanted]


def _belongs_to_text(key: QKeyEvent) -> bool:
    """So do the page's own keys, such as the arrows and Space, while a note is typed."""
    return not key.modifiers() & Qt.KeyboardModifier.ControlModifier or key.key() in (Qt.Key.Key_Up, Qt.Key.Key_Down)


class NoteEditor(QTextEdit):
    """Enter and Esc end the typing, and neither discards it. Shift+Enter starts a new line."""

    finished = Signal()

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent, acceptRichText=False, tabChangesFocus=True, placeholderText=_("Your note"))
        self.setAccessibleName(_("Your note"))
        self.setObjectName("note")
        keep_keys(self, _belongs_to_text)
        self.hide()

    def begin(self, text: str) -> None:
        self.hide()
        self.setPlainText(text)
        self.moveCursor(QTextCursor.MoveOperation.End)
        self.show()
        self.setFocus()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in _ENDING_KEYS and not event.modifiers() & Qt.KeyboardModifier.ShiftModifier:
            self.finished.emit()
        else:
            super().keyPressEvent(event)

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        if event.reason() in _LEAVING and self.isVisible():
            self.finished.emit()


class MoveListView(QAbstractScrollArea):
    def __init__(self, session: BoardSession) -> None:
        super().__init__()
        self._session = session
        self.setViewport(QWidget())  # To wrap one that Qt made, PySide would load every widget class.
        self.setAccessibleName(_("Moves"))
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        self.moves, self._style = Moves(), (notation(), look())
        self.cells = MoveLayout((), 300)
        self.editor = NoteEditor(self.viewport())
        self.editor.textChanged.connect(self._on_typed)
        self.setMinimumHeight(2 * self.cells.row_height)
        self.verticalScrollBar().setSingleStep(self.cells.row_height)
        self.viewport().setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)

    def show_moves(self, moves: Moves) -> None:
        old, self.moves = self.moves, moves
        if moves.rows is not old.rows or self._style != (notation(), look()):
            self._style = notation(), look()
            self._lay_out()
        elif moves.marks is not old.marks:
            self.viewport().update()
        if moves.writing is not old.writing:
            self.editor.begin(prose_of(moves.writing)) if moves.writing else self.editor.hide()
        if moves.rows is not old.rows or moves.current is not old.current:
            self._follow()
            for node in (old.current, moves.current):
                self.viewport().update(self.rect_of(node).toAlignedRect())

    def rect_of(self, node: GameNode | None) -> QRectF:
        """In the viewport."""
        rect = self.cells.moves.get(node, QRectF()) if node else QRectF()
        return rect.translated(0, -self.verticalScrollBar().value())

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._lay_out()
        self._follow()

    def scrollContentsBy(self, dx: int, dy: int) -> None:
        self.viewport().scroll(dx, dy)

    def viewportEvent(self, event: QEvent) -> bool:
        if isinstance(event, QHelpEvent):
            self.viewport().setToolTip(tooltip(self.describe(self._node_at(QPointF(event.pos())))))
        return super().viewportEvent(event)

    def describe(self, node: GameNode | None) -> str:
        """What the marks beside a move mean."""
        mark = self.moves.marks.get(node, _NO_MARK) if node else _NO_MARK
        name = terms.label_name(mark.label, look().familiar_names) if mark.label else ""
        spent = "" if mark.seconds is None else terms.duration(mark.seconds)
        return "\n".join([" · ".join(filter(None, [name, spent])), *(_SIGNS[each] for each in _signs(mark))]).strip()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton and (node := self._node_at(event.position())):
            self._session.mode.choose(node)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        if node := self._node_at(event.position()):
            self._session.mode.begin_note(node)

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        by_mouse = event.reason() == QContextMenuEvent.Reason.Mouse
        self.offer_menu(event.globalPos(), self._node_at(QPointF(event.pos())) if by_mouse else None)

    def offer_menu(self, where: QPoint, node: GameNode | None = None) -> None:
        """For that move, or else for the current one."""
        if node := node or self.moves.current:
            self._session.mode.choose(node)
            show_menu(self, where, self._session.mode.menu())

    def paintEvent(self, event: QPaintEvent) -> None:
        top = self.verticalScrollBar().value()
        with QPainter(self.viewport()) as painter:
            painter.fillRect(event.rect(), QColor(colors().card))
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.translate(0, -top)
            region = event.region().translated(0, top)
            for block in self._visible():
                if region.intersects(QRectF(0, block.rect.top(), self.width(), block.rect.height()).toAlignedRect()):
                    self._paint_block(painter, block)

    def _paint_block(self, painter: QPainter, block: Block) -> None:
        row, rect, theme = block.row, block.rect, colors()
        if isinstance(row, MainRow):
            margin = QRectF(0, rect.top(), self.cells.number_width - 8, rect.height())
            draw_text(painter, margin, f"{row.number}.", font(), theme.dim, RIGHT)
        else:
            for depth in range(1, row.depth + 1):
                gap = 5 * (isinstance(row, VariationRow) and row.starts and depth == row.depth)
                painter.fillRect(QRectF(self.cells.left(depth), rect.top() + gap, 2, rect.height() - gap), theme.line)
        if own := isinstance(row, Note) and row.node:
            paper = rect.adjusted(-8, 2, 4, -2)
            painter.fillRect(paper, QColor(theme.own))
            painter.fillRect(QRectF(paper.left(), paper.top(), 3, paper.height()), QColor(theme.own_edge))
        if block.text:
            painter.setPen(QColor(theme.text if own else theme.dim))
            block.text.draw(painter, rect.topLeft())
        for cell, entry in block.cells:
            self._paint_move(painter, cell, entry, main=isinstance(row, MainRow))

    def _paint_move(self, painter: QPainter, rect: QRectF, entry: MoveEntry, *, main: bool) -> None:
        theme, current, mark = colors(), entry.node is self.moves.current, self.moves.marks.get(entry.node, _NO_MARK)
        if current:
            draw_box(painter, rect.adjusted(0, 1, -4 * main, -1), theme.selected, 6)
        size, notable = _BADGE if main else SMALL_BADGE, mark.label in ERRORS + PRAISED
        corner = (rect.topLeft() + QPointF(6 if main else 2, (rect.height() - size) / 2)).toPoint()
        if mark.label and (notable or not main):  # The player asked about each move that they tried.
            painter.drawPixmap(corner, badge(mark.label, size, self.devicePixelRatioF()))
        text, face = spelled(entry.text), font(bold=mark.label in SERIOUS_ERRORS + PRAISED or current)
        words = rect.adjusted(size + (13 if main else 5), 0, 0, 0)
        draw_text(painter, words, text, face, theme.text, LEFT)
        for index, sign in enumerate(_signs(mark)):
            left = round(words.left()) + text_width(text, face) + 4 + index * size
            icon(sign).paint(painter, left, corner.y() + 1, size - 2, size - 2)
        if mark.seconds is not None and current:
            short = _("{seconds}s").format(seconds=round(mark.seconds))
            spent = short if mark.seconds < 60 else terms.clock_text(mark.seconds)
            draw_text(painter, rect.adjusted(0, 0, -12, 0), spent, font(11), theme.dim, RIGHT)

    def _visible(self) -> list[Block]:
        top, blocks = float(self.verticalScrollBar().value()), self.cells.blocks
        first = bisect_left(blocks, top, key=lambda block: block.rect.bottom())
        return blocks[first : bisect_left(blocks, top + self.height(), key=lambda block: block.rect.top())]

    def _node_at(self, point: QPointF) -> GameNode | None:
        point += QPointF(0, self.verticalScrollBar().value())
        for block in self._visible():
            if isinstance(block.row, Note) and block.rect.contains(point):
                return block.row.node
            for rect, entry in block.cells:
                if rect.contains(point):
                    return entry.node
        return None

    def _lay_out(self) -> None:
        self.cells = MoveLayout(self.moves.rows, self.viewport().width(), self.moves.writing)
        if self.moves.writing:
            self.cells.retype(prose_of(self.moves.writing))
        self._set_range()

    def _on_typed(self) -> None:
        if self.editor.isVisible():
            text = self.editor.toPlainText()
            if self.moves.writing and self.cells.retype(text):
                self._set_range()
                self._follow()
            self._session.mode.write_note(text)

    def _set_range(self) -> None:
        viewport, bar = self.viewport(), self.verticalScrollBar()
        bar.setRange(0, max(0, round(self.cells.height) - viewport.height()))
        bar.setEnabled(bar.maximum() > 0)
        bar.setPageStep(viewport.height())
        viewport.update()

    def _follow(self) -> None:
        """Keep in view the note being typed, or else the current move."""
        moves, bar, height = self.moves, self.verticalScrollBar(), self.viewport().height()
        note = self.cells.notes.get(moves.writing) if moves.writing else None
        rect = note or self.rect_of(moves.current).translated(0, bar.value())
        room = min(self.cells.row_height, max(0, height - rect.height()) / 2)
        bar.setValue(round(min(max(bar.value(), rect.bottom() + room - height), rect.top() - room)))
        if note:
            shown = note.translated(0, -bar.value()).adjusted(-6, 0, 6, 0).toRect()
            self.editor.setGeometry(shown.intersected(self.viewport().rect()))
