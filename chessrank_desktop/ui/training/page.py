"""What there is to practise beyond today's plan: puzzles, the player's own positions, and the basic endings."""

from collections.abc import Callable, Sequence

from PySide6.QtWidgets import QStackedWidget, QWidget

from chessrank_desktop.app.board.scene import Scene
from chessrank_desktop.app.services import Services
from chessrank_desktop.app.training.model import PracticeModel, PracticeRow
from chessrank_desktop.app.training.session import TrainingSession
from chessrank_desktop.system.language import _
from chessrank_desktop.ui.board.layout import PreviewPage
from chessrank_desktop.ui.kit.forms import Form, PlayerField
from chessrank_desktop.ui.kit.layout import GAP, STRETCH, Card, Tabs, column, row
from chessrank_desktop.ui.kit.live import LivePage, keep_drawn
from chessrank_desktop.ui.kit.rows import RowsView
from chessrank_desktop.ui.kit.theme import scaled
from chessrank_desktop.ui.kit.widgets import Button, label

_Start = Callable[[PracticeRow], object]


class PracticeList(QWidget):
    """Enter, a double click or the first button starts the row that is selected."""

    def __init__(self, title: str, about: str, empty: str, columns: dict[str, int], actions: dict[str, _Start]) -> None:
        super().__init__()
        self.title = title
        self.table, self.empty = RowsView[PracticeRow](title, columns), label(empty, "dim", wrap=True, centred=True)
        self.buttons = [self._button(text, action) for text, action in actions.items()]
        self.buttons[0].setProperty("role", "primary")
        buttons = row((self.buttons[0], 1), *self.buttons[1:])
        self.setLayout(column(label(about, "dim", wrap=True), (self.table, 1), (self.empty, 1), buttons, gap=GAP))
        self.empty.hide()
        self.table.activated.connect(self.buttons[0].click)

    def show_rows(self, rows: Sequence[PracticeRow]) -> None:
        if rows != self.table.shown:
            at = self.table.currentIndex().row()
            self.table.rows.show(rows, lambda each: each.cells)
            self.table.selectRow(max(0, min(at, len(rows) - 1)))
        self.table.setVisible(bool(rows))
        self.empty.setVisible(not rows)
        for each in self.buttons:
            each.setEnabled(bool(rows))

    def _button(self, text: str, action: _Start) -> Button:
        made = Button(text, lambda: self.table.current and action(self.table.current))
        made.setMinimumHeight(scaled(42))
        made.setEnabled(False)
        return made


class PracticePage(LivePage):
    def __init__(self, services: Services, session: TrainingSession) -> None:
        super().__init__(services)
        model = self.model = PracticeModel(services)
        self.player = PlayerField(_("Player"))
        self.player.setMinimumWidth(scaled(220))
        self._form = Form(services, "practice", {"player": self.player})
        self.puzzles = PracticeList(
            _("Puzzles"),
            _("Your own errors. One that you miss comes back soon. One that you solve comes back later."),
            _("Review some of your games first. Their errors become the puzzles."),
            {_("What went wrong"): 0, _("Positions"): 80},
            {
                _("Solve these"): lambda chosen: model.gather(chosen, session.drill),
                _("Export as PGN…"): lambda chosen: model.gather(chosen, session.export),
            },
        )
        self.positions = PracticeList(
            _("Games that got away"),
            _("Wins and draws that got away from you. Play them again, and the coach stops you if you go wrong."),
            _("You have not let a win or a drawn ending get away in your reviewed games."),
            {_("Your game against"): 0, _("Goal"): 110, _("Due"): 110},
            {_("Play it out"): lambda chosen: session.play_out(chosen.item)},
        )
        self.endings = PracticeList(
            _("Basic endings"),
            _("What every club player needs. The ones that your own games call for come first."),
            "",
            {_("Ending"): 0, _("Goal"): 110, _("Due"): 110},
            {_("Play this ending"): lambda chosen: session.play_out(chosen.item)},
        )
        self._lists, self._stack = (self.puzzles, self.positions, self.endings), QStackedWidget()
        self.tabs = Tabs(*(each.title for each in self._lists))
        for each in self._lists:
            self._stack.addWidget(each)
            each.table.selectionModel().currentRowChanged.connect(lambda *_rows: self._preview())
        head = row(label(_("Practice"), "title"), STRETCH, label(_("Player"), "dim"), self.player, gap=GAP)
        card = Card(column(head, row(self.tabs, STRETCH), (self._stack, 1), gap=GAP, margin=18))
        self.preview = PreviewPage(card)
        self.setLayout(column(self.preview))
        self.tabs.chosen.connect(self._show_list)
        self._form.changed.connect(self.refresh)
        keep_drawn(self, self._draw, model.changed)

    def refresh(self) -> None:
        if inputs := self._form.read():
            self.model.refresh(inputs)

    @property
    def _shown(self) -> PracticeList:
        return self._lists[self._stack.currentIndex()]

    def _show_list(self, index: int) -> None:
        self._stack.setCurrentIndex(index)
        if not self.player.hasFocus() or not self.player.currentText():
            self._shown.table.setFocus()
        self._preview()

    def _preview(self) -> None:
        if chosen := self._shown.table.current:
            self.preview.show_position(
                Scene(chosen.board), chosen.board.turn, chosen.cells[0], chosen.task, self._shown.buttons[0].click
            )
        else:
            self.preview.show_position(Scene(), True, "", "", lambda: None)

    def _draw(self) -> None:
        if not (found := self.model.found):
            return
        first = not self.endings.table.shown
        self.player.offer(found.names, found.players)
        for each, rows in zip(self._lists, (found.sets, found.positions, found.endings), strict=True):
            each.show_rows(rows)
        self.tabs.choose(0 if found.sets else 2) if first else self._preview()
