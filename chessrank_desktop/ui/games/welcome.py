"""What the window shows before any game is open."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QWidget

from chessrank_desktop.ui.board.view import BoardView
from chessrank_desktop.ui.kit.widgets import STRETCH, button, column, holder, label, row

_RECENT_SHOWN = 3


class Welcome(QWidget):
    def __init__(
        self, ways: Mapping[str, Callable[[], object]], recent: Sequence[str], open_file: Callable[[Path], object]
    ) -> None:
        """The first of `ways` is the main one."""
        super().__init__()
        self.board = BoardView()
        self.board.setMaximumSize(480, 480)
        self.buttons = {
            name: button(name, action, "" if index else "primary") for index, (name, action) in enumerate(ways.items())
        }
        for each in self.buttons.values():
            each.setMinimumHeight(38)
        files = [
            button(Path(name).name[:44].replace("&", "&&"), partial(open_file, Path(name)), "flat", name)
            for name in recent[:_RECENT_SHOWN]
        ]
        about = "Every move labelled and explained by Stockfish, on your own computer. You can also drop a file here."
        words = column(label("Review a game", "title"), label(about, "dim", wrap=True))
        words.setContentsMargins(0, 0, 0, 12)
        recents = [label("Recent", "caption", centred=True), *files] if files else []
        panel = holder(column(STRETCH, words, *self.buttons.values(), *recents, STRETCH, gap=8))
        panel.setFixedWidth(360)
        self.setLayout(row(STRETCH, (self.board, 100), panel, STRETCH, gap=56, margin=24))
