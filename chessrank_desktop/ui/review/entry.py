"""What stands in the summary's place while a position is analysed: the way from entered moves to a review."""

from dataclasses import replace

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from chessrank_desktop.games.write import write_game
from chessrank_desktop.ui.kit.widgets import STRETCH, Field, button, column, label
from chessrank_desktop.ui.review.session import Session

_ABOUT = "To review a game from a scoresheet, play its moves on the board or type them. Ctrl+Z takes back a change."


class EntryPanel(QWidget):
    entered = Signal(str)
    """The moves as PGN."""

    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self.names = {tag: Field(f"{tag}'s name", f"{tag}'s name") for tag in ("White", "Black")}
        self.review = button("Review these moves", self._enter, "primary")
        about = label("Analysis", "heading"), label(_ABOUT, "dim", wrap=True)
        self.setLayout(column(*about, *self.names.values(), self.review, STRETCH, gap=10, margin=14))
        session.opened.connect(self._clear)
        session.moved.connect(lambda: self.review.setEnabled(bool(session.listed.nodes)))

    def _clear(self) -> None:
        for field in self.names.values():
            field.clear()

    def _enter(self) -> None:
        game = self._session.listed
        names = {tag: name for tag, field in self.names.items() if (name := field.text().strip())}
        self.entered.emit(write_game(replace(game, tags={**game.tags, **names}, result=game.moves.boards[-1].result())))
