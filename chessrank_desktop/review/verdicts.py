"""Hands scoring all that it needs. No Qt here: `chessrank score` runs without it."""

import functools
import json
from collections.abc import Sequence

from chessrank_desktop.base.evaluation import Evaluation
from chessrank_desktop.base.moves import MoveList
from chessrank_desktop.base.paths import resource
from chessrank_desktop.openings.names import load_book
from chessrank_desktop.review.analysis import Analysis
from chessrank_desktop.scoring.constants import Constants
from chessrank_desktop.scoring.review import Review, score

CONSTANTS_FILE = resource("scoring.json")


@functools.cache
def load_constants() -> Constants:
    return Constants.from_json(json.loads(CONSTANTS_FILE.read_bytes()))


def score_game(game: MoveList, positions: Sequence[Evaluation | None], lines: int = 2, *, ended: bool = True) -> Review:
    return score(game, positions, load_constants(), load_book(), lines=lines, ended=ended)


def review_of(analysis: Analysis) -> Review:
    request = analysis.request
    return score_game(request.game, analysis.positions, request.lines, ended=not request.side_line)
