"""Where each move, comment and variation of a game goes in the move list."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import islice

import chess
from PySide6.QtCore import QRectF
from PySide6.QtGui import QFontMetrics

from chessrank_desktop.games.game import Game, Node, prose
from chessrank_desktop.wording import terms

ROW = 27
NUMBER_WIDTH = 40
_NOTE_ROW = 20
_MOST_WORDS = 4000
"""Of comments and variations in one game. Laying out more would hold up the window; an export keeps them all."""
_GLYPHS = {1: "!", 2: "?", 3: "!!", 4: "??", 5: "!?", 6: "?!", 10: " =", 13: " ∞", 14: " +=", 15: " =+", 16: " ±"}
_GLYPHS |= {17: " ∓", 18: " +−", 19: " −+"}

Branch = tuple[int, tuple[chess.Move, ...], int]
"""The game's position that a variation leaves, its moves, and how many of them lead to this word."""


@dataclass(frozen=True, slots=True)
class Cell:
    """A move of the game has a `ply`, a move in a variation a `branch`, and a number or a comment's word neither."""

    rect: QRectF
    text: str
    ply: int | None = None
    branch: Branch | None = None


class MoveLayout:
    def __init__(self, game: Game, width: float, metrics: QFontMetrics) -> None:
        self.cells: list[Cell] = []
        self.moves: list[Cell] = []
        self.height = 0.0
        self._width, self._metrics, self._budget = width, metrics, _MOST_WORDS
        self._flow((word, None) for word in prose(list(game.intro)).split())
        column, row_open = (width - NUMBER_WIDTH) / 2, False
        for ply, node in enumerate(game.nodes):
            if node.color or not row_open:
                self.cells.append(Cell(QRectF(0, self.height, NUMBER_WIDTH, ROW), f"{node.number}."))
                self.height += ROW
            rect = QRectF(NUMBER_WIDTH + column * (not node.color), self.height - ROW, column, ROW)
            self.moves.append(Cell(rect, _written(node), ply))
            self.cells.append(self.moves[-1])
            row_open = not self._flow(_notes(node, ply, ()))
        if game.result != "*":
            self._flow(iter([(game.result.replace("1/2", "½").replace("-", "–"), None)]), always=True)

    def _flow(self, words: Iterator[tuple[str, Branch | None]], *, always: bool = False) -> bool:
        """Lay the words out under the last row. False if there are none."""
        taken = list(words if always else islice(words, self._budget))
        self._budget = max(0, self._budget - len(taken))
        left = self._width
        for text, branch in taken + ([("…", None)] if taken and not self._budget and not always else []):
            width = min(self._metrics.horizontalAdvance(text[:200]) + 4, self._width - NUMBER_WIDTH - 6)
            if left + width > self._width:
                left, self.height = NUMBER_WIDTH + 6, self.height + _NOTE_ROW
            self.cells.append(Cell(QRectF(left, self.height - _NOTE_ROW, width, _NOTE_ROW), text[:200], None, branch))
            left += width
        return bool(taken)


def _written(node: Node) -> str:
    return node.san + "".join(_GLYPHS.get(nag, "") for nag in node.nags)


def _notes(node: Node, start: int, way: tuple[chess.Move, ...]) -> Iterator[tuple[str, Branch | None]]:
    """`way` leads from the game's position `start` to the position before `node`."""
    yield from ((word, None) for word in prose(node.comments).split())
    for variation in node.variations:
        yield from _variation(variation, start, way)


def _variation(line: Sequence[Node], start: int, way: tuple[chess.Move, ...]) -> Iterator[tuple[str, Branch | None]]:
    moves = way + tuple(node.move for node in line)
    for index, node in enumerate(line):
        yield from ((word, None) for word in prose(node.before).split())
        number = terms.move_number(node.number, node.color) if node.color or not index else ""
        closed = index == len(line) - 1 and not (prose(node.comments) or node.variations)
        text = f"{'' if index else '('}{number}{_written(node)}{')' if closed else ''}"
        yield text, (start, moves, len(way) + index + 1)
        yield from _notes(node, start, moves[: len(way) + index])
    if not closed:
        yield ")", None
