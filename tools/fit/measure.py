"""Compare the shipped constants with chess.com's accuracies, on games that `tools.fit.collect` has searched.

    python -m tools.fit.measure FILE [--skip N] [--limit N]

It fits nothing, so it serves for another engine's searches, and for games that came after those of the fit.
"""

import argparse
from pathlib import Path

import chess
import numpy as np

from chessrank_desktop.review.verdicts import constants_for
from tools.fit.accuracy import BAND, describe
from tools.fit.samples import read_samples


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("file", type=Path)
    parser.add_argument("--skip", type=int, default=0, metavar="N", help="leave out the first N games")
    parser.add_argument("--limit", type=int, metavar="N", help="stop after the first N games")
    options = parser.parse_args()
    samples = read_samples(options.file, options.limit)[options.skip :]
    sides = []
    for sample in samples:
        for color, side in (sample.review(constants_for(sample.row["engine"])).sides or {}).items():
            theirs = sample.row[chess.COLOR_NAMES[color]]
            sides.append((side.accuracy, side.lichess.accuracy, theirs["accuracy"], theirs["rating"] // BAND))
    ours, lichess, target, bands = np.array(sides, float).T
    print(f"{samples[0].row['engine']}, {len(samples)} games: {describe(ours - target, bands)}")
    half, most = np.quantile(np.abs(ours - target), (0.5, 0.9))
    print(f"Half of the sides are within {half:.1f}, and nine in ten within {most:.1f}")
    print(f"Lichess's formula: error {np.abs(lichess - target).mean():.2f}")


if __name__ == "__main__":
    main()
