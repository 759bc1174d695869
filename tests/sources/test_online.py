import json

import pytest

from chessrank_desktop.base.errors import ChessRankError
from chessrank_desktop.base.progress import ignore_progress
from chessrank_desktop.sources.links import Site
from chessrank_desktop.sources.online import fetch_games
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
    assert fetch("https://www.chess.com/pt-BR/member/Ann", Site.LICHESS, 3, warnings.append, "ann@example.org") == [
        "a",
        "b",
        "c",
    ]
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
        (Reply(b"<html>Sign in to this Wi-Fi</html>"), "cannot be read"),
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
    assert [len(game.moves.moves) for game in read((tmp_path / "ann.pgn").read_bytes())[0]] == [14, 14]


@pytest.mark.parametrize(
    ("link", "path"),
    [
        ("lichess.org/abcd1234/black#3", "/game/export/abcd1234"),
        ("https://lichess.org/study/abcd1234", "/api/study/abcd1234.pgn"),
        ("https://lichess.org/study/abcd1234/Chapter1#5", "/api/study/abcd1234/Chapter1.pgn"),
        ("https://lichess.org/broadcast/open-2026/Tourney1", "/api/broadcast/Tourney1.pgn"),
        ("https://lichess.org/broadcast/open-2026/tiebreak/Round001#boards", "/api/broadcast/round/Round001.pgn"),
        ("https://lichess.org/broadcast/open-2026/round-1/Round001/Board001", "/api/study/Round001/Board001.pgn"),
    ],
)
def test_a_link_gives_all_its_games_with_their_clocks(server, link, path):
    server.serve(path, f"{BLUNDERS}\n{BLUNDERS}".encode())
    assert fetch(link, count=1, contact="ann@example.org") == [BLUNDERS] * 2
    asked, headers = server.requests[0]
    assert "clocks=true" in asked and "contact: ann@example.org" in headers["User-Agent"]


@pytest.mark.parametrize("page", ["analysis", "analysis/8/8/8/8/8/8/8/K6k_w", "training/AbC12", "practice"])
def test_other_pages_are_not_taken_for_games(server, page):
    with pytest.raises(ChessRankError, match="not a game, study"):
        fetch(f"https://lichess.org/{page}")
    assert not server.requests


@pytest.mark.parametrize(
    ("site", "path", "profile", "message"),
    [
        (Site.LICHESS, "/api/user/ann", b'{"id": "ann"}', "has the player Ann, but"),
        (Site.LICHESS, "/api/user/ann", b'{"disabled": true}', "no longer has the account"),
        (Site.LICHESS, "/api/user/ann", Reply(status=503), "did not give out"),
        (Site.CHESSCOM, "/pub/player/ann", b'{"status": "basic"}', "has the player Ann, but"),
        (Site.CHESSCOM, "/pub/player/ann", b'{"status": "closed:abuse"}', "no longer has the account"),
    ],
)
def test_a_404_is_not_always_an_unknown_player(server, site, path, profile, message):
    server.serve(path, profile)
    with pytest.raises(ChessRankError, match=message):
        fetch("Ann", site)
