"""Unexpected exceptions are logged and shown, from any thread."""

import datetime
import sys
import threading
import traceback
from collections.abc import Callable
from pathlib import Path
from types import TracebackType

from chessrank_desktop import __version__
from chessrank_desktop.base.paths import data_dir

_LONGEST_LOG = 1 << 20


def log_path() -> Path:
    return data_dir() / "errors.log"


def watch_for_faults(show: Callable[[str], object]) -> None:
    """`show` must be safe to call from any thread."""

    def hook(kind: type[BaseException], error: BaseException | None, trace: TracebackType | None) -> None:
        details = "".join(traceback.format_exception(kind, error, trace))
        if sys.stderr:
            sys.stderr.write(details)
        where = f" The details are in {log_path()}." if _log(details) else ""
        show(f"Something unexpected went wrong ({kind.__name__}: {error}).{where}")

    sys.excepthook = hook
    threading.excepthook = lambda fault: hook(fault.exc_type, fault.exc_value, fault.exc_traceback)


def _log(details: str) -> bool:
    path = log_path()
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        if path.exists() and path.stat().st_size > _LONGEST_LOG:
            path.replace(path.with_suffix(".old.log"))
        with path.open("a", encoding="utf-8", errors="replace") as file:
            file.write(f"{datetime.datetime.now():%Y-%m-%d %H:%M:%S} version {__version__}\n{details}\n")
    except OSError:
        return False
    return True
