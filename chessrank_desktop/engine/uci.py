"""The text of UCI: what to say to an engine, and what its answers mean."""

from dataclasses import dataclass

import chess
from chess.engine import Cp, Mate, PovScore, Score

from chessrank_desktop.base.evaluation import Evaluation, Line
from chessrank_desktop.base.line_text import parse_move
from chessrank_desktop.base.moves import MoveList

_NULL_MOVE = "0000"


@dataclass(frozen=True, eq=False)
class Search:
    """A search of one position of `game`, to a fixed depth. The position must have a legal move."""

    game: MoveList
    position: int
    depth: int
    lines: int = 1
    only: tuple[chess.Move, ...] = ()
    """The moves to choose from. Empty: all."""

    @property
    def board(self) -> chess.Board:
        return self.game.boards[self.position]

    def commands(self) -> list[str]:
        """The history goes along, so that repetitions are seen. Engines cut it at a null move, so it starts there."""
        history = self.game.ucis[: self.position]
        start = max((index + 1 for index, move in enumerate(history) if move == _NULL_MOVE), default=0)
        fen = self.game.boards[start].fen() if start else self.game.first_fen
        moves, only = " ".join(history[start:]), " ".join(move.uci() for move in self.only)
        return [
            f"position fen {fen}" + (f" moves {moves}" if moves else ""),
            f"go depth {self.depth}" + (f" searchmoves {only}" if only else ""),
        ]


@dataclass(frozen=True, slots=True)
class _Info:
    depth: int
    score: Score
    exact: bool
    pv: list[str]


class SearchOutput:
    """Gathers the `info` lines of one search. Moves are checked on the board only when a result is asked for."""

    def __init__(self, search: Search) -> None:
        self.search = search
        self._slots: dict[int, _Info] = {}

    def add(self, words: list[str]) -> bool:
        """Take in one `info` line. True if it carried a score that is now the newest for its line."""
        try:
            slot, info = _parse_info(words)
        except (ValueError, IndexError):
            return False
        known = self._slots.get(slot)
        # A bound comes with a stub of a line, so it serves only while nothing exact has come.
        if not 1 <= slot <= self.search.lines or (known and known.exact and not info.exact):
            return False
        self._slots[slot] = info
        return True

    def evaluation(self) -> Evaluation | None:
        """The lines so far, or None if the engine has given no score with a legal move."""
        lines: dict[chess.Move, Line] = {}
        depths = []
        for _, info in sorted(self._slots.items()):
            pv = _legal_prefix(self.search.board, info.pv)
            if pv and pv[0] not in lines and (not self.search.only or pv[0] in self.search.only):
                lines[pv[0]] = Line(PovScore(info.score, self.search.board.turn), pv)
                depths.append(info.depth)
        return Evaluation(tuple(lines.values()), depths[0]) if lines else None


def _parse_info(words: list[str]) -> tuple[int, _Info]:
    if "string" in words:
        words = words[: words.index("string")]
    at = words.index("score")
    score = {"cp": Cp, "mate": Mate}.get(words[at + 1])
    if score is None:
        raise ValueError(words[at + 1])
    depth = int(words[words.index("depth") + 1])
    slot = int(words[words.index("multipv") + 1]) if "multipv" in words else 1
    exact = "lowerbound" not in words and "upperbound" not in words
    return slot, _Info(depth, score(int(words[at + 2])), exact, words[words.index("pv") + 1 :])


def _legal_prefix(board: chess.Board, words: list[str]) -> tuple[chess.Move, ...]:
    board = board.copy(stack=False)
    for word in words:
        try:
            move = parse_move(word)
        except ValueError:
            break
        if not board.is_legal(move):
            break
        board.push(move)
    return tuple(board.move_stack)
