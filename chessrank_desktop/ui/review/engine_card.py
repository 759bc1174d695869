"""The engine's lines for the position shown, Go deeper, and the tablebase."""

import chess
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QListWidget, QListWidgetItem

from chessrank_desktop.base.evaluation import Evaluation, Source
from chessrank_desktop.deeper.lookup import Lookup
from chessrank_desktop.deeper.search import LINES
from chessrank_desktop.deeper.table import DOWNLOAD_SIZES, TableMissing
from chessrank_desktop.scoring.review import Verdict
from chessrank_desktop.ui.kit.widgets import Card, ElidedLabel, button, column, label, row, show_text, tooltip
from chessrank_desktop.ui.review.analyst import Analyst
from chessrank_desktop.ui.review.line_row import LineRow
from chessrank_desktop.ui.review.session import Session
from chessrank_desktop.wording import deeper, terms


class EngineCard(Card):
    def __init__(self, session: Session, analyst: Analyst) -> None:
        self._session, self._analyst = session, analyst
        self._lookup: Lookup | None = None
        self.caption = ElidedLabel("caption")
        self.threat = button(
            "Threat", analyst.toggle_threat, tip="What would the opponent do if it were their move? (T)"
        )
        self.deeper = button("Go deeper", analyst.go_deeper, "primary", "Search this position for longer (D)")
        self.lines = [LineRow(f"Engine line {number}") for number in range(1, LINES + 1)]
        for line in self.lines:
            line.chosen.connect(session.explore)
        self.note = label(wrap=True)
        self.download = button("Download Syzygy tables…", session.services.tables_wanted.emit)
        self.table = QListWidget()
        self.table.setAccessibleName("Tablebase moves")
        self.table.setToolTip(tooltip(deeper.DTZ))
        self.table.setMaximumHeight(118)
        self.table.setUniformItemSizes(True)
        self.table.itemClicked.connect(self._play)
        self.table.itemActivated.connect(self._play)
        head = row((self.caption, 1), self.threat, self.deeper)
        super().__init__(column(head, column(*self.lines, gap=0), self.note, self.download, self.table, margin=12))

    def refresh(self, verdict: Verdict | None) -> None:
        session, analyst, evaluation = self._session, self._analyst, self._analyst.evaluation
        lines = evaluation.lines[: LINES if analyst.answer else 2] if evaluation else ()
        for index, row_ in enumerate(self.lines):
            row_.setVisible(index < max(2, len(lines)))
            if index < len(lines):
                row_.show_line(session.line, session.position, lines[index].pv, lines[index].score)
            else:
                row_.clear()
        self.caption.setText(self._caption(evaluation))
        self.deeper.setText("Stop" if analyst.going_deeper else "Go further" if analyst.went_deeper else "Go deeper")
        self.threat.setEnabled(not session.board.is_check())
        show_text(self.note, " ".join(self._notes(verdict)))
        self._show_table(analyst.lookup)

    def _caption(self, evaluation: Evaluation | None) -> str:
        if evaluation is None:
            return "Searching…" if self._session.running or self._analyst.going_deeper else "Engine"
        if evaluation.source is Source.RULES:
            return terms.ending(self._session.board)
        engine = self._session.update.analysis.engine if self._session.update else "Engine"
        text = f"{'Stored' if evaluation.source is Source.STORED else engine} · depth {evaluation.depth}"
        return f"{text} …" if self._analyst.searching else text

    def _notes(self, verdict: Verdict | None) -> list[str]:
        analyst, notes = self._analyst, []
        if analyst.threat and analyst.threat.move:
            notes.append(deeper.threat_text(self._session.board, analyst.threat))
        if analyst.answer and (again := analyst.answer.verdict):
            depth, familiar = analyst.answer.question.depth, self._session.services.familiar
            notes.append(deeper.second_opinion(depth, verdict.merit if verdict else None, again.merit, familiar))
        elif analyst.answer and analyst.answer.question.judge and verdict:
            move = terms.numbered(verdict.outcome.board, verdict.outcome.move)
            notes.append(deeper.awaited_opinion(move, analyst.answer.question.depth, stopped=not analyst.going_deeper))
        if lookup := analyst.lookup:
            notes += [str(lookup.fault)] if lookup.fault else []
            notes += [f"Tablebase: {deeper.table_verdict(lookup.answer)}"] if lookup.answer else []
            if lookup.previous and lookup.move:
                notes += [text] if (text := deeper.move_verdict(lookup.previous, lookup.move)) else []
        return notes

    def _show_table(self, lookup: Lookup | None) -> None:
        fault, answer = (lookup.fault, lookup.answer) if lookup else (None, None)
        self.download.setVisible(isinstance(fault, TableMissing) and fault.pieces <= max(DOWNLOAD_SIZES))
        self.table.setVisible(bool(answer and answer.moves))
        if lookup is not self._lookup:
            self._lookup = lookup
            self.table.clear()
            for entry in answer.moves if answer else ():
                assert answer is not None
                item = QListWidgetItem(
                    f"{terms.san(answer.board, entry.move)}\t{deeper.move_result(entry)}", self.table
                )
                item.setData(Qt.ItemDataRole.UserRole, entry.move.uci())

    def _play(self, item: QListWidgetItem) -> None:
        self._session.play(chess.Move.from_uci(item.data(Qt.ItemDataRole.UserRole)))
