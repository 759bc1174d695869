"""What Home shows while the library is empty: one question, and then the downloads."""

import re
from functools import partial

from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QCheckBox, QWidget

from chessrank_desktop.app.home.first_game import FirstGameModel
from chessrank_desktop.system.language import _
from chessrank_desktop.ui.board.view import BoardView
from chessrank_desktop.ui.games.opener import Opener
from chessrank_desktop.ui.kit.forms import FirstField, SiteChoice
from chessrank_desktop.ui.kit.layout import STRETCH, Card, Optionals, column, holder, row
from chessrank_desktop.ui.kit.live import keep_drawn
from chessrank_desktop.ui.kit.theme import scaled
from chessrank_desktop.ui.kit.widgets import Button, label, progress_bar, show_progress, show_text

_HEIGHT = 500
_NAME = re.compile(r"@?[\w-]+|\S+/(@|member)/\S+")
"""Or the link to a profile."""


class Welcome(QWidget):
    def __init__(self, model: FirstGameModel, ways: Opener) -> None:
        super().__init__()
        self._model = model
        self.board = BoardView()
        self.board.setMaximumSize(_HEIGHT, _HEIGHT)
        self.title, self._about = label(role="title", wrap=True), label(role="dim", wrap=True)
        self.site = SiteChoice()  # A guess could fetch the games of a stranger with the same name.
        self.name = FirstField(
            _("Your user name"), _("Your user name"), lambda data: not _NAME.fullmatch(data.text().strip())
        )
        self.start, self.skip = Button(role="primary"), Button(role="link")
        self.fault, self.status = label(role="fault", wrap=True), label(role="dim", wrap=True)
        self._bar = progress_bar(_("Progress"))
        self._promise = label(
            _("No password is needed. Your new games are fetched each time you start ChessRank."), "caption", wrap=True
        )
        self.offers: dict[str, QCheckBox] = {}
        self._offer_list = column(gap=4)
        self._asking, self._offering = holder(column(self.site, self.name, gap=10)), holder(self._offer_list)
        opener = Button(_("Open a PGN file"), ways.choose_file)
        others = {
            _("Paste a game"): ways.paste,
            _("Enter a game"): ways.enter_game,
            _("Try a famous game"): ways.open_classic,
        }
        links = Optionals(*(Button(*way, "link") for way in others.items()))
        self._elsewhere = holder(column(label(_("Somewhere else, or at a real board?"), "dim"), opener, links, gap=8))
        for each in (*self.site.buttons, self.name, self.start, opener):
            each.setMinimumHeight(scaled(38))
        words = column(self.title, self._about, gap=4)
        doing = column(self.start, self._bar, self.status, self.fault, self._promise, self.skip, gap=8)
        card = Card(column(words, self._asking, self._offering, doing, gap=14, margin=24))
        self._elsewhere.setContentsMargins(24, 0, 24, 0)
        panel = holder(column(card, STRETCH, self._elsewhere, gap=12))
        panel.setMaximumHeight(scaled(_HEIGHT))
        panel.setFixedWidth(scaled(450))
        self.setLayout(row(STRETCH, (self.board, 100), panel, STRETCH, gap=48, margin=24))
        self.site.chosen.connect(lambda: self.name.setFocus())
        self.name.returnPressed.connect(self.start.click)
        keep_drawn(self, self._draw, model.changed)

    def showEvent(self, event: QShowEvent) -> None:
        self.name.setFocus()

    def _download(self) -> None:
        self._model.download([topic for topic, box in self.offers.items() if box.isChecked()])

    def _draw(self) -> None:
        model, status, was_working = self._model, self._model.status, not self.start.isEnabled()
        if model.offers:
            self.title.setText(_("Your games are here"))
            self._about.setText(_("One last step. It is free, and needed only once."))
            self.start.offer(_("Download and start"), self._download)
        else:
            self.title.setText(_("Where do you play?"))
            self._about.setText(_("See where your last game turned, and why."))
            self.start.offer(_("Review my games"), lambda: model.find(self.name.text(), self.site.site))
        for offer in (each for each in model.offers if each.topic not in self.offers):
            box = self.offers[offer.topic] = QCheckBox(offer.name)
            box.setChecked(True)
            box.setAccessibleDescription(offer.text)
            why = label(offer.text, "dim", wrap=True)
            why.setContentsMargins(scaled(20), 0, 0, 8)
            self._offer_list.addLayout(column(box, why, gap=2))
        for topic, box in self.offers.items():
            box.setEnabled(not status.text and any(offer.topic == topic for offer in model.offers))
        self._offering.setVisible(bool(model.offers))
        for part in (self._asking, self._elsewhere):
            part.setVisible(not model.offers)
        self._promise.setVisible(not (model.fault or model.under_way))
        self.start.setEnabled(not status.text)
        if status.text:
            self.skip.offer(_("Stop"), model.stop)
        else:
            self.skip.offer(_("Not now"), partial(model.download, ()))
        self.skip.setVisible(model.under_way)
        show_text(self.fault, model.fault)
        show_text(self.status, status.text)
        show_progress(self._bar, status.progress)
        if was_working and not status.text and self.isVisible():
            (self.start if model.offers else self.name).setFocus()
