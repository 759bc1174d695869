"""What a key move leads to: a later motif of the same side in the engine's line, or what that line wins in the end."""

from collections.abc import Iterator
from dataclasses import replace

import chess

from chessrank_desktop.coach.combination import Motif, winning
from chessrank_desktop.coach.fact import Fact, Stance
from chessrank_desktop.coach.geometry import Strike
from chessrank_desktop.coach.motifs import motifs_on_board
from chessrank_desktop.coach.motifs.capture import ATTACKS, TAKES
from chessrank_desktop.coach.motifs.pin import CANNOT_TAKE
from chessrank_desktop.coach.proof import proved, stated
from chessrank_desktop.coach.situation import PAWN_DROP, Course, Situation
from chessrank_desktop.coach.stakes import is_real
from chessrank_desktop.coach.theme import CAPTURES, TACTICAL, Theme
from chessrank_desktop.scoring.exchange import VALUES

_PLAIN_MOTIFS = (Theme.FORK, Theme.SKEWER, Theme.PIN, Theme.TRAPPED_PIECE)
"""Those that can be pictured without the moves in between."""
_LAST_PAWN, _LAST_PIECE = 4, 6
"""The plies after the key move within which each must be taken."""
_PIECE_DROP = 1.2
"""In pawns. Where the error costs less, the piece was given for something."""


def sequel(situation: Situation, stance: Stance, lead: Fact | None) -> Fact | None:
    """It says more than `lead`, and does not happen in the other line. Its weight is in pawns."""
    course, better = situation.played, situation.better
    if not better or course.score.is_mate() or better.score.is_mate() or situation.drop < PAWN_DROP:
        return None
    line, other = (course, better) if stance is Stance.ALLOWS else (better, course)
    found = [*_motifs(line, other, stance), *_gain(situation, line, other, stance)]
    later = next((fact for fact in found if not lead or _adds(fact, lead)), None)
    return replace(later, gain=None) if later and later.pieces and lead and lead.gain else later


def _adds(fact: Fact, lead: Fact) -> bool:
    threat = lead.aim and lead.aim.threat
    repeats = fact.theme == Theme.PIN and fact.squares[0] in lead.squares
    if lead.theme == Theme.DEFENCE or repeats or (threat and (threat.mate or fact.line[fact.at] == threat.move)):
        return False
    if lead.theme in (*CAPTURES, Theme.RECAPTURE) or lead.detail == TAKES:
        named = fact.at > lead.at or (lead.weight < VALUES[chess.KNIGHT] and fact.gain is not None and fact.gain.exact)
        return named and fact.weight > VALUES[lead.pieces[0]] + bool(fact.gain)
    if lead.gain:  # Only its motif may be missing.
        return not (lead.pieces or (lead.aim and lead.aim.targets and fact.gain)) and fact.at > lead.at
    related = lead.theme in TACTICAL or fact.weight > 1 or fact.squares[0] in lead.squares
    return related and (fact.at > lead.at or fact.gain is not None)


def _strikes(line: Course, key: int) -> list[Strike]:
    """The same side's next two moves, where the piece is not taken at once."""
    return [Strike.of(line, at) for at in range(key + 2, len(line.moves), 2)[:2] if not line.is_taken(at)]


def _motifs(line: Course, other: Course, stance: Stance) -> Iterator[Fact]:
    for strike in _strikes(line, stance.key):
        if strike.move in other.moves[stance.key or 2 : strike.at + 3 : 2]:
            continue
        for motif in motifs_on_board(strike):
            if motif.stake > 1 and motif.theme in _PLAIN_MOTIFS and motif.detail != CANNOT_TAKE:
                yield replace(stated(motif, stance, tuple(line.moves[: strike.at + 1])), weight=motif.stake)


def _gain(situation: Situation, line: Course, other: Course, stance: Stance) -> Iterator[Fact]:
    """It is told from the move that attacks the prize, if that is a later one."""
    key, winner = stance.key, line.boards[stance.key].turn
    won = winning(line, winner, earlier=() if key else situation.owed, since=int(bool(key and situation.takes_back)))
    if not (won and won.prey and (key or is_real(won, line))) or 2 * (line.net(winner) - other.net(winner)) < won.net:
        return
    last, piece, first = won.prizes[-1], won.net > 1, Strike.of(line, key)
    # The engine may offer a piece, or leave one to be taken, where nothing forces it to.
    offered = line.is_taken(last - 1) and not won.victim(last - 1)
    least = won.net if won.prey[0] in first.targets else _PIECE_DROP
    if offered or not key < last <= key + (_LAST_PIECE if piece else _LAST_PAWN) or (piece and situation.drop < least):
        return
    motif = Motif(Theme.MATERIAL, key, won.prey, ())
    for strike in _strikes(line, key):
        target = won.origin(won.moves[last].to_square, last, strike.at + 1)
        if strike.at < last and target in strike.targets:
            motif = strike.motif(Theme.MATERIAL, target, detail=ATTACKS)
    if piece or motif.pieces or last == key + 2 or first.taken or first.targets:
        yield proved(won, motif, stance)
