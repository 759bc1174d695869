"""From features to facts: what the move has, and where it differs from the better one."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import lru_cache

from chessrank_desktop.coach.fact import Fact, Stance
from chessrank_desktop.coach.position.catalogue import FAULTS, PLANS, PURPOSES, URGENT
from chessrank_desktop.coach.position.feature import Feature, Squares
from chessrank_desktop.coach.position.play import Play
from chessrank_desktop.coach.situation import Course, Situation, is_decided
from chessrank_desktop.coach.theme import Theme
from chessrank_desktop.scoring.label import Label

_LONGEST_EXCHANGE = 5
"""In plies. A player can't follow more in a sentence."""
_TACTIC = 2
"""In pawns. Where this much changes hands, the position is not the point."""
_STRONG_IDEA, _CONCEDED = 0.59, 0.1
"""The least weight of a reply's idea that is told, and how much less it counts than a fault of the move itself."""


def purposes(situation: Situation) -> list[Fact]:
    if situation.is_error or situation.label is Label.FORCED:
        return []
    play = _play(situation, situation.played)
    found = _found(PURPOSES, play) if _is_quiet(situation.played, play) else ()
    return [_fact(feature, Stance.DOES, squares, play) for feature, squares in found]


def missed_purposes(situation: Situation) -> list[Fact]:
    if not (situation.better and (situation.is_error or situation.label is Label.GOOD) and is_positional(situation)):
        return []
    play, better = _play(situation, situation.played), _play(situation, situation.better)
    quiet = PURPOSES if _is_quiet(situation.better, better) else ()
    found = _found((*quiet, *(PLANS if situation.is_error else ())), better)
    return [_fact(each, Stance.MISSES, squares, better) for each, squares in found if not each.find(play)]


def faults(situation: Situation) -> list[Fact]:
    return list(faults_of_any_move(situation)) if situation.is_error else []


def conceded(situation: Situation) -> list[Fact]:
    """The idea of a reply that the better move would not have met with."""
    course, better = situation.played, situation.better
    if not (better and situation.is_error and course.reply and is_positional(situation)):
        return []
    if is_decided(situation.outcome) or better.meets(course.reply):
        return []
    reply = Course(course.after, course.moves[1:], -course.score)
    play = Play(reply, situation.review.game.until(situation.ply + 1), reply.score)
    told = (each for each in (*PURPOSES, *PLANS) if each.theme not in (Theme.CASTLING, Theme.WEAK_PAWN))
    strong = (each for each in told if each.weight >= _STRONG_IDEA)
    ideas = (_fact(each, Stance.ALLOWS, squares, play) for each, squares in _found(strong, play))
    return [
        replace(fact, line=(course.move, *fact.line), at=fact.at + 1, weight=fact.weight - _CONCEDED) for fact in ideas
    ]


def faults_of_any_move(situation: Situation) -> Iterator[Fact]:
    """What is true after the move, and false after the better one."""
    better = situation.better
    if not better or situation.played.score.is_mate() or better.score.is_mate():
        return
    calm = is_positional(situation) and not is_decided(situation.outcome)
    features, play = FAULTS if calm else URGENT, _play(situation, situation.played)
    if situation.move in _play(situation, better).real_moves[2::2]:
        # The better line only puts the move off, so all that can be wrong is that it comes before development.
        features = tuple(each for each in features if each.theme == Theme.DEVELOPMENT)
    for feature, squares in _found(features, play):
        if not any(map(feature.find, _after_better(situation, better, feature))):
            yield _fact(feature, Stance.ALLOWS, squares, play)


def _after_better(situation: Situation, better: Course, feature: Feature) -> Iterator[Play]:
    """The better move with its own line, with that line's later exchanges, and with the reply to the move played."""
    yield _play(situation, better)
    if feature.settled:
        yield _play(situation, better, better.quiet_from(5))
    elif (reply := situation.played.reply) and better.after.is_legal(reply):
        yield _play(situation, Course(situation.before, (better.move, reply), better.score))


def is_positional(situation: Situation) -> bool:
    """Whether the two moves differ by something other than a mate or a piece."""
    course, better = situation.played, situation.better
    if better is None or course.score.is_mate() or better.score.is_mate():
        return False
    return better.first_net - course.first_net < _TACTIC


def _is_quiet(course: Course, play: Play) -> bool:
    takes_back = play.recaptures and course.first_net > 0
    return not course.score.is_mate() and (abs(course.first_net) < _TACTIC or takes_back)


def _found(features: Iterable[Feature], play: Play) -> Iterator[tuple[Feature, Squares]]:
    for feature in features:
        if feature.settled and not (play.is_even and play.settled <= _LONGEST_EXCHANGE):
            continue
        if squares := feature.find(play):
            yield feature, squares


@lru_cache(maxsize=4)
def _play(situation: Situation, course: Course, settled: int | None = None) -> Play:
    """The detectors share it, with all that it has worked out."""
    return Play(course, situation.earlier, situation.outcome.before, settled)


def _fact(feature: Feature, stance: Stance, squares: Squares, play: Play) -> Fact:
    plies = feature.length(play)
    line, real = tuple(play.real_moves[:plies]), tuple(map(play.real, squares))
    return Fact(feature.theme, stance, real, line, feature.weight, plies - 1, detail=feature.name)
