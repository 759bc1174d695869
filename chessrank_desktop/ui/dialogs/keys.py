"""The list of keys, and what the board's and the move list's signs mean."""

from collections.abc import Mapping

from PySide6.QtCore import QSize
from PySide6.QtWidgets import QLayout, QWidget

from chessrank_desktop.system.language import _
from chessrank_desktop.ui.dialogs.dialog import Dialog, resize_within
from chessrank_desktop.ui.kit.art import icon
from chessrank_desktop.ui.kit.keys import key_text
from chessrank_desktop.ui.kit.layout import STRETCH, column, grid, row, rule, scrolled
from chessrank_desktop.ui.kit.theme import scaled
from chessrank_desktop.ui.kit.widgets import label

_KEYS = {
    _("Go through a game"): {
        "Left Right": _("One move back, one move on"),
        "Home End": _("Start, end of the game"),
        "Space": _("Start the walk-through, and go on"),
        "N Shift+N": _("Next, previous key moment"),
        "PgUp PgDown": _("Previous, next game"),
        "P": _("Play through the game, or pause"),
        "F": _("Flip the board"),
        "Esc": _("Stop, or go back to the game"),
    },
    _("Learn from a move"): {
        "R": _("Retry this move"),
        "T": _("Show the threat"),
        "L 1 2 3": _("Play the coach's moves, or the engine's"),
        "O": _("Play it out from here"),
        "B": _("Analyse this position"),
        "D Shift+D": _("Look deeper at this move, at all moves"),
        "A": _("Show or hide the coach's arrows"),
        "Y": _("Make this my move in my openings"),
        "H A N G": _("Puzzles: hint, answer, next, game"),
        "E D + -": _("Analysis: engine on or off, keep thinking, more or fewer lines"),
    },
    _("Write in a game"): {
        "C": _("Write a note"),
        "M": _("Type a move"),
        "Alt+1..Alt+6": _("Mark the move, from ! to ?!"),
        "V": _("The next variation on this move"),
        "Ctrl+Up Ctrl+Shift+Up": _("Move a variation up; make it the game"),
        "K": _("Correct the game with this move"),
        "Del": _("Delete from here"),
        "Ctrl+Z Ctrl+Shift+Z": _("Undo, redo"),
        "Ctrl+E": _("Game details"),
    },
    _("Open and save"): {
        "Ctrl+O Ctrl+V Ctrl+I": _("Open a file; paste; get games"),
        "Ctrl+N Ctrl+Shift+N": _("Set up a position; enter a game"),
        "Ctrl+S": _("Save the game with its comments"),
        "Ctrl+Shift+C Ctrl+Shift+F": _("Copy the game (PGN), the position (FEN)"),
        "Ctrl+1..Ctrl+7": _("Go to a tab"),
        "Ctrl+,": _("Settings"),
        "Ctrl+Q": _("Quit"),
    },
}
_SIGNS = {
    "holds": _("A deeper look agrees"),
    "doubtful": _("A deeper look is not so sure"),
    "trap": _("A trap was set, or walked into"),
}


class KeysDialog(Dialog):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent, _("Keys"))
        groups = [_group(heading, keys) for heading, keys in _KEYS.items()]
        table = row((column(*groups[:2], STRETCH, gap=16), 1), (column(*groups[2:], STRETCH, gap=16), 1), gap=32)
        drawing = _(
            "Drag with the right mouse button to draw an arrow, and click with it to ring a square. Hold Shift for "
            "red, Alt for blue, and both for yellow. Right-click a move in the list for notes and variations."
        )
        signs = row(gap=8)
        for name, meaning in _SIGNS.items():
            picture = label()
            picture.setPixmap(icon(name).pixmap(QSize(16, 16), self.devicePixelRatioF()))
            signs.addWidget(picture)
            signs.addWidget(label(meaning, "dim", wrap=True), 1)
        content = column(table, rule(), label(drawing, "dim", wrap=True), signs, STRETCH, gap=10)
        self.lay_out((scrolled(content, _("Keys")), 1))
        resize_within(self, parent, scaled(1040), scaled(700))


def _group(heading: str, keys: Mapping[str, str]) -> QLayout:
    table = grid(18, 4)
    table.setColumnMinimumWidth(0, scaled(170))
    table.setColumnStretch(1, 1)
    for line, (pressed, action) in enumerate(keys.items()):
        table.addWidget(label(_spelled(pressed), "strong", wrap=True), line, 0)
        table.addWidget(label(action, "dim", wrap=True), line, 1)
    return column(label(heading, "heading"), table)


def _spelled(keys: str) -> str:
    return " – ".join(map(key_text, keys.split("..")))
