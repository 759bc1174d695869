"""The Review tab is built in steps after the window shows."""

import gc
import itertools
from pathlib import Path

import pytest
from PySide6.QtWidgets import QApplication

from chessrank_desktop.base.paths import resource
from chessrank_desktop.ui.app import create_window
from chessrank_desktop.ui.services import Services
from chessrank_desktop.ui.window import MainWindow
from tests.support.user import PATIENCE_MS


def test_the_review_page_is_got_ready_unseen_and_without_an_engine(qtbot):
    window = create_window({"depth": 5})
    qtbot.addWidget(window)
    window.show()
    qtbot.waitUntil(lambda: "workspace" in vars(window), timeout=PATIENCE_MS)
    qtbot.waitUntil(lambda: "stored" in vars(window.services.backend.reviewer), timeout=PATIENCE_MS)
    assert window.welcome.isVisible() and not window.services.backend.reviewer.pids
    window.opener.open_classic()
    qtbot.waitUntil(lambda: window.workspace.session.complete, timeout=PATIENCE_MS)
    assert window.workspace.page.board.isVisible()


def test_a_file_given_at_launch_is_reviewed(qtbot):
    window = create_window({"depth": 5}, resource("classic.pgn"))
    qtbot.addWidget(window)
    window.show()
    qtbot.waitUntil(lambda: "Morphy" in window.windowTitle(), timeout=PATIENCE_MS)
    qtbot.waitUntil(lambda: window.workspace.session.complete, timeout=PATIENCE_MS)
    assert window.workspace.page.board.isVisible() and not window.welcome.isVisible()


def test_what_the_user_opens_meanwhile_is_not_replaced_by_that_file(qtbot):
    gc.unfreeze()  # Getting ready ends with a freeze.
    window = create_window({"depth": 5}, resource("classic.pgn"))
    qtbot.addWidget(window)
    window.show()
    window.loader.load_text('[White "Ann"]\n\n1. e4 *')
    qtbot.waitUntil(lambda: gc.get_freeze_count() > 0 and not window.loader.reading, timeout=PATIENCE_MS)
    assert window.windowTitle().startswith("Ann")


@pytest.mark.parametrize("taken", range(1, 9))
def test_a_game_may_open_between_any_two_steps(qtbot, taken):
    window = MainWindow(Services({"depth": 1}))
    qtbot.addWidget(window)
    window.resize(1366, 768)
    window.show()
    steps = window.prepare()
    assert len(list(itertools.islice(steps, taken))) == taken
    assert [widget for widget in QApplication.topLevelWidgets() if widget.isVisible()] == [window]
    assert window.welcome.isVisible()
    window.opener.open_classic()
    qtbot.waitUntil(lambda: "Morphy" in window.windowTitle(), timeout=PATIENCE_MS)
    list(steps)
    qtbot.waitUntil(lambda: window.workspace.session.complete, timeout=PATIENCE_MS)
    page = window.workspace.page
    assert page.board.isVisible() and page.summary.isVisible() and page.moves.isVisible()
    assert all(float(figure.text()) > 0 for figure in page.summary.accuracy.values())


def test_standard_input_is_no_recent_file(user, monkeypatch):
    with resource("classic.pgn").open(encoding="utf-8") as piped:
        monkeypatch.setattr("sys.stdin", piped)
        user.window.opener.open_file(Path("-"))
        user.wait(lambda: not user.window.loader.reading)
    assert "Morphy" in user.window.windowTitle() and user.window.services.settings.recent_files == ()
