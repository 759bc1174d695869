"""Guess first: the verdicts stay hidden until the player has marked the moves that they think were wrong."""

from collections.abc import Callable, Iterable

import chess
from chess.pgn import GameNode

from chessrank_desktop.app.board.view import Action, Mark, Moves, Speech, View
from chessrank_desktop.app.review.current_game import CurrentGame
from chessrank_desktop.app.review.game_review import GameReview
from chessrank_desktop.app.review.modes.browse import Browse
from chessrank_desktop.base.moves import MoveList
from chessrank_desktop.base.sentence import Sentence, fill, joined
from chessrank_desktop.coach.words.naming import game_move
from chessrank_desktop.scoring.label import ERRORS, SERIOUS_ERRORS
from chessrank_desktop.scoring.review import Review
from chessrank_desktop.system.language import _, ngettext


class GuessMode(Browse):
    bare = True  # A site's export has its own verdicts written in.

    def __init__(self, current: CurrentGame, review: GameReview, done: Callable[[], object]) -> None:
        super().__init__(current)
        self._review, self._done = review, done
        self.follow(review)
        self._marks: dict[GameNode, Mark] = {}
        self._comparing = False

    def view(self) -> View:
        node, reviewed = self.game.cursor, self._review.latest
        review = reviewed.review if self._comparing and reviewed and reviewed.labels_final else None
        if review:
            speech, actions = self._comparison(review), [Action(_("Show the review"), self._done, "Space", True)]
        else:
            speech, actions = self._question()
        verdicts = review.verdicts if review else ()
        marks = {
            each: Mark(verdict.label if verdict else None, suspected=each in self._marks)
            for each, verdict in zip(self.game.main_nodes[1:], verdicts, strict=False)
        }
        moves = Moves(self.rows, node, marks or self._marks)
        keys = {**self.step_keys, "Esc": self._done}
        return View(self.game.scene, speech, moves, tuple(actions), keys, self.players, wait_ms=self.wait_ms)

    def explore(self, line: MoveList, position: int) -> None:
        self.move(self.game.go_to, position)

    def _question(self) -> tuple[Speech, list[Action]]:
        node = self.game.cursor
        count = ngettext("You have marked {count} move.", "You have marked {count} moves.", len(self._marks))
        task = _("Step through the game, and mark each move that you think was wrong. Then compare with the review.")
        waiting = _("The review is not finished yet. The comparison comes as soon as it is.") if self._comparing else ""
        speech = Speech(_("Where did it go wrong?"), (task,), (count.format(count=len(self._marks)), waiting))
        actions = [Action(_("Compare"), self._compare, "Return", True), Action(_("Just show the review"), self._done)]
        if self.game.position(node):
            text = _("Unmark this move") if node in self._marks else _("This move was wrong")
            actions.insert(0, Action(text, self._toggle, "Space X"))
        return speech, actions

    def _toggle(self) -> None:
        node = self.game.cursor
        self._marks = {each: Mark(suspected=True) for each in self._marks.keys() ^ {node}}

    def _compare(self) -> None:
        self._comparing = True

    def _comparison(self, review: Review) -> Speech:
        marked = {ply for ply, node in enumerate(self.game.main_nodes[1:]) if node in self._marks}
        verdicts = [verdict for verdict in review.verdicts if verdict]
        sides = chess.COLORS if self.current.side is None else [self.current.side]
        errors = {verdict.ply for verdict in verdicts if verdict.merit in ERRORS}
        serious = {verdict.ply for verdict in verdicts if verdict.merit in SERIOUS_ERRORS and verdict.color in sides}
        headline = ngettext(
            "You found {found} of {count} serious error", "You found {found} of {count} serious errors", len(serious)
        ).format(found=len(marked & serious), count=len(serious))
        text = (
            _listed(review, _("You were right about: {moves}"), marked & errors),
            _listed(review, _("You overlooked: {moves}"), serious - marked),
            _listed(review, _("These were better than you thought: {moves}"), marked - errors),
        )
        return Speech(headline if serious else _("There was no serious error to find"), text, origin=review.game)


def _listed(review: Review, template: str, plies: Iterable[int]) -> Sentence:
    links = [game_move(review.game, ply) for ply in sorted(plies)]
    moves = joined([*(fill("{move},", move=link) for link in links[:-1]), *links[-1:]])  # Or they read as a line.
    return fill(template, moves=moves) if links else Sentence()
