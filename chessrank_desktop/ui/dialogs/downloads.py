"""The downloads: Stockfish, Syzygy tables and deeper opening evaluations. Each starts only when asked to."""

from dataclasses import replace
from pathlib import Path

from PySide6.QtWidgets import QWidget

from chessrank_desktop.base.services import Service
from chessrank_desktop.deeper.download import download_tables
from chessrank_desktop.deeper.syzygy import download_folder
from chessrank_desktop.deeper.table import DOWNLOAD_SIZES
from chessrank_desktop.engine.install import install_stockfish, this_asset
from chessrank_desktop.openings.dump import ImportResult, import_dump
from chessrank_desktop.openings.stored import imported_path
from chessrank_desktop.ui.dialogs.dialog import WorkDialog, choose_existing
from chessrank_desktop.ui.kit.widgets import Field, button, choice, label, row
from chessrank_desktop.ui.services import Services
from chessrank_desktop.wording.openings import import_text


class StockfishDialog(WorkDialog):
    def __init__(self, parent: QWidget, services: Services) -> None:
        super().__init__(parent, "Download Stockfish", "Download")
        self._services = services
        about = "This fetches the official Stockfish 19 for this computer (about 80 MB), checks it, and tries it out."
        self.lay_out_work(label(about, wrap=True))

    def begin(self) -> None:
        self.run(lambda task: install_stockfish(this_asset(), task.progress), self._on_installed)

    def _on_installed(self, _program: Path) -> None:
        services = self._services
        if services.settings.engine:
            services.change(replace(services.settings, engine=""))
        services.restart_engines()
        self.accept()


class TablesDialog(WorkDialog):
    def __init__(self, parent: QWidget, services: Services) -> None:
        super().__init__(parent, "Download Syzygy tables", "Download")
        self._services = services
        self.pieces = choice(
            "Tables", {f"Up to {pieces} pieces ({size})": pieces for pieces, size in DOWNLOAD_SIZES.items()}
        )
        about = "Tablebases know the result of every ending with few pieces. A stopped download goes on where it was."
        self.lay_out_work(label(about, wrap=True), self.pieces)

    def begin(self) -> None:
        pieces = self.pieces.currentData()
        self.run(lambda task: download_tables(pieces, download_folder(), task.progress), self._on_downloaded)

    def _on_downloaded(self, _files: int) -> None:
        self._services.tables_changed.emit()
        self.show_done(f"The tables are in {download_folder()}, and Go deeper uses them from now on.")


class OpeningsDialog(WorkDialog):
    def __init__(self, parent: QWidget, services: Services) -> None:
        super().__init__(parent, "Import deeper openings", "Import")
        self._services = services
        self.source = Field("File or web address of the dump", text=Service.EVALUATIONS.url)
        about = (
            "Lichess publishes deep evaluations of over 300 million positions. This reads through all of them, "
            "which is a download of many gigabytes, and keeps only the few that deepen the stored openings."
        )
        self.lay_out_work(label(about, wrap=True), row((self.source, 1), button("File…", self._browse)))

    def begin(self) -> None:
        source = self.source.text().strip()
        self.run(lambda task: import_dump(source, imported_path(), task.progress), self._on_imported)

    def _browse(self) -> None:
        choose_existing(self, "Lichess's evaluation dump", "All files (*)", lambda names: self.source.setText(names[0]))

    def _on_imported(self, result: ImportResult) -> None:
        self._services.restart_engines()
        self.show_done(import_text(result))
