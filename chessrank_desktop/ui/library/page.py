"""Every game that has been opened, imported or fetched."""

import datetime
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

import chess
from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QMenu

from chessrank_desktop.app.library.columns import BY_DATE
from chessrank_desktop.app.library.model import LibraryModel
from chessrank_desktop.app.services import Services
from chessrank_desktop.system.language import _, ngettext, pgettext
from chessrank_desktop.ui.dialogs.dialog import confirm
from chessrank_desktop.ui.dialogs.files import ALL_FILES, choose_file, choose_games, save_as, write_as
from chessrank_desktop.ui.kit.keys import ENTER, answer_keys, shortcuts
from chessrank_desktop.ui.kit.layout import GAP, STRETCH, Card, column, row
from chessrank_desktop.ui.kit.live import LivePage, WorkStrip, keep_drawn
from chessrank_desktop.ui.kit.rows import DOWN
from chessrank_desktop.ui.kit.theme import scaled
from chessrank_desktop.ui.kit.widgets import Button, label, menu_button, show_text
from chessrank_desktop.ui.library.filters import Filters
from chessrank_desktop.ui.library.table import GamesTable
from chessrank_desktop.ui.library.versions import VersionsDialog
from chessrank_desktop.ui.routes import Routes


class LibraryPage(LivePage):
    def __init__(self, services: Services, routes: Routes) -> None:
        super().__init__(services)
        self._routes = routes
        self._position: chess.Board | None = None
        model = self.model = LibraryModel(services)
        self._drawn = model.found
        self.count, self.hint = label(role="dim"), label(role="dim", wrap=True, centred=True)
        backups: dict[str, Callable[[], object]] = {
            _("Back up everything…"): self._back_up,
            _("Restore a backup…"): self._choose_backup,
            _("Export all games as PGN…"): lambda: model.find_all(self._export),
        }
        self.backup = menu_button(_("Backup"), backups)
        self.filters, self.table = Filters(services), GamesTable(model.row_at)
        self.adding, self.reviewing = WorkStrip(self, model.adding), WorkStrip(self, model.reviewing)
        self.selected = label(role="dim")
        self.undo = Button(_("Undo the deletion"), self._undo, "link")
        self.more, self._open_button = Button(_("More")), Button(_("Open"), self._open, "primary")
        self.more.setMenu(self._games_menu())
        self._open_button.setMinimumWidth(scaled(110))
        add = Button(_("Add games…"), self._choose_files)
        foot = row(self.count, self.selected, self.undo, STRETCH, add, self.backup, self.more, self._open_button, gap=8)
        games = Card(column(self.filters, (self.table, 1), (self.hint, 1), gap=GAP, margin=14))
        self.setLayout(column((games, 1), self.adding, self.reviewing, foot, gap=GAP, margin=14))
        self._on_selection()
        keep_drawn(self, self._draw, model.changed)
        self.filters.inputs.changed.connect(self.refresh)
        self.filters.clear.clicked.connect(lambda: self.show_position(None))
        self.filters.by_position.clicked.connect(self._toggle_position)
        self.filters.words.returnPressed.connect(lambda: None if self.filters.words.text() else self._open())
        answer_keys(self.filters, (Qt.Key.Key_Down, *ENTER), self.table.enter)
        self.table.offer_sorting(BY_DATE, DOWN, self.refresh)
        self.table.activated.connect(self._open)
        self.table.selectionModel().selectionChanged.connect(self._on_selection)
        self.table.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
        self.table.customContextMenuRequested.connect(self._show_menu)
        shortcuts(self, {"Del": self._delete, "Ctrl+Z": self._undo, "Ctrl+F": self.filters.words.setFocus})

    def show_position(self, board: chess.Board | None, *, clear: bool = True) -> None:
        """The games that reach it. Other filters would hide some of them, so they are cleared."""
        self._position = board.copy(stack=False) if board else None
        self.filters.by_position.setChecked(board is not None)
        if board:
            self.filters.unfold.setChecked(True)
        self.filters.inputs.clear() if clear else self.refresh()

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        if not self.isAncestorOf(self.focusWidget()):
            self.filters.words.setFocus()

    def refresh(self) -> None:
        if inputs := self.filters.inputs.read():
            self.model.refresh(inputs, self.table.sorting, self._position)

    def _draw(self) -> None:
        model, found, before = self.model, self.model.found, self._drawn
        self._drawn = found
        same_list = (found.wanted, found.sorting) == (before.wanted, before.sorting)
        self.table.show_ids(found.ids, keep_place=same_list)
        if (total := found.total) is not None:
            whole = ngettext("{total:,} game", "{total:,} games", total)
            part = ngettext("{shown:,} of {total:,} game", "{shown:,} of {total:,} games", total)
            self.count.setText((whole if len(found.ids) == total else part).format(shown=len(found.ids), total=total))
        show_text(self.hint, model.hint)
        self.table.setVisible(not model.hint)
        if model.hint:
            self.table.clearSelection()
        self.undo.setVisible(bool(model.deleted))
        self.filters.show_use()
        self.filters.player.suggest(model.players)
        self.filters.opening.suggest(model.openings)
        if found.ids is not before.ids:
            self._on_selection()
        if found.total and not (before.total and same_list):
            self.table.selectRow(0)

    def _toggle_position(self) -> None:
        self.show_position(self._routes.shown_position() if self.filters.by_position.isChecked() else None, clear=False)

    def _on_selection(self) -> None:
        count = len(self.table.selected_ids())
        text = ngettext("{count:,} selected", "{count:,} selected", count).format(count=count)
        show_text(self.selected, text if count > 1 else "")
        self._open_button.setEnabled(bool(count))
        for each in self._need_games:
            each.setEnabled(bool(count))

    def _games_menu(self) -> QMenu:
        """What can be done with the selected games, and with the list."""
        menu, ids = QMenu(self), self.table.selected_ids
        actions: dict[str, Callable[[], object]] = {
            pgettext("verb", "Review"): lambda: self.model.reviewing.review(ids()),
            _("Report on these"): lambda: self._routes.show_report(ids()),
            _("Export…"): lambda: self._export(ids()),
            _("Mark as read"): partial(self._mark, True),
            _("Mark as unread"): partial(self._mark, False),
            _("Earlier versions…"): self._show_versions,
            _("Delete"): self._delete,
        }
        self._need_games = [menu.addAction(text, action) for text, action in actions.items()]
        menu.addSeparator()
        menu.addAction(_("Select all"), self.table.selectAll)
        sorting = menu.addMenu(_("Sort by"))
        for text, action in self.table.sortings().items():
            sorting.addAction(text, action)
        return menu

    def _show_menu(self, at: QPoint) -> None:
        self.more.menu().popup(self.table.viewport().mapToGlobal(at))

    def _open(self) -> None:
        if selected := self.table.selected_ids():
            current = self.table.current
            index = self.table.shown.index(current if current in selected else selected[0])
            self.model.open(index, self._routes.open_game, self.table.select)

    def _mark(self, read: bool) -> None:
        self.model.mark(self.table.selected_ids(), read=read)
        self.refresh()

    def _delete(self) -> None:
        if ids := self.table.selected_ids():
            self.table.clearSelection()
            self.model.delete(ids)
            self.refresh()

    def _undo(self) -> None:
        self.model.undo()
        self.refresh()

    def _choose_files(self) -> None:
        choose_games(self, _("Games to add"), self.model.adding.add, self.services.games_folder)

    def _show_versions(self) -> None:
        VersionsDialog(self, self.services, self.table.selected_ids()[0], self._routes.open_game).open()

    def _back_up(self) -> None:
        name = pgettext("a file's name", "ChessRank backup") + f" {datetime.date.today()}.sqlite3"
        write_as(self, self.services, _("Back up your games, notes and practice"), name, self.model.back_up)

    def _choose_backup(self) -> None:
        def ask(name: str) -> None:
            text = _(
                "The games, notes, openings and practice of every profile go back to how they are in {name}. "
                "You can undo this."
            )
            path = Path(name)
            confirm(self, title, text.format(name=path.name), _("Restore"), partial(self.model.restore, path))

        title, kinds = _("Restore a backup"), _("Backups") + f" (*.sqlite3);;{ALL_FILES}"
        choose_file(self, title, ask, kinds, self.services.save_folder or self.model.backup_folder)

    def _export(self, ids: Sequence[int]) -> None:
        if ids:
            title, name = _("Export games with your notes"), pgettext("a file's name", "library") + ".pgn"
            save_as(self, self.services, title, name, partial(self.model.exported, ids))
