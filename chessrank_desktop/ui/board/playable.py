"""A board on which moves are made, by dragging, by clicking or by typing."""

import html
import re

import chess
from PySide6.QtCore import QPoint, QPointF, Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter, QPen
from PySide6.QtWidgets import QToolTip

from chessrank_desktop.app.board.scene import Arrow, Ink, Scene
from chessrank_desktop.pgn.letters import entered_move, moves_between, readings, spelled
from chessrank_desktop.pgn.movetext import ambiguity
from chessrank_desktop.system.language import _
from chessrank_desktop.ui.board.palette import palette
from chessrank_desktop.ui.board.view import BoardView
from chessrank_desktop.ui.kit.art import draw_box
from chessrank_desktop.ui.kit.keys import keep_keys
from chessrank_desktop.ui.kit.theme import tint
from chessrank_desktop.ui.kit.widgets import Field, tooltip

_DOT = "#16283a"
_CHOICE, _HOVERED = "#f4f4f2", "#ffd966"
_PROMOTIONS = (chess.QUEEN, chess.KNIGHT, chess.ROOK, chess.BISHOP)


_LONGEST_MOVE = 24
_BEGIN_NO_MOVE = (Qt.Key.Key_M, Qt.Key.Key_Y)
_MOVE_NUMBER = re.compile(r"(?<!\S)\d+\.+")


class PlayableBoard(BoardView):
    moved = Signal(chess.Move)
    """It is legal in the scene's position."""
    drawn = Signal(int, int, str)
    """By the right button: the tail, the head and the `Ink` of an arrow."""

    def __init__(self) -> None:
        super().__init__()
        self.locked = False
        self._selected: chess.Square | None = None
        self._reselected = False
        self._hand: QPointF | None = None
        self._drawing: Arrow | None = None
        self._dropping = False
        self.promotions: dict[chess.Square, chess.Move] = {}
        """While a pawn waits to be promoted: by the square on which each piece is offered."""
        self._hovered: chess.Square | None = None
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)

    def show_scene(self, scene: Scene, *, slide: bool = True) -> None:
        if scene.board != self.scene.board and (self._selected is not None or self._drawing or self.promotions):
            self._selected = self._hand = self._drawing = None
            self.offer_promotions({})
        super().show_scene(scene, slide=slide and not self._dropping)

    def offer_promotions(self, moves: dict[chess.Square, chess.Move]) -> None:
        self.promotions, self._hovered = moves, next(iter(moves), None)
        self.setMouseTracking(bool(moves))
        self.update()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        square, board = self.square_at(event.position()), self.scene.board
        if offered := self.promotions:
            self.offer_promotions({})
            if event.button() == Qt.MouseButton.LeftButton and square in offered and not self.locked:
                self.moved.emit(offered[square])
        elif event.button() == Qt.MouseButton.RightButton and square is not None and self._hand is None:
            self._selected, self._drawing = None, Arrow(square, square, _ink(event.modifiers()))
        elif event.button() != Qt.MouseButton.LeftButton or self.locked or square is None:
            self._selected = self._hand = None
        elif not self._try(square):
            self._reselected = square == self._selected
            self._selected = square if board.color_at(square) == board.turn else None
            self._hand = None if self._selected is None else event.position()
        self.update()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self.promotions:
            self._hovered = self.square_at(event.position())
        elif self._hand is not None:
            self._hand = event.position()
        elif self._drawing and (square := self.square_at(event.position())) is not None:
            self._drawing = self._drawing._replace(head=square)
        self.update()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        square, arrow = self.square_at(event.position()), self._drawing
        if self._hand is not None:
            self._hand, self._dropping = None, True
            if (self._reselected or square != self._selected) and (square is None or not self._try(square)):
                self._selected = None
        elif arrow and square is not None:
            self.drawn.emit(arrow.tail, square, arrow.ink.value)
        self._drawing, self._dropping = None, False
        self.update()

    def lifted(self) -> chess.Square | None:
        if self.promotions:
            return next(iter(self.promotions.values())).from_square
        return None if self._hand is None else self._selected

    def paint_under_pieces(self, painter: QPainter) -> None:
        super().paint_under_pieces(painter)
        if self._selected is None:
            return
        painter.fillRect(self.square_rect(self._selected), tint(palette().inks[Ink.ENGINE], 0.4))
        board = self.scene.board
        for target in {move.to_square for move in board.generate_legal_moves(chess.BB_SQUARES[self._selected])}:
            rect, ink = self.square_rect(target), tint(_DOT, 0.3)
            taken = board.piece_at(target) is not None
            painter.setPen(QPen(ink, rect.width() * 0.08) if taken else QPen(Qt.PenStyle.NoPen))
            painter.setBrush(Qt.BrushStyle.NoBrush if taken else ink)
            radius = rect.width() * (0.45 if taken else 0.15)
            painter.drawEllipse(rect.center(), radius, radius)

    def paint(self, painter: QPainter) -> None:
        super().paint(painter)
        images = self.piece_images()
        if self._drawing:
            self.paint_arrow(painter, self._drawing)
        if self._hand and self._selected is not None and (piece := self.scene.board.piece_at(self._selected)):
            rect = self.square_rect(self._selected)
            rect.moveCenter(self._hand)
            painter.drawImage(rect, images[piece])
        if self.promotions:
            painter.fillRect(self.board_rect(), tint(_DOT, 0.6))
        for square, move in self.promotions.items():
            rect = self.square_rect(square)
            draw_box(painter, rect.adjusted(1, 1, -1, -1), _HOVERED if square == self._hovered else _CHOICE, 8)
            painter.drawImage(rect, images[chess.Piece(move.promotion or chess.QUEEN, self.scene.board.turn)])

    def _try(self, target: chess.Square) -> bool:
        board = self.scene.board
        moves = [] if self._selected is None else moves_between(board, self._selected, target)
        if not moves:
            return False
        self._selected = self._hand = None
        if len(moves) == 1:
            self.moved.emit(moves[0])
        else:
            inwards, by_piece = -8 if board.turn else 8, {move.promotion: move for move in moves}
            self.offer_promotions({target + inwards * at: by_piece[kind] for at, kind in enumerate(_PROMOTIONS)})
        return True


def _ink(held: Qt.KeyboardModifier) -> Ink:
    """Lichess's keys: Shift or Ctrl for red, Alt for blue, and both for yellow."""
    key = Qt.KeyboardModifier
    red = bool(held & (key.ShiftModifier | key.ControlModifier))
    blue = bool(held & (key.AltModifier | key.MetaModifier))
    return (Ink.GREEN, Ink.RED, Ink.BLUE, Ink.YELLOW)[red + 2 * blue]


class MoveField(Field):
    """The keyboard's way to make a move."""

    def __init__(self, board: PlayableBoard) -> None:
        super().__init__(_("Type a move"), _("Type a move"))
        # Translators: keep Nf3, which every choice of notation takes.
        self.setToolTip(tooltip(_("Type a move, such as Nf3, and press Enter.")))
        self._board = board
        keep_keys(self, lambda key: key.key() == Qt.Key.Key_Return)
        self.returnPressed.connect(self._play)
        self.textChanged.connect(lambda: QToolTip.hideText())

    def take_keys(self) -> None:
        self.setFocus()
        self.selectAll()

    def leaves(self, key: QKeyEvent) -> bool:
        return (key.key() in _BEGIN_NO_MOVE and not self.text()) or super().leaves(key)

    def _play(self) -> None:
        """Several moves are played in turn. What cannot be played stays in the field."""
        words = [self.text()] if self._move(self.text()) else _MOVE_NUMBER.sub(" ", self.text()).split()
        while words and (move := self._move(words[0])):
            del words[0]
            self.setText(" ".join(words))
            self._board.moved.emit(move)
        if words and not self._board.locked:
            above = self.mapToGlobal(QPoint(0, -2 * self.height()))
            fault = html.escape(self._fault(words[0][:_LONGEST_MOVE]))
            QToolTip.showText(above, f"<nobr>{fault}</nobr>", self)  # A second line would cover the field.
            self.selectAll()

    def _fault(self, word: str) -> str:
        board = self._board.scene.board
        if len(moves := readings(board, word)) > 1:
            # The word is in the player's letters already, and must not be respelled.
            return spelled(ambiguity(board, "{}", moves)).format(word)
        return _("{move} is not legal here.").format(move=word)

    def _move(self, text: str) -> chess.Move | None:
        return None if self._board.locked else entered_move(self._board.scene.board, text)
