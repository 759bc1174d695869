import contextlib
import datetime

import pytest

from chessrank_desktop.library.database import Database, library_path
from chessrank_desktop.report.entry import Spot
from chessrank_desktop.study import practice
from tests.support.summaries import player

NOW = datetime.datetime(2026, 3, 5, tzinfo=datetime.UTC)
SPOTS = [Spot(entry, error) for entry in player(1, 20) for error in entry.own.errors]


@pytest.fixture
def database():
    with contextlib.closing(Database(library_path(), pytest.fail)) as opened:
        yield opened


def test_new_puzzles_are_the_costliest_errors_each_once(database):
    plan = practice.plan(database, SPOTS + SPOTS, NOW)
    assert len(plan.queue) == practice.NEW_AT_ONCE < len(plan.new) == len({spot.error.epd for spot in plan.new})
    assert plan.queue[0].error.loss == max(spot.error.loss for spot in SPOTS)


def test_a_missed_puzzle_returns_the_same_day_and_a_solved_one_ever_later(database):
    missed, solved = (spot.error.epd for spot in practice.plan(database, SPOTS, NOW).new[:2])
    practice.record(database, missed, solved=False, helped=False, now=NOW)
    first = practice.record(database, solved, solved=True, helped=False, now=NOW)
    database.close()
    plan = practice.plan(database, SPOTS, NOW + datetime.timedelta(hours=1))
    assert ([spot.error.epd for spot in plan.due], plan.later, plan.next_due) == ([missed], 1, first)
    assert practice.record(database, solved, solved=True, helped=False, now=first) - first > first - NOW
