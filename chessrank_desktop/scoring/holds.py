"""Whether a verdict survives a deeper search. This only marks a verdict: it never changes a label or a score."""

from chessrank_desktop.scoring.label import ERRORS, PRAISED, SERIOUS_ERRORS, Label
from chessrank_desktop.scoring.review import Review, Verdict

# An error may turn out one grade lighter, since a loss near a threshold crosses it with any change of depth.
_CONFIRMED_BY: dict[Label, tuple[Label, ...]] = {
    Label.BRILLIANT: (Label.BRILLIANT,),
    Label.GREAT: PRAISED,
    Label.INACCURACY: ERRORS,
    Label.MISTAKE: ERRORS,
    Label.MISS: ERRORS,
    Label.BLUNDER: SERIOUS_ERRORS,
}


def checkable(review: Review) -> list[Verdict]:
    """The errors, Greats and Brilliants, in the order played."""
    return [verdict for verdict in review.verdicts if verdict and verdict.merit in _CONFIRMED_BY]


def lines_needed(label: Label) -> int:
    """For the position before the move. Praise depends on the second line, and an error does not."""
    return 2 if label in PRAISED else 1


def holds(was: Label, now: Label) -> bool:
    """Whether the deeper label `now` confirms `was`. If it does not, `was` is doubtful."""
    return now in _CONFIRMED_BY.get(was, (was,))
