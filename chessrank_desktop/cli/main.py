"""The entry point."""

import atexit
import gc
import importlib
import io
import os
import signal
import sys
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager

from chessrank_desktop.base.errors import ChessRankError, WouldLose
from chessrank_desktop.system import language
from chessrank_desktop.system.language import _
from chessrank_desktop.system.machine import loading

INTERRUPTED = 128 + signal.SIGINT


def main(argv: Sequence[str] | None = None) -> int:
    """Without `argv` it is the whole program, and sees to the signals that end it."""
    if argv is not None:
        return _run(argv)
    if getattr(sys, "frozen", False):
        importlib.import_module("multiprocessing").freeze_support()  # A bundle's worker processes start here too.
    # Dying on the spot would leak the worker processes' semaphores.
    signal.signal(signal.SIGTERM, lambda number, _frame: sys.exit(128 + number))
    try:
        return _run(sys.argv[1:])
    finally:
        for number in (signal.SIGINT, signal.SIGTERM):
            signal.signal(number, signal.SIG_IGN)  # Python next ends those processes, and hangs if it is interrupted.


def _run(argv: Sequence[str]) -> int:
    atexit.register(gc.freeze)  # Taking the modules apart would take a tenth of a second.
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    with leaving_on_interrupt(), loading():
        _choose_language(argv)
        from chessrank_desktop.cli.commands import parse_arguments
        from chessrank_desktop.cli.console import warn
        from chessrank_desktop.cli.flags import UsageError
        from chessrank_desktop.system.settings import FIRST_PROFILE

        options = parse_arguments(argv)
    try:
        options.profile = _open_profile(options.profile_name) if "profile_name" in options else FIRST_PROFILE
        options.run(options)
    except UsageError as error:
        options.parser.error(str(error))
    except WouldLose as error:
        warn(" ".join([str(error), _("Choose another name, or add --force.")]))
        return 1
    except ChessRankError as error:
        warn(str(error))
        return 1
    except KeyboardInterrupt:
        return INTERRUPTED
    except BrokenPipeError:
        pass  # The reader has had all that it wanted.
    return 0


def _choose_language(argv: Sequence[str]) -> None:
    """Ahead of the other flags, whose help is in that language. Their parser refuses a wrong one."""
    import argparse

    parser = argparse.ArgumentParser(add_help=False, allow_abbrev=False)
    parser.add_argument("--language", nargs="?")
    if code := parser.parse_known_args(argv)[0].language:
        os.environ[language.VARIABLE] = code


def _open_profile(name: str) -> int:
    """Its id. One that is new is made."""
    from chessrank_desktop.cli.console import warn
    from chessrank_desktop.library.database import Database, library_path
    from chessrank_desktop.library.profiles import add_profile, find_profile

    with closing(Database(library_path(), warn)) as database:
        if not (profile := find_profile(database, name)):
            profile = add_profile(database, name)
            warn(_("Made the new profile “{name}”.").format(name=profile.name))
        return profile.id


@contextmanager
def leaving_on_interrupt() -> Iterator[None]:
    """For work with nothing to clean up. An import may swallow a KeyboardInterrupt, or fail or abort on it."""
    # One that has no handler is left alone: a shell's background job is to ignore Ctrl+C.
    before = {each: handler for each in (signal.SIGINT, signal.SIGTERM) if callable(handler := signal.getsignal(each))}
    for number in before:
        signal.signal(number, lambda number, _frame: os._exit(128 + number))
    try:
        yield
    finally:
        for number, handler in before.items():
            signal.signal(number, handler)
