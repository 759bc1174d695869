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


def test_work_rests_at_its_progress_until_the_ui_thread_is_free(qtbot, monkeypatch):
    monkeypatch.setattr("chessrank_desktop.ui.kit.tasks._SPELL_SECONDS", -1)
    monkeypatch.setattr("chessrank_desktop.ui.kit.mailbox._LONGEST_REST_SECONDS", None)
    parent, steps = QObject(), []

    def work(task):
        task.post(lambda: steps.append("the window's"))
        task.progress(0, None)
        steps.append("the worker's")

    Task(parent, work)
    qtbot.waitUntil(lambda: len(steps) == 2, timeout=90_000)
    assert steps == ["the window's", "the worker's"]
