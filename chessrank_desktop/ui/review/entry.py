"""What stands in the summary's place while moves are entered: the game's tags."""

from functools import partial

from PySide6.QtCore import QDate, QLocale
from PySide6.QtWidgets import QFormLayout, QWidget

from chessrank_desktop.app.review.current_game import CurrentGame
from chessrank_desktop.pgn.identity import is_known
from chessrank_desktop.pgn.tags import typed_date_tag
from chessrank_desktop.system.language import _
from chessrank_desktop.ui.kit.forms import show_value
from chessrank_desktop.ui.kit.layout import STRETCH, column, holder, row, scrolled
from chessrank_desktop.ui.kit.widgets import Button, Field, choice, label

_TAGS = {
    "White": (_("White"), ""),
    "WhiteElo": (_("White's rating"), ""),
    "Black": (_("Black"), ""),
    "BlackElo": (_("Black's rating"), ""),
    "Event": (_("Event"), ""),
    "Site": (_("Place"), ""),
    "Date": (_("Date"), _("As in {example}").format(example="2026.03.31")),
    "Round": (_("Round"), ""),
    "TimeControl": (_("Time control"), _("As in {example}").format(example="5400+30")),
}


class TagForm(QFormLayout):
    """Each change goes into the game at once."""

    def __init__(self, current: CurrentGame) -> None:
        super().__init__(horizontalSpacing=12, verticalSpacing=7)
        self._current = current
        self.fields = {tag: Field(name, example) for tag, (name, example) in _TAGS.items()}
        results = {_("Not finished"): "*", "1–0": "1-0", "½–½": "1/2-1/2", "0–1": "0-1"}
        self.result = choice(_("Result"), results)
        self.date_note = label(role="dim", wrap=True)
        self.date_buttons = [Button(_("Date")), Button(_("Date"))]
        self.date_question = holder(column(self.date_note, row(*self.date_buttons)))
        self.date_question.hide()
        for tag, field in self.fields.items():
            self.addRow(_TAGS[tag][0], field)
            field.textEdited.connect(self._type_date if tag == "Date" else partial(self._set, tag))
            if tag == "Date":
                self.addRow(self.date_question)
        self.insertRow(list(_TAGS).index("Event"), _("Result"), self.result)
        self.result.activated.connect(lambda _index: self._set("Result", self.result.currentData()))
        self.refresh()

    def refresh(self) -> None:
        record = self._current.record
        for tag, field in self.fields.items():
            if not (field.hasFocus() or (tag == "Date" and not self.date_question.isHidden())):
                field.setText(value if is_known(value := record.tags.get(tag, "")) else "")
        show_value(self.result, record.result)

    def _type_date(self, text: str) -> None:
        dates = typed_date_tag(text) if text.strip() else [""]
        self.date_question.setVisible(len(dates) != 1)
        self.date_note.setText(_("Which day do you mean?") if dates else _("This is not a whole date yet."))
        for index, each in enumerate(self.date_buttons):
            each.setVisible(index < len(dates))
        for each, date in zip(self.date_buttons, dates, strict=False):
            day = QLocale().toString(QDate.fromString(date, "yyyy.MM.dd"), "d MMMM")
            each.offer(day, partial(self._choose_date, date))
        if len(dates) == 1:
            self._set("Date", dates[0])

    def _choose_date(self, date: str) -> None:
        self.fields["Date"].setText(date)
        self._type_date(date)

    def _set(self, tag: str, text: str) -> None:
        self._current.game.set_tags({tag: text.strip()})


class EntryPanel(QWidget):
    def __init__(self, current: CurrentGame) -> None:
        super().__init__()
        self.form = TagForm(current)
        content = column(self.form, STRETCH, gap=12, margin=14)
        self.setLayout(column(scrolled(content, _("Game details"))))
