"""Positional facts as sentences, by the name of the feature.

The fields that a sentence may use:

- `whole` is the fact's line, `replies` is that without its first move, and `last` is its last move.
- `square` and `other` are the fact's first two squares, and `file` is the file of the first.
- `piece` stands on `square` once the line is played, and `taken` stood there before it. `behind` stands on `other`.
- `own` and `enemy` are the pieces that the line leaves each side. `own_minors` and `enemy_minors` are those of them
  that are knights and bishops.
- `side` made the move, and `opponent` did not.
"""

import chess

from chessrank_desktop.base.sentence import Sentence, fill, joined
from chessrank_desktop.coach.fact import Fact, Stance
from chessrank_desktop.coach.position import pieces
from chessrank_desktop.coach.words.naming import LineText, counted, piece_at
from chessrank_desktop.review import terms
from chessrank_desktop.scoring.review import Review
from chessrank_desktop.system.language import _

# Translators: "It" is the move. {piece}, {taken} and {behind} are objects of a verb, as in "the knight on f3".
_IDEAS = {
    "centralises_king": _("With no enemy queen to fear, the king joins the fight, and heads for the centre."),
    "king_approaches_pawn": _("The king goes after the pawn on {square}, which no pawn guards."),
    "takes_opposition": _("It takes the opposition, and bars the other king's way."),
    "activates": _("It finds work for a passive piece, which had few moves on {other}."),
    "centralises": _("In the centre the piece works on both wings, and no pawn can chase it at once."),
    "invades": _("It gets in among {opponent}'s men, and goes after {piece}."),
    "takes_post": _("It takes up a post in {opponent}'s half, where no pawn can chase the piece at once."),
    "reaches_seventh": _("It invades on the seventh rank, behind {opponent}'s lines."),
    "takes_long_diagonal": _("From the long diagonal, the bishop bears on the centre."),
    "reroutes": _("The piece is on its way to a better post on {square}."),
    "makes_way": _("It clears {square}, to make way for {last}."),
    "develops": _("Development comes first, while {side} still has a piece at home."),
    "frees_bishop": _("It opens the way for {piece} to come out."),
    "castles": _("It gets the king out of the centre, and lets the rook join in."),
    "prepares_castling": _("It clears the way for castling."),
    "joins_attack": _("It brings another piece into the attack, aiming at {square}, next to the king."),
    "storms": _("The pawn is marching on {opponent}'s king, to break open its shelter."),
    "hunts_king": _("It starts an attack on the king, which is driven to {square} after {whole}."),
    "draws_out_king": _("Taking back with {last} draws the king out of its shelter."),
    "sacrifices": _("It gives up the piece on {square} for the initiative, with {last} to follow."),
    "takes_open_file": _("It takes the open {file}-file, the rook's way into {opponent}'s position."),
    "contests_file": _("It stops {opponent} from having the open {file}-file alone."),
    "takes_half_open_file": _("Along the half-open file, the rook bears down on the pawn on {square}."),
    "doubles_rooks": _("It doubles the rooks, so that each backs the other on the {file}-file."),
    "takes_outpost": _("{square} is an outpost: no enemy pawn can ever drive the piece away."),
    "eyes_outpost": _("The knight eyes {square}, where no enemy pawn could drive it away."),
    "makes_passed_pawn": _("After {whole}, {side} has a passed pawn on {square}."),
    "pushes_passed_pawn": _("No pawn can stop this one, so {opponent}'s pieces will have to."),
    "blockades": _("It blockades the passed pawn on {square} before it can run."),
    "rook_behind_pawn": _("Behind the passed pawn on {square}, the rook covers each step that it takes."),
    "restrains_passed_pawn": _("It holds back the passed pawn on {square}, by covering {other}."),
    "escorts_passed_pawn": _("It prepares to push the passed pawn to {other}."),
    "opens_centre": _("It breaks the centre open while {opponent}'s king is still there."),
    "pries_open": _("It attacks the pawn on {square}, to break open the king's shelter."),
    "undermines": _("It undermines {piece}, by attacking the pawn on {other} that guards it."),
    "sheds_isolated_pawn": _("It aims to trade off the isolated pawn, before that becomes a target."),
    "opens_for_rook": _("It aims to trade pawns on {other}, and open the {file}-file for the rook."),
    "strikes_centre": _("It aims to break up {opponent}'s centre, by trading off the pawn on {square}."),
    "breaks": _("It is a pawn break: trading off the pawn on {square} would open lines."),
    "prepares_break": _("It prepares {last}, a pawn break against {square}."),
    "builds_centre": _("Side by side, the pawns on {square} and {other} take control of the centre."),
    "drives_back": _("It gains space, and drives {piece} from its post."),
    "cramps": _("It gains space, and keeps {piece} out of {other}."),
    "keeps_out": _("It keeps {piece} out of {other}."),
    "restrains": _("It gains space, and holds back the pawn on {square}, which would be lost on {other}."),
    "pins": _("It pins {piece} against {behind}."),
    "unpins": _("It frees {piece} from the pin."),
    "attacks_weak_pawn": _("It goes after the weak pawn on {square}, which has no pawn to guard it."),
    "breaks_shelter": _("After {whole}, the pawn on {other} no longer shelters {opponent}'s king."),
    "makes_luft": _("It gives the king a way out on {square}, against a mate on the back rank."),
    "steps_aside": _("It takes the king out of the line of the piece on {square}."),
    "tucks_king": _("It takes the king to a safer square, behind its pawns."),
    "leaves_back_rank": _("It takes the king off the back rank, before a rook or the queen can check it there."),
    "avoids_checks": _("It moves the king out of reach of a check on {square}."),
    "trades_when_ahead": _("{side} is ahead in material, so trading off {taken} brings the win closer."),
    "trades_when_better": _("{side} stands better, and trading off {taken} leaves {opponent} less to fight with."),
    "hunts_bishop": _("It goes after {taken}, to trade it off with {last}."),
    "trades_defender": _("The idea is to trade off {taken}, which guards {other}."),
    "trades_active_piece": _("The idea is to trade off {taken}, an active piece."),
    "trades_attacker": _("The idea is to trade queens, which takes the danger away from {side}'s king."),
    "trades_bad_bishop": _("The bishop was hemmed in by its own pawns, so it is worth trading for {taken}."),
    "breaks_bishop_pair": _("Trading off {taken} takes the bishop pair away from {opponent}."),
    "simplifies": _("The trade leaves {side} the better ending, with {own} against {enemy}."),
    "changes_minor_pieces": _("The trade leaves {side} with {own_minors} against {enemy_minors}."),
    "exchanges_queens": _("It takes the queens off, which suits {side} here."),
    "wins_pawn_ending": _("Once the pieces are traded, the pawn ending is won."),
    "doubles_enemy_pawns": _("After {replies}, {opponent} is left with doubled pawns on the {file}-file."),
    "isolates_enemy_pawn": _("After {replies}, {opponent} is left with an isolated pawn on {square}."),
    "undoubles_pawns": _("It gets rid of the doubled pawn on the {file}-file."),
}
"""What a move is for. Each is said of the move played and of the better one alike."""
# Translators: "It" is the move. {piece}, {taken} and {behind} are objects of a verb, as in "the knight on f3".
_FAULTS = {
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
"""What a move does to its own side, and what it lets the reply do."""
TEMPLATES = _IDEAS | _FAULTS


def sentence(fact: Fact, review: Review, ply: int) -> Sentence:
    text = LineText(review.game.boards[ply], ply, fact.line)
    own = int(fact.stance is Stance.ALLOWS and fact.detail in _IDEAS)  # The idea may be the reply's.
    start, end = text.boards[own], text.boards[-1]
    square, other = fact.squares[0], fact.squares[:2][-1]
    template, side = TEMPLATES[str(fact.detail)], terms.side_in_sentence(start.turn)
    said = fill(
        template,
        whole=text.span(own),
        replies=text.span(own + 1),
        last=text.move(len(fact.line) - 1),
        square=chess.square_name(square),
        other=chess.square_name(other),
        file=chess.FILE_NAMES[chess.square_file(square)],
        piece=piece_at(end, square),
        taken=piece_at(start, square),
        behind=piece_at(end, other),
        own=_men(end, pieces.of(end, start.turn)),
        enemy=_men(end, pieces.of(end, not start.turn)),
        own_minors=_men(end, pieces.minors(end, start.turn)),
        enemy_minors=_men(end, pieces.minors(end, not start.turn)),
        side=side,
        opponent=terms.side_in_sentence(not start.turn),
    )
    if own and "{whole}" not in template:
        return joined([fill(_("{side} can answer {move}."), side=side, move=text.move(1)), said])
    return joined([fill(_("{move} was best."), move=text.move(0)), said]) if fact.stance is Stance.MISSES else said


def _men(board: chess.Board, squares: chess.Bitboard) -> str:
    return counted(sorted(filter(None, map(board.piece_type_at, chess.scan_forward(squares))), reverse=True))
