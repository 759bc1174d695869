"""A piece is simply taken: it has no guard, or too few, or it took on a square that was too well guarded."""

import chess

from chessrank_desktop.coach.combination import Motif
from chessrank_desktop.coach.geometry import Strike, at_stake
from chessrank_desktop.coach.playout import Capture
from chessrank_desktop.coach.theme import Theme
from chessrank_desktop.scoring.exchange import VALUES, exchange

TAKES, ATTACKS = "takes", "attacks"
"""The details of a piece that falls later in a line, and so was not hanging yet."""


def capture(strike: Strike, last: Capture | None) -> list[Motif]:
    """`last` is what the other side has just taken. To take back no more than that is no motif."""
    square, piece = strike.square, strike.before.piece_type_at(strike.square)
    if not (piece and strike.taken):
        return []
    paid = VALUES[last.piece] if last and last.square == square else 0
    stake = at_stake(strike.before, square) and min(VALUES[piece], exchange(strike.before, strike.move)) - paid
    if stake <= 0:
        return []
    themes = [Theme.BAD_TRADE] if paid else []
    if not strike.after.is_attacked_by(not strike.color, square):
        themes.append(Theme.HANGING_PAWN if piece == chess.PAWN else Theme.HANGING_PIECE)
    themes = themes or [Theme.UNDERDEFENDED]
    return [Motif(theme, strike.at, (square,), (piece,), prey=(square,), stake=stake) for theme in themes]
