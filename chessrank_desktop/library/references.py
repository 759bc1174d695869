"""Collections of other people's games, for the explorer.

The library keeps each file's path, and the cache counts its moves by position. The games themselves are stored
nowhere, so no list or statistic can meet them.
"""

import sqlite3
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from itertools import islice
from pathlib import Path
from typing import NamedTuple

import chess

from chessrank_desktop.base.progress import Progress
from chessrank_desktop.library.database import Database
from chessrank_desktop.library.importing import prepare
from chessrank_desktop.library.index import Copy
from chessrank_desktop.library.path import coded_move, first_steps, position_hash
from chessrank_desktop.library.positions import Tally
from chessrank_desktop.pgn.game import GameError
from chessrank_desktop.pgn.reader import Warn
from chessrank_desktop.pgn.split import RawGame
from chessrank_desktop.system.language import _, ngettext

PLIES = 40
"""Games seldom meet after this."""
_BATCH = 200


class Reference(NamedTuple):
    title: str
    source: Path
    games: int | None
    """None while its moves are not in the cache."""


class _Counted(NamedTuple):
    rows: list[tuple[bytes, bytes, int, int, int, int]]
    games: int
    faults: list[str]


def saved_references(database: Database) -> list[Reference]:
    find = """SELECT title, source, (SELECT games FROM reference_files WHERE path = source AND games IS NOT NULL)
              FROM collections WHERE profile = profile() ORDER BY id"""
    return [Reference(title, Path(source), games) for title, source, games in database.read(find)]


def reference_moves(database: Database, board: chess.Board, side: chess.Color) -> list[tuple[chess.Move | None, Tally]]:
    """The most frequent first, with the results for `side`."""
    won, lost = ("white_wins", "black_wins") if side else ("black_wins", "white_wins")
    find = f"""SELECT move, sum(played), sum({won}), sum(draws), sum({lost})
               FROM reference_moves JOIN reference_files ON id = file
               WHERE position = ? AND games IS NOT NULL
               AND path IN (SELECT source FROM collections WHERE profile = profile())
               GROUP BY move ORDER BY 2 DESC, move"""
    return [(coded_move(code), Tally(*tally)) for code, *tally in database.read(find, position_hash(board))]


def add_reference(
    database: Database,
    path: Path,
    games: Iterable[RawGame],
    warn: Warn,
    progress: Progress,
    run_each: Callable[[Iterable[Callable[[], _Counted]]], Iterator[_Counted]],
) -> None:
    """All or nothing: an earlier reading of this file serves until the new one is whole. Raises `GameError`."""
    database.require_file()
    source, coming = str(path.absolute()), iter(games)
    begin = "INSERT INTO reference_files (path) VALUES (?)"
    file = database.use(lambda connection: connection.execute(begin, (source,)).lastrowid)
    count, faults = 0, list[str]()
    try:
        for batch in run_each(partial(_count, raws) for raws in iter(lambda: list(islice(coming, _BATCH)), [])):
            if not database.use(partial(_add_counts, file, batch)):
                raise GameError(_("Its moves could not be saved."))
            count, faults = count + batch.games, faults + batch.faults
            progress(count, None)
        if not count:
            raise GameError(" ".join([_("It has no game with moves."), *faults[:1]]))
    except BaseException:
        database.transact(*_forget("id = ?", file))
        raise
    listed = """INSERT INTO collections (profile, title, source) SELECT profile(), ?, ?
                WHERE NOT EXISTS (SELECT 1 FROM collections WHERE profile = profile() AND source = ?)"""
    database.transact(
        *_forget("path = ? AND id != ?", source, file),
        ("UPDATE reference_files SET games = ? WHERE id = ?", (count, file)),
        (listed, (path.name.partition(".pgn")[0], source, source)),
    )
    if faults:
        text = ngettext("{count:,} game was left out.", "{count:,} games were left out.", len(faults))
        warn(f"{text.format(count=len(faults))} {faults[0]}")


def remove_reference(database: Database, source: Path) -> None:
    """The file itself stays."""
    unlist = "DELETE FROM collections WHERE profile = profile() AND source = ?"
    database.transact(
        (unlist, (str(source),)), *_forget("path = ? AND path NOT IN (SELECT source FROM collections)", str(source))
    )


def _forget(condition: str, *values: object) -> list[tuple[str, Sequence[object]]]:
    return [
        (f"DELETE FROM reference_moves WHERE file IN (SELECT id FROM reference_files WHERE {condition})", values),
        (f"DELETE FROM reference_files WHERE {condition}", values),
    ]


def _add_counts(file: int | None, batch: _Counted, connection: sqlite3.Connection) -> bool:
    add = """INSERT INTO reference_moves VALUES (?, ?, ?, ?, ?, ?, ?) ON CONFLICT (position, file, move) DO UPDATE SET
             played = played + excluded.played, white_wins = white_wins + excluded.white_wins,
             draws = draws + excluded.draws, black_wins = black_wins + excluded.black_wins"""
    connection.executemany(add, ((file, *row) for row in batch.rows))
    return True


def _count(raws: Sequence[RawGame]) -> _Counted:
    """It runs in a worker process."""
    prepared = prepare(raws)
    games = [each for each in prepared if isinstance(each, Copy) and each.listing.plies]
    results = defaultdict[tuple[bytes, bytes], Counter[str]](Counter)
    for game in games:
        for step in first_steps(game.path, min(PLIES, game.listing.plies)).items():
            results[step][game.listing.result] += 1
    rows = [
        (*step, found.total(), found["1-0"], found["1/2-1/2"], found["0-1"]) for step, found in sorted(results.items())
    ]
    return _Counted(rows, len(games), [str(each) for each in prepared if isinstance(each, GameError)])
