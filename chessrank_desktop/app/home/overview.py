"""What Home shows. It blocks on the library, and reads no more of a large one than of a small one."""

import datetime
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

import chess

from chessrank_desktop.app.board.scene import Arrow, Ink, Scene
from chessrank_desktop.app.players import likely_names, side_of
from chessrank_desktop.app.training import practice, schedule, today
from chessrank_desktop.base.moves import MoveList
from chessrank_desktop.library.database import Database
from chessrank_desktop.library.listing import Filter, Listed, find_games, listed_games
from chessrank_desktop.library.positions import saved_moves
from chessrank_desktop.library.reviews import Landmark, LandmarkKind, landmarks_of
from chessrank_desktop.pgn.letters import spelled
from chessrank_desktop.pgn.tags import is_analysis
from chessrank_desktop.pgn.words import SPEEDS, against, date_text, rated_name, result_text
from chessrank_desktop.review import terms
from chessrank_desktop.system.language import _, ngettext
from chessrank_desktop.system.settings import Settings
from chessrank_desktop.training.plan import DayPlan, StepKind, minutes_of, steps_of
from chessrank_desktop.training.words import plan as words
from chessrank_desktop.training.words.turning_point import deciding, turning_point

CALENDAR_WEEKS = 4
_LISTED = 30


class RecentGame(NamedTuple):
    id: int
    side: chess.Color | None
    result: str
    won: bool | None
    title: str
    about: str
    story: str
    accuracy: str
    unread: bool
    awaits_review: bool
    heading: str
    moves: MoveList
    turn: Landmark | None

    @property
    def scene(self) -> Scene:
        """Before the move on which the game turned, or else at its end."""
        boards, moves, turn = self.moves.boards, self.moves.moves, self.turn
        if turn and turn.kind is not LandmarkKind.EARLY_END and turn.ply < len(moves):
            return Scene(boards[turn.ply], arrows=(Arrow.of(moves[turn.ply], Ink.PLAYED),))
        return Scene.after(self.moves)


def _row(database: Database, game: Listed, names: Sequence[str], landmarks: Sequence[Landmark] | None) -> RecentGame:
    side, accuracies = side_of(game.tags, names), (game.black_accuracy, game.white_accuracy)
    if side is None:
        title = " – ".join(filter(None, (rated_name(game.tags, color) for color in chess.COLORS)))
        accuracy = " / ".join(map(terms.figure, reversed(accuracies)))
    else:
        title, accuracy = rated_name(game.tags, not side), terms.figure(accuracies[side])
    about = (
        "" if side is None else _("As White") if side else _("As Black"),
        SPEEDS.get(game.speed),
        date_text(game.tags),
        game.opening and game.opening.family,
    )
    moves = saved_moves(database, game.id) or MoveList()
    waiting = "" if game.reviewed else _("Not reviewed yet.")
    return RecentGame(
        game.id,
        side,
        result_text(game.result, side),
        None if side is None or game.result not in ("1-0", "0-1") else (game.result == "1-0") == side,
        title,
        " · ".join(filter(None, about)),
        waiting if landmarks is None else spelled(turning_point(landmarks, side)),
        _("Accuracy {figure}").format(figure=accuracy) if game.reviewed else "",
        game.unread,
        bool(moves.moves) and not game.reviewed and not is_analysis(game.tags),
        title if side is None else against(game.result, side, title),
        moves,
        deciding(landmarks or ()),
    )


class StepLine(NamedTuple):
    title: str
    reason: str = ""
    """Only for a step that is still to do today."""
    done: bool = False


class PlanView(NamedTuple):
    title: str
    minutes: int
    steps: list[StepLine]
    """Today's, or tomorrow's once those are done."""
    button: str = ""
    learnt: Sequence[str] = ()
    lesson: str = ""
    steps_heading: str = ""
    position: chess.Board | None = None
    """The one with which the next step begins, unless that is a game or an opening."""


class Calendar(NamedTuple):
    first: datetime.date
    """A Monday."""
    today: datetime.date
    trained: frozenset[datetime.date]
    text: str


@dataclass(frozen=True)
class Overview:
    names: tuple[str, ...]
    """The player's. Empty where it is not known whose games these are, and then all of them are listed."""
    games: list[RecentGame]
    """The newest."""
    featured: int
    """The index of the one for the board: the loss in today's plan, or else the newest."""
    plan: PlanView
    calendar: Calendar


def overview(database: Database, settings: Settings) -> Overview:
    names, day = likely_names(database, settings), schedule.now().date()
    if not (ids := find_games(database, Filter(names), _LISTED)):
        names, ids = (), find_games(database, Filter(), _LISTED)
    landmarks, plan = landmarks_of(database, ids), today.day_plan(database, names, day, afresh=True)
    return Overview(
        names,
        [_row(database, game, names, landmarks.get(game.id)) for game in listed_games(database, ids)],
        next((ids.index(item.game) for item in plan.left if item.kind is StepKind.REVIEW and item.game in ids), 0),
        _to_do(plan) if plan.left else _done(plan, today.next_day(database, names, day)),
        _calendar(database, day),
    )


def _to_do(plan: DayPlan) -> PlanView:
    lines = []
    for whole in steps_of(plan.items):
        step = next((each for each in plan.steps if each.items[0] in whole.items), None)
        reason = words.step_reason(step, plan.weakness) if step else ""
        lines.append(StepLine(words.step_title(step or whole), reason, step is None))
    verb = _("Start: about {minutes}") if plan.left == plan.items else _("Go on: about {minutes} left")
    start, first = verb.format(minutes=words.minutes_text(minutes_of(plan.left))), plan.steps[0].items[0]
    position = None if first.kind in (StepKind.REVIEW, StepKind.REPERTOIRE) else practice.board_of(first)
    return PlanView(_("Today's plan"), plan.minutes, lines, start, position=position)


def _done(plan: DayPlan, tomorrow: DayPlan) -> PlanView:
    lines = [StepLine(words.step_title(step)) for step in tomorrow.steps]
    heading = _("Tomorrow") if lines else _("Nothing is due tomorrow. Play a game!")
    return PlanView(words.DONE, plan.minutes, lines, "", words.learnt(plan), words.lesson(plan), heading)


def _calendar(database: Database, day: datetime.date) -> Calendar:
    first = day - datetime.timedelta(day.weekday(), weeks=CALENDAR_WEEKS - 1)
    trained = today.days_trained(database, first)
    text = ngettext("You trained on {count} of these days", "You trained on {count} of these days", len(trained))
    return Calendar(first, day, trained, text.format(count=len(trained)) if trained else _("The days that you train"))
