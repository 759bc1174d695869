"""The list of keys."""

from PySide6.QtWidgets import QWidget

from chessrank_desktop.ui.dialogs.dialog import Dialog
from chessrank_desktop.ui.kit.widgets import grid, label

_KEYS = {
    "Left, Right": "Step",
    "Home or Up": "First position",
    "End or Down": "Last position",
    "PageUp, PageDown": "Previous, next game",
    "N, Shift+N": "Next, previous key moment",
    "F": "Flip the board",
    "D": "Go deeper",
    "T": "Show the threat",
    "R": "Retry this move",
    "H, A, N, G": "Puzzles: hint, answer, next, game",
    "Esc": "Stop; leave a side line",
    "M": "Type a move",
    "Ctrl+Z": "Take back an entered move",
    "1, 2, 3": "Play through an engine line",
    "L": "Play through the reason's line",
    "V": "The file's variations on this move",
    "Ctrl+O": "Open a file",
    "Ctrl+V": "Paste PGN, a FEN or a link",
    "Ctrl+I": "Import from a site",
    "Ctrl+N": "Set up a position",
    "Ctrl+S": "Export annotated PGN",
    "Ctrl+Shift+C": "Copy PGN",
    "Ctrl+Shift+F": "Copy FEN",
    "Ctrl+1 to Ctrl+4": "Change the tab",
    "Ctrl+,": "Settings",
    "Ctrl+Q": "Quit",
}


class KeysDialog(Dialog):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent, "Keys")
        table = grid(22, 9)
        for index, (keys, action) in enumerate(_KEYS.items()):
            half, line = divmod(index, (len(_KEYS) + 1) // 2)
            table.addWidget(label(keys, "strong"), line, 2 * half)
            table.addWidget(label(action, "dim"), line, 2 * half + 1)
        self.lay_out(table)
