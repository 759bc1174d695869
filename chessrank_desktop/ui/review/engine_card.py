"""The engine's lines for the position shown, Go deeper, and the tablebase."""

from functools import partial

import chess
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QListWidget, QListWidgetItem

from chessrank_desktop.app.review.session import GameSession
from chessrank_desktop.base.evaluation import Evaluation, Source
from chessrank_desktop.coach.words.motifs import threat_sentence
from chessrank_desktop.deeper import words as deeper
from chessrank_desktop.deeper.lookup import Lookup
from chessrank_desktop.deeper.search import LINES, MOST_LINES
from chessrank_desktop.deeper.table import DOWNLOAD_SIZES, TableMissing
from chessrank_desktop.pgn.letters import notation, spelled
from chessrank_desktop.review import terms
from chessrank_desktop.system.language import _
from chessrank_desktop.ui.dialogs.downloads import TablesDialog
from chessrank_desktop.ui.kit.keys import on_choice
from chessrank_desktop.ui.kit.layout import STRETCH, Card, column, row
from chessrank_desktop.ui.kit.widgets import Button, ElidedLabel, label, named, show_text, tooltip
from chessrank_desktop.ui.review.line_row import LineRow


class EngineCard(Card):
    def __init__(self, session: GameSession) -> None:
        self.session, self._current, self._shown = session, session.current, session.findings.shown
        self._lookup: Lookup | None = None
        self._notation = notation()
        self.caption = ElidedLabel("caption")
        self.caption.setToolTip(tooltip(_("Depth is how many moves ahead the engine looked, counting both sides.")))
        tip = _("What would the opponent do if it were their move? (T)")
        self.threat = Button(_("Threat"), partial(session.press, "T"), tip=tip)
        tip = _("Let the engine think longer about this position (D)")
        self.deeper = Button(_("Go deeper"), partial(session.press, "D"), tip=tip)
        self.lines = [LineRow(_("Engine line {number}").format(number=number)) for number in range(1, MOST_LINES + 1)]
        for line in self.lines:
            line.chosen.connect(lambda moves, position: session.mode.explore(moves, position))
        self.note = label(wrap=True)
        self.download = Button(
            _("Download endgame tables…"), lambda: TablesDialog(self, session.services).open(), "link"
        )
        self.table = named(QListWidget(), _("Every move and its result, the best first"))
        self.table.setMaximumHeight(118)
        self.table.setUniformItemSizes(True)
        on_choice(self.table, self._play)
        self.controls = row((self.caption, 1), self.threat, self.deeper)
        lines = column(*self.lines, gap=0)
        super().__init__(column(self.controls, lines, self.note, row(self.download, STRETCH), self.table, margin=10))

    def showEvent(self, event: QShowEvent) -> None:
        self.refresh()

    def refresh(self) -> None:
        if not self.isVisible():
            return
        analyst, evaluation = self._shown.analyst, self._shown.evaluation
        self.show_lines(evaluation, max(2, min(LINES, len(evaluation.lines))) if evaluation and analyst.answer else 2)
        resting = _("Go further") if analyst.went_deeper else _("Go deeper")
        self.deeper.setText(_("Stop") if analyst.going_deeper else resting)

    def show_lines(self, evaluation: Evaluation | None, rows: int) -> None:
        analyst, lines = self._shown.analyst, evaluation.lines[:rows] if evaluation else ()
        for index, row_ in enumerate(self.lines):
            row_.setVisible(index < rows)
            if index < len(lines):
                row_.show_line(analyst.line, len(analyst.line.moves), lines[index].pv, lines[index].score)
            else:
                row_.clear()
        self.caption.setText(self._caption(evaluation))
        self.threat.setEnabled(not self._board.is_check())
        show_text(self.note, " ".join(self._notes()))
        self._show_table(analyst.lookup)

    @property
    def _board(self) -> chess.Board:
        return self._current.game.board(self._current.game.cursor)

    def _caption(self, evaluation: Evaluation | None) -> str:
        shown = self._shown
        if evaluation is None:
            return _("Searching…") if self.session.review.running or shown.analyst.searching else _("Engine")
        if evaluation.source is Source.RULES:
            return terms.ending(self._board)
        answer, reviewed = shown.analyst.answer, shown.reviewed
        searched = answer.engine if answer else reviewed.analysis.engine if reviewed else ""
        source = _("Opening book") if evaluation.source is Source.STORED else searched or _("Engine")
        text = _("{source} · depth {depth}").format(source=source, depth=evaluation.depth)
        return f"{text} …" if shown.analyst.searching else text

    def _notes(self) -> list[str]:
        shown, analyst, notes = self._shown, self._shown.analyst, []
        answer, verdict = analyst.answer, shown.verdict
        if analyst.threat and analyst.threat.move:
            notes.append(str(threat_sentence(self._board, analyst.threat)))
        if answer and answer.verdict:
            was, familiar = verdict.merit if verdict else None, self.session.services.familiar
            notes.append(deeper.second_opinion(was, answer.verdict.merit, familiar))
        elif answer and answer.question.judges and verdict:
            move = terms.numbered(verdict.outcome.board, verdict.outcome.move)
            notes.append(deeper.awaited_opinion(move, stopped=not analyst.going_deeper))
        if lookup := analyst.lookup:
            if not isinstance(lookup.fault, TableMissing):
                notes += [str(lookup.fault)] if lookup.fault else []
            elif lookup.fault.pieces <= max(DOWNLOAD_SIZES):
                notes.append(_("With so few pieces left, endgame tables know the exact result."))
            if lookup.answer:
                notes.append(_("With perfect play: {verdict}").format(verdict=deeper.table_verdict(lookup.answer)))
            if lookup.previous and lookup.move:
                notes += [text] if (text := deeper.move_verdict(lookup.previous, lookup.move)) else []
        return [spelled(note) for note in notes]

    def _show_table(self, lookup: Lookup | None) -> None:
        fault, answer = (lookup.fault, lookup.answer) if lookup else (None, None)
        self.download.setVisible(isinstance(fault, TableMissing) and fault.pieces <= max(DOWNLOAD_SIZES))
        self.download.setToolTip(tooltip(str(fault or "")))
        self.table.setVisible(bool(answer and answer.moves))
        if lookup is not self._lookup or self._notation != notation():
            self._lookup, self._notation = lookup, notation()
            self.table.clear()
            if answer:
                for entry in answer.moves:
                    text = f"{spelled(terms.san(answer.board, entry.move))}\t{deeper.move_result(entry)}"
                    QListWidgetItem(text, self.table).setToolTip(tooltip(deeper.move_progress(entry)))

    def _play(self, index: int) -> None:
        if self._lookup and self._lookup.answer:
            self.session.mode.play(self._lookup.answer.moves[index].move)
