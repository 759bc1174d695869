"""The name of each cause of an error, and one habit against it."""

from chessrank_desktop.coach.cause import Cause
from chessrank_desktop.system.language import _

_CAUSES = {
    Cause.HUNG_PIECE: (
        _("Moved where it could be taken"),
        _("Before you let go of a piece, check what can take it on its new square."),
    ),
    Cause.LEFT_UNGUARDED: (
        _("Left something unguarded"),
        _("Before you move a piece, ask what it is guarding or shielding now."),
    ),
    Cause.IGNORED_THREAT: (_("Ignored a threat"), _("After each of your opponent's moves, ask what it threatens.")),
    Cause.MISCOUNTED_EXCHANGE: (
        _("Miscounted an exchange"),
        _("Count the attackers and the defenders, and their values, before a capture."),
    ),
    Cause.ALLOWED_TACTIC: (
        _("Walked into a tactic"),
        _("Picture your move played, and look for your opponent's checks, captures and threats."),
    ),
    Cause.LOST_MATERIAL: (
        _("Lost material a few moves later"),
        _("Work out your opponent's checks and captures to the end before you move."),
    ),
    Cause.ALLOWED_MATE: (
        _("Allowed a mate"),
        _("Before each move, look at every check that your opponent could give."),
    ),
    Cause.ALLOWED_DRAW: (
        _("Allowed a draw"),
        _("When you are winning, check your opponent's ways to a draw before each move."),
    ),
    Cause.MISSED_MATE: (_("Missed a mate"), _("When the enemy king is short of squares, try every check first.")),
    Cause.MISSED_MATERIAL: (
        _("Missed a capture"),
        _("After each of your opponent's moves, look for what it left undefended."),
    ),
    Cause.MISSED_TACTIC: (
        _("Missed a tactic"),
        _("Look at all your checks, captures and threats before you choose a move."),
    ),
    Cause.OTHER: (_("Quiet errors"), _("When nothing is urgent, find your worst piece and give it a better square.")),
}


def cause_name(cause: Cause) -> str:
    return _CAUSES[cause][0]


def cause_advice(cause: Cause) -> str:
    return _CAUSES[cause][1]
