"""Requests about moves that were not played."""

import chess

from chessrank_desktop.base.evaluation import Evaluation
from chessrank_desktop.base.moves import MoveList
from chessrank_desktop.review.analysis import Priority, Request
from chessrank_desktop.scoring.review import Review


def try_move(line: MoveList, *reviews: Review | None) -> Request:
    """The request that judges the last move of `line`.

    Positions that it shares with `reviews` keep their evaluations, the first review's before the others', so that
    a try is measured against the same score as the move that was played.
    """
    given: dict[int, Evaluation] = {}
    for review in reversed(reviews):
        if review and review.game.until(0) == line.until(0):
            for index, evaluation in enumerate(review.positions[: len(line.moves) + 1]):
                if index and review.game.moves[index - 1] != line.moves[index - 1]:
                    break
                if evaluation and evaluation.best.pv:
                    given[index] = evaluation
    return Request(line, 2, Priority.TRIED_MOVE, max(0, len(line.moves) - 1), given)


def find_threat(line: MoveList) -> Request | None:
    """The request whose last position shows what the opponent would do if it were their move. None in check."""
    if line.boards[-1].is_check() or line.decided(len(line.moves)):
        return None
    return Request(line.then(chess.Move.null()), 1, Priority.TRIED_MOVE, len(line.moves) + 1)
