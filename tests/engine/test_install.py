import pytest

from chessrank_desktop.base.errors import ChessRankError
from chessrank_desktop.base.progress import ignore_progress
from chessrank_desktop.engine.install import asset_for, install_stockfish, program_name
from chessrank_desktop.engine.locate import locate_engine
from tests.support.chess_data import not_on_windows
from tests.support.releases import TAR, ZIP, serve_stockfish


@pytest.mark.parametrize(
    ("system", "machine", "program"),
    [
        ("linux", "x86_64", "stockfish-linux-x86-64-universal"),
        ("linux", "aarch64", "stockfish-linux-arm64-universal"),
        ("darwin", "arm64", "stockfish-macos-universal"),
        ("win32", "AMD64", "stockfish-windows-x86-64-universal.exe"),
        ("linux", "armv7l", None),
    ],
)
def test_each_system_gets_its_release(server, system, machine, program):
    asset = asset_for(system, machine)
    assert not asset or asset.url == f"{server.url}/sf_19/{asset.name}"
    assert (asset and program_name(asset.name)) == program


@pytest.mark.parametrize("name", [pytest.param(TAR, marks=not_on_windows("it holds no .exe")), ZIP])
def test_only_the_program_is_unpacked(server, tmp_path, name):
    program = install_stockfish(serve_stockfish(server, name), ignore_progress)
    assert [path for path in tmp_path.rglob("*") if path.is_file()] == [program]


def test_the_download_is_found_from_then_on(server):
    program = install_stockfish(serve_stockfish(server), ignore_progress)
    assert locate_engine("").program == str(program)


def test_a_download_that_is_damaged_or_does_not_search_is_not_kept(server, home):
    with pytest.raises(ChessRankError, match="arrived damaged"):
        install_stockfish(serve_stockfish(server)._replace(sha256="0"), ignore_progress)
    with pytest.raises(ChessRankError, match=r"downloaded Stockfish does not work.*exited"):
        install_stockfish(serve_stockfish(server, working=False), ignore_progress)
    assert not list((home / "engine").iterdir())
