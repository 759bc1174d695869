"""Summaries of reviewed games, kept in the library until anything that shaped them changes."""

import functools
import sys
from pathlib import Path

from chessrank_desktop import __version__
from chessrank_desktop.games.game import Game, text_digest
from chessrank_desktop.library.games import add_game, identity
from chessrank_desktop.library.summaries import cache_summary, cached_summary
from chessrank_desktop.openings.names import INDEX
from chessrank_desktop.report.summary import Summary, read_summary, summarise
from chessrank_desktop.review.analysis import Analysis
from chessrank_desktop.review.reviewer import Reviewer
from chessrank_desktop.review.verdicts import CONSTANTS_FILE, score_game

_DERIVING_PACKAGES = ("base", "games", "scoring", "review", "coach", "report")
_NEVER_CURRENT = "never current"


@functools.cache
def _program_stamp() -> str:
    """Changes with the code and the constants, also between releases. A bundle has no source, only itself."""
    package = Path(__file__).parent.parent
    sources = [file for name in _DERIVING_PACKAGES for file in sorted((package / name).glob("*.py"))]
    stats = (file.stat() for file in [*(sources or [Path(sys.executable)]), CONSTANTS_FILE, INDEX])
    return text_digest(" ".join([__version__, *(f"{stat.st_size}:{stat.st_mtime_ns}" for stat in stats)]))


class Summaries:
    def __init__(self, reviewer: Reviewer) -> None:
        self._reviewer = reviewer

    def find(self, pgn: str) -> Summary | None:
        database, engine = self._reviewer.database, self._reviewer.engine
        return read_summary(cached_summary(database, pgn, self._rules(engine)) if database and engine else None)

    def find_earlier(self, pgn: str) -> Summary | None:
        """From the game's last review, whatever the engine and the depth were."""
        database = self._reviewer.database
        return read_summary(cached_summary(database, pgn) if database else None)

    def make(self, game: Game, analysis: Analysis) -> Summary:
        """Also puts the game in the library."""
        summary = summarise(game, score_game(game.moves, analysis.positions, 1), identity(game))
        database = self._reviewer.database
        # A warning names the game by its place in one file, which the same text need not have in another.
        rules = _NEVER_CURRENT if game.warnings else self._rules(analysis.engine)
        if database and (game_id := add_game(database, game)):
            cache_summary(database, game.text, game_id, rules, summary.to_json())
        return summary

    def keep(self, game: Game, analysis: Analysis) -> None:
        """For a game that was reviewed on its own, so that a Report finds it ready."""
        if self._reviewer.database and game.nodes and not self.find(game.text):
            self.make(game, analysis)

    def _rules(self, engine: str) -> str:
        return f"{_program_stamp()} {self._reviewer.stored.digest} {self._reviewer.options.depth} {engine}"
