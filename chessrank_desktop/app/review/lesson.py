"""Where a walk-through stops, and what it ends on: one habit to take to the next game."""

from typing import NamedTuple

import chess

from chessrank_desktop.app.board.view import Speech
from chessrank_desktop.app.review.reviewed_game import ReviewedGame
from chessrank_desktop.base.sentence import fill, joined
from chessrank_desktop.coach import story
from chessrank_desktop.coach.cause import Cause
from chessrank_desktop.coach.moments import Stop, walk
from chessrank_desktop.coach.runs import runs
from chessrank_desktop.coach.words.naming import game_move
from chessrank_desktop.coach.words.reasons import fault_sentence
from chessrank_desktop.coach.words.story import lesson_advice, pupil_of
from chessrank_desktop.pgn.game import Game
from chessrank_desktop.review import terms
from chessrank_desktop.scoring.label import Label
from chessrank_desktop.system.language import _

_MOST_STOPS = 5
"""Nobody remembers more of one game."""


class ClosingLesson(NamedTuple):
    speech: Speech
    ply: int | None
    """The move that teaches it."""
    cause: Cause | None


def stops_of(game: Game, reviewed: ReviewedGame, side: chess.Color | None, lesson_ply: int | None) -> list[Stop]:
    """The finest move, the one that lost, the lesson's, and then the costliest errors, in the order of the game."""
    review = reviewed.review
    end = story.ending(game, review)
    turn = story.losing_move(review, pupil_of(review, end, side), end)
    stops = walk(review, list(reviewed.facts.values()), side, turn)
    verdicts = {verdict.ply: verdict for verdict in review.verdicts if verdict}
    praise = sorted((stop for stop in stops if stop.is_praise), key=lambda s: list(Label).index(verdicts[s.ply].merit))
    errors = [stop for stop in stops if not stop.is_praise]
    errors.sort(key=lambda stop: (verdicts[stop.ply] is not turn, stop.ply != lesson_ply, -verdicts[stop.ply].loss))
    return sorted([*praise[:1], *errors, *praise[1:]][:_MOST_STOPS], key=lambda stop: stop.ply)


def ending_of(game: Game, reviewed: ReviewedGame, side: chess.Color | None) -> ClosingLesson:
    review, moves = reviewed.review, reviewed.review.game
    end, facts = story.ending(game, review), list(reviewed.facts.values())
    pupil = pupil_of(review, end, side)

    named = _("The lesson for {side}").format(side=terms.side_in_sentence(pupil))
    headline = named if side is None else _("Your lesson")
    if lesson := story.lesson(review, facts, pupil, end):
        ply, cause = lesson.plies[0], None if isinstance(lesson.kind, tuple) else lesson.kind
        remember = fill(_("Remember {move}."), move=game_move(moves, ply))
        where = joined([remember, fault_sentence(review, ply, facts[ply], side)])
        return ClosingLesson(Speech(headline, (lesson_advice(lesson), where), origin=moves), ply, cause)
    if worst := max(runs(review, pupil), key=lambda run: run.loss, default=None):
        text = _("No one habit stands out in this game. The move to think about again is {move}.")
        said = fill(text, move=game_move(moves, worst.told.ply))
        return ClosingLesson(Speech(headline, (said,), origin=moves), worst.told.ply, None)
    return ClosingLesson(Speech(_("Well played"), (_("There is no error here to learn from."),)), None, None)
