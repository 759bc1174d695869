"""Results go to standard output; progress and warnings go to standard error."""

import errno
import json
import os
import re
import sys
from typing import TextIO

from chessrank_desktop.base.errors import ChessRankError, cause_text
from chessrank_desktop.base.progress import Progress, ignore_progress
from chessrank_desktop.system.language import _
from chessrank_desktop.system.settings import FIRST_PROFILE, Settings, load_settings

# Text from a file must not be able to drive the terminal.
_CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]")
_CLEAR_LINE = "\r\x1b[K"


def say(text: str) -> None:
    if sys.stdout:
        status("")
        try:
            print(_CONTROL.sub("\ufffd", text), flush=True)
        except OSError as error:
            _discard(sys.stdout)
            if isinstance(error, BrokenPipeError):
                raise
            if sys.platform == "win32" and error.errno == errno.EINVAL:  # How Windows reports a closed pipe.
                raise BrokenPipeError from error
            raise ChessRankError(_("Cannot write the output: {cause}.").format(cause=cause_text(error))) from error


def say_json(value: object) -> None:
    say(json.dumps(value))


def warn(*texts: str) -> None:
    if sys.stderr and texts:
        status("")
        try:
            print(_CONTROL.sub("\ufffd", "\n".join(texts)), file=sys.stderr, flush=True)
        except OSError:
            _discard(sys.stderr)


def status(text: str) -> None:
    """One line that each call overwrites, shown only on a terminal."""
    if sys.stderr and sys.stderr.isatty():
        if sys.platform == "win32":
            import colorama

            colorama.just_fix_windows_console()  # Command Prompt would print the escape sequence.
        print(_CLEAR_LINE + text, end="", file=sys.stderr, flush=True)


def _discard(stream: TextIO) -> None:
    """Python would complain again when it flushes at exit."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())


def byte_progress(what: str) -> Progress:
    """A bar with the rate and the time left, shown only on a terminal. The next line of output replaces it."""
    if not (sys.stderr and sys.stderr.isatty()):
        return ignore_progress
    from tqdm import tqdm

    bar = tqdm(desc=what, unit="B", unit_scale=True, leave=False, dynamic_ncols=True, mininterval=0.2)

    def show(done: int, total: int | None) -> None:
        bar.total = total or bar.total
        bar.update(max(0, done - bar.n))

    return show


def user_settings(profile: int = FIRST_PROFILE) -> Settings:
    settings, warnings = load_settings(profile)
    warn(*warnings)
    return settings
