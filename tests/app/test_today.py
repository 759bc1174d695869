"""The schedule and the day's plan, on a real library with a clock that the test moves."""

import datetime
import json
from itertools import pairwise

import chess
import pytest

from chessrank_desktop.app.repertoire.saved import change_repertoire
from chessrank_desktop.app.training import practice, today
from chessrank_desktop.app.training.schedule import deck_name, now, record
from chessrank_desktop.app.training.session import TrainingSession
from chessrank_desktop.library import state
from chessrank_desktop.library.games import mark_read
from chessrank_desktop.library.reviews import Landmark, LandmarkKind
from chessrank_desktop.training.plan import StepKind, minutes_of
from chessrank_desktop.training.words.plan import learnt
from tests.support.chess_data import chessrank, random_moves
from tests.support.library import fill, opened, pgn, review
from tests.support.player import HUNG_QUEEN
from tests.support.repertoire import lines

BOB = ("Bob",)
DAY = datetime.date(2026, 4, 6)


@pytest.fixture
def database():
    with opened() as made:
        yield made


def at(day, hour=19):
    return datetime.datetime.combine(DAY + datetime.timedelta(day), datetime.time(hour)).astimezone()


def lose(database, seed, cause, day=0):
    """Bob loses a game with four errors, a right move and a win that he let go."""
    line = random_moves(seed, 24)
    [game] = fill(database, pgn(line.boards[0].variation_san(line.moves), f"Rival {seed}", Date=f"{at(day):%Y.%m.%d}"))
    kinds = {LandmarkKind.QUIET: 19, LandmarkKind.WIN: 21}
    landmarks = [Landmark(kind, False, ply, line.boards[ply].epd(), "") for kind, ply in kinds.items()]
    review(database, game, *((ply, {"cause": cause}) for ply in (9, 11, 13, 15)), landmarks=landmarks)
    return game


def do(database, item, when, *, solved=True):
    if item.kind is StepKind.REVIEW:
        mark_read(database, item.game)
    else:
        record(database, item.key, solved=solved, helped=False, now=when, deck=deck_name(item))


def test_a_fortnight_with_new_games_and_a_missed_week(database):
    for seed in range(8):
        lose(database, seed, "hung-piece", -1)
    plans, missed = {}, {}
    for day in (0, 1, 2, 3, 11, 12, 13):
        if day == 11:
            newest = [lose(database, seed, "ignored-threat", day) for seed in range(10, 16)][-1]
        plan = plans[day] = today.day_plan(database, BOB, at(day).date())
        assert 13 <= minutes_of(plan.items) <= 15 and any(item.sound for item in plan.items)
        missed[day] = next(item.key for item in plan.items if item.kind is StepKind.PUZZLES and not item.sound)
        for done, item in enumerate(plan.items, 1):
            do(database, item, at(day), solved=item.key != missed[day])
            assert today.day_plan(database, BOB, plan.day, afresh=True).left == plan.items[done:]
        if day == 1:
            foretold = today.next_day(database, BOB, plan.day).items
    keys = {day: {item.key for item in plan.items} for day, plan in plans.items()}
    assert keys[0] & keys[1] == {missed[0]} and plans[2].items == foretold
    assert (plans[3].weakness, plans[11].weakness) == ("hung-piece", "ignored-threat")
    assert plans[11].items[0].game == newest and sum(not item.new for item in plans[11].items) >= 5
    assert {item.kind for plan in plans.values() for item in plan.items} >= {"convert", "endgame"}
    assert today.days_trained(database, DAY) == {at(day).date() for day in plans}


def test_the_plan_stands_all_day_but_for_games_that_come_in_before_it_is_begun(database):
    first = lose(database, 0, "hung-piece", -1)
    plan = today.day_plan(database, BOB, DAY)
    second = lose(database, 1, "hung-piece")
    assert today.day_plan(database, ["bob"], DAY) == plan and plan.items[0].game == first
    plan = today.day_plan(database, BOB, DAY, afresh=True)
    assert plan.items[0].game == second
    today.pass_over(database, BOB, DAY, plan.items[:1])
    lose(database, 2, "hung-piece")
    assert today.day_plan(database, BOB, DAY, afresh=True).left == plan.items[1:]
    today.set_daily_minutes(database, 6)
    assert minutes_of(today.day_plan(database, BOB, DAY).left) == 2
    with opened(profile="Pupil") as pupil:
        assert (today.daily_minutes(pupil), today.day_plan(pupil, BOB, DAY).items[0].key) == (15, "two-rooks")


def test_a_damaged_plan_is_drawn_up_again(database):
    plan = today.day_plan(database, BOB, DAY)
    assert state.recall(database, "plan of bob")
    for key in ("plan of bob", "minutes a day"):
        state.remember(database, key, {"items": 3})
    assert today.day_plan(database, BOB, DAY) == plan


def test_a_puzzle_solved_with_a_hint_comes_back_ever_later_and_a_missed_one_tomorrow(database):
    dues = [at(0)]
    for _ in range(4):
        dues.append(record(database, "hinted", solved=True, helped=True, now=dues[-1]))
    gaps = [(later - earlier).days for earlier, later in pairwise(dues)]
    assert gaps == sorted(set(gaps)) and gaps[0] >= 1
    assert record(database, "missed", solved=False, helped=False, now=at(0)) == at(0) + datetime.timedelta(1)


def test_a_schedule_that_cannot_be_read_is_worked_out_again_from_the_tries(database):
    for day, solved in ((0, True), (3, False), (4, True), (12, True)):
        for key in ("whole", "damaged"):
            record(database, key, solved=solved, helped=False, now=at(day))
    database.transact(("UPDATE cards SET card = '' WHERE puzzle = 'damaged'", ()))
    later = {"solved": True, "helped": False, "now": at(40)}
    assert record(database, "damaged", **later) == record(database, "whole", **later)


def test_new_puzzles_are_costly_and_findable_and_each_chance_is_asked_once(database):
    [game] = fill(database, pgn(HUNG_QUEEN))
    hard, easy = (3, {"loss": 50, "findability": 0.1}), (5, {"loss": 20, "findability": 0.9, "best": "b7b5"})
    again = (11, {"loss": 20, "best": "b7b5"})
    review(database, game, hard, easy, again, (7, {"chances": 5}), (9, {"doubtful": True}), (2, {}))
    mark_read(database, game)
    assert [item.ply for item in practice.supply(database, ["bob"], DAY).new] == [5, 3]


def test_the_command_gives_the_same_plan_less_what_is_done(database):
    game = lose(database, 0, "hung-piece")
    lose(database, 1, "hung-piece", -1)
    plan = json.loads(chessrank("today", "--player", "Bob", "--json").stdout)
    assert [(step["kind"], step["count"]) for step in plan["steps"]] == [("review", 1), ("puzzles", 5), ("convert", 1)]
    assert (plan["minutes"], plan["done"]) == (13, False) and "Rival 0" in plan["steps"][0]["text"]
    mark_read(database, game)
    assert json.loads(chessrank("today", "--player", "Bob", "--json").stdout) == {
        "minutes": 9,
        "done": False,
        "steps": plan["steps"][1:],
    }


def test_the_plan_drills_the_lines_that_are_due_and_goes_on_after_them(sit):
    sitting = sit()
    database, day = sitting.services.database, now().date()
    change_repertoire(database, chess.WHITE, lambda _old: lines("1. e4 e5 2. Nf3"))
    assert [step.kind for step in today.day_plan(database, BOB, day).steps] == ["repertoire", "endgame"]
    sitting.session = TrainingSession(sitting.services)
    sitting.session.follow_plan(BOB)
    sitting.until(lambda: sitting.session.ready)
    for san in ("e4", "Nf3"):
        sitting.play(san)
        sitting.let_it_play()
    sitting.press("Space")
    sitting.until(lambda: sitting.words.startswith("Your goal"))
    plan = today.day_plan(database, BOB, day)
    assert [step.kind for step in plan.steps] == ["endgame"]
    assert learnt(plan) == ["Opening moves that you knew: 2 of 2."]
