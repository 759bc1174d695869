"""Lichess's own accuracy, average centipawn loss and judgements, to the letter."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum

import chess
from chess.engine import Cp, PovScore, Score

from chessrank_desktop.base.moves import MoveList
from chessrank_desktop.scoring.accuracy import harmonic_mean
from chessrank_desktop.scoring.win import logistic, mates

START = PovScore(Cp(15), chess.WHITE)
_SLOPE = 0.00368208
_CAP = 1000


class Judgement(StrEnum):
    INACCURACY = "Inaccuracy"
    MISTAKE = "Mistake"
    BLUNDER = "Blunder"


@dataclass(frozen=True)
class LichessFigures:
    accuracy: int | None
    acpl: int | None


def capped(score: Score) -> int:
    if score.is_mate():
        return _CAP if mates(score) else -_CAP
    return max(-_CAP, min(_CAP, score.score(mate_score=0)))


def win_percent(score: Score) -> float:
    return logistic(_SLOPE, capped(score))


def published_accuracy(drop: float) -> float:
    return 103.1668100711649 * math.exp(-0.04354415386753951 * drop) - 3.166924740191411


def move_accuracy(drop: float) -> float:
    """The site adds a point to its published curve, for imperfect analysis."""
    return 100.0 if drop <= 0 else max(0.0, min(100.0, published_accuracy(drop) + 1))


def judge(before: Score, after: Score) -> Judgement | None:
    """Both scores are from the mover's view."""
    start, end = before.score(), after.score()
    if start is not None and end is not None:
        # Far beyond any real score, and small enough for exp().
        drop = logistic(_SLOPE, max(-100_000, start)) - logistic(_SLOPE, max(-100_000, end))
        bands = ((15, Judgement.BLUNDER), (10, Judgement.MISTAKE), (5, Judgement.INACCURACY))
        return next((judgement for least, judgement in bands if drop >= least), None)
    if start is not None:
        return None if mates(after) else _by_margin(-start)
    if not mates(before) or mates(after):
        return None
    return Judgement.BLUNDER if end is None else _by_margin(end)


def _by_margin(centipawns: int) -> Judgement:
    """A mate allowed or lost matters less the more decided the game is without it."""
    return Judgement.INACCURACY if centipawns > 999 else Judgement.MISTAKE if centipawns > 700 else Judgement.BLUNDER


def figures(game: MoveList, raw: Sequence[PovScore]) -> dict[chess.Color, LichessFigures]:
    """`raw` has a score for each position. Lichess replaces the first, and has none after a checkmate."""
    scores = [START, *raw[1 : -1 if game.boards[-1].is_checkmate() else None]]
    wins = [win_percent(score.white()) for score in scores]
    size = max(2, min(8, (len(scores) - 1) // 10))
    moves: dict[chess.Color, list[tuple[float, float, int]]] = {color: [] for color in chess.COLORS}
    for ply in range(1, len(scores)):
        if game.moves[ply - 1]:
            color = game.boards[ply - 1].turn
            drop = (wins[ply - 1] - wins[ply]) * (1 if color else -1)
            end = max(ply + 1, size)
            weight = max(0.5, min(12, _deviation(wins[end - size : end])))
            loss = max(0, capped(scores[ply - 1].pov(color)) - capped(scores[ply].pov(color)))
            moves[color].append((move_accuracy(drop), weight, loss))
    both_moved = all(moves.values())
    return {
        color: LichessFigures(
            _game_accuracy(own) if both_moved else None,
            _round_half_up(sum(loss for _, _, loss in own) / len(own)) if own else None,
        )
        for color, own in moves.items()
    }


def _game_accuracy(moves: Sequence[tuple[float, float, int]]) -> int:
    weighted = sum(accuracy * weight for accuracy, weight, _ in moves) / sum(weight for _, weight, _ in moves)
    return _round_half_up((weighted + harmonic_mean([accuracy for accuracy, _, _ in moves], 1)) / 2)


def _deviation(values: Sequence[float]) -> float:
    mean = sum(values) / len(values)
    return math.sqrt(sum((value - mean) ** 2 for value in values) / len(values))


def _round_half_up(value: float) -> int:
    return math.floor(value + 0.5)
