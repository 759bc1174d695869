"""What a move is after: the pieces that it attacks, and what it would do next if the other side passed."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

import chess
from chess.engine import Mate, Score

from chessrank_desktop.base.evaluation import Line
from chessrank_desktop.coach.combination import Combination, Motif, mating, winning
from chessrank_desktop.coach.geometry import Strike, at_stake, attacks, mate_in_one, worth
from chessrank_desktop.coach.motifs import motifs_of
from chessrank_desktop.coach.motifs.pin import pins
from chessrank_desktop.coach.oracle import Oracle
from chessrank_desktop.coach.playout import Gain, Playout
from chessrank_desktop.coach.situation import pawns
from chessrank_desktop.coach.theme import Theme
from chessrank_desktop.scoring.exchange import VALUES, exchange, played

PASS = chess.Move.null()
_LONGEST_MATE = 3
_LATEST_BLOW = 4
_LEAST_SWING = 0.4
"""What a pass must cost for each pawn that is threatened, up to a piece. Less means that it is not worth taking."""


@dataclass(frozen=True)
class Threat:
    """Its moves start after a pass."""

    moves: tuple[chess.Move, ...]
    gain: Gain | None
    mate: int | None
    target: chess.Square
    """Where the king is mated, the piece is taken or the pawn promotes, traced back to before the threat began."""
    piece: chess.PieceType | None
    """The piece on `target`."""
    motif: Motif | None = None
    """A fork or a trap that its first move makes."""

    @property
    def move(self) -> chess.Move:
        return self.moves[0]

    @property
    def size(self) -> int:
        """In pawns, where a mate counts as more than a queen."""
        return self.gain.net if self.gain else 10


class Aim(NamedTuple):
    """What a move does that no motif names. The squares hold once it is played."""

    targets: tuple[chess.Square, ...] = ()
    """At most two pieces that it puts in danger."""
    threat: Threat | None = None
    """Whatever else it threatens."""
    pin: tuple[chess.Square, ...] = ()
    """A pinned piece that it attacks, the piece behind that, and the one that pins."""


def aim_of(strike: Strike, score: Score, oracle: Oracle) -> Aim:
    """`score` is from the mover's view."""
    board = strike.after
    # A move that only unpins an attacker or removes a guard attacks nothing itself: the capture is its threat.
    freed = {each for each in strike.targets if not _has_new_attacker(strike, each)}
    targets = tuple(each for each in strike.targets if each not in freed and each != board.king(board.turn))[:2]
    threat = threat_against(board, -score, oracle, captures=False)
    plain = strike.stakes.keys() - freed
    if threat and threat.gain and (threat.move.to_square in plain or threat.target in targets):
        # To take a target says nothing new, unless that is only the start of it.
        threat = threat if threat.motif and threat.size > worth(board, threat.move.to_square) else None
    pin = next(_pressed_pins(strike), ())
    if threat and (not _is_new(threat, strike) or (threat.gain and threat.move.to_square in pin[:1])):
        threat = None
    return Aim(targets, threat, pin)


def _has_new_attacker(strike: Strike, target: chess.Square) -> bool:
    had, has = (board.attackers(strike.color, target) for board in (strike.before, strike.after))
    return not has.issubset(had)


def _pressed_pins(strike: Strike) -> Iterator[tuple[chess.Square, ...]]:
    """Pins to the king or the queen that the move makes or presses on. A pawn counts only under two attacks."""
    board = strike.after
    for slider, front, back in pins(strike):
        new = attacks(board, strike.square, front) and not attacks(strike.before, strike.move.from_square, front)
        pressed = worth(board, front) > 1 or board.attackers_mask(strike.color, front).bit_count() > 1
        if new and pressed and worth(board, back) >= VALUES[chess.QUEEN]:
            yield front, back, slider


def threat_against(board: chess.Board, score: Score, oracle: Oracle, *, captures: bool = True) -> Threat | None:
    """The threat against the side to move, from whose view `score` is.

    Where the oracle has no answer, only a mate in one is seen and, with `captures`, a capture that wins material.
    """
    if board.is_check():
        return None
    passed = played(board, PASS)
    if found := oracle.best_line(passed):
        swing = pawns(found.score.pov(passed.turn)) + pawns(score)
        line = _searched(passed, found, swing)
        if not line and captures and swing >= _LEAST_SWING:
            # In a decided game a pass costs little, however dear the piece.
            line = _capture(passed, least=2)
    elif mate := mate_in_one(passed):
        line = mating(Playout(passed, [mate]), passed.turn, Mate(1))
    else:
        line = _capture(passed, least=1) if captures else None
    return as_threat(line) if line else None


def as_threat(line: Combination) -> Threat:
    """`line` starts with the winner's move."""
    board, motif, at = line.boards[0], None, next(iter(line.blows), 0)
    if line.gain:
        target = line.origin(line.moves[at].to_square, at, 0) if line.victim(at) else line.moves[at].to_square
        named = (each for each in motifs_of(line) if each.theme in (Theme.FORK, Theme.TRAPPED_PIECE))
        motif = next((each for each in named if each.at == 0), None)
    else:
        target = board.king(not line.winner) or 0
    return Threat(line.moves, line.gain, line.mate, target, board.piece_type_at(target), motif)


def _searched(passed: chess.Board, found: Line, swing: float) -> Combination | None:
    if swing < _LEAST_SWING and not found.score.is_mate():
        return None
    playout = Playout(passed, found.pv)
    if mate := mating(playout, passed.turn, found.score.pov(passed.turn)):
        return mate if mate.mate and mate.mate <= _LONGEST_MATE else None
    line = winning(playout, passed.turn)
    if not line or swing < _LEAST_SWING * min(line.net, VALUES[chess.KNIGHT]):
        return None
    # A quiet move that picks up a pawn later on is a plan, not a threat.
    direct = line.victim(0) or line.boards[1].is_check() or (line.net > 1 and line.blows[:1] <= [2])
    return line if direct and line.blows[:1] <= [_LATEST_BLOW if line.net > 1 else 2] else None


def _capture(passed: chess.Board, least: int) -> Combination | None:
    """The capture that wins most on its square, if that is `least` pawns or more."""
    theirs = chess.scan_forward(passed.occupied_co[not passed.turn] & ~passed.kings)
    loose = sum(chess.BB_SQUARES[square] for square in theirs if at_stake(passed, square) >= least)
    move = max(passed.generate_legal_captures(to_mask=loose), key=lambda move: exchange(passed, move), default=None)
    return winning(Playout(passed, [move], one_square=True), passed.turn, least=least) if move else None


def _is_new(threat: Threat, strike: Strike) -> bool:
    """Whether the move has a part in the threat: it plays in it, clears its way, or backs it up."""
    before, own = strike.before, threat.moves[::2]
    if any(move.from_square == strike.square for move in own) or not before.is_legal(threat.move):
        return True
    if threat.mate == 1:
        return not played(before, threat.move).is_checkmate()
    return any(_has_new_attacker(strike, move.to_square) for move in own)
