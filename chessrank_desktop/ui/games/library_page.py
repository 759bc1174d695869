"""The Library tab: every game that has been opened or reported on."""

import chess
from PySide6.QtCore import Signal
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QAbstractItemView, QWidget

from chessrank_desktop.games.tags import Tags, listing
from chessrank_desktop.library.games import delete_game, list_games
from chessrank_desktop.library.summaries import latest_summaries
from chessrank_desktop.report.summary import Summary, read_summary
from chessrank_desktop.ui.dialogs.dialog import confirm
from chessrank_desktop.ui.games.table import GameTable
from chessrank_desktop.ui.kit.tasks import Latest, Task
from chessrank_desktop.ui.kit.widgets import STRETCH, Card, button, column, label, row, shortcuts
from chessrank_desktop.ui.services import Services
from chessrank_desktop.wording import terms

_COLUMNS = {"White": 0, "Black": 0, "Result": 70, "White's accuracy": 130, "Black's accuracy": 130, "Date": 100}
_COLUMNS |= {"Opening": 0, "Event": 0}


class LibraryPage(QWidget):
    chosen = Signal(int)
    """A game's id."""

    def __init__(self, services: Services) -> None:
        super().__init__()
        self._database = services.database
        self._ids: list[int] = []
        self._open_id: int | None = None
        self._loading = Latest(self)
        self.table = GameTable("Library games", _COLUMNS)
        self.table.view.setSelectionMode(QAbstractItemView.SelectionMode.ExtendedSelection)
        self.table.chosen.connect(self._choose)
        self.count = label(role="dim")
        self.open = button("Open", lambda: self.table.step(0), "primary")
        self.delete = button("Delete…", self._ask_delete)
        head = row(label("Library", "heading"), self.count, STRETCH, self.delete, self.open, gap=10)
        self.setLayout(column(head, (Card(column(self.table)), 1), gap=12, margin=16))
        self.table.view.selectionModel().selectionChanged.connect(self._enable)
        self.table.view.rows.modelReset.connect(self._enable)
        self.table.view.rows.modelReset.connect(self._show_count)
        shortcuts(self, {"Del": self._ask_delete})

    def showEvent(self, event: QShowEvent) -> None:
        self._reload()

    def _reload(self) -> None:
        def work(task: Task) -> tuple[list[int], list[str]]:
            games, summaries = list_games(self._database), latest_summaries(self._database)
            rows: list[str] = []
            for game in games:
                task.progress(len(rows), len(games))
                rows.append(_listing(game.tags, read_summary(summaries.get(game.id))))
            return [game.id for game in games], rows

        self._loading.start(work, lambda found: self._show(*found))

    def _show(self, ids: list[int], listings: list[str]) -> None:
        self._ids = ids
        self.table.show_listings(listings, ids.index(self._open_id) if self._open_id in ids else None)

    def _choose(self, index: int) -> None:
        self._open_id = self._ids[index]
        self.chosen.emit(self._open_id)

    def _show_count(self) -> None:
        shown, games = len(self.table.view.rows.shown), terms.counted(len(self._ids), "game")
        count = f"{shown:,} of {games}" if shown < len(self._ids) else games
        self.count.setText(count if self._ids else "Games that you review are kept here.")

    def _enable(self) -> None:
        for action in (self.open, self.delete):
            action.setEnabled(self.table.view.selectionModel().hasSelection())

    def _ask_delete(self) -> None:
        ids = [self._ids[index] for index in self.table.selected()]

        def delete(_task: Task) -> None:
            for game_id in ids:
                delete_game(self._database, game_id)

        if ids:
            text = f"Delete {terms.counted(len(ids), 'game')} and the engine's analysis? No PGN file is touched."
            confirm(self, "Delete games", text, "Delete", lambda: Task(self, delete, lambda _: self._reload()))


def _listing(tags: Tags, summary: Summary | None) -> str:
    """The figures are those of the game's last review."""
    white, black, result, date, event, *named = listing(tags).split("\t")
    figures = (terms.figure(summary.side(color).accuracy) if summary else "" for color in (chess.WHITE, chess.BLACK))
    opening = (summary and summary.opening) or named[-1]
    return "\t".join([white, black, result, *figures, date, opening, event, *named])
