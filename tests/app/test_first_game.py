"""From a user name to the first game."""

import pytest

from chessrank_desktop.app import downloads
from chessrank_desktop.app.home.first_game import FirstGameModel
from chessrank_desktop.app.home.offers import useful_downloads
from chessrank_desktop.app.work.runner import Task
from chessrank_desktop.engine.locate import locate_engine
from chessrank_desktop.library.games import saved_game
from chessrank_desktop.system.settings import Account
from tests.support.player import LICHESS, on_lichess
from tests.support.releases import serve_stockfish
from tests.support.server import Loopback


@pytest.fixture
def sitting(sit):
    sitting = sit(depth=4)
    sitting.model, sitting.picks = FirstGameModel(sitting.services), []
    sitting.model.ready.connect(sitting.picks.append)
    return sitting


def at_rest(sitting):
    sitting.until(lambda: not sitting.model.status.text)
    return sitting.model


@pytest.mark.parametrize(
    ("name", "fault"),
    [(" ", "Type the name"), ("Bob Smith", "not a user name"), ("Bobb", "Lichess has no player named Bobb.")],
)
def test_a_wrong_name_is_told_and_not_kept(sitting, server, name, fault):
    sitting.model.find(name, "lichess")
    assert fault in at_rest(sitting).fault and not sitting.services.settings.accounts


def test_the_site_is_never_guessed(sitting, server):
    sitting.model.find("Bob", "")
    assert "choose where you play" in sitting.model.fault and not server.requests


def test_without_a_network_it_says_so(sitting, monkeypatch):
    with Loopback() as closed:
        monkeypatch.setenv("CHESSRANK_CHESSCOM_URL", closed.url)
    sitting.model.find("Bob", "chesscom")
    assert at_rest(sitting).fault.startswith("chess.com cannot be reached.")


def test_the_latest_loss_opens_and_downloads_are_offered_once(sitting, server):
    server.serve(LICHESS, on_lichess(0, 1, 2, 3))
    sitting.model.find("https://lichess.org/@/Bob", "")
    assert "maia" in [offer.topic for offer in at_rest(sitting).offers] and not sitting.picks
    sitting.model.download(())
    services = sitting.services
    assert '[White "Dan"]' in saved_game(services.database, sitting.picks[0].source).text
    assert services.settings.accounts == (Account("lichess", "Bob"),) and len(server.requests) == 1
    assert list(useful_downloads(Task(), services)) == []


def test_a_missing_engine_is_downloaded_and_a_failed_download_can_be_skipped(sitting, server, monkeypatch, tmp_path):
    asset = serve_stockfish(server)
    server.serve(LICHESS, on_lichess(1))
    monkeypatch.setattr(downloads, "this_asset", lambda: asset)
    monkeypatch.setattr("chessrank_desktop.engine.locate._USUAL_FOLDERS", ())
    with monkeypatch.context() as bare:
        bare.setenv("PATH", str(tmp_path))
        sitting.model.find("Bob", "lichess")
        assert [offer.topic for offer in at_rest(sitting).offers] == ["engine", "maia"]
        sitting.model.download(["engine", "maia"])
        state = at_rest(sitting)
        assert "404" in state.fault and [offer.topic for offer in state.offers] == ["maia"] and locate_engine("")
    sitting.model.download(())
    assert len(sitting.picks) == 1
