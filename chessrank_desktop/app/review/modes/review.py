"""Reading a review: stepping, trying moves, and writing in the game."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

import chess
import chess.pgn

from chessrank_desktop.app.board.view import Action, Keys, Moves, View
from chessrank_desktop.app.repertoire.preparation import Preparation
from chessrank_desktop.app.review.checks import Checks
from chessrank_desktop.app.review.commentator import Commentator
from chessrank_desktop.app.review.current_game import CurrentGame
from chessrank_desktop.app.review.findings import ShownPosition
from chessrank_desktop.app.review.game_review import GameReview
from chessrank_desktop.app.review.modes.editing import Editing
from chessrank_desktop.pgn.tags import ANALYSIS_TAG, is_analysis
from chessrank_desktop.scoring.label import ERRORS
from chessrank_desktop.system.language import _


@dataclass(frozen=True)
class ReviewExits:
    """The other modes and pages that can be reached from here."""

    walk: Callable[[], object]
    retry: Callable[[], object]
    entered: Callable[[], object]
    """The moves are all in."""
    menu: Sequence[Action]
    origin: Callable[[], object] | None = None
    """Opens the game from which this one was played out."""


class ReviewMode(Editing):
    def __init__(
        self,
        current: CurrentGame,
        review: GameReview,
        shown: ShownPosition,
        checks: Checks,
        preparation: Preparation,
        coach: Commentator,
        exits: ReviewExits,
    ) -> None:
        super().__init__(current)
        self._review, self._shown, self._checks, self._preparation = review, shown, checks, preparation
        self._coach, self._exits = coach, exits
        self.follow(coach)  # It follows the others.

    def view(self) -> View:
        shown, game, node = self._shown, self.game, self.game.cursor
        review, evaluation, analyst = shown.review, shown.evaluation, shown.analyst
        steady = review.scores[len(analyst.line.moves)] if review and not analyst.answer else None
        opening = self._review.scored and self._review.scored.opening
        speech = self._coach.speech(writing=self.writing is not None)
        title = opening.name if opening else "Chess960" if game.main.chess960 else _("Moves")
        keys = {**self.editing_keys(speech, evaluation), **self._keys()}
        return View(
            self._coach.scene(speech),
            speech,
            Moves(self.rows, node, self._coach.marks(), self.writing, title),
            self._actions(),
            keys,
            self.players,
            movable=True,
            score=steady or (evaluation.score if evaluation else None),
            curve=review.curve if review else None,
            position=None if game.entering else game.branch(node),
            shows_review=True,
            shows_engine=analyst.going_deeper or analyst.threat is not None,
            wait_ms=self.wait_ms,
        )

    def menu(self) -> Sequence[Sequence[Action]]:
        game, others = self.game, [*self._exits.menu, self._coach.arrows_action]
        if game.can_correct(game.cursor):
            others.insert(0, self._correct_action())
        if not game.entering:
            others.append(Action(_("Enter more moves of this game"), partial(self.current.set_entering, True)))
        if game.main_changed or is_analysis(game.tree.headers):
            others.append(Action(_("Count it as a game that was played"), self._count_as_played))
        if not self._checks.complete:
            others.insert(0, self._check_action())
        return [*super().menu(), others]

    def play(self, move: chess.Move) -> None:
        self._keeping_later_moves(self.game.play, move)

    def _actions(self) -> tuple[Action, ...]:
        game = self.game
        position, verdict = game.position(game.cursor), self._shown.verdict
        if position is None:
            correct = (self._correct_action(),) if game.entering and game.can_correct(game.cursor) else ()
            return (Action(_("Back to game"), self.leave_variation), *correct)
        if game.entering:
            finish = Action(_("Review this game"), self._finish_entering, primary=True)
            return (finish,) if game.main.moves else ()
        if not position and not self._review.story:
            return self._side_actions()  # The question fills the wait, and is answered before the walk-through.
        if not position:
            back = [Action(_("Back to the original game"), self._exits.origin)] if self._exits.origin else []
            return (*back, *self._side_actions(), Action(_("Walk through the game"), self._exits.walk, "Space", True))
        later = any(moment > position for moment in self._moments)
        onward = (Action(_("Next key moment"), partial(self._go_to_moment, 1), "N", True),) if later else ()
        retry = (Action(_("Retry"), self._exits.retry, "R"),) if verdict and verdict.merit in ERRORS else ()
        return (*self._preparation.actions(position, self._review.scored), *retry, *onward)

    def _correct_action(self) -> Action:
        # Translators: puts the move shown in the place of one that was entered wrongly.
        return Action(_("Correct the game with this move"), self._correct, "K", True)

    def _correct(self) -> None:
        if not self.game.entering:
            self.current.set_entering(True)
        self._keeping_later_moves(self.game.correct, self.game.cursor)

    def _keeping_later_moves(self, action: Callable[..., object], argument: object) -> None:
        game, plies = self.game, len(self.game.main.moves)
        self.move(action, argument)
        if (kept := len(game.main.moves)) != plies and (cut := game.cut_off):
            self.move(game.go_to, kept)
            self.current.tell_of_illegal(cut)

    def _side_actions(self) -> tuple[Action, ...]:
        texts = {chess.WHITE: _("I played White"), chess.BLACK: _("I played Black")}
        claims = (Action(text, partial(self.current.claim, color)) for color, text in texts.items())
        return tuple(claims) if self.current.unclaimed else ()

    def _check_action(self) -> Action:
        checks = self._checks
        stop = _("Stop checking ({done} of {count})").format(done=len(checks.found), count=len(checks.verdicts))
        return Action(stop if checks.running else _("Check all verdicts"), checks.toggle, "Shift+D")

    def _keys(self) -> Keys:
        analyst = self._shown.analyst
        return {
            "D": lambda: analyst.go_deeper(self._shown.review),
            "T": analyst.toggle_threat,
            "N": partial(self._go_to_moment, 1),
            "Shift+N": partial(self._go_to_moment, -1),
            "Space": self._exits.walk,
            "R": self._exits.retry,
            "Esc": self._escape,
        }

    def _escape(self) -> None:
        analyst = self._shown.analyst
        if analyst.going_deeper:
            analyst.stop()
        elif self.game.position(self.game.cursor) is None:
            self.leave_variation()
        elif self._checks.running:
            self._checks.toggle()
        else:
            analyst.stop()
            self._review.stop()

    def _count_as_played(self) -> None:
        if self.game.main_changed:
            self.current.set_entering(False)
        self.game.set_tags({ANALYSIS_TAG: ""})

    def _finish_entering(self) -> None:
        self.game.go_to(0)
        self.current.set_entering(False)
        self._exits.entered()

    @property
    def _moments(self) -> list[int]:
        """The positions after the key moments."""
        return [moment.ply + 1 for moment in self._review.latest.moments] if self._review.latest else []

    def _go_to_moment(self, direction: int) -> None:
        if node := self.game.next_of(self._moments, direction):
            self.choose(node)
