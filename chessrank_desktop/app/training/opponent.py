"""The computer's side of a position that is played out. A method that takes a `Task` blocks."""

import contextlib
import random
from functools import partial
from pathlib import Path

import chess

from chessrank_desktop.app.board.view import Action, Player
from chessrank_desktop.app.model import State
from chessrank_desktop.app.services import Services
from chessrank_desktop.app.work.processes import compute
from chessrank_desktop.app.work.runner import Task
from chessrank_desktop.base.evaluation import Line
from chessrank_desktop.base.moves import MoveList
from chessrank_desktop.deeper.search import Question
from chessrank_desktop.deeper.syzygy import probe
from chessrank_desktop.deeper.table import TableAnswer, TableError
from chessrank_desktop.deeper.words import move_verdict
from chessrank_desktop.human.files import find_weights
from chessrank_desktop.human.level import nearest_network
from chessrank_desktop.human.opponent import choose_move, is_shuffling
from chessrank_desktop.review import terms
from chessrank_desktop.scoring.exchange import played
from chessrank_desktop.system.language import _
from chessrank_desktop.training.goal import Outlook, fighting_moves

THINK_SECONDS = 0.35
_ENGINE_LEVELS = (1400, 2800)
"""Within what every Stockfish since 15 can be limited to."""
_LIMITED_DEPTH = 12
"""Stockfish at limited strength chooses its move at a lower depth than this."""
_ENDING_PIECES, _DEEPER_IN_ENDINGS = 8, 4
"""With so few on the board a search goes deeper than a review, to see a pawn through."""


class Opponent(State):
    """It plays the `best` moves, or like a person: Maia where it is installed, else Stockfish at limited strength."""

    def __init__(self, services: Services, side: chess.Color, level: int, *, chess960: bool, best: bool) -> None:
        """`side` is the player's."""
        self._services, self.side = services, side
        self._maia = None if chess960 else find_weights(services.settings.maia_folder)
        self.name = "Maia" if self._maia else "Stockfish"
        self.set_level(level)
        self.best = best

    @property
    def players(self) -> dict[chess.Color, Player]:
        name = _("Computer") if self.best else f"{self.name} {self.level}"
        return {self.side: Player(_("You")), not self.side: Player(name)}

    @property
    def about(self) -> str:
        if self.best:
            return _("Your opponent plays the best moves.")
        if self._maia:
            return _("Your opponent plays like a person rated {level} on Lichess, errors and all.").format(
                level=self.level
            )
        return _("Your opponent is Stockfish, limited to a strength of about {level}.").format(level=self.level)

    @property
    def change(self) -> Action:
        text = _("Play someone at my level") if self.best else _("Play the strongest opponent")
        return Action(text, partial(setattr, self, "best", not self.best), "O")

    def set_level(self, level: int) -> None:
        """The nearest that it can play at."""
        least, most = _ENGINE_LEVELS
        self.level = nearest_network(level) if self._maia else min(max(round(level, -2), least), most)
        self.best = False

    def reply(self, task: Task, line: MoveList, known: Outlook | None = None) -> chess.Move:
        """`known` is the player's outlook at the end of `line`."""
        shuffling = is_shuffling(line.boards[-1])
        task.pause(THINK_SECONDS)
        if self.best:
            return self._best_reply(task, line, known or self.outlook(task, line))
        if self._maia and not shuffling:
            return compute(task, partial(_human_move, line, self.level, self._maia))
        question = Question(line, _LIMITED_DEPTH, 1, elo=None if shuffling else self.level)
        return self._services.engines.evaluation(task, question).best.pv[0]

    def outlook(self, task: Task, line: MoveList) -> Outlook:
        """The player's, at the end of `line`: by the rules, or else by the tables on disk, or else by the engine."""
        board = line.boards[-1]
        sign = 1 if board.turn == self.side else -1
        if line.decided(len(line.moves)):
            return Outlook(None, -sign * board.is_checkmate())
        if answer := self._table(board):
            return Outlook(answer.moves[0].move, sign * answer.outcome.points)
        best = self._deep_search(task, line)
        return Outlook(best.move, score=best.score.pov(self.side))

    def table_slip(self, line: MoveList) -> str:
        """What the last move gave away, where the tables cover it. Empty if it kept the result."""
        before = self._table(line.boards[-2]) if line.moves else None
        if before and _gives_away(before, line.moves[-1]):
            return f"{terms.numbered(before.board, line.moves[-1])}: {move_verdict(before, line.moves[-1])}"
        return ""

    def hint(self, task: Task, line: MoveList) -> chess.Move:
        """The engine's move, unless the tables refute it. They would give a rook away to reset the fifty moves."""
        move, answer = self._deep_search(task, line).pv[0], self._table(line.boards[-1])
        return answer.moves[0].move if answer and _gives_away(answer, move) else move

    def _best_reply(self, task: Task, line: MoveList, known: Outlook) -> chess.Move:
        """`known` is the outlook there. The tables rate many moves alike, so it takes the hardest to answer."""
        assert known.move is not None
        board = line.boards[-1]
        # Without pawns, the tables' own order is that of the longest resistance.
        answer = self._table(board) if known.points == 0 or (known.points == 1 and board.pawns) else None

        def ease(move: chess.Move) -> tuple[float, bool, int]:
            task.check()
            after = played(board, move)
            replies = table.moves if (table := self._table(after)) else ()
            right = sum(each.outcome.points == known.points for each in replies) / max(1, len(replies))
            return right, not board.is_zeroing(move), chess.square_distance(*chess.scan_forward(after.kings))

        return min(fighting_moves(answer, line) if answer else (), key=ease, default=known.move)

    def _table(self, board: chess.Board) -> TableAnswer | None:
        with contextlib.suppress(TableError):  # The engine stands in. Go deeper is where a faulty table is reported.
            return probe(board, self._services.settings.syzygy_folder)
        return None

    def _deep_search(self, task: Task, line: MoveList) -> Line:
        deeper = _DEEPER_IN_ENDINGS if line.boards[-1].occupied.bit_count() <= _ENDING_PIECES else 0
        return self._services.engines.evaluation(task, Question(line, self._services.options.depth + deeper, 1)).best


def _gives_away(answer: TableAnswer, move: chess.Move) -> bool:
    return any(each.move == move and each.outcome.points < answer.outcome.points for each in answer.moves)


def _human_move(line: MoveList, level: int, folder: Path) -> chess.Move:
    board = line.boards[0].copy()
    for move in line.moves:
        board.push(move)
    return choose_move(board, level, folder, random.Random())
