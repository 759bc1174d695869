import os

import pytest
from PySide6.QtCore import QCoreApplication, QEvent

from tests.support.chess_data import children
from tests.support.user import User


@pytest.fixture
def launch(qtbot, tmp_path):
    """Opens a window. At the end every window is closed, and no engine may be left."""
    users = []

    def start(**flags):
        users.append(User(qtbot, tmp_path, {"depth": 7, "workers": 2} | flags))
        return users[-1]

    yield start
    for user in users:
        user.window.close()
        user.window.deleteLater()
    QCoreApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    assert not children(os.getpid())


@pytest.fixture
def user(launch):
    return launch()
