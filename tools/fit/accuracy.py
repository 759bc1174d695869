"""Fitting the Win% curve and the accuracy curve to chess.com's accuracies."""

from collections.abc import Sequence
from dataclasses import replace

import chess
import numpy as np
from chess.engine import Score
from numpy.typing import NDArray
from scipy.optimize import minimize

from chessrank_desktop.scoring.constants import Constants
from chessrank_desktop.scoring.win import FURTHEST_MATE, mates
from tools.fit.samples import FOLDS, Sample

Array = NDArray[np.float64]
Mask = NDArray[np.bool_]

# The start, the least and the most. A mate is worth the cap and a margin. A flatter slope would fit the accuracies
# no better, and the labels worse.
_FITTED = {
    "slope": (0.002, 0.0017, 0.0045),
    "cap": (1500, 700, 3000),
    "margin": (200, 100, 400),
    "decay": (0.1, 0.02, 0.5),
    "offset": (3, 0.5, 30),
    "allowance": (10, 0, 25),
    "floor": (10, 1, 50),
    "harmonic": (0.5, 0.1, 0.85),
}
_START, _LEAST, _MOST = (np.array(column, float) for column in zip(*_FITTED.values(), strict=True))
_BAND = 600
_FREE_BIAS = 1.4
"""A rating band's bias counts against the fit, beside the mean error, from here on."""


class _Moves:
    """Every move of every side as arrays, so that a set of constants is tried in a millisecond."""

    def __init__(self, samples: Sequence[Sample], constants: Constants) -> None:
        moves = []
        sides: list[tuple[float, int, int]] = []
        for game, sample in enumerate(samples):
            review = sample.review(constants)
            for color in chess.COLORS:
                theirs = sample.row[chess.COLOR_NAMES[color]]
                for verdict in review.moves_of(color):
                    outcome = verdict.outcome
                    free = outcome.first_choice or verdict.merit in ("book", "forced")
                    moves.append((len(sides), not free, *_encoded(outcome.before), *_encoded(outcome.after)))
                sides.append((theirs["accuracy"], theirs["rating"] // _BAND, game % FOLDS))
        columns = np.array(moves, float).T
        self.side, self.counts = columns[0].astype(int), np.bincount(columns[0].astype(int))
        self.judged, self.before, self.after = columns[1], columns[2:4], columns[4:6]
        self.target, self.band, self.fold = np.array(sides).T
        self._step = constants.win.mate_step

    def errors(self, values: Array) -> Array:
        slope, cap, margin, decay, offset, allowance, floor, harmonic = values

        def win(score: Array) -> Array:
            mate = np.sign(score[1]) * np.maximum(cap, cap + margin - self._step * (np.abs(score[1]) - 1))
            return np.asarray(100 / (1 + np.exp(-slope * np.where(score[1], mate, np.clip(score[0], -cap, cap)))))

        loss = self.judged * np.maximum(0, win(self.before) - win(self.after))
        accuracy = np.clip((100 + allowance + offset) * np.exp(-decay * loss) - offset, 0, 100)
        means = np.bincount(self.side, accuracy) / self.counts
        harmonics = self.counts / np.bincount(self.side, 1 / np.maximum(accuracy, floor))
        return np.asarray((1 - harmonic) * means + harmonic * harmonics - self.target)

    def biases(self, errors: Array, chosen: Mask) -> dict[int, float]:
        bands = np.unique(self.band[chosen])
        return {int(band) * _BAND: float(errors[chosen & (self.band == band)].mean()) for band in bands}

    def fit(self, chosen: Mask) -> Array:
        def cost(scaled: Array) -> float:
            errors = self.errors(scaled * _START)
            biases = np.array(list(self.biases(errors, chosen).values()))
            return float(
                np.sqrt(errors[chosen] ** 2 + 0.01).mean() + (np.maximum(0, np.abs(biases) - _FREE_BIAS) ** 2).sum()
            )

        bounds = list(zip(_LEAST / _START, _MOST / _START, strict=True))
        return np.asarray(minimize(cost, np.ones(len(_START)), method="L-BFGS-B", bounds=bounds).x * _START)


def _encoded(score: Score) -> tuple[int, int]:
    """Centipawns, and for a mate one more than its distance, signed."""
    moves = score.mate()
    if moves is None:
        return score.score(mate_score=0), 0
    return 0, (min(abs(moves), FURTHEST_MATE) + 1) * (1 if mates(score) else -1)


def fit_accuracy(samples: Sequence[Sample], constants: Constants) -> Constants:
    moves = _Moves(samples, constants)
    everything = np.ones(len(moves.target), bool)
    held_out = np.zeros(len(moves.target))
    for fold in range(FOLDS):
        held_out[moves.fold == fold] = moves.errors(moves.fit(moves.fold != fold))[moves.fold == fold]
    biases = ", ".join(f"{band}+ {bias:+.1f}" for band, bias in moves.biases(held_out, everything).items())
    print(f"Accuracy, {len(samples)} games, cross-validated: error {np.abs(held_out).mean():.2f}; bias {biases}")
    fitted = (float(f"{value:.3g}") for value in moves.fit(everything))
    slope, cap, margin, decay, offset, allowance, floor, harmonic = fitted
    # No site publishes accuracy by phase. It leans half-way further towards the harmonic mean.
    blend = {"game_harmonic": harmonic, "phase_harmonic": round((1 + harmonic) / 2, 3)}
    return replace(
        constants,
        win=replace(constants.win, slope=slope, cap=cap, mate=cap + margin),
        accuracy=replace(constants.accuracy, decay=decay, offset=offset, allowance=allowance, floor=floor, **blend),
    )
