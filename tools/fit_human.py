"""Fit the refined rating and write resources/human.json.

    python -m tools.fit_human DATA_FOLDER

Run it after `tools.fit`, whose plain estimate is one of its terms and whose searches it shares. The networks' clues
are kept as each game is finished, so a second run is quick.
"""

import argparse
import json
from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import islice
from pathlib import Path

import chess
import numpy as np

from chessrank_desktop.human.predictor import Predictor
from chessrank_desktop.human.rating import MODEL_FILE, Clue, clues, load_model, statistics
from chessrank_desktop.review.verdicts import load_constants
from chessrank_desktop.scoring.rating import RatingModel, Scale, Term
from chessrank_desktop.scoring.style import Style
from tools.fit.accuracy import Array
from tools.fit.chesscom_scale import add_game_counts, chesscom_games, fit_chesscom
from tools.fit.collect import SEARCHES, Row
from tools.fit.rating import SIDES, fit_lichess_scale, fit_shift, least_absolute, long_enough
from tools.fit.samples import FOLDS, KEPT_BACK, Sample, searched, with_lichess_scores, write_constants

_RIDGE = 300
"""In sides: how far the style statistics' weights are drawn towards those of the plain model."""


class Statistics:
    def __init__(self, weights: Path, cache: Path) -> None:
        self._weights, self._cache = weights, cache
        cache.parent.mkdir(parents=True, exist_ok=True)
        cache.touch()
        self._known = dict(map(json.loads, cache.read_text(encoding="utf-8").splitlines()))

    def of(self, samples: Iterable[Sample]) -> tuple[list[Row], list[Style]]:
        """The games that are long enough, and for each White's statistics and then Black's."""
        constants, rows, sides = load_constants(), [], []
        for sample in samples:
            if long_enough(sample):
                review = sample.review(constants)
                both = zip(SIDES, self._clues(sample), strict=True)
                sides += [statistics(review, color, [Clue(*each) for each in own]) for color, own in both]
                rows.append(sample.row)
        return rows, sides

    def _clues(self, sample: Sample) -> Sequence[Sequence[Sequence[float]]]:
        name = sample.row["id"]
        if name not in self._known:
            predictor = Predictor(sample.game, self._weights)
            self._known[name] = [clues(sample.game, color, predictor) for color in SIDES]
            with self._cache.open("a", encoding="utf-8") as file:
                print(json.dumps([name, self._known[name]]), file=file)
        return list(self._known[name])


def _weights(columns: Array, true: Array, plain: int) -> Array:
    """The intercept comes last. The columns are the style statistics, then column `plain`, then the networks'.

    The plain figure was fitted to far more games, and knows best what style says. So the networks' statistics are
    fitted only for what style does not foretell of them, and that forecast goes back into the style's weights.
    """
    styles, networks = columns[:, :plain], columns[:, plain + 1 :]
    scaled = (styles - styles.mean(axis=0)) / styles.std(axis=0)
    forecast = np.linalg.solve(scaled.T @ scaled + _RIDGE * np.eye(plain), scaled.T @ networks)
    forecast /= styles.std(axis=0)[:, None]
    fitted = least_absolute(np.c_[columns[:, plain], networks - styles @ forecast], true)
    return np.asarray(np.r_[-forecast @ fitted[1:-1], fitted])


def fit_weights(rows: Sequence[Row], sides: Sequence[Style]) -> RatingModel:
    true = np.array([row[f"{chess.COLOR_NAMES[color]}_rating"] for row in rows for color in SIDES], float)
    columns, plain = np.array([list(side.values()) for side in sides]), list(sides[0]).index("plain")
    least, most = np.quantile(columns, (0.002, 0.998), axis=0).round(3)
    columns = columns.clip(least, most)
    folds, estimates = np.arange(len(true)) // 2 % FOLDS, np.zeros(len(true))
    for fold in range(FOLDS):
        weights = _weights(columns[folds != fold], true[folds != fold], plain)
        estimates[folds == fold] = columns[folds == fold] @ weights[:-1] + weights[-1]
    print(f"The plain estimate of the same sides: error {np.abs(columns[:, plain] - true).mean():.0f}")
    scales = {Scale.LICHESS: fit_lichess_scale(estimates, true)}
    *fitted, intercept = (round(float(weight), 3) for weight in _weights(columns, true, plain))
    terms = {name: Term(fitted[i], float(least[i]), float(most[i])) for i, name in enumerate(sides[0])}
    return replace(load_constants().rating, intercept=intercept, terms=terms, scales=scales, search_shift=0)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("data", type=Path, help="the folder of reference games, with the weights in maia/")
    parser.add_argument("--games", type=int, default=1250, help="how many of Lichess's games to fit to")
    parser.add_argument("--shift-games", type=int, default=24, help="how many of Lichess's games to search ourselves")
    add_game_counts(parser)
    parser.add_argument("--searches", type=Path, default=SEARCHES, help="where searches and clues are kept")
    parser.add_argument("--keep-weights", action="store_true", help="refit only the range on chess.com's scale")
    options = parser.parse_args()
    data, folder = options.data, options.searches
    found = Statistics(data / "maia", folder / "maia.jsonl")

    def rated(skip: int, count: int) -> Iterable[Sample]:
        return islice(with_lichess_scores(data, "lichess-rated"), skip, skip + count)

    model = replace(load_model(), mastery=load_constants().rating.mastery)
    if not options.keep_weights:
        model = fit_weights(*found.of(rated(KEPT_BACK["lichess-rated"], options.games)))
        ours = searched(data, "lichess-rated", options.shift_games, folder=folder)
        model = fit_shift(found.of(rated(0, len(ours)))[1], found.of(ours)[1], model)
    ours = chesscom_games(options)
    write_constants(MODEL_FILE, fit_chesscom(ours, found.of(ours)[1], model))


if __name__ == "__main__":
    main()
