"""Convert it, or hold it: a position is played out for a result, and a move that gives it away is taken back."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from enum import Enum, auto
from functools import partial
from typing import NamedTuple

import chess

from chessrank_desktop.app.board.mode import Mode
from chessrank_desktop.app.board.scene import Arrow, Ink, Scene
from chessrank_desktop.app.board.view import Action, Speech, View, line_moves
from chessrank_desktop.app.review.tries import Judge
from chessrank_desktop.app.training.attempt import Graded
from chessrank_desktop.app.training.opponent import Opponent
from chessrank_desktop.app.training.practice import Challenge
from chessrank_desktop.app.work.runner import Task
from chessrank_desktop.base.errors import ChessRankError
from chessrank_desktop.base.moves import MoveList
from chessrank_desktop.coach.fact import Stance
from chessrank_desktop.coach.ranking import first, is_decisive
from chessrank_desktop.coach.words.facts import full_account
from chessrank_desktop.review import terms
from chessrank_desktop.scoring.label import SERIOUS_ERRORS, Label
from chessrank_desktop.system.language import _
from chessrank_desktop.training.goal import Goal, Outlook, is_settled, slipped
from chessrank_desktop.training.words import goal as words
from chessrank_desktop.training.words.plan import position_title


class _Phase(Enum):
    ASKING = auto()
    THINKING = auto()
    SLIPPED = auto()
    FADED = auto()
    REACHED = auto()


class _Turn(NamedTuple):
    """Where a move of the player's has led."""

    phase: _Phase
    line: MoveList
    refutation: chess.Move | None = None
    why: str = ""
    label: Label = Label.MISTAKE
    """Of a move that gave the result away."""


class ConvertMode(Mode):
    takes_many_moves = True

    def __init__(
        self, judge: Judge, opponent: Opponent, challenge: Challenge, graded: Graded, done: Callable[[bool], object]
    ) -> None:
        """`done` is told whether the player wants to go on, or has stopped."""
        super().__init__(judge.runner)
        self._judge, self._opponent, self._challenge, self._grade, self._done = judge, opponent, challenge, graded, done
        self.bottom = opponent.side
        self.follow(opponent)
        self._graded = self._helped = False
        self._hinted: chess.Move | None = None
        self._restart()

    def view(self) -> View:
        turn, line = self._turn, self._turn.line
        marked = (self._hinted, Ink.BETTER), (turn.refutation, Ink.THREAT)
        return View(
            Scene.after(line, (Arrow.of(move, ink) for move, ink in marked if move)),
            replace(self._speech(), caption=position_title(self._challenge.item)),
            line_moves(line),
            self._actions(),
            players=self._opponent.players,
            movable=turn.phase is _Phase.ASKING,
        )

    def play(self, move: chess.Move) -> None:
        if self._turn.phase is _Phase.ASKING:
            self._before = self._turn
            self._show(_Turn(_Phase.THINKING, self._before.line.then(move)))
            self.start("think", partial(self._answer, self._turn.line), self._show, self._on_failed)

    def _speech(self) -> Speech:
        turn, goal, rule = self._turn, self._challenge.goal, self._challenge.rule
        match turn.phase:
            case _Phase.SLIPPED:
                return Speech(words.slip_headline(goal, turn.line), (turn.why,), (rule,), turn.label)
            case _Phase.FADED:
                return Speech(words.faded_headline(goal), (turn.why,), (rule,))
            case _Phase.REACHED:
                return Speech(words.success_headline(goal, turn.line), (rule,), badge=Label.BEST)
        text = (words.goal_text(goal, turn.line), rule)
        waiting = _("Your opponent is thinking…") if turn.phase is _Phase.THINKING else ""
        return Speech(words.goal_headline(goal), text, (waiting or f"{self._opponent.about} {words.OTHER_OPPONENTS}",))

    def _actions(self) -> tuple[Action, ...]:
        stop, onward = Action(_("Stop"), partial(self._done, False), "Esc"), partial(self._done, True)
        match self._turn.phase:
            case _Phase.SLIPPED:
                again = Action(_("Try another move"), partial(self._show, self._before), "Space Ctrl+Z", True)
                return again, Action(_("Skip"), onward, "N"), stop
            case _Phase.FADED:
                return Action(_("Start again"), self._restart, "Space R", True), Action(_("Skip"), onward, "N"), stop
            case _Phase.REACHED:
                return Action(_("Play it again"), self._restart, "R"), Action(_("Next"), onward, "Space N Esc", True)
        return Action(_("Hint"), self._hint, "H"), Action(_("Skip"), onward, "N"), stop

    def menu(self) -> Sequence[Sequence[Action]]:
        return [[self._opponent.change, Action(_("Start again"), self._restart, "R")]]

    def _restart(self) -> None:
        self._before = _Turn(_Phase.ASKING, self._challenge.start)
        self._show(self._before)

    def _show(self, turn: _Turn) -> None:
        self.cancel("think")
        self._turn, self._hinted = turn, None
        if turn.phase not in (_Phase.ASKING, _Phase.THINKING) and not self._graded:
            self._graded = True
            self._grade(turn.phase is _Phase.REACHED, self._helped)

    def _hint(self) -> None:
        def show(move: chess.Move) -> None:
            self._hinted, self._helped = move, True

        if self._turn.phase is _Phase.ASKING:
            self.start("think", partial(self._opponent.hint, line=self._turn.line), show)

    def _on_failed(self, error: ChessRankError) -> None:
        self._show(self._before)
        self.runner.failed(error)

    def _answer(self, line: MoveList, task: Task) -> _Turn:
        """It blocks: the verdict on the last move of `line`, and then the opponent's reply."""
        outlook, goal = partial(self._opponent.outlook, task), self._challenge.goal
        after = outlook(line)
        if not after.meets(goal):
            before = outlook(line.until(len(line.moves) - 1))
            if slipped(goal, before, after):
                return self._slip(task, line, after)
        elif after.move:
            line = line.then(self._opponent.reply(task, line, after))
            if not (line.decided(len(line.moves)) or is_settled(goal, line)):
                return _Turn(_Phase.ASKING, line)
            after = outlook(line)
        if after.meets(goal):
            return _Turn(_Phase.REACHED, line)
        why = _("No single move did it, but several small ones.") if after.move else terms.ending(line.boards[-1])
        return _Turn(_Phase.FADED, line, why=why)

    def _slip(self, task: Task, line: MoveList, after: Outlook) -> _Turn:
        """With the coach's reason where the move loses something, and else the reply that decides."""
        turn = partial(_Turn, _Phase.SLIPPED, line, after.move)
        if not after.move:
            return turn(_("{rule}: the game is drawn.").format(rule=terms.ending(line.boards[-1])))
        ply, reviewed = len(line.moves) - 1, self._judge.last_move(task, line)
        harm = first(reviewed.facts[ply], Stance.ALLOWS)
        if harm and is_decisive(harm) and harm.line[1:2] == (after.move,):
            why = str(full_account(harm, reviewed.review, ply))
        else:
            why = words.slip_text(self._challenge.goal, line.boards[-1], after.move, lost=not after.meets(Goal.DRAW))
        verdict = reviewed.review.verdicts[ply]
        return turn(why, verdict.merit) if verdict and verdict.merit in SERIOUS_ERRORS else turn(why)
