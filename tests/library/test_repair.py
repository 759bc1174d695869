import contextlib
import datetime
import json
import shutil
import sqlite3

import chess
import pytest

from chessrank_desktop.library.cache import cache_path
from chessrank_desktop.library.database import library_path
from chessrank_desktop.library.games import add_game, save_edits, saved_game, saved_games
from chessrank_desktop.library.listing import Filter, find_games, listed_games
from chessrank_desktop.library.practice import save_attempt, saved_attempts, saved_card
from chessrank_desktop.library.profiles import all_profiles, rename_profile
from chessrank_desktop.library.reviews import outdated_games
from tests.support.chess_data import game_of
from tests.support.library import fill, opened, pgn, review, write_old_library

PAGE = 4096
EPD, CARD = chess.Board().epd(), json.dumps({"due": "2026-01-01T00:00:00+00:00"})
# The last is long enough to go on in overflow pages.
GAMES = [pgn(f"1. e4 {{note{n}x {'word ' * (2000 if n == 29 else 100)}}} e5", black=f"p{n}x") for n in range(30)]


@pytest.fixture
def content():
    with opened() as database:
        fill(database, *GAMES)
        review(database, 1, (0, {}))
        save_attempt(database, EPD, 1.5, 3, CARD)
        add = "INSERT INTO chunks VALUES (?, ?, ?)"
        database.transact(*((add, ("0" * 32, f"{n:032}", f"search{n}x {'y' * 500}")) for n in range(40)))
    with opened() as database:  # The day's backup is made, and misses this note.
        save_edits(database, 2, GAMES[1].replace("e5", "e5 {since}"))
    return library_path().read_bytes()


def damage(content, start, length=PAGE):
    library_path().write_bytes(content[:start] + b"\xab" * length + content[start + length :])


def page_of(content, text):
    """Where it begins. A page that was split may hold a stale copy of a row that moved on."""
    return content.rindex(text.encode()) // PAGE * PAGE


def root_of(table):
    with contextlib.closing(sqlite3.connect(library_path())) as connection:
        return (
            connection.execute("SELECT rootpage FROM sqlite_master WHERE name = ?", (table,)).fetchone()[0] - 1
        ) * PAGE


def assert_whole(database):
    assert [raw.text.replace(" {since}", "").strip() for raw in saved_games(database)] == [*map(str.strip, GAMES)]
    assert len(find_games(database, Filter(notes="word", position=chess.Board()))) == len(GAMES)
    assert saved_card(database, EPD) == CARD and saved_attempts(database, EPD) == [(1.5, 3)]


def test_a_damaged_page_of_searches_costs_only_those(content):
    cache, warnings = cache_path(library_path()), []
    before = cache.read_bytes()
    start = page_of(before, "search20x")
    cache.write_bytes(before[:start] + b"\xab" * PAGE + before[start + PAGE :])
    with opened(warnings.append) as database:
        assert len(database.read("SELECT evaluations FROM chunks")) == 40 - before[start:][:PAGE].count(b"search")
        assert_whole(database)
    assert "Your own work is safe" in warnings[0] and library_path().read_bytes() == content


@pytest.mark.parametrize("left", [None, b"", b"garbage" * 1000], ids=["deleted", "empty", "garbage"])
def test_losing_the_cache_loses_none_of_the_players_work(content, left):
    cache = cache_path(library_path())
    cache.unlink() if left is None else cache.write_bytes(left)
    with opened() as database:
        assert_whole(database)


def test_the_games_of_a_damaged_page_come_from_the_backup(content, home):
    start, warnings = page_of(content, '[Black "p15x"]'), []
    damage(content, start)
    damaged = library_path().read_bytes()
    with opened(warnings.append) as database:
        assert_whole(database)
        assert "since" in saved_game(database, 2).text
    lost = content[start:][:PAGE].count(b"[Black")
    assert f"readable: games {30 - lost}," in warnings[0] and f"{datetime.date.today()}: games {lost}," in warnings[0]
    [aside] = home.glob("library-damaged-*.sqlite3")
    assert aside.read_bytes() == damaged and str(aside) in warnings[0]


def test_without_a_backup_a_damaged_page_costs_only_its_games(content, home):
    start, warnings = page_of(content, '[Black "p15x"]'), []
    damage(content, start)
    shutil.rmtree(home / "backups")
    with opened(warnings.append) as database:
        assert len(list(saved_games(database))) == 30 - content[start:][:PAGE].count(b"[Black")
    assert "no backup" in warnings[0]


@pytest.mark.parametrize(
    "spoil",
    [
        pytest.param(lambda content: damage(content, 0, 100), id="header"),
        pytest.param(lambda content: damage(content, 0, len(content)), id="garbage"),
        pytest.param(lambda content: damage(content, root_of("games")), id="games"),
        pytest.param(lambda content: damage(content, root_of("cards")), id="cards"),
        pytest.param(lambda content: library_path().write_bytes(b""), id="empty"),
        pytest.param(lambda content: library_path().write_bytes(content[: len(content) // 2]), id="cut short"),
        pytest.param(lambda content: library_path().write_bytes(content.replace(b"deck TEXT", b"dock TEXT")), id="sql"),
    ],
)
def test_damage_is_said_once_and_mended(content, spoil):
    spoil(content)
    warnings = []
    with opened(warnings.append) as database:
        assert_whole(database)
    assert len(warnings) == 1 and "damaged" in warnings[0]
    with opened() as database:
        assert database.read("PRAGMA integrity_check") == [("ok",)]


def test_a_deleted_library_is_missed_once_and_its_backup_is_named(content, home):
    [backup], warnings = (home / "backups").iterdir(), []
    library_path().unlink()
    for _start in range(2):
        with opened(warnings.append) as database:
            assert not find_games(database, Filter())
    assert len(warnings) == 1 and "not found" in warnings[0] and str(backup) in warnings[0]


def test_a_week_of_backups_is_kept(content, home):
    [today] = (home / "backups").iterdir()
    for day in range(1, 10):
        shutil.copy(today, today.with_stem(f"library-2020-01-0{day}"))
    today.unlink()
    with opened() as database:
        assert_whole(database)
    kept = sorted((home / "backups").iterdir())
    assert (len(kept), kept[0].stem, kept[-1]) == (7, "library-2020-01-04", today)


def test_a_damaged_byte_in_a_games_tags_costs_one_letter(content):
    library_path().write_bytes(content.replace(b'[Black "p7x"]', b'[Black "p\xffx"]'))
    with opened() as database:
        listed = listed_games(database, find_games(database, Filter()))
        assert len(listed) == 30 and listed[-8].tags["Black"] == "p\ufffdx" and "note7x" in saved_game(database, 8).text


def test_a_file_still_opens_when_its_stored_moves_are_damaged(content):
    library_path().write_bytes(content.replace(b"1. e4 {note7x", b"1. \xff4 {note7x"))
    with opened() as database:
        assert saved_game(database, add_game(database, game_of(GAMES[7]))).text == GAMES[7].strip()


def test_a_second_window_goes_on_with_the_repaired_file(content):
    damage(content, page_of(content, '[Black "p15x"]'))
    with opened(print) as first, opened() as second:
        assert saved_game(second, 1)
        assert_whole(first)
        save_edits(second, 1, pgn("1. e4 {later} e5"))
    with opened() as database:
        assert "later" in saved_game(database, 1).text


def test_a_damaged_library_of_schema_1_is_repaired_and_migrated():
    write_old_library()
    damage(library_path().read_bytes(), root_of("chunks"), 100)
    with opened(print) as database:
        assert (find_games(database, Filter()), len(database.read("SELECT * FROM cards"))) == ([1, 2], 2)


def test_damaged_figures_of_schema_2_cost_no_game_and_no_search():
    write_old_library("library-version-2.sql")
    damage(library_path().read_bytes(), root_of("errors"), 100)
    with opened(print) as database:
        assert (find_games(database, Filter()), outdated_games(database, "now")) == ([1, 2], [1])


def test_a_repair_keeps_the_first_profiles_name(content):
    with opened() as database:
        rename_profile(database, 1, "Ann")
    damage(library_path().read_bytes(), root_of("cards"))
    with opened(print) as database:
        assert_whole(database)
        assert [profile.name for profile in all_profiles(database)] == ["Ann"]


def test_a_profile_that_no_backup_has_loses_only_its_name(content):
    with opened(profile="Kim") as kim:
        fill(kim, pgn("1. d4 {mine} d5"))
    damage(library_path().read_bytes(), root_of("profiles"))
    with opened(print) as database:
        assert [profile.name for profile in all_profiles(database)] == ["Main", "2"]
    with opened(profile="2") as kim:
        assert ["mine" in raw.text for raw in saved_games(kim)] == [True]


def test_a_damaged_byte_in_a_game_that_nobody_opens_does_not_outlive_the_backups(content, home):
    library_path().write_bytes(content.replace(b"note7x", b"nose7x"))
    for day in range(1, 9):
        max((home / "backups").iterdir()).rename(home / "backups" / f"library-2020-01-0{day}.sqlite3")
        with opened() as database:
            database.require_file()
    with opened() as database:
        assert "note7x" in saved_game(database, 8).text
