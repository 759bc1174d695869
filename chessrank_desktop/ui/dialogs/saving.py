"""Asking where a file should go, and writing it there."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtWidgets import QWidget

from chessrank_desktop.base.atomic import write_atomically
from chessrank_desktop.base.errors import ChessRankError
from chessrank_desktop.ui.dialogs.dialog import choose_target
from chessrank_desktop.ui.kit.tasks import Task
from chessrank_desktop.ui.services import Services


def save_as(
    parent: QWidget, services: Services, title: str, suggestion: str, content: Callable[[Path], str | bytes]
) -> None:
    """`content` runs in a worker thread, and may refuse the target with a `ChessRankError`."""

    def write(name: str) -> None:
        target = Path(name)
        services.save_folder = str(target.parent)
        services.reported.emit("export", [])
        Task(
            parent,
            lambda _: write_atomically(target, content(target)),
            lambda _: services.mentioned.emit(f"Saved {name}."),
            failed,
        )

    def failed(error: ChessRankError) -> None:
        services.reported.emit("export", [str(error)])

    choose_target(parent, title, services.save_folder or services.games_folder or str(Path.home()), suggestion, write)
