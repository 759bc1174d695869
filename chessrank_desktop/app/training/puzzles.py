"""A session of puzzles: one game's errors in Retry, or those that are due in Practice. It ends with its misses."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import NamedTuple

import chess

from chessrank_desktop.app.board.mode import Mode
from chessrank_desktop.app.board.scene import Scene
from chessrank_desktop.app.board.view import Action, Speech, View, line_moves, players_of
from chessrank_desktop.app.review.tries import Judge
from chessrank_desktop.app.training.attempt import Attempt, AttemptPhase, Graded
from chessrank_desktop.app.work.runner import Task
from chessrank_desktop.base.errors import ChessRankError
from chessrank_desktop.base.moves import MoveList
from chessrank_desktop.coach.fact import Fact
from chessrank_desktop.coach.puzzle import Puzzle
from chessrank_desktop.pgn.game import Game
from chessrank_desktop.system.language import _, ngettext
from chessrank_desktop.training.words.puzzles import game_fault, hint, how_the_game_went


@dataclass(frozen=True)
class PuzzleCard:
    game: Game
    puzzle: Puzzle
    facts: Sequence[Fact]
    graded: Graded = lambda _solved, _helped: None
    show_game: Callable[[], object] | None = None
    blind: bool = False


class _Miss(NamedTuple):
    card: PuzzleCard
    attempt: Attempt

    @property
    def told(self) -> tuple[MoveList, str]:
        """The line to a position, and the reason that speaks of it. Neither gives the answer away before a retry."""
        puzzle, facts = self.card.puzzle, self.card.facts
        if self.attempt.wrong_try:
            return self.attempt.wrong_try
        if fault := game_fault(puzzle, facts):
            return puzzle.review.game.until(puzzle.ply + 1), str(fault)
        return puzzle.review.game.until(puzzle.ply), hint(puzzle, facts)


SetUpCard = Callable[[Task], PuzzleCard | None]
"""It blocks. None: the move is no longer an error."""


class PuzzleMode(Mode):
    attempt: Attempt | None = None
    """While a puzzle is on the board, input goes to the attempt at it."""

    def __init__(
        self,
        judge: Judge,
        title: str,
        deck: Sequence[SetUpCard],
        done: Callable[[PuzzleCard | None], object],
        export: Callable[[], object] | None = None,
    ) -> None:
        """`done` gets the last card that was shown. `export` saves the whole deck."""
        super().__init__(judge.runner)
        self._judge, self._title, self._deck, self._done = judge, title, deck, done
        self._export = [Action(_("Export these as PGN…"), export)] if export else []
        self._drawn = 0
        self._card: PuzzleCard | None = None
        self._grades: list[bool] = []
        self._misses: list[_Miss] = []
        self._over = False
        """The deck is through, or was stopped. The misses are left."""
        self.stopped = False
        self._cleared = 0
        self._next()

    def view(self) -> View:
        card, attempt = self._card, self.attempt
        leave = Action(_("Stop"), self._stop, "Esc")
        counted = _("{title} · {number} of {count}").format(
            title=self._title, number=self._drawn, count=len(self._deck)
        )
        caption = _("Another try") if self._over else counted
        if card and attempt:
            over = attempt.phase is AttemptPhase.OVER
            remarks = (how_the_game_went(card.puzzle, card.facts),) if over else attempt.speech.remarks
            return View(
                attempt.scene,
                replace(attempt.speech, remarks=remarks, caption=caption),
                line_moves(attempt.line),
                (*self._actions(card, attempt), leave),
                {"Left": partial(attempt.step, -1), "Right": partial(attempt.step, 1)} if over else {},
                players_of(card.game, card.puzzle.ply),
                movable=attempt.phase is AttemptPhase.ASKING,
                wait_ms=attempt.wait_ms,
            )
        miss = self._misses[0] if self._over and self._misses else None
        card = miss.card if miss else card
        game, ply = (card.game, card.puzzle.ply) if card else (Game(0, {}, MoveList()), 0)
        line, reason = miss.told if miss else (game.moves.until(ply), "")
        scene = Scene(line.boards[-1], line.moves[-1] if len(line.moves) > ply else None)
        if self.busy("draw"):
            speech, actions = Speech(_("Setting it up…"), caption=caption), [leave]
        else:
            speech, actions = self._score(reason), self._closing_actions()
        return View(scene, speech, line_moves(line), tuple(actions), players=players_of(game, ply))

    def menu(self) -> Sequence[Sequence[Action]]:
        return [self._export] if self._export else []

    def play(self, move: chess.Move) -> None:
        if self.attempt:
            self.attempt.play(move)

    def explore(self, line: MoveList, position: int) -> None:
        if self.attempt:
            self.attempt.explore(line, position)

    def tick(self) -> None:
        if self.attempt:
            self.attempt.tick()

    def leave(self) -> None:
        super().leave()
        if self.attempt:
            self.attempt.cancel_all()
        self.attempt = None

    def _actions(self, card: PuzzleCard, attempt: Attempt) -> list[Action]:
        if attempt.phase is not AttemptPhase.OVER:
            hint, answer = Action(_("Hint"), attempt.hint, "H"), Action(_("Show the answer"), attempt.give_up, "A")
            return [hint, answer, Action(_("Skip"), self._next, "N")]
        game = [Action(_("Open the game here"), card.show_game, "G")] if card.show_game else []
        return [*game, Action(_("Next"), self._next, "Space N", True)]

    def _closing_actions(self) -> list[Action]:
        done = partial(self._done, self._card)
        if not self._misses:
            return [Action(_("Done"), done, "Space Esc N", True)]
        retry = Action(_("Try this one again"), self._retry, "Space R", True)
        others = [Action(_("Show the next one"), self._show_next_miss, "Right")] * (len(self._misses) > 1)
        return [Action(_("Done"), done, "Esc N"), *others, retry]

    def _show_next_miss(self) -> None:
        self._misses = self._misses[1:] + self._misses[:1]
        self._close()

    def _next(self) -> None:
        """The last attempt is dropped first, so that nothing can be graded until the next is on the board."""
        self.leave()
        if self._over or self._drawn == len(self._deck):
            self._close()
        else:
            self.start("draw", self._deck[self._drawn], self._show, self._on_failed)
            self._drawn += 1

    def _show(self, card: PuzzleCard | None) -> None:
        if card is None:
            self._cleared += 1
            self._next()
            return

        def graded(solved: bool, helped: bool) -> None:
            self._grades += [solved]
            self._misses += [_Miss(card, self.attempt)] if self.attempt and not solved else []
            card.graded(solved, helped)

        self._ask(card, graded)

    def _retry(self) -> None:
        """It changes no schedule. One that is missed again goes to the end of the row."""

        def graded(solved: bool, _helped: bool) -> None:
            self._misses = self._misses[1:] + self._misses[:1] * (not solved)

        self._ask(self._misses[0].card, graded)

    def _ask(self, card: PuzzleCard, graded: Graded) -> None:
        self._card = card
        self.attempt = Attempt(self._judge, card.puzzle, card.facts, graded, blind=card.blind)
        self.follow(self.attempt)
        self.bottom = card.puzzle.board.turn

    def _on_failed(self, error: ChessRankError) -> None:
        self.runner.failed(error)
        self._stop()

    def _stop(self) -> None:
        self.leave()
        self.stopped |= not self._over
        self._close() if self._grades else self._done(self._card)

    def _close(self) -> None:
        self._over = True
        if self._misses:
            self.bottom = self._misses[0].card.puzzle.board.turn

    def _score(self, reason: str) -> Speech:
        """`reason` is that of the first miss."""
        cleared = ngettext(
            "{count} puzzle was left out, since a new look found no error there.",
            "{count} puzzles were left out, since a new look found no error there.",
            self._cleared,
        ).format(count=self._cleared)
        count = len(self._misses)
        more = ngettext(
            "Here is one to try again, and there is {count} more.",
            "Here is one to try again, and there are {count} more.",
            count - 1,
        )
        text = (more.format(count=count - 1) if count > 1 else _("Here is one to try again."), reason) if count else ()
        return Speech(score_text(self._grades), text, (cleared,) * bool(self._cleared), caption=self._title)


def score_text(grades: Sequence[bool]) -> str:
    if not grades:
        return _("No puzzle was tried")
    return _("Solved at the first try: {solved} of {tried}").format(solved=sum(grades), tried=len(grades))
