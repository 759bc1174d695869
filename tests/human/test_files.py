import shutil

import pytest

from chessrank_desktop.base.errors import Cancelled, ChessRankError
from chessrank_desktop.base.moves import MoveList
from chessrank_desktop.base.progress import ignore_progress
from chessrank_desktop.human import files
from chessrank_desktop.human.chart import by_rating
from tests.support.chess_data import chessrank
from tests.support.server import Reply


@pytest.fixture
def mirror(server, maia):
    for path in maia.iterdir():
        server.serve(f"/{path.name}", path.read_bytes())
    return server


def test_the_named_folder_goes_before_the_downloads(home, maia, tmp_path):
    assert (files.weights_folder(""), files.find_weights("")) == (home / "maia", None)
    assert files.find_weights(str(maia)) == maia
    shutil.copy(maia / "maia-1500.pb.gz", tmp_path)
    for named in (str(tmp_path), "x" * 5000, "a\0b", "~no-such-user/maia"):
        assert not files.find_weights(named)


@pytest.mark.parametrize("damage", [lambda data: b"", lambda data: data[:-1], lambda data: data + b"\0"])
def test_a_damaged_file_is_named(maia, tmp_path, damage):
    (tmp_path / "maia-1100.pb.gz").write_bytes(damage((maia / "maia-1100.pb.gz").read_bytes()))
    with pytest.raises(files.WeightsError, match=r"maia-1100\.pb\.gz is damaged.*install maia"):
        by_rating(MoveList(), tmp_path)


def test_a_file_that_has_gone_is_named(tmp_path):
    with pytest.raises(files.WeightsError, match=r"Cannot read .*maia-1100\.pb\.gz"):
        by_rating(MoveList(), tmp_path)


def test_install_fetches_only_what_is_missing_or_damaged(mirror, home):
    assert "Downloaded 9 files" in chessrank("install", "maia").stdout
    (home / "maia" / "maia-1300.pb.gz").write_bytes(b"damaged")
    mirror.requests.clear()
    assert "Downloaded 1 file." in chessrank("install", "maia").stdout
    assert [path for path, _headers in mirror.requests] == ["/maia-1300.pb.gz"]
    assert by_rating(MoveList(), files.required_weights())[0].san == "e4"


def test_a_stopped_download_goes_on_where_it_was(mirror, tmp_path):
    def stop(done, total):
        if done > 2_000_000:
            raise Cancelled

    with pytest.raises(Cancelled):
        files.download_weights(tmp_path, stop)
    assert not files.find_weights(str(tmp_path))
    mirror.requests.clear()
    shown = []
    assert files.download_weights(tmp_path, lambda *both: shown.append(both)) == 8
    path, headers = mirror.requests[0]
    assert path == "/maia-1200.pb.gz" and headers["Range"].startswith("bytes=")
    assert shown[-1] == (files.DOWNLOAD_BYTES, files.DOWNLOAD_BYTES)


def test_a_wrong_file_from_the_server_is_not_kept(mirror, tmp_path):
    mirror.serve("/maia-1100.pb.gz", Reply(b"<html>Sign in</html>"))
    with pytest.raises(ChessRankError, match="arrived damaged"):
        files.download_weights(tmp_path / "maia", ignore_progress)
    assert not list((tmp_path / "maia").iterdir())
