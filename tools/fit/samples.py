"""The reference games with their evaluations, as a review would have them."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import islice
from pathlib import Path

import chess
from chess.engine import Cp, Mate, PovScore

from chessrank_desktop.base.evaluation import Evaluation, Line
from chessrank_desktop.base.moves import MoveList
from chessrank_desktop.base.settings import REVIEW_DEPTH
from chessrank_desktop.openings.names import load_book
from chessrank_desktop.openings.stored import StoredOpenings, shipped_path
from chessrank_desktop.review.analysis import Request
from chessrank_desktop.review.blocking import review_in_order
from chessrank_desktop.review.plan import known_positions
from chessrank_desktop.scoring import lichess
from chessrank_desktop.scoring.constants import Constants
from chessrank_desktop.scoring.review import Review, score
from tools.fit.collect import Row, fit_reviewer, moves_of, rows

FOLDS = 5


@dataclass(frozen=True)
class Sample:
    row: Row
    game: MoveList
    positions: Sequence[Evaluation | None]
    lines: int

    def review(self, constants: Constants) -> Review:
        return score(self.game, self.positions, constants, load_book(), lines=self.lines)


def searched(data: Path, name: str, limit: int | None = None, lines: int = 1) -> list[Sample]:
    """Searches whatever `collect` has not. The shipped openings are laid over the result."""
    chosen = list(islice(rows(data, name), limit))
    stored, reviewer = StoredOpenings.read(shipped_path()), fit_reviewer()
    try:
        analyses = list(review_in_order(reviewer, (Request(moves_of(row), lines) for row in chosen)))
    finally:
        reviewer.close()
    samples = []
    for row, analysis in zip(chosen, analyses, strict=True):
        game = analysis.request.game
        laid = zip(known_positions(game, stored, REVIEW_DEPTH), analysis.positions, strict=True)
        samples.append(Sample(row, game, [known or ours for known, ours in laid], lines))
    return samples


def with_lichess_scores(data: Path, name: str) -> Iterator[Sample]:
    for row in rows(data, name):
        game = moves_of(row)
        given = (PovScore(Cp(e["cp"]) if "cp" in e else Mate(e["mate"]), chess.WHITE) for e in row["evals"])
        positions: list[Evaluation | None] = [Evaluation((Line(s),), None, None) for s in (lichess.START, *given)]
        positions += [game.decided(len(game.moves))] * (len(game.boards) - len(positions))
        yield Sample(row, game, positions, 1)
