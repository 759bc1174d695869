"""The Report's cards and tables. They are filled in place, so that the focus stays while a Report grows."""

from collections.abc import Sequence
from functools import partial
from typing import TypeVar

import chess
from PySide6.QtCore import Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QLabel, QSizePolicy, QWidget

from chessrank_desktop.app.board.scene import Arrow, Ink, Scene
from chessrank_desktop.pgn.letters import spelled
from chessrank_desktop.report import page
from chessrank_desktop.system.language import _
from chessrank_desktop.ui.board.view import BoardView
from chessrank_desktop.ui.kit.art import RIGHT
from chessrank_desktop.ui.kit.layout import GAP, STRETCH, Card, column, grid, pair_up, row
from chessrank_desktop.ui.kit.theme import scaled
from chessrank_desktop.ui.kit.widgets import Button, ElidedLabel, label, named, show_text, tooltip
from chessrank_desktop.ui.report.charts import Act, LineView

_Widget = TypeVar("_Widget", bound=QWidget)

_LARGEST_BOARD = 440
_MOST_COLUMNS = 8
_LONGEST_CELL = 60


class ActionButtons(QWidget):
    def __init__(self, act: Act, role: str = "") -> None:
        """`role` is that of the first button. The others are links."""
        super().__init__()
        self._act, self._role, self._row = act, role, row(STRETCH)
        self._buttons: list[Button] = []
        self.setLayout(self._row)

    def show_actions(self, actions: page.Actions, about: str) -> None:
        for action, each in pair_up(actions, self._buttons, self._add):
            each.offer(spelled(action.text), partial(self._act, action))
            each.setAccessibleDescription(about)
        self.setVisible(bool(actions))

    def _add(self, index: int) -> Button:
        self._row.insertWidget(index, made := Button(role="link" if index else self._role))
        return made


class _SquareBoard(BoardView):
    """As wide as its card lets it be."""

    def __init__(self) -> None:
        super().__init__()
        self.setMinimumSize(0, 0)
        policy = QSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        policy.setHeightForWidth(True)
        self.setSizePolicy(policy)

    def heightForWidth(self, width: int) -> int:
        return min(width, scaled(_LARGEST_BOARD))


class HabitView(Card):
    def __init__(self, act: Act, *, first: bool) -> None:
        """The first habit has the page's one main button."""
        self.title, self.board = ElidedLabel("heading"), _SquareBoard()
        self.caption, self.cost = label(role="caption", wrap=True), label(wrap=True)
        self.advice = label(role="strong", wrap=True)
        self.buttons = ActionButtons(act, "primary" if first else "")
        above = column(self.title, self.board, self.caption)
        super().__init__(column(above, self.cost, self.advice, STRETCH, self.buttons, gap=GAP, margin=14))

    def show_card(self, card: page.HabitCard) -> None:
        self.title.setText(card.title)
        self.title.setToolTip(tooltip(card.title))
        self.caption.setText(spelled(card.caption))
        self.cost.setText(card.cost)
        self.advice.setText(card.advice)
        self.buttons.show_actions(card.actions, card.title)
        diagram = card.diagram
        inks = ((diagram.bad, Ink.THREAT), (diagram.good, Ink.BETTER))
        arrows = tuple(Arrow.of(move, ink) for moves, ink in inks for move in moves)
        board, _operations = chess.Board.from_epd(diagram.epd)
        self.board.set_orientation(diagram.bottom)
        self.board.show_scene(Scene(board, diagram.last_move, arrows=arrows), slide=False)


class _FigureView(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.value, self.caption = Button(role="figure"), label(role="caption", wrap=True, centred=True)
        self.setLayout(column(self.value, self.caption, STRETCH, gap=0))

    def show_figure(self, figure: page.Figure, act: Act) -> None:
        self.value.offer(figure.value, lambda: figure.actions and act(figure.actions[0]))
        self.value.setAccessibleName(f"{figure.caption}: {figure.value}")
        self.caption.setText(figure.caption)
        self.setToolTip(tooltip(figure.help))


class ProgressView(Card):
    def __init__(self, act: Act) -> None:
        self._act = act
        self.heading, self.verdict = label(role="heading", wrap=True), label(role="accent-chip", wrap=True)
        self.text, self.line = label(wrap=True), named(LineView(act), _("Are you getting better?"))
        self.figures: list[_FigureView] = []
        self._figures = row(gap=0)
        parts = self.heading, self.verdict, self.text, (self.line, 20), self._figures
        super().__init__(column(*parts, STRETCH, gap=GAP, margin=14))

    def show_card(self, card: page.ProgressCard) -> None:
        self.heading.setText(card.heading)
        show_text(self.verdict, card.verdict)
        show_text(self.text, card.text)
        self.line.setVisible(card.line is not None)
        if card.line:
            self.line.show_body(card.line)
        for figure, view in pair_up(card.figures, self.figures, self._add):
            view.show_figure(figure, self._act)

    def _add(self, _index: int) -> _FigureView:
        self._figures.addWidget(view := _FigureView(), 1)
        return view


class NoteView(Card):
    def __init__(self, act: Act) -> None:
        self.title, self.text = label(role="strong", wrap=True), label(wrap=True)
        self.buttons = ActionButtons(act)
        super().__init__(column(self.title, self.text, STRETCH, self.buttons, gap=8, margin=14))

    def show_card(self, card: page.NoteCard) -> None:
        self.title.setText(card.title)
        self.text.setText(card.text)
        self.buttons.show_actions(card.actions, card.title)


class Tiles(QWidget):
    """Cards in columns of one width: the `most`, or half as many for as long as they do not fit."""

    def __init__(self, most: int, least_width: int, *, spread: bool = True) -> None:
        """With `spread`, fewer cards than that share the whole width."""
        super().__init__()
        self._most, self._least_width, self._spread = most, least_width, spread
        self._tiles: Sequence[QWidget] = ()
        self._arranged: object = None
        self._grid = grid(GAP, GAP)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self.setLayout(self._grid)

    def adopt(self, tile: _Widget) -> _Widget:
        """A widget must have its parent before it is shown, or it opens as a window."""
        tile.setParent(self)
        return tile

    def show_tiles(self, tiles: Sequence[QWidget]) -> None:
        self._tiles = tiles
        needed = max([scaled(self._least_width), *(tile.minimumSizeHint().width() for tile in tiles)]) + GAP
        abreast = min(self._most, len(tiles) or 1) if self._spread else self._most
        while abreast > 1 and abreast * needed > self.width() + GAP:
            abreast //= 2
        if (abreast, tiles) != self._arranged:
            self._arranged = abreast, tiles
            # Not `takeAt`: an item that outlives it leaves the widget's next one with stale heights.
            for tile in self.findChildren(QWidget, options=Qt.FindChildOption.FindDirectChildrenOnly):
                self._grid.removeWidget(tile)
            for index, tile in enumerate(tiles):
                self._grid.addWidget(tile, *divmod(index, abreast))
            for index in range(self._most):
                self._grid.setColumnStretch(index, int(index < abreast))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.show_tiles(self._tiles)


class NotesView(Tiles):
    def __init__(self, act: Act) -> None:
        super().__init__(2, 320)
        self._act = act
        self.cards: list[NoteView] = []

    def show_body(self, cards: page.Cards) -> None:
        for card, view in pair_up(cards.cards, self.cards, lambda _index: self.adopt(NoteView(self._act))):
            view.show_card(card)
        self.show_tiles(self.cards[: len(cards.cards)])


class TableView(QWidget):
    """For a few rows, each with its first action."""

    def __init__(self, act: Act) -> None:
        super().__init__()
        self._act = act
        self._cells: list[list[QLabel]] = []
        self._buttons: list[ActionButtons] = []
        self._grid = grid(scaled(18), 5)
        self.setLayout(self._grid)

    def show_body(self, table: page.Table) -> None:
        rows = [page.TableRow(tuple(each.name for each in table.columns)), *table.rows]
        self._cells += ([] for _row in range(len(self._cells), len(rows)))
        for index, cells in enumerate(self._cells):
            self._show_cells(cells, index, rows[index].cells if index < len(rows) else (), table.columns)
        for each, buttons in pair_up(rows, self._buttons, self._add_buttons):
            buttons.show_actions(each.actions[:1], each.cells[0])

    def _show_cells(self, cells: list[QLabel], at: int, texts: Sequence[str], columns: Sequence[page.Column]) -> None:
        shown = pair_up([*map(spelled, texts)], cells, partial(self._add_cell, at))
        for (text, cell), kind in zip(shown, columns, strict=False):
            cell.setText(text if len(text) <= _LONGEST_CELL else f"{text[:_LONGEST_CELL]}…")
            if kind.numeric:
                cell.setAlignment(RIGHT)

    def _add_cell(self, at: int, index: int) -> QLabel:
        cell = label(role="" if at else "caption")
        self._grid.addWidget(cell, at, index)
        return cell

    def _add_buttons(self, at: int) -> ActionButtons:
        buttons = ActionButtons(self._act, "link")
        self._grid.addWidget(buttons, at, _MOST_COLUMNS)
        self._grid.setColumnStretch(_MOST_COLUMNS, 1)
        return buttons
