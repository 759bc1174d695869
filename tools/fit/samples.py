"""The reference games with their evaluations, as a review would have them."""

import json
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import islice
from pathlib import Path

import chess
import msgspec
from chess.engine import Cp, Mate, PovScore

from chessrank_desktop.base.evaluation import Evaluation, Line
from chessrank_desktop.base.moves import MoveList
from chessrank_desktop.cli.score_input import read_scored
from chessrank_desktop.openings.names import load_book
from chessrank_desktop.scoring import lichess
from chessrank_desktop.scoring.constants import Constants
from chessrank_desktop.scoring.review import Review, score
from chessrank_desktop.system.atomic import write_atomically
from tools.fit.collect import SEARCHES, Row, collect, moves_of, rows

FOLDS = 5
KEPT_BACK = {"fide-rated": 60, "lichess-rated": 800}
"""The first rows of these files are for measuring."""
LATER_FITS = 1400
"""So many of Lichess's games come next. The linear model never sees them, so other fits can build on it there."""


@dataclass(frozen=True)
class Sample:
    row: Row
    game: MoveList
    positions: Sequence[Evaluation | None]
    lines: int

    def review(self, constants: Constants) -> Review:
        return score(self.game, self.positions, constants, load_book(), lines=self.lines)


def write_constants(path: Path, constants: object) -> None:
    """As indented JSON, with each list of numbers on one line."""
    text = json.dumps(msgspec.to_builtins(constants), indent=2)
    write_atomically(path, re.sub(r"\[[^\[\]]*\]", lambda found: json.dumps(json.loads(found[0])), text) + "\n")


def read_samples(path: Path, limit: int | None = None) -> list[Sample]:
    """The games in a file that `collect` wrote. Nothing is searched."""
    with path.open(encoding="utf-8") as file:
        scored = [(json.loads(line), read_scored(line)) for line in islice(file, limit)]
    return [Sample(row, found.game, found.positions, found.lines) for row, found in scored]


def searched(data: Path, name: str, limit: int | None = None, lines: int = 1, folder: Path = SEARCHES) -> list[Sample]:
    """Searches whatever `folder` does not hold yet."""
    return read_samples(collect(data, name, limit, lines, folder), limit)


def rating_of(row: Row, color: chess.Color) -> int:
    """On the list of the file that the row is from."""
    name = chess.COLOR_NAMES[color]
    return int(row[name]["rating"] if name in row else row.get(f"{name}_rating") or row[f"{name}_fide"])


def with_lichess_score(row: Row) -> Sample:
    game = moves_of(row)
    given = (PovScore(Cp(e["cp"]) if "cp" in e else Mate(e["mate"]), chess.WHITE) for e in row["evals"])
    positions: list[Evaluation | None] = [Evaluation((Line(s),), None, None) for s in (lichess.START, *given)]
    positions += [game.decided(len(game.moves))] * (len(game.boards) - len(positions))
    return Sample(row, game, positions, 1)


def with_lichess_scores(data: Path, name: str) -> Iterator[Sample]:
    return map(with_lichess_score, rows(data, name))
