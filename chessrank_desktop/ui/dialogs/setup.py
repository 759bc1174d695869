"""Setting up a position, by placing pieces or by FEN."""

from functools import partial

import chess
from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtGui import QMouseEvent, QPixmap
from PySide6.QtWidgets import QButtonGroup, QCheckBox, QGridLayout, QWidget

from chessrank_desktop.app.board.scene import Scene
from chessrank_desktop.pgn.fen import PositionError, read_fen
from chessrank_desktop.review import terms
from chessrank_desktop.system.language import _
from chessrank_desktop.ui.board.sprites import with_qt
from chessrank_desktop.ui.board.view import BoardView
from chessrank_desktop.ui.dialogs.dialog import Dialog
from chessrank_desktop.ui.kit.layout import STRETCH, column, grid, row
from chessrank_desktop.ui.kit.widgets import Button, Field, choice, label, named, show_text

_RIGHTS = {"K": _("White O-O"), "Q": _("White O-O-O"), "k": _("Black O-O"), "q": _("Black O-O-O")}


class _ClickableBoard(BoardView):
    clicked = Signal(int, bool)
    """The square, and whether it was the left button."""

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if (square := self.square_at(event.position())) is not None:
            self.clicked.emit(square, event.button() == Qt.MouseButton.LeftButton)


class SetupDialog(Dialog):
    chosen = Signal(chess.Board)
    """It is safe to search."""

    def __init__(self, parent: QWidget, start: chess.Board) -> None:
        super().__init__(parent, _("Set up a position"))
        self._position = start.copy(stack=False)
        self._in_hand = chess.Piece(chess.PAWN, chess.WHITE)
        self.board = _ClickableBoard()
        self.board.setMinimumSize(400, 400)
        self.board.clicked.connect(self._place)
        self.fen = Field("FEN")
        self.fen.textEdited.connect(self._on_typed)
        self.turn = choice(_("Side to move"), {_("White to move"): True, _("Black to move"): False})
        self.turn.activated.connect(self._on_controls)
        self.rights = {letter: QCheckBox(name) for letter, name in _RIGHTS.items()}
        for box in self.rights.values():
            box.clicked.connect(self._on_controls)
        start_over = Button(_("Starting position"), partial(self._reset, chess.STARTING_FEN))
        presets = column(start_over, Button(_("Clear the board"), partial(self._reset, None)))
        hint = label(_("Click to place a piece, and again to remove it."), "caption", wrap=True)
        tools = column(self._palette(), hint, self.turn, *self.rights.values(), STRETCH, presets, gap=8)
        self.analyse = Button(_("Analyse"), self._analyse, "primary")
        self.lay_out((row((self.board, 1), tools, gap=16), 1), self.fen, action=self.analyse)
        self._show()

    def _palette(self) -> QGridLayout:
        tools, group = grid(4, 4), QButtonGroup(self)
        for color in (chess.WHITE, chess.BLACK):
            for kind in chess.PIECE_TYPES:
                piece, name = chess.Piece(kind, color), f"{terms.side(color)}: {terms.piece_name(kind)}"
                tool = named(Button("", partial(setattr, self, "_in_hand", piece), "piece", name), name)
                tool.setIcon(QPixmap.fromImage(with_qt(96)[piece]))
                tool.setIconSize(QSize(32, 32))
                tool.setCheckable(True)
                tool.setChecked(piece == self._in_hand)
                group.addButton(tool)
                tools.addWidget(tool, (kind - 1) // 3 + 2 * (not color), (kind - 1) % 3)
        return tools

    def _reset(self, fen: str | None) -> None:
        self._position = chess.Board(fen)
        self._show()

    def _place(self, square: chess.Square, left: bool) -> None:
        placing = left and self._position.piece_at(square) != self._in_hand
        self._position.set_piece_at(square, self._in_hand if placing else None)
        self._position.ep_square = None
        self._show()

    def _on_controls(self) -> None:
        self._position.turn = self.turn.currentData()
        self._position.ep_square = None
        ticked = "".join(letter for letter, box in self.rights.items() if box.isChecked())
        self._position.set_castling_fen(ticked or "-")
        self._show()

    def _on_typed(self, text: str) -> None:
        try:
            self._position = chess.Board(text.strip(), chess960=self._position.chess960)
        except ValueError:
            return  # Half-typed. Analyse names the fault if it stays so.
        self._show(typed=True)

    def _show(self, *, typed: bool = False) -> None:
        position = self._position
        self.board.show_scene(Scene(position.copy()), slide=False)
        self.turn.setCurrentIndex(0 if position.turn else 1)
        for letter, box in self.rights.items():
            has = position.has_kingside_castling_rights if letter in "Kk" else position.has_queenside_castling_rights
            box.setChecked(has(letter.isupper()))
        if not typed:
            self.fen.setText(position.fen(shredder=position.chess960))
        self.fault.hide()

    def _analyse(self) -> None:
        try:
            board = read_fen(self.fen.text())
        except PositionError as error:
            show_text(self.fault, str(error))
            return
        self.accept()
        self.chosen.emit(board)
