"""The tabs and the menus across the top of the window."""

from collections.abc import Callable, Mapping
from enum import IntEnum
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QEvent, QSize, QTimer
from PySide6.QtGui import QKeySequence, QResizeEvent
from PySide6.QtWidgets import QFrame, QMenu

from chessrank_desktop.app.profiles import ProfilesModel
from chessrank_desktop.app.services import Services
from chessrank_desktop.system.language import _
from chessrank_desktop.ui.games.opener import Opener
from chessrank_desktop.ui.kit.art import icon
from chessrank_desktop.ui.kit.keys import shortcuts
from chessrank_desktop.ui.kit.layout import STRETCH, Tabs, row
from chessrank_desktop.ui.kit.widgets import Button, icon_button, label, named, tooltip
from chessrank_desktop.ui.profiles.buttons import ProfileButtons
from chessrank_desktop.ui.routes import Routes

if TYPE_CHECKING:
    from chessrank_desktop.ui.games.export import Exporter

MenuEntries = Mapping[str, tuple[str, Callable[[], object]]]
"""By the text of a menu entry, its key and its action."""


class Tab(IntEnum):
    HOME = 0
    REVIEW = 1
    LIBRARY = 2
    OPENINGS = 3
    REPORT = 4
    PRACTICE = 5
    ANALYSIS = 6


class TopBar(QFrame):
    def __init__(self, services: Services, opener: Opener, exporter: Callable[[], "Exporter"], routes: Routes) -> None:
        super().__init__()
        self.setObjectName("top")
        self._services, self._routes = services, routes
        self.tabs = Tabs(_("Home"), _("Review"), _("Library"), _("Openings"), _("Report"), _("Practice"), _("Analysis"))
        opening = {
            _("Open a file…"): ("Ctrl+O", opener.choose_file),
            _("Paste a game or a position"): ("Ctrl+V", opener.paste),
            _("Get games from Lichess or chess.com…"): ("Ctrl+I", opener.fetch),
            _("Enter a game"): ("Ctrl+Shift+N", opener.enter_game),
            _("Set up a position…"): ("Ctrl+N", opener.set_up),
            _("Try a famous game"): ("", opener.open_classic),
        }
        exporting = {
            _("The game with comments (PGN)…"): ("Ctrl+S", lambda: exporter().save_pgn()),
            _("Web page to share…"): ("", lambda: exporter().save_page()),
            _("Summary card…"): ("", lambda: exporter().save_card()),
            _("Board image…"): ("", lambda: exporter().save_image()),
            _("Copy summary card"): ("", lambda: exporter().copy_card()),
            _("Copy PGN"): ("Ctrl+Shift+C", lambda: exporter().copy_pgn()),
            _("Copy FEN"): ("Ctrl+Shift+F", lambda: exporter().copy_fen()),
        }
        self.open = self._menu_button(_("Open"), "open", opening)
        self.export = self._menu_button(_("Export"), "export", exporting)
        self.recent = self.open.menu().addMenu(_("Recent files"))
        self.recent.aboutToShow.connect(self._list_recent)
        self.settings = _tool(_("Settings"), "settings", self._show_settings)
        self.profiles = ProfileButtons(ProfilesModel(services))
        self.profiles.redrawn.connect(self._fit)
        self._name = label("ChessRank   ", "strong")
        logo = label()
        logo.setPixmap(icon("app").pixmap(QSize(24, 24), max(2.0, self.devicePixelRatioF())))
        tools = (self.export, self.open, self.settings, icon_button("keys", _("Keys (?)"), self._show_keys, "flat"))
        self.setLayout(row(logo, self._name, self.tabs, STRETCH, *tools, self.profiles, gap=8, margin=(14, 0, 10, 0)))
        shortcuts(self, {"? F1": self._show_keys, "Ctrl+,": self._show_settings})

    def enable_export(self, enabled: bool) -> None:
        self.export.setVisible(enabled)
        self._fit()
        for action in self.export.menu().actions():
            action.setEnabled(enabled)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.StyleChange:
            QTimer.singleShot(0, self, self._fit)  # By then the buttons have the new size of text too.

    def _fit(self) -> None:
        """Where the words do not all fit, the tabs keep theirs and the menus show as icons. Then profiles go."""
        for worded, profiles in ((True, True), (False, True), (False, False)):
            self.profiles.show_others(profiles)
            self._name.setVisible(worded)
            for tool in (self.open, self.export, self.settings):
                tool.setText(f" {tool.accessibleName()}" if worded else "")
                tool.setToolTip("" if worded else tooltip(tool.accessibleName()))
            if self.sizeHint().width() <= self.width():
                break

    def _menu_button(self, text: str, picture: str, entries: MenuEntries) -> Button:
        made = _tool(text, picture, None)
        made.setMenu(menu := QMenu(made))
        for name, (key, action) in entries.items():
            menu.addAction(name, QKeySequence(key), action)
        self.addActions(menu.actions())
        return made

    def _list_recent(self) -> None:
        self.recent.clear()
        for name in self._services.settings.recent_files:
            self.recent.addAction(name.replace("&", "&&"), partial(self._routes.open_file, Path(name)))
        if self.recent.isEmpty():
            self.recent.addAction(_("None yet")).setEnabled(False)

    def _show_settings(self) -> None:
        from chessrank_desktop.ui.dialogs.settings import SettingsDialog

        SettingsDialog(self.window(), self._services).open()

    def _show_keys(self) -> None:
        from chessrank_desktop.ui.dialogs.keys import KeysDialog

        KeysDialog(self.window()).open()


def _tool(text: str, picture: str, action: Callable[[], object] | None) -> Button:
    made = named(Button(f" {text}", action, "flat"), text)
    made.setIcon(icon(picture))
    return made
