"""Sync, what is kept of a review, the Report's batch and Practice, with no window."""

import contextlib
import datetime
import json
import operator

import chess
import pytest

from chessrank_desktop.app.home.sync import fetch_new, queue_reviews, review_new, waiting_games
from chessrank_desktop.app.library.deriving import GameToReview
from chessrank_desktop.app.library.reviewing import keep_review, update_outdated
from chessrank_desktop.app.report.batch import run_report
from chessrank_desktop.app.review.visits import been_here
from chessrank_desktop.app.services import Services
from chessrank_desktop.app.training import practice
from chessrank_desktop.app.work.runner import Task
from chessrank_desktop.base.errors import Cancelled
from chessrank_desktop.coach.words.story import result_line
from chessrank_desktop.library.games import delete_games, saved_games
from chessrank_desktop.library.listing import Filter, find_games, listed_games
from chessrank_desktop.library.puzzles import due_puzzles, new_puzzles
from chessrank_desktop.pgn.reader import scan_text
from chessrank_desktop.pgn.split import RawGame
from chessrank_desktop.report.selection import Selection
from chessrank_desktop.review.analysis import Request
from chessrank_desktop.system.settings import Account, Settings, load_settings
from tests.support.chess_data import chessrank, game_of, moves
from tests.support.library import fill, opened, pgn, write_old_library
from tests.support.player import GAMES, LICHESS, NONE_RUNNING, on_lichess
from tests.support.server import Loopback

NOW = datetime.datetime(2026, 3, 7, tzinfo=datetime.UTC)
BOB = Settings(accounts=(Account("lichess", "Bob"),))


@pytest.fixture
def database():
    with opened() as made:
        yield made


def started(depth):
    made = Services(operator.call, {"depth": depth, "workers": 1})
    made.warned.connect(pytest.fail)
    return contextlib.closing(made)


@pytest.fixture
def services():
    with started(3) as made:
        yield made


def searched(services, text):
    """What `keep_review` takes."""
    return GameToReview(RawGame(1, text)), services.engines.finished(Task(), Request(game_of(text).moves, 1))


def puzzles(database):
    return [(item.game, item.ply) for item in practice.drill(database, ["Bob"], NOW.date())]


def listed(database, **wanted):
    return listed_games(database, find_games(database, Filter(**wanted)))


def test_a_sync_brings_only_what_is_new_and_never_what_was_deleted(server, database):
    server.serve(LICHESS, NONE_RUNNING, on_lichess(0, 1), on_lichess(0, 1, 2), b"")
    assert fetch_new(Task(), database, BOB).new == 2
    delete_games(database, find_games(database, Filter(("Ann",))))
    assert [fetch_new(Task(), database, BOB).new for _ in range(2)] == [1, 0]
    assert "since=" not in server.requests[1][0] and "since=" in server.requests[2][0]
    assert [game.tags["White"] for game in listed(database, unread=True)] == ["Dan", "Cat"]


def test_new_games_are_reviewed_newest_first_and_a_pause_loses_nothing(server, database, services):
    server.serve(LICHESS, NONE_RUNNING, on_lichess(0, 1, 2))
    fill(database, pgn("1. d4 d5", "Not", "Synced"))
    fetch_new(Task(), database, BOB)
    task = Task(lambda done, _total: done and task.cancelled.set())
    with pytest.raises(Cancelled):
        review_new(task, services)
    assert [game.tags["White"] for game in listed(database, reviewed=True)] == ["Dan"]
    assert (review_new(Task(), services), waiting_games(database)) == (2, [])
    _, mated, _ = listed(database, reviewed=True)
    assert (
        result_line(mated.story) == "White won by checkmate with 4.Qxf7#."
        and mated.black_accuracy < mated.white_accuracy
    )


def test_a_source_that_fails_costs_no_other(server, database, tmp_path):
    server.serve(LICHESS, NONE_RUNNING, on_lichess(0))
    settings = Settings(accounts=(Account("chesscom", "nobody"), *BOB.accounts), folders=(str(tmp_path / "gone"),))
    fetched = fetch_new(Task(), database, settings)
    assert fetched.new == 1 and "gone" in fetched.faults[0] and "no player named nobody" in fetched.faults[1]


def test_being_offline_is_no_fault(database, monkeypatch):
    with Loopback() as closed:
        monkeypatch.setenv("CHESSRANK_LICHESS_URL", closed.url)
    fetched = fetch_new(Task(), database, BOB)
    assert (fetched.offline, fetched.faults) == (["Lichess"], [])


def test_a_folder_is_read_again_only_where_it_changed(database, tmp_path):
    (club := tmp_path / "games" / "club").mkdir(parents=True)
    (club / "Mine.PGN").write_text(GAMES[0], encoding="utf-8")
    (club / "bad.pgn").write_text("<html>", encoding="utf-8")
    settings = Settings(folders=(str(club.parent),))
    first = fetch_new(Task(), database, settings)
    assert first.new == 1 and ["bad.pgn" in warning for warning in first.warnings] == [True]
    (club / "Mine.PGN").write_text(GAMES[0] + GAMES[1], encoding="utf-8")
    second = fetch_new(Task(), database, settings)
    assert (second.new, second.warnings) == (1, [])


def test_the_command_keeps_the_accounts_and_syncs_them(server):
    server.serve(LICHESS, NONE_RUNNING, on_lichess(1), b"")
    assert "--add-lichess" in chessrank("sync").stderr
    assert chessrank("sync", "--add-lichess", "../x").returncode == 1
    assert chessrank("sync", "--add-lichess", "lichess.org/@/Bob").stdout == "Lichess: Bob\n"
    assert load_settings()[0].accounts == BOB.accounts and not server.requests
    done = chessrank("sync", "--json", "--depth", 3, "--workers", 1)
    assert json.loads(done.stdout) == {"new": 1, "reviewed": 1, "offline": [], "errors": []}
    assert json.loads(chessrank("sync", "--remove", "bob", "--json").stdout) == {"accounts": [], "folders": []}


def test_the_command_says_that_it_is_offline_before_it_reviews(database):
    queue_reviews(database, fill(database, GAMES[0]))
    chessrank("sync", "--add-lichess", "Bob")
    with Loopback() as closed:
        url = closed.url
    done = chessrank("sync", "--engine", "no-such-engine", CHESSRANK_LICHESS_URL=url)
    assert done.returncode == 1 and done.stderr.startswith("Lichess cannot be reached.")


def test_a_doubtful_error_is_no_puzzle_even_after_the_game_is_derived_again(database, services):
    game, analysis = searched(services, GAMES[0])
    keep_review(Task(), services, game, analysis)
    assert (1, 5) in puzzles(database)
    keep_review(Task(), services, game, analysis, doubtful={5})
    database.transact(("UPDATE reviews SET rules = ''", ()))
    assert update_outdated(Task(), services) == 1
    assert (1, 5) not in puzzles(database)


def test_the_human_model_adds_findability_when_its_weights_come(database, services, reference):
    keep_review(Task(), services, *searched(services, GAMES[0]))
    assert new_puzzles(database, ["Bob"], 1)[0].error.findability is None
    services.remember(maia=str(reference / "maia"))
    assert update_outdated(Task(), services) == 1
    assert 0 < new_puzzles(database, ["Bob"], 1)[0].error.findability <= 1


def test_the_first_release_gets_its_errors_from_saved_searches_with_its_practice(request):
    write_old_library()
    services = request.getfixturevalue("services")
    assert [update_outdated(Task(), services) for _ in range(2)] == [2, 0]
    [due] = due_puzzles(services.database, ["Bob"], NOW.timestamp())
    assert (due.error.move, due.error.theme) == ("3...Qh4", "hangingPiece") and due.error.best
    assert due.error.cause == "hung-piece" and (1, 5) in puzzles(services.database)


@pytest.mark.parametrize(("name", "count"), [("library-of-3f6bec4.sql", 2), ("library-version-2.sql", 1)])
def test_an_old_library_that_was_searched_at_another_depth_still_has_a_report(name, count):
    write_old_library(name)
    with started(5) as services:
        assert [update_outdated(Task(), services) for _ in range(2)] == [count, 0]
        games = list(saved_games(services.database))
        report = run_report(Task(), services, games, Selection(("Bob",)), in_library=True, search=False)
    assert (len(report.entries), report.earlier) == (2, count)


def test_the_first_report_after_an_upgrade_has_the_earlier_figures_at_once(request):
    write_old_library()
    services, interim = request.getfixturevalue("services"), []
    update_outdated(Task(), services)
    services.database.transact(("UPDATE summaries SET rules = 'of the release before'", ()))
    games = list(saved_games(services.database))
    final = run_report(Task(), services, games, Selection(("Bob",)), interim.append, in_library=True)
    assert (len(interim[0].entries), interim[0].earlier, len(final.entries), final.earlier) == (2, 2, 2, 0)


def test_a_report_counts_each_game_once_and_the_next_has_nothing_to_do(services):
    games = list(scan_text(GAMES[1] + GAMES[1] + pgn("1. Ke2", "X", "Bob") + GAMES[3], pytest.fail))
    totals = []
    for _ in range(2):
        report = run_report(Task(lambda _done, total: totals.append(total)), services, games, Selection(("Bob",)))
        assert ([entry.order for entry in report.entries], [skip.order for skip in report.skipped]) == ([1, 4], [2, 3])
    assert (totals[0], totals[-1]) == (4, 1)  # The game that cannot be read is tried again.


def test_a_position_says_how_the_other_games_from_it_went(database):
    results = ("1-0", "1/2-1/2", "0-1", "1-0")
    ids = fill(database, *(pgn("1. e4 c5 2. Nf3", result=result, Round=n) for n, result in enumerate(results)))
    board = moves("e4 c5").boards[-1]
    assert (
        been_here(database, ["Ann"], chess.WHITE, board, ids[0]) == "You have been here 3 other times, and scored 1½."
    )
    assert been_here(database, ["Ann"], chess.BLACK, board) == ""


def test_a_report_counts_a_game_that_was_saved_as_it_went_on_once(services):
    stages = pgn("1. e4 e5", result="*", Date="2026.03.05") + pgn("1. e4 e5 2. Nf3 Nc6", Date="2026.03.05")
    report = run_report(Task(), services, scan_text(stages, pytest.fail), Selection(("Bob",)))
    assert [entry.summary.result for entry in report.entries] == ["1-0"]
