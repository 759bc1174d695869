"""The entry point. A command's module is imported only when it runs, so that each starts quickly."""

import gc
import importlib
import io
import signal
import sys
from collections.abc import Sequence
from types import ModuleType

from chessrank_desktop.base.errors import ChessRankError
from chessrank_desktop.cli.arguments import parse_arguments
from chessrank_desktop.cli.console import warn


def main(argv: Sequence[str] | None = None) -> int:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    options = parse_arguments(sys.argv[1:] if argv is None else argv)
    try:
        _load(options.module).run(options)
    except ChessRankError as error:
        warn(str(error))
        return 1
    except KeyboardInterrupt:
        return 128 + signal.SIGINT
    except BrokenPipeError:
        pass  # The reader has had all that it wanted.
    return 0


def _load(command: str) -> ModuleType:
    """Modules are never garbage, so the collector is kept from walking through them, now and at exit."""
    gc.disable()
    module = importlib.import_module(f"chessrank_desktop.cli.{command}")
    gc.freeze()
    gc.enable()
    return module
