"""Getting anybody's games from a site. The player's own keep coming, as do those of their folders."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QCheckBox, QWidget

from chessrank_desktop.app.home.sources import add_account, add_folder, listed_sources
from chessrank_desktop.app.players import own_names
from chessrank_desktop.app.services import Services
from chessrank_desktop.system.language import _
from chessrank_desktop.ui.dialogs.dialog import choose_folder
from chessrank_desktop.ui.dialogs.fetch import FetchDialog
from chessrank_desktop.ui.kit.layout import STRETCH, column, holder, row, rule
from chessrank_desktop.ui.kit.theme import scaled
from chessrank_desktop.ui.kit.widgets import Button, ElidedLabel, label, named, tooltip


class SourcesDialog(FetchDialog):
    """A change to the list holds at once."""

    def __init__(self, parent: QWidget, services: Services, who: str = "") -> None:
        self._services, self._pasted = services, bool(who)
        super().__init__(parent, services, who)
        self.setMinimumWidth(scaled(500))
        self.cancel.setText(_("Close"))
        self.fetched.connect(self._keep_account)

    def lay_out_form(self) -> None:
        services = self._services
        self.mine = QCheckBox(_("This is me. Keep my games coming."))
        self.mine.toggled.connect(self.how_many.setHidden)
        self.mine.setChecked(not (self._pasted or own_names(services.settings)))
        self.at_launch = QCheckBox(_("Get my new games each time ChessRank starts"))
        self.at_launch.clicked.connect(lambda on: services.change(sync_at_launch=on))
        self._heading, self._list = label(_("Your games come from"), "strong"), column(gap=0)
        self._rows: list[QWidget] = []
        folder = Button(_("Add a folder of PGN files…"), self._choose_folder, "link")
        self.lay_out_work(self.begin, self.site, self.who, self.mine, self.how_many)
        layout = self.layout()
        assert layout is not None
        layout.addWidget(
            holder(column(rule(), self._heading, self._list, self.at_launch, row(folder, STRETCH), gap=10))
        )
        self._show_sources()

    def _show_sources(self) -> None:
        while self._rows:
            old = self._rows.pop()
            old.hide()
            old.deleteLater()
        for name, remove in listed_sources(self._services).items():
            text = ElidedLabel()
            text.setText(name)
            text.setToolTip(tooltip(name))
            drop = Button(_("Remove"), partial(self._change, remove), "link", _("The games that you have stay."))
            self._rows.append(holder(row((text, 1), named(drop, f"{drop.text()}: {name}"))))
            self._list.addWidget(self._rows[-1])
        self.at_launch.setChecked(self._services.settings.sync_at_launch)
        for part in (self._heading, self.at_launch):
            part.setVisible(bool(self._rows))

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
