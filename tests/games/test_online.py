import json

import pytest

from chessrank_desktop.base.errors import ChessRankError
from chessrank_desktop.base.progress import ignore_progress
from chessrank_desktop.games.online import Site, fetch_games
from tests.support.chess_data import BLUNDERS, chessrank, read
from tests.support.server import Reply


def ndjson(count):
    return b"".join(json.dumps({"id": str(n), "pgn": BLUNDERS}).encode() + b"\n" for n in range(count))


def fetch(who, site=Site.LICHESS, count=10, warn=pytest.fail, contact=""):
    return list(fetch_games(who, site, count, ignore_progress, warn, contact))


def test_a_lichess_player(server):
    server.serve("/api/games/user/Ann", Reply(ndjson(3), chunked=True))
    assert fetch("https://lichess.org/@/Ann/all", Site.CHESSCOM) == [BLUNDERS] * 3
    path, headers = server.requests[0]
    assert "max=10" in path and "clocks=true" in path
    assert (headers["Accept"], headers["User-Agent"][:17]) == ("application/x-ndjson", "ChessRankDesktop/")


def test_a_players_link_to_a_lichess_game(server):
    server.serve("/game/export/abcd1234", BLUNDERS.encode())
    assert fetch("https://lichess.org/abcd1234WXYZ#12") == [BLUNDERS]


def test_chesscom_newest_first_across_months(server):
    base = "/pub/player/ann/games"
    months = ["2025/11", "2025/12", "2026/01", "2026/02"]
    server.serve(f"{base}/archives", json.dumps({"archives": [f"{server.url}{base}/{m}" for m in months]}).encode())
    server.serve(
        f"{base}/2026/02", json.dumps({"games": [{"pgn": "b", "end_time": 1}, {"pgn": "a", "end_time": 2}]}).encode()
    )
    server.serve(f"{base}/2026/01", Reply(status=410))
    server.serve(f"{base}/2025/12", json.dumps({"games": [{"url": "bughouse"}, {"pgn": "c"}, {"pgn": "d"}]}).encode())
    warnings = []
    assert fetch("Ann", Site.CHESSCOM, 4, warnings.append, "ann@example.org") == ["a", "b", "c"]
    assert ["2026/01" in warnings[0], "bughouse" in warnings[1]] == [True, True]
    assert "ann@example.org" in server.requests[0][1]["User-Agent"]
    assert len(server.requests) == 4


@pytest.mark.parametrize(
    ("reply", "message"),
    [
        (Reply(status=404), "no player named Ann"),
        (Reply(status=410), "no longer has the account"),
        (Reply(status=500), "error 500"),
        (Reply(b""), "has no games"),
        (Reply(b"<html>Sign in to this Wi-Fi</html>"), "not in the expected form"),
    ],
)
def test_each_failure_has_its_message(server, reply, message):
    server.serve("/api/games/user/Ann", reply)
    with pytest.raises(ChessRankError, match=message):
        fetch("Ann")


def test_a_name_cannot_change_the_address(server):
    with pytest.raises(ChessRankError, match="not a user name"):
        fetch("../account?x=")
    assert not server.requests


def test_a_cut_connection_keeps_the_whole_games_received(server, tmp_path):
    server.serve("/api/games/user/Ann", Reply(ndjson(4), chunked=True, cut_at=len(ndjson(2)) + 60))
    done = chessrank("fetch", "Ann", "--out", tmp_path / "ann.pgn")
    assert done.returncode == 1
    assert "was cut" in done.stderr and "2 games received were kept" in done.stderr
    assert [len(game.nodes) for game in read((tmp_path / "ann.pgn").read_bytes())[0]] == [14, 14]
