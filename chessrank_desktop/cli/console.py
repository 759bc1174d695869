"""Results go to standard output; progress and warnings go to standard error."""

import json
import os
import re
import sys
import time
from typing import TextIO

from chessrank_desktop.base.errors import ChessRankError
from chessrank_desktop.base.progress import Progress
from chessrank_desktop.base.settings import Settings, load_settings

# Text from a file must not be able to drive the terminal.
_CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]")
_CLEAR_LINE = "\r\x1b[K"


def say(text: str) -> None:
    if sys.stdout:
        _clear()
        try:
            print(_CONTROL.sub("\ufffd", text), flush=True)
        except OSError as error:
            _discard(sys.stdout)
            if isinstance(error, BrokenPipeError):
                raise
            raise ChessRankError(f"Cannot write the output: {error.strerror or error}.") from error


def say_json(value: object) -> None:
    say(json.dumps(value))


def warn(text: str) -> None:
    if sys.stderr:
        _clear()
        try:
            print(_CONTROL.sub("\ufffd", text), file=sys.stderr, flush=True)
        except OSError:
            _discard(sys.stderr)


def status(text: str) -> None:
    """One line that each call overwrites, shown only on a terminal."""
    if sys.stderr and sys.stderr.isatty():
        print(_CLEAR_LINE + text, end="", file=sys.stderr, flush=True)


def _discard(stream: TextIO) -> None:
    """Python would complain again when it flushes at exit."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())


def _clear() -> None:
    status("")


def byte_progress(what: str) -> Progress:
    shown = 0.0

    def show(done: int, total: int | None) -> None:
        nonlocal shown
        if time.monotonic() - shown > 0.2:
            shown = time.monotonic()
            status(f"{what}: {done / 1e6:,.0f}{f' of {total / 1e6:,.0f}' if total else ''} MB")

    return show


def user_settings() -> Settings:
    settings, warnings = load_settings()
    for warning in warnings:
        warn(warning)
    return settings
