import contextlib
import datetime
import sqlite3
from concurrent.futures import ThreadPoolExecutor

import pytest

from chessrank_desktop.library import connection, schema, state
from chessrank_desktop.library.database import library_path
from chessrank_desktop.library.evaluations import engine_names, saved_doubts
from chessrank_desktop.library.games import add_game, restore_games, save_edits, saved_game, saved_games
from chessrank_desktop.library.listing import Filter, find_games, listed_games
from chessrank_desktop.library.positions import saved_moves
from chessrank_desktop.library.practice import tries_since
from chessrank_desktop.library.puzzles import due_puzzles
from chessrank_desktop.library.reviews import outdated_games
from chessrank_desktop.openings.stored import load_stored
from chessrank_desktop.pgn.tree import read_game
from chessrank_desktop.review.analysis import Request
from chessrank_desktop.review.job import Method, saved_analysis
from tests.support.chess_data import BLUNDERS, game_of
from tests.support.library import opened, write_old_library

DAY_AFTER_PRACTICE = datetime.datetime(2026, 3, 7, tzinfo=datetime.UTC).timestamp()


def rows(path, sql):
    with contextlib.closing(sqlite3.connect(path)) as connection, connection:
        return connection.execute(sql).fetchall()


def test_the_games_of_schema_1_are_listed_with_their_notes():
    write_old_library()
    with opened() as database:
        first, second = listed_games(database, find_games(database, Filter()))
        assert (first.opening.name, first.unread) == ("Philidor Defense", False)
        assert (second.tags["White"], find_games(database, Filter(notes="fruh"))) == ("Müller, Jan", [second.id])
        assert outdated_games(database, "now") == [1, 2]
        assert add_game(database, game_of(BLUNDERS)) == first.id
        assert add_game(database, game_of("1. d4")) == 3


def test_a_library_of_schema_2_opens_whole(home):
    write_old_library("library-version-2.sql")
    with opened() as database:
        played, noted = listed_games(database, find_games(database, Filter()))
        assert (played.reviewed, round(played.black_accuracy, 1), noted.has_notes, noted.unread) == (1, 48.8, 1, 1)
        assert [due.error.move for due in due_puzzles(database, ["Bob"], DAY_AFTER_PRACTICE)] == ["3...Nf6"]
        assert tries_since(database, 0)[0].at < DAY_AFTER_PRACTICE
        assert state.recall(database, "sync lichess bob") == "1772668800000"
        assert saved_doubts(database, saved_moves(database, 1).digest) == [4]
        assert outdated_games(database, "now") == [1]
        restore_games(database, [3])
        texts = [(raw.text,) for raw in saved_games(database)]
    assert texts == rows(home / "library-schema-2.sqlite3", "SELECT pgn FROM games")
    assert not rows(library_path(), "SELECT name FROM sqlite_master WHERE name IN ('chunks', 'reviews', 'listings')")


@pytest.mark.parametrize(("name", "version"), [("library-of-3f6bec4.sql", 1), ("library-version-2.sql", 2)])
def test_practice_goes_on_where_it_was(home, name, version):
    write_old_library(name)
    with opened() as database:
        database.require_file()
    for sql in ("SELECT puzzle, card FROM cards", "SELECT puzzle, at, grade FROM attempts"):
        assert rows(library_path(), sql) == rows(home / f"library-schema-{version}.sqlite3", sql) != []


@pytest.mark.parametrize(
    ("name", "reviewed", "lines"),
    [
        ("library-of-3f6bec4.sql", [1, 2], 2),
        ("library-version-1-reviewed.sql", [1], 1),
        ("library-version-2.sql", [1], 2),
    ],
)
def test_the_reviews_need_no_search(name, reviewed, lines):
    write_old_library(name)
    with opened() as database:
        [engine] = engine_names(database)
        method = Method(engine, 3, load_stored()[0])
        games = [read_game(raw.text).moves for raw in saved_games(database, reviewed)]
        assert all(saved_analysis(database, method, Request(game, lines), any_engine=False) for game in games)


def test_a_variation_deleted_after_the_upgrade_stays_deleted():
    write_old_library()
    with opened() as database:
        text = saved_game(database, 2).text
        save_edits(database, 2, text.replace("(2. Nf3 Nc6)", ""), text)
        assert add_game(database, game_of(text)) == 2 and "Nf3" not in saved_game(database, 2).text


def test_a_new_game_does_not_inherit_the_state_of_one_that_was_deleted_for_good():
    write_old_library("library-version-2.sql")
    rows(library_path(), "INSERT OR REPLACE INTO state VALUES ('open game 1', '1'), ('open game 4', '4')")
    with opened() as database:
        assert add_game(database, game_of("1. d4")) == 4
        assert [state.recall(database, f"open game {number}") for number in (1, 4)] == [1, None]


def test_the_first_schema_opens_through_later_migrations_too(monkeypatch):
    write_old_library("library-version-1.sql")
    monkeypatch.setattr(schema, "MIGRATIONS", (*schema.MIGRATIONS, ("CREATE TABLE later (x)",)))
    with opened() as database:
        assert add_game(database, game_of(BLUNDERS)) == 1 and database.read("SELECT count(*) FROM later") == [(0,)]


def test_programs_that_start_at_once_leave_one_backup_of_the_old_schema(home):
    def work(_):
        with opened() as database:
            return find_games(database, Filter())

    write_old_library()
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(work, range(4))) == [[1, 2]] * 4
    assert [rows(path, "PRAGMA user_version") for path in home.glob("library-*.sqlite3")] == [[(1,)]]


def test_without_room_for_a_backup_the_old_library_is_only_read(monkeypatch):
    def full(*_):
        raise OSError(28, "No space left on device")

    write_old_library()
    monkeypatch.setattr(connection, "back_up", full)
    warnings = []
    with opened(warnings.append) as database:
        assert find_games(database, Filter()) == [1, 2]
    assert "No space" in warnings[0] and rows(library_path(), "PRAGMA user_version") == [(1,)]


def test_damaged_tags_and_summaries_cost_no_game():
    write_old_library()
    rows(library_path(), "UPDATE games SET tags = CAST(x'7bff' AS TEXT) WHERE id = 1")
    rows(library_path(), "UPDATE summaries SET summary = substr(summary, 2) WHERE game = 2")
    with opened() as database:
        listed = listed_games(database, [1, 2])
        assert [game.tags["Black"] for game in listed] == ["Bob", "Bob"]
