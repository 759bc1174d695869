"""How long each move took, and whether the clock had a hand in an error."""

import statistics
from dataclasses import dataclass
from enum import Enum, auto

import chess

from chessrank_desktop.pgn.game import Game
from chessrank_desktop.pgn.tags import Speed

TROUBLE_SHARE = 0.1
"""Of the time that a player starts with."""

_HASTE_SHARE = 0.35
_HASTE_SECONDS = 10


class Pressure(Enum):
    HASTE = auto()
    TIME_TROUBLE = auto()


@dataclass(frozen=True)
class MoveTime:
    spent: float
    left: float
    """Seconds on the clock when the move began."""
    share: float
    """`left` as a share of the starting time."""
    pressure: Pressure | None


def move_times(game: Game) -> list[MoveTime | None]:
    """None where a clock is missing. Clocks that are reset for each move, as in daily games, say nothing."""
    times: list[MoveTime | None] = [None] * len(game.clocks)
    for color in chess.COLORS if game.speed is not Speed.DAILY else ():
        own, start = game.plies_of(color), game.start_clock(color)
        if start is None:
            continue
        control = game.control(color)
        initial = (control and control.initial) or max(filter(None, game.clocks), default=1)
        moves = zip(range(len(times))[own], game.seconds[own], (start, *game.clocks[own]), strict=False)
        timed = [(ply, spent, left) for ply, spent, left in moves if spent is not None and left is not None]
        usual = statistics.median(spent for _, spent, _ in timed) if timed else 0
        for ply, spent, left in timed:
            hasty = ply > 1 and spent < min(_HASTE_SECONDS, usual * _HASTE_SHARE)
            pressure = Pressure.TIME_TROUBLE if left < initial * TROUBLE_SHARE else Pressure.HASTE if hasty else None
            times[ply] = MoveTime(spent, left, left / initial, pressure)
    return times
