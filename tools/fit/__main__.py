"""Fit the constants and write resources/scoring.json.

    python -m tools.fit DATA_FOLDER

It first searches whatever `tools.fit.collect` has not, with the engine that CHESSRANK_ENGINE names. That takes about
40 minutes on two cores with Stockfish 17.1, and can be stopped.
"""

import argparse
from collections.abc import Iterator
from dataclasses import replace
from itertools import islice
from pathlib import Path

from chessrank_desktop.review.verdicts import CONSTANTS_FILE, load_constants
from tools.fit.accuracy import fit_accuracy
from tools.fit.chesscom_scale import add_game_counts, chesscom_games, fit_chesscom
from tools.fit.collect import SEARCHES, rows
from tools.fit.labels import fit_labels
from tools.fit.rating import fit_mastery, fit_shift, styles_of
from tools.fit.samples import KEPT_BACK, LATER_FITS, Sample, searched, with_lichess_score, write_constants
from tools.fit.weights import fit_weights, lichess_sides

_STEPS = ("accuracy", "labels", "weights", "shift", "mastery", "chesscom")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("data", type=Path, help="the folder of reference games")
    parser.add_argument("--searches", type=Path, default=SEARCHES, help="the folder of the games' evaluations")
    parser.add_argument("--games", type=int, default=637, help="how many games with accuracies to use")
    parser.add_argument("--shift-games", type=int, default=24, help="how many of Lichess's games to search ourselves")
    parser.add_argument("--masters", type=int, default=83, help="how many tournament games to search")
    add_game_counts(parser)
    parser.add_argument("--only", nargs="+", choices=_STEPS, default=_STEPS, help="keep the other constants")
    options = parser.parse_args()
    data, folder, steps = options.data, options.searches, options.only
    constants = load_constants()
    if "accuracy" in steps:
        constants = fit_accuracy(searched(data, "chesscom-accuracy", options.games, folder=folder), constants)
    if "labels" in steps:
        labelled, known = (searched(data, name, None, 2, folder) for name in ("chesscom-labels", "chesscom-brilliant"))
        constants = fit_labels(labelled, known, constants)
    first = KEPT_BACK["lichess-rated"]

    def rated(start: int, stop: int | None) -> Iterator[Sample]:
        return map(with_lichess_score, islice(rows(data, "lichess-rated"), start, stop))

    if "weights" in steps:
        constants = fit_weights(lichess_sides(rated(first + LATER_FITS, None), constants), constants)
    if "shift" in steps:
        ours = searched(data, "lichess-rated", options.shift_games, folder=folder)
        both = styles_of(rated(0, len(ours)), constants), styles_of(ours, constants)
        constants = replace(constants, rating=fit_shift(*both, constants.rating))
    if "mastery" in steps:
        masters = searched(data, "fide-rated", options.masters, folder=folder)[KEPT_BACK["fide-rated"] :]
        constants = replace(constants, rating=fit_mastery(rated(first, first + LATER_FITS), masters, constants))
    if "chesscom" in steps:
        games = chesscom_games(options)
        constants = replace(constants, rating=fit_chesscom(games, styles_of(games, constants), constants.rating))
    write_constants(CONSTANTS_FILE, constants)


if __name__ == "__main__":
    main()
