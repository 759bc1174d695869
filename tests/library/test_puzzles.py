import datetime
import json

import pytest
from chess.engine import Cp

from chessrank_desktop.library.games import delete_games
from chessrank_desktop.library.practice import first_drilled, save_attempt
from chessrank_desktop.library.puzzles import LOSING, cause_counts, due_puzzles, new_puzzles
from chessrank_desktop.review.verdicts import load_constants
from chessrank_desktop.scoring.label import Label
from chessrank_desktop.scoring.standing import LEAST, Standing
from tests.support.chess_data import moves
from tests.support.library import fill, pgn, review

EPDS = [board.epd() for board in moves("e4 e5 Nf3 Nc6 Bb5 a6 Ba4 Nf6 O-O").boards]
ANN = ["Ann"]


@pytest.fixture(autouse=True)
def errors(database):
    fill(database, *(pgn("1. e4 e5 2. Nf3 Nc6 3. Bb5 a6 4. Ba4 Nf6 5. O-O", Round=number) for number in (1, 2)))
    review(database, 1, (0, {"loss": 20}), (1, {}), (2, {"cause": "hung-piece"}), (4, {"chances": 10}))
    review(database, 2, (0, {"loss": 40, "best": "d2d4"}), (6, {"doubtful": True}), (8, {"label": Label.INACCURACY}))


def practise(database, ply, at, due):
    card = json.dumps({"due": datetime.datetime.fromtimestamp(due, datetime.UTC).isoformat()})
    save_attempt(database, EPDS[ply], at, 3, card)


def places(puzzles):
    return [(puzzle.game, puzzle.error.ply) for puzzle in puzzles]


def test_new_puzzles_are_the_players_instructive_errors_each_position_once(database):
    assert places(new_puzzles(database, ANN, 9)) == [(2, 0), (1, 2)]
    assert new_puzzles(database, ANN, 1)[0].error.best == "d2d4"
    assert places(new_puzzles(database, ANN, 9, "hung-piece")) == [(1, 2)]
    assert places(new_puzzles(database, ["Bob"], 9)) == [(1, 1)]
    assert {cause: count for cause, (count, _) in cause_counts(database, ANN).items()} == {"": 1, "hung-piece": 1}


def test_a_practised_puzzle_comes_back_when_it_is_due(database):
    practise(database, 0, 10, 100)
    practise(database, 8, 20, 200)
    assert places(due_puzzles(database, ANN, 150)) == [(2, 0)]
    assert places(new_puzzles(database, ANN, 9)) == [(1, 2)]
    delete_games(database, [2])
    assert places(due_puzzles(database, ANN, 999)) == [(1, 0)]


def test_practice_is_dated_by_cause_and_for_a_quiet_error_by_theme(database):
    review(database, 2, (6, {"cause": "hung-piece", "theme": "pin"}), (8, {"cause": "other", "theme": "openFile"}))
    for ply, at in ((2, 30), (6, 10), (8, 20)):
        practise(database, ply, at, 100)
    assert first_drilled(database) == {"hung-piece": 10, "openFile": 20}


def test_a_position_is_too_bad_for_a_puzzle_just_where_the_coach_calls_it_losing():
    losing = -LEAST[Standing.WINNING]
    win_percent = load_constants().win.percent
    assert win_percent(losing) <= LOSING < win_percent(Cp(losing.score() + 1))
