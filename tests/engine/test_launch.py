import os
import sys

import psutil

from chessrank_desktop.engine.launch import head_start, is_new
from chessrank_desktop.engine.locate import join_command, locate_engine
from chessrank_desktop.engine.process import EngineSetup
from chessrank_desktop.system.paths import data_dir
from tests.engine.test_process import outcome
from tests.support.chess_data import stockfish


def test_a_launched_engine_is_used_and_an_unused_one_is_ended(qtbot):
    earlier = set(psutil.Process().children())
    with head_start(stockfish(), 2):
        launched = set(psutil.Process().children()) - earlier
        assert outcome(qtbot, EngineSetup(locate_engine(stockfish()))).depth == 8
        assert sorted(each.is_running() for each in launched) == [False, True]
    assert not any(each.is_running() for each in launched)


def test_the_fault_of_a_launched_engine_is_told_by_whoever_takes_it(qtbot):
    setting = join_command([sys.executable, "-c", "raise SystemExit('no network file')"])
    with head_start("no-such-engine", 1), head_start(setting, 1):
        assert "no network file" in outcome(qtbot, EngineSetup(locate_engine(setting)))


def test_a_file_is_new_until_the_library_has_been_used(tmp_path):
    data_dir().mkdir(parents=True, exist_ok=True)
    (file := tmp_path / "game.pgn").touch()
    for used, new in ((0, True), (2**31 - 1, False)):
        os.utime(data_dir(), (used, used))
        assert is_new(file) == new
    assert not is_new(tmp_path / "missing.pgn")
