"""Practice history. It is filed by position, so it outlives the games and any change of verdicts.

A deck is one kind of practice, with a schedule of its own.
"""

import datetime
import json
import sqlite3
from typing import NamedTuple

from chessrank_desktop.library.database import Database

PUZZLES = "puzzles"
_IN_DECK = "profile = profile() AND deck = ?"
_READABLE = "grade IN (1, 2, 3, 4) AND at BETWEEN 0 AND 1e10"


class Try(NamedTuple):
    deck: str
    puzzle: str
    at: float
    grade: int


def due_times(database: Database, deck: str = PUZZLES) -> dict[str, float]:
    """For each position that has been tried, when it is due again. The soonest comes first."""
    return dict(database.read(f"SELECT puzzle, due FROM cards WHERE {_IN_DECK} ORDER BY due", deck))


def tries_since(database: Database, since: float) -> list[Try]:
    """In every deck, the oldest first."""
    find = f"SELECT deck, puzzle, at, grade FROM attempts WHERE profile = profile() AND at >= ? AND {_READABLE}"
    return [Try(*row) for row in database.read(f"{find} ORDER BY at", since)]


def count_tries(database: Database, deck: str) -> int:
    return database.first(f"SELECT count(*) FROM attempts WHERE {_IN_DECK}", deck) or 0


def tried_between(database: Database, deck: str) -> dict[str, tuple[float, float]]:
    """By card, when it was tried first and last."""
    find = f"SELECT puzzle, min(at), max(at) FROM attempts WHERE {_IN_DECK} AND {_READABLE} GROUP BY puzzle"
    return {card: (first, last) for card, first, last in database.read(find, deck)}


def saved_card(database: Database, puzzle: str, deck: str = PUZZLES) -> str | None:
    return database.first(f"SELECT card FROM cards WHERE {_IN_DECK} AND puzzle = ?", deck, puzzle) or None


def saved_attempts(database: Database, puzzle: str, deck: str = PUZZLES) -> list[tuple[float, int]]:
    """The time and the grade of each try that can be read, the oldest first."""
    find = f"SELECT at, grade FROM attempts WHERE {_IN_DECK} AND puzzle = ? AND {_READABLE} ORDER BY at"
    return database.read(find, deck, puzzle)


def save_attempt(database: Database, puzzle: str, at: float, grade: int, card: str, deck: str = PUZZLES) -> bool:
    """`puzzle` is the position's EPD, and `card` is FSRS's JSON, which says when it is due. Whether it was saved."""
    due = datetime.datetime.fromisoformat(json.loads(card)["due"]).timestamp()

    def work(connection: sqlite3.Connection) -> bool:
        connection.execute("INSERT INTO attempts VALUES (NULL, profile(), ?, ?, ?, ?, NULL)", (deck, puzzle, at, grade))
        connection.execute("INSERT OR REPLACE INTO cards VALUES (profile(), ?, ?, ?, ?)", (deck, puzzle, card, due))
        return True

    return bool(database.change(work, durable=True))


def first_drilled(database: Database) -> dict[str, float]:
    """When each cause of the player's errors was first practised. Quiet errors go by their theme."""
    find = f"""SELECT iif(cause = 'other', errors.theme, cause) AS habit, min(at)
               FROM attempts JOIN errors ON epd = puzzle JOIN listings USING (game)
               WHERE attempts.profile = profile() AND deck = ? AND habit != '' AND {_READABLE} GROUP BY habit"""
    return dict(database.read(find, PUZZLES))
