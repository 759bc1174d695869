"""Each side's figures, and the key moments."""

from functools import partial

import chess
from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QLabel, QListWidget, QListWidgetItem, QPushButton, QWidget

from chessrank_desktop.coach.moments import Moment
from chessrank_desktop.games.tags import played_on_chesscom
from chessrank_desktop.report.report import chosen_scale
from chessrank_desktop.scoring.division import Phase
from chessrank_desktop.scoring.label import Label
from chessrank_desktop.scoring.rating import Scale
from chessrank_desktop.scoring.review import Side
from chessrank_desktop.ui.backend import Update
from chessrank_desktop.ui.kit.art import badge, icon
from chessrank_desktop.ui.kit.widgets import (
    CENTRED,
    RIGHT,
    STRETCH,
    ElidedLabel,
    button,
    column,
    grid,
    label,
    row,
    rule,
    scrolled,
    tooltip,
)
from chessrank_desktop.ui.review.gauges import Swatch
from chessrank_desktop.ui.review.session import Session
from chessrank_desktop.wording import terms, verdicts
from chessrank_desktop.wording.reasons import say, slide_text

_SIDES = (chess.WHITE, chess.BLACK)
_BLANK = "–"


class SummaryPanel(QWidget):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self._grid = grid(4, 1)
        self._names = {color: ElidedLabel("dim") for color in _SIDES}
        self._names[chess.BLACK].setAlignment(RIGHT)
        self.accuracy = {color: self._figure("figure", verdicts.ACCURACY, color, "accuracy") for color in _SIDES}
        self.accuracy[chess.BLACK].setAlignment(RIGHT)
        names = row(Swatch(chess.WHITE), *((name, 1) for name in self._names.values()), Swatch(chess.BLACK))
        figures = row(self.accuracy[chess.WHITE], label("Accuracy", "dim", centred=True), self.accuracy[chess.BLACK])
        head = column(names, figures, gap=0)
        self._rating_name, self._range_name = label("Rating estimate", "dim"), label(role="caption")
        self.rating = self._add_row(self._rating_name, "strong", "", "rating estimate")
        self._range = self._add_row(self._range_name, "caption", "", "rating range")
        self._add_rule()
        self.phases = {
            phase: self._add_row(label(name, "dim"), "", verdicts.PHASE_ACCURACY, name)
            for phase, name in terms.PHASES.items()
        }
        self._lichess = self._add_row(
            label("Lichess accuracy", "dim"), "", verdicts.LICHESS_ACCURACY, "Lichess accuracy"
        )
        self._acpl = self._add_row(label("Centipawn loss", "dim"), "", verdicts.ACPL, "centipawn loss")
        self._add_rule()
        self._label_names: dict[Label, QLabel] = {}
        self.counts = {each: self._add_count_row(each) for each in Label}
        self._grid.setColumnStretch(1, 1)
        self.setLayout(column(scrolled(column(head, self._grid, STRETCH, margin=14), "Summary")))
        session.reviewed.connect(self.refresh)
        session.services.settings_changed.connect(self.refresh)

    def refresh(self) -> None:
        session, review = self._session, self._session.review
        on_site = Scale.CHESSCOM if played_on_chesscom(session.game.tags) else Scale.LICHESS
        scale = chosen_scale(session.services.settings.rating_scale) or on_site
        self._range_name.setText(f"Range on {terms.SCALES[scale]}")
        for each, name in self._label_names.items():
            name.setText(terms.label_name(each, session.services.familiar))
        for color in _SIDES:
            self._names[color].setText(terms.player_name(session.game, color))
            self._names[color].setToolTip(tooltip(session.game.player(color)))
            self._show_side(color, review.sides[color] if review and review.sides else None, scale)
            labels = [verdict.label for verdict in review.moves_of(color)] if review else []
            for each, cells in self.counts.items():
                cells[color].setText(str(labels.count(each) or "·"))
                cells[color].setEnabled(each in labels)

    def _show_side(self, color: chess.Color, side: Side | None, scale: Scale) -> None:
        self.accuracy[color].setText(terms.figure(side.accuracy if side else None))
        for phase in Phase:
            self.phases[phase][color].setText(terms.figure(side.phases[phase] if side else None))
        for cells, value in ((self._lichess, side and side.lichess.accuracy), (self._acpl, side and side.lichess.acpl)):
            cells[color].setText(_BLANK if value is None else str(value))
        rating = side.rating[scale] if side and side.rating else None
        self.rating[color].setText(str(rating.estimate) if rating else _BLANK)
        self._range[color].setText(f"{rating.low}–{rating.high}" if rating else "")
        says = verdicts.NO_RATING if side and not rating else verdicts.RATING.format(scale=terms.SCALES[scale])
        for cell in (self.rating[color], self._range[color], self._rating_name, self._range_name):
            cell.setToolTip(tooltip(says))

    def _figure(self, role: str, says: str, color: chess.Color, name: str) -> QLabel:
        figure = label(_BLANK, role, centred=role != "figure")
        figure.setToolTip(tooltip(says))
        figure.setAccessibleDescription(f"{terms.side(color)}'s {name}")
        return figure

    def _add_row(self, name: QLabel, role: str, says: str, what: str) -> dict[chess.Color, QLabel]:
        cells = {color: self._figure(role, says, color, what) for color in _SIDES}
        name.setToolTip(tooltip(says))
        name.setMinimumHeight(21)
        name.setAlignment(CENTRED)
        at = self._grid.rowCount()
        for index, widget in enumerate((cells[chess.WHITE], name, cells[chess.BLACK])):
            self._grid.addWidget(widget, at, index)
            self._grid.setColumnMinimumWidth(index, 72)
        return cells

    def _add_rule(self) -> None:
        self._grid.addLayout(column(rule(), margin=0), self._grid.rowCount(), 0, 1, 3)
        self._grid.setRowMinimumHeight(self._grid.rowCount() - 1, 15)

    def _add_count_row(self, kind: Label) -> dict[chess.Color, QPushButton]:
        mark = label()
        mark.setPixmap(badge(kind, 17, max(2.0, self.devicePixelRatioF())))
        self._label_names[kind] = label()
        self._label_names[kind].setToolTip(tooltip(terms.label_meaning(kind)))
        at, cells = self._grid.rowCount(), {}
        self._grid.addLayout(row(STRETCH, mark, self._label_names[kind], STRETCH, gap=8), at, 1)
        self._label_names[kind].setMinimumWidth(84)
        for index, color in zip((0, 2), _SIDES, strict=True):
            says = f"{terms.label_meaning(kind)} Click for {terms.side(color)}'s next one."
            cells[color] = button("·", partial(self._session.go_to_label, color, kind), "row", says)
            cells[color].setAccessibleName(f"{terms.side(color)}'s count of {terms.label_name(kind)}")
            cells[color].setMinimumHeight(22)
            self._grid.addWidget(cells[color], at, index)
        return cells


class MomentList(QListWidget):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self.setAccessibleName("Key moments")
        self.setWordWrap(True)
        self.setIconSize(QSize(22, 22))
        self.setSpacing(3)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self._session = session
        self._shown: object = None
        self.itemClicked.connect(self._go)
        self.itemActivated.connect(self._go)
        session.reviewed.connect(self._refresh)
        session.services.settings_changed.connect(self._refresh)

    def _refresh(self) -> None:
        update, familiar = self._session.update, self._session.services.familiar
        update = update if update and update.labels_final else None
        wanted = (self._session.game, update and update.moments, familiar)
        if wanted == self._shown:
            return
        self._shown = wanted
        self.clear()
        for moment in update.moments if update else ():
            assert update is not None
            self._add(update, moment, familiar)
        if not self.count():
            text = "No move decided this game." if update else "They appear when the review is done."
            text = text if self._session.has_game else "A position on its own has none."
            QListWidgetItem(text, self).setFlags(Qt.ItemFlag.NoItemFlags)

    def _add(self, update: Update, moment: Moment, familiar: bool) -> None:
        review, reason = update.review, update.reasons[moment.ply]
        verdict = review.verdicts[moment.ply]
        if moment.last_ply or not verdict:
            item = QListWidgetItem(icon("down"), f"A slow slide\n{slide_text(review, moment)}", self)
        else:
            text = f"{verdicts.headline(verdict, familiar)}\n{say(reason) if reason else ''}"
            item = QListWidgetItem(QIcon(badge(verdict.label, 66, 1)) if verdict.label else icon("last"), text, self)
        item.setData(Qt.ItemDataRole.UserRole, moment.ply + 1)

    def _go(self, item: QListWidgetItem) -> None:
        if position := item.data(Qt.ItemDataRole.UserRole):
            self._session.go(position)
