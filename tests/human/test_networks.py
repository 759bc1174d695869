import subprocess
import sys

import chess
import pytest

from chessrank_desktop.base.moves import MoveList
from chessrank_desktop.human.chart import by_rating
from chessrank_desktop.human.encoding import Encoder, entry
from chessrank_desktop.human.predictor import Predictor
from tests.support.chess_data import moves, random_moves

# From an implementation that was compared with lc0 0.31.2. The columns are the networks 1100, 1500 and 1900.
VECTORS = {
    "white": (
        moves("e4 e5 Nf3 Nc6 Bc4 Bc5 c3 Nf6"),
        ("d4 .459 d3 .248 Ng5 .085", "d4 .480 d3 .296 O-O .083", "d4 .521 d3 .331 O-O .098"),
    ),
    "black": (
        moves("d4 d5 c4 e6 Nc3 Nf6 Bg5 Be7 e3"),
        ("O-O .360 h6 .223 Ne4 .106", "O-O .407 h6 .216 c6 .072", "O-O .512 c6 .122 Nbd7 .112"),
    ),
    "promotion": (
        moves("d4 d5 c4 e5 dxe5 d4 e3 Bb4+ Bd2 dxe3 Bxb4 exf2+ Ke2"),
        (
            "Bg4+ .451 fxg1=Q .054 fxg1=N+ .016",
            "Qxd1+ .369 fxg1=Q .170 fxg1=N+ .074",
            "Qxd1+ .522 fxg1=Q .030 fxg1=N+ .136",
        ),
    ),
    "en passant": (
        moves("e4 e6 e5 d5"),
        ("d4 .613 exd6 .187 Nf3 .086", "d4 .616 exd6 .259 Nf3 .069", "exd6 .619 d4 .224 f4 .087"),
    ),
    "repetition": (
        moves("e4 e5 Nf3 Nc6 Bb5 Nf6 Ba4 Ng8 Bb5 Nf6 Ba4"),
        ("Nxe4 .341 Bc5 .160", "Nxe4 .262 a6 .161", "Nxe4 .448 d6 .136"),
    ),
    "no history": (
        moves("", "r3k2r/pppq1ppp/2npbn2/2b1p3/2B1P3/2NPBN2/PPPQ1PPP/R3K2R b Kq - 14 12"),
        ("O-O-O .477 h6 .076", "O-O-O .240 Bxe3 .131", "Bb6 .160 Bxe3 .152"),
    ),
}


@pytest.mark.parametrize("name", VECTORS)
def test_the_chances_are_those_of_lc0(maia, name):
    game, columns = VECTORS[name]
    for network, column in zip((1100, 1500, 1900), columns, strict=True):
        [chances] = Predictor(game, maia).chances(network, [len(game.moves)])
        assert set(chances) == set(game.boards[-1].legal_moves) and sum(chances.values()) == pytest.approx(1)
        words = column.split()
        assert next(iter(chances)) == game.boards[-1].parse_san(words[0])
        for san, chance in zip(words[::2], words[1::2], strict=True):
            assert chances[game.boards[-1].parse_san(san)] == pytest.approx(float(chance), abs=0.002)


def test_a_position_is_seen_alike_whatever_follows_it(maia):
    game = random_moves(3, 20)
    together = Predictor(game, maia).chances(1500, range(20))
    for ply in (0, 7, 8, 19):
        assert Predictor(game.until(ply), maia).chances(1500, [ply])[0] == pytest.approx(together[ply], abs=1e-5)


@pytest.mark.parametrize("seed", range(4))
def test_each_legal_move_has_an_entry_of_its_own(seed):
    for board in random_moves(seed, 150).boards:
        entries = [entry(board, move) for move in board.legal_moves]
        assert len(set(entries)) == len(entries) and all(0 <= each < 73 * 64 for each in entries)


@pytest.mark.parametrize("turn", "wb")
def test_castling_is_the_king_onto_its_rook(turn):
    board = chess.Board(f"r3k2r/8/8/8/8/8/8/R3K2R {turn} KQkq - 0 1")
    assert [entry(board, board.parse_san(san)) for san in ("O-O", "O-O-O")] == [1028, 2884]


@pytest.mark.parametrize("sans", ["e4 e6 e5 d5", "a3 e5 a4 e4 d4"])
def test_the_double_step_before_a_fen_is_taken_back(sans):
    game = moves(sans)
    whole = Encoder(game).planes([len(game.moves)])[0]
    bare = Encoder(MoveList((), game.boards[-1].fen())).planes([0])[0]
    assert (bare[:26] == whole[:26]).all() and (bare[91:104] == whole[13:26]).all()


def test_the_chart_has_the_main_moves_and_those_asked_for(maia):
    line, odd = moves("e4 e6 e5 d5"), chess.Move.from_uci("a2a3")
    curves = {curve.san: curve.chances for curve in by_rating(line, maia, (odd, None))}
    assert list(curves)[:2] == ["d4", "exd6"] and list(curves)[-1] == "a3" and len(curves) <= 4
    assert curves["exd6"][0] < 0.2 and curves["exd6"][-1] > 0.5
    assert all(list(curve) in (sorted(curve), sorted(curve, reverse=True)) for curve in curves.values())
    assert by_rating(moves("f3 e5 g4 Qh4#"), maia) == by_rating(moves("e4", chess960=True), maia) == []


def test_the_runtime_loads_only_when_used_and_with_its_telemetry_off(maia, monkeypatch):
    monkeypatch.delenv("ORT_DISABLE_TELEMETRY", raising=False)
    script = """
import os, pathlib, sys
import chessrank_desktop.human.words
from chessrank_desktop.base.moves import MoveList
from chessrank_desktop.human import chart, files, opponent, rating
assert files.find_weights(sys.argv[1]) and rating.load_model()
assert not {"onnxruntime", "numpy", "PySide6"} & set(sys.modules)
seen = []
sys.addaudithook(
    lambda event, about: event == "import" and about[0] == "onnxruntime" and seen.append(os.environ.copy())
)
assert chart.by_rating(MoveList(), pathlib.Path(sys.argv[1]))
assert seen[0]["ORT_DISABLE_TELEMETRY"] == "1"
"""
    done = subprocess.run([sys.executable, "-c", script, maia], capture_output=True, encoding="utf-8")
    assert (done.returncode, done.stderr) == (0, "")


def test_the_shipped_graph_is_the_one_that_its_tool_builds():
    onnx = pytest.importorskip("onnx", reason="the extra `fit` is not installed")
    from chessrank_desktop.human.network import GRAPH_FILE
    from tools.build_maia_graph import model

    assert onnx.load_from_string(GRAPH_FILE.read_bytes()) == model()
