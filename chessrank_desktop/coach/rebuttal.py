"""The answer to "but why can't I just...?": what the natural defence against a key move runs into."""

from collections.abc import Iterator
from dataclasses import replace

import chess

from chessrank_desktop.coach.combination import Motif, achieved
from chessrank_desktop.coach.fact import Certainty, Fact
from chessrank_desktop.coach.geometry import safe_moves, worth
from chessrank_desktop.coach.motifs import motifs_of
from chessrank_desktop.coach.playout import Playout
from chessrank_desktop.coach.proof import proved
from chessrank_desktop.coach.situation import Course, Situation, pawns
from chessrank_desktop.coach.theme import Theme
from chessrank_desktop.scoring.exchange import best_gain, exchange, played, takings

_SLACK = 1.0
"""In pawns: how much better than the best defence a shallow search may find the natural one, and still refute it."""
_CLEARLY_WORSE = 1.5
_WORTH_A_GUESS = 0.6
"""The least weight of a fact whose defence is worth asking Maia about."""
_LATEST_BLOW = 4
"""In plies, from the answer to the natural defence."""


def rebuttal(situation: Situation, fact: Fact) -> Fact | None:
    """Only for a fact that the key move makes by itself. A longer one has told its defence already."""
    key, course = fact.key, situation.played if fact.key or not situation.better else situation.better
    if fact.at != key or fact.mate is not None or fact.theme in (Theme.DEFENCE, Theme.INTERMEZZO):
        return None
    if fact.line[key] != course.moves[key]:
        return None
    refuted = (_refuted(situation, course, fact, *each) for each in _natural(situation, course, fact))
    return next(filter(None, refuted), None)


def _natural(situation: Situation, course: Course, fact: Fact) -> Iterator[tuple[chess.Move, float]]:
    """Taking the piece that has just moved, what most people would play, and moving the attacked piece away.

    Each comes with the least that it must lose, in pawns, beyond what the best defence loses.
    """
    key = fact.key
    board, moves = course.boards[key + 1], tuple(course.moves[: key + 1])
    captures = board.generate_legal_captures(to_mask=chess.BB_SQUARES[moves[key].to_square])
    takes = sorted(captures, key=lambda move: worth(board, move.from_square))
    reply = course.moves[key + 1 : key + 2]
    for take in takes:
        # A capture that is simply taken back raises no question.
        expected = [take] == reply and course.boards[key].is_capture(moves[key])
        if exchange(board, take) >= takings(course.boards[key], moves[key]) + expected:
            yield take, -_SLACK
    if fact.certainty is Certainty.FORCED or fact.weight < _WORTH_A_GUESS:
        return
    likely = situation.oracle.likeliest((*situation.earlier.moves, *moves))
    if likely and likely not in takes and [likely] != reply:
        yield likely, _CLEARLY_WORSE
    for target in fact.aim.targets[:1] if fact.aim and fact.gain else ():
        stays = worth(board, target) > 1 and all(move.from_square != target for move in reply)
        if stays and (retreats := list(safe_moves(board, target))):
            yield min(retreats, key=lambda move: best_gain(played(board, move))), -_SLACK


def _refuted(situation: Situation, course: Course, fact: Fact, defence: chess.Move, least: float) -> Fact | None:
    key = fact.key
    board, winner = played(course.boards[key + 1], defence), course.boards[key].turn
    score = -course.score if key else course.score
    if course.moves[key + 1 : key + 2] == [defence]:
        answer = tuple(course.moves[key + 2 :])
    elif (found := situation.oracle.best_line(board)) and pawns(found.score.pov(winner)) >= pawns(score) + least:
        answer, score = found.pv, found.score.pov(winner)
    else:
        return None
    line = achieved(Playout(board, answer), winner, score) if answer else None
    if not line or (line.gain and line.blows[:1] > [_LATEST_BLOW]):
        return None
    traded = line.moves[0].to_square == defence.to_square
    if line.gain and line.net - traded * takings(course.boards[key + 1], defence) < 2:
        return None
    plain = Motif(Theme.MATERIAL if line.gain else Theme.MATE, 0, (line.moves[0].to_square,), ())
    motif = next((each for each in motifs_of(line) if each.at == 0 and line.gain), plain)
    if motif is plain and line.gain and not (line.victim(0) or line.boards[1].is_check()):
        return None
    point = proved(line, motif, fact.stance)
    return replace(point, line=(*course.moves[: key + 1], defence, *line.moves), at=key + 2)
