import sys
from pathlib import Path

import chess
import pytest

from chessrank_desktop.base.moves import MoveList
from chessrank_desktop.engine.install import Drawback, drawback_in, inspect
from chessrank_desktop.engine.locate import EngineCommand, EngineError, join_command, split_command
from chessrank_desktop.engine.process import EngineProcess, EngineSetup, Timeouts
from chessrank_desktop.engine.uci import Search, SearchOutput
from tests.support.chess_data import stockfish

SCRIPT = str(Path(__file__).parent.parent / "support" / "scripted_engine.py")
START = Search(MoveList(), 0, 8)


def outcome(qtbot, setup, search=START):
    """The evaluation, or the fault."""
    engine, ends = EngineProcess(setup), []
    engine.started.connect(lambda _: engine.search(search, fresh=True))
    engine.found.connect(lambda _, evaluation: ends.append(evaluation))
    engine.failed.connect(ends.append)
    engine.start()
    qtbot.waitUntil(lambda: bool(ends), timeout=30_000)
    engine.close()
    return ends[0]


def scripted(habit):
    return EngineSetup(EngineCommand(sys.executable, (SCRIPT, habit)), timeouts=Timeouts(stall=1000))


@pytest.mark.parametrize("habit", ["same-depth", "deeper"])
def test_an_engine_that_talks_for_ever_is_given_up(qtbot, habit):
    assert "never finished its search" in outcome(qtbot, scripted(habit))


def test_lc0_searches_by_nodes(qtbot):
    assert outcome(qtbot, scripted("lc0")).best.move == chess.Move.from_uci("e2e4")


def test_an_engine_that_ignores_searchmoves_is_named_as_the_cause(qtbot):
    search = Search(MoveList(), 0, 8, only=(chess.Move.from_uci("d2d4"),))
    assert "ignores “searchmoves”" in outcome(qtbot, scripted("any-move"), search)


def test_at_a_limited_strength_the_result_is_the_move_chosen(qtbot, monkeypatch):
    sent, send = [], EngineProcess._send
    monkeypatch.setattr(EngineProcess, "_send", lambda self, *lines: (sent.extend(lines), send(self, *lines)))
    weak = Search(MoveList(), 0, 8, elo=100)
    assert outcome(qtbot, EngineSetup(EngineCommand(str(stockfish()))), weak).lines
    assert "setoption name UCI_LimitStrength value true" in sent
    assert 1300 < int(next(line for line in sent if "UCI_Elo" in line).split()[-1]) < 1400
    output = SearchOutput(weak)
    output.add(["info", "depth", "8", "score", "cp", "20", "pv", "e2e4", "e7e5"])
    assert [output.chosen([word]).best.move.uci() for word in ("a2a3", "(none)")] == ["a2a3", "e2e4"]


@pytest.mark.parametrize(("oldest_recent", "expected"), [((1,), None), ((99,), Drawback.OLD)])
def test_the_real_stockfish_says_what_it_is(monkeypatch, oldest_recent, expected):
    monkeypatch.setattr("chessrank_desktop.engine.install._vector_instructions", lambda: None)
    monkeypatch.setattr("chessrank_desktop.engine.install._OLDEST_RECENT", oldest_recent)
    assert inspect(EngineCommand(str(stockfish()))) is expected


@pytest.mark.parametrize("command", [EngineCommand(sys.executable, ("-c", "pass")), EngineCommand("no-such-engine")])
def test_inspecting_what_is_no_engine_fails(command):
    with pytest.raises(EngineError, match="UCI"):
        inspect(command)


@pytest.mark.parametrize(
    ("answer", "processor", "expected"),
    [
        ("Stockfish 15.1\nCompilation settings include:  64bit SSE2", "AVX2", Drawback.GENERIC),
        ("Stockfish 15.1\nCompilation settings include:  64bit AVX2 SSE2", "AVX2", Drawback.OLD),
        ("Stockfish 16\r\nCompilation settings       : 64bit SSE2\r", None, Drawback.OLD),
        ("Stockfish 17\r\nCompilation settings       : 64bit SSE2\r", None, None),
        ("Stockfish 17.1\nCompilation settings       : 64bit AVX2 SSE2", "AVX2", None),
        ("Stockfish dev-20260803\nCompilation settings : 64bit NEON_DOTPROD", "NEON", None),
        ("Lc0 v0.32.0", "AVX2", None),
    ],
)
def test_old_and_generic_builds(answer, processor, expected):
    assert drawback_in(f"id name {answer}\n", processor) is expected


@pytest.mark.parametrize(
    ("windows", "line", "words"),
    [
        (
            True,
            r'"C:\Program Files\lc0.exe" --weights="D:\a b\n.pb"',
            [r"C:\Program Files\lc0.exe", r"--weights=D:\a b\n.pb"],
        ),
        (True, r"C:\Users\O'Kelly\#1\sf.exe", [r"C:\Users\O'Kelly\#1\sf.exe"]),
        (False, r"'/opt/my engine' a\ b", ["/opt/my engine", "a b"]),
    ],
)
def test_commands_are_quoted_the_way_of_each_system(windows, line, words):
    assert split_command(line, windows=windows) == words
    assert split_command(join_command(words, windows=windows), windows=windows) == words
