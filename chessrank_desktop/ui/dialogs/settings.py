"""The Settings dialog."""

import os
from collections.abc import Callable
from dataclasses import replace

from PySide6.QtWidgets import QCheckBox, QFileDialog, QFormLayout, QWidget

from chessrank_desktop.base.settings import MAX_DEPTH, MAX_WORKERS, REVIEW_DEPTH
from chessrank_desktop.deeper.syzygy import count_tables
from chessrank_desktop.engine.locate import REMEDY, locate_engine
from chessrank_desktop.openings.stored import load_stored
from chessrank_desktop.ui.dialogs.dialog import Dialog, choose_existing
from chessrank_desktop.ui.dialogs.downloads import OpeningsDialog, StockfishDialog, TablesDialog
from chessrank_desktop.ui.kit.tasks import Latest, Task
from chessrank_desktop.ui.kit.widgets import Field, button, choice, column, label, row, show_text, spin_box, tooltip
from chessrank_desktop.ui.services import Services
from chessrank_desktop.wording.openings import store_text
from chessrank_desktop.wording.terms import counted


class _Finding(QWidget):
    """Under a field: what its text leads to on this computer, or why it leads nowhere."""

    def __init__(self, field: Field, find: Callable[[str], str]) -> None:
        super().__init__()
        self.found, self.fault = label(role="caption", wrap=True), label(role="fault", wrap=True)
        self._field, self._find, self._looking = field, find, Latest(self)
        self.setLayout(column(self.found, self.fault, gap=0))
        self._show(" ", "")
        field.textChanged.connect(self.look)
        self.look()

    def look(self) -> None:
        text = self._field.text().strip()
        self._looking.start(
            lambda _: self._find(text),
            lambda found: self._show(found, ""),
            lambda error: self._show("", str(error).removesuffix(REMEDY)),
        )

    def _show(self, found: str, fault: str) -> None:
        show_text(self.found, found)
        show_text(self.fault, fault)


class SettingsDialog(Dialog):
    def __init__(self, parent: QWidget, services: Services) -> None:
        super().__init__(parent, "Settings")
        self.setMinimumWidth(660)
        self._services = services
        now = services.settings
        self.engine = Field("Engine", "Stockfish, found automatically", now.engine)
        self.search_depth = spin_box("Depth", 1, MAX_DEPTH, now.depth)
        self.search_depth.setToolTip(tooltip(f"Accuracy, labels and rating are fitted at depth {REVIEW_DEPTH}."))
        self.workers = spin_box("Engines at once", 0, MAX_WORKERS, now.workers)
        self.workers.setSpecialValueText("One for each core")
        self.syzygy = Field("Syzygy folder", "Only downloaded tables", now.syzygy)
        self.online = QCheckBox("Let Go deeper ask Lichess's tablebase, for up to seven pieces")
        self.online.setChecked(now.online_tablebase)
        names = {"Ours: Masterstroke, Slip, Howler…": False, "Familiar: Brilliant, Inaccuracy, Blunder…": True}
        self.names = choice("Label names", names, now.familiar_names)
        scales = {"That of the game's site": "auto", "Lichess": "lichess", "chess.com": "chesscom"}
        self.scale = choice("Rating scale", scales, now.rating_scale)
        self.theme = choice("Theme", {"Follow the system": "system", "Light": "light", "Dark": "dark"}, now.theme)
        self.contact = Field(
            "Contact", "Your e-mail or user name; sent only to chess.com, which asks for it", now.contact
        )
        self.engine_found = _Finding(self.engine, lambda setting: f"Found: {locate_engine(setting)}")
        self.tables_found = _Finding(self.syzygy, lambda folders: f"Found: {counted(count_tables(folders), 'table')}")
        self._stored = label(role="dim", wrap=True)
        self.lay_out(
            self._form(),
            *(label(note, "dim", wrap=True) for note in self._overrides()),
            action=button("Save", self._save, "primary"),
        )
        self._count_stored()
        services.method_changed.connect(self._count_stored)
        services.method_changed.connect(self.engine_found.look)
        services.tables_changed.connect(self.tables_found.look)

    def _form(self) -> QFormLayout:
        services = self._services
        get_engine = button("Download…", self._download_engine)
        get_tables = button("Download…", lambda: TablesDialog(self, services).open())
        get_engine.setAccessibleName("Download Stockfish")
        get_tables.setAccessibleName("Download Syzygy tables")
        get_openings = button("Import deeper ones…", lambda: OpeningsDialog(self, services).open())
        form = QFormLayout(horizontalSpacing=16, verticalSpacing=10)
        form.addRow("Engine", row((self.engine, 1), button("File…", self._choose_engine), get_engine))
        form.addRow("", self.engine_found)
        form.addRow("Depth", self.search_depth)
        form.addRow("Engines at once", self.workers)
        form.addRow("Syzygy folder", row((self.syzygy, 1), button("Folder…", self._choose_syzygy), get_tables))
        form.addRow("", self.tables_found)
        form.addRow("", self.online)
        form.addRow("Openings", row((self._stored, 1), get_openings))
        form.addRow("Label names", self.names)
        form.addRow("Rating scale", self.scale)
        form.addRow("Theme", self.theme)
        form.addRow("Contact", self.contact)
        return form

    def _overrides(self) -> list[str]:
        variables = (name for name in ("CHESSRANK_ENGINE", "CHESSRANK_SYZYGY") if os.environ.get(name))
        notes = [f"The environment variable {name} is set, and overrides its setting here." for name in variables]
        flags = " ".join(f"--{name} {value}" for name, value in self._services.flags.items())
        return notes + [f"Started with {flags}, which applies until you change it here."] * bool(flags)

    def _count_stored(self) -> None:
        Task(self, lambda _: store_text(load_stored()[0]), self._stored.setText)

    def _download_engine(self) -> None:
        dialog = StockfishDialog(self, self._services)
        dialog.accepted.connect(self.engine.clear)
        dialog.open()

    def _choose_engine(self) -> None:
        choose_existing(self, "Choose a chess engine", "All files (*)", lambda names: self.engine.setText(names[0]))

    def _choose_syzygy(self) -> None:
        folders = QFileDialog.FileMode.Directory
        choose_existing(self, "Choose the Syzygy folder", "", lambda names: self.syzygy.setText(names[0]), folders)

    def _save(self) -> None:
        changed = replace(
            self._services.settings,
            engine=self.engine.text().strip(),
            depth=self.search_depth.value(),
            workers=self.workers.value(),
            syzygy=self.syzygy.text().strip(),
            online_tablebase=self.online.isChecked(),
            familiar_names=self.names.currentData(),
            rating_scale=self.scale.currentData(),
            theme=self.theme.currentData(),
            contact=self.contact.text().strip(),
        )
        self.accept()
        self._services.change(changed)
