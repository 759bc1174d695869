"""What a move does to its own side, and what it lets the reply do, by the name of the feature."""

from chessrank_desktop.system.language import _

# Translators: "It" is the move. {piece}, {taken} and {behind} are objects of a verb, as in "the knight on f3".
FAULTS = {
    "gives_up_square": _("It stops guarding {square}, and {opponent} answers {last}."),
    "weakens_centre": _("It leaves a hole on {square}, which no pawn can guard again."),
    "blocks_centre_pawn": _("It blocks the pawn on {square}, which makes it harder to get the other pieces out."),
    "blocks_bishop": _("It gets in the way of {piece}, which has yet to come out."),
    "gives_up_centre": _("It gives up the centre, which the pawn on {square} was holding."),
    "gives_bishop_pair": _("It gives up a bishop for {taken}, and leaves {opponent} the bishop pair."),
    "helps_develop": _("The trade only helps {opponent}: {last} brings the piece on {other} to a better square."),
    "loses_castling": _("After {whole}, {side}'s king is in the middle and can no longer castle."),
    "invites_attack": _("It lets {opponent} go after the king, which is driven to {square} after {replies}."),
    "leaves_hole": _("It leaves a hole on {square}: no pawn can guard it again, and an enemy piece can settle there."),
    "concedes_passed_pawn": _("After {whole}, {opponent} has a passed pawn on {square}."),
    "lets_pawn_run": _("It lets {opponent}'s passed pawn run on to {square}."),
    "castles_into_attack": _("It castles into danger: the rook on {square} already bears down the {file}-file."),
    "loses_shelter": _("After {whole}, the pawn on {other} no longer shelters {side}'s king."),
    "is_chased": _("It loses time: {replies} drives away {piece}."),
    "grabs_pawn": _("The pawn on {square} is not worth the time that it takes: {opponent} answers {last}."),
    "trades_when_behind": _("It leads to a trade of pieces, and that helps {opponent}, who has more material."),
    "loosens_kingside": _("It weakens the kingside, and leaves {side}'s king with less cover there."),
    "brings_queen_early": _("It brings the queen out early, before the knights and bishops."),
    "trades_queens": _("It lets the queens come off, which suits {opponent}: {whole}."),
    "loses_pawn_ending": _("It lets the last pieces come off, and the pawn ending is lost."),
    "gets_doubled_pawns": _("After {whole}, {side} is left with doubled pawns on the {file}-file."),
    "gets_isolated_pawn": _("After {whole}, {side} is left with an isolated pawn on {square}."),
}
