import json
import sqlite3
from contextlib import closing

from chessrank_desktop.library.database import library_path
from tests.support.chess_data import chessrank
from tests.support.library import pgn

CARO = '[Event "Caro"]\n\n1. e4 c6 2. d4 d5 {Strike back.} 3. e5 (3. Nc3 dxe4) Bf5 (3... c5) *\n\n'
MODEL_GAME = pgn("1. e4 e5", "Tal", "Fischer")


def repertoire(*flags, **how):
    return chessrank("repertoire", *flags, "--color", "black", **how)


def test_lines_are_added_shown_exported_and_taken_back(tmp_path):
    done = repertoire("-", "--moves", "e2e4 c7c6 d2d4 d7d5 e4e5", "--json", stdin=CARO + MODEL_GAME)
    shown = json.loads(done.stdout)
    assert (shown["positions"], shown["moves"]) == (4, ["c8f5", "c6c5"]) and "Left out 1 chapter" in done.stderr
    assert "1...c6 and 1...e5" in repertoire("-", "--chapter", "2", "--moves", "e2e4", stdin=CARO + MODEL_GAME).stdout
    repertoire("--undo", "--pgn", out := tmp_path / "out.pgn")
    assert "1. e4 c6 2. d4 d5 { Strike back. }" in out.read_text(encoding="utf-8")
    refused = repertoire("-", stdin="1. d4 *")
    assert refused.returncode == 1 and "holds no line for Black" in refused.stderr


def test_departures_are_counted_and_a_review_says_who_left():
    games = [pgn("1. e4 c6 2. d4 d6 3. c4", white) for white in ("Ann", "Cat")]
    games += [pgn(each, "Dan") for each in ("1. e4 c6 2. c4 d5", "1. e4 c6 2. d4 d5 3. e5 Bf5 4. h4", "1. e4 c6")]
    chessrank("library", "-", stdin="".join(games))
    [left] = json.loads(repertoire("-", "--player", "bob", "--json", stdin=CARO).stdout)["departures"]
    assert (left["played"], left["expected"], left["games"]) == ("d7d6", ["d7d5"], 2)
    reviews = chessrank("review", "-", "--player", "Bob", "--json", "--depth", "1", stdin="".join(games[1:])).stdout
    assert [json.loads(line)["repertoire"] for line in reviews.splitlines()] == [
        {"ply": 3, "left_by": "player", "expected": ["d7d5"]},
        {"ply": 2, "left_by": "opponent", "expected": ["d2d4"]},
        {"ply": 6, "left_by": None, "expected": []},
        None,
    ]


def test_changes_that_cannot_be_saved_end_the_command_with_an_error():
    repertoire()
    with closing(sqlite3.connect(library_path())) as other:
        other.execute("BEGIN IMMEDIATE")
        refused = repertoire("-", stdin=CARO + "1. d4 d5 2. Ke3 *")
        assert repertoire("--undo").returncode == 1
    assert refused.returncode == 1 and "could not be saved" in refused.stderr and "Added" not in refused.stderr
    assert "Ke3 is not legal" in refused.stderr
    assert json.loads(repertoire("--json").stdout)["positions"] == 0
