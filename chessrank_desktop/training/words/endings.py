"""The name of each basic ending, and the rule that it teaches."""

from chessrank_desktop.system.language import _

_ENDINGS = {
    "two-rooks": (
        _("Mate with two rooks"),
        _("One rook fences the king in, and the other checks. Take turns, and keep both far from the king."),
    ),
    "queen-mate": (
        _("Mate with the queen"),
        _("Keep the queen a knight's move from the king until it is on the edge. Then bring your own king."),
    ),
    "no-stalemate": (
        _("Don't stalemate"),
        _("Leave a cornered king two squares to walk between, while your own king comes up."),
    ),
    "square": (
        _("The square of the pawn"),
        _("Picture a square from the pawn to its last rank. A king that steps inside it catches the pawn."),
    ),
    "rook-mate": (
        _("Mate with the rook"),
        _("Fence the king in with the rook, and bring your king. Check when the two kings face each other."),
    ),
    "king-in-front": (
        _("The king goes first"),
        _("Put your king in front of the pawn, facing the other king. Push the pawn only when the way is clear."),
    ),
    "opposition": (
        _("Defend with the opposition"),
        _("Stay in front of the pawn. Whenever the other king steps forward, face it with one square between."),
    ),
    "sixth-rank": (
        _("The king on the sixth rank"),
        _("Step to one side of the pawn. It must reach the seventh rank without giving check."),
    ),
    "straight-back": (
        _("Step straight back"),
        _("When you have to give way, go straight back from the pawn. Then you can face the king on either side."),
    ),
    "rook-pawn": (
        _("Against a rook's pawn"),
        _("Head for the corner in front of the pawn. Nothing can drive your king out of it."),
    ),
    "connected-pawns": (
        _("Two pawns side by side"),
        _("If the king takes the back pawn, the front one runs. So leave them alone, and bring your king."),
    ),
    "key-squares": (
        _("The key squares"),
        _("Your king must reach one of the three squares two ranks ahead of the pawn. Head for the farthest."),
    ),
    "knight-pawn": (
        _("The knight's pawn"),
        _("Take your king to the edge of the board. On the other side of the pawn, a stalemate is waiting."),
    ),
    "outside-passer": (
        _("The outside passed pawn"),
        _("Use the far pawn as bait. While the other king deals with it, yours takes the pawns on the other wing."),
    ),
    "breakthrough": (
        _("The breakthrough"),
        _("Start with the middle pawn. Give up two pawns to clear the way for the third."),
    ),
    "blocked-pawns": (
        _("Blocked pawns"),
        _("Attack the pawn from behind first. Guard your own pawn only once the other king attacks it."),
    ),
    "queen-against-pawn": (
        _("Queen against a pawn"),
        _("Check until the king has to stand in front of its pawn. Each time it does, bring your king a step nearer."),
    ),
    "bishop-pawn": (
        _("A bishop's pawn against the queen"),
        _("When you are checked, go into the corner. If the queen then takes the pawn, it is stalemate."),
    ),
    "philidor": (
        _("Philidor's defence"),
        _("Put your rook on rank 6. Once the pawn steps onto that rank, go far back and check from behind."),
    ),
    "lucena": (
        _("Lucena's bridge"),
        _("Check the king away, and put your rook on your fourth rank. There it can shield your king from checks."),
    ),
    "back-rank": (
        _("The back-rank defence"),
        _("Against a knight's pawn or a rook's pawn, keep your king in front of it and your rook on the back rank."),
    ),
    "rook-skewer": (
        _("The rook in front of its pawn"),
        _("Swing the rook to the other corner. If the pawn is taken, a check along the rank wins the rook."),
    ),
    "rook-behind": (
        _("The rook behind the pawn"),
        _("Keep your king on g7 or h7, and your rook behind the pawn. Check when the other king comes to guard it."),
    ),
    "cut-off": (
        _("Cut the king off"),
        _("Use the rook to keep the king from following its pawn. If the pawn runs alone, the rook picks it up."),
    ),
    "pawn-against-rook": (
        _("A pawn against a rook"),
        _("Walk the king and the pawn forward together, until the rook has to give itself up for the pawn."),
    ),
    "right-bishop": (
        _("The right bishop"),
        _("Your bishop covers the corner, so it can drive the king out. Leave that king a move until then."),
    ),
    "wrong-bishop": (
        _("The wrong bishop"),
        _("Run to the corner in front of the pawn. A bishop of the other colour can never drive you out."),
    ),
    "opposite-bishops": (
        _("Bishops of opposite colours"),
        _("Put your king in front of the pawn, where the other bishop cannot check it. Then move only your bishop."),
    ),
    "knight-against-pawn": (
        _("Knight against a pawn"),
        _("Cover a square in the pawn's way. When the knight is chased, look for a fork or a way back to that square."),
    ),
    "bishop-against-rook": (
        _("Bishop against a rook"),
        _("Keep your king in a corner that your bishop cannot reach, and block the checks with the bishop."),
    ),
    "knight-against-rook": (
        _("Knight against a rook"),
        _("Keep the knight beside your king, and both away from the corners."),
    ),
    "reti": (
        _("The king with two aims"),
        _("Walk along the diagonal. Each step chases the other pawn and comes nearer to your own."),
    ),
    "two-bishops": (
        _("Mate with two bishops"),
        _("Side by side, the bishops make a wall. With your king, push the other king to the edge and into a corner."),
    ),
}


def ending_name(key: str) -> str:
    return _ENDINGS[key][0]


def ending_rule(key: str) -> str:
    return _ENDINGS[key][1]
