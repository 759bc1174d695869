"""The Practice page: puzzles by their cause, the player's own positions to play out, and the basic endings."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

import chess

from chessrank_desktop.app.forms import Inputs, suggested_names, typed_names
from chessrank_desktop.app.games.picks import Exercise
from chessrank_desktop.app.model import Model
from chessrank_desktop.app.players import default_names
from chessrank_desktop.app.training import practice, schedule
from chessrank_desktop.app.training.drill import exercises_of
from chessrank_desktop.app.work.runner import Task
from chessrank_desktop.coach.cause import Cause
from chessrank_desktop.coach.words.causes import cause_name
from chessrank_desktop.library.practice import due_times
from chessrank_desktop.library.puzzles import cause_counts
from chessrank_desktop.system.language import _, ngettext, numeral, pgettext
from chessrank_desktop.training.endings import ENDINGS
from chessrank_desktop.training.goal import Goal
from chessrank_desktop.training.plan import PlanItem, StepKind
from chessrank_desktop.training.schedule import days_until
from chessrank_desktop.training.words.endings import ending_name
from chessrank_desktop.training.words.goal import goal_headline
from chessrank_desktop.training.words.plan import position_reason


class PracticeRow(NamedTuple):
    item: PlanItem
    """For a set of puzzles, one of them, which is `about` the set's cause."""
    cells: tuple[str, ...]
    task: str

    @property
    def board(self) -> chess.Board:
        return practice.board_of(self.item)


@dataclass(frozen=True)
class PracticeLists:
    names: tuple[str, ...]
    players: list[str]
    sets: list[PracticeRow]
    positions: list[PracticeRow]
    endings: list[PracticeRow]


class PracticeModel(Model):
    found: PracticeLists | None = None

    def refresh(self, inputs: Inputs) -> None:
        database, settings, before = self.database, self.settings, self.found

        def work(_task: Task) -> PracticeLists:
            names = typed_names(inputs) or default_names(database, settings)
            players = before.players if before and before.players else suggested_names(database)
            dues, day = due_times(database, schedule.PLAYED_OUT), schedule.now().date()
            own, basics = (
                [_row(item, None if item.new else days_until(dues[item.key], day)) for item in items]
                for items in (practice.own_positions(database, names), practice.basic_endings(database, names))
            )
            return PracticeLists(names, players, _sets(cause_counts(database, names)), own, basics)

        self.load("found", work)

    def gather(self, chosen: PracticeRow, use: Callable[[str, list[Exercise]], object]) -> None:
        """`use` gets a title, and one session of that set."""
        names = self.found.names if self.found else ()
        find = partial(practice.drill, self.database, names, schedule.now().date(), chosen.item.about)
        self.start("gather", lambda _task: exercises_of(find()), partial(use, chosen.cells[0]))


def _sets(counts: dict[str, tuple[int, str]]) -> list[PracticeRow]:
    """Errors that wait to be derived again after an upgrade have no cause yet."""
    sets = [(cause, cause_name(Cause(cause)), *found) for cause, found in counts.items() if cause in tuple(Cause)]
    if counts:
        numbers, epds = zip(*counts.values(), strict=True)
        sets.insert(0, ("", _("A mix of everything"), sum(numbers), epds[0]))
    task = _("One of your positions. What would you play?")
    return [
        PracticeRow(PlanItem(StepKind.PUZZLES, epd, about=cause), (name, numeral(count)), task)
        for cause, name, count, epd in sets
    ]


def _row(item: PlanItem, days: int | None) -> PracticeRow:
    basic = ENDINGS.get(item.key)
    wins = basic.goal is Goal.WIN if basic else item.kind is StepKind.CONVERT
    if days is None:
        when = _("For you") if basic and item.game else pgettext("a position", "New")
    elif days > 1:
        when = ngettext("In {count} day", "In {count} days", days).format(count=days)
    else:
        when = _("Tomorrow") if days == 1 else _("Today")
    goal = pgettext("a goal", "Win") if wins else pgettext("a goal", "Draw")
    return PracticeRow(
        item,
        (ending_name(item.key) if basic else item.about.replace("\t", " "), goal, when),
        goal_headline(Goal.WIN if wins else Goal.DRAW) if basic else position_reason(item),
    )
