"""A game as the rest of the program sees it."""

import datetime
import hashlib
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property

import chess

from chessrank_desktop.base.errors import ChessRankError
from chessrank_desktop.base.evaluation import by_rules
from chessrank_desktop.base.moves import MoveList
from chessrank_desktop.pgn import tags as game_tags
from chessrank_desktop.pgn.comments import clock_in, elapsed_in, timestamp_in
from chessrank_desktop.pgn.control import TimeControl, own_control, seconds_spent
from chessrank_desktop.pgn.split import SourceFile
from chessrank_desktop.pgn.tags import Speed


class GameError(ChessRankError):
    """Text that holds no game, or a game that cannot be reviewed."""


def text_digest(text: str) -> str:
    return hashlib.sha256(text.encode("utf-8", "replace")).hexdigest()[:32]


def game_result(stated: str, end: chess.Board) -> str:
    """Checkmate and stalemate on the board beat what the file says. Other draws by the rules fill in for a "*"."""
    decided = by_rules(end)
    if decided and decided.score.is_mate():
        return "0-1" if end.turn else "1-0"
    return "1/2-1/2" if decided and (stated == "*" or end.is_stalemate()) else stated


def points_for(color: chess.Color, result: str) -> float | None:
    """None for an unfinished game."""
    return {"1-0": float(color), "1/2-1/2": 0.5, "0-1": float(not color)}.get(result)


@dataclass(frozen=True, eq=False)
class Game:
    """The tags and the main line. `tree.tree_of` gives the comments and variations too."""

    number: int
    """Its place in its file, from 1."""
    tags: Mapping[str, str]
    moves: MoveList
    result: str = "*"
    """As the file states it. `outcome` is what counts."""
    warnings: tuple[str, ...] = ()
    text: str = ""
    """The PGN as it was found, including whatever could not be read, under any note from `file_language`."""
    comments: tuple[str, ...] = ()
    """For each of `moves`, its comments as one text."""
    source: SourceFile | None = None
    cut_short: bool = False
    """`moves` end at a move that could not be read, so `result` is not the outcome of their last position."""

    def player(self, color: chess.Color) -> str:
        return self.tags.get("White" if color else "Black", "").strip() or "?"

    @property
    def outcome(self) -> str:
        return game_result(self.result, self.moves.boards[-1])

    @property
    def date(self) -> datetime.date | None:
        """None unless the very day is known."""
        return game_tags.date(self.tags, exact=True)

    @property
    def speed(self) -> Speed:
        return game_tags.speed(self.tags, self._first_clock)

    @cached_property
    def clocks(self) -> tuple[float | None, ...]:
        """For each move, the seconds left after it."""
        return (None,) * len(self.moves.moves) if self._is_chesscom_daily else self._written_clocks

    @cached_property
    def seconds(self) -> tuple[float | None, ...]:
        """For each move, the time spent on it. The clocks of a daily game are reset at each move, and say nothing."""
        if self._is_chesscom_daily:
            return tuple(clock and round(10 * clock, 3) for clock in self._written_clocks)
        spent: list[float | None] = [None] * len(self.clocks)
        for color in chess.COLORS if self.speed is not Speed.DAILY else ():
            own = self.plies_of(color)
            first_move = self._start.fullmove_number + (color == chess.WHITE and own.start == 1)
            timed = game_tags.played_on_chesscom(self.tags)
            spent[own] = seconds_spent(self.clocks[own], self.control(color), first_move, timed_from_start=timed)
        for ply, comment in enumerate(self.comments):
            told = (elapsed_in(comment), spent[ply], timestamp_in(comment))
            spent[ply] = next((seconds for seconds in told if seconds is not None), None)
        return tuple(spent)

    def plies_of(self, color: chess.Color) -> slice:
        """Picks one side's entries from a list with one for each move."""
        return slice(int(color != self._start.turn), None, 2)

    def control(self, color: chess.Color) -> TimeControl | None:
        control = game_tags.time_control(self.tags, self._first_clock)
        if control and game_tags.played_on_lichess(self.tags):
            return own_control(control, next(iter(self.clocks[self.plies_of(color)]), None))
        return control

    def start_clock(self, color: chess.Color) -> float | None:
        """The clock before this side's first move. None in a game without clocks."""
        first = next((clock for clock in self.clocks[self.plies_of(color)] if clock is not None), None)
        control = self.control(color)
        return control.initial if control and first is not None and self._start.fullmove_number == 1 else first

    @cached_property
    def _written_clocks(self) -> tuple[float | None, ...]:
        return tuple(map(clock_in, self.comments)) or (None,) * len(self.moves.moves)

    @property
    def _is_chesscom_daily(self) -> bool:
        """There a move's clock is a tenth of the time spent on it."""
        return self.speed is Speed.DAILY and game_tags.played_on_chesscom(self.tags)

    @property
    def _first_clock(self) -> float | None:
        return max((clock for clock in self._written_clocks[:2] if clock is not None), default=None)

    @cached_property
    def _start(self) -> chess.Board:
        return self.moves.start()
