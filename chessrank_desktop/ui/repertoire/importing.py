"""Choosing the chapters of a file or a study that go into the repertoire."""

from collections.abc import Sequence

import chess
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QCheckBox, QListWidget, QListWidgetItem, QWidget

from chessrank_desktop.app.repertoire.importing import LinesImport
from chessrank_desktop.app.services import Services
from chessrank_desktop.repertoire.chapters import Chapter, ChapterKind
from chessrank_desktop.repertoire.words import CONTENTS
from chessrank_desktop.system.language import _, ngettext
from chessrank_desktop.ui.dialogs.dialog import Dialog, resize_within
from chessrank_desktop.ui.dialogs.files import choose_games
from chessrank_desktop.ui.kit.layout import STRETCH, row
from chessrank_desktop.ui.kit.live import keep_drawn
from chessrank_desktop.ui.kit.widgets import Button, Field, label, named, progress_bar, show_text

_FAULTS_SHOWN = 3
_ON, _OFF = Qt.CheckState.Checked, Qt.CheckState.Unchecked


class LinesDialog(Dialog):
    def __init__(self, parent: QWidget, services: Services, color: chess.Color) -> None:
        super().__init__(parent, _("Add lines for White") if color else _("Add lines for Black"))
        self.model = LinesImport(services, color)
        self._listed: Sequence[Chapter] = ()
        self.link = Field(_("Link to a Lichess study"), _("Or paste the link to a Lichess study"))
        self.fetch = Button(_("Get the study"), lambda: self.model.read([self.link.text().strip()]))
        self.chapters = named(QListWidget(), _("Chapters"))
        self.chapters.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.as_main = QCheckBox(_("If I already have another move, make the new one my main move"))
        self.bar = progress_bar(_("Progress"))
        self.add = Button("", lambda: self.model.add(self._chosen(), as_main=self.as_main.isChecked()), "primary")
        ticks = (
            Button(_("All"), lambda: self._tick(_ON), "link"),
            Button(_("None"), lambda: self._tick(_OFF), "link"),
        )
        self.lay_out(
            row(Button(_("Choose a PGN file…"), self._choose_file), (self.link, 1), self.fetch),
            row(label(_("Tick the chapters that hold your lines."), "dim"), STRETCH, *ticks),
            (self.chapters, 1),
            self.as_main,
            self.bar,
            action=self.add,
        )
        resize_within(self, parent, 680, 560)
        self.chapters.itemChanged.connect(self._draw_buttons)
        self.link.textChanged.connect(self._draw_buttons)
        self.finished.connect(lambda: self.model.cancel_all())
        keep_drawn(self, self._draw, self.model.changed)

    def _choose_file(self) -> None:
        choose_games(self, self.windowTitle(), self.model.read, self.model.services.games_folder)

    def _chosen(self) -> list[Chapter]:
        items = map(self.chapters.item, range(self.chapters.count()))
        pairs = zip(self._listed, items, strict=True)
        return [chapter for chapter, item in pairs if item.checkState() == _ON]

    def _tick(self, state: Qt.CheckState) -> None:
        self.chapters.blockSignals(True)
        for index in range(self.chapters.count()):
            self.chapters.item(index).setCheckState(state)
        self.chapters.blockSignals(False)
        self._draw_buttons()

    def _draw(self) -> None:
        model = self.model
        if model.chapters is not self._listed:
            self._listed = model.chapters
            self.chapters.clear()
            for chapter in model.chapters:
                item = QListWidgetItem(" · ".join(filter(None, (chapter.title, CONTENTS[chapter.content]))))
                item.setCheckState(_ON if chapter.content is ChapterKind.LINES else _OFF)
                self.chapters.addItem(item)
        show_text(self.fault, "\n".join(model.faults[:_FAULTS_SHOWN]))
        self.bar.setVisible(model.busy("work"))
        self._draw_buttons()
        if model.added:
            self.accept()

    def _draw_buttons(self) -> None:
        count, linked = len(self._chosen()), bool(self.link.text().strip())
        self.add.setText(ngettext("Add {count} chapter", "Add {count} chapters", count).format(count=count))
        self.add.setEnabled(bool(count) and not self.model.busy("work"))
        self.fetch.setEnabled(linked)
        (self.fetch if linked and not count else self.add).setDefault(True)
