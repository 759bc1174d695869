"""The name of each theme, and one habit that guards against an error of its kind."""

from chessrank_desktop.coach.cause import Cause
from chessrank_desktop.coach.fact import Stance
from chessrank_desktop.coach.theme import Theme
from chessrank_desktop.coach.words.causes import cause_advice
from chessrank_desktop.system.language import _, pgettext

# Habits for what a move allows, and for what it misses.
_MATE = (cause_advice(Cause.ALLOWED_MATE), cause_advice(Cause.MISSED_MATE))
_BACK_RANK = (_("Give your king an escape square before your rooks leave the back rank."), _MATE[1])
_LOOSE = (cause_advice(Cause.HUNG_PIECE), cause_advice(Cause.MISSED_MATERIAL))
_FORCING = (cause_advice(Cause.LOST_MATERIAL), cause_advice(Cause.MISSED_TACTIC))
_DRAW = (cause_advice(Cause.ALLOWED_DRAW), _("When you are losing, look for perpetual check and stalemate."))
_FORK = (
    _("Keep your pieces defended, and watch for squares from which two of them can be attacked."),
    _("Look for a move that attacks two things at once, starting with checks."),
)
_LINES = (
    _("Take care when your king or queen shares a line with an enemy bishop, rook or queen."),
    _("Look along the lines that lead to the enemy king and queen, even through other pieces."),
)
_DEFENDER = (
    _("A piece with one defender is safe only while that defender can stay."),
    _("When one defender holds everything, look for a way to take it or draw it off."),
)
_TRAP = (
    _("Before a piece goes deep or to the edge, make sure that it has a way back."),
    _("When an enemy piece has few squares, look for a way to attack it."),
)
# Habits that serve for both.
_COUNT = cause_advice(Cause.MISCOUNTED_EXCHANGE)
_THREAT = cause_advice(Cause.IGNORED_THREAT)
_INTERMEZZO = _("A recapture is not forced: look for a check or a bigger threat first, for both sides.")
_WRONG_PIECE = _("When several pieces can take, picture the position after each capture.")
_PROMOTION = _("With a passed pawn on the board, count its moves to promotion at every turn.")
_DEVELOP = _("Bring out each piece once, and castle, before you start anything else.")
_ACTIVE = _("Before you move a piece, ask what it is doing where it stands, and what it will do there.")
_PAWNS = _("Pawns cannot go back: before a pawn move or a trade, picture the pawns that will be left.")
_TRADE = _("Before a trade, ask whose remaining pieces it helps.")
_BREAK = _("Look for the pawn moves that can open the position, your own and your opponent's.")
_INITIATIVE = _("Look at the checks and captures of both sides before you settle for a quiet move.")
_FILES = _("Take an open file before your opponent can get in on it.")
_TEMPO = _("Before you move, ask whether a pawn or a cheaper piece can chase one of yours.")
_PROPHYLAXIS = _("Ask where your opponent's pieces want to go, and whether you can stop them.")
_PASSED_PAWN = _("Stop a passed pawn early, and push your own.")
_PAWN_GRAB = _("Before you take a pawn, ask what your opponent will do with the time that it costs.")
_KING_SAFETY = _("While the enemy queen is on the board, look at every way to your king before you move.")
_ACTIVE_KING = _("In the endgame, the king is a fighting piece: bring it towards the pawns.")
_OPPOSITION = _("In a pawn ending, work out who gets the opposition before you move.")

THEMES: dict[str, tuple[str, str | tuple[str, str]]] = {
    Theme.MATE: (pgettext("theme", "Mate"), _MATE),
    Theme.BACK_RANK_MATE: (pgettext("theme", "Back-rank mate"), _BACK_RANK),
    Theme.SMOTHERED_MATE: (pgettext("theme", "Smothered mate"), _MATE),
    Theme.ARABIAN_MATE: (pgettext("theme", "Arabian mate"), _MATE),
    Theme.ANASTASIA_MATE: (pgettext("theme", "Anastasia's mate"), _MATE),
    Theme.BODEN_MATE: (pgettext("theme", "Boden's mate"), _MATE),
    Theme.HOOK_MATE: (pgettext("theme", "Hook mate"), _MATE),
    Theme.DOVETAIL_MATE: (pgettext("theme", "Dovetail mate"), _MATE),
    Theme.HANGING_PIECE: (pgettext("theme", "Hanging piece"), _LOOSE),
    Theme.HANGING_PAWN: (pgettext("theme", "Hanging pawn"), _LOOSE),
    Theme.UNDERDEFENDED: (pgettext("theme", "Too few defenders"), _COUNT),
    Theme.BAD_TRADE: (pgettext("theme", "Bad trade"), _COUNT),
    Theme.TRAPPED_PIECE: (pgettext("theme", "Trapped piece"), _TRAP),
    Theme.FORK: (pgettext("theme", "Fork"), _FORK),
    Theme.DOUBLE_ATTACK: (pgettext("theme", "Double attack"), _FORK),
    Theme.PIN: (pgettext("theme", "Pin"), _LINES),
    Theme.SKEWER: (pgettext("theme", "Skewer"), _LINES),
    Theme.DISCOVERED_ATTACK: (pgettext("theme", "Discovered attack"), _LINES),
    Theme.DOUBLE_CHECK: (pgettext("theme", "Double check"), _LINES),
    Theme.CAPTURING_DEFENDER: (pgettext("theme", "Removing the defender"), _DEFENDER),
    Theme.MATE_THREAT: (pgettext("theme", "Threat of mate"), _FORCING),
    Theme.LESSER_LOSS: (pgettext("theme", "Limiting the loss"), _COUNT),
    Theme.CHASING_DEFENDER: (pgettext("theme", "Driving off the defender"), _DEFENDER),
    Theme.DEFLECTION: (pgettext("theme", "Deflection"), _DEFENDER),
    Theme.ATTRACTION: (pgettext("theme", "Attraction"), _FORCING),
    Theme.INTERFERENCE: (pgettext("theme", "Interference"), _DEFENDER),
    Theme.INTERMEZZO: (pgettext("theme", "In-between move"), _INTERMEZZO),
    Theme.PROMOTION: (pgettext("theme", "Promotion"), _PROMOTION),
    Theme.MATERIAL: (pgettext("theme", "Winning material"), _FORCING),
    Theme.RECAPTURE: (pgettext("theme", "Recapture"), _COUNT),
    Theme.WRONG_PIECE: (pgettext("theme", "Taking with the wrong piece"), _WRONG_PIECE),
    Theme.MOVE_ORDER: (pgettext("theme", "Move order"), _FORCING),
    Theme.STALEMATE: (pgettext("theme", "Stalemate"), _DRAW),
    Theme.PERPETUAL_CHECK: (pgettext("theme", "Perpetual check"), _DRAW),
    Theme.REPETITION: (pgettext("theme", "Repetition"), _DRAW),
    Theme.INSUFFICIENT_MATERIAL: (pgettext("theme", "Too little material to mate"), _DRAW),
    Theme.FIFTY_MOVES: (pgettext("theme", "Fifty-move rule"), _DRAW),
    Theme.IGNORED_THREAT: (pgettext("theme", "Ignored threat"), _THREAT),
    Theme.THREAT: (pgettext("theme", "Threat"), _FORCING),
    Theme.DEFENCE: (pgettext("theme", "Defence"), _THREAT),
    Theme.SACRIFICE: (pgettext("theme", "Sacrifice"), _FORCING),
    Theme.ONLY_MOVE: (pgettext("theme", "Only move"), _FORCING),
    Theme.DEVELOPMENT: (pgettext("theme", "Development"), _DEVELOP),
    Theme.TEMPO: (pgettext("theme", "Lost time"), _TEMPO),
    Theme.PAWN_GRAB: (pgettext("theme", "Pawn grabbing"), _PAWN_GRAB),
    Theme.INITIATIVE: (pgettext("theme", "Initiative"), _INITIATIVE),
    Theme.CENTRE: (pgettext("theme", "The centre"), _BREAK),
    Theme.CASTLING: (pgettext("theme", "Castling"), _DEVELOP),
    Theme.KING_SAFETY: (pgettext("theme", "King safety"), _KING_SAFETY),
    Theme.KING_ATTACK: (pgettext("theme", "Attack on the king"), _INITIATIVE),
    Theme.OPEN_FILE: (pgettext("theme", "Open file"), _FILES),
    Theme.SEVENTH_RANK: (pgettext("theme", "Seventh rank"), _FILES),
    Theme.OUTPOST: (pgettext("theme", "Outpost"), _PAWNS),
    Theme.BISHOP_PAIR: (pgettext("theme", "Bishop pair"), _TRADE),
    Theme.BAD_BISHOP: (pgettext("theme", "Bad bishop"), _TRADE),
    Theme.WEAK_PAWN: (pgettext("theme", "Weak pawn"), _PAWNS),
    Theme.PASSED_PAWN: (pgettext("theme", "Passed pawn"), _PASSED_PAWN),
    Theme.PAWN_BREAK: (pgettext("theme", "Pawn break"), _BREAK),
    Theme.ACTIVITY: (pgettext("theme", "Piece activity"), _ACTIVE),
    Theme.PRESSURE: (pgettext("theme", "Pressure"), _ACTIVE),
    Theme.PINNING: (pgettext("theme", "Positional pin"), _ACTIVE),
    Theme.PROPHYLAXIS: (pgettext("theme", "Stopping plans"), _PROPHYLAXIS),
    Theme.SPACE: (pgettext("theme", "Space"), _BREAK),
    Theme.TRADE: (pgettext("theme", "Trading pieces"), _TRADE),
    Theme.ACTIVE_KING: (pgettext("theme", "Active king"), _ACTIVE_KING),
    Theme.OPPOSITION: (pgettext("theme", "The opposition"), _OPPOSITION),
}


def theme_name(theme: str) -> str:
    """As a heading: "Hanging piece". A theme that another release stored is shown as it stands."""
    return THEMES[theme][0] if theme in THEMES else theme


def advice(theme: str, stance: Stance) -> str:
    habit = THEMES[theme][1]
    return habit if isinstance(habit, str) else habit[stance is Stance.MISSES]
