"""The engines, set up from the flags of a command that searches."""

import argparse
import contextlib
from collections.abc import Iterator

from chessrank_desktop.app.work.engines import Engines
from chessrank_desktop.cli.console import warn
from chessrank_desktop.library.database import Database, library_path
from chessrank_desktop.review.reviewer import ReviewOptions
from chessrank_desktop.system.settings import Settings


@contextlib.contextmanager
def open_engines(options: argparse.Namespace, settings: Settings, *, warm_up: bool = True) -> Iterator[Engines]:
    database = None if vars(options).get("no_cache") else Database(library_path(), warn, options.profile)
    engine, workers = options.engine or settings.engine_command, options.workers or settings.workers
    engines = Engines(ReviewOptions(engine, options.depth or settings.depth, workers), database, warn)
    try:
        if warm_up:
            engines.start()
        yield engines
    finally:
        engines.close()
        if database:
            database.close()
