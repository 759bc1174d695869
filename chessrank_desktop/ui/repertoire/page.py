"""What the player plays in each position with one colour, and where they go wrong."""

import html
from collections.abc import Callable, Sequence
from functools import cached_property, partial

import chess
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QBoxLayout, QLabel, QSizePolicy, QStackedLayout

from chessrank_desktop.app.board.session import BoardSession
from chessrank_desktop.app.board.view import Action
from chessrank_desktop.app.repertoire.model import OpeningsModel, drill_mode
from chessrank_desktop.app.repertoire.state import OpeningsState, SpotKind
from chessrank_desktop.app.services import Services
from chessrank_desktop.base.moves import MoveList
from chessrank_desktop.pgn.letters import spelled
from chessrank_desktop.repertoire.drills import DrillLine
from chessrank_desktop.repertoire.words import size_text
from chessrank_desktop.review import terms
from chessrank_desktop.system.language import _, ngettext, pgettext
from chessrank_desktop.ui.board.layout import BoardLayout
from chessrank_desktop.ui.board.playable import MoveField, PlayableBoard
from chessrank_desktop.ui.dialogs.downloads import MaiaDialog
from chessrank_desktop.ui.dialogs.files import save_as
from chessrank_desktop.ui.kit import forms
from chessrank_desktop.ui.kit.keys import shortcuts
from chessrank_desktop.ui.kit.layout import GAP, STRETCH, Card, bring_forward, column, holder, row
from chessrank_desktop.ui.kit.live import LivePage, keep_drawn
from chessrank_desktop.ui.kit.theme import colors
from chessrank_desktop.ui.kit.widgets import (
    Button,
    choice,
    icon_button,
    label,
    named,
    progress_bar,
    show_menu,
    show_progress,
    tooltip,
)
from chessrank_desktop.ui.repertoire.here import HereCard
from chessrank_desktop.ui.repertoire.importing import LinesDialog
from chessrank_desktop.ui.repertoire.spots import SpotsCard
from chessrank_desktop.ui.review.board_page import BoardPage
from chessrank_desktop.ui.routes import Routes

_PLIES_SHOWN = 12
_OVERVIEW = ("repertoire", "games", "scouting", "trouble", "survey", "due")
"""The fields of the state that a step leaves as they are."""


class OpeningsPage(LivePage):
    def __init__(self, services: Services, routes: Routes) -> None:
        super().__init__(services)
        self._routes = routes
        model = self.model = OpeningsModel(services)
        self.board = PlayableBoard()
        self.board.setFocusPolicy(Qt.FocusPolicy.NoFocus)  # The keys stay with the table.
        self.field = MoveField(self.board)
        self.line = named(QLabel(textFormat=Qt.TextFormat.RichText), _("The moves so far"))
        self.line.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.here = HereCard(model, lambda: routes.show_library(model.state.board))
        remedies: dict[SpotKind, Callable[[], object]] = {
            SpotKind.TROUBLE: lambda: routes.training.drill(_("Opening errors"), model.state.exercises),
            SpotKind.GAPS: lambda: MaiaDialog(self, services).open(),
            SpotKind.CHOICES: model.keep_main_moves,
        }
        self.spots = SpotsCard(model, remedies)
        right = column(self._header(), (self.here, 3), (self.spots, 2), self._steps(), gap=8)
        self._tree = BoardLayout()
        self._tree.lay_out(self.here.name, self.board, self.line, right)
        self._pages = QStackedLayout(self)
        self._pages.addWidget(self._tree)
        self._connect()
        self._drawn: OpeningsState | None = None
        self._redraws = keep_drawn(self, self._draw, model.changed)

    @cached_property
    def drill_session(self) -> BoardSession:
        return BoardSession(self.services)

    @cached_property
    def drill_page(self) -> BoardPage:
        page, session = BoardPage(self.drill_session, self), self.drill_session
        page.analysis_wanted.connect(lambda: self._routes.open_line(session.line, session.bottom))
        return page

    def show_line(self, line: MoveList, side: chess.Color) -> None:
        """In the player's own games."""
        self._end_drill()
        self._form.clear(color=side)
        self.model.show_line(line, len(line.moves))

    def refresh(self) -> None:
        if self._pages.currentWidget() is self._tree and (inputs := self._form.read()):
            self.filters.setVisible(self.filters.isVisible() or bool(inputs["player"] or inputs["speed"]))
            self.model.refresh(inputs)

    def _steps(self) -> QBoxLayout:
        model, routes = self.model, self._routes
        steps = (
            icon_button("first", _("Back to the start"), model.to_start),
            icon_button("previous", _("Back one move"), model.back),
            icon_button("next", _("Play the selected move"), model.forward),
        )
        analyse = Button(_("Analyse"), lambda: routes.open_line(model.state.line, model.state.side))
        play = Button(_("Play it out"), lambda: routes.open_line(model.state.line, model.state.side, play=True))
        shortcuts(self.board, {"B": analyse.click, "O": play.click})
        return row(*steps, (self.field, 1), analyse, play, gap=4)

    def _header(self) -> Card:
        self.player, self.speed = forms.PlayerField(_("Player")), forms.speed_choice()
        self.color = choice(_("Colour"), {_("As White"): True, _("As Black"): False})
        inputs = {"player": self.player, "color": self.color, "speed": self.speed}
        self._form = forms.Form(self.services, "openings", inputs)
        self.summary, self.coverage = label(role="dim"), progress_bar(_("How much you have prepared"))
        self.main = Button(_("Drill"), role="primary")
        self.add = Button(_("Add lines…"), self._add_lines)
        self.more: Button = icon_button("more", _("More"), self._show_menu)
        self.filters = holder(row(label(_("Games of"), "dim"), (self.player, 1), self.speed, gap=8))
        self.filters.hide()
        covered = row(self.summary, (self.coverage, 1), gap=GAP)
        return Card(column(row(self.color, STRETCH, self.add, self.more, self.main), covered, self.filters, margin=10))

    def _connect(self) -> None:
        model = self.model
        self._form.changed.connect(self.refresh)
        self.services.settings_changed.connect(lambda: self.line.setText(_linked(model.state)))
        self.services.repertoire_changed.connect(self._refresh_if_shown)
        self.board.moved.connect(self._play)
        self.board.drawn.connect(lambda tail, head, ink: model.draw((tail, head, ink)))
        self.line.linkActivated.connect(lambda ply: model.go_to(int(ply)))
        keys: dict[str, Callable[[], object]] = {
            "Left Backspace": model.back,
            "Right": model.forward,
            "Home": model.to_start,
            "End": model.to_end,
            "M": self.field.take_keys,
            "C": self.here.note.setFocus,
            "F": lambda: self.board.set_orientation(not self.board.orientation),
            "Ctrl+Z": model.undo,
            "Ctrl+Shift+Z Ctrl+Y": partial(model.undo, redo=True),
        }
        shortcuts(self._tree, keys | {key: partial(self.here.press, key) for key in ("Y", "K", "Del")})

    def _offer_main(self, state: OpeningsState) -> None:
        if state.repertoire.size:
            count = len(state.due)
            text = ngettext("Drill {count} line", "Drill {count} lines", count).format(count=count)
            self.main.offer(text if count else _("Drill"), partial(self.model.drill, self._drill))
        elif state.games:
            self.main.offer(_("Draft from my games"), self.model.draft)
        else:
            self.main.offer(_("Add lines…"), self._add_lines)

    def _show_menu(self) -> None:
        model, state = self.model, self.model.state
        own = [Action(_("Draft from my games"), model.draft)] * bool(state.games)
        if state.repertoire.moves:
            own.append(Action(_("Drill from this position"), partial(model.drill, self._drill, state.line)))
            own.append(Action(_("Export my repertoire as PGN…"), self._export))
        undo = Action(_("Undo"), model.undo, "Ctrl+Z")
        redo = Action(_("Redo"), partial(model.undo, redo=True), "Ctrl+Shift+Z")
        others = [Action(_("Choose the player and the speed"), self._show_filters)]
        sections = [others] if state.scouting else [own, [undo, redo], others]
        show_menu(self, self.more.mapToGlobal(self.more.rect().bottomLeft()), sections)

    def _show_filters(self) -> None:
        self.filters.show()
        self.player.setFocus()

    def _add_lines(self) -> None:
        LinesDialog(self, self.services, self.model.state.side).open()

    def _export(self) -> None:
        name = pgettext("a file's name", "repertoire") + f" {terms.side(self.model.state.side)}.pgn"
        save_as(self, self.services, _("Export your repertoire"), name, self.model.exported)

    def _drill(self, lines: Sequence[DrillLine]) -> None:
        self.drill_session.switch(drill_mode(self.services, lines, lambda _finished: self._end_drill()))
        bring_forward(self._pages, self.drill_page)

    def _end_drill(self) -> None:
        if self._pages.currentWidget() is not self._tree:
            self.drill_session.mode.leave()
            self._pages.setCurrentWidget(self._tree)
            self.here.moves.setFocus()
            self.refresh()

    def _play(self, move: chess.Move) -> None:
        self.model.play(move)
        self._redraws.flush()  # The next typed move is read on the new board.

    def _draw(self) -> None:
        state = self.model.state
        self.player.offer(state.names, self.model.players)
        if state is self._drawn:
            return
        before, self._drawn = self._drawn or state, state
        if state.side != before.side:
            self.board.set_orientation(state.side)
        if state.games is not None and before.games is None and not self.player.hasFocus():
            self.here.moves.setFocus()
        if state is before or any(getattr(state, name) is not getattr(before, name) for name in _OVERVIEW):
            self._draw_overview(state)
        self.here.draw(state, before)
        self.line.setText(_linked(state))
        self.board.show_scene(self.model.state.scene)

    def _draw_overview(self, state: OpeningsState) -> None:
        self.summary.setText(state.summary)
        self.summary.setToolTip(tooltip(f"{state.summary}\n{size_text(state.repertoire.size)}"))
        show_progress(self.coverage, None if state.coverage is None else (round(100 * state.coverage), 100))
        self._offer_main(state)
        self.main.setVisible(state.games is not None and not state.scouting)
        self.add.setVisible(not state.scouting and self.add.text() != self.main.text())
        self.spots.draw(state)


def _linked(state: OpeningsState) -> str:
    """The line around the place, each move a link to the position after it."""
    words: Sequence[str] = [spelled(word) for word in terms.line_words(state.whole.boards[0], state.whole.moves)]
    here, links = len(state.line.moves), []
    start = max(0, min(here + 4, len(words)) - _PLIES_SHOWN)
    for ply, word in enumerate(words[start : start + _PLIES_SHOWN], start + 1):
        color = colors().accent if ply == here else colors().text if ply < here else colors().dim
        style = f"color: {color}; text-decoration: none; font-weight: {600 if ply == here else 400}"
        links.append(f'<a href="{ply}" style="{style}">{html.escape(word)}</a>')
    return ("… " if start else "") + "&nbsp; ".join(links)
