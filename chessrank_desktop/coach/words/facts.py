"""The sentence of one fact."""

from collections.abc import Callable
from dataclasses import replace

import chess

from chessrank_desktop.base.sentence import Sentence, fill, joined
from chessrank_desktop.coach.fact import Fact
from chessrank_desktop.coach.theme import CAPTURES, DRAWS, MATES, TACTICAL, Theme
from chessrank_desktop.coach.words import position, tactics
from chessrank_desktop.coach.words.flaws import flaw_sentence
from chessrank_desktop.coach.words.motifs import HOW, how
from chessrank_desktop.coach.words.naming import LineText
from chessrank_desktop.scoring.review import Review
from chessrank_desktop.system.language import _

_AIMS = (Theme.MATERIAL, Theme.MATE_THREAT, Theme.THREAT, Theme.DEFENCE, Theme.LESSER_LOSS)
SENTENCES: dict[str, Callable[[Fact, LineText], Sentence]] = {
    **dict.fromkeys((*MATES, *CAPTURES, *_AIMS, *(theme for theme, _detail in HOW)), tactics.key_move),
    **dict.fromkeys(DRAWS, tactics.draw),
    Theme.IGNORED_THREAT: flaw_sentence,
    Theme.RECAPTURE: tactics.recapture,
    Theme.WRONG_PIECE: tactics.wrong_piece,
    Theme.MOVE_ORDER: tactics.move_order,
    Theme.SACRIFICE: tactics.sacrifice,
    Theme.ONLY_MOVE: tactics.only_move,
}


def fact_sentence(fact: Fact, review: Review, ply: int) -> Sentence:
    """It stands by itself. That of a `MISSES` fact names the better move."""
    if fact.theme not in TACTICAL:
        return position.sentence(fact, review, ply)
    alone = fact if fact.theme == Theme.IGNORED_THREAT else replace(fact, flaw=None)
    return SENTENCES[fact.theme](alone, LineText(review.game.boards[ply], ply, fact.line))


def full_account(
    fact: Fact, review: Review, ply: int, player: chess.Color | None = None, attack: Fact | None = None
) -> Sentence:
    """The cause, the key move with its consequence (or else `attack`), and why the natural defence fails."""
    board = review.game.boards[ply]
    cause = flaw_sentence(fact, LineText(board, ply, fact.line[:2]), player)
    if attack:
        return joined([cause, fact_sentence(attack, review, ply)])
    point = tactics.key_move(fact, LineText(board, ply, fact.line)) if cause else fact_sentence(fact, review, ply)
    return joined([cause, point, further(fact, review, ply)])


def further(fact: Fact, review: Review, ply: int) -> Sentence:
    """What the key move leads to, and why the natural defence fails."""
    board, parts = review.game.boards[ply], ((fact.sequel, tactics.sequel), (fact.rebuttal, tactics.rebuttal))
    return joined(say(part, LineText(board, ply, part.line)) for part, say in parts if part)


def aside(fact: Fact, review: Review, ply: int) -> Sentence:
    """What else a move does, once another sentence has named it."""
    text = LineText(review.game.boards[ply], ply, fact.line)
    return joined([fill(_("Besides, {point}."), point=how(fact, text, text.move(0))), further(fact, review, ply)])
