"""Today's plan. It is drawn up once a day and kept, so that it only gets shorter. All of this blocks on the library."""

import datetime
from collections.abc import Iterable, Sequence

import msgspec

from chessrank_desktop.app.training import practice
from chessrank_desktop.app.training.schedule import deck_name
from chessrank_desktop.coach.cause import Cause
from chessrank_desktop.library import state
from chessrank_desktop.library.database import Database
from chessrank_desktop.library.listing import Filter, find_games
from chessrank_desktop.library.practice import tries_since
from chessrank_desktop.pgn.identity import name_key
from chessrank_desktop.repertoire.drills import DECK as REPERTOIRE
from chessrank_desktop.training.plan import (
    LEAST_MINUTES,
    MOST_MINUTES,
    USUAL_MINUTES,
    DayPlan,
    PlanItem,
    StepKind,
    compose,
)
from chessrank_desktop.training.schedule import Grade, start_of

_MINUTES = "minutes a day"


class _SavedPlan(msgspec.Struct):
    day: datetime.date
    minutes: int
    weakness: Cause | None
    items: tuple[PlanItem, ...]
    passed: set[str]
    """The keys of those that need no try any more: the player skipped them, or they turned out to be no errors."""


def day_plan(database: Database, names: Sequence[str], day: datetime.date, *, afresh: bool = False) -> DayPlan:
    """With `afresh`, a plan that has not been begun takes in the games and the lines that have come since."""
    minutes, kept, tries = daily_minutes(database), _recall(database, names, day), tries_since(database, start_of(day))
    first = {(each.deck, each.puzzle): each.grade for each in reversed(tries)}
    items = kept.items if kept else ()
    grades = {item.key: first[card] for item in items if (card := (deck_name(item), item.key)) in first}
    done = [item for item in items if _is_done(database, item, {*grades, *(kept.passed if kept else ())})]
    if not kept or kept.minutes != minutes or (afresh and not done):
        weakness = kept.weakness if kept and done else practice.weakness(database, names)
        items = compose(practice.supply(database, names, day, weakness or ""), minutes, done)
        before, kept = kept, _SavedPlan(day, minutes, weakness, items, kept.passed if kept else set())
        if kept != before:
            _remember(database, names, kept)
    # A move that was forgotten in a game has that miss on record just before its drill.
    recalled = {each.puzzle: each.grade != Grade.MISSED for each in tries if each.deck == REPERTOIRE}
    left = tuple(item for item in items if item not in done)
    return DayPlan(day, minutes, items, left, kept.weakness, grades, tuple(recalled.values()))


def next_day(database: Database, names: Sequence[str], day: datetime.date) -> DayPlan:
    """As it would be with no new games. It is not kept."""
    day, minutes, weakness = day + datetime.timedelta(1), daily_minutes(database), practice.weakness(database, names)
    items = compose(practice.supply(database, names, day, weakness or ""), minutes)
    return DayPlan(day, minutes, items, items, weakness, {})


def pass_over(database: Database, names: Sequence[str], day: datetime.date, items: Iterable[PlanItem]) -> None:
    """They count as done today, whether or not they were tried."""
    if kept := _recall(database, names, day):
        kept.passed.update(item.key for item in items)
        _remember(database, names, kept)


def daily_minutes(database: Database) -> int:
    minutes = state.recall(database, _MINUTES)
    return minutes if isinstance(minutes, int) and LEAST_MINUTES <= minutes <= MOST_MINUTES else USUAL_MINUTES


def set_daily_minutes(database: Database, minutes: int) -> None:
    state.remember(database, _MINUTES, minutes)


def days_trained(database: Database, since: datetime.date) -> frozenset[datetime.date]:
    return frozenset(datetime.date.fromtimestamp(each.at) for each in tries_since(database, start_of(since)))


def _is_done(database: Database, item: PlanItem, keys: set[str]) -> bool:
    read = item.kind is StepKind.REVIEW and item.game not in find_games(database, Filter(unread=True))
    return read or item.key in keys


def _key(names: Sequence[str]) -> str:
    return f"plan of {'; '.join(sorted(set(map(name_key, names))))}"


def _recall(database: Database, names: Sequence[str], day: datetime.date) -> _SavedPlan | None:
    try:
        kept = msgspec.convert(state.recall(database, _key(names)), _SavedPlan)
    except msgspec.ValidationError:
        return None
    return kept if kept.day == day else None


def _remember(database: Database, names: Sequence[str], kept: _SavedPlan) -> None:
    state.remember(database, _key(names), msgspec.to_builtins(kept))
