"""A verdict's headline, and what each of a review's figures means."""

from chess.engine import PovScore

from chessrank_desktop.review import terms
from chessrank_desktop.review.performance import Performance
from chessrank_desktop.scoring.label import Label
from chessrank_desktop.scoring.rating import Rating
from chessrank_desktop.scoring.review import Side, Verdict
from chessrank_desktop.scoring.win import WinCurve, mates
from chessrank_desktop.system.language import _

ACCURACY = _("How close the moves came to the best ones, from 0 to 100. A big error costs more than many small ones.")
PHASE_ACCURACY = _("Accuracy in this part of the game alone.")
LICHESS_ACCURACY = _("Accuracy as Lichess works it out, for comparing with that site.")
ACPL = _("How much a move gave away on average. 100 is a whole pawn, so less is better.")
RATING = _(
    "A guess at the player's rating on {scale}, from the moves of this game alone. "
    "One game says little: the real rating is in the range four times out of five."
)
PERFORMANCE = _(
    "The player's rating, moved up for a good game and down for a bad one. "
    "It often jumps by 200 from one game to the next."
)
LAST_MOVE = _("There was a better move. The last move of a game is never called an error, but it counts in accuracy.")
NO_RATING = _("The game is too short to estimate a rating from.")

# With our name for the label, and with the familiar one.
_HEADLINES = {
    Label.BRILLIANT: (_("{move} is a Masterstroke"), _("{move} is Brilliant")),
    Label.GREAT: (_("{move} is a Key move"), _("{move} is Great")),
    Label.BEST: (_("{move} is the Top move"), _("{move} is Best")),
    Label.EXCELLENT: (_("{move} is Strong"), _("{move} is Excellent")),
    Label.GOOD: (_("{move} is Solid"), _("{move} is Good")),
    Label.BOOK: (_("{move} is Theory"), _("{move} is Book")),
    Label.FORCED: (_("{move} is Forced"), _("{move} is Forced")),
    Label.INACCURACY: (_("{move} is a Slip"), _("{move} is an Inaccuracy")),
    Label.MISTAKE: (_("{move} is an Error"), _("{move} is a Mistake")),
    Label.MISS: (_("{move} is a Missed win"), _("{move} is a Miss")),
    Label.BLUNDER: (_("{move} is a Howler"), _("{move} is a Blunder")),
}


def label_headline(move: str, label: Label, familiar: bool) -> str:
    """As in "18...Nxe4 is a Howler"."""
    return _HEADLINES[label][familiar].format(move=move)


def headline(verdict: Verdict, familiar: bool) -> str:
    move = terms.numbered(verdict.outcome.board, verdict.outcome.move)
    if verdict.label is None:
        return _("{move} ends the game").format(move=move)
    return label_headline(move, verdict.label, familiar)


def plain_remark(verdict: Verdict, best: str | None) -> str:
    """For a move that has no reason of its own."""
    if verdict.outcome.after.mate() == 0:
        return _("Checkmate.")
    if verdict.merit is Label.BOOK and verdict.opening:
        return "{name} ({eco}).".format(**verdict.opening._asdict())
    if verdict.merit is Label.EXCELLENT and verdict.outcome.settled:
        text = _("The result is the same either way.")
    else:
        text = terms.label_meaning(verdict.merit)
    return " ".join([text, _("Best was {move}.").format(move=best)]) if best else text


def rating_range(rating: Rating) -> str:
    return f"{rating.low}+" if rating.open else f"{rating.low}–{rating.high}"


def performance_sentence(found: Performance) -> str:
    # Translators: {estimate} and {rating} are ratings, such as 1250.
    text = _("Played like {estimate}: the usual accuracy for a rating of {rating} is {usual:.0f}.")
    return text.format(estimate=found.estimate, rating=found.rating, usual=found.usual_accuracy)


def performance_note(found: Performance, rating: Rating | None) -> str:
    """With the estimate that knows nothing of the player's own rating."""
    if not rating:
        return performance_sentence(found)
    alone = _("A guess from the moves alone, without that rating, is {estimate} ({range}).")
    return f"{performance_sentence(found)} {alone.format(estimate=rating.estimate, range=rating_range(rating))}"


def white_chances(score: PovScore, curve: WinCurve) -> str:
    """A caption, without a full stop."""
    white = score.white()
    if white.mate() == 0:
        return _("Checkmate")
    if white.is_mate():
        return _("White has a forced mate") if mates(white) else _("Black has a forced mate")
    return _("White's chances: {percent}").format(percent=f"{curve.percent(white) / 100:.0%}")


def phase_note(side: Side) -> str:
    """Why the game's accuracy, as shown, lies outside the range of its phases. Empty where it does not."""
    game = terms.rounded(side.accuracy)
    phases = [shown for value in side.phases.values() if (shown := terms.rounded(value)) is not None]
    if game is None or not phases or min(phases) <= game <= max(phases):
        return ""
    if game > max(phases):
        return _("The whole game scores above each phase: one bad move hurts more among a few moves than among many.")
    return _("The whole game is worked out by itself, so it can score below each of its parts.")
