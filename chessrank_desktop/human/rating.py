"""The refined rating: the plain estimate, and how a side's own moves look to the weakest and the strongest network.

It never sees a tag, the level given, or the chances of the opponent's moves: pairing by rating would give the answer
away.
"""

import functools
import math
from collections.abc import Mapping, Sequence
from statistics import fmean
from typing import NamedTuple

import chess
import msgspec

from chessrank_desktop.base.moves import MoveList
from chessrank_desktop.human.files import NETWORKS
from chessrank_desktop.human.predictor import Chances, Predictor, plies_of
from chessrank_desktop.openings.names import load_book
from chessrank_desktop.review.verdicts import load_constants
from chessrank_desktop.scoring.rating import Rating, RatingModel, Scale
from chessrank_desktop.scoring.review import Review, styles
from chessrank_desktop.scoring.style import Style, searched_share
from chessrank_desktop.system.paths import resource

Ratings = Mapping[Scale, Rating]

MODEL_FILE = resource("human.json")

_MOST_MOVES = 50
"""Later ones add time and little else."""
_LEAST_CHANCE = 0.0001
"""Added to each chance, so that one move which no network expects cannot outweigh a game."""


class Clue(NamedTuple):
    """What one move says about its player. The means and variances are over the moves that people play there."""

    evidence: float
    """The log of how much likelier the strongest network finds the move than the weakest."""
    evidence_variance: float
    surprise: float
    """Minus the log of its chance, averaged over the two networks."""
    usual_surprise: float
    surprise_variance: float


@functools.cache
def load_model() -> RatingModel:
    """Its `pooled` serves refined estimates as the plain model's serves plain ones. It needs no weights."""
    return msgspec.json.decode(MODEL_FILE.read_bytes(), type=RatingModel)


def refine(review: Review, color: chess.Color, predictor: Predictor) -> Ratings | None:
    if review.game.chess960 or not review.sides or not review.sides[color].rating:
        return None
    model = load_model()
    found = statistics(review, color, clues(review.game, color, predictor))
    figure = model.figure(found, searched_share(review.positions))
    return model.estimate(figure, review.sides[color].accuracy, len(review.moves_of(color)))


def clues(game: MoveList, color: chess.Color, predictor: Predictor) -> list[Clue]:
    plies = plies_of(game, color)[:_MOST_MOVES]
    tables = zip(plies, predictor.chances(NETWORKS[0], plies), predictor.chances(NETWORKS[-1], plies), strict=True)
    return [clue(game.moves[ply], weak, strong) for ply, weak, strong in tables]


def clue(played: chess.Move, weak: Chances, strong: Chances) -> Clue:
    logs = {move: (math.log(weak[move] + _LEAST_CHANCE), math.log(strong[move] + _LEAST_CHANCE)) for move in weak}
    evidence = {move: high - low for move, (low, high) in logs.items()}
    surprise = {move: -(high + low) / 2 for move, (low, high) in logs.items()}
    odds = {move: math.exp(-value) for move, value in surprise.items()}
    total = sum(odds.values())

    def mean_and_variance(values: Mapping[chess.Move, float]) -> tuple[float, float]:
        mean = sum(odds[move] * value for move, value in values.items()) / total
        return mean, sum(odds[move] * (value - mean) ** 2 for move, value in values.items()) / total

    return Clue(evidence[played], mean_and_variance(evidence)[1], surprise[played], *mean_and_variance(surprise))


def statistics(review: Review, color: chess.Color, found: Sequence[Clue]) -> Style:
    """The plain model's statistics, its linear part, and the networks' statistics."""
    constants = load_constants()
    own = styles(review, constants, load_book())[color]
    return own | {"plain": constants.rating.linear(own)} | network_statistics(found)


def network_statistics(found: Sequence[Clue]) -> Style:
    """A sum is divided by how much the positions could tell, with some added so that a short game stays near zero."""
    telling = sum(each.evidence_variance for each in found)
    evidence = sum(each.evidence for each in found) / (telling + 15)
    excess = sum(each.surprise - each.usual_surprise for each in found)
    return {
        "evidence": evidence,
        "evidence_squared": evidence**2,
        "evidence_moves_6_15": sum(each.evidence for each in found[5:15]),
        "telling_positions": telling / len(found),
        "surprise": excess / (sum(each.surprise_variance for each in found) + 30),
        "choice_moves_1_10": fmean(each.usual_surprise for each in found[:10]),
    }
