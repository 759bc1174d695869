"""The player's two repertoires, and the latest changes to each, so that they can be taken back."""

import contextlib
import json
import sqlite3
import time
from collections import defaultdict
from collections.abc import Callable
from typing import NamedTuple

import chess

from chessrank_desktop.library.database import Database
from chessrank_desktop.pgn.comments import prose

_OURS = "profile = profile() AND color = ?"
_STEPS = "FROM state WHERE profile = profile() AND key GLOB ? || ' *'"
_MOST_STEPS = 100


class Entries(NamedTuple):
    """By EPD. As a change, it has only the positions that differ, and an empty value removes one."""

    moves: dict[str, list[str]]
    """In UCI, the main one first."""
    notes: dict[str, str]


def saved_entries(database: Database, color: chess.Color) -> Entries:
    return database.use(lambda connection: _read(connection, color)) or Entries({}, {})


def prepared_moves(database: Database, color: chess.Color, board: chess.Board) -> list[chess.Move]:
    """The main one first. They are the opponent's where it is their turn."""
    find = f"SELECT move FROM repertoire_moves WHERE {_OURS} AND epd = ? ORDER BY rank"
    legal = {} if board.chess960 else {move.uci(): move for move in board.legal_moves}
    return [legal[uci] for uci in database.column(find, color, board.epd()) if uci in legal]


def change_entries(database: Database, color: chess.Color, change: Callable[[Entries], Entries]) -> bool:
    """`change` gets them all, and gives them all back. False if it could not be saved."""

    def work(connection: sqlite3.Connection) -> bool:
        old = _read(connection, color)
        new = change(old)
        if any(back := _differences(new, old)):
            _write(connection, color, _differences(old, new))
            connection.execute(f"DELETE {_STEPS}", (_stack(color, redo=True),))
            last = _last_step(connection, _stack(color))
            typing_on = last and not (back.moves or last[1].moves) and back.notes.keys() == last[1].notes.keys()
            if not (typing_on and _only_adds(back, new)):
                _push(connection, _stack(color), back)
        return True

    return bool(database.change(work, durable=True))


def take_back(database: Database, color: chess.Color, *, redo: bool = False) -> bool | None:
    """False if there is nothing to undo, or to redo. None if it could not be saved."""

    def work(connection: sqlite3.Connection) -> bool:
        if last := _last_step(connection, _stack(color, redo=redo)):
            old = _read(connection, color)
            connection.execute("DELETE FROM state WHERE rowid = ?", (last[0],))
            _write(connection, color, last[1])
            _push(connection, _stack(color, redo=not redo), _differences(_read(connection, color), old))
        return bool(last)

    return database.change(work, durable=True)


def _read(connection: sqlite3.Connection, color: chess.Color) -> Entries:
    moves, find = defaultdict(list), f"SELECT epd, move FROM repertoire_moves WHERE {_OURS} ORDER BY rank"
    for epd, move in connection.execute(find, (color,)):
        moves[epd].append(move)
    notes = connection.execute(f"SELECT epd, comment FROM repertoire_notes WHERE {_OURS}", (color,))
    return Entries(dict(moves), dict(notes))


def _write(connection: sqlite3.Connection, color: chess.Color, change: Entries) -> None:
    now = time.time()
    for table, changed in (("repertoire_moves", change.moves), ("repertoire_notes", change.notes)):
        connection.executemany(f"DELETE FROM {table} WHERE {_OURS} AND epd = ?", ((color, epd) for epd in changed))
    moves = ((color, epd, move, rank, now) for epd, each in change.moves.items() for rank, move in enumerate(each))
    connection.executemany("INSERT INTO repertoire_moves VALUES (profile(), ?, ?, ?, ?, ?)", moves)
    notes = ((color, epd, note) for epd, note in change.notes.items() if note)
    connection.executemany("INSERT INTO repertoire_notes VALUES (profile(), ?, ?, ?)", notes)


def _differences(old: Entries, new: Entries) -> Entries:
    """The change that makes `new` of `old`."""
    moves = {epd: new.moves.get(epd, []) for epd in old.moves | new.moves if old.moves.get(epd) != new.moves.get(epd)}
    notes = {epd: new.notes.get(epd, "") for epd in old.notes | new.notes if old.notes.get(epd) != new.notes.get(epd)}
    return Entries(moves, notes)


def _only_adds(back: Entries, new: Entries) -> bool:
    """A note is saved as it is typed. That is one step, but what was deleted from it can always be brought back."""
    pairs = ((prose([note]), prose([new.notes.get(epd, "")])) for epd, note in back.notes.items())
    return all(now != before and now.startswith(before) for before, now in pairs)


def _stack(color: chess.Color, *, redo: bool = False) -> str:
    return f"repertoire {'redo' if redo else 'undo'} {chess.COLOR_NAMES[color]}"


def _last_step(connection: sqlite3.Connection, stack: str) -> tuple[int, Entries] | None:
    with contextlib.suppress(TypeError, ValueError):  # There is none, or it is damaged.
        row, step = connection.execute(f"SELECT rowid, value {_STEPS} ORDER BY rowid DESC", (stack,)).fetchone()
        return row, Entries(*json.loads(step))
    return None


def _push(connection: sqlite3.Connection, stack: str, step: Entries) -> None:
    connection.execute("INSERT INTO state VALUES (profile(), ? || ' ' || random(), ?)", (stack, json.dumps(step)))
    old = f"SELECT rowid {_STEPS} ORDER BY rowid DESC LIMIT -1 OFFSET {_MOST_STEPS}"
    connection.execute(f"DELETE FROM state WHERE rowid IN ({old})", (stack,))
