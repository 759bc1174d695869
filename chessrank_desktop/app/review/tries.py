"""Verdicts on moves that were not played. None of them touches the game's scores."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from itertools import takewhile

import chess
from chess.pgn import ChildNode, GameNode

from chessrank_desktop.app.board.scene import Scene
from chessrank_desktop.app.board.view import Speech
from chessrank_desktop.app.model import Model, Working
from chessrank_desktop.app.review.commentary import judged_scene, verdict_speech
from chessrank_desktop.app.review.current_game import CurrentGame
from chessrank_desktop.app.review.game_review import GameReview
from chessrank_desktop.app.review.open_game import way_back
from chessrank_desktop.app.review.reviewed_game import ReviewedGame, explained, scored
from chessrank_desktop.app.services import Services
from chessrank_desktop.app.work.runner import Task
from chessrank_desktop.base.errors import ChessRankError
from chessrank_desktop.base.moves import MoveList
from chessrank_desktop.pgn.tree import every_node
from chessrank_desktop.review import terms
from chessrank_desktop.review.analysis import try_move
from chessrank_desktop.scoring.label import Label
from chessrank_desktop.scoring.review import Review
from chessrank_desktop.system.language import _


class Judge:
    """All that a mode which asks for moves needs of the engines and the settings."""

    def __init__(self, services: Services) -> None:
        self._services, self.runner = services, services.runner

    @property
    def familiar(self) -> bool:
        """Whether labels have their familiar names."""
        return self._services.familiar

    def last_move(self, task: Task, line: MoveList, known: Sequence[Review | None] = ()) -> ReviewedGame:
        """It blocks. Positions that `line` shares with the `known` reviews keep their evaluations."""
        analysis = self._services.engines.finished(task, try_move(line, *known))
        return explained(task, self._services, scored(task, analysis, ended=False))


class Tries(Model):
    def __init__(self, current: CurrentGame, review: GameReview) -> None:
        super().__init__(current.services)
        self._current, self._review = current, review
        self.restore()

    def restore(self) -> None:
        """The labels that were saved with the game."""
        self.forget()
        saved = self._current.tried
        ways = _ways(self._current.game.tree).items() if saved else ()
        self.labels = {node: Label(saved[way]) for node, way in ways if saved.get(way) in tuple(Label)}

    def forget(self) -> None:
        """All but the labels."""
        self.cancel("judge")
        self._waiting: list[GameNode] = []
        self.judged: dict[GameNode, ReviewedGame] = {}

    def want(self, node: GameNode, *, alone: bool) -> None:
        """Judge this move first. Unless it is wanted `alone`, those on the way to it get their labels after it."""
        game = self._current.game
        back = [node] if alone else way_back(node)
        way = list(takewhile(lambda each: game.entering or game.position(each) is None, back))
        unlabelled = [each for each in (*way, *self._waiting) if each not in self.labels]
        wanted = [node] * (node in way and node not in self.judged) + unlabelled
        self._waiting = [each for each in dict.fromkeys(wanted) if isinstance(each, ChildNode) and each.move]
        if not self.busy("judge"):
            self._next()

    def _next(self) -> None:
        if self._waiting:
            node = self._waiting[0]
            near = [self.judged[each].review for each in (node.parent, *node.variations) if each in self.judged]
            line, known = self._current.game.line(node), (self._review.scored, *near)
            work = partial(Judge(self.services).last_move, line=line, known=known)
            self.start("judge", work, partial(self._on_judged, node), self._fail)

    def _on_judged(self, node: GameNode, reviewed: ReviewedGame) -> None:
        self.judged |= {node: reviewed}
        if verdict := reviewed.review.verdicts[-1]:
            self.labels = self.labels | {node: verdict.merit}
        self._waiting = [each for each in self._waiting if each is not node]
        ways = _ways(self._current.game.tree)
        self._current.save_tried({way: self.labels[each].value for each, way in ways.items() if each in self.labels})
        self._next()

    def _fail(self, error: ChessRankError) -> None:
        self._waiting = []
        self.runner.failed(error)


def _ways(tree: GameNode) -> dict[GameNode, str]:
    """For each node, the moves that lead to it."""
    ways = {tree: ""}
    for node in every_node(tree):
        ways |= {child: f"{ways[node]} {child.move}".lstrip() for child in node.variations}
    return ways


class Trial(Working):
    def __init__(self, judge: Judge, line: MoveList, known: Review) -> None:
        """The last move of `line`, tried while an answer is on the board. It is judged, and not kept."""
        super().__init__(judge.runner)
        self._judge, self.line = judge, line
        self.judged: ReviewedGame | None = None
        self._waiting = _("The engine is looking at it…")
        self.load("judged", partial(judge.last_move, line=line, known=[known]), self._on_failed)

    def then(self, move: chess.Move, known: Review) -> "Trial":
        return Trial(self._judge, self.line.then(move), self.judged.review if self.judged else known)

    def shown(self, player: chess.Color | None) -> tuple[Scene, Speech]:
        line = self.line
        if self.judged and (verdict := self.judged.review.verdicts[-1]):
            speech = verdict_speech(self.judged, verdict, self._judge.familiar, player)
            scene = judged_scene(line.boards[-1], self.judged, verdict, speech.text[0], player)
            return scene, replace(speech, proof=None)
        return Scene.after(line), Speech(terms.numbered(line.boards[-2], line.moves[-1]), (self._waiting,))

    def _on_failed(self, error: ChessRankError) -> None:
        self._waiting = str(error)
