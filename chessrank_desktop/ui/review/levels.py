"""How players of each rating choose in the place of the move shown."""

from collections.abc import Mapping, Sequence

import chess
from chess.pgn import ChildNode
from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPaintEvent, QPen, QShowEvent
from PySide6.QtWidgets import QWidget

from chessrank_desktop.app.review.session import ReviewSession
from chessrank_desktop.human import words as human
from chessrank_desktop.human.chart import Curve
from chessrank_desktop.human.files import NETWORKS
from chessrank_desktop.pgn.letters import spelled
from chessrank_desktop.review import terms
from chessrank_desktop.system.language import _
from chessrank_desktop.ui.dialogs.downloads import MaiaDialog
from chessrank_desktop.ui.kit.art import CENTRED, LEFT, RIGHT, draw_text, smooth_painter
from chessrank_desktop.ui.kit.layout import STRETCH, column, scrolled
from chessrank_desktop.ui.kit.theme import colors, font
from chessrank_desktop.ui.kit.widgets import Button, label, show_text

_NAME_HEIGHT = 15


class LevelChart(QWidget):
    def __init__(self) -> None:
        super().__init__(accessibleName=human.CHART_TITLE)
        self.setFixedHeight(132)
        self.curves: Sequence[Curve] = ()
        self._level = NETWORKS[0]
        self._inks: Mapping[chess.Move | None, str] = {}

    def show_curves(self, curves: Sequence[Curve], level: int, inks: Mapping[chess.Move | None, str]) -> None:
        """A move without an ink is grey."""
        self.curves, self._level, self._inks = curves, level, inks
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        plot, theme = QRectF(self.rect()).adjusted(36, 8, -52, -20), colors()
        peak = max((chance for curve in self.curves for chance in curve.chances), default=1)
        top = 0.5 if peak <= 0.5 else 1.0

        def point(rating: int, chance: float) -> QPointF:
            across = (rating - NETWORKS[0]) / (NETWORKS[-1] - NETWORKS[0])
            return QPointF(plot.left() + across * plot.width(), plot.bottom() - chance / top * plot.height())

        with smooth_painter(self) as painter:
            small, bold = font(11), font(12, bold=True)
            painter.fillRect(QRectF(point(self._level, 0).x() - 7, plot.top(), 14, plot.height()), theme.selected)
            for share in (0, top / 2, top):
                height = point(NETWORKS[0], share).y()
                painter.fillRect(QRectF(plot.left(), height, plot.width(), 1), theme.line)
                draw_text(painter, QRectF(0, height - 8, 32, 16), f"{share:.0%}", small, theme.dim, RIGHT)
            for rating in NETWORKS[::4]:
                below = QRectF(point(rating, 0).x() - 20, plot.bottom() + 3, 40, 16)
                draw_text(painter, below, str(rating), small, theme.dim, CENTRED)
            lowest = plot.bottom() + _NAME_HEIGHT
            for curve in sorted(self.curves, key=lambda curve: curve.chances[-1]):
                points = list(map(point, NETWORKS, curve.chances))
                painter.setPen(QPen(QColor(self._inks.get(curve.move, theme.faint)), 2.2))
                painter.drawPolyline(points)
                lowest = min(points[-1].y(), lowest - _NAME_HEIGHT)  # Names never overlap.
                painter.drawLine(points[-1], QPointF(plot.right() + 8, lowest))
                name = QRectF(plot.right() + 11, lowest - 8, 52, 16)
                draw_text(painter, name, spelled(curve.san), bold, theme.text, LEFT)


class LevelsPanel(QWidget):
    def __init__(self, session: ReviewSession) -> None:
        super().__init__()
        self._session = session
        self.title = label(human.CHART_TITLE, "strong", wrap=True)
        self.chart = LevelChart()
        self.shares = label(wrap=True)
        self.note = label(role="dim", wrap=True)
        self.download = Button(_("Download Maia…"), lambda: MaiaDialog(self, session.services).open(), "primary")
        parts = column(self.title, self.chart, self.shares, self.note, self.download, STRETCH, gap=6, margin=10)
        self.setLayout(column(scrolled(parts, _("Levels"))))

    def showEvent(self, event: QShowEvent) -> None:
        self.refresh()

    def refresh(self) -> None:
        if not self.isVisible():
            return
        session, node = self._session, self._session.game.cursor
        model, review = session.findings.human, session.findings.shown.review
        seen = model.view if not session.game.main.chess960 else None
        for part in (self.title, self.chart, self.shares):
            part.setVisible(seen is not None)
        self.download.setVisible(model.missing)
        if not seen:
            waiting = human.NO_CHESS960 if session.game.main.chess960 else _("This appears when the review is done.")
            self.note.setText(human.OFFER if model.missing else waiting)
            return
        played, before = (node.move, node.parent) if isinstance(node, ChildNode) else (None, node)
        line = session.game.line(before)
        evaluation = review.positions[len(line.moves)] if review else None
        best, level = evaluation.best.move if evaluation else None, seen.levels[session.game.board(before).turn]
        model.chart(line, (played, best))
        self.chart.show_curves(model.curves, level.network, {played: colors().accent, best: colors().good})
        rows = []
        for curve in model.curves:
            template = _SHARES[curve.move == played, curve.move == best]
            chance = curve.chances[NETWORKS.index(level.network)]
            rows.append(template.format(move=spelled(curve.san), share=terms.chance_text(chance)))
        show_text(self.shares, "  ·  ".join(rows))
        self.note.setText(human.level_note(level))


# By whether the move was played, and whether it is the best.
_SHARES = {
    (True, True): _("{move}, played and best: {share}"),
    (True, False): _("{move}, played: {share}"),
    (False, True): _("{move}, the best: {share}"),
    (False, False): "{move}: {share}",
}
