"""What the engine said, filed by the moves: a review a chunk at a time, and the deeper checks of its verdicts."""

import zlib
from collections.abc import Collection, Sequence

from chessrank_desktop.base.evaluation import Evaluation, format_line, parse_line
from chessrank_desktop.base.moves import MoveList
from chessrank_desktop.library.database import Database


class SavedChunks:
    """All that is saved for one game.

    A chunk is a row of text for each search (the depth, a tab and the line) and a last row with their checksum.
    SQLite does not notice damage within a value, and a chunk that fails the check is searched again.
    """

    def __init__(self, database: Database, game: MoveList) -> None:
        self._database = database
        self._digest = game.digest
        self._texts = dict(database.read("SELECT key, evaluations FROM chunks WHERE moves_digest = ?", self._digest))

    def depths(self) -> list[int]:
        """Those at which the game has been searched, the deepest first."""
        return sorted({each.depth for key in self._texts for each in self.get(key) or () if each.depth}, reverse=True)

    def get(self, key: str) -> tuple[Evaluation, ...] | None:
        try:
            text, checksum = self._texts[key].rsplit("\n", 1)
            if checksum != _checksum(text):
                return None
            rows = (row.split("\t") for row in text.split("\n"))
            return tuple(Evaluation((parse_line(line),), int(depth)) for depth, line in rows)
        except (KeyError, ValueError, TypeError, AttributeError):  # Damage can also change a value's type.
            return None

    def put(self, key: str, evaluations: Sequence[Evaluation]) -> None:
        text = "\n".join(f"{evaluation.depth}\t{format_line(evaluation.best)}" for evaluation in evaluations)
        save = "INSERT OR REPLACE INTO chunks VALUES (?, ?, ?)"
        self._database.write_cache(save, self._digest, key, f"{text}\n{_checksum(text)}")


def _checksum(text: str) -> str:
    return f"{zlib.crc32(text.encode()):08x}"


def engine_name(database: Database, fingerprint: str) -> str | None:
    """The name that this command gave when it last ran, so that a saved review opens without starting it."""
    return database.first("SELECT name FROM engines WHERE fingerprint = ?", fingerprint) or None


def remember_engine(database: Database, fingerprint: str, name: str) -> None:
    database.write_cache("INSERT OR REPLACE INTO engine_names VALUES (?)", name)
    database.write_cache("INSERT OR REPLACE INTO engines VALUES (?, ?)", fingerprint, name)


def engine_names(database: Database) -> list[str]:
    """The engines that have searched for this library, the newest first. A review by any of them may be saved."""
    return database.column("SELECT name FROM engine_names ORDER BY rowid DESC")


def save_check(database: Database, moves_digest: str, ply: int, text: str) -> None:
    database.write_cache("INSERT OR REPLACE INTO checks VALUES (?, ?, ?)", moves_digest, ply, text)


def saved_checks(database: Database, moves_digest: str) -> dict[int, str]:
    """By ply."""
    return dict(database.read("SELECT ply, text FROM checks WHERE moves_digest = ?", moves_digest))


def save_doubts(database: Database, moves_digest: str, plies: Collection[int]) -> None:
    """The plies whose verdicts did not hold."""
    database.write_cache("INSERT OR REPLACE INTO doubts VALUES (?, ?)", moves_digest, sorted(plies))


def saved_doubts(database: Database, moves_digest: str) -> list[int]:
    find = "SELECT value FROM doubts, json_each(plies) WHERE moves_digest = ? AND json_valid(plies)"
    return database.column(find, moves_digest)
