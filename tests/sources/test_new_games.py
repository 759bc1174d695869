"""Fetching only what is new in an account."""

import json
import time

import pytest

from chessrank_desktop.base.errors import Cancelled
from chessrank_desktop.base.progress import ignore_progress
from chessrank_desktop.sources.links import Site
from chessrank_desktop.sources.online import fetch_new_games
from chessrank_desktop.system import web
from tests.support.server import Loopback, Reply

LICHESS, CHESSCOM = "/api/games/user/Ann", "/pub/player/ann/games"


def new(site, cursor="", progress=ignore_progress, warn=pytest.fail):
    return fetch_new_games("Ann", site, cursor, 2, progress, warn)


def lichess(**statuses):
    """A game named g7 began at time 7."""
    games = ({"id": name, "pgn": name, "createdAt": int(name[1:]), "status": end} for name, end in statuses.items())
    return "\n".join(map(json.dumps, games)).encode()


def month(*ends, etag='"a"'):
    games = [{"pgn": f"g{end}", "end_time": end} for end in ends]
    return Reply(json.dumps({"games": games}).encode(), headers={"ETag": etag})


def archives(server, *months):
    server.serve(f"{CHESSCOM}/archives", json.dumps({"archives": [f"{CHESSCOM}/{m}" for m in months]}).encode())


def test_lichess_gives_a_few_at_first_and_then_all_that_are_new(server):
    server.serve(LICHESS, lichess(g4="aborted", g3="mate", g2="draw", g1="resign"))
    first = new(Site.LICHESS)
    server.serve(LICHESS, lichess(g7="mate", g6="mate", g5="mate"), b"")
    second = new(Site.LICHESS, first.cursor)
    assert (first.games, second.games) == (["g3", "g2"], ["g7", "g6", "g5"])
    assert "since=5&" in server.requests[-1][0]
    assert new(Site.LICHESS, second.cursor) == ([], second.cursor)


def test_a_lichess_game_older_than_the_first_sync_comes_when_it_has_ended(server):
    server.serve(LICHESS, lichess(g2="started"), lichess(g3="mate"), b"", lichess(g2="started"), b"")
    server.serve("/game/export/g2", lichess(g2="resign"))
    cursor, batches = "", []
    for _ in range(4):
        games, cursor = new(Site.LICHESS, cursor)
        batches.append(games)
    assert batches == [["g3"], [], ["g2"], []]


def test_chesscom_is_asked_only_for_months_that_may_have_changed(server):
    archives(server, "2026/01", "2026/02")
    server.serve(f"{CHESSCOM}/2026/02", month(1, 2, 3), Reply(status=304), month(1, 2, 3, 4, etag='"b"'))
    first = new(Site.CHESSCOM)
    assert (first.games, new(Site.CHESSCOM, first.cursor)) == (["g3", "g2"], ([], first.cursor))
    assert server.requests[-1][1]["If-None-Match"] == '"a"'
    archives(server, "2026/01", "2026/02", "2026/03")
    server.serve(f"{CHESSCOM}/2026/03", month(5, 6))
    assert new(Site.CHESSCOM, first.cursor).games == ["g6", "g5", "g4"]
    assert not any("2026/01" in path for path, _ in server.requests)


def test_chesscom_is_asked_for_the_last_month_for_a_day(server, monkeypatch):
    archives(server, "2026/01", "2026/02")
    server.serve(f"{CHESSCOM}/2026/01", month(1), month(1, 2), month(1, 2, 3), month(1, 2, 3, 4))
    server.serve(f"{CHESSCOM}/2026/02", month(9))
    cursor, batches, start = "", [], time.time()
    for hours in (0, 6, 30, 31):
        monkeypatch.setattr(time, "time", lambda hours=hours: start + 3600 * hours)
        games, cursor = new(Site.CHESSCOM, cursor)
        batches.append(games)
    assert batches == [["g9", "g1"], ["g2"], ["g3"], []]


def test_a_month_that_chesscom_no_longer_lists_stops_no_sync(server):
    archives(server, "2026/01", "2026/02")
    server.serve(f"{CHESSCOM}/2026/01", month(1), month(1, 2))
    server.serve(f"{CHESSCOM}/2026/02", month(9))
    cursor = new(Site.CHESSCOM).cursor
    archives(server, "2026/01")
    assert new(Site.CHESSCOM, cursor).games == ["g2"]


def test_a_month_that_chesscom_fails_to_give_is_asked_for_again(server):
    archives(server, "2026/01")
    server.serve(f"{CHESSCOM}/2026/01", month(1), Reply(status=404), month(1, 2))
    cursor, warnings = new(Site.CHESSCOM).cursor, []
    archives(server, "2026/01", "2026/02")
    server.serve(f"{CHESSCOM}/2026/02", month(3))
    games, cursor = new(Site.CHESSCOM, cursor, warn=warnings.append)
    assert (games, len(warnings), new(Site.CHESSCOM, cursor).games) == (["g3"], 1, ["g3", "g2"])


def test_a_fetch_that_was_stopped_does_not_hold_up_the_next(server):
    def stop(done, _total):
        if done:
            raise Cancelled

    server.serve(LICHESS, lichess(g2="mate", g1="mate"))
    with pytest.raises(Cancelled):
        new(Site.LICHESS, progress=stop)
    assert new(Site.LICHESS, "damaged").games == ["g2", "g1"]


def test_being_offline_has_an_error_of_its_own(monkeypatch):
    with Loopback() as gone:
        monkeypatch.setenv("CHESSRANK_LICHESS_URL", gone.url)
    with pytest.raises(web.Offline):
        new(Site.LICHESS)
