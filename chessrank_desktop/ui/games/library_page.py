"""The Library tab: every game that has been opened or reported on."""

from PySide6.QtCore import Signal
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QAbstractItemView, QWidget

from chessrank_desktop.games.tags import listing
from chessrank_desktop.library.games import delete_game, list_games
from chessrank_desktop.ui.dialogs.dialog import confirm
from chessrank_desktop.ui.games.table import GameTable
from chessrank_desktop.ui.kit.tasks import Latest, Task
from chessrank_desktop.ui.kit.widgets import STRETCH, Card, button, column, label, row, shortcuts
from chessrank_desktop.ui.services import Services
from chessrank_desktop.wording import terms


class LibraryPage(QWidget):
    chosen = Signal(int)
    """A game's id."""

    def __init__(self, services: Services) -> None:
        super().__init__()
        self._database = services.database
        self._ids: list[int] = []
        self._loading = Latest(self)
        self.table = GameTable("Library games", (0, 0, 70, 110, 0))
        self.table.view.setSelectionMode(QAbstractItemView.SelectionMode.ExtendedSelection)
        self.table.chosen.connect(lambda index: self.chosen.emit(self._ids[index]))
        self.count = label(role="dim")
        self.open = button("Open", lambda: self.table.step(0), "primary")
        self.delete = button("Delete…", self._ask_delete)
        head = row(label("Library", "heading"), self.count, STRETCH, self.delete, self.open, gap=10)
        self.setLayout(column(head, (Card(column(self.table)), 1), gap=12, margin=16))
        self.table.view.selectionModel().selectionChanged.connect(self._enable)
        self.table.view.rows.modelReset.connect(self._enable)
        shortcuts(self, {"Del": self._ask_delete})

    def showEvent(self, event: QShowEvent) -> None:
        self._reload()

    def _reload(self) -> None:
        def work(_task: Task) -> tuple[list[int], list[str]]:
            games = list_games(self._database)
            return [game.id for game in games], [listing(game.tags) for game in games]

        self._loading.start(work, lambda found: self._show(*found))

    def _show(self, ids: list[int], listings: list[str]) -> None:
        self._ids = ids
        self.count.setText(terms.counted(len(ids), "game") if ids else "Games that you review are kept here.")
        self.table.show_listings(listings)

    def _enable(self) -> None:
        for action in (self.open, self.delete):
            action.setEnabled(self.table.view.selectionModel().hasSelection())

    def _ask_delete(self) -> None:
        ids = [self._ids[index] for index in self.table.selected()]

        def delete(_task: Task) -> None:
            for game_id in ids:
                delete_game(self._database, game_id)

        if ids:
            text = f"Delete {terms.counted(len(ids), 'game')} from the library, with the searches? No file is touched."
            confirm(self, "Delete games", text, "Delete", lambda: Task(self, delete, lambda _: self._reload()))
