"""Finds out what the coach asks about a game's errors: shallow searches, and Maia's guesses where it is installed."""

import contextlib
from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import NamedTuple

import chess

from chessrank_desktop.app.services import Services
from chessrank_desktop.app.work.processes import compute
from chessrank_desktop.app.work.runner import Task
from chessrank_desktop.base.moves import MoveList
from chessrank_desktop.coach.oracle import Oracle
from chessrank_desktop.coach.ranking import consult
from chessrank_desktop.engine.locate import EngineError
from chessrank_desktop.human.files import WeightsError, find_weights
from chessrank_desktop.human.predictor import human_chances
from chessrank_desktop.review.analysis import Analysis, Answers, Request, ThreatSearch
from chessrank_desktop.scoring.label import ERRORS, Label
from chessrank_desktop.scoring.review import Review

_ROUNDS = 2
"""An answer can raise a new question, such as how the defence that Maia expects is refuted."""
_CLUB_PLAYER = 1500
_NATURAL = 0.3
"""The least share of such players who must choose a move, for it to be the natural one."""


class _Asked(NamedTuple):
    searches: dict[int, tuple[str, ...]]
    """By ply, for each that wants to know more."""
    likeliest: dict[tuple[chess.Move, ...], chess.Move | None]


def with_answers(task: Task, services: Services, analysis: Analysis, review: Review) -> Analysis:
    """What is saved is not searched again."""
    request, answers, folder = analysis.request, analysis.answers, find_weights(services.settings.maia_folder)
    verdicts = filter(None, review.verdicts[request.first :])
    plies = [verdict.ply for verdict in verdicts if verdict.merit in (*ERRORS, Label.BRILLIANT)]
    for _round in range(_ROUNDS):
        if not plies:
            break
        asked = compute(task, partial(_ask, review, plies, answers, folder))
        lines = dict(answers.lines)
        if questions := tuple(filter(None, asked.searches.values())):
            end = len(request.game.boards)
            with contextlib.suppress(EngineError):  # The coach then reads the board alone.
                shallow = Request(request.game, 1, request.priority, end, threats=ThreatSearch.YES, questions=questions)
                lines |= services.engines.finished(task, shallow).answers.lines
        answers, plies = Answers(lines, {**answers.likeliest, **asked.likeliest}), list(asked.searches)
    return replace(analysis, answers=answers)


def _ask(review: Review, plies: Sequence[int], answers: Answers, maia: Path | None) -> _Asked:
    asked, game = _Asked({}, {}), review.game
    for ply in plies:
        consult(review, ply, oracle := Oracle(answers))
        guesses = oracle.unguessed if maia and not game.chess960 else []
        for moves in guesses:
            asked.likeliest[moves] = _likeliest(MoveList(moves, game.start_fen), maia) if maia else None
        if oracle.unsearched or guesses:
            asked.searches[ply] = tuple(dict.fromkeys(oracle.unsearched))
    return asked


def _likeliest(line: MoveList, maia: Path) -> chess.Move | None:
    with contextlib.suppress(WeightsError):  # The human model's own view reports that.
        chances = human_chances(line, maia, _CLUB_PLAYER)
        return next((move for move, chance in chances.items() if chance >= _NATURAL), None)
    return None
