import os
import signal
import sys
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings
from PySide6.QtCore import QSettings

os.environ["QT_QPA_PLATFORM"] = os.environ.get("CHESSRANK_TEST_PLATFORM", "offscreen")
os.environ["CHESSRANK_LANGUAGE"] = os.environ.get("CHESSRANK_TEST_LANGUAGE", "en")
if sys.platform == "win32":  # Off screen, Qt does not look for Windows's fonts.
    os.environ["QT_QPA_FONTDIR"] = str(Path(os.environ["WINDIR"], "Fonts"))

from chessrank_desktop.system.settings import FIRST_PROFILE
from chessrank_desktop.system.web import Service
from tests.support.chess_data import children
from tests.support.server import Loopback
from tests.support.sitting import Sitting

# A shell's background job ignores Ctrl+C, and so would the programs that the tests send it to.
signal.signal(signal.SIGINT, signal.default_int_handler)

# Seeded and untimed, so that a property passes or fails the same on every machine.
settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=30,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("seeded")


@pytest.fixture(autouse=True, scope="session")
def application(qapp, tmp_path_factory):
    """A process has one. If a command made it first, it would be one without widgets, and no window could open."""
    settings_folder = str(tmp_path_factory.mktemp("qt"))  # Qt's file dialog keeps its history there.
    QSettings.setPath(QSettings.Format.NativeFormat, QSettings.Scope.UserScope, settings_folder)
    return qapp


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test sees the user's files, makes a sound, or can reach a real service."""
    for name in ("CHESSRANK_ENGINE", "CHESSRANK_SYZYGY", "CHESSRANK_MAIA"):
        monkeypatch.delenv(name, raising=False)
    for service in Service:
        monkeypatch.setenv(f"CHESSRANK_{service.name}_URL", "no-network-in-tests:")
    monkeypatch.setattr("chessrank_desktop.app.board.sounds.play", lambda *_: False)
    monkeypatch.setenv("CHESSRANK_HOME", str(tmp_path / "home"))
    return tmp_path / "home"


@pytest.fixture
def server(monkeypatch):
    monkeypatch.setattr("chessrank_desktop.system.web.RETRY_PAUSES", (0, 0.01, 0.01))
    with Loopback() as loopback:
        for service in Service:
            monkeypatch.setenv(f"CHESSRANK_{service.name}_URL", loopback.url)
        yield loopback


@pytest.fixture
def reference():
    folder = os.environ.get("CHESSRANK_TEST_DATA")
    if not folder:
        pytest.skip("CHESSRANK_TEST_DATA does not name the folder of reference games and Syzygy tables")
    return Path(folder)


@pytest.fixture
def syzygy(reference):
    return reference / "syzygy"


@pytest.fixture
def sit():
    """Starts the application layer. At the end no engine may be left."""
    sittings = []

    def start(profile=FIRST_PROFILE, **flags):
        sittings.append(Sitting({"depth": 7, "workers": 2} | flags, profile))
        return sittings[-1]

    yield start
    for sitting in sittings:
        sitting.services.close()
    assert not children(os.getpid())
