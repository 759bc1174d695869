"""How the player has fared from a position before."""

from collections.abc import Sequence

import chess
from chess.pgn import GameNode

from chessrank_desktop.app.model import Model
from chessrank_desktop.app.players import own_names
from chessrank_desktop.app.review.current_game import CurrentGame
from chessrank_desktop.app.work.runner import Task
from chessrank_desktop.library.database import Database
from chessrank_desktop.library.listing import Filter
from chessrank_desktop.library.positions import continuations
from chessrank_desktop.repertoire.tree import total
from chessrank_desktop.repertoire.words import points
from chessrank_desktop.system.language import ngettext

_LEAST_PLY = 2
"""Before this, a position says little more than the colour does."""
_LAST_SHARED_PLY = 40
"""Games seldom meet after this."""
_SETTLE_SECONDS = 0.15


class Visits(Model):
    def __init__(self, current: CurrentGame) -> None:
        super().__init__(current.services)
        self._current = current
        self.sentences: dict[GameNode, str] = {}

    def want(self, node: GameNode) -> None:
        services, current = self.services, self._current
        autosave, side, board = current.autosave, current.side, current.game.board(node)
        self.cancel("count")
        if side is None or node in self.sentences or board.ply() > _LAST_SHARED_PLY:
            return
        names = (*own_names(services.settings), current.record.player(side))

        def work(task: Task) -> str:
            task.pause(_SETTLE_SECONDS)
            return been_here(services.database, names, side, board, autosave.game_id)

        def done(sentence: str) -> None:
            self.sentences |= {node: sentence}

        self.start("count", work, done)


def been_here(
    database: Database, names: Sequence[str], side: chess.Color, board: chess.Board, without: int | None = None
) -> str:
    """A sentence, or none if no other game of the player's got here. `without` is the open game's id. It blocks."""
    if not names or board.ply() < _LEAST_PLY:
        return ""
    tally = total(continuations(database, Filter(tuple(names), side), board, without))
    text = ngettext(
        "You have been here {count:,} other time, and scored {points}.",
        "You have been here {count:,} other times, and scored {points}.",
        tally.games,
    )
    return text.format(count=tally.games, points=points(tally)) if tally.games else ""
