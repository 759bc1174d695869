"""Practice history. It is filed by position, so it outlives the games and any change of verdicts."""

from chessrank_desktop.library.database import Database


def saved_cards(database: Database) -> dict[str, str]:
    return dict(database.read("SELECT puzzle, card FROM cards"))


def save_attempt(database: Database, puzzle: str, at: float, grade: int, card: str) -> None:
    database.transact(
        ("INSERT INTO attempts VALUES (?, ?, ?)", (puzzle, at, grade)),
        ("INSERT OR REPLACE INTO cards VALUES (?, ?)", (puzzle, card)),
    )
