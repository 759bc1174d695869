"""The places to work on: where it goes wrong, the gaps, and the positions with two moves."""

from collections.abc import Callable, Mapping, Sequence

from PySide6.QtCore import Qt

from chessrank_desktop.app.repertoire.model import OpeningsModel
from chessrank_desktop.app.repertoire.state import OpeningSpot, OpeningsState, SpotKind
from chessrank_desktop.pgn.letters import spelled
from chessrank_desktop.repertoire.words import line_text
from chessrank_desktop.system.language import _
from chessrank_desktop.ui.kit.keys import on_choice
from chessrank_desktop.ui.kit.layout import STRETCH, Card, Tabs, column, row
from chessrank_desktop.ui.kit.rows import ROW_HEIGHT, RowsView
from chessrank_desktop.ui.kit.theme import scaled
from chessrank_desktop.ui.kit.widgets import Button, label

_PLIES_SHOWN = 8
_TITLES = {SpotKind.TROUBLE: _("Where it goes wrong"), SpotKind.GAPS: _("Gaps"), SpotKind.CHOICES: _("Two moves")}
_VERBS = {
    SpotKind.TROUBLE: _("Practise the errors"),
    SpotKind.GAPS: _("Find more with Maia…"),
    SpotKind.CHOICES: _("Keep only my main moves"),
}
_NOTHING = {
    SpotKind.TROUBLE: _("No error has come up twice with this colour, and no line scores badly."),
    SpotKind.GAPS: _("The moves that you will meet, and have no answer to, are listed here."),
    SpotKind.CHOICES: _("You have one move in each position."),
}


class SpotsCard(Card):
    def __init__(self, model: OpeningsModel, actions: Mapping[SpotKind, Callable[[], object]]) -> None:
        self._model, self._actions, self._chosen = model, actions, False
        self.tabs = Tabs(*_TITLES.values())
        self.view = RowsView[OpeningSpot](_("Places to work on"), {_("Line"): 0, _("What to know"): 0})
        self.view.horizontalHeader().hide()
        self.view.setTextElideMode(Qt.TextElideMode.ElideMiddle)
        self.view.setMinimumHeight(scaled(ROW_HEIGHT) * 2)
        self.none = label(role="dim", wrap=True, centred=True)
        self.action = Button(role="link")
        head = row(self.tabs, STRETCH, self.action)
        super().__init__(column(head, (self.view, 1), (self.none, 1), margin=(12, 0, 12, 12)))
        self.tabs.chosen.connect(self._show_topic)
        on_choice(self.view, lambda at: model.show_line(self.view.shown[at].line, self.view.shown[at].ply))

    def draw(self, state: OpeningsState) -> None:
        lists = {topic: state.spots(topic) for topic in SpotKind}
        if not self._chosen:  # Until the player chooses, the first list that has something.
            self.tabs.mark(next((index for index, spots in enumerate(lists.values()) if spots), 0))
        shown = list(SpotKind)[self.tabs.current]
        for topic, tab in zip(SpotKind, self.tabs.buttons, strict=True):
            tab.setText(f"{_TITLES[topic]}  {len(lists[topic]) or ''}".strip())
            tab.setVisible(topic is not SpotKind.CHOICES or bool(lists[topic]) or topic is shown)
        if (spots := lists[shown]) != self.view.shown:
            self.view.rows.show(spots, _cells)
        self.view.setVisible(bool(spots))
        self.none.setVisible(not spots)
        self.none.setText(_NOTHING[shown] if state.survey else "")
        offered = {SpotKind.TROUBLE: state.exercises, SpotKind.GAPS: not state.has_model, SpotKind.CHOICES: spots}
        self.action.offer(_VERBS[shown], self._actions[shown])
        self.action.setVisible(bool(offered[shown]))

    def _show_topic(self) -> None:
        self._chosen = True
        self.draw(self._model.state)


def _cells(spot: OpeningSpot) -> Sequence[str]:
    return spelled(line_text(spot.line, _PLIES_SHOWN) or _("Starting position")), spelled(spot.text)
