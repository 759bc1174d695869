"""How often each positional fault is found in errors, and in Excellent moves.

    python -m tools.position_faults GAMES.jsonl... [--show N]

The files hold what `chessrank review --json` prints. A fault that is not twice as common in errors explains nothing,
and makes the exit status 1. `--show` prints N sentences, picked at random, each with its position.
"""

import argparse
import random
import sys
from collections import Counter
from collections.abc import Hashable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from chessrank_desktop.cli.score_input import read_scored
from chessrank_desktop.coach.position import DETECTORS
from chessrank_desktop.coach.position.catalogue import FAULTS
from chessrank_desktop.coach.position.compare import faults_of_any_move, is_positional
from chessrank_desktop.coach.situation import Situation, is_decided, situation
from chessrank_desktop.coach.words.position import sentence
from chessrank_desktop.review.verdicts import score_game
from chessrank_desktop.scoring.label import Label

LEAST_RATIO = 2


def situations(paths: Sequence[Path]) -> Iterator[Situation]:
    for path in paths:
        for text in path.read_text(encoding="utf-8").splitlines():
            scored = read_scored(text)
            review = score_game(scored.game, scored.positions, scored.lines)
            yield from filter(None, (situation(review, ply) for ply in range(len(review.verdicts))))


@dataclass
class Tally:
    """Both counters are split by whether the move is an error."""

    moves: Counter[bool] = field(default_factory=Counter)
    faults: Counter[tuple[Hashable, bool]] = field(default_factory=Counter)

    def add(self, error: bool, names: Iterable[Hashable]) -> None:
        self.moves[error] += 1
        self.faults.update((name, error) for name in names)

    def ratio(self, name: str) -> float:
        """A fault that no Excellent move has counts as if one had it."""
        return self.faults[name, True] * self.moves[False] / max(1, max(1, self.faults[name, False]) * self.moves[True])

    def cells(self, name: str) -> str:
        return f"{self.faults[name, True]} | {self.faults[name, False]} | {self.ratio(name):.1f}"


def tallied(moves: Iterable[Situation]) -> Tally:
    tally = Tally()
    for each in moves:
        if (each.is_error or each.label is Label.EXCELLENT) and is_positional(each) and not is_decided(each.outcome):
            tally.add(each.is_error, (fact.detail for fact in faults_of_any_move(each)))
    return tally


def print_table(tally: Tally) -> bool:
    """Whether every fault is common enough in errors."""
    print(f"{tally.moves[True]} errors and {tally.moves[False]} Excellent moves.\n")
    print("| Fault | Errors | Excellent | Ratio |\n|---|--:|--:|--:|")
    for feature in FAULTS:
        print(f"| `{feature.name}` | {tally.cells(feature.name)} |")
    return all(tally.ratio(feature.name) >= LEAST_RATIO for feature in FAULTS)


def print_sample(moves: Sequence[Situation], count: int, seed: int) -> None:
    found = [(each, fact) for each in moves for detector in DETECTORS for fact in detector(each)]
    for each, fact in random.Random(seed).sample(found, min(count, len(found))):
        print(f"{each.before.fen()}  {each.review.game.sans[each.ply]} {each.label}")
        print(f"    {sentence(fact, each.review, each.ply)}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("games", type=Path, nargs="+")
    parser.add_argument("--show", type=int, default=0, metavar="N")
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    moves = list(situations(options.games))
    if options.show:
        print_sample(moves, options.show, options.seed)
    sys.exit(0 if print_table(tallied(moves)) else 1)


if __name__ == "__main__":
    main()
