"""What there is to practise beyond today's plan: puzzles, the player's own positions, and the basic endings."""

from collections.abc import Callable, Sequence
from typing import Generic, TypeVar

from PySide6.QtWidgets import QPushButton

from chessrank_desktop.app.services import Services
from chessrank_desktop.app.training.model import PositionRow, PracticeModel, PuzzleSet
from chessrank_desktop.app.training.session import TrainingSession
from chessrank_desktop.system.language import _
from chessrank_desktop.ui.kit.forms import Form, PlayerField
from chessrank_desktop.ui.kit.live import LivePage, keep_drawn
from chessrank_desktop.ui.kit.rows import RowsView
from chessrank_desktop.ui.kit.theme import scaled
from chessrank_desktop.ui.kit.widgets import GAP, STRETCH, Card, button, column, label, row

_Row = TypeVar("_Row", PuzzleSet, PositionRow)


class PracticeList(Card, Generic[_Row]):
    """Enter, a double click or the first button starts the row that is selected."""

    def __init__(
        self, title: str, about: str, empty: str, columns: dict[str, int], actions: dict[str, Callable[[_Row], object]]
    ) -> None:
        self._rows: Sequence[_Row] = ()
        self.table, self.empty = (
            RowsView(title, columns, spare=(2,) * (len(columns) > 2)),
            label(empty, "dim", wrap=True, centred=True),
        )
        self.buttons = [self._button(text, action) for text, action in actions.items()]
        head = label(title, "heading", wrap=True), label(about, "dim", wrap=True)
        buttons = row(*((each, 1) for each in self.buttons))
        super().__init__(column(*head, (self.table, 1), (self.empty, 1), buttons, gap=GAP, margin=16))
        self.empty.hide()
        self.table.activated.connect(self.buttons[0].click)

    def show_rows(self, rows: Sequence[_Row]) -> None:
        if rows != self._rows:
            at = self.table.currentIndex().row()
            self._rows = rows
            self.table.rows.show(["\t".join(each.cells) for each in rows], range(len(rows)))
            self.table.selectRow(max(0, min(at, len(rows) - 1)))
        self.table.setVisible(bool(rows))
        self.empty.setVisible(not rows)
        for each in self.buttons:
            each.setEnabled(bool(rows))

    def _button(self, text: str, action: Callable[[_Row], object]) -> QPushButton:
        made = button(text, lambda: action(self._rows[max(0, self.table.currentIndex().row())]))
        made.setMinimumHeight(scaled(36))
        made.setEnabled(False)
        return made


class PracticePage(LivePage):
    def __init__(self, services: Services, session: TrainingSession) -> None:
        super().__init__(services)
        model = self.model = PracticeModel(services)
        self.player = PlayerField(_("Player"))
        self.player.setMinimumWidth(scaled(220))
        self._form = Form(services, "practice", {"player": self.player})
        self.puzzles: PracticeList[PuzzleSet] = PracticeList(
            _("Puzzles"),
            _("Your own errors. One that you miss comes back soon. One that you solve comes back later."),
            _("Review some of your games first. Their errors become the puzzles."),
            {_("What went wrong"): 0, _("Positions"): 80},
            {
                _("Solve these"): lambda chosen: model.gather(chosen, session.drill),
                _("Export as PGN…"): lambda chosen: model.gather(chosen, session.export),
            },
        )
        self.puzzles.buttons[0].setProperty("role", "primary")
        self.positions: PracticeList[PositionRow] = PracticeList(
            _("Games that got away"),
            _("Wins and draws that got away from you. Play them again, and the coach stops you if you go wrong."),
            _("You have not let a win or a drawn ending get away in your reviewed games."),
            {_("Your game against"): 0, _("Goal"): 56, _("Due"): 90},
            {_("Play it out"): lambda chosen: session.play_out(chosen.item)},
        )
        self.endings: PracticeList[PositionRow] = PracticeList(
            _("Basic endings"),
            _("What every club player needs. The ones that your own games call for come first."),
            "",
            {_("Ending"): 0, _("Goal"): 56, _("Due"): 90},
            {_("Play this ending"): lambda chosen: session.play_out(chosen.item)},
        )
        head = row(label(_("Practice"), "title"), STRETCH, label(_("Player"), "dim"), self.player, gap=GAP)
        cards = row((self.puzzles, 1), (self.positions, 1), (self.endings, 1), gap=GAP)
        self.setLayout(column(head, (cards, 1), gap=GAP, margin=14))
        self._form.changed.connect(self.refresh)
        keep_drawn(self, self._draw, model.changed)

    def refresh(self) -> None:
        if inputs := self._form.read():
            self.model.refresh(inputs)

    def _draw(self) -> None:
        if not (found := self.model.found):
            return
        first = not self.endings.table.rows.shown
        self.player.offer(found.names, found.players)
        self.puzzles.show_rows(found.sets)
        self.positions.show_rows(found.positions)
        self.endings.show_rows(found.endings)
        if first and not self.player.currentText():
            (self.puzzles if found.sets else self.endings).table.setFocus()
