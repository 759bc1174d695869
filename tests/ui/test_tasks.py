from PySide6.QtCore import QCoreApplication, QEvent, QObject

from chessrank_desktop.ui.kit.tasks import Task, tasks_running


def test_a_task_that_ends_as_its_parent_is_deleted_calls_nothing_back(qtbot):
    late, results = [], []
    for size in range(1500):
        parent = QObject()
        Task(parent, lambda _, size=size: sum(range(size)), late.append)
        parent.deleteLater()
        QCoreApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
        QCoreApplication.processEvents()
    survivor = QObject()
    Task(survivor, lambda _: "done", results.append)
    qtbot.waitUntil(lambda: bool(results) and not tasks_running(), timeout=90_000)
    assert (late, results) == ([], ["done"])
