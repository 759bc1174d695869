"""Drilling the repertoire: the player makes their moves, and the board answers."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial

import chess

from chessrank_desktop.app.board.mode import Mode
from chessrank_desktop.app.board.scene import Arrow, Ink, Scene
from chessrank_desktop.app.board.view import Action, Player, Speech, View, line_moves
from chessrank_desktop.app.review.reviewed_game import ReviewedGame
from chessrank_desktop.app.review.tries import Judge
from chessrank_desktop.base.errors import ChessRankError
from chessrank_desktop.base.moves import MoveList
from chessrank_desktop.coach.puzzle import passes
from chessrank_desktop.openings.names import load_book
from chessrank_desktop.repertoire.drills import DrillLine, card_of
from chessrank_desktop.repertoire.lines import epd_of
from chessrank_desktop.repertoire.notes import arrows_in, words_in
from chessrank_desktop.review import terms
from chessrank_desktop.scoring.label import Label
from chessrank_desktop.scoring.theory import opening_name
from chessrank_desktop.system.language import _

_REPLY_MS = 400

Record = Callable[[str, bool, bool], object]
"""It gets a card, whether that was recalled, and whether at the second try."""


class DrillMode(Mode):
    takes_many_moves = True

    def __init__(
        self, judge: Judge, lines: Sequence[DrillLine], record: Record, done: Callable[[bool], object]
    ) -> None:
        """There is at least one line. `done` is told whether all were played."""
        super().__init__(judge.runner)
        self._judge, self._lines, self._record, self._done = judge, tuple(lines), record, done
        self._first_round = len(lines)
        self.grades: Mapping[str, bool] = {}
        """By card, whether it was recalled at the first try."""
        self._tried: chess.Move | None = None
        """A move that is not the player's, while the engine looks at it."""
        self._said: tuple[str, ...] = ()
        """A headline and a text, in answer to the last try."""
        self._begin(0)

    def view(self) -> View:
        line = self._line.then(self._tried) if self._tried else self._line
        color, opening = self._drill.repertoire.color, opening_name(line, load_book())
        return View(
            Scene.after(line, self._arrows()),
            self._speech(),
            line_moves(line, opening.name if opening else ""),
            self._actions(),
            players={color: Player(_("You")), not color: Player(_("Your opponent"))},
            movable=self._asking and not self._tried,
            wait_ms=_REPLY_MS if self._move and not self._asking else None,
        )

    def tick(self) -> None:
        if self._move and not self._asking:
            self._go_to(self._ply + 1)

    def play(self, move: chess.Move) -> None:
        if not self._asking or self._tried:
            return
        name = terms.numbered(self._board, move)
        if move == self._move:
            self._grade(solved=True)
            self._go_to(self._ply + 1)
        elif move in self._drill.repertoire.at(self._board):
            self._said = _("{move} is yours too").format(move=name), _("This line goes on with your main move.")
        else:
            self._tried, work = move, partial(self._judge.last_move, line=self._line.then(move))
            self.start("judge", work, partial(self._judged, name), self._not_judged)

    def leave(self) -> None:
        super().leave()
        self._tried = None

    @property
    def _drill(self) -> DrillLine:
        return self._lines[self._index]

    @property
    def _line(self) -> MoveList:
        return self._drill.line.until(self._ply)

    @property
    def _board(self) -> chess.Board:
        return self._drill.line.boards[self._ply]

    @property
    def _move(self) -> chess.Move | None:
        """None at the end of the line."""
        return next(iter(self._drill.line.moves[self._ply :]), None)

    @property
    def _asking(self) -> bool:
        repertoire = self._drill.repertoire
        return self._board.turn == repertoire.color and repertoire.at(self._board)[:1] == (self._move,)

    @property
    def _card(self) -> str:
        return card_of(epd_of(self._board), self._drill.line.moves[self._ply])

    def _note(self, ply: int) -> str:
        return self._drill.repertoire.notes.get(epd_of(self._drill.line.boards[ply]), "")

    def _arrows(self) -> tuple[Arrow, ...]:
        if self._move:
            return (Arrow.of(self._move, Ink.BETTER),) * self._shown
        return tuple(Arrow(tail, head, Ink(color)) for tail, head, color in arrows_in(self._note(self._ply)))

    def _speech(self) -> Speech:
        caption = _("Line {number} of {count}").format(number=self._index + 1, count=self._first_round)
        if self._index >= self._first_round:
            caption = _("Once more, since you missed a move")
        if self._tried:
            return Speech(
                terms.numbered(self._board, self._tried), (_("The engine is looking at it…"),), caption=caption
            )
        if self._said:
            note = words_in(self._note(self._ply + 1)) if self._shown else ""
            return Speech(self._said[0], self._said[1:], (note,), caption=caption)
        if self._move:
            last_own = self._ply - (self._board.turn == self._drill.repertoire.color)
            note = words_in(self._note(last_own)) if last_own > 0 and not self._asking else ""
            return Speech(_("What do you play here?"), (self._reminder(),), (note,), caption=caption)
        score = _("Remembered at the first try: {solved} of {tried}.")
        score = score.format(solved=sum(self.grades.values()), tried=len(self.grades))
        headline = _("This line is done") if self._missed else _("You know this line")
        badge = None if self._missed else Label.BEST
        return Speech(headline, (words_in(self._note(self._ply)),), (score,) * bool(self.grades), badge, caption)

    def _reminder(self) -> str:
        card = self._card if self._asking and self._card not in self.grades else ""
        if card in self._drill.forgotten:
            return _("In one of your games you played another move here.")
        return _("You have not drilled this position before.") if card in self._drill.new else ""

    def _actions(self) -> tuple[Action, ...]:
        stop = Action(_("Stop"), partial(self._done, False), "Esc")
        if self._move:
            return Action(_("Show my move"), self._show, "H"), stop
        if self._index + 1 < len(self._lines):
            return Action(_("Next line"), partial(self._begin, self._index + 1), "Space", True), stop
        return (Action(_("Done"), partial(self._done, True), "Space Esc", True),)

    def _begin(self, index: int) -> None:
        self._ply, self._index, self._missed = 0, index, False
        self.bottom = self._drill.repertoire.color
        self._go_to(0)

    def _go_to(self, ply: int) -> None:
        self.leave()
        self._ply, self._shown, self._second_try = ply, False, False
        self._said = ()

    def _judged(self, name: str, reviewed: ReviewedGame) -> None:
        verdict = reviewed.review.verdicts[-1]
        if not (verdict and passes(verdict)):
            self._show(_("{move} is an error").format(move=name))
        elif self._second_try:
            self._show(_("{move} is good, but not your move").format(move=name))
        else:
            self.leave()
            self._second_try = True
            self._said = _("{move} is good, but not your move").format(move=name), _("Try again.")

    def _not_judged(self, _error: ChessRankError) -> None:
        """A drill needs no engine."""
        self._show(_("That is not your move"))

    def _show(self, headline: str = "") -> None:
        if not (self._asking and self._move):
            return
        self.leave()
        self._grade(solved=False)
        text = _("You prepared {move}. Play it to go on.").format(move=terms.numbered(self._board, self._move))
        self._shown, self._said = True, (headline or _("Your move"), text)
        if not self._missed and self._index < self._first_round:
            self._lines += (self._drill,)
        self._missed = True

    def _grade(self, *, solved: bool) -> None:
        """A move that is only on the way counts when it is missed. Otherwise 1.e4 would be graded with every line."""
        card = self._card
        if not self.grades.get(card, True) or (solved and (card in self.grades or card not in self._drill.asked)):
            return
        self.grades = {**self.grades, card: solved}
        if solved and card in self._drill.forgotten:  # The game was a try too, and a miss.
            self._record(card, False, False)
        self._record(card, solved, self._second_try)
