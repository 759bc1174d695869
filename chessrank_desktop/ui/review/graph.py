"""The evaluation graph, with the time of each move under it."""

import math

import chess
from chess.engine import PovScore
from PySide6.QtCore import QEvent, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QImage, QMouseEvent, QPainter, QPainterPath, QPaintEvent, QPen, QPolygonF
from PySide6.QtWidgets import QToolTip, QWidget

from chessrank_desktop.app.review.session import ReviewSession
from chessrank_desktop.coach.words.reasons import slide_text
from chessrank_desktop.pgn.letters import spelled
from chessrank_desktop.review import terms
from chessrank_desktop.review.words import white_chances
from chessrank_desktop.scoring.division import Phase
from chessrank_desktop.scoring.label import ERRORS, PRAISED, SERIOUS_ERRORS
from chessrank_desktop.scoring.review import Review
from chessrank_desktop.system.language import _, pgettext
from chessrank_desktop.ui.kit.art import LEFT, badge, badge_color, draw_box, draw_text, painted, text_width
from chessrank_desktop.ui.kit.theme import colors, font, scaled, tint
from chessrank_desktop.ui.kit.widgets import tooltip
from chessrank_desktop.ui.review.gauges import drawn_share

_CAPTIONS = 18
_STRIP = 18
_DOT = 13


class Graph(QWidget):
    """All but the cursor is painted once for each change of the review, which keeps a held arrow key quick."""

    def __init__(self, session: ReviewSession) -> None:
        super().__init__(accessibleName=_("Evaluation graph"), mouseTracking=True)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self._session = session
        self._hover: int | None = None
        self._picture = QImage()
        self._painted: object = None
        self._plotted: object = None
        self._cursor = 0

    @property
    def has_times(self) -> bool:
        return any(self._session.current.times)

    def x_of(self, position: float) -> float:
        return _DOT / 2 + position * (self.width() - _DOT) / max(1, len(self._session.game.main.moves))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._session.choose_position(self._position_at(event))

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self._hover = self._position_at(event)
        if event.buttons() & Qt.MouseButton.LeftButton:
            self._session.choose_position(self._hover)
        QToolTip.showText(event.globalPosition().toPoint(), tooltip(self.describe(self._hover)), self)
        self.update()

    def leaveEvent(self, event: QEvent) -> None:
        self._hover = None
        self.update()

    def describe(self, position: int) -> str:
        session, review, ply = self._session, self._review, position - 1
        game = session.game.main
        start = pgettext("the first position", "Start")
        parts = [spelled(terms.numbered(game.boards[ply], game.moves[ply])) if position else start]
        if review and (score := review.scores[position]):
            parts += [terms.score_text(score), white_chances(score, review.curve)]
        if review and position and (verdict := review.verdicts[ply]) and verdict.label:
            parts.append(terms.label_name(verdict.label, session.services.familiar))
        if position and (time := session.current.times[ply]):
            parts.append(terms.duration(time.spent))
        moments = session.review.latest.moments if session.review.latest else ()
        slides = [each for each in moments if each.last_ply and each.ply <= ply <= each.last_ply]
        return "\n".join([" · ".join(parts), *(slide_text(review, each) for each in slides if review)])

    def refresh(self) -> None:
        """Most second lines change nothing that is drawn here."""
        reviewed = self._session.review.latest
        labels = [verdict and verdict.merit for verdict in reviewed.review.verdicts] if reviewed else []
        self._plotted = reviewed and (reviewed.review.scores, labels, reviewed.moments, self._session.current.side)
        self.update()

    def move_cursor(self, position: int) -> None:
        before, self._cursor = self._cursor, position
        for each in (before, position) if before != position else ():
            self.update(round(self.x_of(each)) - 3, 0, 6, self.height())

    def paintEvent(self, event: QPaintEvent) -> None:
        ratio, top = self.devicePixelRatioF(), scaled(_CAPTIONS)
        wanted = (self._session.current.times, self._plotted, self.size(), ratio, colors(), self.font())
        stale, self._painted = self._painted != wanted, wanted  # The next comparison is then by identity.
        if stale:
            self._picture = painted(self.size(), ratio, self._paint_picture)
        with QPainter(self) as painter:
            painter.drawImage(0, 0, self._picture)
            for position, ink, width in ((self._hover, colors().faint, 1), (self._cursor, colors().accent, 2)):
                if position is not None:
                    painter.fillRect(QRectF(self.x_of(position) - width / 2, top, width, self.height() - top), ink)

    @property
    def _review(self) -> Review | None:
        return self._session.review.scored

    @property
    def _for_black(self) -> bool:
        """Up is good for the player, as in the bar."""
        return self._session.current.side is chess.BLACK

    def _position_at(self, event: QMouseEvent) -> int:
        last = len(self._session.game.main.moves)
        return max(0, min(last, round((event.position().x() - self.x_of(0)) / (self.x_of(1) - self.x_of(0)))))

    def _paint_picture(self, painter: QPainter) -> None:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        plot = QRectF(0, scaled(_CAPTIONS), self.width(), self.height() - scaled(_CAPTIONS) - _STRIP * self.has_times)
        frame = QPainterPath()
        frame.addRoundedRect(plot, 6, 6)
        painter.fillPath(frame, QColor(colors().raised))
        if review := self._review:
            painter.setClipPath(frame)
            self._paint_curve(painter, plot, review)
            painter.setClipping(False)
            self._paint_phases(painter, plot, review)
            self._paint_marks(painter, plot, review)
        painter.strokePath(frame, QPen(QColor(colors().line)))
        if self.has_times:
            self._paint_times(painter, review)

    def _point(self, plot: QRectF, position: int, score: PovScore) -> QPointF:
        share = drawn_share(score, self._review.curve) if self._review else 0.5
        return QPointF(self.x_of(position), plot.bottom() - plot.height() * (1 - share if self._for_black else share))

    def _paint_curve(self, painter: QPainter, plot: QRectF, review: Review) -> None:
        """Stretches that are not searched yet stay blank."""
        run: list[QPointF] = []
        upper, lower = (colors().black_side, colors().white_side)[:: -1 if self._for_black else 1]
        for position, score in enumerate([*review.scores, None]):
            if score:
                point = self._point(plot, position, score)
                run += [QPointF(0, point.y()), point] if position == 0 else [point]
                run += [QPointF(plot.right(), point.y())] if position == len(review.scores) - 1 else []
            elif run:
                left, right = run[0].x(), run[-1].x()
                painter.fillRect(QRectF(left, plot.top(), right - left, plot.height()), QColor(upper))
                area = QPainterPath()
                area.addPolygon(QPolygonF([QPointF(left, plot.bottom()), *run, QPointF(right, plot.bottom())]))
                painter.fillPath(area, QColor(lower))
                run = []
        painter.fillRect(QRectF(0, plot.center().y() - 0.5, plot.width(), 1), tint(colors().faint, 0.7))

    def _paint_phases(self, painter: QPainter, plot: QRectF, review: Review) -> None:
        starts: dict[Phase, float] = {}
        for position in range(len(review.scores)):
            starts.setdefault(review.division.phase(position), self.x_of(position) if position else 0)
        for (phase, left), right in zip(starts.items(), [*list(starts.values())[1:], plot.right()], strict=True):
            if left:
                painter.fillRect(QRectF(left, 2, 1, plot.bottom() - 2), tint(colors().faint, 0.8))
            name, caption = terms.PHASES[phase], QRectF(left + 5, 0, right - left, plot.top() - 2)
            if text_width(name, font(11)) + 8 < caption.width():
                draw_text(painter, caption, name, font(11), colors().dim, LEFT)

    def _paint_marks(self, painter: QPainter, plot: QRectF, review: Review) -> None:
        for moment in self._session.review.latest.moments if self._session.review.latest else ():
            if moment.last_ply:
                left, right = self.x_of(moment.ply), self.x_of(moment.last_ply + 1)
                painter.fillRect(QRectF(left, plot.top(), right - left, plot.height()), tint(colors().accent, 0.16))
        for verdict in review.verdicts:
            if verdict and verdict.label in SERIOUS_ERRORS + PRAISED and (score := review.scores[verdict.ply + 1]):
                point = self._point(plot, verdict.ply + 1, score)
                top = max(plot.top(), min(plot.bottom() - _DOT, point.y() - _DOT / 2))
                if self._session.current.side == (not verdict.color):  # The opponent's are only dots.
                    dot = QRectF(point.x() - 3, top + _DOT / 2 - 3, 6, 6)
                    draw_box(painter, dot, badge_color(verdict.merit), 3)
                else:
                    picture = badge(verdict.merit, _DOT, self.devicePixelRatioF())
                    painter.drawPixmap(round(point.x() - _DOT / 2), round(top), picture)

    def _paint_times(self, painter: QPainter, review: Review | None) -> None:
        """White's bars go up and Black's down, on a square-root scale so that one long think hides nothing."""
        times, middle = self._session.current.times, self.height() - _STRIP / 2 + 1
        longest = max((time.spent for time in times if time), default=0) or 1
        width = max(1.0, min(8.0, 1.4 * (self.x_of(1) - self.x_of(0))))
        for ply, time in enumerate(times):
            if time:
                verdict = review.verdicts[ply] if review else None
                color = badge_color(verdict.merit) if verdict and verdict.merit in ERRORS else colors().faint
                height = max(1.0, (_STRIP / 2 - 2) * math.sqrt(time.spent / longest))
                top = middle - height if self._session.game.main.boards[ply].turn else middle
                painter.fillRect(QRectF(self.x_of(ply + 1) - width / 2, top, width, height), QColor(color))
