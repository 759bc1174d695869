"""What stands around the board: the evaluation bar and the players' names."""

import chess
from chess.engine import PovScore
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPaintEvent
from PySide6.QtWidgets import QWidget

from chessrank_desktop.games.game import Game
from chessrank_desktop.scoring import lichess
from chessrank_desktop.ui.kit.theme import colors, font
from chessrank_desktop.ui.kit.widgets import CENTRED, ElidedLabel, label, row, show_text, tooltip
from chessrank_desktop.wording import terms

BAR_WIDTH = 26
NAME_HEIGHT = 28


def drawn_share(score: PovScore) -> float:
    """White's share of the bar and the graph. It follows Lichess's curve: ours is too flat to show a small edge."""
    return lichess.win_percent(score.white()) / 100


class EvalBar(QWidget):
    def __init__(self) -> None:
        super().__init__(accessibleName="Evaluation bar")
        self.setFixedWidth(BAR_WIDTH)
        self.share = 0.5
        """White's."""
        self._text = ""
        self._bottom = chess.WHITE

    def show_score(self, score: PovScore | None, bottom: chess.Color) -> None:
        mate = score.white().mate() if score else None
        share = drawn_share(score) if score else 0.5
        self.share = share if mate is None else round(share)
        self._text = terms.short_score(score) if score else ""
        self._bottom = bottom
        says = f"{terms.score_text(score)}: White is {terms.standing(score.white())}." if score else ""
        self.setAccessibleDescription(says)
        self.setToolTip(tooltip(says))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, whole = colors(), QRectF(self.rect()).adjusted(0.5, 0.5, -0.5, -0.5)
        outline = QPainterPath()
        outline.addRoundedRect(whole, 5, 5)
        white = QRectF(0, 0, self.width(), self.height() * self.share)
        white.moveTop(self.height() - white.height() if self._bottom else 0)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.fillPath(outline, QColor(theme.black_side))
            painter.setClipRect(white)
            painter.fillPath(outline, QColor(theme.white_side))
            painter.setClipping(False)
            painter.setPen(QColor(theme.line))
            painter.drawPath(outline)
            painter.fillRect(QRectF(0, self.height() / 2 - 0.5, self.width(), 1), QColor(theme.faint))
            leader = self.share >= 0.5
            painter.setPen(QColor(theme.black_side if leader else theme.white_side))
            painter.setFont(font(self.font(), 10, bold=True))
            top = self.height() - 22 if leader == self._bottom else 2
            painter.drawText(QRectF(0, top, self.width(), 20), CENTRED, self._text)


class Swatch(QWidget):
    """A small square in a side's colour."""

    def __init__(self, color: chess.Color) -> None:
        super().__init__()
        self.color = color
        self.setFixedSize(14, 14)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QColor(colors().faint))
            painter.setBrush(QColor(colors().white_side if self.color else colors().black_side))
            painter.drawRoundedRect(QRectF(0.5, 0.5, 13, 13), 3.5, 3.5, Qt.SizeMode.AbsoluteSize)


class PlayerBar(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.setFixedHeight(NAME_HEIGHT)
        self._swatch = Swatch(chess.WHITE)
        self.name = ElidedLabel("strong")
        self.clock = label(role="chip")
        layout = row(self._swatch, (self.name, 1), self.clock, gap=8)
        layout.setContentsMargins(BAR_WIDTH + 8, 2, 0, 2)
        self.setLayout(layout)

    def show_player(self, game: Game, color: chess.Color, position: int) -> None:
        rating = game.tags.get("WhiteElo" if color else "BlackElo", "").strip("?- ")
        self.name.setText(terms.player_name(game, color) + (f"  ({rating})" if rating not in ("", "0") else ""))
        if self._swatch.color != color:
            self._swatch.color = color
            self._swatch.update()
        own = [
            (ply, clock)
            for ply, clock in enumerate(game.clocks)
            if clock is not None and game.nodes[ply].color == color
        ]
        shown = [clock for ply, clock in own if ply < position] or [clock for _, clock in own[:1]]
        show_text(self.clock, terms.clock_text(shown[-1]) if shown else "")
