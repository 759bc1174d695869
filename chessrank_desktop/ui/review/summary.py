"""Each side's figures: the few that every player wants, and the rest behind one control."""

from collections.abc import Sequence
from functools import partial

import chess
from PySide6.QtWidgets import QGridLayout, QLabel, QWidget

from chessrank_desktop.app.review.session import ReviewSession
from chessrank_desktop.pgn.tags import played_on_chesscom
from chessrank_desktop.review import terms
from chessrank_desktop.review import words as verdicts
from chessrank_desktop.review.performance import performance
from chessrank_desktop.scoring.label import ERRORS, PRAISED, Label
from chessrank_desktop.scoring.rating import Scale, chosen_scale
from chessrank_desktop.scoring.review import Review
from chessrank_desktop.system.language import _
from chessrank_desktop.ui.kit.art import CENTRED, badge
from chessrank_desktop.ui.kit.layout import STRETCH, Optionals, column, grid, holder, row, scrolled
from chessrank_desktop.ui.kit.theme import scaled
from chessrank_desktop.ui.kit.widgets import Button, ElidedLabel, label, set_role, show_text, tooltip

_SIDES = (chess.WHITE, chess.BLACK)
_BLANK = "–"
_COLUMN = 88
_ROW = 22


class _Row:
    """A name, and a cell for each side."""

    def __init__(self, table: QGridLayout, name: QWidget, cells: Sequence[QLabel | Button]) -> None:
        self.name, self.cells = name, dict(zip(_SIDES, cells, strict=True))
        name.setMinimumHeight(_ROW)
        at = table.rowCount()
        for index, widget in enumerate((name, *cells)):
            table.addWidget(widget, at, index)

    def __getitem__(self, color: chess.Color) -> QLabel | Button:
        return self.cells[color]

    def show(self, values: Sequence[str | float | None], *, wanted: bool = True) -> None:
        for cell, value in zip(self.cells.values(), values, strict=True):
            cell.setText(_BLANK if value in (None, "") else str(value))
        for each in (self.name, *self.cells.values()):
            each.setVisible(wanted)

    def explain(self, says: str) -> None:
        for each in (self.name, *self.cells.values()):
            each.setToolTip(tooltip(says))


class SummaryPanel(QWidget):
    def __init__(self, session: ReviewSession) -> None:
        super().__init__()
        self._session = session
        self._shown: object = None
        self._all = False
        self._grid = grid(4, 0)
        self.more = Button(_("More figures"), self._toggle, "more")
        names = [ElidedLabel("dim") for _color in _SIDES]
        for name in names:
            name.setAlignment(CENTRED)
        self._names = _Row(self._grid, label(), names)
        self.accuracy = self._figures(_("Accuracy"), verdicts.ACCURACY, "score")
        # Translators: how strongly a side played in this game, as a rating.
        self.performance = self._figures(_("Played like"), verdicts.PERFORMANCE)
        self.rating = self._figures(_("Rating estimate"), "")
        self.range = self._figures(_("Rating range"), "")
        self._grid.setRowMinimumHeight(self._grid.rowCount(), 6)
        self._label_names = {each: (label(), label(role="caption")) for each in Label}
        self.counts = {each: self._count_row(each) for each in Label}
        self.phases = {phase: self._figures(name, verdicts.PHASE_ACCURACY) for phase, name in terms.PHASES.items()}
        self.lichess = self._figures(_("Lichess accuracy"), verdicts.LICHESS_ACCURACY)
        self.acpl = self._figures(_("Centipawn loss"), verdicts.ACPL)
        self.phase_note = label(role="caption", wrap=True)
        tip = _("The engine thinks longer about each error and each fine move, and says whether it agrees (Shift+D)")
        self.check = Button(_("Check all verdicts"), session.findings.checks.toggle, tip=tip)
        self._grid.setColumnStretch(0, 1)
        controls = row(self.more, STRETCH, self.check)
        content = column(self._grid, self.phase_note, controls, STRETCH, gap=3, margin=(12, 2, 4, 0))
        self.setLayout(column(scrolled(content, _("Summary"))))

    def refresh(self) -> None:
        session, findings = self._session, self._session.findings
        review, record, checks = session.review.scored, session.current.record, findings.checks
        self.check.setVisible(self._all and not (checks.complete or checks.running))
        own, awaits_maia = session.current.side, findings.human.view is None
        wanted = session.review.latest, record, own, session.services.settings, self._all, awaits_maia
        if self._shown == wanted:
            return
        self._shown = wanted
        self.more.setText(_("Fewer figures") if self._all else _("More figures"))
        self._names.show([_("You") if color == own else terms.player_name(record, color) for color in _SIDES])
        for color in _SIDES:
            self._names[color].setToolTip(tooltip(f"{terms.side(color)}: {terms.player_name(record, color)}"))
            self._grid.setColumnMinimumWidth(2 - color, scaled(_COLUMN))
        self._show_accuracy(review)
        self._show_ratings(review)
        self._show_counts(review)

    def _toggle(self) -> None:
        self._all = not self._all
        self.refresh()

    def _show_accuracy(self, review: Review | None) -> None:
        sides = [review.sides[color] if review and review.sides else None for color in _SIDES]
        self.accuracy.show([terms.figure(side.accuracy if side else None) for side in sides])
        for phase, cells in self.phases.items():
            cells.show([terms.figure(side.phases[phase] if side else None) for side in sides], wanted=self._all)
        notes = {verdicts.phase_note(side) for side in sides if side and self._all}
        show_text(self.phase_note, " ".join(sorted(notes)).strip())
        game = self._session.game.main
        # Lichess takes every start as level, so from a set-up position the first move would be charged with the rest.
        level = game.chess960 or game.start_fen == chess.STARTING_FEN
        theirs = [side.lichess if side and level else None for side in sides]
        self.lichess.show([each.accuracy if each else None for each in theirs], wanted=self._all)
        self.acpl.show([each.acpl if each else None for each in theirs], wanted=self._all)

    def _show_ratings(self, review: Review | None) -> None:
        """A side has one rating: the game against its own where the tags give that, and else the estimate."""
        session, seen = self._session, self._session.findings.human.view
        tags = session.current.record.tags
        on_site = Scale.CHESSCOM if played_on_chesscom(tags) else Scale.LICHESS
        scale = chosen_scale(session.services.settings.rating_scale) or on_site
        played = [performance(review, tags, color) if review else None for color in _SIDES]
        self.performance.show([each.estimate if each else None for each in played], wanted=any(played))
        ratings = []
        for color, each in zip(_SIDES, played, strict=True):
            set_role(self.performance[color], "below" if each and each.estimate < each.rating else "above")
            side = review.sides[color] if review and review.sides else None
            found = (seen.shown_rating(review, color) if seen and review else None) or (side.rating if side else None)
            rating = found[scale] if found else None
            self.performance[color].setToolTip(tooltip(verdicts.performance_note(each, rating) if each else ""))
            ratings.append(None if each else rating)
        wanted = any(ratings) or (self._all and not any(played))
        self.rating.show([each.estimate if each else None for each in ratings], wanted=wanted)
        self.range.show([verdicts.rating_range(each) if each else "" for each in ratings], wanted=wanted)
        for cells in (self.rating, self.range):
            cells.explain(verdicts.RATING.format(scale=terms.SCALES[scale]) if any(ratings) else verdicts.NO_RATING)

    def _show_counts(self, review: Review | None) -> None:
        familiar = self._session.services.familiar
        labels = [[verdict.label for verdict in review.moves_of(color)] if review else [] for color in _SIDES]
        for kind, cells in self.counts.items():
            name, usual = terms.label_name(kind, familiar), terms.label_name(kind, True)
            self._label_names[kind][0].setText(name)
            self._label_names[kind][1].setText("" if usual == name else usual)
            counts = [each.count(kind) for each in labels]
            notable = kind in ERRORS + PRAISED and any(counts)
            cells.show([count or "·" for count in counts], wanted=self._all or notable)
            for color, count in zip(_SIDES, counts, strict=True):
                cells[color].setEnabled(bool(count))

    def _figures(self, name: str, says: str, role: str = "") -> _Row:
        made = _Row(self._grid, label(name, "dim"), [label(_BLANK, role, centred=True) for _color in _SIDES])
        made.explain(says)
        for color in _SIDES:
            made[color].setAccessibleDescription(f"{terms.side(color)}: {name}")
        return made

    def _count_row(self, kind: Label) -> _Row:
        mark, (name, usual) = label(), self._label_names[kind]
        mark.setPixmap(badge(kind, 17, max(2.0, self.devicePixelRatioF())))
        cells = [Button("·", partial(self._session.choose_label, color, kind), "row") for color in _SIDES]
        made = _Row(self._grid, holder(row(mark, name, (Optionals(usual), 1), gap=7)), cells)
        made.explain(" ".join([terms.label_meaning(kind), _("Click a number to go to the next one.")]))
        for color in _SIDES:
            made[color].setAccessibleName(f"{terms.side(color)}: {terms.label_name(kind)}")
        return made
