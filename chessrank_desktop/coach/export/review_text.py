"""Reviews as plain text."""

import chess

from chessrank_desktop.coach.moments import key_moments
from chessrank_desktop.coach.words.reasons import reason_text, slide_text
from chessrank_desktop.pgn.tags import Tags
from chessrank_desktop.review import terms
from chessrank_desktop.review.analysis import Answers
from chessrank_desktop.review.performance import Performance, performance
from chessrank_desktop.review.words import performance_sentence, rating_range
from chessrank_desktop.scoring.label import ERRORS, PRAISED, Label
from chessrank_desktop.scoring.review import Review, Side
from chessrank_desktop.system.language import _


def _side_lines(color: chess.Color, side: Side, played: Performance | None, familiar: bool) -> list[str]:
    ratings = [
        f"{terms.SCALES[scale]} {rating.estimate} ({rating_range(rating)})"
        for scale, rating in (side.rating or {}).items()
    ]
    text = _("{side}: accuracy {accuracy}; rating estimate {ratings}") if ratings else _("{side}: accuracy {accuracy}")
    counts = [f"{terms.label_name(label, familiar)} {side.counts[label]}" for label in Label if side.counts[label]]
    heading = text.format(side=terms.side(color), accuracy=terms.figure(side.accuracy), ratings=", ".join(ratings))
    return [heading, *([f"  {performance_sentence(played)}"] if played else []), f"  {', '.join(counts)}"]


def review_text(review: Review, familiar: bool, answers: Answers, tags: Tags, player: chess.Color | None) -> str:
    """The review must be complete. The `player` is "you"."""
    assert review.sides is not None
    lines = [" ".join(review.opening)] if review.opening else []
    for color in (chess.WHITE, chess.BLACK):
        lines += _side_lines(color, review.sides[color], performance(review, tags, color), familiar)
    for verdict in review.verdicts:
        if verdict and verdict.merit in ERRORS + PRAISED:
            name = terms.label_name(verdict.label, familiar) if verdict.label else ""
            move = terms.numbered(verdict.outcome.board, verdict.outcome.move)
            lines.append(f"{move:<12} {name:<12} {reason_text(review, verdict.ply, answers, familiar, player)}")
    lines += [slide_text(review, moment) for moment in key_moments(review) if moment.last_ply]
    return "\n".join(lines)
