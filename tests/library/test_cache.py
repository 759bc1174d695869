import shutil
import sqlite3
import zlib
from contextlib import closing

from chessrank_desktop.base.progress import ignore_progress
from chessrank_desktop.library import cache, state
from chessrank_desktop.library.database import library_path
from chessrank_desktop.library.evaluations import engine_names, remember_engine
from chessrank_desktop.library.games import save_edits
from chessrank_desktop.library.listing import Filter, find_games
from chessrank_desktop.library.path import steps_backwards
from chessrank_desktop.library.practice import save_attempt
from chessrank_desktop.library.puzzles import due_puzzles
from chessrank_desktop.library.reviews import outdated_games, refresh_listings
from chessrank_desktop.system.paths import resource
from tests.support.chess_data import BLUNDERS, chessrank
from tests.support.library import fill, opened, pgn, review

CONSTANTS = ("scoring.json", "human.json", "maia.onnx", "openings/index.tsv")
CHECKSUMS = {1: "45025ed4", 4: "9a2a7872", 11: "8eb27704"}
"""Of the shipped constants, from each `DERIVED_VERSION` on. An entry that has been released never changes."""


def test_new_constants_come_with_a_new_version():
    shipped = b"".join(resource(name).read_bytes().replace(b"\r\n", b"\n") for name in CONSTANTS)
    latest = CHECKSUMS[max(version for version in CHECKSUMS if version <= cache.DERIVED_VERSION)]
    assert f"{zlib.crc32(shipped):08x}" == latest, "Raise DERIVED_VERSION, and add its checksum to CHECKSUMS."


def test_listings_of_another_version_stand_until_they_are_made_again(database):
    ids = fill(database, pgn("1. e4 e5"))
    database.transact(("UPDATE all_listings SET version = 0, words = 'stale'", ()))
    assert find_games(database, Filter(words="stale")) == ids
    refresh_listings(database, ignore_progress)
    assert find_games(database, Filter(words="ann")) == ids


def test_a_table_with_other_columns_is_made_again_and_costs_no_search():
    with opened() as database:
        ids = fill(database, pgn("1. e4 e5"))
        review(database, 1)
        database.transact(("INSERT INTO chunks SELECT moves_digest, 'key', 'found' FROM games", ()))
        database.transact(("ALTER TABLE errors ADD COLUMN earlier", ()), ("ALTER TABLE paths ADD COLUMN earlier", ()))
    with opened() as database:
        assert find_games(database, Filter(reviewed=False)) == outdated_games(database, "now") == ids


def test_the_cache_follows_a_library_that_was_replaced(tmp_path):
    with opened() as database:
        fill(database, pgn("1. e4 e5"))
        shutil.copy(library_path(), tmp_path / "earlier")
        save_edits(database, 1, pgn("1. d4 d5", white="Cy"))
        review(database, *fill(database, pgn("1. c4 c5")))
        review(database, 1)
    shutil.copy(tmp_path / "earlier", library_path())
    with opened() as database:
        assert find_games(database, Filter(("Ann",))) == find_games(database, Filter(reviewed=False)) == [1]
        assert database.read("SELECT game FROM reviews") == []


def test_profiles_share_only_the_cache(database):
    [mine] = fill(database, pgn("1. e4 e5"))
    review(database, mine, (0, {}))
    [(epd,)] = database.read("SELECT epd FROM errors")
    save_attempt(database, epd, 1, 3, '{"due": "2026-01-01T00:00:00+00:00"}')
    state.remember(database, "sync", 1)
    remember_engine(database, "file", "Stockfish")
    with opened(profile="Pupil") as pupil:
        assert (find_games(pupil, Filter()), state.recall(pupil, "sync")) == ([], None)
        assert engine_names(pupil) == ["Stockfish"]
        [theirs] = fill(pupil, pgn("1. e4 e5"))
        review(pupil, theirs, (0, {}))
        assert [len(due_puzzles(each, ["Ann"], 2e9)) for each in (database, pupil)] == [1, 0]
    with opened(profile="pupil") as again:
        assert (find_games(database, Filter()), find_games(again, Filter())) == ([mine], [theirs])


def test_moves_keep_the_codes_that_earlier_releases_stored(database):
    """Or a game that goes on would not be known by its start, and would be added again."""
    fill(database, pgn("1. a8=Q -- 2. Kb1", FEN="8/P6k/8/8/8/8/8/K7 w - - 0 1"))
    codes = [code.hex() for _key, code in steps_backwards(database.first("SELECT path FROM paths"))]
    assert codes[::-1] == ["305e", "0000", "4000", "ffff"]


def test_derived_rows_and_their_stamp_are_the_same_in_any_language(tmp_path, monkeypatch):
    def derived(language):
        monkeypatch.setenv("CHESSRANK_HOME", str(tmp_path / language))
        done = chessrank("review", "-", "--depth", "6", "--language", language, stdin=BLUNDERS)
        with closing(sqlite3.connect(tmp_path / language / "cache.sqlite3")) as cache:
            tables = ("reviews", "errors", "landmarks", "summaries")
            return done.stdout, {table: cache.execute(f"SELECT * FROM {table}").fetchall() for table in tables}

    (english, rows), (german, same_rows) = derived("en"), derived("de")
    assert english != german and all(rows.values()) and rows == same_rows
