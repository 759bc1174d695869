"""Which of a move's ranked facts its reason tells. The words say these, and choose nothing themselves."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from chessrank_desktop.coach.fact import Certainty, Fact, Stance
from chessrank_desktop.coach.ranking import first, is_decisive
from chessrank_desktop.coach.situation import is_decided, pawns
from chessrank_desktop.coach.theme import TACTICAL, WRONG_WAYS, Theme
from chessrank_desktop.scoring.label import ERRORS
from chessrank_desktop.scoring.outcome import Outcome
from chessrank_desktop.scoring.review import Verdict
from chessrank_desktop.scoring.standing import Standing, standing

_REAL_HARM = 0.85
"""The least weight of a harm that is worth telling beside a missed win, and that needs no better move beside it."""
_REAL_ATTACK = 0.6
"""The least weight of what is told in a decided game, beside a loss of material, or beside an idea."""
_SLIGHT, _OUTWEIGHED = 0.57, 0.115
"""A fault below the one is left out where the better move's idea outweighs it by the other."""
_LONGEST_LINE = 8
"""In plies, of a loss that nothing on the board points to."""
_LASTING = (Theme.TRADE, Theme.PASSED_PAWN)
"""The quiet themes that matter even in a decided game."""
_FAR_MORE = 2.5
"""In pawns. One pawn does not account for a loss of this much."""


class FactsToTell(NamedTuple):
    """Of a move that was not the best."""

    harm: Fact | None
    chance: Fact | None
    """The point of the better move."""
    aside: Fact | None
    """What the better move attacks, where its point is a quiet idea."""
    attack: Fact | None
    """The attack on the king that `harm` begins, where the pawns that it takes are the least of it."""
    wrong_way: Fact | None
    """The right idea, with the wrong piece or in the wrong order."""
    chance_leads: bool
    """The better move wins something, and that is told first, with its cause."""

    @property
    def needs_better_move(self) -> bool:
        """Where the harm is plain, a better move with no point of its own is left to its arrow."""
        if self.wrong_way and self.wrong_way.theme == Theme.MOVE_ORDER:
            return bool(self.chance)
        plain = self.harm and (is_decisive(self.harm) or _is_real(self.harm, _REAL_HARM))
        return bool(self.chance or self.wrong_way or not plain)


def account(facts: Sequence[Fact], outcome: Outcome) -> FactsToTell:
    decisive = bool(facts) and is_decisive(facts[0])
    ways = (Theme.WRONG_PIECE,) if decisive else WRONG_WAYS
    wrong = next((fact for fact in facts if fact.theme in ways), None)
    chances = [fact for fact in facts if fact.stance is Stance.MISSES and fact.theme not in WRONG_WAYS]
    if (harm := first(facts, Stance.ALLOWS)) and harm.mate is not None:
        chances = [fact for fact in chances if fact.certainty is not Certainty.LIKELY]
    chance = next(iter(chances), None)
    leads = decisive and chance is facts[0]
    if leads:
        harm = harm if harm and _is_real(harm, _REAL_HARM) else None
    elif is_decided(outcome):
        harm = harm if harm and (harm.sequel or harm.theme in _LASTING or _is_real(harm, _REAL_ATTACK)) else None
        telling = (fact for fact in chances if decisive or fact.sequel or fact.theme in (*TACTICAL, *_LASTING))
        chance = next(telling, None)
    if harm and chance:
        if leads and chance.certainty is not Certainty.FORCED:
            leads = standing(outcome.after) >= Standing.EQUAL  # Whoever is worse now has allowed more than was missed.
        harm, chance = _side_by_side(harm, chance, leads=leads)
    aside = None
    if chance and chance.theme not in TACTICAL and not decisive:
        attacks = (fact for fact in chances if fact.theme == Theme.THREAT and fact.weight >= _REAL_ATTACK)
        aside = next((fact for fact in attacks if fact.prey[0] not in chance.squares), None)
    attack = None
    if harm and harm.takes_pawn and not tells_the_cost(harm, outcome):
        attack = next(filter(_is_hunt, facts), None)
    return FactsToTell(harm, chance, aside, attack, wrong, leads)


def _side_by_side(harm: Fact, chance: Fact, *, leads: bool) -> tuple[Fact | None, Fact | None]:
    """A slight one is left out beside a weighty one, and only one of the two lines is followed up."""
    worth_a_word = is_decisive(chance) or chance.weight >= _REAL_ATTACK or chance.theme in (Theme.DEFENCE, Theme.TRADE)
    if is_decisive(harm) and not worth_a_word:
        return harm, None
    if not (harm.theme in TACTICAL or harm.sequel) and harm.weight < min(chance.weight - _OUTWEIGHED, _SLIGHT):
        return None, chance
    if leads or not (harm.sequel or is_decisive(harm)):
        return replace(harm, sequel=None), chance
    return harm, replace(chance, sequel=None)


def told_first(facts: Sequence[Fact], verdict: Verdict) -> Fact | None:
    """The fact that the board marks."""
    if verdict.merit not in ERRORS:
        return next(iter(facts), None)
    told = account(facts, verdict.outcome)
    return told.chance if told.chance_leads else told.harm or told.chance


def _is_real(harm: Fact, least: float) -> bool:
    """Whether it is a tactic or an attack that can be seen, and not an idea or a loss deep in the engine's line."""
    slight = len(harm.line) > _LONGEST_LINE or (harm.gain is not None and harm.gain.net == 1)
    deep = harm.theme == Theme.MATERIAL and slight and not any(harm.aim or ())
    return (harm.theme in TACTICAL or _is_hunt(harm)) and (harm.mate is not None or harm.weight >= least) and not deep


def _is_hunt(fact: Fact) -> bool:
    return fact.stance is Stance.ALLOWS and fact.theme == Theme.KING_SAFETY and fact.weight >= _REAL_HARM


def purposes(facts: Sequence[Fact]) -> list[Fact]:
    """Of a good move: its first purpose, and beside it why nothing else would do, or the threat that it meets."""
    own = [fact for fact in facts if fact.stance is Stance.DOES]
    if not own:
        return []
    lead, *others = own
    only = [fact for fact in others if fact.theme == Theme.ONLY_MOVE]
    defences = [fact for fact in others if fact.theme == Theme.DEFENCE and not set(fact.squares) & set(lead.squares)]
    return [lead, *(only or ([] if is_decisive(lead) else defences))]


def tells_the_cost(fact: Fact, outcome: Outcome) -> bool:
    """Whether it says enough of what the move costs. A threat does not, nor a pawn where far more is lost."""
    if not is_decisive(fact) or fact.certainty is Certainty.VISIBLE:
        return False
    return not fact.gain or fact.gain.net > 1 or pawns(outcome.before) - pawns(outcome.after) < _FAR_MORE
