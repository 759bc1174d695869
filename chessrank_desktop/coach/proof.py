"""From a motif to a fact: how much can be claimed, and how surely."""

from dataclasses import replace

import chess

from chessrank_desktop.coach.combination import Combination, Motif
from chessrank_desktop.coach.fact import Certainty, Fact, Stance
from chessrank_desktop.coach.playout import Playout
from chessrank_desktop.coach.theme import CAPTURES, Theme
from chessrank_desktop.scoring.exchange import VALUES, exchange

AT_ONCE = 4
"""Plies within which a gain counts as forced: the key move, the best defence, the capture and the recapture."""


def stated(motif: Motif, stance: Stance, moves: tuple[chess.Move, ...]) -> Fact:
    """The fact of a motif that is merely there to be seen."""
    return Fact(motif.theme, stance, motif.squares, moves, 0, motif.at, motif.pieces, motif.arrows, detail=motif.detail)


def proved(line: Combination, motif: Motif, stance: Stance) -> Fact:
    """The fact of a motif that `line` cashes in."""
    key, gain = line.key, line.gain
    theme, at, squares, pieces = motif[:4]
    fact = replace(stated(motif, stance, line.moves), mate=line.mate, certainty=Certainty.FORCED)
    if not gain:
        return fact
    if theme in CAPTURES:
        # What else changes hands in the line is beside the point.
        taking = Playout(line.boards[0], line.moves[: key + 1], one_square=True)
        won = taking.tally(line.winner, 0 if theme is Theme.BAD_TRADE else key, len(taking.moves), (), motif.stake)
        fact = replace(fact, line=tuple(taking.moves), gain=won, prey=squares, weight=min(gain.net, 2 * motif.stake))
        # Nor is it a pawn that is won, where a piece is taken and cannot be taken back.
        understated = motif.stake == 1 and pieces != (chess.PAWN,) and gain.net >= VALUES[chess.KNIGHT]
        elsewhere = any(reply.to_square not in squares for reply in line.moves[key + 1 : key + 2])
        countered = elsewhere and gain.net < motif.stake and line.victim(key + 1) not in (None, chess.PAWN)
        forced = motif.stake <= gain.net + 1 and not (understated or countered)
    else:
        forced = at == key and line.blows[-1:] <= [key + 2] and len(line.moves) <= key + AT_ONCE
        if not pieces:  # With no motif to show why, only an exchange on one square is plain to see.
            forced = bool(line.victim(key)) and len({move.to_square for move in line.moves[key:]}) == 1
        # A defender who is lost anyway gives up more than is forced.
        exact = forced or gain.net <= VALUES[chess.KNIGHT] or bool(set(gain.won[:1]) & set(pieces))
        exact = exact and gain.exact and not (gain.given and len(line.moves) > key + AT_ONCE + 2)
        # The engine may put off a recapture that a player would make at once.
        end = line.boards[-1]
        retakes = end.generate_legal_captures(to_mask=chess.BB_SQUARES[line.moves[-1].to_square])
        put_off = key + 1 < len(line.moves) and end.turn != line.winner and any(exchange(end, m) > 1 for m in retakes)
        fact = replace(fact, gain=replace(gain, exact=exact and not put_off), prey=line.prey, weight=gain.net)
    return fact if forced else replace(fact, certainty=Certainty.LIKELY)
