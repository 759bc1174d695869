"""The Library's search field, and the filters that are folded away behind it."""

from PySide6.QtWidgets import QCheckBox, QWidget

from chessrank_desktop.app.library.filters import MARKS, RESULTS
from chessrank_desktop.app.services import Services
from chessrank_desktop.system.language import _
from chessrank_desktop.ui.games.opener import holds_a_game
from chessrank_desktop.ui.kit import forms
from chessrank_desktop.ui.kit.layout import GAP, column, holder, row
from chessrank_desktop.ui.kit.theme import scaled
from chessrank_desktop.ui.kit.widgets import Button, Field, HintedField, choice


class Filters(QWidget):
    def __init__(self, services: Services) -> None:
        super().__init__()
        hint = _("Search for a player, an opening, an event or a date")
        self.words = forms.FirstField(_("Search the library"), hint, holds_a_game)
        self.words.setMinimumHeight(scaled(36))
        self.unfold = Button(_("Filters"))
        self.unfold.setCheckable(True)
        self.clear = Button(_("Clear"), role="link", tip=_("Show all games again."))
        self.player = forms.PlayerField(_("Any player"))
        self.color, self.speed = forms.color_choice(), forms.speed_choice()
        self.result, self.mark = choice(_("Result"), RESULTS), choice(_("State"), MARKS)
        self.opening = forms.SuggestingField(_("Opening"), _("Any opening"))
        self.since, self.until = forms.DateField(last=False), forms.DateField(last=True)
        self.least = HintedField(_("Least accuracy"), _("Accuracy from"))
        self.most = HintedField(_("Highest accuracy"), _("Accuracy to"))
        self.notes = Field(_("Search your notes"), _("Search your notes"))
        self.has_notes = QCheckBox(_("Has my notes"))
        self.by_position = QCheckBox(_("Has the position on my board"))
        upper = row((self.player, 1), self.color, self.result, self.speed, (self.opening, 1), self.mark, gap=8)
        lower = row(
            self.since, self.until, self.least, self.most, (self.notes, 1), self.has_notes, self.by_position, gap=8
        )
        self._folded = holder(column(upper, lower, gap=8))
        self._folded.hide()
        self.unfold.toggled.connect(self._folded.setVisible)
        self.setLayout(column(row((self.words, 1), self.clear, self.unfold, gap=8), self._folded, gap=GAP))
        names = "words player color result speed opening mark since until least most notes has_notes"
        self.inputs = forms.Form(services, "library", {name: getattr(self, name) for name in names.split()})

    def show_use(self) -> None:
        """Filters that are folded away must not hide games unnoticed."""
        count = len(self.inputs.filled - {"words"}) + self.by_position.isChecked()
        self.unfold.setText(_("Filters: {count} on").format(count=count) if count else _("Filters"))
        self.clear.setVisible(bool(count or self.words.text()))
