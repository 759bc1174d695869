"""Getting anybody's games from Lichess or chess.com. The player's own keep coming, as do those of their folders."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QCheckBox, QSpinBox, QWidget

from chessrank_desktop.app.downloads import GamesDownload
from chessrank_desktop.app.home.sources import add_account, add_folder, listed_sources
from chessrank_desktop.app.players import own_names
from chessrank_desktop.app.services import Services
from chessrank_desktop.system.language import _, ngettext, numeral
from chessrank_desktop.ui.dialogs.downloads import WorkDialog
from chessrank_desktop.ui.dialogs.files import choose_folder
from chessrank_desktop.ui.kit.forms import SiteChoice
from chessrank_desktop.ui.kit.layout import STRETCH, column, holder, refill, row, rule
from chessrank_desktop.ui.kit.theme import scaled
from chessrank_desktop.ui.kit.widgets import Button, ElidedLabel, Field, label, named, tooltip


class FetchDialog(WorkDialog):
    fetched = Signal(str, str, list)
    """The PGN of all that arrived, even if the rest was cancelled or cut off; the user name; and any warnings."""
    waiting = _("Waiting for the games… If the site is busy, this can take a minute.")

    def __init__(self, parent: QWidget, services: Services, who: str = "") -> None:
        games = GamesDownload(services)
        super().__init__(parent, games, _("Get games"), _("Get the games"))
        self._games, last = games, services.settings
        hint = _("A user name, or the link to a Lichess game or study")
        self.who = Field(_("User name or link"), hint, who or last.account)
        self.who.selectAll()
        self.site = SiteChoice(last.site)
        self.count = named(QSpinBox(minimum=1, maximum=100_000, value=50), _("Latest games"))
        self.how_many = holder(row(label(_("How many of the newest games?")), self.count, STRETCH, gap=10))
        self.site.chosen.connect(lambda: self.who.setFocus())
        self._inputs = column(self.site, self.who, self.how_many, gap=12)
        self.lay_out_work(lambda: games.games(self.who.text(), self.site.site, self.count.value()), self._inputs)
        self.who.setFocus()
        self.finished.connect(self._hand_over)

    def progress_text(self, done: int, total: int | None) -> str:
        return ngettext("{count} game received", "{count} games received", done).format(count=numeral(done))

    def _hand_over(self) -> None:
        if arrived := self._games.take():
            self.fetched.emit(*arrived)


class SourcesDialog(FetchDialog):
    """A change to the list holds at once."""

    def __init__(self, parent: QWidget, services: Services, who: str = "") -> None:
        super().__init__(parent, services, who)
        self._services = services
        self.setMinimumWidth(scaled(500))
        self.cancel.setText(_("Close"))
        self.fetched.connect(self._keep_account)
        self.mine = QCheckBox(_("This is me. Keep my games coming."))
        self.mine.toggled.connect(self.how_many.setHidden)
        self.mine.setChecked(not (who or own_names(services.settings)))
        self.at_launch = QCheckBox(_("Get my new games each time ChessRank starts"))
        self.at_launch.clicked.connect(lambda on: services.change(sync_at_launch=on))
        self._heading, self._list = label(_("Your games come from"), "strong"), column(gap=0)
        folder = Button(_("Add a folder of PGN files…"), self._choose_folder, "link")
        self._inputs.insertWidget(2, self.mine)
        self.setTabOrder(self.who, self.mine)
        self.parts.addLayout(column(rule(), self._heading, self._list, self.at_launch, row(folder, STRETCH), gap=10))
        self._show_sources()

    def _show_sources(self) -> None:
        sources = listed_sources(self._services)
        refill(self._list, [self._source_row(name, remove) for name, remove in sources.items()])
        self.at_launch.setChecked(self._services.settings.sync_at_launch)
        for part in (self._heading, self.at_launch):
            part.setVisible(bool(sources))

    def _source_row(self, name: str, remove: Callable[[], object]) -> QWidget:
        text = ElidedLabel()
        text.setText(name)
        text.setToolTip(tooltip(name))
        drop = Button(_("Remove"), partial(self._change, remove), "link", _("The games that you have stay."))
        return holder(row((text, 1), named(drop, f"{drop.text()}: {name}")))

    def _change(self, change: Callable[[], object]) -> None:
        change()
        self._show_sources()

    def _choose_folder(self) -> None:
        title = _("A folder of your PGN files")
        choose_folder(self, title, lambda name: self._change(partial(add_folder, self._services, name)))

    def _keep_account(self, _text: str, name: str) -> None:
        """The link to a game names nobody."""
        if name and self.mine.isChecked():
            add_account(self._services, self.who.text(), self.site.site)
