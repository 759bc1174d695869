"""Hands scoring all that it needs. No Qt here: `chessrank score` runs without it."""

import functools
from collections.abc import Sequence
from dataclasses import replace

import msgspec

from chessrank_desktop.base.evaluation import Evaluation
from chessrank_desktop.base.moves import MoveList
from chessrank_desktop.engine.uci import stockfish_version
from chessrank_desktop.openings.names import load_book
from chessrank_desktop.review.analysis import Analysis
from chessrank_desktop.scoring.constants import Constants
from chessrank_desktop.scoring.review import Review, Verdict, score
from chessrank_desktop.system.paths import resource

CONSTANTS_FILE = resource("scoring.json")


@functools.cache
def load_constants() -> Constants:
    return msgspec.json.decode(CONSTANTS_FILE.read_bytes(), type=Constants)


def constants_for(engine: str | None) -> Constants:
    """With a Win% curve for this engine's scores: from version 19 on, Stockfish gives an advantage a larger one."""
    constants = load_constants()
    if (stockfish_version(engine or "") or ()) < (19,):
        return constants
    return replace(constants, win=replace(constants.win, conversion=constants.stockfish_19))


def score_game(
    game: MoveList,
    positions: Sequence[Evaluation | None],
    lines: int = 2,
    *,
    ended: bool = True,
    engine: str | None = None,
) -> Review:
    """`engine` is the name of the one that gave the scores."""
    return score(game, positions, constants_for(engine), load_book(), lines=lines, ended=ended)


def deeper_verdict(review: Review, ply: int, before: Evaluation, after: Evaluation) -> Verdict:
    """The verdict on a ply, with deeper evaluations of the positions before and after it."""
    positions, constants = (*review.positions[:ply], before, after), replace(load_constants(), win=review.curve)
    verdict = score(review.game.until(ply + 1), positions, constants, load_book(), ended=False).verdicts[ply]
    if verdict is None:
        raise ValueError("A null move has no verdict")
    return verdict


def review_of(analysis: Analysis) -> Review:
    request = analysis.request
    return score_game(
        request.game, analysis.positions, request.lines, ended=not request.side_line, engine=analysis.engine
    )
