"""Starting the window."""

import contextlib
import gc
import logging
import signal
import sys
import threading
from collections.abc import Callable, Mapping
from logging.handlers import RotatingFileHandler
from pathlib import Path
from types import TracebackType
from typing import Any

from PySide6.QtCore import (
    QByteArray,
    QEvent,
    QMargins,
    QObject,
    QSize,
    QTimer,
)
from PySide6.QtGui import QFileOpenEvent
from PySide6.QtWidgets import QApplication, QWidget

from chessrank_desktop import __version__
from chessrank_desktop.app.services import Services
from chessrank_desktop.app.work.dispatch import main_dispatcher
from chessrank_desktop.app.work.processes import give_way
from chessrank_desktop.system.language import _
from chessrank_desktop.system.machine import loading
from chessrank_desktop.system.paths import data_dir
from chessrank_desktop.system.settings import FIRST_PROFILE
from chessrank_desktop.ui.kit.widgets import delayed
from chessrank_desktop.ui.profiles.frame import ProfileFrame
from chessrank_desktop.ui.window import MainWindow

_COLLECTIONS = (700, 10, 50)
"""A full garbage collection stops every thread for about 40 ms. By default there is one in each review."""
_LONGEST_LOG = 1 << 20
_LONGEST_WAIT_MS = 300
_PREFERRED_SIZE = QSize(1480, 880)
_FRAME = QMargins(8, 40, 8, 8)
"""Room for a window manager's frame, whose size is not known until the window shows."""


class _FinderOpener(QObject):
    """macOS hands over a double-clicked file as an event, not as an argument."""

    def __init__(self, frame: ProfileFrame) -> None:
        super().__init__(frame)
        self._frame = frame

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QFileOpenEvent):
            self._frame.current.open_file(Path(event.file()))
        return isinstance(event, QFileOpenEvent)


def log_path() -> Path:
    return data_dir() / "errors.log"


def watch_for_faults(show: Callable[[str], object]) -> None:
    """Unexpected exceptions are logged and shown. `show` must be safe to call from any thread."""
    log = logging.Logger("chessrank")
    with contextlib.suppress(OSError):
        log_path().parent.mkdir(parents=True, exist_ok=True)
    file = RotatingFileHandler(log_path(), maxBytes=_LONGEST_LOG, backupCount=1, encoding="utf-8", delay=True)
    file.setFormatter(logging.Formatter("%(asctime)s %(message)s"))
    log.addHandler(logging.StreamHandler())
    log.addHandler(file)

    def hook(kind: type[BaseException], error: BaseException | None, _trace: TracebackType | None) -> None:
        log.error("version %s", __version__, exc_info=error)
        file.close()
        text = _("Something unexpected went wrong ({cause}). The details are in {path}.")
        show(text.format(cause=f"{kind.__name__}: {error}", path=log_path()))

    sys.excepthook = hook
    threading.excepthook = lambda fault: hook(fault.exc_type, fault.exc_value, fault.exc_traceback)


def create_window(
    flags: Mapping[str, Any], file: Path | None = None, profile: int = FIRST_PROFILE, frame: QWidget | None = None
) -> MainWindow:
    """There must be a QApplication."""
    gc.set_threshold(*_COLLECTIONS)
    give_way()
    return MainWindow(Services(main_dispatcher().deliver, flags, profile), file, frame)


def _place(window: QWidget, geometry: str) -> None:
    """Show it as it was left. The first time, it is maximised on a screen that has no room to spare."""
    room = window.screen().availableSize().shrunkBy(_FRAME)
    window.resize(_PREFERRED_SIZE.boundedTo(room))
    if window.restoreGeometry(QByteArray.fromBase64(geometry.encode())) or window.size() == _PREFERRED_SIZE:
        window.show()
    else:
        window.showMaximized()


def _show_when_ready(frame: ProfileFrame, *, wait: bool) -> None:
    """With `wait`, a file's game is on its way. An empty window would only be laid out and painted again."""
    window = frame.current
    timer = delayed(frame, _LONGEST_WAIT_MS if wait else 0, lambda: _place(frame, window.services.settings.geometry))
    timer.start()
    window.top.tabs.chosen.connect(lambda: timer.start(0) if timer.isActive() else None)


def launch(app: QApplication, file: Path | None, flags: Mapping[str, Any], profile: int) -> None:
    for number in (signal.SIGINT, signal.SIGTERM):
        # A handler runs wherever Python happens to be: in the middle of a paint, or before the event loop.
        signal.signal(number, lambda *_: QTimer.singleShot(0, app.quit))
    with loading():
        frame = ProfileFrame()
        frame.begin(create_window(flags, file, profile, frame))
    watch_for_faults(lambda text: frame.current.services.warn(text))
    if sys.platform == "darwin":
        app.installEventFilter(_FinderOpener(frame))
    # Python sees a signal only when some Python runs.
    heartbeat = QTimer(frame, interval=250)
    heartbeat.timeout.connect(lambda: None)
    heartbeat.start()
    with contextlib.closing(frame):
        _show_when_ready(frame, wait=file is not None)
        app.exec()
