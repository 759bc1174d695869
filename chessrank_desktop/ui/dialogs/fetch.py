"""Importing games from Lichess or chess.com."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from chessrank_desktop.app.downloads import GamesDownload
from chessrank_desktop.app.services import Services
from chessrank_desktop.system.language import _, ngettext, numeral
from chessrank_desktop.ui.dialogs.downloads import WorkDialog
from chessrank_desktop.ui.kit.layout import STRETCH, holder, row
from chessrank_desktop.ui.kit.tabs import SiteChoice
from chessrank_desktop.ui.kit.widgets import Field, label, spin_box


class FetchDialog(WorkDialog):
    fetched = Signal(str, str, list)
    """The PGN of all that arrived, even if the rest was cancelled or cut off; the user name; and any warnings."""
    waiting = _("Waiting for the games… If the site is busy, this can take a minute.")

    def __init__(self, parent: QWidget, services: Services, who: str = "") -> None:
        games = GamesDownload(services)
        super().__init__(parent, games, _("Get games"), _("Get the games"))
        self._games, last = games, services.settings
        self.who = Field(
            _("User name or link"), _("A user name, or the link to a Lichess game or study"), who or last.account
        )
        self.who.selectAll()
        self.site = SiteChoice(last.site)
        self.count = spin_box(_("Latest games"), 1, 100_000, 50)
        self.how_many = holder(row(label(_("How many of the newest games?")), self.count, STRETCH, gap=10))
        self.site.chosen.connect(lambda: self.who.setFocus())
        self.lay_out_form()
        self.who.setFocus()
        self.finished.connect(self._hand_over)

    def lay_out_form(self) -> None:
        self.lay_out_work(self.begin, self.site, self.who, self.how_many)

    def begin(self) -> None:
        self._games.games(self.who.text(), self.site.site, self.count.value())

    def progress_text(self, done: int, total: int | None) -> str:
        return ngettext("{count} game received", "{count} games received", done).format(count=numeral(done))

    def _hand_over(self) -> None:
        if arrived := self._games.take():
            self.fetched.emit(*arrived)
