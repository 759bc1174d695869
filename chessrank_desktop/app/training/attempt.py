"""The player's attempt at one puzzle: tries, replies, refutations and hints."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from enum import Enum, auto
from functools import partial

import chess

from chessrank_desktop.app.board.scene import Arrow, Ink, Scene
from chessrank_desktop.app.board.view import Speech
from chessrank_desktop.app.model import Working
from chessrank_desktop.app.review.commentary import line_scene, with_named
from chessrank_desktop.app.review.reviewed_game import ReviewedGame
from chessrank_desktop.app.review.tries import Judge
from chessrank_desktop.base.errors import ChessRankError
from chessrank_desktop.base.moves import MoveList
from chessrank_desktop.coach.fact import Fact, Stance
from chessrank_desktop.coach.puzzle import Puzzle, passes
from chessrank_desktop.coach.ranking import first, is_decisive
from chessrank_desktop.coach.words import reasons
from chessrank_desktop.review import terms
from chessrank_desktop.review import words as verdicts
from chessrank_desktop.scoring.label import Label
from chessrank_desktop.scoring.review import Review
from chessrank_desktop.system.language import _
from chessrank_desktop.training.words import puzzles as words

MOVE_MS = 800
_REPLY_MS = 450
_REFUTED_MS = 1800

Graded = Callable[[bool, bool], object]
"""It is called at most once: was it solved with no wrong try, and was there a hint?"""


class AttemptPhase(Enum):
    ASKING = auto()
    JUDGING = auto()
    REPLYING = auto()
    REFUTING = auto()
    OVER = auto()


class Hint(Enum):
    IDEA = auto()
    PIECE = auto()
    MOVE = auto()


class Attempt(Working):
    def __init__(
        self, judge: Judge, puzzle: Puzzle, facts: Sequence[Fact], graded: Graded, *, blind: bool = False
    ) -> None:
        """A `blind` one is asked as a game would ask it, with no word of the game's move or that it was an error."""
        super().__init__(judge.runner)
        self._judge, self._blind = judge, blind
        self.wrong_try: tuple[MoveList, str] | None = None
        """The line that ends on the first, and what is wrong with it."""
        self.puzzle, self._facts, self._graded = puzzle, facts, graded
        self._start = puzzle.review.game.until(puzzle.ply)
        self.phase = AttemptPhase.ASKING
        self.solved: bool | None = None
        """None until it is graded."""
        self._found = 0
        """How many moves of the solution are on the board for good."""
        self._line, self._shown = puzzle.line, 0
        self._fact: Fact | None = None
        self._hints: list[Hint] = []
        self._helped = self._by_hand = False
        played = terms.numbered(puzzle.board, puzzle.review.game.moves[puzzle.ply])
        question = words.OPEN_QUESTION if blind else _("The game went {move}. Find a better move.").format(move=played)
        self.speech = Speech(words.side_to_move(puzzle), (question,))

    @property
    def line(self) -> MoveList:
        """To the position on the board."""
        return self._start.then(*self._line[: self._shown])

    @property
    def scene(self) -> Scene:
        scene = line_scene(self._start, self._line, self._shown, self._fact)
        if self.phase is AttemptPhase.REFUTING and self._shown == self._found + 1:
            return with_named(scene, self.speech.text[0], (), Ink.THREAT)
        if self.phase is not AttemptPhase.ASKING:
            return scene
        move, played = self.puzzle.line[self._found], self.puzzle.review.game.moves[self.puzzle.ply]
        arrows = (Arrow.of(played, Ink.PLAYED),) * (not self._found and not self._blind)
        arrows += (Arrow.of(move, Ink.BETTER),) * (Hint.MOVE in self._hints)
        return replace(scene, arrows=arrows, squares=((move.from_square, Ink.BETTER),) * (Hint.PIECE in self._hints))

    @property
    def wait_ms(self) -> int | None:
        if self.phase in (AttemptPhase.ASKING, AttemptPhase.JUDGING) or self._by_hand:
            return None
        if self._shown < len(self._line):
            return _REPLY_MS if self.phase is AttemptPhase.REPLYING else MOVE_MS
        return _REFUTED_MS if self.phase is AttemptPhase.REFUTING else None

    def tick(self) -> None:
        if self.phase is AttemptPhase.REPLYING:
            self._found += 1
            self._ask()
        elif self._shown < len(self._line):
            self._shown += 1
        elif self.phase is AttemptPhase.REFUTING:
            self._ask()

    def play(self, move: chess.Move) -> None:
        if self.phase is not AttemptPhase.ASKING:
            return
        puzzle, found = self.puzzle, self._found
        self._line, self._shown = (*puzzle.line[:found], move), found + 1
        if move == puzzle.line[found] and self._shown < len(puzzle.line):
            self._line, self._found, self._hints, self.phase = puzzle.line, found + 1, [], AttemptPhase.REPLYING
            self.speech = Speech(_("That's it. Keep going"), (_("Now find the next move."),), badge=Label.BEST)
        elif puzzle.accepts(found, move):
            self._end(_("Solved"), Label.BEST, solved=True)
        elif not found and move == puzzle.review.game.moves[puzzle.ply]:
            self._judged(puzzle.review, self._facts)
        else:
            self.phase, line = AttemptPhase.JUDGING, self.line
            self.speech = Speech(terms.numbered(line.boards[-2], move), (_("The engine is looking at it…"),))
            work = partial(self._judge.last_move, line=line, known=[puzzle.review])
            self.start("judge", work, self._on_judged, self._on_failed)

    def explore(self, line: MoveList, position: int) -> None:
        """Once it is over, go to a move that the coach names."""
        if self.phase is AttemptPhase.OVER:
            moves = line.moves[self.puzzle.ply : position]
            if moves != self._line[: len(moves)]:
                self._line = self.puzzle.line if moves == self.puzzle.line[: len(moves)] else moves
            self.step(len(moves) - self._shown)

    def can_step(self, plies: int) -> bool:
        return self.phase is AttemptPhase.OVER and 0 <= self._shown + plies <= len(self._line)

    def step(self, plies: int) -> None:
        self._shown, self._by_hand = max(0, min(self._shown + plies, len(self._line))), True

    def hint(self) -> None:
        """They rise: what to look for, the piece, the move."""
        if self.phase in (AttemptPhase.OVER, AttemptPhase.REPLYING):
            return
        self._ask()
        board, move = self.line.boards[-1], self.puzzle.line[self._found]
        texts = {
            Hint.IDEA: "" if self._found else words.hint(self.puzzle, self._facts),
            Hint.PIECE: _("Look at your piece on {square}.").format(square=chess.square_name(move.from_square)),
            Hint.MOVE: _("Play {move}.").format(move=terms.san(board, move)),
        }
        self._hints += [hint for hint, text in texts.items() if text and hint not in self._hints][:1]
        self._helped = True
        if Hint.MOVE in self._hints:
            self._grade(solved=False)
        self.speech = Speech(_("Hint"), tuple(texts[hint] for hint in self._hints))

    def give_up(self) -> None:
        self._ask()
        self._shown += 1
        self._end(_("The answer is {move}").format(move=terms.san(self.puzzle.board, self.puzzle.answer)), None, False)

    def _ask(self) -> None:
        self.cancel("judge")
        self.phase, self._fact = AttemptPhase.ASKING, None
        self._line, self._shown = self.puzzle.line, self._found

    def _grade(self, *, solved: bool) -> None:
        if self.solved is None:
            self.solved = solved
            self._graded(solved, self._helped)

    def _end(self, headline: str, badge: Label | None, solved: bool) -> None:
        self.phase, self._fact = AttemptPhase.OVER, first(self._facts, Stance.MISSES)
        if (proof := words.proof(self.puzzle, self._facts))[: len(self._line)] == self._line:
            self._line = proof
        self._grade(solved=solved)
        text = words.answer(self.puzzle, self._facts)
        self.speech = Speech(headline, (text,), badge=badge, origin=self.puzzle.review.game)

    def _on_judged(self, reviewed: ReviewedGame) -> None:
        self._judged(reviewed.review, reviewed.facts[self.puzzle.ply + self._found])

    def _judged(self, review: Review, facts: Sequence[Fact]) -> None:
        ply = self.puzzle.ply + self._found
        verdict, after = review.verdicts[ply], review.positions[ply + 1]
        assert verdict is not None
        move = terms.numbered(verdict.outcome.board, verdict.outcome.move)
        headline = verdicts.label_headline(move, verdict.merit, self._judge.familiar)
        if passes(verdict):
            self._end(_("Solved: {move} works too").format(move=move), verdict.merit, solved=True)
            return
        self._grade(solved=False)
        fault = first(facts, Stance.ALLOWS)
        refutation = fault.line[1:] if fault and is_decisive(fault) else after.best.pv[:1] if after else ()
        self.phase, self._line = AttemptPhase.REFUTING, (*self._line, *refutation)
        self._fact = None if self._found else fault
        text = reasons.refutation(review, ply, facts, verdict.color)
        self.wrong_try = self.wrong_try or (self.line, _("You tried {move}. {fault}").format(move=move, fault=text))
        self.speech = Speech(headline, (text,), (_("Try again."),), verdict.merit, origin=review.game)

    def _on_failed(self, error: ChessRankError) -> None:
        self._ask()
        self.speech = Speech(_("That move could not be judged"), (str(error),))
        self.runner.failed(error)
