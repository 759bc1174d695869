"""Bringing in the new games of the player's accounts and folders, and reviewing them. All of it blocks.

Each step saves how far it got, so pausing is cancelling, and the next call goes on from there.
"""

import os
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path

from chessrank_desktop.app.library.jobs import add_games
from chessrank_desktop.app.library.reviewing import review_saved_games
from chessrank_desktop.app.services import Services
from chessrank_desktop.app.work.runner import Task
from chessrank_desktop.base.errors import ChessRankError, cause_text
from chessrank_desktop.library import state
from chessrank_desktop.library.database import Database
from chessrank_desktop.library.importing import import_games
from chessrank_desktop.library.reviews import unreviewed_games
from chessrank_desktop.pgn.game import GameError
from chessrank_desktop.pgn.reader import Warn, scan_file, scan_text
from chessrank_desktop.pgn.split import RawGame
from chessrank_desktop.review.analysis import Priority
from chessrank_desktop.sources.links import Site
from chessrank_desktop.sources.online import fetch_games, fetch_new_games
from chessrank_desktop.system.language import _
from chessrank_desktop.system.settings import Account, Settings
from chessrank_desktop.system.web import Offline

FIRST_GAMES = 100
"""Of an account that is new."""
_TO_REVIEW = "sync to review"


@dataclass
class Fetched:
    new: int = 0
    offline: list[str] = field(default_factory=list)
    """The sites that could not be reached."""
    faults: list[str] = field(default_factory=list)
    """A source that failed costs no other."""
    warnings: list[str] = field(default_factory=list)


def fetch_new(
    task: Task,
    database: Database,
    settings: Settings,
    began: Callable[[str], object] = lambda _source: None,
    first_games: int | None = None,
) -> Fetched:
    """`began` is posted the name of each source in turn."""
    fetched = Fetched()
    for folder in settings.folders:
        task.post(partial(began, folder))
        _read_folder(task, database, Path(folder), fetched)
    for account in settings.accounts:
        site = Site(account.site)
        task.post(partial(began, site.label))
        try:
            if site.label not in fetched.offline:
                _fetch_account(task, database, account, first_games or FIRST_GAMES, settings.contact, fetched)
        except Offline:
            fetched.offline.append(site.label)
        except ChessRankError as error:
            fetched.faults.append(str(error))
    return fetched


def fetch_latest(task: Task, database: Database, account: Account, count: int, contact: str) -> list[int]:
    """Their ids, newest first. The account's next sync brings them again, and tells of their faults."""
    site, unheard = Site(account.site), list[str]().append
    try:
        texts = list(fetch_games(account.name, site, count, task.progress, unheard, contact))
    except Offline as error:
        text = _("{site} cannot be reached. Check that you are online, and try again.")
        raise ChessRankError(text.format(site=site.label)) from error
    return import_games(database, scan_text("\n\n".join(texts), unheard), unheard, task.progress).ids


def queue_reviews(database: Database, ids: Iterable[int]) -> None:
    state.remember(database, _TO_REVIEW, sorted({*state.recall(database, _TO_REVIEW, ()), *ids}))


def waiting_games(database: Database) -> list[int]:
    """Those that a sync brought in and that have no review yet, newest first."""
    brought = set(state.recall(database, _TO_REVIEW, ()))
    return [game_id for game_id in unreviewed_games(database) if game_id in brought] if brought else []


def review_new(task: Task, services: Services) -> int:
    """Returns how many games that was. It gives way to any other use of the engines."""
    database = services.database
    brought = set(state.recall(database, _TO_REVIEW, ()))
    reviewed = review_saved_games(task, services, waiting_games(database), Priority.BACKGROUND)
    if brought:
        state.remember(database, _TO_REVIEW, sorted(set(state.recall(database, _TO_REVIEW, ())) - brought))
    return reviewed


def _fetch_account(
    task: Task, database: Database, account: Account, first_games: int, contact: str, fetched: Fetched
) -> None:
    key, warn = f"sync {account.site} {account.name.lower()}", fetched.warnings.append
    cursor = state.recall(database, key, "")
    texts, cursor = fetch_new_games(account.name, Site(account.site), cursor, first_games, task.progress, warn, contact)
    if not texts or _add(task, database, scan_text("\n\n".join(texts), warn), warn, fetched):
        state.remember(database, key, cursor)


def _read_folder(task: Task, database: Database, folder: Path, fetched: Fetched) -> None:
    """A file is read again when its size or its time has changed."""
    key = f"sync folder {os.fsencode(folder).decode(errors='backslashreplace')}"
    before = state.recall(database, key, {})
    read: dict[str, list[int]] = {}
    for path, stamp in _pgn_files(task, folder, fetched):
        if before.get(str(path)) == stamp or _read_file(task, database, path, fetched):
            read[str(path)] = stamp
    if read != before:
        state.remember(database, key, read)


def _read_file(task: Task, database: Database, path: Path, fetched: Fetched) -> bool:
    """False if it is worth another try, even unchanged."""

    def warn(text: str) -> None:
        fetched.warnings.append(text if str(path) in text else f"{path}: {text}")

    try:
        return _add(task, database, scan_file(path, warn), warn, fetched)
    except GameError as error:
        warn(str(error))
        return not isinstance(error.__cause__, OSError)


def _pgn_files(task: Task, folder: Path, fetched: Fetched) -> Iterator[tuple[Path, list[int]]]:
    def failed(error: OSError) -> None:
        text = _("Cannot read {path}: {cause}.")
        fetched.faults.append(text.format(path=error.filename, cause=cause_text(error)))

    for parent, _folders, names in os.walk(folder, onerror=failed):
        task.check()
        for path in (Path(parent, name) for name in sorted(names) if name.lower().endswith(".pgn")):
            try:
                if path.is_file() and not path.name.startswith("."):
                    stat = path.stat()
                    yield path, [stat.st_size, stat.st_mtime_ns]
            except OSError as error:
                failed(error)


def _add(task: Task, database: Database, games: Iterable[RawGame], warn: Warn, fetched: Fetched) -> bool:
    """Whether all were saved. Games seen before are queued too: a sync may have ended before it queued them."""
    imported = add_games(task, database, games, warn, restore=False)
    fetched.new += len(imported.new)
    queue_reviews(database, imported.ids)
    if imported.unsaved:
        fetched.faults.append(_("Not all of the games could be saved."))
    return not imported.unsaved
