"""What every mode can be told. Unless it says otherwise, input does nothing."""

from collections.abc import Sequence

import chess
from chess.pgn import GameNode

from chessrank_desktop.app.board.scene import Arrow
from chessrank_desktop.app.board.view import Action, View
from chessrank_desktop.app.model import Working
from chessrank_desktop.base.moves import MoveList


class Mode(Working):
    """It is drawn again whenever one of its attributes is set, or a state that it follows changes.

    It has no `Services`. Its session hands it the few things that it uses.
    """

    bottom = chess.WHITE
    """The side at the bottom of the board."""
    analyses = False
    """Whether moves off the main line are searched and judged as they are shown."""
    takes_many_moves = False
    """Whether a player who has typed a move will type another."""

    def view(self) -> View:
        raise NotImplementedError

    def play(self, move: chess.Move) -> None:
        """The player made a move on the board."""

    def explore(self, line: MoveList, position: int) -> None:
        """The player clicked on a move of a line. It leads to `position`."""

    def choose(self, node: GameNode) -> None:
        """The player clicked on a move in the list."""

    def draw(self, arrow: Arrow) -> None:
        """The player drew on the board."""

    def begin_note(self, node: GameNode | None) -> None:
        """None ends the typing."""

    def write_note(self, text: str) -> None:
        """The note that is being typed now reads so."""

    def menu(self) -> Sequence[Sequence[Action]]:
        """For the move shown, in sections. Their keys work without it being opened."""
        return ()

    def tick(self) -> None:
        """The view's `wait_ms` have passed."""

    def leave(self) -> None:
        """Another mode takes over, so any work of this one should end."""
        self.cancel_all()
