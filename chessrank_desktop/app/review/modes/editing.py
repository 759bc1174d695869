"""What the modes that write in the open game have in common: moves, notes, signs and arrows."""

from collections.abc import Callable, Sequence
from functools import partial

import chess
import chess.pgn
from chess.pgn import ChildNode, GameNode

from chessrank_desktop.app.board.move_rows import Row, rows_of
from chessrank_desktop.app.board.scene import Arrow
from chessrank_desktop.app.board.view import Action, Keys, Speech
from chessrank_desktop.app.review.current_game import CurrentGame
from chessrank_desktop.app.review.modes.browse import Browse
from chessrank_desktop.base.evaluation import Evaluation
from chessrank_desktop.base.moves import MoveList
from chessrank_desktop.pgn.tree import prose_of
from chessrank_desktop.pgn.words import MOVE_SIGNS, POSITION_SIGNS
from chessrank_desktop.system.language import _


class Editing(Browse):
    analyses = True
    takes_many_moves = True

    def __init__(self, current: CurrentGame) -> None:
        super().__init__(current)
        self.writing: GameNode | None = None
        self._edits_before_note = 0
        self._left_at = self.game.branch(self.game.cursor)
        """The position of the main line from which the player went into a variation."""

    @property
    def rows(self) -> tuple[Row, ...]:
        """They stay as they are while a note is typed, since its editor shows the text."""
        edits = self._edits_before_note if self.writing else self.game.edits
        return self._rows.get((edits, self.game.result, self.writing), partial(rows_of, self.game, self.writing))

    def editing_keys(self, speech: Speech, evaluation: Evaluation | None) -> Keys:
        """Those that step, or play through a line."""
        keys = dict(self.step_keys)
        keys["V"] = partial(self.move, self.game.next_variation)
        if proof := speech.proof:
            keys["L"] = partial(self.explore, speech.origin.until(proof.position).then(*proof.line), proof.position + 1)
        shown = self.game.line(self.game.cursor)
        for number, line in enumerate(evaluation.lines if evaluation else (), 1):
            keys[str(number)] = partial(self.explore, shown.then(*line.pv), len(shown.moves) + 1)
        return keys

    def move(self, action: Callable[..., object], *arguments: object) -> None:
        if (position := self.game.position(self.game.cursor)) is not None:
            self._left_at = position
        self.writing = None
        super().move(action, *arguments)

    def leave_variation(self) -> None:
        self.move(self.game.go_to, self._left_at)

    def play(self, move: chess.Move) -> None:
        self.move(self.game.play, move)

    def explore(self, line: MoveList, position: int) -> None:
        """A click on the move that is on the board already goes on to the next."""
        here = self.game.line(self.game.cursor).moves == line.moves[:position]
        self.move(self.game.explore, line.moves, min(position + here, len(line.moves)))

    def draw(self, arrow: Arrow) -> None:
        self.move(self.game.toggle_arrow, chess.pgn.Arrow(arrow.tail, arrow.head, color=arrow.ink.value))

    def begin_note(self, node: GameNode | None) -> None:
        if node:
            self.choose(node)
        self.game.history.end_series()
        self.writing, self._edits_before_note = node, self.game.edits

    def write_note(self, text: str) -> None:
        if self.writing:
            self.game.write_note(self.writing, text)

    def menu(self) -> Sequence[Sequence[Action]]:
        game, node, act = self.game, self.game.cursor, self.move
        write = _("Edit the note") if prose_of(node) else _("Write a note")
        notes, lines, history = [Action(write, partial(self.begin_note, node), "C")], [], []
        if isinstance(node, ChildNode):
            for group, signs in ((_("Mark the move"), MOVE_SIGNS), (_("Mark the position"), POSITION_SIGNS)):
                for nag, (sign, meaning) in signs.items():
                    toggle, key = partial(act, game.toggle_sign, node, nag), f"Alt+{nag}" if nag in MOVE_SIGNS else ""
                    notes.append(Action(f"{sign}   {meaning}", toggle, key, checked=nag in node.nags, group=group))
            if game.position(node) is None:
                to_main = partial(act, partial(game.promote, node, to_main=True))
                lines.append(Action(_("Move this variation up"), partial(act, game.promote, node), "Ctrl+Up"))
                lines.append(Action(_("Make it the main line"), to_main, "Ctrl+Shift+Up"))
            lines.append(Action(_("Delete from here"), partial(act, game.delete, node), "Del Backspace"))
        if node.arrows():
            notes.append(Action(_("Remove my arrows"), partial(act, game.clear_arrows, node)))
        if game.history.can_undo:
            history.append(Action(_("Undo"), partial(act, game.undo), "Ctrl+Z"))
        if game.history.can_redo:
            history.append(Action(_("Redo"), partial(act, game.redo), "Ctrl+Shift+Z Ctrl+Y"))
        return [notes, lines, history]
