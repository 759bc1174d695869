import json
import shutil
from urllib.parse import parse_qs, urlsplit

import chess
import pytest

from chessrank_desktop.base.errors import Cancelled
from chessrank_desktop.base.progress import ignore_progress
from chessrank_desktop.deeper.lookup import ask_lichess, look_up
from chessrank_desktop.deeper.syzygy import download_folder, download_tables, probe
from chessrank_desktop.deeper.table import TableError
from chessrank_desktop.deeper.words import move_verdict, table_verdict
from tests.support.chess_data import DATA, moves
from tests.support.releases import serve_tables

CASES = [json.loads(line) for line in (DATA / "tablebase.jsonl").read_text("utf-8").splitlines()]
ONE_WAY = "8/4k3/8/8/4K3/4P3/8/8 w - - 0 60"


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["fen"])
def test_outcomes_are_true_to_the_fifty_move_counter(syzygy, case):
    answer = look_up(moves("", case["fen"]), str(syzygy), False, ignore_progress).answer
    assert (answer and answer.outcome) == case["outcome"]
    if answer:
        assert {entry.move.uci(): entry.outcome for entry in answer.moves} == case["moves"]
        assert answer.moves[0].outcome is answer.outcome


def test_a_mate_on_the_hundredth_ply_still_wins(syzygy):
    answer = probe(chess.Board("7k/8/6K1/8/8/8/8/R7 w - - 99 90"), str(syzygy))
    assert [(entry.move.uci(), entry.outcome) for entry in answer.moves if entry.outcome == "win"] == [("a1a8", "win")]
    assert answer.outcome == "win"


def test_in_words(syzygy):
    found = look_up(moves("Kd4", ONE_WAY), str(syzygy), False, ignore_progress)
    assert table_verdict(found.answer) == "The position is a draw."
    assert move_verdict(found.previous, found.move) == "This turned a win into a draw. Only Kf5, Ke5 and Kd5 win."
    found = look_up(moves("Kd3", "8/8/8/4k3/8/8/4K3/7R w - - 99 90"), str(syzygy), False, ignore_progress)
    assert table_verdict(found.answer).startswith("White would win, but the fifty-move rule")


@pytest.mark.parametrize("damage", [None, b"", b"x" * 80, "tail"])
def test_a_missing_or_damaged_table_is_named(syzygy, tmp_path, damage):
    for name in ("KRvKN", "KRvK", "KNvK"):
        for path in syzygy.glob(f"{name}.*"):
            shutil.copyfile(path, tmp_path / path.name)
    table = tmp_path / "KRvK.rtbw"
    data = table.read_bytes()[:16] if damage == "tail" else damage
    table.unlink() if data is None else table.write_bytes(data)
    with pytest.raises(TableError, match=rf"KRvK\.rtbw is {'missing' if data is None else 'damaged'}"):
        probe(chess.Board("7k/8/8/8/n7/8/8/R3K3 w - - 0 60"), str(tmp_path))


def test_a_download_can_be_stopped_and_goes_on(syzygy, server):
    def stop_midway(done, total):
        if total and done > total / 2:
            raise Cancelled

    serve_tables(server, syzygy)
    with pytest.raises(Cancelled):
        download_tables(4, download_folder(), stop_midway)
    assert 0 < download_tables(4, download_folder(), ignore_progress) < 70
    assert len(list(download_folder().iterdir())) == 70
    (download_folder() / "KPvK.rtbw").write_bytes(b"damaged")
    assert download_tables(4, download_folder(), ignore_progress) == 1
    assert probe(chess.Board(ONE_WAY), "").outcome == "win"


def test_the_service_is_asked_only_when_turned_on(server):
    entries = [{"uci": "e4e5", "category": "loss", "dtz": -4}, {"uci": "e4d4", "category": "blessed-loss", "dtz": None}]
    server.serve("/standard", json.dumps({"category": "syzygy-win", "dtz": 5, "moves": entries}).encode())
    assert "KPvK.rtbw is missing" in str(look_up(moves("", ONE_WAY), "", False, ignore_progress).fault)
    assert not server.requests
    answer = look_up(moves("", ONE_WAY), "", True, ignore_progress).answer
    assert [(entry.outcome, entry.dtz) for entry in answer.moves] == [("win", 4), ("cursed-win", None)]
    assert answer.borderline and "fifty-move" in table_verdict(answer)
    assert parse_qs(urlsplit(server.requests[0][0]).query) == {"fen": [ONE_WAY]}


def test_an_answer_from_the_service_does_not_hide_a_wrong_folder(server, tmp_path):
    server.serve("/standard", json.dumps({"category": "win", "dtz": 5, "moves": []}).encode())
    found = look_up(moves("", ONE_WAY), str(tmp_path / "gone"), True, ignore_progress)
    assert found.answer.outcome == "win" and "gone cannot be read" in str(found.fault)
    assert look_up(moves("", ONE_WAY), "", True, ignore_progress).fault is None


def test_a_service_that_fails_is_a_message(server):
    assert "error 404" in str(look_up(moves("", ONE_WAY), "", True, ignore_progress).fault)


def test_a_mating_move_from_the_service_has_nothing_left_to_count(server):
    mate = {"uci": "h1h8", "category": "loss", "dtz": -1, "checkmate": True}
    server.serve("/standard", json.dumps({"category": "win", "dtz": 1, "moves": [mate]}).encode())
    answer = ask_lichess(chess.Board("k7/8/1K6/8/8/8/8/7R w - - 0 1"), ignore_progress)
    assert (answer.dtz, answer.moves[0].dtz) == (1, 0)
