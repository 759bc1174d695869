"""The text of UCI: what to say to an engine, and what its answers mean."""

import re
from dataclasses import dataclass

import chess
from chess.engine import Cp, Mate, PovScore, Score

from chessrank_desktop.base.evaluation import Evaluation, Line
from chessrank_desktop.base.moves import MoveList, legal_prefix

_NULL_MOVE = "0000"

_VERSION = re.compile(r"Stockfish (\d\d?(?:\.\d+)*)\b")


@dataclass(frozen=True, eq=False)
class Search:
    """A search of one position of `game`, to a fixed depth. The position must have a legal move."""

    game: MoveList
    position: int
    depth: int
    lines: int = 1
    only: tuple[chess.Move, ...] = ()
    """The moves to choose from. Empty: all."""
    elo: int | None = None
    """The strength to play at, where the engine can. The result is then the move that it chose, not its best."""

    @property
    def board(self) -> chess.Board:
        return self.game.boards[self.position]

    @property
    def nodes(self) -> int:
        """What stands for the depth where an engine searches by nodes: 512 at depth 14, doubled every two plies."""
        return round(2 ** (min(self.depth, 56) / 2 + 2))

    def commands(self, *, by_nodes: bool = False) -> list[str]:
        """The history goes along, so that repetitions are seen. Engines cut it at a null move, so it starts there."""
        history = self.game.ucis[: self.position]
        start = max((index + 1 for index, move in enumerate(history) if move == _NULL_MOVE), default=0)
        fen = self.game.boards[start].fen() if start else self.game.first_fen
        moves, only = " ".join(history[start:]), " ".join(move.uci() for move in self.only)
        return [
            f"position fen {fen}" + (f" moves {moves}" if moves else ""),
            (f"go nodes {self.nodes}" if by_nodes else f"go depth {self.depth}")
            + (f" searchmoves {only}" if only else ""),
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
        except (ValueError, LookupError):
            return False
        known = self._slots.get(slot)
        # A bound comes with a stub of a line, so it serves only while nothing exact has come.
        if not 1 <= slot <= self.search.lines or (known and known.exact and not info.exact):
            return False
        self._slots[slot] = info
        return True

    @property
    def ignored_choice(self) -> bool:
        """The engine's line begins with a move that it was told to leave out."""
        allowed = {move.uci() for move in self.search.only}
        return bool(allowed) and any(info.pv and info.pv[0] not in allowed for info in self._slots.values())

    def chosen(self, best_move: list[str]) -> Evaluation | None:
        """The result of a finished search, given the words after `bestmove`."""
        found = self.evaluation()
        move = legal_prefix(self.search.board, best_move[:1])
        if found and move and self.search.elo is not None and move[0] != found.best.move:
            return Evaluation((Line(found.best.score, move),), found.depth)
        return found

    def evaluation(self) -> Evaluation | None:
        """The lines so far, or None if the engine has given no score with a legal move."""
        lines: dict[chess.Move, Line] = {}
        depths = []
        for _, info in sorted(self._slots.items()):
            pv = legal_prefix(self.search.board, info.pv)
            if pv and pv[0] not in lines and (not self.search.only or pv[0] in self.search.only):
                lines[pv[0]] = Line(PovScore(info.score, self.search.board.turn), pv)
                depths.append(info.depth)
        return Evaluation(tuple(lines.values()), depths[0]) if lines else None


def counts_nodes(engine_name: str) -> bool:
    """Leela's depth is the mean length of its lines. It grows so slowly that a search to depth 14 may never end."""
    return engine_name.casefold().startswith(("lc0", "leela", "the lc0", "ceres"))


def number_after(name: str, words: list[str]) -> int:
    """A count in an `info` line, or 0."""
    value = words[words.index(name) + 1] if name in words[:-1] else ""
    return int(value) if value.isdecimal() and len(value) < 20 else 0


def _parse_info(words: list[str]) -> tuple[int, _Info]:
    if "string" in words:
        words = words[: words.index("string")]
    at = words.index("score")
    score = {"cp": Cp, "mate": Mate}[words[at + 1]]
    depth = int(words[words.index("depth") + 1])
    slot = int(words[words.index("multipv") + 1]) if "multipv" in words else 1
    exact = "lowerbound" not in words and "upperbound" not in words
    return slot, _Info(depth, score(int(words[at + 2])), exact, words[words.index("pv") + 1 :])


def stockfish_version(name: str) -> tuple[int, ...] | None:
    """None for anything but a release of Stockfish."""
    return tuple(map(int, found[1].split("."))) if (found := _VERSION.match(name)) else None
