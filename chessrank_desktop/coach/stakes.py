"""The mate or the material that tells a move from the better one. What both lines win, or lose, explains nothing."""

from dataclasses import replace

from chessrank_desktop.coach.combination import Combination, mating, winning
from chessrank_desktop.coach.playout import Playout
from chessrank_desktop.coach.proof import AT_ONCE
from chessrank_desktop.coach.situation import Course, Situation, pawns
from chessrank_desktop.scoring.exchange import VALUES, balance, exchange, victim
from chessrank_desktop.scoring.win import mates

_PIECE = 3
_LEAST_DROP = 0.25
"""For each pawn of material, up to a piece. A piece that the engine hardly misses was given for something."""
_COMPENSATION = 4
"""Where the evaluation is this many pawns below the material, the gain was the opponent's sacrifice."""
_LONGEST_UNSTOPPABLE_MATE = 4


def allowed(situation: Situation, better: Course) -> Combination | None:
    """What the opponent gets after the move, and would not have got after the better one."""
    played, opponent, taken = situation.played, not situation.color, situation.own_capture
    if mate := mating(played, opponent, -played.score):
        # A mate that is too far off to follow says less than the piece that goes first.
        won = None if mate.mate else winning(played, opponent, least=_PIECE)
        return None if mates(-better.score) else won if won and len(won.moves) <= AT_ONCE else mate
    if mates(played.score) or mates(-better.score):
        return None
    # A capture that only takes back, or that could have been had anyway, makes up for no other loss.
    owed = taken and not played.is_taken() and (situation.takes_back or better.first_net >= VALUES[taken.piece])
    line = winning(played, opponent, since=int(bool(owed)))
    return line if line and _tells_apart(situation, line, played, better) else None


def missed(situation: Situation, better: Course) -> Combination | None:
    """What the better move wins, and the move does not."""
    if mates(situation.played.score) or not situation.drop:
        return None
    if mate := mating(better, situation.color, better.score):
        return mate
    # A free piece is missed even where taking it would only have made up for what was just lost.
    elsewhere = all(taken.square != better.move.to_square for taken in situation.exchange)
    line = _won(situation, better)
    if line and line.blows == [0] and not elsewhere:
        return None  # That is a recapture.
    if not line and elsewhere and situation.owed and situation.before.is_capture(better.move):
        line = winning(better, situation.color)
    return line if line and is_real(line, better) and _tells_apart(situation, line, better, situation.played) else None


def done(situation: Situation) -> Combination | None:
    """What the move wins."""
    played = situation.played
    if mate := mating(played, situation.color, played.score):
        return mate
    line = _won(situation, played)
    if not (line and is_real(line, played)):
        return None
    # A recapture is played to take back.
    return None if situation.takes_back and (line.net < 2 or line.blows == [0]) else line


def unstoppable(situation: Situation) -> Combination | None:
    """A short mate that follows whatever is played."""
    if not mates(-situation.outcome.before):
        return None
    line = mating(situation.played, not situation.color, -situation.played.score)
    return line if line and line.mate and line.mate <= _LONGEST_UNSTOPPABLE_MATE else None


def _tells_apart(situation: Situation, line: Combination, course: Course, other: Course) -> bool:
    """Whether the winner of `line`, which is cut from `course`, gets less in `other`, and the evaluation agrees."""
    size = min(line.net, _PIECE)
    if not situation.is_error and size < _PIECE:
        return False
    plies = course.quiet_from(len(line.moves))  # Checks may go on long after the gain.
    apart = course.net(line.winner, plies) - other.net(line.winner, plies)
    if line.prizes[:1] == [line.key] and not _takes_too(other, line):
        # What is taken at once, and only here, counts even where pawns change hands later.
        apart = max(apart, abs(course.first_net - other.first_net))
    elif _takes_too(other, line):
        apart -= 1 + (size == _PIECE)
    return apart >= (2 if size == _PIECE else 1) and situation.drop >= _LEAST_DROP * min(size, apart)


def _takes_too(other: Course, line: Combination) -> bool:
    """Whether the first piece that `line` wins is soon taken in the other line too, on the same square.

    A trade there is not the same as a piece that goes for nothing.
    """
    if not line.prizes:
        return False
    square, piece = line.moves[line.prizes[0]].to_square, line.victim(line.prizes[0])
    free = not line.boards[line.prizes[0] + 1].is_attacked_by(not line.winner, square)
    soon = zip(other.boards, other.moves[: line.prizes[0] + 3], strict=False)
    same = ((board, move) for board, move in soon if move.to_square == square and victim(board, move) == piece)
    return any(board.turn == line.winner and not (free and exchange(board, move) <= 0) for board, move in same)


def _won(situation: Situation, line: Playout) -> Combination | None:
    """Taking back is no gain, so an exchange counts from its start."""
    won = winning(line, situation.color, earlier=situation.owed)
    if won and won.gain and won.gain.given and situation.owed:
        # What went before the move, and is never taken back, cannot be named as its price.
        exact = any(move.to_square == situation.owed[-1].square for move in won.moves)
        return replace(won, gain=replace(won.gain, exact=exact))
    return won


def is_real(line: Combination, course: Course) -> bool:
    """Whether the mover's gain is one, and not a sacrifice of the opponent's."""
    compensation = balance(line.boards[-1], line.winner) - pawns(course.score)
    return line.prizes == [0] or compensation < _COMPENSATION or course.score.score() == 0
