"""The Analysis tab: the board page, with the engine's controls, the title and the explorer."""

from functools import partial

from PySide6.QtWidgets import QWidget

from chessrank_desktop.app.analysis.session import AnalysisSession
from chessrank_desktop.app.explorer.references import ReferencesModel
from chessrank_desktop.deeper.search import MOST_LINES
from chessrank_desktop.system.language import _
from chessrank_desktop.ui.kit.theme import scaled
from chessrank_desktop.ui.kit.widgets import Button, Field, label, named, tooltip
from chessrank_desktop.ui.review.engine_card import EngineCard
from chessrank_desktop.ui.review.page import GamePage
from chessrank_desktop.ui.routes import Routes

_LONGEST_TITLE = 200


class AnalysisPage(GamePage):
    session: AnalysisSession
    coach_share = 0.25

    def __init__(self, session: AnalysisSession, references: ReferencesModel, routes: Routes, parent: QWidget) -> None:
        super().__init__(session, references, routes, parent)
        self.engine = _Engine(session)
        self.redraws.add(self.engine.refresh, session.findings.changed, session.services.settings_changed)
        self.title = Field(_("Title"), _("Title"))
        self.title.setMaxLength(_LONGEST_TITLE)
        self.title.setToolTip(tooltip(_("The Library lists this analysis under its title.")))
        self.title.textEdited.connect(session.rename)
        self.title.editingFinished.connect(self._end_title)
        self.analyse.hide()
        self.panels.turns.buttons[1].setText(_("Explorer"))
        self.title.setMinimumWidth(scaled(340))
        self.right_column.insertWidget(1, self.engine)
        self.panels.add_side(self.explorer, self.title)
        self.panels.want_side(True)
        self.redraws.add(self._show_title, session.current.changed)
        session.play_wanted.connect(lambda: routes.open_line(session.line, session.bottom, play=True))
        session.entry_wanted.connect(lambda: routes.enter_game(session.game.main))

    def _end_title(self) -> None:
        self.board.setFocus()
        self._show_title()

    def _show_title(self) -> None:
        if not self.title.hasFocus():
            self.title.setText(self.session.current.title)
            self.title.setCursorPosition(0)


class _Engine(EngineCard):
    def __init__(self, session: AnalysisSession) -> None:
        super().__init__(session)
        self.power = Button("", partial(session.press, "E"), tip=_("Turn the engine on or off (E)"))
        self.fewer = named(Button("−", partial(session.press, "-"), "step", _("Fewer lines (-)")), _("Fewer lines"))
        self.more = named(Button("+", partial(session.press, "+"), "step", _("More lines (+)")), _("More lines"))
        self.deeper.setToolTip(tooltip(_("Let the engine think until you stop it (D)")))
        self.controls.insertWidget(0, self.power)
        for place, each in enumerate((label(_("Lines"), "caption"), self.fewer, self.more), 2):
            self.controls.insertWidget(place, each)

    def refresh(self) -> None:
        on, shown = self.session.mode.analyses, self.session.findings.shown
        engine = shown.analyst.own
        assert engine is not None
        self.show_lines(shown.evaluation if on else None, engine.lines * on)
        if not on:
            self.caption.setText(_("The engine is off."))
        self.power.setText(_("Turn engine off") if on else _("Turn engine on"))
        self.deeper.setText(_("Stop") if engine.endless else _("Keep thinking"))
        self.fewer.setEnabled(engine.lines > 1)
        self.more.setEnabled(engine.lines < MOST_LINES)
