"""The key move of each line: the reply to the move, the better move, or the move itself. What it does, and wins."""

from collections.abc import Iterator
from dataclasses import replace
from functools import cached_property

import chess

from chessrank_desktop.coach.combination import Combination, Motif
from chessrank_desktop.coach.fact import QUOTED_MATE, Certainty, Fact, Stance
from chessrank_desktop.coach.geometry import Strike, at_stake, attacks, is_between, worth
from chessrank_desktop.coach.motifs import motifs_of, motifs_on_board
from chessrank_desktop.coach.motifs.capture import ATTACKS, TAKES, capture
from chessrank_desktop.coach.motifs.pin import CANNOT_TAKE
from chessrank_desktop.coach.oracle import Oracle
from chessrank_desktop.coach.playout import Capture
from chessrank_desktop.coach.proof import AT_ONCE, proved, stated
from chessrank_desktop.coach.situation import PAWN_DROP, Course, Situation, pawns
from chessrank_desktop.coach.stakes import allowed, done, missed, unstoppable
from chessrank_desktop.coach.theme import CAPTURES, MATES, Theme
from chessrank_desktop.coach.threats import Aim, aim_of, threat_against
from chessrank_desktop.scoring.exchange import exchange
from chessrank_desktop.scoring.label import Label
from chessrank_desktop.scoring.standing import Standing, standing

_REAL_DROP = 1.0
"""In pawns. Below it, a motif that the line does not cash in is only a threat."""
_RUINOUS_DROP = 2.5
"""From here on, a loss deep in the engine's line is believed although nothing on the board points to it."""

# The weights of what wins nothing yet. Positional ideas, which they compete with, mostly lie between 0.5 and 0.8.
_MATE_THREAT = 0.945
_MOTIF = _OPENED_CHECK = 0.88
_LATER_MOTIF = _THREAT = 0.86
_PAWN_MOTIF = 0.82
_ATTACK = _LATER_PAWN_MOTIF = 0.6
_PAWN_ATTACK = 0.45
_SEEN = 0.7
"""What is left of a plain attack's weight where it is the move's own: whoever made it has seen it."""


def tactics(situation: Situation) -> Iterator[Fact]:
    course, better = situation.played, situation.better
    if end := unstoppable(situation):
        yield from _KeyMove(situation, Stance.ALLOWS, course, None).facts(end)
        return
    if not situation.is_error:
        yield from _KeyMove(situation, Stance.DOES, course, None).facts(done(situation))
    if better:
        harm, chance = allowed(situation, better), missed(situation, better)
        if harm or situation.is_error:
            yield from _KeyMove(situation, Stance.ALLOWS, course, better).facts(harm)
        if chance or situation.is_error or situation.label is Label.GOOD:
            yield from _KeyMove(situation, Stance.MISSES, better, course).facts(chance)


class _KeyMove:
    def __init__(self, situation: Situation, stance: Stance, course: Course, other: Course | None) -> None:
        """`other` is the line that the key move's own is compared with."""
        self.situation, self.stance, self.course, self.other = situation, stance, course, other
        self.key, self.moves = stance.key, tuple(course.moves)
        self.last = situation.own_capture if self.key else situation.last_capture
        """What was taken just before the key move."""

    def facts(self, line: Combination | None) -> list[Fact]:
        """`line` is what the course wins, where that tells it from the other."""
        key = self.key
        if key >= len(self.moves) or (self.course.score.is_mate() and not line):
            return []
        cashed = motifs_of(replace(line, taken=self.last), self.strike) if line else []
        if line and line.mate is not None:
            return self._mate(line, cashed)
        facts = self._won(line, cashed) if line else []
        if all(motif.at != key for motif in cashed):
            seen = self._seen(self.strike, self.last)
            facts += (self._visible(motif, line) for motif in seen if self._is_news(motif.prey))
        if not any(fact.gain for fact in facts):
            facts += self._threat()
        if self.situation.is_error and all(fact.weight < 1 for fact in facts):
            facts += map(self._later, self._follow_up())
        facts = list(map(self._with_aim, facts))
        unexplained = key and self.situation.is_error and all(fact.weight < 1 or fact.at > key + 2 for fact in facts)
        return facts + self._plain_capture() if unexplained else facts

    def _mate(self, line: Combination, cashed: list[Motif]) -> list[Fact]:
        mate = line.motif(Theme.MATE, len(line.moves) - 1, line.boards[-1].king(not line.winner) or 0)
        # Of a mate too long to quote, the threat that starts it is told.
        threat = self.aim.threat if self.other and not 0 < (line.mate or 0) <= QUOTED_MATE else None
        aim = Aim(threat=threat) if threat and threat.mate == 1 else None
        facts = [proved(line, motif, self.stance) for motif in (*cashed, mate)]
        return [replace(fact, aim=aim) if fact.theme in MATES else fact for fact in facts]

    def _with_aim(self, fact: Fact) -> Fact:
        """What else the key move is after is told where it leads up to the point, or takes a mere pawn."""
        if fact.at > self.key:
            return replace(fact, aim=self.aim._replace(threat=None))
        return replace(fact, aim=self.aim) if fact.takes_pawn else fact

    @cached_property
    def strike(self) -> Strike:
        return Strike.of(self.course, self.key)

    @cached_property
    def aim(self) -> Aim:
        score = -self.course.score if self.key else self.course.score
        if self.key and self.situation.after.is_check() and not self.strike.targets:
            # It answers a check, and only what the check has left hanging is news.
            threat = threat_against(self.strike.after, -score, Oracle(None))
            stays = threat and all(move.from_square != threat.target for move in self.moves[2:3])
            return Aim(threat=threat if threat and stays and threat.size > 1 and self._is_left(threat.target) else None)
        return aim_of(self.strike, score, self.situation.oracle) if self._stands(self.key) else Aim()

    @property
    def _is_forcing(self) -> bool:
        """It takes or checks, or the move's own check only puts off what follows it."""
        answers_check = self.key and self.strike.before.is_check()
        return bool(self.strike.taken or self.strike.after.is_check() or answers_check)

    def _stands(self, at: int) -> bool:
        """A piece that is taken at once threatens nothing, unless it costs the defender something to take it."""
        return not self.course.is_taken(at) or exchange(self.course.boards[at + 1], self.moves[at + 1]) < -1

    def _is_left(self, square: chess.Square) -> bool:
        """Whether the piece can be won after the move, and could not after the better one."""
        after, other = self.situation.after, self.other.after if self.other else self.situation.after
        stays = square != self.situation.move.to_square and after.piece_at(square) == other.piece_at(square)
        return stays and at_stake(after, square) > 0 and not at_stake(other, square)

    def _plain_capture(self) -> list[Fact]:
        """The engine goes a long way round, but simply to take what was left hanging does most of the harm too."""
        situation, after = self.situation, self.situation.after
        captures = (move for move in after.generate_legal_captures() if self._is_left(move.to_square))
        move = max(captures, key=lambda move: exchange(after, move), default=None)
        if not move or move.to_square == self.strike.square or exchange(after, move) <= 0:
            return []
        strike = Strike(after, move, at=1)
        found = situation.oracle.best_line(strike.after)
        if not found or pawns(found.score.pov(situation.color)) > pawns(self.course.score) + situation.drop / 2:
            return []
        facts = (stated(each, self.stance, (situation.move, move)) for each in capture(strike, None))
        return [replace(fact, prey=fact.squares, weight=_PAWN_MOTIF) for fact in facts]

    def _is_taken_soon(self, square: chess.Square) -> bool:
        touching = (move for move in self.moves[2:6] if square in (move.from_square, move.to_square))
        return next((move.to_square == square for move in touching), False)

    def _escapes(self, at: int, square: chess.Square) -> bool:
        """Whether the piece leaves `square` soon after move `at`, and is not taken where it goes."""
        flights = (ply for ply in (at + 1, at + 3) if ply < len(self.moves) and self.moves[ply].from_square == square)
        return any(self._stands(ply) for ply in flights)

    def _won(self, line: Combination, cashed: list[Motif]) -> list[Fact]:
        """Each way to tell the gain. Unless the key move has a motif, one of them is a plain account."""
        facts = [proved(line, motif, self.stance) for motif in cashed]
        at_once = {each.theme for each in cashed if each.at == self.key}
        mates = not at_once & CAPTURES and self.aim.threat is not None and self.aim.threat.mate is not None
        if (mates or not at_once) and self._is_worth_telling(line):
            # Pawns under attack do not explain the loss of a piece.
            least = 1 if line.gain and (line.gain.net > 2 or chess.PAWN not in line.gain.won) else 0
            square = self.strike.square
            targets = tuple(each for each in self.aim.targets if worth(self.strike.after, each) > least)
            squares = tuple(dict.fromkeys((*targets, *line.prey[:1], square)))
            arrows = tuple((square, each) for each in targets if attacks(self.strike.after, square, each))
            motif = Motif(Theme.MATE_THREAT if mates else Theme.MATERIAL, self.key, squares, (), arrows)
            facts.insert(0, replace(proved(line, motif, self.stance), aim=self.aim._replace(targets=targets)))
        return facts

    def _is_worth_telling(self, line: Combination) -> bool:
        """For a gain with no motif. Later in a line, the engine gives things up that nothing forces it to."""
        key, aims = self.key, any(self.aim)
        soon = len(line.moves) <= key + AT_ONCE
        if self.stance is Stance.DOES:
            return soon and (self._is_forcing or (aims and line.net > 1))
        if soon and (self._is_forcing or not self._stands(key)):
            return True
        prize = next(iter(line.prizes), key)
        stays = prize <= key + AT_ONCE and line.moves[prize].to_square in line.prey
        if line.net <= 1:
            clean = line.gain and not line.gain.given and standing(self.course.score) > Standing.WORSE
            return aims and stays and bool(key or clean) and self.situation.drop >= PAWN_DROP
        if not (key or self.strike.taken) and set(line.prey[:1]) & set(self.aim.targets):
            return False  # The piece could have stepped aside.
        if self._is_forcing or aims:
            return self.situation.drop >= (_REAL_DROP if stays or soon else _RUINOUS_DROP)
        return bool(key) and self.situation.drop >= _RUINOUS_DROP

    def _seen(self, strike: Strike, last: Capture | None) -> list[Motif]:
        """What the board alone says that a move of the line wins."""
        at, square = strike.at, strike.square
        motifs = [*capture(strike, last), *(motifs_on_board(strike) if self._stands(at) else ())]
        motifs = [each for each in motifs if each.theme != Theme.TRAPPED_PIECE or not self._escapes(at, each.prey[0])]
        if not strike.taken or (last and last.square == square):
            return [each for each in motifs if each.stake > 0]
        taken_back = any(move.to_square == square for move in self.moves[at + 1 : at + 4 : 2])
        if self.other and not (motifs or taken_back):
            # It only seems to be guarded.
            return [Motif(Theme.MATERIAL, at, (square,), (strike.taken,), detail=TAKES, prey=(square,), stake=1)]
        # An exchange of pieces that nets a pawn on paper is the engine's to judge.
        traded = strike.taken != chess.PAWN and self.situation.drop < _RUINOUS_DROP
        return [each for each in motifs if each.stake > (traded and each.theme in CAPTURES)]

    def _visible(self, motif: Motif, line: Combination | None) -> Fact:
        """A fork is a fork even where the engine's defender prefers to lose something else."""
        fact = replace(stated(motif, self.stance, self.moves[: self.key + 1]), prey=motif.prey)
        takes, drop = motif.theme in CAPTURES, self.situation.drop
        related = line and (motif.stake > 1 or set(motif.prey) & set(line.prey))
        if line and line.gain and related and self.other and not takes:
            gain, weight = replace(line.gain, exact=line.net == 1), min(motif.stake, line.net)
            return replace(fact, line=line.moves, weight=weight, gain=gain, certainty=Certainty.LIKELY)
        if (motif.stake > 1 or takes) and self.situation.is_error and drop >= _REAL_DROP:
            return replace(fact, weight=min(motif.stake, drop))
        plain = self.stance is Stance.DOES and not takes
        return replace(fact, weight=_MOTIF if motif.stake > 1 else _PAWN_MOTIF * (_SEEN if plain else 1))

    def _later(self, motif: Motif) -> Fact:
        """The same for a motif of the move after the key move."""
        fact = stated(motif, self.stance, self.moves[: motif.at + 1])
        weight = _LATER_MOTIF if motif.stake > 1 else _LATER_PAWN_MOTIF
        stays = tuple(each for each in motif.prey if each != self.moves[motif.at - 1].to_square)
        return replace(fact, weight=weight, prey=stays if motif.detail == TAKES else ())

    def _threat(self) -> list[Fact]:
        """What it attacks or threatens, or a check along a line that the move has opened."""
        aim, strike, threat, plies = self.aim, self.strike, self.aim.threat, self.key + 1
        king, left = strike.after.king(strike.after.turn) or 0, self.situation.move.from_square
        prey = tuple(dict.fromkeys((*aim.targets, *([threat.target] if threat else []), *aim.pin[:1])))
        opened = self.key and strike.square in strike.after.checkers() and is_between(left, strike.square, king)
        if threat and threat.size > 1:
            takes_back = self.key and self.situation.own_capture and self.course.is_taken()
            weight = _ATTACK if takes_back else _MATE_THREAT if threat.mate else _THREAT
        elif opened and not any(aim):
            weight, prey = _OPENED_CHECK, (king,)
            plies += any(move.from_square == king for move in self.moves[plies : plies + 1])
        elif not (any(aim) and (threat or self._is_news(prey[:1]))):
            return []
        elif aim.pin or any(worth(strike.after, each) > 1 for each in aim.targets):
            weight = _ATTACK
            # The line goes on to the retreat, where that is all that comes of it.
            flees = any((move.from_square,) == prey == aim.targets for move in self.moves[plies : plies + 1])
            plies += flees and not (strike.taken or strike.after.is_capture(self.moves[plies]))
        elif self.key and not self._is_taken_soon(prey[0]):
            return []  # That a pawn is attacked explains no error, unless it falls.
        else:
            weight = _PAWN_ATTACK
        if self.stance is Stance.DOES and weight <= _ATTACK:
            weight *= _SEEN
        arrows = [(attacker, each) for each in aim.targets for attacker in strike.after.attackers(strike.color, each)]
        arrows += [(threat.move.from_square, threat.move.to_square)] if threat else []
        fact = Fact(Theme.THREAT, self.stance, (*prey, strike.square), self.moves[:plies], weight, self.key)
        return [replace(fact, arrows=tuple(arrows), prey=prey, aim=aim)]

    def _follow_up(self) -> list[Motif]:
        """What the key move leads to on the next move, where it forces the reply or the same piece goes on."""
        key = self.key
        if len(self.moves) < key + 3 or not self.other:
            return []
        first, reply, second = self.moves[key : key + 3]
        connected = self.aim.targets or self._is_forcing or second.from_square == first.to_square
        if not connected or second in self.other.moves[key : key + 5 : 2]:
            return []
        strike = Strike.of(self.course, key + 2)
        if second.to_square in self.aim.targets:
            # A pawn may have had no way out. A piece that stays to be taken was given up on purpose.
            seen = capture(strike, None) if strike.taken == chess.PAWN else []
        else:
            # To go for what was attacked just now, or for what the reply offers, is no news.
            offered = second.to_square == reply.to_square or not self.course.boards[key + 1].is_capture(reply)
            known = {*self.aim.targets, *([reply.to_square] if offered else [])}
            seen = [each for each in self._seen(strike, None) if known.isdisjoint(each.prey[:1])]
            seen = [each for each in seen if each.detail != CANNOT_TAKE]
        if not (seen or key or self.strike.taken or strike.after.is_check()) and self._is_forcing and self._stands(2):
            return [strike.motif(Theme.MATERIAL, each, detail=ATTACKS) for each in strike.hit[:1]]
        # A piece that the evaluation hardly misses was given for something.
        seen = [each for each in seen if each.theme not in CAPTURES or each.stake <= 2 + 2 * self.situation.drop]
        return [each._replace(theme=Theme.MATERIAL, detail=TAKES) if each.theme in CAPTURES else each for each in seen]

    def _is_news(self, prey: tuple[chess.Square, ...]) -> bool:
        """A fault is a difference: whether the other line does not go for the same pieces in the same way."""
        if not self.other:
            return True
        key, strike, other = self.key, self.strike, self.other
        if key and strike.taken and strike.move in other.moves[3:4]:
            return False
        if key >= len(other.moves) or (key and other.moves[key] != strike.move):
            return True
        same = Strike.of(other, key)
        if prey == (strike.square,):
            return (same.square, same.taken) != (strike.square, strike.taken) or not capture(same, None)
        return not set(prey) <= set(same.stakes)
