"""The analysis board: free moves, an engine that the player sets, and a title to find the work under."""

import datetime
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import partial

import chess
from chess.pgn import ChildNode

from chessrank_desktop.app.board.scene import Arrow, Ink, Scene
from chessrank_desktop.app.board.view import Action, Keys, Moves, Player, Speech, View
from chessrank_desktop.app.model import Announcement
from chessrank_desktop.app.review.analyst import BoardEngine
from chessrank_desktop.app.review.commentator import Commentator, own_arrows
from chessrank_desktop.app.review.current_game import CurrentGame
from chessrank_desktop.app.review.findings import ShownPosition
from chessrank_desktop.app.review.modes.editing import Editing
from chessrank_desktop.app.review.open_game import OpenGame
from chessrank_desktop.app.review.session import GameSession
from chessrank_desktop.app.services import Services
from chessrank_desktop.base.evaluation import Evaluation
from chessrank_desktop.base.moves import MoveList
from chessrank_desktop.deeper.search import MOST_LINES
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


class AnalysisMode(Editing):
    def __init__(
        self,
        current: CurrentGame,
        shown: ShownPosition,
        coach: Commentator,
        new: Callable[[], object],
        others: Sequence[Action],
        *,
        engine_on: bool,
    ) -> None:
        super().__init__(current)
        self._shown, self._coach, self._new, self._others = shown, coach, new, others
        self.analyses = engine_on
        self.follow(coach)

    def view(self) -> View:
        evaluation = self._shown.evaluation if self.analyses else None
        review, speech = self._shown.review, self._speech()
        keys: Keys = {
            **self.editing_keys(speech, evaluation),
            "E": partial(self._set_engine, on=not self.analyses),
            "D": self._shown.analyst.stop_endless if self._engine.endless else partial(self._set_engine, endless=True),
            "+ =": partial(self._add_lines, 1),
            "-": partial(self._add_lines, -1),
            "T": self._shown.analyst.toggle_threat,
            "Esc": self._escape,
        }
        return View(
            self._scene(evaluation, speech),
            speech,
            Moves(self.rows, self.game.cursor, self._coach.marks() if self.analyses else {}, self.writing, _("Moves")),
            (Action(_("New analysis"), self._new),),
            keys,
            self.players,
            movable=True,
            score=evaluation.score if evaluation else None,
            curve=review.curve if review else None,
            shows_engine=True,
            wait_ms=self.wait_ms,
        )

    def menu(self) -> Sequence[Sequence[Action]]:
        return [*super().menu(), self._others]

    @property
    def _engine(self) -> BoardEngine:
        assert self._shown.analyst.own is not None
        return self._shown.analyst.own

    def _scene(self, evaluation: Evaluation | None, speech: Speech) -> Scene:
        node, threat = self.game.cursor, self._shown.analyst.threat
        moves = [line.move for line in evaluation.lines if line.move] if evaluation else []
        arrows = [Arrow.of(move, Ink.OTHER if move != moves[0] else Ink.ENGINE) for move in reversed(moves)]
        if threat and threat.move:
            arrows = [Arrow.of(threat.move, Ink.THREAT)]
        scene = self._coach.scene(speech) if self.analyses else Scene(self.game.board(node), self.last_move)
        return replace(scene, arrows=(*arrows, *own_arrows(node)), squares=())

    def _speech(self) -> Speech:
        if self.analyses and isinstance(self.game.cursor, ChildNode):
            return self._coach.speech(writing=self.writing is not None)
        board = self.game.board(self.game.cursor)
        turn = _("White to move") if board.turn else _("Black to move")
        text = _("Move for both sides. Your moves and notes are saved in the Library as you go.")
        return Speech(terms.ending(board) if board.is_game_over() else turn, (text,))

    def _set_engine(self, *, on: bool = True, endless: bool = False, lines: int = 0) -> None:
        self._shown.analyst.own = BoardEngine(lines or self._engine.lines, endless)
        self.analyses = on
        self._shown.watch(on)

    def _add_lines(self, count: int) -> None:
        if 1 <= (lines := self._engine.lines + count) <= MOST_LINES:
            self.services.remember(analysis_lines=lines)
            self._set_engine(on=self.analyses, endless=self._engine.endless, lines=lines)

    def _escape(self) -> None:
        if self._engine.endless:
            self._shown.analyst.stop_endless()
        elif self.game.position(self.game.cursor) is None:
            self.leave_variation()
