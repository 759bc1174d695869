"""What the coach says, and the actions on offer."""

import html
from collections.abc import Sequence

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QPixmap, QResizeEvent
from PySide6.QtWidgets import QLabel, QSizePolicy

from chessrank_desktop.app.board.session import BoardSession
from chessrank_desktop.app.board.view import Action, Speech
from chessrank_desktop.app.review.commentary import SQUARE
from chessrank_desktop.base.sentence import MoveLink, Sentence
from chessrank_desktop.pgn.letters import notation, spelled
from chessrank_desktop.system.language import _
from chessrank_desktop.ui.kit.art import badge
from chessrank_desktop.ui.kit.keys import key_text
from chessrank_desktop.ui.kit.layout import STRETCH, Card, column, grid, pair_up, row, scrolled
from chessrank_desktop.ui.kit.theme import colors, font, look, scaled
from chessrank_desktop.ui.kit.widgets import Button, label, set_role, show_text, tooltip
from chessrank_desktop.ui.review.gauges import Ladder
from chessrank_desktop.ui.review.line_row import LineRow

_BADGE = 36
_MARGIN = 16
_GAP = 8
_TEXT_SIZES = (20, 17, 15, 14)
"""Those that the card tries in turn."""
_LETTERS_ACROSS = 36
"""A text's size is at most the card's width over this, which makes a line of about 75 characters."""
_MOST_SHARE = 0.52
"""Of the page's height."""
_LONGEST_LINE = 7
_NAMED_PLIES = 2
"""A line no longer than this is in the sentence already."""
_LONGEST_NOTE = 240
"""The move list has the whole of it."""


class CoachCard(Card):
    """It grows only for a text that does not fit, so that what is below it seldom jumps as the user steps."""

    def __init__(self, session: BoardSession) -> None:
        self._shown: object = None
        self._actions: Sequence[Action] = ()
        self._usual = self._most = self._height = 0
        self.links: list[MoveLink] = []
        self._badge = label()
        self._badge.setFixedSize(_BADGE, _BADGE)
        self.caption = label(role="caption", wrap=True)
        self.headline = label(role="verdict", wrap=True)
        self.ladder = Ladder()
        self.text = QLabel(textFormat=Qt.TextFormat.RichText, wordWrap=True)
        self.text.setTextInteractionFlags(Qt.TextInteractionFlag.TextBrowserInteraction)
        self.text.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.text.setAccessibleName(_("What the coach says"))
        self.text.linkHovered.connect(lambda index: session.preview(self.links[int(index)] if index else None))
        self.text.linkActivated.connect(lambda index: session.go_to_link(self.links[int(index)]))
        self.note = label(role="own", wrap=True)
        self.note.setAccessibleDescription(_("Your note"))
        self.line = LineRow(_("The moves that show why"), _LONGEST_LINE)
        self.line.chosen.connect(lambda line, count: session.mode.explore(line, count))
        self._said = column(self.note, self.text, STRETCH, gap=6)
        self._words = scrolled(self._said, _("Reason"))
        self._words.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Ignored)
        self.buttons: list[Button] = []
        self._grid = grid(_GAP, 6)
        self._arranged: object = None
        names = column(STRETCH, self.caption, self.headline, STRETCH, gap=0)
        self._column = column(
            row(self._badge, (names, 1), self.ladder, gap=10),
            (self._words, 1),
            self._grid,
            margin=(_MARGIN, 12, _MARGIN, 12),
        )
        super().__init__(self._column)
        self.line.setParent(self)

    def show_speech(self, speech: Speech, actions: Sequence[Action]) -> None:
        self._actions = actions = sorted(actions, key=lambda action: action.key != "Esc")
        if self._shown == (wanted := (speech, tuple(actions), look(), colors(), notation())):
            return
        self._shown = wanted
        self._badge.setPixmap(badge(speech.badge, _BADGE, self.devicePixelRatioF()) if speech.badge else QPixmap())
        self._badge.setVisible(speech.badge is not None)
        self.ladder.show_label(speech.badge)
        show_text(self.caption, speech.caption)
        self.headline.setText(spelled(speech.headline))
        note = " ".join(speech.note.split())
        show_text(self.note, note if len(note) <= _LONGEST_NOTE else f"{note[:_LONGEST_NOTE]}…")
        self.links = []
        styles = ((speech.text, ""), (speech.remarks, f"color: {colors().dim}; font-size: {scaled(13)}px"))
        self.text.setText("".join(self._paragraph(each, style) for said, style in styles for each in said if each))
        self._words.verticalScrollBar().setValue(0)
        proof = speech.proof if speech.proof and len(speech.proof.line) > _NAMED_PLIES and len(actions) < 3 else None
        self.line.show_line(speech.origin, proof.position, proof.line) if proof else self.line.clear()
        for action, each in pair_up(actions, self.buttons, self._add_button):
            each.setText(spelled(action.text))
            each.setToolTip(tooltip(key_text(action.key)))
            set_role(each, "primary" if action.primary else "")
        self._fit()

    def set_heights(self, usual: int, page: int) -> None:
        if (self._usual, self._most) != (wanted := (usual, max(usual, round(page * _MOST_SHARE)))):
            self._usual, self._most = wanted
            self._fit()

    def sizeHint(self) -> QSize:
        return QSize(0, self._height)

    def hasHeightForWidth(self) -> bool:
        """Or the wrapped headline would set its height."""
        return False

    def resizeEvent(self, event: QResizeEvent) -> None:
        if event.size().width() != event.oldSize().width():
            self._fit()

    def _fit(self) -> None:
        """Only a text that is too long even for the tallest card has to be scrolled."""
        self._arrange()
        width = self.width() - 2 * _MARGIN
        around = self._column.totalHeightForWidth(self.width())
        for pixels in [each for each in _TEXT_SIZES if scaled(each) * _LETTERS_ACROSS <= width] or _TEXT_SIZES[-2:]:
            if (face := font(pixels)) != self.text.font():  # Even the same one lays the text out anew.
                for each in (self.text, self.note):
                    each.setFont(face)
            if (needed := around + self._said.totalHeightForWidth(width)) <= self._usual:
                break
        if (height := min(self._most, max(needed, self._usual))) != self._height:
            self._height = height
            self.updateGeometry()

    def _arrange(self) -> None:
        """In one row, with a way out on the left and the rest on the right. Where that is too wide, two to a row."""
        shown = self.buttons[: len(self._actions)]
        fits = sum(each.sizeHint().width() + _GAP for each in shown) <= self.width() - 2 * _MARGIN
        leaves = len(shown) > 1 and self._actions[0].key == "Esc"
        if self._arranged == (wanted := (len(self.buttons), leaves, None if fits else len(shown))):
            return
        self._arranged = wanted
        for index in range(self._grid.columnCount()):
            self._grid.setColumnStretch(index, 0)
        self._grid.addWidget(self.line, 0, int(leaves))
        self.line.setVisible(fits)
        for index in [int(leaves)] if fits else [0, 1]:
            self._grid.setColumnStretch(index, 1)
        for index, each in enumerate(self.buttons):
            place = (0, index + (index >= leaves)) if fits else divmod(index + len(shown) % 2, 2)
            self._grid.addWidget(each, *place)

    def _paragraph(self, said: Sentence | str, style: str) -> str:
        parts = []
        for part in said.parts if isinstance(said, Sentence) else (said,):
            if isinstance(part, MoveLink):
                ink = f"color: {colors().accent}; text-decoration: none; font-weight: 600"
                parts.append(f'<a href="{len(self.links)}" style="{ink}">{html.escape(spelled(part.text))}</a>')
                self.links.append(part)
            else:
                parts.append(SQUARE.sub(r'<span style="font-weight: 600">\1</span>', html.escape(spelled(part))))
        return f'<p style="margin: 0 0 5px 0; {style}">{"".join(parts)}</p>'

    def _add_button(self, index: int) -> Button:
        made = Button("", lambda: self._actions[index].run())
        self._grid.addWidget(made)
        self.setTabOrder(self.buttons[index - 1] if index else self.line, made)
        return made
