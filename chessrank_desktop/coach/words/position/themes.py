"""The name of each positional theme, and one habit that guards against an error of its kind."""

from collections.abc import Mapping

from chessrank_desktop.coach.theme import Theme
from chessrank_desktop.system.language import _, pgettext

THEME_NAMES: Mapping[str, str] = {
    Theme.DEVELOPMENT: pgettext("theme", "Development"),
    Theme.TEMPO: pgettext("theme", "Lost time"),
    Theme.PAWN_GRAB: pgettext("theme", "Pawn grabbing"),
    Theme.INITIATIVE: pgettext("theme", "Initiative"),
    Theme.CENTRE: pgettext("theme", "The centre"),
    Theme.CASTLING: pgettext("theme", "Castling"),
    Theme.KING_SAFETY: pgettext("theme", "King safety"),
    Theme.KING_ATTACK: pgettext("theme", "Attack on the king"),
    Theme.OPEN_FILE: pgettext("theme", "Open file"),
    Theme.SEVENTH_RANK: pgettext("theme", "Seventh rank"),
    Theme.OUTPOST: pgettext("theme", "Outpost"),
    Theme.BISHOP_PAIR: pgettext("theme", "Bishop pair"),
    Theme.BAD_BISHOP: pgettext("theme", "Bad bishop"),
    Theme.WEAK_PAWN: pgettext("theme", "Weak pawn"),
    Theme.PASSED_PAWN: pgettext("theme", "Passed pawn"),
    Theme.PAWN_BREAK: pgettext("theme", "Pawn break"),
    Theme.ACTIVITY: pgettext("theme", "Piece activity"),
    Theme.PRESSURE: pgettext("theme", "Pressure"),
    Theme.PINNING: pgettext("theme", "Positional pin"),
    Theme.PROPHYLAXIS: pgettext("theme", "Stopping plans"),
    Theme.SPACE: pgettext("theme", "Space"),
    Theme.TRADE: pgettext("theme", "Trading pieces"),
    Theme.ACTIVE_KING: pgettext("theme", "Active king"),
    Theme.OPPOSITION: pgettext("theme", "The opposition"),
}

_DEVELOP = _("Bring out each piece once, and castle, before you start anything else.")
_ACTIVE = _("Before you move a piece, ask what it is doing where it stands, and what it will do there.")
_PAWNS = _("Pawns cannot go back: before a pawn move or a trade, picture the pawns that will be left.")
_TRADE = _("Before a trade, ask whose remaining pieces it helps.")
_BREAK = _("Look for the pawn moves that can open the position, your own and your opponent's.")
_FORCING = _("Look at the checks and captures of both sides before you settle for a quiet move.")
ADVICE: Mapping[str, str] = {
    **dict.fromkeys((Theme.DEVELOPMENT, Theme.CASTLING), _DEVELOP),
    **dict.fromkeys((Theme.ACTIVITY, Theme.PRESSURE, Theme.PINNING), _ACTIVE),
    **dict.fromkeys((Theme.WEAK_PAWN, Theme.OUTPOST), _PAWNS),
    **dict.fromkeys((Theme.TRADE, Theme.BISHOP_PAIR, Theme.BAD_BISHOP), _TRADE),
    **dict.fromkeys((Theme.CENTRE, Theme.PAWN_BREAK, Theme.SPACE), _BREAK),
    **dict.fromkeys((Theme.INITIATIVE, Theme.KING_ATTACK), _FORCING),
    **dict.fromkeys(
        (Theme.OPEN_FILE, Theme.SEVENTH_RANK), _("Take an open file before your opponent can get in on it.")
    ),
    Theme.TEMPO: _("Before you move, ask whether a pawn or a cheaper piece can chase one of yours."),
    Theme.PROPHYLAXIS: _("Ask where your opponent's pieces want to go, and whether you can stop them."),
    Theme.PASSED_PAWN: _("Stop a passed pawn early, and push your own."),
    Theme.PAWN_GRAB: _("Before you take a pawn, ask what your opponent will do with the time that it costs."),
    Theme.KING_SAFETY: _("While the enemy queen is on the board, look at every way to your king before you move."),
    Theme.ACTIVE_KING: _("In the endgame, the king is a fighting piece: bring it towards the pawns."),
    Theme.OPPOSITION: _("In a pawn ending, work out who gets the opposition before you move."),
}
