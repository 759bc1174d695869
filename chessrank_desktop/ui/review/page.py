"""The board, the verdict, the moves and the summary, side by side."""

from collections.abc import Callable, Iterator
from functools import partial

import chess
from PySide6.QtCore import Signal
from PySide6.QtGui import QResizeEvent, QWheelEvent
from PySide6.QtWidgets import QStackedWidget, QWidget

from chessrank_desktop.coach.explain import better_move
from chessrank_desktop.coach.reason import Kind, Reason
from chessrank_desktop.scoring.review import Verdict
from chessrank_desktop.ui.board.playable import MoveField, PlayableBoard
from chessrank_desktop.ui.board.view import Arrow, Ink, Scene
from chessrank_desktop.ui.kit.tabs import Tabs
from chessrank_desktop.ui.kit.widgets import (
    GAP,
    STRETCH,
    Card,
    ElidedLabel,
    column,
    holder,
    icon_button,
    row,
    rule,
    shortcuts,
    tooltip,
)
from chessrank_desktop.ui.review import graph
from chessrank_desktop.ui.review.analyst import Analyst
from chessrank_desktop.ui.review.engine_card import EngineCard
from chessrank_desktop.ui.review.entry import EntryPanel
from chessrank_desktop.ui.review.gauges import BAR_WIDTH, NAME_HEIGHT, EvalBar, PlayerBar
from chessrank_desktop.ui.review.move_list import MoveListView
from chessrank_desktop.ui.review.panels import MIDDLE_WIDTHS, SIDE_WIDTHS, Panels
from chessrank_desktop.ui.review.session import Session
from chessrank_desktop.ui.review.status import ReviewStatus
from chessrank_desktop.ui.review.summary import MomentList, SummaryPanel
from chessrank_desktop.ui.review.verdict_card import VerdictCard

_MARGIN = 12
_SMALLEST_BOARD = 400
"""Rather than have it smaller, the two panels take turns."""
_WHEEL_NOTCH = 120
GAMES_TAB = 2


class ReviewPage(QWidget):
    retry_wanted = Signal()

    def __init__(self, session: Session, parent: QWidget) -> None:
        """The page is empty until `build` has run."""
        super().__init__(parent)
        self.session = session

    def build(self, games: QWidget) -> Iterator[None]:
        """`games` lists the open file."""
        session = self.session
        self.analyst = Analyst(session)
        self.board = PlayableBoard()
        self.bar = EvalBar()
        self.graph = graph.Graph(session)
        self.top, self.bottom = PlayerBar(), PlayerBar()
        self.verdict = VerdictCard(session, self.retry_wanted.emit)
        self.engine = EngineCard(session, self.analyst)
        self.opening = ElidedLabel("dim")
        self.moves = MoveListView(session)
        self.move_field = MoveField(self.board)
        self.status = ReviewStatus(session)
        yield
        self.summary = SummaryPanel(session)
        yield
        self.entry = EntryPanel(session)
        self.moments = MomentList(session)
        self.tabs = Tabs("Summary", "Moments", "Games")
        self._wheel = 0
        self._board_row = holder(row(self.bar, (self.board, 1), gap=8))
        self._left = holder(column(STRETCH, self.top, self._board_row, self.bottom, self.graph, STRETCH, gap=0))
        yield from self._lay_out(games)
        self.entry.hide()
        self._bind_keys()
        self.board.moved.connect(session.play)
        session.opened.connect(self._on_opened)
        for changed in (session.moved, session.reviewed, self.analyst.changed, session.services.settings_changed):
            changed.connect(self._refresh)

    def flip(self) -> None:
        self.set_orientation(not self.board.orientation)

    def set_orientation(self, color: chess.Color) -> None:
        self.board.set_orientation(color)
        self._refresh()

    def resizeEvent(self, event: QResizeEvent) -> None:
        """The board is as large as the height allows, and the panels share what is left."""
        beside = BAR_WIDTH + 8
        height = self.height() - 2 * _MARGIN - 2 * NAME_HEIGHT - graph.HEIGHT
        width = self.width() - 2 * _MARGIN - GAP - MIDDLE_WIDTHS[0] - beside
        with_both = width - GAP - SIDE_WIDTHS[0]
        self.panels.fold(with_both < min(height, _SMALLEST_BOARD))
        width = width if self.panels.folded else with_both
        size = max(240, min(height, width)) // 8 * 8
        self._board_row.setFixedSize(size + beside, size)
        self._left.setFixedWidth(size + beside)

    def wheelEvent(self, event: QWheelEvent) -> None:
        if self._left.geometry().contains(event.position().toPoint()):
            self._wheel += event.angleDelta().y()
            notches = int(self._wheel / _WHEEL_NOTCH)
            self._wheel -= notches * _WHEEL_NOTCH
            self.session.step(-notches)

    def _lay_out(self, games: QWidget) -> Iterator[None]:
        session = self.session
        steps = row(
            icon_button("first", "First position (Home)", partial(session.go, 0)),
            icon_button("previous", "Previous move (Left)", partial(session.step, -1)),
            icon_button("next", "Next move (Right)", partial(session.step, 1)),
            icon_button("last", "Last position (End)", self._go_last),
            icon_button("moment", "Next key moment (N)", partial(session.go_to_moment, 1)),
            icon_button("flip", "Flip the board (F)", self.flip),
            (self.move_field, 1),
            gap=4,
        )
        moves = Card(column(self.opening, (self.moves, 1), steps, gap=8, margin=12))
        middle = holder(column(self.verdict, self.engine, (moves, 1), gap=GAP))
        yield
        panels = QStackedWidget()
        for panel in (holder(column(self.summary, self.entry)), holder(column(self.moments, margin=6)), games):
            panels.addWidget(panel)
        self.tabs.chosen.connect(panels.setCurrentIndex)
        side = Card(column(row(self.tabs, STRETCH), rule(), (panels, 1), gap=0))
        yield
        self.panels = Panels(middle, side, self.status, self)
        # The panels take what they can use, and only then is the rest split between the two edges.
        content = row(self._left, (self.panels, 1), gap=GAP)
        self.setLayout(row(STRETCH, (content, 1000), STRETCH, gap=0, margin=_MARGIN))
        # The board's fixed size follows the page, and must not stop the page from shrinking.
        self.setMinimumSize(800, 540)

    def _bind_keys(self) -> None:
        session, analyst = self.session, self.analyst
        keys: dict[str, Callable[[], object]] = {
            "Left": partial(session.step, -1),
            "Right": partial(session.step, 1),
            "Home Up": partial(session.go, 0),
            "End Down": self._go_last,
            "F": self.flip,
            "D": partial(self._in_view, analyst.go_deeper),
            "T": partial(self._in_view, analyst.toggle_threat),
            "N": partial(session.go_to_moment, 1),
            "Shift+N": partial(session.go_to_moment, -1),
            "R": self.retry_wanted.emit,
            "L": self.verdict.line.play,
            "M": partial(self._in_view, self.move_field.take_keys),
            "V": self._next_variation,
            "Esc": self._escape,
            "Ctrl+Z": session.undo,
        }
        shortcuts(self, keys | {str(number): line.play for number, line in enumerate(self.engine.lines, 1)})

    def _on_opened(self) -> None:
        tags = self.session.game.tags
        self.opening.setToolTip(tooltip("\n".join(f"{name}: {value}" for name, value in tags.items())))
        self.entry.setVisible(not self.session.has_game)
        for part in (self.graph, self.summary):
            part.setVisible(self.session.has_game)

    def _in_view(self, action: Callable[[], None]) -> None:
        """For keys whose panel may be folded away."""
        self.panels.turns.choose(0)
        action()

    def _go_last(self) -> None:
        self.session.step(len(self.session.line.moves))

    def _next_variation(self) -> None:
        """Goes round the file's variations on the move shown."""
        session = self.session
        ply = session.position - 1 if session.branch is None else session.branch
        variations = session.game.nodes[ply].variations if 0 <= ply < len(session.game.nodes) else []
        lines = [session.game.moves.until(ply).then(*(node.move for node in line)) for line in variations]
        if lines:
            following = lines.index(session.line) + 1 if session.line in lines else 0
            session.explore(lines[following % len(lines)], ply + 1)

    def _escape(self) -> None:
        typing = self.move_field.hasFocus()
        self.move_field.clear()
        self.board.setFocus()
        if typing:
            return
        if self.analyst.going_deeper or not self.session.has_game:
            self.analyst.stop()
        elif self.session.in_side_line:
            self.session.leave_side_line()
        elif self.session.running:
            self.session.stop_review()

    def _refresh(self) -> None:
        session, review, bottom = self.session, self.analyst.review, self.board.orientation
        ply, update = session.position - 1, self.analyst.update
        verdict, reason = (update.review.verdicts[ply], update.reasons[ply]) if update and ply >= 0 else (None, None)
        last_move = session.line.moves[ply] if ply >= 0 else None
        arrows = tuple(self._arrows(verdict, reason))
        self.board.show_scene(Scene(session.board, last_move, verdict.label if verdict else None, arrows))
        evaluation = self.analyst.evaluation
        steady = review.scores[session.position] if review and not self.analyst.answer else None
        self.bar.show_score(steady or (evaluation.score if evaluation else None), bottom)
        self.top.show_player(session.game, not bottom, session.game_position)
        self.bottom.show_player(session.game, bottom, session.game_position)
        opening = session.review.opening if session.review else None
        self.opening.setText(" · ".join(opening) if opening else "Chess960" if session.line.chess960 else "Moves")
        self.verdict.refresh(review, verdict, reason)
        self.engine.refresh(verdict)

    def _arrows(self, verdict: Verdict | None, reason: Reason | None) -> list[Arrow]:
        analyst = self.analyst
        if analyst.threat and analyst.threat.move:
            return [Arrow.of(analyst.threat.move, Ink.THREAT)]
        best = analyst.evaluation.best.move if analyst.evaluation else None
        now = [Arrow.of(best, Ink.ENGINE)] if best else []
        if (analyst.answer and not analyst.recalled) or self.session.in_side_line or not (verdict and analyst.review):
            return now
        better = better_move(analyst.review, verdict)
        arrows = [Arrow.of(better, Ink.BETTER)] if better else []
        if reason:
            ink = Ink.BETTER if reason.kind is Kind.ONLY_MOVE else Ink.THREAT
            arrows += [Arrow(tail, head, ink) for tail, head in reason.arrows()]
        return arrows or now
