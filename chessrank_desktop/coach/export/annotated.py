"""A game with its review written into it, as PGN. `pgn.marks` tells what is added from the player's own work."""

from collections.abc import Mapping, Sequence

import chess
import chess.pgn

from chessrank_desktop.coach.words.reasons import reason_text
from chessrank_desktop.pgn.game import Game
from chessrank_desktop.pgn.marks import EVAL, LINE_MARK, MOVE_VERDICTS, marked, remove_chesscom_verdict, remove_ours
from chessrank_desktop.pgn.tree import tree_of, write_tree
from chessrank_desktop.review import terms
from chessrank_desktop.review.analysis import Answers
from chessrank_desktop.scoring.label import ERRORS, PRAISED, Label
from chessrank_desktop.scoring.review import Review, Verdict
from chessrank_desktop.system.language import _

_NAGS = {Label.GREAT: 1, Label.MISTAKE: 2, Label.MISS: 2, Label.BRILLIANT: 3, Label.BLUNDER: 4, Label.INACCURACY: 6}
_BETTER_PLIES = 8


def annotated_pgn(
    game: Game,
    review: Review,
    engine: str,
    familiar: bool = False,
    *,
    every_move: bool = False,
    reasons: Mapping[int, str] | None = None,
    answers: Answers | None = None,
    player: chess.Color | None = None,
) -> str:
    """The review must be complete. It speaks of errors and praised moves, or of `every_move`.

    `reasons` has the sentence for each ply that has one. Without it, they are worked out here, with `answers`,
    and speak to the `player` as "you".
    """
    assert review.sides is not None
    tree = tree_of(game)
    remove_ours(tree)
    white, black = (terms.figure(review.sides[color].accuracy) for color in (chess.WHITE, chess.BLACK))
    summary = _("Reviewed by ChessRank Desktop with {engine}. Accuracy: White {white}, Black {black}.")
    tree.comments.append(marked(summary.format(engine=engine, white=white, black=black)))
    for node, verdict in zip(list(tree.mainline()), review.verdicts, strict=True):
        if verdict and (every_move or verdict.merit in ERRORS + PRAISED):
            ply = verdict.ply
            reason = reason_text(review, ply, answers, familiar, player) if reasons is None else reasons.get(ply)
            _comment(node, review, verdict, reason or "", familiar)
            if verdict.merit in ERRORS and (before := review.positions[ply]):
                _add_better_line(node.parent, before.best.pv[:_BETTER_PLIES])
    return write_tree(tree)


def _comment(node: chess.pgn.ChildNode, review: Review, verdict: Verdict, reason: str, familiar: bool) -> None:
    """The player's own glyph or evaluation is not contradicted by a second one. chess.com's gives way to ours."""
    remove_chesscom_verdict(node)
    label = verdict.label
    nag = _NAGS.get(label, 0) if label and not node.nags & MOVE_VERDICTS else 0
    has_eval = any(map(EVAL.search, node.comments))
    words = marked(f"{terms.label_name(label, familiar)}. {reason}" if label else reason, nag, keep_eval=has_eval)
    node.comments.append(words if has_eval else f"{_evaluation(review, verdict.ply + 1)} {words}".strip())
    if nag:
        node.nags.add(nag)


def _evaluation(review: Review, position: int) -> str:
    score = review.scores[position]
    if score is None or score.white().mate() == 0:
        return ""
    white = score.white()
    return f"[%eval #{white.mate()}]" if white.is_mate() else f"[%eval {white.score(mate_score=0) / 100:.2f}]"


def _add_better_line(parent: chess.pgn.GameNode, moves: Sequence[chess.Move]) -> None:
    if moves and not parent.has_variation(moves[0]):
        parent.add_line(moves, comment=LINE_MARK)
