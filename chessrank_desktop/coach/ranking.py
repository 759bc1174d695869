"""Every fact of a move, the most important first. This is the one place that weighs facts against each other."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from enum import IntEnum

from chessrank_desktop.coach import detectors, position
from chessrank_desktop.coach.detectors.defence import parry
from chessrank_desktop.coach.fact import Certainty, Fact, Lapse, Stance
from chessrank_desktop.coach.flaw import flaw_of
from chessrank_desktop.coach.oracle import Oracle
from chessrank_desktop.coach.rebuttal import rebuttal
from chessrank_desktop.coach.sequel import sequel
from chessrank_desktop.coach.situation import Situation, situation
from chessrank_desktop.coach.theme import DRAWS, MATES, TACTICAL, WRONG_WAYS, Theme
from chessrank_desktop.review.analysis import Answers
from chessrank_desktop.scoring.label import Label
from chessrank_desktop.scoring.review import Review
from chessrank_desktop.scoring.standing import Standing, standing
from chessrank_desktop.scoring.win import mates

Facts = tuple[Fact, ...]


class Tier(IntEnum):
    DRAW = 0
    """A stalemate says more than the mate that it misses, or the piece that is given for it."""
    SACRIFICE = 1
    """It is what the label is for."""
    MATE = 2
    MATERIAL = 3
    POSITION = 4
    """Threats that win nothing yet and positional ideas, which their weights order."""


_TIERS: dict[Tier, Callable[[Fact], bool]] = {
    Tier.DRAW: lambda fact: fact.theme in DRAWS and fact.weight >= 1,
    Tier.SACRIFICE: lambda fact: fact.theme == Theme.SACRIFICE,
    Tier.MATE: lambda fact: fact.mate is not None,
    Tier.MATERIAL: lambda fact: fact.theme in TACTICAL and fact.weight >= 1,
    Tier.POSITION: lambda _fact: True,
}
# Within a tier, what is left of a fact's weight. The simplest true account wins.
_BY_CERTAINTY = {Certainty.FORCED: 1.0, Certainty.LIKELY: 0.9, Certainty.VISIBLE: 0.7}
_BY_DELAY = {0: 1.0, 2: 0.8}
"""By the plies from the key move to the point. A later point cannot be told in three plies."""
_TOO_LATE = 0.4
_BY_THEME: dict[str, float] = {Theme.MATERIAL: 0.6, Theme.MATE_THREAT: 1.2}
"""A gain with no motif says least, and a threat of mate says more than the fork that comes with it."""
_HARM = 1.1
"""Between equals, what the move allows comes before what it misses."""
_RUIN = 3.0
"""A bad position is explained by the piece that goes, not by the one that could have been won."""
_ALONE = 0.6
"""The weight of a sequel that has no fact to follow."""


def facts_of(review: Review, ply: int, answers: Answers | None = None) -> Facts:
    """Empty where nothing is proved. Without `answers`, the board and the review's own lines speak alone."""
    return consult(review, ply, Oracle(answers))


def consult(review: Review, ply: int, oracle: Oracle) -> Facts:
    if not (found := situation(review, ply, oracle)):
        return ()
    return _explained(found, _ranked(found, _detected(found, *detectors.DETECTORS, *position.DETECTORS)))


def fault_of(review: Review, ply: int) -> Fact | None:
    """An error's leading fact, as cheaply as it can be had: with no oracle, and nothing that ranks below it."""
    if not (found := situation(review, ply)):
        return None
    facts = _ranked(found, _detected(found, *detectors.DETECTORS))
    if not (facts and is_decisive(facts[0])):
        facts = _ranked(found, facts + _detected(found, *position.DETECTORS))
    return _with_flaw(found, facts[0]) if facts else None


def all_facts(review: Review, answers: Answers | None = None) -> tuple[Facts, ...]:
    """By ply."""
    return tuple(facts_of(review, ply, answers) for ply in range(len(review.verdicts)))


def first(facts: Sequence[Fact], *stances: Stance) -> Fact | None:
    return next((fact for fact in facts if fact.stance in stances), None)


def main_fault(facts: Sequence[Fact]) -> Fact | None:
    return first(facts, Stance.ALLOWS, Stance.MISSES)


def tier(fact: Fact) -> Tier:
    return next(tier for tier, fits in _TIERS.items() if fits(fact))


def is_decisive(fact: Fact) -> bool:
    """Whether it is about a mate, a draw or material, which a line can show."""
    return tier(fact) < Tier.POSITION


def _detected(found: Situation, *finders: Callable[[Situation], Iterable[Fact]]) -> list[Fact]:
    return [fact for detect in finders for fact in detect(found) if _belongs(fact, found)]


def _ranked(found: Situation, facts: list[Fact]) -> list[Fact]:
    """One fact for each theme and stance. Of equals, the one that was found first comes first."""
    best: dict[tuple[str, Stance], Fact] = {}
    for fact in sorted(facts, key=lambda fact: (tier(fact), -_worth(fact, found))):
        best.setdefault((fact.theme, fact.stance), fact)
    return list(best.values())


def _worth(fact: Fact, found: Situation) -> float:
    harm = _HARM if fact.stance is Stance.ALLOWS else 1
    match tier(fact):
        case Tier.MATE:
            return harm * (fact.theme in MATES) + harm
        case Tier.MATERIAL:
            ruin = Standing.WORSE if fact.weight >= 2 else Standing.LOSING
            told = _BY_THEME.get(fact.theme) or _BY_DELAY.get(fact.at - fact.key, _TOO_LATE)
            if fact.stance is Stance.ALLOWS and told >= _BY_DELAY[2] and standing(found.played.score) <= ruin:
                harm = _RUIN
            return fact.weight * _BY_CERTAINTY[fact.certainty] * told * harm
    # Where a move is no error, its own purpose leads.
    return fact.weight * harm + (fact.stance is Stance.DOES)


def _belongs(fact: Fact, found: Situation) -> bool:
    if found.is_error:
        return fact.stance is not Stance.DOES
    if mates(-found.played.score):
        # Nothing else matters any more. A mate too far off to count is likely to follow the better move too.
        return bool(fact.mate)
    if fact.stance is Stance.DOES:
        if found.label is Label.FORCED:
            return fact.theme == Theme.RECAPTURE or fact.mate == 1 or fact.theme in DRAWS
        return not fact.gain or fact.at <= 2
    if found.label not in (Label.GOOD, Label.EXCELLENT):
        return False
    # Once a game is decided, the engine gives material away that nothing forces it to.
    if is_decisive(fact):
        return fact.certainty is Certainty.FORCED
    return fact.stance is Stance.MISSES and found.label is Label.GOOD


def _explained(found: Situation, facts: list[Fact]) -> Facts:
    """The leading fact of each stance gets its sequel and its cause, and the better move its answer to the harm."""
    for stance in (Stance.ALLOWS, Stance.MISSES):
        facts = _with_sequel(found, facts, stance) if found.is_error else facts
        if lead := first([fact for fact in facts if fact.theme in TACTICAL], stance):
            told = _with_flaw(found, lead)
            if found.is_error and (lead is facts[0] or not is_decisive(facts[0])):
                told = replace(told, rebuttal=rebuttal(found, lead))
            facts[facts.index(lead)] = told
    harm = first(facts, Stance.ALLOWS)
    if harm:
        if answer := parry(found, harm):
            facts = [facts[0], *_ranked(found, [*facts[1:], answer])]
        if harm.flaw and harm.flaw.lapse in (Lapse.LEFT_ATTACKED, Lapse.IGNORED):
            facts.append(replace(harm, theme=Theme.IGNORED_THREAT))
    return tuple(facts)


def _with_sequel(found: Situation, facts: list[Fact], stance: Stance) -> list[Fact]:
    """With no fact to follow, it stands by itself."""
    lead = first([fact for fact in facts if fact.theme not in WRONG_WAYS], stance)
    later = sequel(found, stance, lead)
    if later and not (lead or first(facts, Stance.ALLOWS)):
        return [*facts, replace(later, weight=_ALONE)]
    return [replace(fact, sequel=later) if fact is lead else fact for fact in facts]


def _with_flaw(found: Situation, fact: Fact) -> Fact:
    concrete = fact.prey or fact.gain or (fact.at > fact.key and fact.pieces) or fact.mate is not None
    return replace(fact, flaw=flaw_of(found, fact)) if concrete else fact
