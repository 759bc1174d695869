"""What is loaded while the player looks at the first page, so that a game or a tab then opens at once."""

import importlib
import pkgutil
from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, TypeVar

from PySide6.QtWidgets import QTableView, QWidget

from chessrank_desktop.app.services import Services
from chessrank_desktop.app.work.runner import Replies, Task

if TYPE_CHECKING:
    from chessrank_desktop.ui.review.page import ReviewPage

T = TypeVar("T")


def warm_up(services: Services, review_page: Callable[[], "ReviewPage"], task: Task) -> None:
    """One step at a time, so that keys get their turn, and the UI thread shares the interpreter with none."""
    from chessrank_desktop.app.review.reviewed_game import start_worker

    _load(task, "review")
    _in_window(task, _make_classes)
    _in_window(task, review_page)
    _in_window(task, lambda: review_page().prepare())
    _in_window(task, lambda: _rehearse(review_page()))
    services.engines.warm_up()
    start_worker(task)
    for feature in ("explorer", "games", "library", "report", "repertoire", "training"):
        _load(task, feature)
    if services.settings.sounds:
        importlib.import_module("miniaudio")  # It brings NumPy, which would slow the first steps through a game.


def _make_classes() -> None:
    """PySide makes dozens of them when it first meets a widget that Qt made."""
    QTableView().viewport()


def _rehearse(page: QWidget) -> None:
    """A page's first layout and paint take several times as long as later ones."""
    if page.isHidden() and (pages := page.parentWidget()):
        page.resize(pages.size())
        page.grab()


def _load(task: Task, feature: str) -> None:
    """Widgets' modules load in the UI thread alone.

    PySide makes each Qt class on its first use, and crashes if two threads come upon the same one together.
    """
    for name in _modules(f"chessrank_desktop.app.{feature}"):
        task.check()
        importlib.import_module(name)
    for name in _in_window(task, partial(_modules, f"chessrank_desktop.ui.{feature}")):
        _in_window(task, partial(importlib.import_module, name))


def _modules(package: str) -> list[str]:
    """The page comes last, since it imports all the others."""
    found = pkgutil.iter_modules(importlib.import_module(package).__path__, f"{package}.")
    return sorted((module.name for module in found), key=lambda name: name.endswith("page"))


def _in_window(task: Task, call: Callable[[], T]) -> T:
    replies = Replies[T](task)
    task.post(lambda: replies.put(call()))
    return replies.take()
