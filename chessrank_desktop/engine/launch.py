"""Engines that load their networks while Python loads the rest of the program. So this module imports little."""

import contextlib
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

from PySide6.QtCore import QCoreApplication, QProcess, QThread

from chessrank_desktop.engine.locate import EngineCommand, EngineError, locate_engine
from chessrank_desktop.system.machine import default_workers, lower_priority
from chessrank_desktop.system.paths import data_dir

_launched: defaultdict[EngineCommand, list[QProcess]] = defaultdict(list)


def application() -> QCoreApplication:
    """QProcess needs a Qt application, though no display. To be called first in the main thread."""
    return QCoreApplication.instance() or QCoreApplication([])


def is_new(file: Path) -> bool:
    """Written since the library was last used, so that its games will need the engines."""
    try:
        return file.exists() and (not data_dir().exists() or file.stat().st_mtime > data_dir().stat().st_mtime)
    except OSError:
        return False


@contextlib.contextmanager
def head_start(setting: str, workers: int, *, low_priority: bool = False) -> Iterator[None]:
    """Launch engines for `take_launched`. Whoever wants one reports any fault; those that nobody takes are ended."""
    application()
    with contextlib.suppress(EngineError):
        command = locate_engine(setting)
        for _ in range(workers or default_workers()):
            process = QProcess()
            process.start(command.program, list(command.arguments))
            if process.waitForStarted():
                if low_priority:
                    lower_priority(process.processId())
                # Then any thread may take it, and it emits nothing until one does.
                process.moveToThread(None)  # type: ignore[arg-type]
                _launched[command].append(process)
    try:
        yield
    finally:
        for command in list(_launched):
            while unused := take_launched(command):
                unused.kill()
                unused.waitForFinished()


def take_launched(command: EngineCommand) -> QProcess | None:
    """Nothing has been said to it yet. It now belongs to this thread."""
    with contextlib.suppress(IndexError):
        process = _launched[command].pop()
        process.moveToThread(QThread.currentThread())
        return process
    return None
