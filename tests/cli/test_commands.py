import contextlib
import gzip
import json
import os
import signal
import sqlite3
import subprocess
import sys

import pytest

from chessrank_desktop.cli.window import missing_libraries
from chessrank_desktop.library.cache import cache_path
from chessrank_desktop.library.database import library_path
from tests.support.chess_data import (
    BLUNDERS,
    COMMAND,
    DATA,
    OPERA,
    WINDOWS,
    chessrank,
    children,
    not_on_windows,
    processes,
    random_moves,
    wait_for,
)

PLAIN = DATA / "pgn" / "plain.pgn"
ONLY_LINUX = pytest.mark.skipif(sys.platform != "linux", reason="only Linux may lack a display or Qt's libraries")
NO_CTRL_C = not_on_windows("Windows sends Ctrl+C to a whole console, never to one process")
KILL, KILLED = (signal.SIGTERM, 1) if WINDOWS else (signal.SIGKILL, -9)


def objects(done):
    assert done.returncode == 0, done.stderr
    return [json.loads(line) for line in done.stdout.splitlines()]


@pytest.fixture
def many(tmp_path):
    games = [f'[White "Ann"]\n[Black "B{n}"]\n\n{random_moves(n, 40).uci} *\n\n' for n in range(8)]
    (tmp_path / "many.pgn").write_text("".join(games))
    return tmp_path / "many.pgn"


def test_games_lists_and_warns():
    done = chessrank("games", DATA / "pgn" / "illegal_move.pgn", "--json")
    [listed] = objects(done)
    assert [game["number"] for game in listed["games"]] == [1, 2]
    assert (
        listed["warnings"]
        == done.stderr.splitlines()
        == ["Game 1, move 7: Qb4 is not legal here. The first 6 moves were kept."]
    )


def test_a_review_at_the_real_depth_and_score_agrees_with_it(tmp_path):
    done = chessrank(
        "review", OPERA, "--json", "--no-cache", "--pgn", tmp_path / "out.pgn", DISPLAY="", QT_QPA_PLATFORM="none"
    )
    [review] = objects(done)
    assert {found["depth"] for found in review["positions"] if found["source"] == "engine"} == {14}
    assert [review["positions"][at]["source"] for at in (0, -1)] == ["stored", "rules"]
    assert (review["plies"][0]["label"], review["plies"][30]["label"]) == ("book", "brilliant")
    assert review["white"]["accuracy"] > 90 > review["black"]["accuracy"]
    assert "Masterstroke" in (tmp_path / "out.pgn").read_text(encoding="utf-8")
    [scored] = objects(chessrank("score", stdin=done.stdout))
    assert scored == {key: review[key] for key in scored}
    assert not library_path().exists()


def test_the_rating_tags_and_the_tablebases_change_nothing(tmp_path, syzygy):
    text = '[FEN "8/4k3/8/8/4K3/4P3/8/8 w - - 0 60"]\n\n60. Kd4 Kd6 61. e4 Ke6 *'
    (tmp_path / "a.pgn").write_text(text)
    (tmp_path / "b.pgn").write_text(f'[WhiteElo "2800"]\n{text}')
    [plain] = objects(chessrank("review", tmp_path / "a.pgn", "--json", "--no-cache"))
    [other] = objects(chessrank("review", tmp_path / "b.pgn", "--json", "--no-cache", CHESSRANK_SYZYGY=str(syzygy)))
    assert plain | {"tags": None} == other | {"tags": None}


def test_score_needs_no_qt_and_stores_nothing(home):
    done = chessrank(
        "score", stdin='{"moves": "e2e4", "positions": [null, {"lines": [{"cp": 20}]}]}', PYTHONPROFILEIMPORTTIME="1"
    )
    assert objects(done)[0]["black"]["accuracy"] is None
    assert "PySide6" not in done.stderr and not home.exists()


@pytest.mark.parametrize(
    ("line", "fault"),
    [
        ("{", "not JSON"),
        ('{"moves": "e2e5", "positions": [null, null]}', "e2e5"),
        ('{"moves": "e2e4", "positions": [null]}', "need 2"),
        ('{"moves": "e2e4", "positions": [null, null]}', "position 1: it is null"),
        ('{"moves": "", "positions": [{"lines": [{"cp": "x"}]}]}', "not a score"),
        ('{"moves": "", "positions": [{"lines": [{"cp": 1, "pv": "e7e5"}]}]}', "not legal"),
    ],
)
def test_score_names_the_line_and_the_fault(line, fault):
    done = chessrank("score", stdin=f"\n{line}\n")
    assert done.returncode == 1 and done.stderr.startswith("Line 2: ") and fault in done.stderr


def test_deeper_searches_even_where_a_table_is_missing(syzygy):
    fens = ("8/4k3/8/8/4K3/4P3/8/8 w - - 0 60", "8/5k2/8/3r4/8/2RP4/3K4/8 w - - 0 60")
    known, unknown = (chessrank("deeper", fen, "--json", "--depth", 6, CHESSRANK_SYZYGY=str(syzygy)) for fen in fens)
    assert objects(known)[0]["tablebase"]["moves"][0] == {"uci": "e4f5", "outcome": "win", "dtz": 4}
    assert (objects(unknown)[0]["tablebase"], len(objects(unknown)[0]["lines"])) == (None, 3)
    assert "KRPvKR.rtbw is missing" in unknown.stderr


@pytest.mark.parametrize(
    ("arguments", "code", "message"),
    [
        (("review", "absent.pgn"), 1, "Cannot read absent.pgn"),
        (("review", PLAIN, "--game", 3), 1, "the file has 2"),
        (("review", PLAIN, "--engine", "no-such-engine"), 1, "Install Stockfish"),
        (("review", PLAIN, "--depth", 0), 2, "whole number"),
        (("deeper", "8/8/8/8/8/8/8/K7 w - - 0 1"), 1, "no king"),
        (("report", PLAIN, "--player", "Nobody"), 1, "Black, B."),
        (("report",), 2, "give a FILE"),
        pytest.param((), 1, "needs a display", marks=ONLY_LINUX),
    ],
)
def test_failures_name_their_cause(arguments, code, message):
    done = chessrank(*arguments, DISPLAY="", WAYLAND_DISPLAY="", QT_QPA_PLATFORM="")
    assert (done.returncode, done.stdout) == (code, "")
    assert message in done.stderr and "Traceback" not in done.stderr


@not_on_windows("its shells cannot close standard input")
@pytest.mark.parametrize("command", [["games"], ["score"], ["openings", "import"]], ids=" ".join)
def test_a_closed_standard_input_is_named(command):
    done = subprocess.run(["sh", "-c", '"$@" <&-', "sh", *COMMAND, *command, "-"], capture_output=True, text=True)
    assert done.returncode == 1 and "standard input is closed" in done.stderr.lower()


@ONLY_LINUX
def test_a_missing_system_library_is_found_before_qt_aborts():
    assert missing_libraries({"libEGL.so.1": "libegl1", "libabsent.so.9": "absent"}) == {"libabsent.so.9": "absent"}


def test_one_game_is_not_written_over_its_whole_file(tmp_path):
    (tmp_path / "two.pgn").write_bytes(PLAIN.read_bytes())
    done = chessrank("review", tmp_path / "two.pgn", "--game", 2, "--depth", 2, "--pgn", tmp_path / "two.pgn")
    assert done.returncode == 1 and (tmp_path / "two.pgn").read_bytes() == PLAIN.read_bytes()


def test_the_report_counts_skips_and_agrees_with_the_reviews(tmp_path):
    others = ['[White "X"]\n1. e4 *', '[White "bob"]\n[Variant "Atomic"]\n1. e4 *', BLUNDERS, '[Black "Bob"]\n1. e4 *']
    (tmp_path / "a.pgn").write_text(
        "\n\n".join([BLUNDERS, *others, OPERA.read_text("utf-8").replace("Paul Morphy", "BOB")])
    )
    files = ("--html", tmp_path / "r.html", "--csv", tmp_path / "r.csv")
    [report] = objects(chessrank("report", tmp_path / "a.pgn", "--player", "bob", "--json", "--depth", 7, *files))
    reviews = objects(chessrank("review", tmp_path / "a.pgn", "--json", "--depth", 7, "--no-cache"))
    wanted = [("black", reviews[0]["black"]["accuracy"]), ("white", reviews[-1]["white"]["accuracy"])]
    assert [(each["color"], each["accuracy"]) for each in report["reviews"]] == wanted
    assert reviews[-1]["white"]["counts"]["great"] > 0 == report["reviews"][1]["counts"]["great"]
    reasons = [skip["reason"] for skip in report["skipped"]]
    assert all(
        word in reason for word, reason in zip(["not in", "Atomic", "duplicate", "no moves"], reasons, strict=True)
    )
    assert (report["games"], report["findings"], report["withheld"][:13]) == (2, [], "Too few games")
    assert len((tmp_path / "r.csv").read_text("utf-8").splitlines()) == 3
    assert "<h1>" in (tmp_path / "r.html").read_text("utf-8")
    [again] = objects(chessrank("report", "--library", "--player", "bob", "--json", "--depth", 7))
    assert sorted(each["accuracy"] for each in again["reviews"]) == sorted(accuracy for _, accuracy in wanted)


def test_a_report_is_the_same_after_a_review_of_its_game():
    report = ("report", OPERA, "--player", "Paul Morphy", "--json", "--depth", 7)
    assert chessrank("review", OPERA, "--depth", 7).returncode == 0
    with contextlib.closing(sqlite3.connect(cache_path(library_path()))) as library:
        assert library.execute("SELECT count(*) FROM summaries").fetchone() == (1,)
    assert objects(chessrank(*report)) == objects(chessrank(*report, "--no-cache"))


def saved_chunks():
    cache = cache_path(library_path())
    with contextlib.suppress(sqlite3.OperationalError), contextlib.closing(sqlite3.connect(cache)) as library:
        return library.execute("SELECT rowid, key FROM chunks").fetchall()
    return []


def test_a_killed_batch_goes_on_and_ends_the_same(many):
    arguments = ["report", str(many), "--player", "Ann", "--json", "--depth", "9"]
    with subprocess.Popen([*COMMAND, *arguments], stdout=subprocess.DEVNULL) as first:
        wait_for(lambda: len(saved_chunks()) >= 3)
        first.kill()
    before = saved_chunks()
    assert objects(chessrank(*arguments)) == objects(chessrank(*arguments, "--no-cache"))
    assert set(before) < set(saved_chunks())


@pytest.mark.parametrize(
    ("command", "how", "code"),
    [
        pytest.param(["review"], signal.SIGINT, 130, marks=NO_CTRL_C),
        (["review"], KILL, KILLED),
        ([], KILL, KILLED),
        pytest.param([], signal.SIGINT, 0, marks=NO_CTRL_C),
    ],
    ids=["review, Ctrl+C", "review, killed", "window, killed", "window, Ctrl+C"],
)
def test_no_engine_outlives_the_program(command, how, code):
    arguments = [*COMMAND, *command, OPERA, "--depth", "40", "--workers", "2"]
    with subprocess.Popen(
        arguments, stderr=subprocess.PIPE, env=os.environ | {"QT_QPA_PLATFORM": "offscreen"}
    ) as program:
        try:
            wait_for(lambda: len(children(program.pid)) >= 2 and library_path().exists(), seconds=150)
            wait_for(lambda: subprocess.run([*COMMAND, "--version"], capture_output=True).returncode == 0)
            engines = children(program.pid)
            program.send_signal(how)
            assert b"Traceback" not in program.stderr.read()
            program.wait()
        finally:
            program.kill()  # Or a failure would wait for ever for the window to close.
    assert program.returncode == code
    wait_for(lambda: not set(engines) & set(processes()))


def test_a_closed_pipe_ends_it_quietly(many):
    arguments = [*COMMAND, "review", many, "--json", "--depth", "4"]
    with subprocess.Popen(arguments, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as program:
        program.stdout.close()
        assert program.stderr.read() == b""
    assert program.returncode == 0


@pytest.mark.parametrize(
    ("content", "command"),
    [
        (BLUNDERS.encode(), ["report", "--player", "Bob", "--csv"]),
        (f"My notes on it:\n\n{BLUNDERS}".encode(), ["review", "--pgn"]),
        (gzip.compress(BLUNDERS.encode(), mtime=0), ["review", "--pgn"]),
    ],
    ids=["report", "prose", "packed"],
)
def test_an_output_never_replaces_an_input_that_holds_more(tmp_path, content, command):
    file = tmp_path / "game.pgn"
    file.write_bytes(content)
    done = chessrank(*command, file, file, "--depth", "2")
    assert (done.returncode, file.read_bytes()) == (1, content) and str(file) in done.stderr


def test_a_closed_pipe_does_not_cost_the_export(many, tmp_path):
    command = [*COMMAND, "review", many, "--depth", "2", "--pgn", tmp_path / "out.pgn"]
    with subprocess.Popen(command, stdout=subprocess.PIPE) as process:
        process.stdout.close()
    assert (process.returncode, (tmp_path / "out.pgn").read_text("utf-8").count("[White ")) == (0, 8)
