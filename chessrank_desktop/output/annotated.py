"""A game with its review written into it, as PGN.

What is added carries a `[%chessrank ...]` mark, by which a later export takes it out again. The mark holds a checksum
of our words, so a comment that someone has edited since is theirs, and stays.
"""

import re
import zlib
from collections.abc import Sequence
from dataclasses import replace

import chess

from chessrank_desktop.games.game import Game, Node
from chessrank_desktop.games.write import write_game
from chessrank_desktop.scoring.label import ERRORS, Label
from chessrank_desktop.scoring.review import Review
from chessrank_desktop.wording import terms
from chessrank_desktop.wording.reasons import reason_text

_NAGS = {Label.GREAT: 1, Label.MISTAKE: 2, Label.MISS: 2, Label.BRILLIANT: 3, Label.BLUNDER: 4, Label.INACCURACY: 6}
_MOVE_NAGS = range(1, 7)
_MARK = re.compile(r"\[%chessrank (\d{1,3}),(\d{1,4}),([0-9a-f]{1,8})\]")
_LINE_MARK = "[%chessrank line]"
_EVAL = re.compile(r"\[%eval\s[^\]]*\]")
_BETTER_PLIES = 8


def annotated_pgn(game: Game, review: Review, engine: str, familiar: bool = False) -> str:
    """The review must be complete."""
    assert review.sides is not None
    white, black = (terms.figure(review.sides[color].accuracy) for color in (chess.WHITE, chess.BLACK))
    summary = f"Reviewed by ChessRank Desktop with {engine}. Accuracy: White {white}, Black {black}."
    game = without_review(game)
    nodes = tuple(_annotate(node, review, ply, familiar) for ply, node in enumerate(game.nodes))
    return write_game(replace(game, nodes=nodes, intro=(*game.intro, _marked(summary))))


def without_review(game: Game) -> Game:
    """The game less what an earlier export added. Its `text` stays as it was found."""
    return replace(game, nodes=tuple(map(_unannotated, game.nodes)), intro=tuple(_without_ours(game.intro)[0]))


def _unannotated(node: Node) -> Node:
    comments, old_nag = _without_ours(node.comments)
    nags = [nag for nag in node.nags if nag != old_nag or not old_nag]
    variations = [line for line in node.variations if not _is_ours(line)]
    return replace(node, comments=comments, nags=nags, variations=variations)


def _annotate(node: Node, review: Review, ply: int, familiar: bool) -> Node:
    comments = [rest for comment in node.comments if (rest := " ".join(_EVAL.sub("", comment).split()))]
    nags, variations = node.nags, list(node.variations)
    verdict, before = review.verdicts[ply], review.positions[ply]
    if verdict and before:
        label = verdict.label
        # The user's own opinion of the move is not contradicted by a second glyph.
        nag = _NAGS.get(label, 0) if label and not any(each in _MOVE_NAGS for each in nags) else 0
        words = [f"{terms.label_name(label, familiar)}." if label else "", reason_text(review, ply) or ""]
        comments.append(f"{_evaluation(review, ply + 1)} {_marked(' '.join(words), nag)}".strip())
        nags = [nag, *nags] if nag else nags
        if verdict.merit in ERRORS and before.best.pv and all(line[0].move != before.best.move for line in variations):
            variations.append(_better_line(verdict.outcome.board, before.best.pv))
    return replace(node, comments=comments, nags=nags, variations=variations)


def _evaluation(review: Review, position: int) -> str:
    score = review.scores[position]
    if score is None or score.white().mate() == 0:
        return ""
    white = score.white()
    return f"[%eval #{white.mate()}]" if white.is_mate() else f"[%eval {white.score(mate_score=0) / 100:.2f}]"


def _better_line(start: chess.Board, moves: Sequence[chess.Move]) -> list[Node]:
    board, nodes = start.copy(stack=False), []
    for move in moves[:_BETTER_PLIES]:
        number, color = board.fullmove_number, board.turn
        nodes.append(Node(move, board.san_and_push(move), number, color))
    nodes[-1].comments.append(_LINE_MARK)
    return nodes


def _is_ours(line: list[Node]) -> bool:
    """A line that the user has added to is theirs."""
    touched = any(node.before or node.nags or node.variations for node in line) or any(n.comments for n in line[:-1])
    return line[-1].comments == [_LINE_MARK] and not touched


def _checksum(words: Sequence[str]) -> str:
    return f"{zlib.crc32(' '.join(words).encode()) & 0xFFFF:x}"


def _marked(text: str, nag: int = 0) -> str:
    words = text.replace("{", "(").replace("}", ")").split()
    return " ".join([f"[%chessrank {nag},{len(words)},{_checksum(words)}]", *words])


def _without_ours(comments: Sequence[str]) -> tuple[list[str], int]:
    """The user's comments, and the glyph that an earlier export added."""
    kept, nag = [], 0
    for comment in comments:
        if mark := _MARK.search(comment):
            nag, count, words = int(mark[1]), int(mark[2]), comment[mark.end() :].split()
            theirs = words[count:] if _checksum(words[:count]) == mark[3] else words
            comment = " ".join([*comment[: mark.start()].split(), *theirs])
        kept += [comment] if comment else []
    return kept, nag
