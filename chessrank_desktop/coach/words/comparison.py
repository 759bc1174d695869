"""A tried move against the move of the game."""

from collections.abc import Sequence

from chessrank_desktop.base.sentence import Sentence, fill
from chessrank_desktop.coach.fact import Fact, Stance
from chessrank_desktop.coach.ranking import is_decisive
from chessrank_desktop.coach.words.naming import LineText
from chessrank_desktop.scoring.label import ERRORS
from chessrank_desktop.scoring.review import Review, Verdict
from chessrank_desktop.system.language import _

_ABOUT_AS_GOOD = 2.0
"""In points of Win%."""


def comparison(tried: Verdict, tried_facts: Sequence[Fact], game: Review, game_facts: Sequence[Fact]) -> Sentence:
    """Whether it mends what the game's move got wrong. Its own reason says the rest."""
    if not (played := game.verdicts[tried.ply]):
        return Sentence()
    fault = next((fact for fact in game_facts[:1] if played.merit in ERRORS and is_decisive(fact)), None)
    if fault and len(fault.line) <= fault.key:
        fault = None
    same = fault is not None and any(is_decisive(each) and _key(each) == _key(fault) for each in tried_facts)
    gained = played.loss - tried.loss
    if fault and same and fault.stance is Stance.ALLOWS:
        template = _("Like {played} in the game, it runs into {key}.")
    elif fault and same:
        template = _("Like {played} in the game, it misses {key}.")
    elif abs(gained) < _ABOUT_AS_GOOD and played.merit in ERRORS:
        template = _("It is no better than {played} in the game.")
    elif abs(gained) < _ABOUT_AS_GOOD:
        template = _("It is about as good as {played} in the game.")
    elif gained < 0:
        template = _("{played} in the game was better.")
    elif fault and fault.stance is Stance.ALLOWS:
        template = _("It is better than {played} in the game, which ran into {key}.")
    else:
        template = _("It is better than {played} in the game.")
    board = played.outcome.board
    key = fault and LineText(board, played.ply, fault.line[:2]).move(fault.key)
    return fill(template, played=LineText(board, played.ply, (played.outcome.move,)).move(0), key=key)


def _key(fact: Fact) -> tuple[object, ...]:
    return (fact.stance, *fact.line[fact.key : fact.key + 1])
