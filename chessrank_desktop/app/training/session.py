"""The board on which the player trains: one drill, one position to play out, or today's plan from step to step."""

import datetime
from collections.abc import Callable, Sequence
from functools import partial

from chessrank_desktop.app.board.mode import Mode
from chessrank_desktop.app.board.session import BoardSession
from chessrank_desktop.app.games.picks import Exercise, Pick
from chessrank_desktop.app.model import Announcement
from chessrank_desktop.app.players import likely_names, own_level, side_of
from chessrank_desktop.app.repertoire.due import due_lines
from chessrank_desktop.app.repertoire.model import drill_mode
from chessrank_desktop.app.review.tries import Judge
from chessrank_desktop.app.training import practice, schedule, today
from chessrank_desktop.app.training.convert import ConvertMode
from chessrank_desktop.app.training.drill import deck_of, exercises_of, puzzles_pgn
from chessrank_desktop.app.training.opponent import Opponent
from chessrank_desktop.app.training.puzzles import PuzzleMode
from chessrank_desktop.app.work.runner import Task
from chessrank_desktop.coach.cause import Cause
from chessrank_desktop.coach.words.causes import cause_name
from chessrank_desktop.library.listing import listed_games
from chessrank_desktop.pgn.split import RawGame
from chessrank_desktop.system.language import _
from chessrank_desktop.training.plan import PlanItem, Step, StepKind
from chessrank_desktop.training.schedule import end_of

Done = Callable[[bool], object]
"""It is told whether the player came to the end, or stopped."""


class TrainingSession(BoardSession):
    began = Announcement()
    ended = Announcement()
    plan_left = Announcement()
    """Today's plan is done, or the player has stopped it."""
    game_wanted = Announcement()
    export_wanted = Announcement()
    """With the long work that writes a set of puzzles as PGN."""

    def show(self, mode: Mode) -> None:
        self.switch(mode)
        self.began.emit()

    def drill(self, title: str, exercises: Sequence[Exercise], done: Done | None = None) -> None:
        def end(_last: object) -> None:
            (done or self._end)(not mode.stopped)

        if exercises:
            deck = deck_of(self.services, exercises, self.game_wanted.emit)
            mode = PuzzleMode(Judge(self.services), title, deck, end, partial(self.export, title, exercises))
            self.show(mode)

    def drill_cause(self, cause: Cause) -> None:
        """The player's own errors of that cause."""
        database, settings = self.database, self.settings

        def begin(items: Sequence[PlanItem]) -> None:
            self.drill(cause_name(cause), exercises_of(items))
            if not items:
                self.services.mentioned.emit(_("Your games have no puzzle of this kind."))

        day = schedule.now().date()
        self.start("next", lambda _task: practice.drill(database, likely_names(database, settings), day, cause), begin)

    def export(self, title: str, exercises: Sequence[Exercise]) -> None:
        self.export_wanted.emit(partial(puzzles_pgn, self.services, title, exercises))

    def play_out(self, item: PlanItem, done: Done | None = None) -> None:
        """A win to convert, or an ending."""
        self._take_up(partial(practice.challenge_of, self.database, item), done or self._end)

    def convert(self, raw: RawGame, ply: int, opponent: str) -> None:
        """The win that the player had at `ply` of that game."""
        self._take_up(partial(practice.win_to_convert, raw, ply, opponent), self._end)

    def _take_up(self, find: Callable[[], practice.Challenge | None], end: Done) -> None:
        services, database, settings = self.services, self.database, self.settings

        def read(_task: Task) -> Callable[[], object]:
            if not (challenge := find()):
                return partial(end, True)
            level, start = own_level(database, settings, likely_names(database, settings)).rating, challenge.start
            opponent = Opponent(services, start.boards[0].turn, level, chess960=start.chess960, best=True)
            graded = partial(schedule.record_later, services, schedule.PLAYED_OUT, challenge.item.key)
            return lambda: self.show(ConvertMode(Judge(services), opponent, challenge, graded, end))

        self.start("next", read, lambda begin: begin())

    def follow_plan(self, names: Sequence[str], day: datetime.date | None = None) -> None:
        """From its first step that is left. A session that runs past midnight keeps its `day`."""
        read = partial(self._next_step, names, day or schedule.now().date())
        self.start("next", read, lambda begin: begin())

    def _next_step(self, names: Sequence[str], day: datetime.date, _task: Task) -> Callable[[], object]:
        """It blocks, and returns what begins the step."""
        if not (step := next(iter(today.day_plan(self.database, names, day).steps), None)):
            return self.plan_left.emit
        done = partial(self._after_step, names, day, step)
        match step.kind:
            case StepKind.REVIEW:
                for game in listed_games(self.database, [step.items[0].game]):
                    pick = Pick(game.id, side=side_of(game.tags, names), onward=partial(done, True))
                    return partial(self.game_wanted.emit, pick)
            case StepKind.PUZZLES:
                return partial(self.drill, _("Today's positions"), exercises_of(step.items), done)
            case StepKind.REPERTOIRE:
                cards = {item.key for item in step.items}
                if lines := [line for line in due_lines(self.database, names, end_of(day)) if line.asked & cards]:
                    return lambda: self.show(drill_mode(self.services, lines, done))
            case _:
                return partial(self.play_out, step.items[0], done)
        return partial(done, True)

    def _after_step(self, names: Sequence[str], day: datetime.date, step: Step, finished: bool) -> None:
        if finished:
            self.runner.save(partial(today.pass_over, self.database, names, day, step.items))
            self.follow_plan(names, day)
        else:
            self.plan_left.emit()

    def _end(self, _finished: bool) -> None:
        self.ended.emit()
