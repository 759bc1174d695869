"""Adding many games at once. `prepare` does the slow part and needs no library, so it can run in any process."""

import itertools
import sqlite3
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import partial

from chessrank_desktop.base.progress import Progress, ignore_progress
from chessrank_desktop.library.copies import known_copy, take_in
from chessrank_desktop.library.database import Database
from chessrank_desktop.library.index import Copy, read_copy
from chessrank_desktop.pgn.game import GameError
from chessrank_desktop.pgn.split import RawGame

_BATCH = 50
"""Games to a transaction: few enough that an edit in the window never waits long for its turn."""


@dataclass
class Imported:
    ids: list[int] = field(default_factory=list)
    """Of every game that was offered and is now in the library."""
    new: list[int] = field(default_factory=list)
    unsaved: int = 0
    """How many the library could not take, for a reason that it has reported."""


Prepared = list[Copy | GameError]
"""For each game of a batch, its copy, or why it cannot be read."""
PrepareJob = Callable[[], Prepared]


def in_turn(jobs: Iterable[PrepareJob]) -> Iterator[Prepared]:
    return (job() for job in jobs)


def import_games(
    database: Database,
    raws: Iterable[RawGame],
    warn: Callable[[str], None],
    progress: Progress = ignore_progress,
    *,
    restore: bool = True,
    run_each: Callable[[Iterable[PrepareJob]], Iterable[Prepared]] = in_turn,
) -> Imported:
    """What was stored before `progress` stops it stays. A game that cannot be read costs no other.

    `run_each` may hand the jobs to other processes, and gives their results in order.
    """
    total, done, waiting = Imported(), 0, iter(raws)

    def advance(games: int) -> None:
        nonlocal done
        done += games
        progress(done, None)

    def jobs() -> Iterator[PrepareJob]:
        """Games that are in the library word for word need no preparing."""
        while not total.unsaved and (batch := list(itertools.islice(waiting, _BATCH))):
            ids = database.change(partial(_known_ids, batch, restore)) or [None] * len(batch)
            total.ids += filter(None, ids)
            unknown = [raw for raw, game_id in zip(batch, ids, strict=True) if game_id is None]
            advance(len(batch) - len(unknown))
            if unknown:
                yield partial(prepare, unknown)

    for prepared in run_each(jobs()):
        store(database, [each for each in prepared if isinstance(each, Copy)], total, restore=restore)
        for each in prepared:
            for warning in each.warnings if isinstance(each, Copy) else [str(each)]:
                warn(warning)
        advance(len(prepared))
    return total


def prepare(raws: Sequence[RawGame]) -> Prepared:
    prepared: Prepared = []
    for raw in raws:
        try:
            prepared.append(read_copy(raw, limited=True))
        except GameError as error:
            prepared.append(error)
    return prepared


def store(database: Database, copies: Sequence[Copy], total: Imported, *, restore: bool) -> None:
    """In one transaction, adding to `total`. Without `restore`, a game that the player has deleted stays so."""

    def take_all(connection: sqlite3.Connection) -> list[tuple[int | None, bool]]:
        taken = (take_in(connection, copy, even_purged=restore) for copy in copies)
        return [(_shown(connection, game_id, restore), is_new) for game_id, is_new in taken]

    stored = database.change(take_all)
    total.unsaved += len(copies) if stored is None else 0
    total.ids += [game_id for game_id, _ in stored or () if game_id]
    total.new += [game_id for game_id, is_new in stored or () if game_id and is_new]


def _known_ids(raws: Sequence[RawGame], restore: bool, connection: sqlite3.Connection) -> list[int | None]:
    return [_shown(connection, known_copy(connection, raw), restore) for raw in raws]


def _shown(connection: sqlite3.Connection, game_id: int | None, restore: bool) -> int | None:
    """The id, or 0 for a game that stays deleted."""
    if restore:
        connection.execute("DELETE FROM deleted WHERE game = ?", (game_id,))
    return 0 if connection.execute("SELECT 1 FROM deleted WHERE game = ?", (game_id,)).fetchone() else game_id
