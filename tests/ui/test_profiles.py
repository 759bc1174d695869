import threading

import pytest
from PySide6.QtCore import QCoreApplication, QEvent
from PySide6.QtWidgets import QApplication

from chessrank_desktop.app.home import sync
from chessrank_desktop.library.listing import Filter, find_games
from chessrank_desktop.system.settings import FIRST_PROFILE, Account, load_settings, save_settings
from chessrank_desktop.ui.dialogs.dialog import Dialog
from chessrank_desktop.ui.profiles.buttons import NameDialog
from chessrank_desktop.ui.profiles.frame import ProfileFrame
from tests.support.library import opened
from tests.support.player import LICHESS, NONE_RUNNING, on_lichess
from tests.support.user import User


class Family:
    """A user whose window is the one on show."""

    def __init__(self, user):
        self.user, self.frame = user, ProfileFrame()
        self.frame.begin(user.window)
        self.frame.resize(1366, 730)
        self.frame.show()
        user.activate(self.frame)

    @property
    def bar(self):
        return self.frame.current.top.profiles

    def arrive(self, name):
        self.user.wait(lambda: self.bar.model.current and self.bar.model.current.name == name)
        self.user.window = self.frame.current

    def name(self, entry, name):
        self.user.menu(self.bar.more, entry)
        dialog = self.user.wait(QApplication.activeModalWidget)
        assert isinstance(dialog, NameDialog)
        self.user.type(dialog.name, name)
        self.user.button(entry.split()[0], dialog)
        return dialog

    def add(self, name):
        self.name("Add", name)
        self.arrive(name)

    def switch(self, name):
        self.user.click(self.user.wait(lambda: [way for who, way in self.bar.buttons.items() if who.name == name])[0])
        self.arrive(name)


@pytest.fixture
def gather(qtbot, tmp_path):
    families = []

    def start():
        families.append(Family(User(qtbot, tmp_path, {"depth": 3, "workers": 1})))
        families[-1].arrive("Main")
        return families[-1]

    yield start
    for family in families:
        assert family.frame.close()
        family.frame.deleteLater()
    QCoreApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)


def test_a_profile_is_added_renamed_deleted_and_brought_back(gather):
    family = gather()
    user = family.user
    assert not family.bar.buttons
    family.add("Ann & Co")
    user.window.services.change(level=900, board="green")
    assert (family.frame.windows[FIRST_PROFILE].services.settings.board, len(family.bar.buttons)) == ("green", 2)
    assert family.frame.windows[FIRST_PROFILE].services.settings.level == 0

    dialog = family.name("Rename", "main")
    user.wait(lambda: "already a profile" in dialog.fault.text())
    user.type(dialog.name, "Ann")
    user.button("Rename", dialog)
    family.arrive("Ann")

    user.menu(family.bar.more, "Delete Ann")
    user.button(
        "Delete", user.wait(lambda: [each for each in family.frame.findChildren(Dialog) if each.isVisible()])[0]
    )
    family.arrive("Main")
    user.wait(lambda: not family.bar.buttons and len(family.bar.model.profiles) == 2)
    user.menu(family.bar.more, "Bring back Ann")
    family.arrive("Ann")
    assert user.window.services.settings.level == 900
    user.wait(lambda: load_settings()[0].last_profile == user.window.services.profile)


def test_a_sync_under_way_at_a_switch_ends_in_the_profile_that_began_it(gather, server, monkeypatch):
    switched, scan = threading.Event(), sync.scan_text
    monkeypatch.setattr(sync, "scan_text", lambda *given: switched.wait(90) and scan(*given))
    server.serve(LICHESS, NONE_RUNNING, on_lichess(0, 1), b"")
    save_settings(accounts=(Account("lichess", "Bob"),))
    family = gather()
    family.user.button("Check for new games")
    family.user.wait(lambda: len(server.requests) == 2)
    family.add("Ann")
    family.add("Cy")
    switched.set()
    with opened() as first, opened(profile="Ann") as ann, opened(profile="Cy") as cy:
        family.user.wait(lambda: len(find_games(first, Filter(reviewed=True))) == 2)
        assert find_games(ann, Filter()) == find_games(cy, Filter()) == []
    family.user.wait(lambda: family.user.window.home.welcome)
    family.switch("Main")
    family.user.wait(lambda: family.user.window.home.dashboard)
    family.user.wait(lambda: family.user.window.home.dashboard.games.count() == 2)


def test_keys_reach_only_the_profile_on_show_and_an_endless_search_stops(gather):
    family = gather()
    user, first = family.user, family.frame.current
    user.press("Ctrl+7", "D")
    analyst = first.analysis.session.findings.shown.analyst
    user.wait(lambda: analyst.own.endless and analyst.searching)
    family.add("Ann")
    assert not analyst.searching
    user.press("Ctrl+3")
    assert user.window.library.isVisible() and "library" not in vars(first)
    family.switch("Main")
    assert first.analysis.isVisible()


def test_quitting_asks_about_another_profiles_export(gather, tmp_path):
    family = gather()
    first = family.frame.current
    family.add("Ann")
    first.services.exports[tmp_path / "all.pgn"] = first.services.runner.start(lambda task: task.pause(90))
    family.user.press("Ctrl+Q")
    assert family.frame.isVisible() and family.frame.current is first
    family.user.button("Quit anyway", family.user.wait(QApplication.activeModalWidget))
    assert not family.frame.isVisible()
