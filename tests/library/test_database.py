import re
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from chessrank_desktop.library import schema
from chessrank_desktop.library.cache import cache_path
from chessrank_desktop.library.database import library_path
from chessrank_desktop.library.evaluations import SavedChunks
from chessrank_desktop.library.games import add_game, mark_read, saved_game, saved_games
from tests.support.chess_data import BLUNDERS, evaluation, game_of
from tests.support.library import opened, review

GAME = game_of(BLUNDERS)


def test_a_newer_library_is_left_untouched():
    with opened() as database:
        database.transact(("PRAGMA user_version = 99", ()))
    before, warnings = library_path().read_bytes(), []
    with opened(warnings.append) as database:
        add_game(database, GAME)
    assert library_path().read_bytes() == before and "newer version" in warnings[0]


def test_a_full_disk_is_said_once_and_loses_nothing():
    warnings = []
    with opened(warnings.append) as database:
        add_game(database, GAME)
        database.transact(("PRAGMA max_page_count = 1", ()))
        for name in "XY":
            assert (
                add_game(database, game_of(BLUNDERS.replace("Bob", name).replace("e5", f"e5 {{{'x ' * 49_000}}}")))
                is None
            )
        assert len(list(saved_games(database))) == 1
    assert len(warnings) == 1 and "disk is full" in warnings[0]


def test_a_folder_that_cannot_be_written_still_gives_a_working_session(tmp_path):
    (tmp_path / "file").touch()
    warnings = []
    with opened(warnings.append, tmp_path / "file" / "library.sqlite3") as database:
        assert saved_game(database, add_game(database, GAME)).text == GAME.text
    assert "cannot be written" in warnings[0]


def test_several_programs_can_start_and_write_at_once():
    def work(number):
        with opened() as database:
            return [add_game(database, game_of(BLUNDERS.replace("Bob", f"p{number}g{n}"))) for n in range(10)]

    with ThreadPoolExecutor(4) as pool:
        assert len({game_id for ids in pool.map(work, range(4)) for game_id in ids} - {None}) == 40


def test_games_that_could_not_be_listed_at_the_start_are_not_added_again(monkeypatch):
    def full(*_):
        raise sqlite3.OperationalError("database or disk is full")

    with opened() as database:
        game_id = add_game(database, GAME)
    cache_path(library_path()).unlink()
    with opened(print) as database:
        with monkeypatch.context() as patch:
            patch.setattr("chessrank_desktop.library.index.write_index", full)
            database.require_file()
        assert add_game(database, game_of(BLUNDERS.replace("e5", "e5 {more}", 1))) == game_id
        assert len(list(saved_games(database))) == 1


def test_an_altered_search_is_not_believed():
    with opened() as database:
        SavedChunks(database, GAME.moves).put("key", [evaluation(GAME.moves.boards[0], "20 e4 e5")])
        database.read("UPDATE chunks SET evaluations = replace(evaluations, 'e7', 'e3')")
        assert SavedChunks(database, GAME.moves).get("key") is None


def test_a_wrong_request_is_not_damage(home):
    warnings = []
    with opened(warnings.append) as database:
        game_id = add_game(database, GAME)
        assert database.read("SELECT nothing_like_it FROM games") == database.read("SELECT 1 FROM nowhere") == []
        assert saved_game(database, game_id).text == GAME.text
    assert "no such column" in warnings[0] and not list(home.glob("*damaged*"))


def test_no_statement_numbers_its_placeholders():
    """Python 3.12 warns of them where the values come as a sequence."""
    sources = Path(schema.__file__).parent.glob("*.py")
    assert not [path.name for path in sources if re.search(r"\?\d", path.read_text(encoding="utf-8"))]


def test_only_the_players_own_writes_are_followed_by_a_checkpoint(database):
    game_id, statements = add_game(database, GAME), []
    database.use(lambda connection: connection.set_trace_callback(statements.append))
    SavedChunks(database, GAME.moves).put("key", [evaluation(GAME.moves.boards[0], "0 e4")])
    review(database, game_id)
    assert statements and not any("checkpoint" in each for each in statements)
    mark_read(database, game_id)
    assert "checkpoint" in statements[-1]
