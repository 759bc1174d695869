import hashlib
import os

import httpx
import pytest

from chessrank_desktop.base.errors import Cancelled
from chessrank_desktop.base.progress import ignore_progress
from chessrank_desktop.system import web
from chessrank_desktop.system.proxy import proxy_for
from tests.support.server import Loopback, Reply

BODY = bytes(range(256)) * 40
SHA = hashlib.sha256(BODY).hexdigest()


def remote(server):
    return web.RemoteFile(f"{server.url}/f", len(BODY), SHA)


@pytest.fixture
def proxies(monkeypatch):
    for name in [name for name in os.environ if name.lower().endswith("_proxy")]:
        monkeypatch.delenv(name)
    return monkeypatch.setenv


@pytest.mark.parametrize("kind", ["socks", "socks4"])
def test_a_proxy_that_is_not_needed_stops_nothing(server, proxies, kind):
    server.serve("/f", b"ok")
    proxies("all_proxy", server.url.replace("http", kind))
    proxies("no_proxy", "127.0.0.1")
    assert web.fetch(f"{server.url}/f") == b"ok"
    proxies("no_proxy", "")
    proxies("http_proxy", server.url)
    assert web.fetch(f"{server.url}/f") == b"ok"
    assert [path for path, _ in server.requests] == ["/f", f"{server.url}/f"]


def test_socks_means_socks5_and_an_unknown_kind_is_named(server, proxies):
    proxies("all_proxy", server.url.replace("http", "socks"))
    assert proxy_for(httpx.URL(server.url)) == server.url.replace("http", "socks5")
    proxies("all_proxy", server.url.replace("http", "socks4"))
    with pytest.raises(web.WebError, match="proxy that is set cannot be used"):
        web.fetch(server.url)


@pytest.mark.parametrize("ranges", [True, False])
def test_a_download_goes_on_where_it_was_cut(server, tmp_path, ranges):
    server.serve("/f", Reply(BODY, cut_at=3000, ranges=ranges))
    with pytest.raises(web.Offline, match="was cut"):
        web.download_missing([remote(server)], tmp_path, ignore_progress)
    assert not (tmp_path / "f").exists()
    server.serve("/f", Reply(BODY, ranges=ranges))
    web.download_missing([remote(server)], tmp_path, ignore_progress)
    assert (tmp_path / "f").read_bytes() == BODY
    assert server.requests[-1][1]["Range"] == "bytes=3000-"


def test_a_wrong_checksum_leaves_nothing(server, tmp_path):
    server.serve("/f", BODY[::-1])
    with pytest.raises(web.WebError, match="arrived damaged"):
        web.download_missing([remote(server)], tmp_path / "new", ignore_progress)
    assert not list((tmp_path / "new").iterdir())


def test_too_many_requests_is_waited_out_and_then_given_up(server):
    busy = Reply(status=429, headers={"Retry-After": 0})
    server.serve("/f", busy, b"ok")
    assert web.fetch(f"{server.url}/f") == b"ok"
    server.serve("/f", busy)
    with pytest.raises(web.WebError, match="too many requests"):
        web.fetch(f"{server.url}/f")


def test_the_minute_after_a_429_can_be_cancelled(server):
    server.serve("/f", Reply(status=429))

    def progress(*_):
        if server.requests:
            raise Cancelled

    with pytest.raises(Cancelled):
        web.fetch(f"{server.url}/f", progress)
    assert len(server.requests) == 1


def test_offline_is_said_plainly():
    with Loopback() as gone:
        pass
    with pytest.raises(web.WebError, match=r"Cannot reach 127\.0\.0\.1.*online"):
        web.fetch(gone.url)


def test_only_web_addresses_are_opened(tmp_path):
    with pytest.raises(web.WebError, match="not a web address"):
        web.fetch(tmp_path.as_uri())
