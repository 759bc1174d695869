"""Moves that the player tries while an answer is on the board. They are judged, and not kept."""

from dataclasses import replace

import chess

from chessrank_desktop.app.board.scene import Scene
from chessrank_desktop.app.board.view import Speech
from chessrank_desktop.app.model import Model
from chessrank_desktop.app.review.commentary import verdict_speech
from chessrank_desktop.app.review.modes.review_view import judged_scene
from chessrank_desktop.app.review.reviewed_game import ReviewedGame
from chessrank_desktop.app.review.tries import judge
from chessrank_desktop.app.services import Services
from chessrank_desktop.base.errors import ChessRankError
from chessrank_desktop.base.moves import MoveList
from chessrank_desktop.review import terms
from chessrank_desktop.scoring.review import Review
from chessrank_desktop.system.language import _


class Trial(Model):
    def __init__(self, services: Services, line: MoveList, known: Review) -> None:
        """The last move of `line` is the one tried."""
        super().__init__(services)
        self.line = line
        self.judged: ReviewedGame | None = None
        self._waiting = _("The engine is looking at it…")
        self.start("judge", lambda task: judge(task, services, line, known), self._on_judged, self._on_failed)

    def then(self, move: chess.Move, known: Review) -> "Trial":
        return Trial(self.services, self.line.then(move), self.judged.review if self.judged else known)

    def shown(self, player: chess.Color | None) -> tuple[Scene, Speech]:
        line = self.line
        if self.judged and (verdict := self.judged.review.verdicts[-1]):
            speech = verdict_speech(self.judged, verdict, self.services.familiar, player)
            return judged_scene(line.boards[-1], self.judged, verdict, speech.text[0]), replace(speech, proof=None)
        waiting = Speech(terms.numbered(line.boards[-2], line.moves[-1]), (self._waiting,))
        return Scene(line.boards[-1], line.moves[-1]), waiting

    def _on_judged(self, reviewed: ReviewedGame) -> None:
        self.judged = reviewed

    def _on_failed(self, error: ChessRankError) -> None:
        self._waiting = str(error)
