"""Choosing the encoding of a file that is not Unicode, by how its words look in each."""

from pathlib import Path

from PySide6.QtWidgets import QListWidget, QWidget

from chessrank_desktop.app.games.encoding import EncodingChoice
from chessrank_desktop.app.services import Services
from chessrank_desktop.system.language import _
from chessrank_desktop.ui.dialogs.dialog import Dialog
from chessrank_desktop.ui.kit.live import keep_drawn
from chessrank_desktop.ui.kit.widgets import Button, label, named, progress_bar


class EncodingDialog(Dialog):
    def __init__(self, parent: QWidget, services: Services, path: Path) -> None:
        super().__init__(parent, _("Which letters look right?"))
        self._model = EncodingChoice(services, path)
        self.choices, self._bar = named(QListWidget(), _("Encodings")), progress_bar(_("Progress"))
        self.choices.setMinimumHeight(300)
        self.start = Button(_("Read it this way"), lambda: self._model.choose(self.choices.currentRow()), "primary")
        self.choices.itemDoubleClicked.connect(self.start.click)
        about = _("Choose the line in which the words look right. The games in your library are corrected too.")
        self.lay_out(label(about, wrap=True), (self.choices, 1), self._bar, action=self.start)
        keep_drawn(self, self._draw, self._model.changed)

    def _draw(self) -> None:
        model = self._model
        self.start.setEnabled(bool(model.lines))
        self._bar.setVisible(not model.lines)
        if model.chosen:
            self.accept()
        elif model.lines:
            self.choices.addItems(model.lines)
            self.choices.setCurrentRow(0)
            self.choices.setFocus()
