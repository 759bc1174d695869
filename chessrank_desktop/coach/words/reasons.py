"""Why a move got its label. `account` chooses the facts, and this puts their sentences together."""

from collections.abc import Sequence

import chess

from chessrank_desktop.base.sentence import Sentence, fill, joined
from chessrank_desktop.coach.account import account, purposes, tells_the_cost, told_first
from chessrank_desktop.coach.fact import QUOTED_MATE, Fact, Stance
from chessrank_desktop.coach.moments import Moment
from chessrank_desktop.coach.ranking import facts_of, first, is_decisive
from chessrank_desktop.coach.situation import is_decided
from chessrank_desktop.coach.timing import MoveTime, Pressure
from chessrank_desktop.coach.words import naming
from chessrank_desktop.coach.words.facts import aside, fact_sentence, full_account, further
from chessrank_desktop.coach.words.naming import LineText
from chessrank_desktop.review import terms
from chessrank_desktop.review.analysis import Answers
from chessrank_desktop.scoring.label import ERRORS, SERIOUS_ERRORS, Label
from chessrank_desktop.scoring.outcome import Outcome
from chessrank_desktop.scoring.review import Review, Verdict
from chessrank_desktop.scoring.standing import Standing, standing
from chessrank_desktop.scoring.win import mates
from chessrank_desktop.system.language import _

# For a side, and for the player.
_FALLS_TO = {
    Standing.BETTER: (
        _("{side} is still better, but no longer winning."),
        _("You are still better, but no longer winning."),
    ),
    Standing.SLIGHTLY_BETTER: (_("{side} keeps only a slight edge."), _("You keep only a slight edge.")),
    Standing.EQUAL: (_("{side}'s advantage is gone."), _("Your advantage is gone.")),
    Standing.SLIGHTLY_WORSE: (_("{side} is now slightly worse."), _("You are now slightly worse.")),
    Standing.WORSE: (_("{side} is now clearly worse."), _("You are now clearly worse.")),
    Standing.LOSING: (_("{side} is now losing."), _("You are now losing.")),
}
_TURNS = (_("{side} was clearly better, and is now worse."), _("You were clearly better, and are now worse."))
_STAYS = {
    Standing.WINNING: (_("{side} is still winning."), _("You are still winning.")),
    Standing.BETTER: (_("{side} is still better."), _("You are still better.")),
    Standing.WORSE: (_("{side} was already worse."), _("You were already worse.")),
    Standing.LOSING: (_("{side} was already losing."), _("You were already losing.")),
}


def reason(
    review: Review, ply: int, facts: Sequence[Fact], familiar: bool = False, player: chess.Color | None = None
) -> Sentence:
    """Empty for a good move of which nothing is proved. `facts` are the move's own, as ranked. `player` is "you"."""
    verdict = review.verdicts[ply]
    if not verdict:
        return Sentence()
    if facts and facts[0].mate and mates(-verdict.outcome.before):
        line = LineText(verdict.outcome.board, ply, facts[0].line).span(1)
        return fill(_("Mate can no longer be stopped: {line}."), line=line)
    if verdict.merit in ERRORS:
        return _error(review, verdict, facts, player)
    if facts and facts[0].stance is not Stance.DOES and is_decisive(facts[0]):
        return joined([_error(review, verdict, facts, player), _mild_label(verdict, familiar)])
    said = [fact_sentence(fact, review, ply) for fact in purposes(facts)]
    if said and not is_decisive(facts[0]) and (answer := _answer_to_check(verdict.outcome)):
        said[0] = joined([answer, said[0]])
    if verdict.merit is Label.BOOK:
        return joined([*said[:1], _opening(review, verdict)])
    if verdict.merit is Label.GOOD or _delays_mate(verdict.outcome):
        return joined([*said[:1], better_sentence(review, ply, facts)])
    return joined(said)


def reason_text(
    review: Review, ply: int, answers: Answers | None = None, familiar: bool = False, player: chess.Color | None = None
) -> str:
    """For a caller that has no use for the facts or the links."""
    return str(reason(review, ply, facts_of(review, ply, answers), familiar, player))


def refutation(review: Review, ply: int, facts: Sequence[Fact], player: chess.Color | None = None) -> Sentence:
    """What is wrong with an error, without giving the better move away: for a wrong try at a puzzle."""
    verdict, harm, chance = review.verdicts[ply], first(facts, Stance.ALLOWS), first(facts, Stance.MISSES)
    if not verdict:
        return Sentence()
    if harm and is_decisive(harm):
        return full_account(harm, review, ply)
    if chance and is_decisive(chance):
        return fill(_("It lets a forced mate go.") if chance.mate is not None else _("There is more to be had."))
    said = joined([full_account(harm, review, ply) if harm else "", _cost(verdict, player)])
    return said or fill(_("There is a better move."))


def fault_sentence(review: Review, ply: int, facts: Sequence[Fact], player: chess.Color | None = None) -> Sentence:
    """The main thing that is wrong with an error. Empty where nothing is proved."""
    if not (facts and (verdict := review.verdicts[ply])):
        return Sentence()
    cost = "" if tells_the_cost(facts[0], verdict.outcome) else _cost(verdict, player)
    return joined([full_account(facts[0], review, ply, player), cost])


def better_sentence(review: Review, ply: int, facts: Sequence[Fact]) -> Sentence:
    """The better move and its point. Empty for the engine's first choice."""
    verdict, evaluation = review.verdicts[ply], review.positions[ply]
    if not (verdict and evaluation and evaluation.best.move) or verdict.outcome.first_choice:
        return Sentence()
    told = account(facts, verdict.outcome)
    if told.chance and told.chance_leads:
        return full_account(told.chance, review, ply)
    if told.chance:
        besides = aside(told.aside, review, ply) if told.aside else ""
        return joined([fact_sentence(told.chance, review, ply), further(told.chance, review, ply), besides])
    mate, text = verdict.outcome.before.mate() or 0, LineText(verdict.outcome.board, ply, evaluation.best.pv[:1])
    template = _("Best was {move}, which forces {mate}.") if 1 < mate <= QUOTED_MATE else _("Best was {move}.")
    return fill(template, move=text.move(0), mate=naming.mate(max(mate, 0)))


def _error(review: Review, verdict: Verdict, facts: Sequence[Fact], player: chess.Color | None) -> Sentence:
    ply, outcome, told = verdict.ply, verdict.outcome, account(facts, verdict.outcome)
    wrong = fact_sentence(told.wrong_way, review, ply) if told.wrong_way else ""
    harm = full_account(told.harm, review, ply, player, told.attack) if told.harm else ""
    better = better_sentence(review, ply, facts) if told.needs_better_move else ""
    if told.chance_leads and facts[0].mate is not None:
        return joined([better, harm])
    lead = told_first(facts, verdict)
    explained = lead is not None and (tells_the_cost(lead, outcome) or verdict.merit not in SERIOUS_ERRORS)
    cost = _cost(verdict, player) if is_decided(outcome) or not explained else ""
    if told.chance_leads and harm:
        return joined([wrong, better, harm, cost])
    return joined([wrong, harm, cost, better, "" if facts or is_decided(outcome) else _no_tactic(review, ply)])


def _no_tactic(review: Review, ply: int) -> str:
    """Said only where no check is in the air, and neither the better move nor the reply takes anything."""
    for index in (ply, ply + 1):
        evaluation = review.positions[index]
        line = LineText(review.game.boards[index], index, evaluation.best.pv[:1] if evaluation else ())
        if not line.moves or line.boards[0].is_capture(line.moves[0]) or any(board.is_check() for board in line.boards):
            return ""
    return _("The reason lies deeper than a short tactic.")


def _cost(verdict: Verdict, player: chess.Color | None = None) -> Sentence:
    """How the position stands now."""
    before, after = verdict.outcome.before, verdict.outcome.after
    if mates(before) and not mates(after):
        return fill(_("It lets a forced mate go."))
    template = (_FALLS_TO if standing(after) < standing(before) else _STAYS).get(standing(after), ("", ""))
    if standing(before) >= Standing.BETTER and Standing.LOSING < standing(after) < Standing.EQUAL:
        template = _TURNS
    return fill(template[verdict.color == player], side=terms.side_in_sentence(verdict.color))


def _delays_mate(outcome: Outcome) -> bool:
    before, after = outcome.before.mate() or 0, outcome.after.mate()
    return 0 < before <= QUOTED_MATE and (after is None or not 0 <= after < before)


def _answer_to_check(outcome: Outcome) -> str:
    """It comes before a quiet purpose, which is then not why the move was played."""
    board, move = outcome.board, outcome.move
    if not board.is_check() or board.is_capture(move):
        return ""
    return _("It steps out of check.") if move.from_square == board.king(board.turn) else _("It blocks the check.")


def _opening(review: Review, verdict: Verdict) -> str:
    names = [each.opening for each in review.verdicts[: verdict.ply + 1] if each and each.opening]
    new, known = _("The opening is “{name}” ({eco})."), _("This is still theory in “{name}” ({eco}).")
    return (new if verdict.opening else known).format(**names[-1]._asdict()) if names else ""


def _mild_label(verdict: Verdict, familiar: bool) -> str:
    if abs(standing(verdict.outcome.after)) < Standing.WINNING:
        return ""
    template = _("The move still counts as “{label}” because the game is already decided.")
    return template.format(label=terms.label_name(verdict.merit, familiar))


def slide_text(review: Review, slide: Moment) -> str:
    start, end = (review.game.boards[ply] for ply in (slide.ply, slide.last_ply or slide.ply))
    text = _("{side}'s moves {first} to {last} had no big mistake, but together cost {points:.0f}% in winning chances.")
    side = terms.side_in_sentence(start.turn)
    return text.format(side=side, first=start.fullmove_number, last=end.fullmove_number, points=slide.points)


def pressure_text(time: MoveTime) -> str | None:
    if time.pressure is None:
        return None
    haste = _("Played in haste: {spent}, with {left} on the clock.")
    text = haste if time.pressure is Pressure.HASTE else _("Played in time trouble, with {left} on the clock.")
    return text.format(spent=terms.duration(time.spent), left=terms.clock_text(time.left))
