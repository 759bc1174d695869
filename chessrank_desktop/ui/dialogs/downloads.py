"""The downloads: Stockfish, the human model, Syzygy tables and deeper openings. Each starts only when asked to."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from chessrank_desktop.app.downloads import Download, get_maia, get_openings, get_stockfish, get_tables
from chessrank_desktop.app.services import Services
from chessrank_desktop.deeper.table import DOWNLOAD_SIZES
from chessrank_desktop.human.words import OFFER
from chessrank_desktop.system.language import _
from chessrank_desktop.system.web import Service
from chessrank_desktop.ui.dialogs.dialog import Dialog
from chessrank_desktop.ui.dialogs.files import choose_file
from chessrank_desktop.ui.kit.layout import Item, row
from chessrank_desktop.ui.kit.live import keep_drawn
from chessrank_desktop.ui.kit.widgets import Button, Field, choice, label, progress_bar, show_progress, show_text


class WorkDialog(Dialog):
    """A dialog that starts long work, shows its progress, and stops it when it is closed."""

    waiting = _("Waiting for an answer…")

    def __init__(self, parent: QWidget, download: Download, title: str, verb: str) -> None:
        super().__init__(parent, title)
        self.download = download
        self.start = Button(verb, role="primary")
        self.cancel.setAutoDefault(False)  # It gets the focus as the work starts, and a held Enter would press it.
        self.status = label(role="dim", wrap=True)
        self.bar = progress_bar(_("Progress"))
        keep_drawn(self, self._draw, download.changed)
        download.finished.connect(self._on_finished)

    def done(self, result: int) -> None:
        self.download.cancel_all()
        super().done(result)

    def lay_out_work(self, begin: Callable[[], object], *body: Item) -> None:
        self.start.action = begin
        self.lay_out(*body, self.bar, self.status, action=self.start)

    def progress_text(self, done: int, total: int | None) -> str:
        text = _("{done} of {total} MB") if total else _("{done} MB")
        return text.format(done=f"{done / 1e6:.1f}", total=f"{(total or 0) / 1e6:.1f}")

    def _draw(self) -> None:
        progress = self.download.progress
        self.start.setEnabled(progress is None)
        show_progress(self.bar, progress)
        show_text(self.fault, self.download.fault)
        if progress:
            show_text(self.status, self.progress_text(*progress) if progress[0] else self.waiting)
        else:
            show_text(self.status, self.download.outcome)

    def _on_finished(self) -> None:
        if self.download.outcome:
            self.start.hide()
            self.cancel.setText(_("Close"))
        else:
            self.accept()


class StockfishDialog(WorkDialog):
    def __init__(self, parent: QWidget, services: Services) -> None:
        super().__init__(parent, Download(services), _("Download Stockfish"), _("Download"))
        about = _(
            "Stockfish is the free chess program that checks your moves. This gets version 19, which is about 80 MB. "
            "The reviews that you have already stay as they are."
        )
        self.lay_out_work(lambda: self.download.run(get_stockfish), label(about, wrap=True))


class MaiaDialog(WorkDialog):
    def __init__(self, parent: QWidget, services: Services) -> None:
        super().__init__(parent, Download(services), _("Download Maia"), _("Download"))
        self.lay_out_work(lambda: self.download.run(get_maia), label(OFFER, wrap=True))


class TablesDialog(WorkDialog):
    def __init__(self, parent: QWidget, services: Services) -> None:
        super().__init__(parent, Download(services), _("Download endgame tables"), _("Download"))
        text = _("Up to {pieces} pieces ({size})")
        sizes = {text.format(pieces=pieces, size=size): pieces for pieces, size in DOWNLOAD_SIZES.items()}
        self.pieces = choice(_("Tables"), sizes)
        about = _(
            "Endgame tables (Syzygy) know the perfect move when few pieces are left. You can stop, and go on later."
        )
        body = label(about, wrap=True), self.pieces
        self.lay_out_work(lambda: self.download.run(get_tables, self.pieces.currentData()), *body)


class OpeningsDialog(WorkDialog):
    def __init__(self, parent: QWidget, services: Services) -> None:
        super().__init__(parent, Download(services), _("Import deeper openings"), _("Import"))
        self.source = Field(_("File or web address"), text=Service.EVALUATIONS.url)
        about = _(
            "This makes the verdicts on opening moves a little more exact. It reads a very large file from Lichess "
            "(about 22 GB) and keeps only a small part. Most players do not need it."
        )
        title = _("Lichess's file of positions")
        chooser = row((self.source, 1), Button(_("File…"), lambda: choose_file(self, title, self.source.setText)))
        body = label(about, wrap=True), chooser
        self.lay_out_work(lambda: self.download.run(get_openings, self.source.text().strip()), *body)
