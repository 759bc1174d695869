"""The walk-through: the moments that matter, in the order of the game, and then its lesson.

An error is asked, punished if it allowed something, and then put right.
"""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass, replace
from enum import Enum, auto
from functools import partial
from typing import NamedTuple

import chess
from chess.engine import PovScore
from chess.pgn import GameNode

from chessrank_desktop.app.board.mode import Mode
from chessrank_desktop.app.board.move_rows import Row, rows_of
from chessrank_desktop.app.board.scene import Ink, Scene
from chessrank_desktop.app.board.view import Action, AgendaItem, Mark, Moves, Speech, View, players_of
from chessrank_desktop.app.model import Memo
from chessrank_desktop.app.review.commentary import judged_scene, line_scene, verdict_speech, with_named
from chessrank_desktop.app.review.current_game import CurrentGame
from chessrank_desktop.app.review.findability import Findability
from chessrank_desktop.app.review.lesson import ending_of, stops_of
from chessrank_desktop.app.review.open_game import OpenGame, line_to
from chessrank_desktop.app.review.reviewed_game import ReviewedGame
from chessrank_desktop.app.review.tries import Judge, Trial
from chessrank_desktop.app.training.attempt import MOVE_MS, Attempt, AttemptPhase
from chessrank_desktop.app.training.puzzles import score_text
from chessrank_desktop.base.moves import MoveList
from chessrank_desktop.coach.cause import Cause
from chessrank_desktop.coach.fact import Fact, Stance
from chessrank_desktop.coach.moments import Stop
from chessrank_desktop.coach.ranking import first, is_decisive
from chessrank_desktop.coach.words import reasons
from chessrank_desktop.coach.words.story import run_text
from chessrank_desktop.review import terms
from chessrank_desktop.scoring.review import Verdict
from chessrank_desktop.system.language import _


class Part(Enum):
    ASK = auto()
    PUNISHMENT = auto()
    BETTER = auto()
    PRAISE = auto()


class WalkStep(NamedTuple):
    number: int
    stop: Stop
    part: Part

    @property
    def line(self) -> tuple[chess.Move, ...]:
        return self.stop.better if self.part is Part.BETTER else self.stop.line

    @property
    def first_shown(self) -> int:
        """How many moves of the line are on the board at once. The better move is an arrow first."""
        return int(self.part in (Part.PUNISHMENT, Part.PRAISE))


@dataclass(frozen=True)
class WalkExits:
    """What the player can do once it is over."""

    review: Callable[[], object]
    retry: Callable[[], object]
    train: Callable[[Cause], object] | None = None
    """Practises that kind of error in all the player's games."""
    plan: Callable[[], object] | None = None
    """Goes on with today's plan, where the game is a step of it."""


_READING_MS = 2200
"""A line begins to play only once its sentence has been read against the marks on the board."""
_STANCES = {Part.PUNISHMENT: Stance.ALLOWS, Part.BETTER: Stance.MISSES, Part.PRAISE: Stance.DOES}


class WalkMode(Mode):
    attempt: Attempt | None = None
    _answered_before = frozenset[int]()

    def __init__(
        self,
        current: CurrentGame,
        reviewed: ReviewedGame,
        judge: Judge,
        human: Findability,
        doubtful: Collection[int],
        then: WalkExits,
    ) -> None:
        """The `doubtful` plies are not asked."""
        super().__init__(judge.runner)
        self._game, self._record, self._side = current.game, current.record, current.side
        self._reviewed, self._judge, self._human, self._then = reviewed, judge, human, then
        self._ending = ending_of(current.record, reviewed, current.side)
        self._stops = stops_of(current.record, reviewed, current.side, self._ending.ply)
        self.bottom = current.bottom
        self.follow(self._human)
        self._steps = [
            WalkStep(number, stop, part)
            for number, stop in enumerate(self._stops, 1)
            for part in ([Part.PRAISE] if stop.is_praise else [Part.ASK, Part.PUNISHMENT, Part.BETTER])
            if not (part is Part.ASK and stop.ply in doubtful)
            if part is not Part.PUNISHMENT or _is_punished(reviewed.facts[stop.ply])
        ]
        self._grades: dict[int, bool] = {}
        self._line: tuple[chess.Move, ...] = ()
        """The step's own, until the player clicks on a move of another."""
        self._trials: tuple[Trial, ...] = ()
        """One for each move that the player has tried from the position shown."""
        self._moves = _ShownMoves(current, reviewed)
        self._go(0)

    @property
    def step(self) -> WalkStep | None:
        """None at the end."""
        return self._steps[self._at] if self._at < len(self._steps) else None

    def view(self) -> View:
        step, attempt, line = self.step, self.attempt, self._line_shown
        if self._trials:
            scene, speech = self._trials[-1].shown(self._side)
        elif attempt:
            scene, speech = attempt.scene, attempt.speech
        else:
            scene, speech = self._told(step) if step else self._lesson()
        counted = _("Walk-through · {number} of {count}")
        counted = counted.format(number=step.number, count=len(self._stops)) if step else ""
        position = step.stop.ply + 1 if step else len(line.moves)
        return View(
            scene,
            replace(speech, caption=_("Your own try") if self._trials else counted or speech.caption),
            self._moves.moves(line),
            tuple(self._actions(step) if step else self._ways_on()),
            {"Left": partial(self._step_line, -1), **({"Right": partial(self._step_line, 1)} if step else {})},
            players_of(self._record, min(position, len(line.moves))),
            movable=not attempt or attempt.phase in (AttemptPhase.ASKING, AttemptPhase.OVER),
            score=self._score(line),
            curve=self._reviewed.review.curve,
            position=position,
            agenda=self._agenda(),
            wait_ms=self._wait_ms,
        )

    def play(self, move: chess.Move) -> None:
        review = self._reviewed.review
        if self.attempt and self.attempt.phase is not AttemptPhase.OVER:
            self.attempt.play(move)
        elif not (self._trials or self.attempt) and self._line[self._shown : self._shown + 1] == (move,):
            self._step_line(1)
        else:
            last = self._trials[-1] if self._trials else None
            trial = last.then(move, review) if last else Trial(self._judge, self._line_shown.then(move), review)
            self._trials, self._playing = (*self._trials, trial), False
            self.follow(trial)

    def explore(self, line: MoveList, position: int) -> None:
        self._trials = ()
        if self.attempt:
            self.attempt.explore(line, position)
        elif step := self.step:
            plies = line.moves[step.stop.ply : position]
            self._line = step.line if plies == step.line[: len(plies)] else line.moves[step.stop.ply :]
            self._step_line(len(plies) - self._shown)
        else:
            self._game.explore(line.moves, position)
            self._then.review()

    def choose(self, node: GameNode) -> None:
        """A move of the game that is no moment ends the walk-through there."""
        line, game = line_to(node), self._record.moves.moves
        position = len(line.moves)
        if line.moves == self._line_shown.moves:
            return
        if line.moves != game[:position] or (self.step and line.moves[self.step.stop.ply :] == self._line[:1]):
            self.explore(line, position)
        elif stop := next((stop for stop in self._stops if stop.ply + 1 == position), None):
            self._go_to_stop(stop)
        else:
            self._stop_at(position)

    def tick(self) -> None:
        if self.attempt:
            self.attempt.tick()
        else:
            self._shown += 1

    def leave(self) -> None:
        for each in filter(None, (self.attempt, *self._trials)):
            each.cancel_all()
        self.attempt, self._trials = None, ()

    @property
    def _line_shown(self) -> MoveList:
        game, ply = self._record.moves, self._ending.ply
        if self._trials or self.attempt:
            return (self.attempt if self.attempt and not self._trials else self._trials[-1]).line
        if step := self.step:
            return game.until(step.stop.ply).then(*self._line[: self._shown])
        return game if ply is None else game.until(ply + 1)

    @property
    def _wait_ms(self) -> int | None:
        if self.attempt:
            return None if self._trials else self.attempt.wait_ms
        if not (self.step and self._playing and self._shown < len(self._line)):
            return None
        return _READING_MS if self._shown == self.step.first_shown else MOVE_MS

    @property
    def _answered(self) -> frozenset[int]:
        over = self.attempt and self.attempt.phase is AttemptPhase.OVER
        return self._answered_before | ({self.attempt.puzzle.ply} if self.attempt and over else set())

    def _go(self, index: int) -> None:
        self._answered_before = self._answered
        self._at, self._shown, self._playing, self._line = index, 0, True, ()
        self.leave()
        if step := self.step:
            stop, self._line, self._shown = step.stop, step.line, step.first_shown
            if self._side is None:
                self.bottom = self._record.moves.boards[stop.ply].turn
            if step.part is Part.ASK and stop.puzzle:
                self._moves.clear()
                graded = partial(self._grade, stop.ply)
                self.attempt = Attempt(self._judge, stop.puzzle, self._reviewed.facts[stop.ply], graded)
                self.follow(self.attempt)

    def _following(self) -> int:
        """A player who has found a better move is not shown one again."""
        for index, step in enumerate(self._steps):
            if index > self._at and not (step.part is Part.BETTER and step.stop.ply in self._answered):
                return index
        return len(self._steps)

    def _go_to_stop(self, stop: Stop) -> None:
        self._go(next(index for index, step in enumerate(self._steps) if step.stop is stop))

    def _grade(self, ply: int, solved: bool, _helped: bool) -> None:
        self._grades = {ply: solved} | self._grades

    def _step_line(self, plies: int) -> None:
        """Through the line by hand, and past either end of it to the next step or the one before."""
        if self._trials:
            self._trials = self._trials[:-1] if plies < 0 else self._trials
        elif self.attempt and self.attempt.can_step(plies):
            self.attempt.step(plies)
        elif self.step and not self.attempt and 0 <= self._shown + plies <= len(self._line):
            self._shown, self._playing = self._shown + plies, False
        else:
            self._go(self._following() if plies > 0 else max(0, self._at - 1))

    def _actions(self, step: WalkStep) -> list[Action]:
        """The way on is always the last, so that it stays under the mouse."""
        following, attempt = self._following(), self.attempt
        onwards = partial(self._go, following)
        stop = Action(_("Stop here"), partial(self._stop_at, step.stop.ply + 1), "Esc")
        if attempt and attempt.phase is not AttemptPhase.OVER:
            return [stop, Action(_("Hint"), attempt.hint, "H"), Action(_("Show what went wrong"), onwards, "Space N A")]
        if self._trials:
            return [Action(_("Take back my moves"), partial(setattr, self, "_trials", ()), "Space Esc N", True)]
        texts = {
            Part.PUNISHMENT: _("Why was {move} wrong?").format(move=self._move_text(step.stop)),
            Part.BETTER: _("What was better?"),
        }
        if following == len(self._steps):
            text = _("To the lesson")
        else:
            text = texts[self._steps[following].part] if self._steps[following].stop is step.stop else _("Next moment")
        return [stop, Action(text, onwards, "Space N", True)]

    def _ways_on(self) -> list[Action]:
        then, cause = self._then, self._ending.cause
        ways = []
        if self._side is not None and not all(self._grades.get(stop.ply, stop.is_praise) for stop in self._stops):
            ways.append(Action(_("Retry my errors"), self._retry, "R"))
        if then.train and cause:
            ways.append(Action(_("Practise this lesson"), partial(self._leave_for, partial(then.train, cause))))
        if then.plan:
            ways.append(Action(_("Go on with today's plan"), partial(self._leave_for, then.plan)))
        *others, main = [Action(_("Back to the review"), then.review, "Esc"), *ways]
        return [*others, replace(main, key=f"Space N {main.key}".strip(), primary=True)]

    def _agenda(self) -> tuple[AgendaItem, ...]:
        step, familiar, items = self.step, self._judge.familiar, []
        for stop in self._stops:
            merit, go = self._verdict(stop.ply).merit, partial(self._go_to_stop, stop)
            note = _("Solved") if self._grades.get(stop.ply) else terms.label_name(merit, familiar)
            items.append(AgendaItem(self._move_text(stop), note, merit, bool(step and step.stop is stop), go))
        return (*items, AgendaItem(_("The lesson"), "", None, not step, partial(self._go, len(self._steps))))

    def _score(self, line: MoveList) -> PovScore | None:
        """A line that is played through keeps the score with which it leaves the game."""
        if judged := next((trial.judged for trial in reversed(self._trials) if trial.judged), None):
            return judged.review.scores[-1]
        ply = self.step.stop.ply if self.step else len(self._record.moves.moves)
        shared = zip(line.moves, self._record.moves.moves[: ply + 1], strict=False)
        plies = next((index for index, (own, played) in enumerate(shared) if own != played), ply + 1)
        return self._reviewed.review.scores[min(plies, len(line.moves), len(self._record.moves.moves))]

    def _leave_for(self, action: Callable[[], object]) -> None:
        self._then.review()
        action()

    def _retry(self) -> None:
        self._game.go_to(next(stop.ply for stop in self._stops if not stop.is_praise) + 1)
        self._then.retry()

    def _stop_at(self, position: int) -> None:
        self._game.go_to(position)
        self._then.review()

    def _verdict(self, ply: int) -> Verdict:
        verdict = self._reviewed.review.verdicts[ply]
        assert verdict is not None
        return verdict

    def _move_text(self, stop: Stop) -> str:
        return terms.numbered(self._record.moves.boards[stop.ply], stop.line[0])

    def _told(self, step: WalkStep) -> tuple[Scene, Speech]:
        review, ply = self._reviewed.review, step.stop.ply
        verdict, facts = self._verdict(ply), self._reviewed.facts[ply]
        speech = replace(verdict_speech(self._reviewed, verdict, self._judge.familiar, self._side), proof=None)
        if step.part is Part.PUNISHMENT:
            speech = replace(speech, text=(reasons.refutation(review, ply, facts, self._side),), badge=verdict.merit)
        elif step.part is Part.BETTER:
            headline = _("Instead of {move}").format(move=self._move_text(step.stop))
            text = reasons.better_sentence(review, ply, facts), run_text(review, ply)
            speech = Speech(headline, text, origin=review.game)
        if step.part is not Part.PUNISHMENT:
            speech = replace(speech, remarks=(self._human.remarks(ply),))
        scene = line_scene(review.game.until(ply), self._line, self._shown, first(facts, _STANCES[step.part]))
        if self._shown <= 1 and self._line == step.line:
            scene = with_named(scene, speech.text[0], facts, Ink.THREAT if step.part is Part.PUNISHMENT else Ink.BETTER)
        return replace(scene, label=speech.badge if self._shown == 1 else None), speech

    def _lesson(self) -> tuple[Scene, Speech]:
        line, (speech, ply, _cause) = self._line_shown, self._ending
        speech = replace(speech, caption=score_text(list(self._grades.values())) if self._grades else "")
        if ply is None:
            return Scene.after(line), speech
        return judged_scene(line.boards[-1], self._reviewed, self._verdict(ply), speech.text[-1], self._side), speech


def _is_punished(facts: Sequence[Fact]) -> bool:
    """Not where all that is wrong with the move is what it missed."""
    harm, chance = first(facts, Stance.ALLOWS), first(facts, Stance.MISSES)
    return harm is not None and (is_decisive(harm) or not (chance and is_decisive(chance)))


class _ShownMoves:
    """The game's moves with the lines that are shown. The player's own variations could give an answer away."""

    def __init__(self, current: CurrentGame, reviewed: ReviewedGame) -> None:
        self._record, self._review = current.record, reviewed.review
        self.clear()

    def clear(self) -> None:
        self._game = game = OpenGame.of_line(self._record.moves, {"Result": self._record.result})
        game.entering = False
        judged = zip(game.main_nodes[1:], self._review.verdicts, strict=True)
        self._marks = {node: Mark(verdict.label) for node, verdict in judged if verdict}
        self._rows = Memo[tuple[Row, ...]]()

    def moves(self, line: MoveList) -> Moves:
        game, opening = self._game, self._review.opening
        game.explore(line.moves, len(line.moves))
        rows = self._rows.get(game.edits, partial(rows_of, game))
        return Moves(rows, game.cursor, self._marks, title=opening.name if opening else "")
