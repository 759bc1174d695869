"""One board, one card and one move list, which draw whatever the session's mode shows, and pass input on to it."""

from collections.abc import Callable
from functools import partial

import chess
from PySide6.QtCore import QEvent, Signal
from PySide6.QtGui import QHideEvent, QShowEvent, QWheelEvent
from PySide6.QtWidgets import QPushButton, QWidget

from chessrank_desktop.app.board.scene import Arrow, Ink
from chessrank_desktop.app.board.session import BoardSession
from chessrank_desktop.app.board.sounds import Sounds
from chessrank_desktop.app.board.view import View
from chessrank_desktop.system.language import _
from chessrank_desktop.ui.board.layout import BoardLayout
from chessrank_desktop.ui.board.playable import MoveField, PlayableBoard
from chessrank_desktop.ui.board.sprites import piece_set
from chessrank_desktop.ui.kit.art import inked_icon
from chessrank_desktop.ui.kit.keys import key_text, shortcuts
from chessrank_desktop.ui.kit.layout import column, row
from chessrank_desktop.ui.kit.live import Redraws
from chessrank_desktop.ui.kit.theme import colors, scaled
from chessrank_desktop.ui.kit.widgets import Button, delayed, named
from chessrank_desktop.ui.review import players
from chessrank_desktop.ui.review.coach_card import CoachCard
from chessrank_desktop.ui.review.gauges import EvalBar
from chessrank_desktop.ui.review.move_list import MoveListView
from chessrank_desktop.ui.review.panels import Panels

_WHEEL_NOTCH = 120
_BUTTONS = (
    ("first", "Home", _("First position ({key})")),
    ("previous", "Left", _("Previous move ({key})")),
    ("play", "P", _("Play through the game, or pause ({key})")),
    ("next", "Right", _("Next move ({key})")),
    ("last", "End", _("Last position ({key})")),
)


class BoardPage(BoardLayout):
    analysis_wanted = Signal()
    least_width = 420
    coach_share = 0.32
    """Of the page's height."""

    def __init__(self, session: BoardSession, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.session = session
        self._bound = {"Esc"}
        self.redraws = Redraws(self, self.isVisible)
        self._wheel = 0
        self._pictures: dict[Button, str] = {}
        self._sounds = Sounds(session.services)
        self.board = PlayableBoard()
        self.bar = EvalBar()
        self.top, self.bottom = players.PlayerBar(), players.PlayerBar()
        self.coach = CoachCard(session)
        self.moves = MoveListView(session)
        self.panels = Panels(self.moves)
        self.opening = self.panels.title
        self.move_field = MoveField(self.board)
        self.steps = {
            key: self._tool(picture, says.format(key=key_text(key)), partial(session.press, key), "move")
            for picture, key, says in _BUTTONS
        }
        self.note = self._tool("note", _("Write a note (C)"), partial(self._press, "C"))
        self.more = self._tool("more", _("Notes, variations and more"), self._show_more)
        self.analyse = self._tool("analyse", _("Analyse this position (B)"), self.analysis_wanted.emit)
        self._tick = delayed(self, 0, lambda: session.mode.tick())
        self._flip = self._tool("flip", _("Flip the board ({key})").format(key="F"), session.flip)
        self._lay_out()
        self.hide()  # Until its session has a mode.
        self.board.moved.connect(self._play)
        self.board.drawn.connect(lambda tail, head, ink: session.mode.draw(Arrow(tail, head, Ink(ink))))
        self.moves.editor.finished.connect(self._end_note)
        shortcuts(self, {"F": session.flip, "M": self._type_move, "B": self.analysis_wanted.emit, "Esc": self._escape})
        self.redraws.add(lambda: self.show_view(session.view), session.changed)
        self.redraws.add(self._apply_settings, session.services.settings_changed)

    def show_view(self, view: View) -> None:
        session, scene = self.session, self.session.scene
        if view.wait_ms is None:
            self._tick.stop()
        elif scene.board != self.board.scene.board or not self._tick.isActive():
            self._tick.start(view.wait_ms)
        if not session.previewing:
            self._sounds.accompany(self.board.scene.board, scene)
        self.board.locked = not view.movable
        self.board.set_orientation(session.bottom)
        self.board.show_scene(scene, slide=not session.previewing)
        self.bar.show_score(view.score, session.bottom, view.curve)
        inks = [arrow.ink for arrow in scene.arrows]
        start = view.moves.current.game().board() if view.moves.current else scene.board
        self.top.show_player(view.players[not session.bottom], not session.bottom, start, scene.board, inks)
        self.bottom.show_player(view.players[session.bottom], session.bottom, start, scene.board)
        self.coach.show_speech(view.speech, view.actions)
        self.opening.setText(view.moves.title or _("Moves"))
        self.moves.show_moves(view.moves)
        waiting = self.move_field.hasFocus() and session.mode.takes_many_moves  # Disabled, it would lose the keys.
        self.move_field.setEnabled(view.movable or waiting)
        keys = session.keys.keys()
        for key, control in (*self.steps.items(), ("C", self.note)):
            control.setEnabled(key in keys)
            control.setVisible(key in keys or key in ("Left", "Right"))
        picture = "pause" if "P" in keys and view.wait_ms is not None else "play"
        if picture != self._pictures[self.steps["P"]]:
            self._pictures[self.steps["P"]] = picture
            self._ink_icons()
        if unbound := keys - self._bound:
            self._bound |= unbound
            shortcuts(self, {key: partial(self._press, key) for key in unbound})

    def fit(self) -> None:
        super().fit()
        self.panels.fit(narrow=self.narrow)
        self.coach.set_heights(round(min(self.height(), scaled(900)) * self.coach_share), self.height())

    def showEvent(self, event: QShowEvent) -> None:
        self.show_view(self.session.view)  # It starts the mode's timer again.
        self.redraws.flush()
        self._ink_icons()
        self.board.setFocus()

    def changeEvent(self, event: QEvent) -> None:
        if event.type() in (QEvent.Type.PaletteChange, QEvent.Type.StyleChange) and self.isVisible():
            self._ink_icons()

    def hideEvent(self, event: QHideEvent) -> None:
        self._tick.stop()
        if not self.moves.editor.isHidden():
            self._end_note()

    def wheelEvent(self, event: QWheelEvent) -> None:
        if self.left.geometry().contains(event.position().toPoint()):
            self._wheel += event.angleDelta().y()
            while abs(self._wheel) >= _WHEEL_NOTCH:
                self.session.press("Left" if self._wheel > 0 else "Right")
                self._wheel -= _WHEEL_NOTCH if self._wheel > 0 else -_WHEEL_NOTCH

    def _lay_out(self) -> None:
        stepping = ((each, 2 if key in ("Left", "Right") else 1) for key, each in self.steps.items())
        steps = row(*stepping, (self.move_field, 2), self.note, self._flip, self.analyse, self.more, gap=4)
        self.right_column = column(self.coach, (self.panels, 1), steps, gap=8)
        self.lay_out(self.top, self.board, self.bottom, self.right_column, self.bar)

    def _tool(self, picture: str, says: str, action: Callable[[], object], role: str = "step") -> Button:
        made = named(Button("", action, role, says), says)
        self._pictures[made] = picture
        return made

    def _ink_icons(self) -> None:
        for each, picture in self._pictures.items():
            each.setIcon(inked_icon(picture, colors().text, colors().faint))

    def _apply_settings(self) -> None:
        fault = piece_set().fault
        text = _("{fault} The usual pieces are shown instead.").format(fault=fault)
        self.session.services.notice("pieces", [text] if fault else [])
        self.fit()

    def _press(self, key: str) -> None:
        """Space and Enter stay with a control that the Tab key has reached."""
        focused = self.focusWidget()
        if key in ("Space", "Return") and isinstance(focused, QPushButton) and focused.isVisible():
            focused.click()
        else:
            self.session.press(key)
        self.redraws.flush()  # The next key may be one that only the new view has.

    def _play(self, move: chess.Move) -> None:
        self.session.mode.play(move)
        self.redraws.flush()  # The next typed move is read on the new board.
        if not self.session.mode.takes_many_moves:
            self.move_field.clear()
            self.board.setFocus()  # After a typed move, the letters are keys again.

    def _type_move(self) -> None:
        self.panels.turns.choose(0)
        self.move_field.take_keys()

    def _escape(self) -> None:
        busy = self.move_field.hasFocus() or self.board.promotions
        self.board.offer_promotions({})
        self.move_field.clear()
        self.board.setFocus()
        if not busy:
            self.session.press("Esc")

    def _end_note(self) -> None:
        self.board.setFocus()
        self.session.mode.begin_note(None)

    def _show_more(self) -> None:
        self.moves.offer_menu(self.more.mapToGlobal(self.more.rect().bottomLeft()))
