"""The newest games, two lines each."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QAbstractItemView, QListWidget, QSizePolicy, QStyledItemDelegate, QStyleOptionViewItem

from chessrank_desktop.app.games.picks import Pick, pick_among
from chessrank_desktop.app.home.overview import RecentGame
from chessrank_desktop.scoring.label import Label
from chessrank_desktop.system.language import _
from chessrank_desktop.ui.kit.art import CENTRED, LEFT, RIGHT, badge_color, draw_box, draw_elided, text_width
from chessrank_desktop.ui.kit.keys import on_choice
from chessrank_desktop.ui.kit.rows import Index
from chessrank_desktop.ui.kit.theme import colors, font, scaled, tint
from chessrank_desktop.ui.kit.widgets import tooltip
from chessrank_desktop.ui.routes import Routes

_ROW = 54


class GameList(QListWidget):
    """A click, or Enter, opens a game."""

    def __init__(self, routes: Routes) -> None:
        super().__init__()
        self.setAccessibleName(_("Your newest games"))
        self.setUniformItemSizes(True)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Ignored)
        self.setMinimumHeight(3 * scaled(_ROW))
        self._routes = routes
        self.rows: Sequence[RecentGame] = ()
        self.setItemDelegate(_RowPainter(self))
        self.setVerticalScrollMode(QAbstractItemView.ScrollMode.ScrollPerPixel)
        self.setMouseTracking(True)
        on_choice(self, self.open)

    def show_games(self, games: Sequence[RecentGame]) -> None:
        current = self.rows[self.currentRow()].id if self.currentRow() >= 0 else None
        self.rows = games
        self.result_width = max((text_width(game.result, font(bold=True)) + 20 for game in games), default=0)
        self.addItems([""] * (len(games) - self.count()))
        while self.count() > len(games):
            self.takeItem(self.count() - 1)
        for index, row in enumerate(self.rows):
            said = (_("Unread") if row.unread else "", row.result, row.title, row.about, row.accuracy, row.story)
            self.item(index).setData(Qt.ItemDataRole.AccessibleTextRole, ", ".join(filter(None, said)))
            self.item(index).setToolTip(tooltip(f"{row.title} · {row.about}\n{row.story}"))
        self.setAutoScroll(False)  # New games stay in sight.
        self._mark(current)
        self.setAutoScroll(True)
        self.viewport().update()

    def _mark(self, game_id: int | None) -> None:
        self.setCurrentRow(next((index for index, game in enumerate(self.rows) if game.id == game_id), -1))

    def open(self, index: int) -> None:
        games = self.rows

        def make(at: int) -> Pick:
            return Pick(games[at].id, side=games[at].side, shown=partial(self._mark, games[at].id))

        if pick := pick_among(len(games), make, index):
            self._routes.open_game(pick)


class _RowPainter(QStyledItemDelegate):
    def __init__(self, games: GameList) -> None:
        super().__init__(games)
        self._games = games

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return QSize(0, scaled(_ROW))

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        super().paint(painter, option, index)
        row, theme = self._games.rows[index.row()], colors()
        rect = QRectF(option.rect).adjusted(20, scaled(8), -12, -scaled(8))
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        if row.unread:
            draw_box(painter, QRectF(rect.left() - 14, rect.center().y() - 4, 8, 8), theme.accent, 4)
        chip = QRectF(rect.left(), rect.center().y() - scaled(13), self._games.result_width, scaled(26))
        draw_box(painter, chip, tint(theme.faint if row.won is None else badge_color(_COLORS[row.won]), 0.24), 7)
        draw_elided(painter, chip, row.result, font(bold=True), theme.text, CENTRED)
        rect.adjust(chip.width() + 12, 0, 0, 0)
        upper, lower = rect.adjusted(0, 0, 0, -rect.height() / 2), rect.adjusted(0, rect.height() / 2, 0, 0)
        upper.adjust(0, 0, -draw_elided(painter, upper, row.accuracy, font(12), theme.dim, RIGHT) - 14, 0)
        upper.adjust(draw_elided(painter, upper, row.title, font(14, bold=True), theme.text, LEFT) + 10, 0, 0, 0)
        draw_elided(painter, upper, row.about, font(12), theme.dim, LEFT)
        draw_elided(painter, lower, row.story, font(), theme.text if row.accuracy else theme.dim, LEFT)
        painter.restore()


_COLORS = {True: Label.BEST, False: Label.BLUNDER}
