"""Which of a player's errors to practise when, by spaced repetition (FSRS). It blocks on the library."""

import datetime
from collections.abc import Iterable
from dataclasses import dataclass

import fsrs

from chessrank_desktop.library.database import Database
from chessrank_desktop.library.practice import save_attempt, saved_cards
from chessrank_desktop.report.entry import Spot
from chessrank_desktop.report.summary import Error
from chessrank_desktop.scoring.label import SERIOUS_ERRORS

NEW_AT_ONCE = 20
_HOPELESS = 30

# A position seen a minute ago is recalled by sight, so only a failed one comes back the same day.
_SCHEDULER = fsrs.Scheduler(learning_steps=(datetime.timedelta(minutes=10),), enable_fuzzing=False)


@dataclass(frozen=True)
class Plan:
    due: tuple[Spot, ...]
    new: tuple[Spot, ...]
    """Costliest first."""
    later: int
    next_due: datetime.datetime | None

    @property
    def queue(self) -> tuple[Spot, ...]:
        return self.due + self.new[:NEW_AT_ONCE]


def distinct(spots: Iterable[Spot]) -> dict[str, Spot]:
    """By position, the errors that make puzzles, costliest first."""
    errors = sorted(((spot.error, spot) for spot in spots if spot.error), key=lambda pair: -pair[0].loss)
    puzzles: dict[str, Spot] = {}
    for error, spot in errors:
        puzzles.setdefault(error.epd, spot)
    return puzzles


def plan(database: Database, spots: Iterable[Spot], now: datetime.datetime) -> Plan:
    puzzles = distinct(spots)
    dues = {epd: card.due for epd, card in _cards(database).items() if epd in puzzles}
    due = sorted((epd for epd in dues if dues[epd] <= now), key=dues.__getitem__)
    new = [spot for epd, spot in puzzles.items() if epd not in dues and spot.error and _instructive(spot.error)]
    later = [when for when in dues.values() if when > now]
    return Plan(tuple(puzzles[epd] for epd in due), tuple(new), len(later), min(later, default=None))


def record(database: Database, epd: str, *, solved: bool, helped: bool, now: datetime.datetime) -> datetime.datetime:
    """`solved` means at the first try. Returns when the puzzle is due again."""
    grade = fsrs.Rating.Again if not solved else fsrs.Rating.Hard if helped else fsrs.Rating.Good
    card, _ = _SCHEDULER.review_card(_cards(database).get(epd) or fsrs.Card(card_id=0, due=now), grade, now)
    save_attempt(database, epd, now.timestamp(), grade.value, card.to_json())
    return card.due


def _instructive(error: Error) -> bool:
    """An Inaccuracy seldom has one clear answer, and a lost position has no good one. A drill may still add them."""
    return error.label in SERIOUS_ERRORS and error.chances >= _HOPELESS


def _cards(database: Database) -> dict[str, fsrs.Card]:
    return {epd: fsrs.Card.from_json(text) for epd, text in saved_cards(database).items()}
