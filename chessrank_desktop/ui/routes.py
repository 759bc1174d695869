"""Where a page can send the player."""

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Protocol

import chess

from chessrank_desktop.app.games.picks import Pick
from chessrank_desktop.base.moves import MoveList

if TYPE_CHECKING:  # It would slow the launch.
    from chessrank_desktop.app.training.session import TrainingSession


class Routes(Protocol):
    @property
    def training(self) -> "TrainingSession":
        """Whatever begins there comes to the front."""

    def open_game(self, pick: Pick) -> None: ...

    def open_file(self, path: Path) -> None: ...

    def open_line(self, line: MoveList, side: chess.Color, *, play: bool = False) -> None:
        """Analyse the position at the end of `line`, or with `play`, play on from it."""

    def enter_game(self, line: MoveList) -> None:
        """As from a scoresheet that begins with these moves."""

    def show_report(self, game_ids: Sequence[int] = ()) -> None:
        """On these games of the library. Without any, on the player's."""

    def show_library(self, position: chess.Board | None = None) -> None:
        """With `position`, the games that reach it."""

    def show_openings(self, line: MoveList, side: chess.Color) -> None: ...

    def shown_position(self) -> chess.Board:
        """The one on the board that was looked at last."""
