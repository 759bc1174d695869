"""A threat is met by the move, or the reply to an error by the better one."""

from collections.abc import Iterator
from enum import Enum, auto
from itertools import chain
from typing import NamedTuple

import chess

from chessrank_desktop.coach.fact import Fact, Lapse, Stance
from chessrank_desktop.coach.geometry import at_stake, attacks, is_between, takers, worth
from chessrank_desktop.coach.situation import Course, Situation
from chessrank_desktop.coach.theme import Theme
from chessrank_desktop.coach.threats import PASS, threat_against
from chessrank_desktop.scoring.exchange import exchange, played
from chessrank_desktop.scoring.win import mates


class Way(Enum):
    TAKES_ATTACKER = auto()
    MOVES_AWAY = auto()
    TRADES = auto()
    SELLS = auto()
    """The piece goes anyway, but takes something first."""
    TAKES_BACK = auto()
    """The piece goes anyway, but what takes it is taken."""
    DEFENDS = auto()
    KEEPS_GUARD = auto()
    STOPS = auto()
    """It was threatened, and no longer works."""
    GUARDS = auto()
    """The square that it goes to is now guarded."""
    BLOCKS = auto()
    SIDESTEPS = auto()
    MAKES_ROOM = auto()
    """The king gets a square to flee to."""


class Defence(NamedTuple):
    way: Way
    against: tuple[chess.Move, chess.Move]
    """A pass or the move played, and the move that is feared."""


# The weights. Positional ideas, which they compete with, lie between 0.5 and 0.8.
_SAVES = 0.92
"""It saves a piece, or stops a mate."""
_MINOR = 0.54
"""It is about a pawn, or about an attack that wins nothing, or the move's own capture or check says more."""


def defence(situation: Situation) -> Iterator[Fact]:
    course = situation.played
    if situation.is_error and situation.better and course.reply:
        yield from _against_reply(course, course.reply, situation.better)
    if situation.is_error or mates(-course.score):
        return
    threat = threat_against(situation.before, situation.outcome.before, situation.oracle)
    if not threat or (threat.gain and course.first_net <= -threat.size):
        return
    if threat.move == course.reply and not course.is_taken():
        return
    way, square = next(_ways(course, threat.move, (threat.target,) if threat.gain else ()), (None, threat.target))
    forcing = bool(situation.own_capture) or course.after.is_check()
    takes = threat.gain and threat.move.to_square == threat.target
    stands = takes and course.after.piece_at(threat.target) and at_stake(course.after, threat.target)
    if way is Way.SELLS or (not way and (forcing or stands)):
        return  # A check or a capture only puts a threat off.
    if threat.size > 1 or not situation.own_capture:
        minor = threat.size == 1 or (forcing and (way is Way.MOVES_AWAY or course.is_taken()))
        found = Defence(Way.STOPS if not way or way in (Way.GUARDS, Way.BLOCKS) else way, (PASS, threat.move))
        yield _fact(Stance.DOES, course, found, square, _MINOR if minor else _SAVES)


def _against_reply(course: Course, reply: chess.Move, better: Course) -> Iterator[Fact]:
    """The better move would have been ready to take back, or would have ruled out a quiet reply."""
    against, target, board = (course.move, reply), reply.to_square, course.boards[0]
    takes_back = better.reply == reply and better.is_taken(1) and not course.is_taken(1)
    if takes_back and better.first_net > course.first_net and board.color_at(target) == board.turn:
        yield _fact(Stance.MISSES, better, Defence(Way.TAKES_BACK, against), target, _SAVES)
    if not (course.after.is_capture(reply) or better.is_taken() or better.meets(reply)):
        for way, square in _ways(better, reply, ()):
            yield _fact(Stance.MISSES, better, Defence(way, against), square, _MINOR)


def parry(situation: Situation, harm: Fact) -> Fact | None:
    """How the better move deals with the key move of `harm`."""
    better, move = situation.better, situation.move
    if not better or len(harm.line) < 2 or mates(-better.score):
        return None
    key, serious = harm.line[1], harm.weight >= 1 or harm.mate is not None
    # The piece that moved needed no help where it stood, unless it could be won there too.
    stood = (move.from_square,) if at_stake(situation.before, move.from_square) else ()
    prey = tuple(each for square in harm.prey for each in (stood if square == move.to_square else (square,)))
    # A piece that is not attacked yet needs no rescue: at most it steps out of the way.
    origin = better.move.from_square
    aimed_at = harm.at == 1 and origin in harm.squares and situation.before.is_attacked_by(not situation.color, origin)
    safe = not (at_stake(situation.before, origin) or aimed_at)
    prey = tuple(each for each in prey if not (safe and each == origin))
    ways = _ways(better, key, prey, takes=situation.after.is_capture(key))
    found = next(chain(ways, _ways_against(situation, better, harm)), None)
    comes_anyway = key in better.moves[1:4] and not situation.after.is_check()
    if not found or (not serious and (comes_anyway or move.to_square in harm.prey)):
        return None
    return _fact(Stance.MISSES, better, Defence(found[0], (move, key)), found[1], _SAVES if serious else _MINOR)


def _ways_against(situation: Situation, better: Course, harm: Fact) -> Iterator[tuple[Way, chess.Square]]:
    """Those that only the harm's own cause and targets show."""
    flaw, key, origin, color = harm.flaw, harm.line[1], better.move.from_square, situation.color
    if flaw and better.after.piece_at(flaw.square) == situation.after.piece_at(flaw.square):
        left, kept = (len(takers(board, color, flaw.square)) for board in (situation.after, better.after))
        if left < kept and flaw.lapse in (Lapse.UNGUARDED, Lapse.BLOCKED):
            yield Way.KEEPS_GUARD, flaw.square
        if left < kept and flaw.lapse is Lapse.LEFT_ATTACKED:
            yield Way.DEFENDS, flaw.square
    king = situation.before.king(color) or 0
    shelter = situation.before.piece_type_at(origin) == chess.PAWN and chess.square_distance(origin, king) == 1
    if harm.theme == Theme.BACK_RANK_MATE and shelter and not better.after.is_attacked_by(not color, origin):
        yield Way.MAKES_ROOM, origin
    # Without a motif, the squares include a piece that only falls later.
    hit = origin in harm.squares and (harm.pieces or played(situation.after, key).is_attacked_by(not color, origin))
    other_piece = origin != situation.move.from_square and worth(situation.before, origin) > 1
    if hit and other_piece and harm.at == 1 and not better.is_taken():
        yield Way.SIDESTEPS, origin
    if flaw and flaw.lapse is Lapse.IGNORED and key not in better.moves[: better.quiet_from(2)]:
        yield Way.STOPS, key.to_square


def _fact(stance: Stance, course: Course, found: Defence, square: chess.Square, weight: float) -> Fact:
    """`square` is that of the piece that the sentence names, before the move."""
    theme = Theme.LESSER_LOSS if found.way in (Way.SELLS, Way.TAKES_BACK) else Theme.DEFENCE
    arrows = ((course.move.to_square, square),) if found.way is Way.DEFENDS else ()
    pieces = (course.boards[0].piece_type_at(square) or 0,)
    return Fact(theme, stance, (square,), (course.move,), weight, 0, pieces, arrows, detail=found)


def _ways(
    course: Course, feared: chess.Move, prey: tuple[chess.Square, ...], *, takes: bool = False
) -> Iterator[tuple[Way, chess.Square]]:
    """How the course's first move deals with `feared`, each with the square to name. The most telling comes first."""
    before, after, move = course.boards[0], course.after, course.move
    if move.to_square == feared.from_square and before.is_capture(move):
        yield Way.TAKES_ATTACKER, move.to_square
    if move.from_square in prey and before.piece_type_at(move.from_square) != chess.KING:
        if not course.is_taken() and not at_stake(after, move.to_square):
            yield Way.MOVES_AWAY, move.from_square
        if before.is_capture(move) and course.is_taken():
            yield Way.SELLS if exchange(before, move) < 0 else Way.TRADES, move.from_square
    for square in prey[:1]:
        stays = after.color_at(square) == before.turn and after.piece_type_at(square) != chess.KING
        if stays and not course.is_taken() and _newly_guards(course, square) and not at_stake(after, square):
            yield Way.DEFENDS, square
    if before.is_check() or after.is_check() or not (passed := played(before, PASS)).is_legal(feared):
        return
    if exchange(passed, feared) < 0 or (takes and not after.piece_at(feared.to_square)):
        return
    if not after.is_legal(feared):
        if move.to_square == feared.to_square or is_between(move.to_square, feared.from_square, feared.to_square):
            yield Way.BLOCKS, feared.from_square
    elif _newly_guards(course, feared.to_square):
        traded = worth(after, move.to_square) <= worth(after, feared.from_square) and not passed.is_capture(feared)
        if exchange(after, feared) < 0 or (traded and feared not in course.moves[1:4]):
            yield Way.GUARDS, feared.to_square


def _newly_guards(course: Course, square: chess.Square) -> bool:
    before, move = course.boards[0], course.move
    guards = attacks(course.after, move.to_square, square) and not attacks(before, move.from_square, square)
    return guards and not before.is_castling(move)
