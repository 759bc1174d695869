"""The moves of the position shown: the player's own, the model's, and those of the reference games."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QMenu, QWidget

from chessrank_desktop.app.explorer.model import Explored, ExplorerModel, ExplorerRow
from chessrank_desktop.app.explorer.references import ReferencesModel
from chessrank_desktop.app.review.session import GameSession
from chessrank_desktop.human.level import LevelOrigin
from chessrank_desktop.system.language import _, ngettext
from chessrank_desktop.ui.dialogs.downloads import MaiaDialog
from chessrank_desktop.ui.dialogs.files import choose_games
from chessrank_desktop.ui.kit.keys import keep_keys, on_choice
from chessrank_desktop.ui.kit.layout import STRETCH, column, row
from chessrank_desktop.ui.kit.live import WorkStrip, keep_drawn
from chessrank_desktop.ui.kit.rows import RowsView
from chessrank_desktop.ui.kit.widgets import Button, ElidedLabel, label, tooltip

_MINE, _MODEL, _REFERENCE = 1, 2, 3
_OWN_KEYS = (Qt.Key.Key_Up, Qt.Key.Key_Down, Qt.Key.Key_Return)
"""With the focus, Up and Down choose a row, and Enter plays it."""


class ExplorerPanel(QWidget):
    def __init__(self, session: GameSession, references: ReferencesModel) -> None:
        super().__init__()
        self._session, self._references = session, references
        self.model = ExplorerModel(session.current)
        self._drawn: Explored | None = None
        self.opening = ElidedLabel("strong")
        # Translators: narrow columns.
        columns = {_("Move"): 66, _("Mine"): 0, _("At your level"): 0, _("Reference"): 0}
        self.table = RowsView[ExplorerRow](_("Explorer"), columns)
        self.table.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        on_choice(self.table, self._play)
        keep_keys(self.table, lambda key: key.key() in _OWN_KEYS)
        self.empty = label(_("No moves are known in this position."), "dim", wrap=True, centred=True)
        self.note = ElidedLabel("caption")
        self.strip = WorkStrip(self, references)
        self.strip.bar.setFixedWidth(50)
        self.download = Button(_("Download Maia…"), lambda: MaiaDialog(self, session.services).open(), "link")
        self.files = Button(_("Reference games"), role="link")
        self.files.setMenu(QMenu(self.files))
        self.files.menu().aboutToShow.connect(self._list_files)
        above = row((self.opening, 1), self.files), (self.table, 1), (self.empty, 1)
        below = self.note, self.strip, row(STRETCH, self.download)
        self.setLayout(column(*above, *below, gap=2, margin=(10, 0, 2, 0)))
        keep_drawn(self, self._draw, self.model.changed, references.changed)

    def refresh(self) -> None:
        if self.isVisible():
            self.model.refresh()

    def _play(self, index: int) -> None:
        if self.model.is_current and self._session.view.movable:
            self._session.mode.play(self.table.shown[index].move)

    def showEvent(self, event: QShowEvent) -> None:
        self._references.refresh()
        self.refresh()

    def _draw(self) -> None:
        found, references = self.model.found, self._references
        if found is not self._drawn:
            self._drawn = found
            self.table.rows.show(found.rows(), ExplorerRow.cells)
        self.opening.setText(found.opening.name if found.opening else _("Explorer"))
        self.opening.setToolTip(tooltip(found.opening.name if found.opening else ""))
        self.table.setColumnHidden(_MINE, not found.mine)
        self.table.setColumnHidden(_MODEL, not found.has_model)
        self.table.setColumnHidden(_REFERENCE, not references.files)
        self.table.setVisible(bool(self.table.shown) or found.awaits_model)
        self.empty.setVisible(not (self.table.shown or found.awaits_model))
        self.download.setVisible(not found.has_model)
        mine = _("Mine: your games as White, and your score.")
        notes = [mine if found.side else _("Mine: your games as Black, and your score.")] * bool(found.mine)
        if references.files:
            notes.append(
                _("Reference: games, and White's score.") if found.side else _("Reference: games, and Black's score.")
            )
        if any(each.prepared for each in self.table.shown):
            notes.append(_("★: in your repertoire."))
        if found.has_model:
            notes.append(_("Maia's guess for players rated {level} on Lichess.").format(level=found.level.network))
            notes += [_("Set your own level in Settings.")] * (found.level.origin is LevelOrigin.DEFAULT)
        self.note.setText("".join(notes[:1]))
        for each in (self.note, self.table.horizontalHeader()):
            each.setToolTip(tooltip("\n".join(notes)))

    def _list_files(self) -> None:
        menu, references = self.files.menu(), self._references
        menu.clear()
        menu.addAction(_("Add a PGN file…"), self._choose_files)
        menu.addSeparator()
        for each in references.files:
            games = each.games or 0
            text = ngettext("Remove {title} ({count:,} game)", "Remove {title} ({count:,} games)", games)
            menu.addAction(
                text.format(title=each.title.replace("&", "&&"), count=games), partial(references.remove, each)
            )

    def _choose_files(self) -> None:
        choose_games(self, _("Add reference games"), self._references.add, self._session.services.games_folder)
