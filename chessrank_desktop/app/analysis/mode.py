"""Free moves, with an engine that the player sets."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from chess.pgn import ChildNode

from chessrank_desktop.app.board.scene import Arrow, Ink, Scene
from chessrank_desktop.app.board.view import Action, Keys, Moves, Speech, View
from chessrank_desktop.app.review.analyst import BoardEngine
from chessrank_desktop.app.review.commentator import Commentator, own_arrows
from chessrank_desktop.app.review.current_game import CurrentGame
from chessrank_desktop.app.review.findings import ShownPosition
from chessrank_desktop.app.review.modes.editing import Editing
from chessrank_desktop.base.evaluation import Evaluation
from chessrank_desktop.deeper.search import MOST_LINES
from chessrank_desktop.review import terms
from chessrank_desktop.system.language import _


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
        scene = self._coach.scene(speech) if self.analyses else self.game.scene
        return replace(scene, arrows=(*arrows, *own_arrows(node)), squares=())

    def _speech(self) -> Speech:
        if self.analyses and isinstance(self.game.cursor, ChildNode):
            return self._coach.speech(writing=self.writing is not None)
        board = self.game.board(self.game.cursor)
        turn = _("White to move") if board.turn else _("Black to move")
        text = _("Move for both sides. Your moves and notes are saved in the Library as you go.")
        return Speech(terms.ending(board) if board.is_game_over() else turn, (text,))

    def _set_engine(self, *, on: bool = True, endless: bool = False, lines: int = 0) -> None:
        self._shown.analyst.set_own(BoardEngine(lines or self._engine.lines, endless))
        self.analyses = on
        self._shown.watch(on)

    def _add_lines(self, count: int) -> None:
        if 1 <= (lines := self._engine.lines + count) <= MOST_LINES:
            self._set_engine(on=self.analyses, endless=self._engine.endless, lines=lines)

    def _escape(self) -> None:
        if self._engine.endless:
            self._shown.analyst.stop_endless()
        elif self.game.position(self.game.cursor) is None:
            self.leave_variation()
