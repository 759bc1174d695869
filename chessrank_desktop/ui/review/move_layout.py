"""Where each move, note and variation goes in the move list."""

import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass, replace

from chess.pgn import GameNode
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QFontMetrics, QTextLayout, QTextOption

from chessrank_desktop.app.board.move_rows import MainRow, MoveEntry, Note, Row, VariationRow
from chessrank_desktop.pgn.letters import spelled
from chessrank_desktop.ui.kit.theme import font, scaled

SMALL_BADGE = 13
_INDENT = 12
_DEEPEST_INDENT = 8
_NOTE_MARGIN = 6
_WIDEST_MOVE = 170
_EDITOR_LINES = 2


@dataclass(frozen=True)
class Block:
    """One row, laid out."""

    row: Row
    rect: QRectF
    cells: Sequence[tuple[QRectF, MoveEntry]] = ()
    text: QTextLayout | None = None


class MoveLayout:
    def __init__(self, rows: Sequence[Row], width: float, writing: GameNode | None = None) -> None:
        self.row_height, self.number_width = scaled(26), scaled(40)
        self.blocks: list[Block] = []
        self.height = 0.0
        self._width, self._writing = width, writing
        self._metrics = QFontMetrics(font(bold=True))
        self._typed = 0
        for row in rows:
            if writing and isinstance(row, Note) and row.node is writing:
                self._typed = len(self.blocks)
            self.blocks.append(self._block(row))
            self.height = self.blocks[-1].rect.bottom()
        self.moves: dict[GameNode, QRectF] = {entry.node: rect for block in self.blocks for rect, entry in block.cells}
        self.notes = {each.row.node: each.rect for each in self.blocks if isinstance(each.row, Note) and each.row.node}

    def left(self, depth: int) -> float:
        return self.number_width - 2 * _INDENT + _INDENT * min(depth, _DEEPEST_INDENT)

    def retype(self, text: str) -> bool:
        """Give the note that is being typed the room for `text`. True if that moves the rows below it."""
        old = self.blocks[self._typed]
        assert isinstance(old.row, Note)
        new = self.blocks[self._typed] = self._note(replace(old.row, text=text), old.rect.top())
        assert old.row.node is not None
        self.notes[old.row.node] = new.rect
        if growth := new.rect.height() - old.rect.height():
            self.height += growth
            for block in self.blocks[self._typed + 1 :]:
                for rect in (block.rect, *(cell for cell, _entry in block.cells)):
                    rect.translate(0, growth)
        return bool(growth)

    def _block(self, row: Row) -> Block:
        if isinstance(row, MainRow):
            return self._main_row(row)
        return self._run(row) if isinstance(row, VariationRow) else self._note(row, self.height)

    def _main_row(self, row: MainRow) -> Block:
        column = min((self._width - self.number_width) / 2, scaled(_WIDEST_MOVE))
        cells = [
            (QRectF(self.number_width + column * index, self.height, column, self.row_height), entry)
            for index, entry in enumerate((row.white, row.black))
            if entry
        ]
        return Block(row, QRectF(0, self.height, self._width, self.row_height), cells)

    def _run(self, row: VariationRow) -> Block:
        """Each move has room for a badge, so that nothing shifts when its label arrives."""
        start = left = self.left(row.depth) + 4
        top, line, cells = self.height, scaled(22), []
        for entry in row.entries:
            width = self._metrics.horizontalAdvance(spelled(entry.text)) + SMALL_BADGE + 9
            if left + width > self._width and left > start:
                left, top = start, top + line
            cells.append((QRectF(left, top, width, line), entry))
            left += width
        return Block(row, QRectF(start, self.height, self._width - start, top + line - self.height), cells)

    def _note(self, row: Note, top: float) -> Block:
        left = self.left(row.depth) + 8
        width, height = self._width - left - 8, float(_NOTE_MARGIN)
        text = QTextLayout(row.text.replace("\n", "\N{LINE SEPARATOR}"), font())
        leftwards = _runs_leftwards(row.text)
        option = QTextOption(Qt.AlignmentFlag.AlignRight if leftwards else Qt.AlignmentFlag.AlignLeft)
        option.setTextDirection(Qt.LayoutDirection.RightToLeft if leftwards else Qt.LayoutDirection.LeftToRight)
        option.setWrapMode(QTextOption.WrapMode.WrapAtWordBoundaryOrAnywhere)
        text.setTextOption(option)
        text.setCacheEnabled(True)
        text.beginLayout()
        while (line := text.createLine()).isValid():
            line.setLineWidth(width)
            line.setPosition(QPointF(0, height))
            height += line.height()
        text.endLayout()
        if row.node is not None and row.node is self._writing:
            height += _EDITOR_LINES * self._metrics.height()
        return Block(row, QRectF(left, top, width, height + _NOTE_MARGIN), text=text)


def _runs_leftwards(text: str) -> bool:
    """By its first letter, as Unicode has it."""
    directions = (unicodedata.bidirectional(character) for character in text)
    return next((direction for direction in directions if direction in ("L", "R", "AL")), "L") != "L"
