"""Finds the positions of a reviewed game that Home and training come back to."""

from collections.abc import Iterator, Mapping, Sequence
from functools import partial
from itertools import pairwise

import chess

from chessrank_desktop.coach import story
from chessrank_desktop.coach.cause import Cause
from chessrank_desktop.coach.combination import achieved
from chessrank_desktop.coach.detectors.defence import defence
from chessrank_desktop.coach.oracle import Oracle
from chessrank_desktop.coach.playout import Playout
from chessrank_desktop.coach.situation import situation
from chessrank_desktop.coach.story import Ending, How
from chessrank_desktop.coach.threats import Threat, threat_against
from chessrank_desktop.library.reviews import Landmark, LandmarkKind
from chessrank_desktop.pgn.game import Game
from chessrank_desktop.review import terms
from chessrank_desktop.scoring.division import Phase
from chessrank_desktop.scoring.exchange import best_gain
from chessrank_desktop.scoring.label import Label
from chessrank_desktop.scoring.review import Review, Verdict
from chessrank_desktop.scoring.standing import Standing, standing
from chessrank_desktop.training.endings import matching_ending
from chessrank_desktop.training.goal import Goal

_FIRST_PLY = 16
"""Before it, a right move is mostly remembered and not found."""
_LEAST_THREAT = 2
"""In pawns."""
_EARLY_ENDS = (How.TIME, How.RESIGNATION, How.ABANDONED)


def find_landmarks(game: Game, review: Review, causes: Mapping[int, Cause]) -> list[Landmark]:
    """At most one of each kind for each side. The review must be complete. `causes` has its errors, by ply."""
    if not review.game.moves:
        return []
    end = story.ending(game, review)
    return [
        Landmark(kind, color, at.ply, at.outcome.board.epd(), terms.numbered(at.outcome.board, at.outcome.move), detail)
        for color in chess.COLORS
        if (own := [verdict for verdict in review.moves_of(color) if verdict.ply < end.plies])
        for find in (partial(_turning_points, causes), _sound_moves, _results_let_go)
        for kind, at, detail in find(review, own, end)
    ]


def threat_at(verdict: Verdict) -> Threat | None:
    """A mate in one or a capture that the opponent threatened before the move."""
    return threat_against(verdict.outcome.board, verdict.outcome.before, Oracle(None))


_Found = Iterator[tuple[LandmarkKind, Verdict, str]]


def _turning_points(causes: Mapping[int, Cause], review: Review, own: Sequence[Verdict], end: Ending) -> _Found:
    color, final = own[0].color, review.scores[end.plies]
    if end.winner == color:
        return
    if error := story.lost_win(review, color, end):
        yield LandmarkKind.LOST_WIN, error, causes.get(error.ply, Cause.OTHER)
    if end.winner is None or end.how is How.CUT_SHORT:
        return
    if error := story.losing_move(review, color, end):
        yield LandmarkKind.LOSING_MOVE, error, causes.get(error.ply, Cause.OTHER)
    if end.how in _EARLY_ENDS and final and standing(final.pov(color)) >= Standing.SLIGHTLY_WORSE:
        yield LandmarkKind.EARLY_END, own[-1], end.how.name


def _sound_moves(review: Review, own: Sequence[Verdict], _end: Ending) -> _Found:
    """The first of each kind. A quiet position has a capture to be tempted by."""
    wanted = {LandmarkKind.QUIET, LandmarkKind.THREAT}
    for verdict in own:
        if not (wanted and _is_calm_and_right(review, verdict)):
            continue
        threat = threat_at(verdict)
        if not threat and any(verdict.outcome.board.generate_legal_captures()):
            kind = LandmarkKind.QUIET
        elif threat and threat.size >= _LEAST_THREAT and _defends(review, verdict):
            kind = LandmarkKind.THREAT
        else:
            continue
        if kind in wanted and not _has_tactic(review, verdict):
            wanted.remove(kind)
            yield kind, verdict, ""


def _defends(review: Review, verdict: Verdict) -> bool:
    found = situation(review, verdict.ply)
    return found is not None and any(defence(found))


def _is_calm_and_right(review: Review, verdict: Verdict) -> bool:
    board, ply = verdict.outcome.board, verdict.ply
    return (
        ply >= _FIRST_PLY
        and verdict.merit in (Label.BEST, Label.EXCELLENT)
        and abs(standing(verdict.outcome.before)) < Standing.WINNING
        and not (board.is_check() or board.is_capture(verdict.outcome.move))
        and not review.game.boards[ply - 1].is_capture(review.game.moves[ply - 1])
    )


def _has_tactic(review: Review, verdict: Verdict) -> bool:
    board, evaluation = verdict.outcome.board, review.positions[verdict.ply]
    if not (evaluation and evaluation.best.move) or board.is_capture(evaluation.best.move) or best_gain(board):
        return True
    return achieved(Playout(board, evaluation.best.pv), verdict.color, verdict.outcome.before) is not None


def _results_let_go(review: Review, own: Sequence[Verdict], end: Ending) -> _Found:
    color = own[0].color
    if end.winner == color or end.how in (How.UNFINISHED, How.CUT_SHORT):
        return
    spoiled: list[tuple[Verdict, Goal]] = []
    # A win that was there for one move only is a puzzle, and so is a mate.
    wins = [now for before, now in pairwise(own) if _is_won(before) and _is_won(now)]
    if steady := [each for each in wins if not each.outcome.before.is_mate()]:
        yield LandmarkKind.WIN, steady[-1], Goal.WIN
    if wins and end.how is not How.TIME:
        spoiled.append((wins[-1], Goal.WIN))
    error = story.losing_move(review, color, end) if end.winner is not None else None
    level = error and Standing.SLIGHTLY_WORSE <= standing(error.outcome.before) < Standing.WINNING
    if error and level and review.division.phase(error.ply) is Phase.ENDGAME:
        yield LandmarkKind.DRAW, error, Goal.DRAW
        spoiled.append((error, Goal.DRAW))
    matches = ((at, key) for at, goal in spoiled if (key := matching_ending(at.outcome.board, goal)))
    if wins and review.game.boards[-1].is_stalemate() and review.game.boards[-1].turn != color:
        yield LandmarkKind.SPOILED_ENDING, wins[-1], "no-stalemate"
    elif match := next(matches, None):
        yield LandmarkKind.SPOILED_ENDING, *match


def _is_won(verdict: Verdict) -> bool:
    return standing(verdict.outcome.before) is Standing.WINNING
