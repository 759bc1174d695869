"""The tabs and the menus across the top of the window."""

from collections.abc import Callable, Mapping
from functools import partial
from pathlib import Path

from PySide6.QtCore import QSize, Signal
from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QFrame, QMenu, QPushButton

from chessrank_desktop.ui.kit.art import icon
from chessrank_desktop.ui.kit.tabs import Tabs
from chessrank_desktop.ui.kit.widgets import STRETCH, button, icon_button, label, row
from chessrank_desktop.ui.services import Services

Entries = Mapping[str, tuple[str, Callable[[], object]]]
"""By the text of a menu entry, its key and its action."""


class TopBar(QFrame):
    recent_chosen = Signal(object)
    """A `Path`."""

    def __init__(
        self,
        services: Services,
        opening: Entries,
        exporting: Entries,
        keys: Callable[[], None],
        settings: Callable[[], None],
    ) -> None:
        super().__init__()
        self.setObjectName("top")
        self._services = services
        self.tabs = Tabs("Review", "Report", "Practice", "Library")
        self.open = self._menu_button("Open", "open", opening)
        self.export = self._menu_button("Export", "export", exporting)
        self.recent = self.open.menu().addMenu("Recent files")
        self.recent.aboutToShow.connect(self._list_recent)
        self.settings = button(" Settings", settings, "flat")
        self.settings.setIcon(icon("settings"))
        logo = label()
        logo.setPixmap(icon("app").pixmap(QSize(24, 24), max(2.0, self.devicePixelRatioF())))
        tools = (self.open, self.export, self.settings, icon_button("keys", "Keys (?)", keys, "flat"))
        layout = row(logo, label("ChessRank   ", "strong"), self.tabs, STRETCH, *tools, gap=8)
        layout.setContentsMargins(14, 0, 10, 0)
        self.setLayout(layout)

    def enable_export(self, enabled: bool) -> None:
        self.export.setEnabled(enabled)
        for action in self.export.menu().actions():
            action.setEnabled(enabled)

    def _menu_button(self, text: str, picture: str, entries: Entries) -> QPushButton:
        made = button(f" {text}", None, "flat")
        made.setIcon(icon(picture))
        menu = QMenu(made)
        for name, (key, action) in entries.items():
            entry = menu.addAction(name, action)
            entry.setShortcut(QKeySequence(key))
            self.addAction(entry)
        made.setMenu(menu)
        return made

    def _list_recent(self) -> None:
        self.recent.clear()
        for name in self._services.settings.recent_files:
            self.recent.addAction(name.replace("&", "&&"), partial(self.recent_chosen.emit, Path(name)))
        if self.recent.isEmpty():
            self.recent.addAction("None yet").setEnabled(False)
