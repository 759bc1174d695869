"""Fit the constants and write resources/scoring.json.

    python -m tools.fit DATA_FOLDER

It first searches whatever `tools.fit.collect` has not, which takes about an hour on two cores and can be stopped.
"""

import argparse
import json
import re
from dataclasses import asdict, replace
from pathlib import Path

from chessrank_desktop.base.atomic import write_atomically
from chessrank_desktop.review.verdicts import CONSTANTS_FILE, load_constants
from tools.fit.accuracy import fit_accuracy
from tools.fit.labels import fit_labels
from tools.fit.rating import fit_rating
from tools.fit.samples import searched, with_lichess_scores


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("data", type=Path, help="the folder of reference games")
    parser.add_argument("--games", type=int, default=400, help="how many games with accuracies to use")
    parser.add_argument("--shift-games", type=int, default=50, help="how many of Lichess's games to search ourselves")
    parser.add_argument("--keep-rating", action="store_true", help="leave the rating model, the slowest part, as it is")
    options = parser.parse_args()
    data = options.data
    reviewed = searched(data, "chesscom-accuracy", options.games)
    constants = fit_accuracy(reviewed, load_constants())
    labelled, brilliant = (searched(data, name, lines=2) for name in ("chesscom-labels", "chesscom-brilliant"))
    constants = fit_labels(labelled, brilliant, constants)
    if not options.keep_rating:
        rated, ours = with_lichess_scores(data, "lichess-rated"), searched(data, "lichess-rated", options.shift_games)
        constants = replace(constants, rating=fit_rating(rated, ours, reviewed, constants.rating))
    text = json.dumps(asdict(constants), indent=2)
    write_atomically(CONSTANTS_FILE, re.sub(r"\[[^\]]*\]", lambda found: json.dumps(json.loads(found[0])), text) + "\n")


if __name__ == "__main__":
    main()
