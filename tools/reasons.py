"""How many errors get a concrete reason, on the games that have chess.com's labels.

    python -m tools.reasons DATA_FOLDER [--show N]

`--show` prints N reasons, picked at random, each with its position and its line.
"""

import argparse
import random
from collections import Counter
from pathlib import Path

from chessrank_desktop.coach.explain import explain
from chessrank_desktop.review.verdicts import load_constants
from chessrank_desktop.scoring.label import ERRORS, PRAISED
from chessrank_desktop.wording import reasons, terms
from tools.fit.samples import searched


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("data", type=Path, help="the folder of reference games")
    parser.add_argument("--show", type=int, default=0, metavar="N")
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    reviews = [sample.review(load_constants()) for sample in searched(options.data, "chesscom-labels", lines=2)]
    found = [reason for review in reviews for ply in range(len(review.verdicts)) if (reason := explain(review, ply))]
    for reason in random.Random(options.seed).sample(found, options.show):
        outcome = reason.verdict.outcome
        move, line = terms.numbered(outcome.board, outcome.move), terms.line_words(outcome.board, reason.proof.moves)
        print(f"{outcome.board.fen()}  {move} {reason.verdict.merit} {outcome.before} to {outcome.after}")
        print(f"    {reasons.say(reason)}  [{' '.join(line)}]")
    totals = Counter(reason.verdict.merit for reason in found)
    concrete = Counter(reason.verdict.merit for reason in found if reason.concrete)
    for label in ERRORS + PRAISED:
        print(f"{label}: {concrete[label]} of {totals[label]} concrete ({concrete[label] / max(1, totals[label]):.0%})")


if __name__ == "__main__":
    main()
