"""What the modes that step through the open game have in common."""

from collections.abc import Callable
from functools import partial

import chess
from chess.pgn import GameNode

from chessrank_desktop.app.board.mode import Mode
from chessrank_desktop.app.board.move_rows import Row, rows_of
from chessrank_desktop.app.board.view import Keys, Player, players_of
from chessrank_desktop.app.model import Memo
from chessrank_desktop.app.review.current_game import CurrentGame

_AUTOPLAY_MS = 1300


class Browse(Mode):
    bare = False
    """Whether the move list leaves out signs, notes and variations."""

    def __init__(self, current: CurrentGame) -> None:
        super().__init__(current.runner)
        self.current, self.game = current, current.game
        self._autoplay = False
        self._rows = Memo[tuple[Row, ...]]()
        self.follow(current, self.game)

    @property
    def bottom(self) -> chess.Color:
        return self.current.bottom

    @bottom.setter
    def bottom(self, side: chess.Color) -> None:
        self.current.bottom = side

    @property
    def rows(self) -> tuple[Row, ...]:
        return self._rows.get((self.game.edits, self.game.result), partial(rows_of, self.game, bare=self.bare))

    @property
    def players(self) -> dict[chess.Color, Player]:
        return players_of(self.current.record, self.game.branch(self.game.cursor))

    @property
    def wait_ms(self) -> int | None:
        return _AUTOPLAY_MS if self._autoplay and self.game.cursor.variations else None

    @property
    def step_keys(self) -> Keys:
        game = self.game
        return {
            "Left": partial(self.move, game.back),
            "Right": partial(self.move, game.forward),
            "Home Up": partial(self.move, game.go_to, 0),
            "End Down": partial(self.move, game.go, game.cursor.end()),
            "P": self._toggle_autoplay,
            "PgUp": partial(self.current.open_neighbour, -1),
            "PgDown": partial(self.current.open_neighbour, 1),
        }

    def move(self, action: Callable[..., object], *arguments: object) -> None:
        """By the player's own hand, which ends autoplay."""
        self._autoplay = False
        action(*arguments)

    def choose(self, node: GameNode) -> None:
        self.move(self.game.go, node)

    def tick(self) -> None:
        self.game.forward()

    def _toggle_autoplay(self) -> None:
        self._autoplay = self.wait_ms is None
        if self._autoplay:
            self.tick()
