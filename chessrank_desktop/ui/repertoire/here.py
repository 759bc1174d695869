"""The position on the board: the player's move or what they meet, and their note."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QFocusEvent, QHideEvent, QPainter
from PySide6.QtWidgets import QPlainTextEdit, QStyledItemDelegate, QStyleOptionViewItem

from chessrank_desktop.app.repertoire.model import OpeningsModel
from chessrank_desktop.app.repertoire.state import OpeningsState
from chessrank_desktop.pgn.letters import spelled
from chessrank_desktop.repertoire.notes import words_in
from chessrank_desktop.repertoire.tree import Branch, branch_figures
from chessrank_desktop.repertoire.words import tally_text
from chessrank_desktop.review import terms
from chessrank_desktop.scoring.label import ERRORS, Label
from chessrank_desktop.system.language import _, numeral, pgettext
from chessrank_desktop.ui.kit.art import badge, badge_color
from chessrank_desktop.ui.kit.keys import answer_keys, key_text, on_choice
from chessrank_desktop.ui.kit.layout import STRETCH, Card, column, row
from chessrank_desktop.ui.kit.rows import ROW_HEIGHT, Index, RowsView
from chessrank_desktop.ui.kit.theme import colors, scaled
from chessrank_desktop.ui.kit.widgets import Button, ElidedLabel, delayed, label, named, show_text, tooltip

_MOVE, _STANDING, _CHANCE, _GAMES, _SCORE, _EVALUATION = range(6)
_TYPING_MS = 600
_LEAST_FOR_A_BAR = 3


class HereCard(Card):
    def __init__(self, model: OpeningsModel, show_games: Callable[[], object]) -> None:
        self._model = model
        self.name, self.headline = ElidedLabel("strong"), ElidedLabel("heading")
        self.tally = Button(_("Show the games"), show_games, "link", _("Show the games"))
        self.warning = label(role="fault", wrap=True)
        self.moves = MovesTable()
        self.moves.setMinimumHeight(scaled(ROW_HEIGHT) * 3)
        self.note = NoteField(model)
        self.buttons = [Button(_("Change")) for _index in range(3)]
        below = row((self.note, 100), STRETCH, *self.buttons)
        above = row((self.headline, 1), self.tally)
        super().__init__(column(above, self.warning, (self.moves, 1), below, margin=12))
        on_choice(self.moves, lambda _row: model.forward())
        self.moves.selectionModel().currentRowChanged.connect(self._select)
        answer_keys(self.note, [Qt.Key.Key_Escape], self.moves.setFocus)

    def press(self, key: str) -> None:
        for action in self._model.actions():
            if action.key == key:
                action.run()

    def draw(self, state: OpeningsState, before: OpeningsState) -> None:
        if (position := state.position) and position is not before.position:
            self.moves.show_branches(state, position.branches)
            start = _("Starting position") if not state.line.moves else _("No named opening")
            self.name.setText(position.opening.name if position.opening else start)
            self.tally.setText(tally_text(position.tally))
            self.tally.setEnabled(bool(position.tally.games))
        state = self._model.state  # Filling the table may have selected a move.
        self.headline.setText(spelled(state.headline))
        show_text(self.warning, spelled(state.warning))
        self.note.show_note(state)
        actions = self._model.actions()
        for index, each in enumerate(self.buttons):
            each.setVisible(index < len(actions))
        for each, action in zip(self.buttons, actions, strict=False):
            each.offer(spelled(action.text), action.run)
            each.setToolTip(tooltip(key_text(action.key)))

    def _select(self) -> None:
        if self.moves.current:
            self._model.select(self.moves.current.move)


class NoteField(QPlainTextEdit):
    """It is saved at each pause in the typing, and before it shows another position."""

    def __init__(self, model: OpeningsModel) -> None:
        super().__init__(placeholderText=_("Your note on this position (C)"))
        self.setToolTip(tooltip(_("Draw arrows on the board with the right mouse button.")))
        named(self, _("Your note on this position"))
        self._model = model
        self._place, self._saved = (model.state.side, ""), ""
        self._typing = delayed(self, _TYPING_MS, self._save)
        self.setTabChangesFocus(True)
        self.textChanged.connect(self._typing.start)

    def show_note(self, state: OpeningsState) -> None:
        place, text = (state.side, state.epd), words_in(state.note)
        if place != self._place or (text != self._saved and not self.hasFocus()):
            self._flush()
            self._place = place
            self.setPlainText(text)
            self._typing.stop()
        self._saved = text
        self.setFixedHeight(self.fontMetrics().lineSpacing() * (3 if text or self.hasFocus() else 1) + 22)
        self.setVisible(state.inside)

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        self._flush()

    def hideEvent(self, event: QHideEvent) -> None:
        self._flush()

    def _flush(self) -> None:
        if self._typing.isActive():
            self._typing.stop()
            self._save()

    def _save(self) -> None:
        self._model.write_note(*self._place, self.toPlainText())


class MovesTable(RowsView[Branch]):
    def __init__(self) -> None:
        # Translators: "Forecast" heads how often a move is to be expected in future games.
        columns = {_("Move"): 92, _("Repertoire"): 0, _("Forecast"): 80, _("Games"): 60}
        columns |= {pgettext("points won", "Score"): 124, _("Evaluation"): 82}
        super().__init__(_("Moves played here"), columns, spare=(_EVALUATION,))
        self.setItemDelegate(_Marks(self))

    def show_branches(self, state: OpeningsState, branches: Sequence[Branch]) -> None:
        moves = [branch.move for branch in branches]
        cells = {branch.move: [*map(spelled, _cells(state, branch))] for branch in branches}
        self.rows.show(branches, lambda branch: cells[branch.move])
        self.setColumnHidden(_CHANCE, not state.replies)
        self.selectRow(moves.index(state.selected) if state.selected in moves else 0)


def _cells(state: OpeningsState, branch: Branch) -> Sequence[str]:
    """The last, the opening's name, is for the row's tooltip."""
    chance, games = state.replies.get(branch.move), branch.tally.games
    score, _accuracy, evaluation, opening = branch_figures(branch)
    played = (numeral(games), score) if games else ("", "")
    often = "" if chance is None else terms.chance_text(chance)
    move = terms.numbered(state.board, branch.move) if branch.move else "--"
    return move, state.standing(branch), often, *played, evaluation, opening


class _Marks(QStyledItemDelegate):
    """An error's badge beside the move, and a bar of wins, draws and losses beside the score."""

    def __init__(self, table: MovesTable) -> None:
        super().__init__(table)
        self._table = table

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        super().paint(painter, option, index)
        branch, rect = self._table.shown[index.row()], QRectF(option.rect)
        if index.column() == _MOVE and branch.label and branch.label in ERRORS:
            mark = badge(branch.label, 16, self._table.devicePixelRatioF())
            painter.drawPixmap(round(rect.right()) - 22, round(rect.center().y()) - 8, mark)
        elif index.column() == _SCORE and branch.tally.games >= _LEAST_FOR_A_BAR:
            tally, left, length = branch.tally, rect.left() + scaled(44), rect.width() - scaled(44) - 14
            inks = badge_color(Label.BEST), colors().faint, badge_color(Label.BLUNDER)
            for count, ink in zip((tally.wins, tally.draws, tally.losses), inks, strict=True):
                width = length * count / tally.games
                painter.fillRect(QRectF(left, rect.center().y() - 3, width, 6), QColor(ink))
                left += width
