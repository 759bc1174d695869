"""Small things to remember between starts, for each profile: how far a sync got, what a form held, what was said."""

import json
from typing import Any

from chessrank_desktop.library.database import Database


def remember(database: Database, key: str, value: object) -> None:
    """`value` is anything that JSON can hold."""
    database.transact(("INSERT OR REPLACE INTO state VALUES (profile(), ?, ?)", (key, json.dumps(value))))


def recall(database: Database, key: str, default: Any = None) -> Any:
    try:
        return json.loads(database.first("SELECT value FROM state WHERE profile = profile() AND key = ?", key))
    except (TypeError, ValueError):
        return default


def first_time(database: Database, key: str) -> bool:
    """True once for each key, however many windows ask."""
    add = "INSERT OR IGNORE INTO state VALUES (profile(), ?, 'true')"
    return bool(database.change(lambda connection: connection.execute(add, (key,)).rowcount))
