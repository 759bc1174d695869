"""The analysis board: free moves, an engine that the player sets, and a title to find the work under."""

import datetime
from collections.abc import Mapping
from functools import partial

import chess

from chessrank_desktop.app.analysis.mode import AnalysisMode
from chessrank_desktop.app.board.view import Action, Player
from chessrank_desktop.app.model import Announcement
from chessrank_desktop.app.review.analyst import BoardEngine
from chessrank_desktop.app.review.open_game import OpenGame
from chessrank_desktop.app.review.session import GameSession
from chessrank_desktop.app.services import Services
from chessrank_desktop.base.moves import MoveList
from chessrank_desktop.pgn.tags import ANALYSIS, ANALYSIS_TAG, TITLE_TAG, title
from chessrank_desktop.review import terms
from chessrank_desktop.system.language import _


class AnalysisSession(GameSession):
    play_wanted = Announcement()
    entry_wanted = Announcement()

    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self.findings.shown.analyst.own = BoardEngine(services.settings.analysis_lines)
        self._untitled = ""

    def open_line(self, line: MoveList, side: chess.Color, players: Mapping[chess.Color, Player] | None = None) -> None:
        """It goes into the library at its first change. `players` are those of the game that `line` comes from."""
        today = datetime.date.today()
        named = _("Analysis, {date}").format(date=today)
        if players and line.moves:
            white, black = (players[color].name for color in chess.COLORS)
            move = terms.numbered(line.boards[-2], line.moves[-1])
            named = _("{white} – {black}, after {move}").format(white=white, black=black, move=move)
        tags = {TITLE_TAG: named, ANALYSIS_TAG: ANALYSIS, "Date": f"{today:%Y.%m.%d}"}
        self.current.open_new(OpenGame.of_line(line, tags))
        self.current.bottom = side

    def rename(self, text: str) -> None:
        """An empty title brings back the one that it was opened with, since the title is how it is found."""
        self.game.set_tags({TITLE_TAG: text.strip() if title({TITLE_TAG: text}) else self._untitled}, series=TITLE_TAG)

    def choose_mode(self) -> None:
        self._untitled, self.game.entering = self.current.title, True
        if self.current.pick and not self.current.pick.position:
            self.game.go(self.game.main_nodes[-1])
        others = (
            Action(_("Play it out from here"), self.play_wanted.emit, "O"),
            *self.position_actions(),
            Action(_("Enter these moves as a game"), self.entry_wanted.emit),
            Action(_("Earlier versions…"), self.versions_wanted.emit),
        )
        new = partial(self.open_line, MoveList(), chess.WHITE)
        engine_on = not self.ready or self.mode.analyses
        self.switch(AnalysisMode(self.current, self.findings.shown, self.coach, new, others, engine_on=engine_on))
