"""A game's earlier versions, side by side with the text of the chosen one."""

from collections.abc import Callable

from PySide6.QtWidgets import QListWidget, QPlainTextEdit, QWidget

from chessrank_desktop.app.games.picks import Pick
from chessrank_desktop.app.library.versions import VersionsModel
from chessrank_desktop.app.services import Services
from chessrank_desktop.system.language import _
from chessrank_desktop.ui.dialogs.dialog import Dialog, resize_within
from chessrank_desktop.ui.kit.layout import GAP, row
from chessrank_desktop.ui.kit.live import keep_drawn
from chessrank_desktop.ui.kit.widgets import Button, label, named, show_text


class VersionsDialog(Dialog):
    def __init__(self, parent: QWidget, services: Services, game_id: int, open_game: Callable[[Pick], object]) -> None:
        super().__init__(parent, _("Earlier versions"))
        model = self._model = VersionsModel(services, game_id)
        self.versions = named(QListWidget(), _("Earlier versions"))
        self.text = named(QPlainTextEdit(readOnly=True, tabChangesFocus=True), _("Moves and notes"))
        self._about = label(role="dim", wrap=True)
        self.start = Button(
            _("Bring it back"), lambda: model.bring_back(self.versions.currentRow(), self.accept), "primary"
        )
        self.lay_out(self._about, (row((self.versions, 2), (self.text, 3), gap=GAP), 1), action=self.start)
        resize_within(self, parent, 920, 480)
        self.accepted.connect(lambda: open_game(Pick(game_id)))
        self.versions.currentRowChanged.connect(self._show_chosen)
        keep_drawn(self, self._draw, model.changed)
        self._show_chosen(-1)

    def _draw(self) -> None:
        model = self._model
        show_text(self.fault, model.fault)
        if model.rows is not None and not self.versions.count():
            some = _("Choose a version to read it. Bringing one back loses nothing: the present one is kept too.")
            self._about.setText(some if len(model.rows) > 1 else _("This game has no earlier versions yet."))
            self.versions.addItems([each.title for each in model.rows])
            self.versions.setCurrentRow(min(1, len(model.rows) - 1))
            self.versions.setFocus()

    def _show_chosen(self, index: int) -> None:
        rows = self._model.rows
        self.text.setPlainText(rows[index].text if rows and index >= 0 else "")
        self.start.setEnabled(index > 0)
