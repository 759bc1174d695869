"""What the human model adds to a verdict. It speaks only where that tells the player something."""

import chess

from chessrank_desktop.base.sentence import MoveLink, Sentence, fill
from chessrank_desktop.human import findability
from chessrank_desktop.human.files import DOWNLOAD_BYTES
from chessrank_desktop.human.findability import LIKELY, OUT_OF_REACH, PLAIN_GAIN, UNCHECKED, Checked, Trap
from chessrank_desktop.human.level import Level, LevelOrigin
from chessrank_desktop.human.rating import Ratings
from chessrank_desktop.human.view import HumanView, MoveView
from chessrank_desktop.review import terms
from chessrank_desktop.review.words import rating_range
from chessrank_desktop.scoring.exchange import exchange
from chessrank_desktop.scoring.label import PRAISED, SERIOUS_ERRORS, Label
from chessrank_desktop.scoring.rating import Scale
from chessrank_desktop.scoring.review import Review, Verdict
from chessrank_desktop.scoring.win import mates
from chessrank_desktop.system.language import _

OFFER = _(
    "Maia is a program that plays like a person. It shows how many players at your level would find a move, and "
    "you can play against it. The download is {megabytes} MB."
).format(megabytes=round(DOWNLOAD_BYTES / 1e6))
NO_CHESS960 = _("Maia does not know Chess960.")
CHART_TITLE = _("What players choose, by Lichess rating")

_RARE_FIND = 0.15
"""Below this, a chance reads as 1 in 10 or fewer."""


def remarks(
    review: Review, view: HumanView, ply: int, checked: Checked = UNCHECKED, player: chess.Color | None = None
) -> Sentence:
    """One at most, and none for most moves. Only `player` is praised as "you". Unknown, both sides get advice."""
    verdict, seen = review.verdicts[ply], view.plies[ply]
    if not verdict or not seen or verdict.merit is Label.FORCED:
        return Sentence()
    own, trap = player in (None, verdict.color), findability.trap_at(review, view, ply, checked)
    if findability.is_sound(verdict):
        avoided = _trap_avoided(verdict, trap, player) if trap and own else None
        return _rare_find(verdict, seen, player) or avoided or _trap_set(review, view, ply, checked)
    if own and findability.is_plain_blunder(review, verdict):
        share = findability.known_to_avoid(review, view, ply, checked)
        template = _("{count} out of 10 players at your level would have avoided this.")
        return fill(template, count=odds(share)[0]) if share >= _RARE_FIND else Sentence()
    if verdict.merit in SERIOUS_ERRORS and seen.played.chance >= LIKELY:
        return _common_error(verdict, seen, own=own, trapped=bool(trap and trap.sprung))
    return _how_avoidable(review, view, ply, checked) if own else Sentence()


def level_note(level: Level) -> str:
    """Where the level comes from, and which network answers for it."""
    origin = {
        LevelOrigin.SETTING: _("The level is {rating} on Lichess's scale, as you set it."),
        LevelOrigin.TAG: _("The rating given with the game is worth {rating} on Lichess's scale."),
        LevelOrigin.ESTIMATE: _("The level is {rating} on Lichess's scale, estimated from this game."),
        LevelOrigin.DEFAULT: _("The level is taken as {rating} on Lichess's scale, since this game does not tell."),
    }
    return " ".join(filter(None, (origin[level.origin].format(rating=level.rating), nearest_note(level))))


def nearest_note(level: Level) -> str:
    """Empty where a network knows this level."""
    note = _("Maia knows ratings from 1100 to 1900, so the nearest, {network}, is used.")
    return note.format(network=level.network) if level.stands_in else ""


def refined_sentence(ratings: Ratings) -> str:
    sentence = _("With Maia's help, the rating estimate is {estimate} on Lichess's scale ({range}).")
    return sentence.format(estimate=ratings[Scale.LICHESS].estimate, range=rating_range(ratings[Scale.LICHESS]))


def odds(chance: float) -> tuple[int, int]:
    """As in 6 in 10, or 1 in 20. It is never all, and never finer than the networks can tell."""
    if chance >= _RARE_FIND:
        return min(9, int(chance * 10 + 0.5)), 10
    return 1, min((10, 20, 30, 50, 100), key=lambda total: abs(1 / total - chance))


def _rare_find(verdict: Verdict, seen: MoveView, player: chess.Color | None) -> Sentence:
    """A rare move is no feat where others were as good."""
    mattered = verdict.merit in PRAISED or (verdict.merit is Label.BEST and findability.only_move(verdict))
    if not mattered or seen.played.chance >= _RARE_FIND:
        return Sentence()
    if player is None:
        template = _("Only 1 in {total} players at this level finds this.")
    elif player == verdict.color:
        template = _("Only 1 in {total} players at your level finds this, and you did.")
    else:
        template = _("Only 1 in {total} players at your opponent's level finds this.")
    return fill(template, total=odds(seen.played.chance)[1])


def _common_error(verdict: Verdict, seen: MoveView, *, own: bool, trapped: bool) -> Sentence:
    if trapped:
        yours = _("{move} walks into a trap: {count} out of 10 players at your level fall for it.")
        theirs = _("{move} walks into a trap: {count} out of 10 players at your opponent's level fall for it.")
    else:
        yours = _("{move} is a common error: {count} out of 10 players at your level play it.")
        theirs = _("{move} is a common error: {count} out of 10 players at your opponent's level play it.")
    return fill(yours if own else theirs, move=_link(verdict, verdict.outcome.move), count=odds(seen.played.chance)[0])


def _how_avoidable(review: Review, view: HumanView, ply: int, checked: Checked) -> Sentence:
    """An error is excused only where hardly anyone finds the one sound move, and nothing plain was overlooked."""
    verdict, seen = review.verdicts[ply], view.plies[ply]
    if not verdict or not seen or not seen.best:
        return Sentence()
    best = _link(verdict, seen.best.move)
    if seen.best.chance >= LIKELY:
        template = _("You could have found {move}: {count} out of 10 players at your level do.")
        return fill(template, move=best, count=odds(seen.best.chance)[0])
    if natural := findability.natural_move(review, view, ply, checked):
        template = _("At least {count} out of {total} players at your level would have avoided this, as with {move}.")
        count, total = odds(findability.known_to_avoid(review, view, ply, checked))
        return fill(template, count=count, total=total, move=_link(verdict, natural.move))
    out_of_reach = seen.best.chance < OUT_OF_REACH and not _plain_to_see(verdict, seen.best.move)
    if out_of_reach and findability.only_move(verdict):
        template = _("{move} is an engine move, so don't worry: only 1 in {total} players at your level finds it.")
        return fill(template, move=best, total=odds(seen.best.chance)[1])
    return Sentence()


def _plain_to_see(verdict: Verdict, best: chess.Move) -> bool:
    outcome = verdict.outcome
    return outcome.before.mate() == 1 or mates(-outcome.after) or exchange(outcome.board, best) >= PLAIN_GAIN


def _trap_avoided(verdict: Verdict, trap: Trap, player: chess.Color | None) -> Sentence:
    if player is None:
        template = _("This avoids a trap: {count} out of 10 players at this level go wrong here with {move}.")
    else:
        template = _("You avoided a trap: {count} out of 10 players at your level go wrong here with {move}.")
    return fill(template, count=odds(trap.bait.chance)[0], move=_link(verdict, trap.bait.move))


def _trap_set(review: Review, view: HumanView, ply: int, checked: Checked) -> Sentence:
    trap = findability.trap_at(review, view, ply + 1, checked)
    if not trap or trap.set_at is None or not (reply := review.verdicts[trap.ply]):
        return Sentence()
    template = _("This sets a trap: {count} out of 10 opponents go wrong with {move}.")
    return fill(template, count=odds(trap.bait.chance)[0], move=_link(reply, trap.bait.move))


def _link(verdict: Verdict, move: chess.Move) -> MoveLink:
    return MoveLink(terms.san(verdict.outcome.board, move), verdict.ply, (move,))
