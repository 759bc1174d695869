"""One reviewed game as an HTML page that needs nothing else."""

from collections.abc import Iterator, Sequence
from typing import Any

import chess
import chess.svg
from chess.pgn import ChildNode, GameNode
from markupsafe import Markup

from chessrank_desktop.coach.account import told_first
from chessrank_desktop.coach.fact import Fact, Stance
from chessrank_desktop.coach.marks import marks
from chessrank_desktop.coach.words.reasons import reason
from chessrank_desktop.coach.words.story import story
from chessrank_desktop.pgn.comments import prose
from chessrank_desktop.pgn.game import Game
from chessrank_desktop.pgn.marks import remove_ours
from chessrank_desktop.pgn.tree import prose_of, tree_of
from chessrank_desktop.pgn.words import result_text, signs_text
from chessrank_desktop.review import terms
from chessrank_desktop.review import words as verdicts
from chessrank_desktop.scoring.exchange import played
from chessrank_desktop.scoring.label import ERRORS, PRAISED, Label
from chessrank_desktop.scoring.review import Review
from chessrank_desktop.system.language import _
from chessrank_desktop.system.paths import resource
from chessrank_desktop.system.templates import templates

NodeData = dict[str, Any]
"""What the page shows at one node of the tree. `game.js` reads these."""


def game_html(
    game: Game, review: Review, facts: Sequence[Sequence[Fact]], side: chess.Color | None = None, familiar: bool = False
) -> str:
    """The review must be complete. `side` is the player's."""
    assert review.sides is not None
    stops = _stops(game)
    main = [stop for stop in stops if not stop["depth"]]
    for position, (stop, score) in enumerate(zip(main, review.scores, strict=True)):
        stop["chances"] = round(review.curve.shown(score.white()), 1) if score else 50
        stop["score"] = terms.score_text(score) if score else ""
        stop |= _judged(review, position - 1, facts[position - 1], familiar, side) if position else {}
    stops[0] |= {"headline": _("The story"), "text": list(map(str, story(game, review, facts, side, familiar)))}
    pieces = (chess.Piece(kind, color) for kind in chess.PIECE_TYPES for color in chess.COLORS)
    accuracies = {color: terms.figure(review.sides[color].accuracy) for color in chess.COLORS}
    page = templates().get_template("game.html")
    return page.render(
        stops=stops,
        main=main,
        flipped=side == chess.BLACK,
        players=[(terms.player_name(game, color), accuracy) for color, accuracy in accuracies.items()],
        result=result_text(game.outcome),
        opening=review.opening.name if review.opening else "",
        pieces={piece.symbol(): Markup(chess.svg.piece(piece)) for piece in pieces},
        badges={label: Markup(resource("badges", f"{label}.svg").read_text(encoding="utf-8")) for label in Label},
    )


def _judged(review: Review, ply: int, facts: Sequence[Fact], familiar: bool, side: chess.Color | None) -> NodeData:
    verdict, evaluation = review.verdicts[ply], review.positions[ply]
    if not verdict:
        return {}
    better = evaluation.best.move if evaluation and verdict.merit in ERRORS else None
    fact = told_first(facts, verdict)
    shown = marks(fact) if fact and fact.stance is Stance.ALLOWS else None
    return {
        "label": verdict.label,
        "notable": verdict.label in ERRORS + PRAISED,
        "headline": verdicts.headline(verdict, familiar),
        "text": [str(reason(review, ply, facts, familiar, side)) or verdicts.plain_remark(verdict, None)],
        "better": [better.from_square, better.to_square] if better else None,
        "threats": shown.arrows if shown else (),
        "squares": shown.squares if shown else (),
    }


def _stops(game: Game) -> list[NodeData]:
    tree = tree_of(game)
    remove_ours(tree)
    stops: dict[GameNode, NodeData] = {}
    boards: dict[GameNode, chess.Board] = {tree: tree.board()}
    for index, (depth, node) in enumerate(_in_written_order(tree)):
        stop = stops[node] = {"index": index, "depth": depth, "previous": 0, "next": index, "text": [], "move": []}
        arrows = [[each.tail, each.head, each.color] for each in node.arrows()]
        stop |= {"label": None, "notable": False, "arrows": arrows, "note": prose_of(node), "lead": ""}
        if isinstance(node, ChildNode):
            before, parent = boards[node.parent], stops[node.parent]
            boards[node] = played(before, node.move)
            written = terms.numbered(before, node.move) + signs_text(node.nags)
            squares = [node.move.from_square, node.move.to_square] if node.move else []
            stop |= {"previous": parent["index"], "headline": written, "move": squares}
            # Black's move needs no number straight after White's.
            follows = not before.turn and 0 < parent["index"] == index - 1 and parent["depth"] == depth
            stop["listed"] = written.partition("...")[2] if follows and not parent["note"] else written
            stop["lead"] = prose(node.starting_comments)
            parent["next"] = index if node.is_main_variation() else parent["next"]
        stop["pieces"] = {square: piece.symbol() for square, piece in boards[node].piece_map().items()}
    return list(stops.values())


def _in_written_order(tree: GameNode) -> Iterator[tuple[int, GameNode]]:
    """Each node with how deep in variations it is. A move's alternatives come before the move after it."""
    waiting = [(0, tree)]
    while waiting:
        depth, node = waiting.pop()
        yield depth, node
        waiting += [(depth, following) for following in node.variations[:1]]
        if isinstance(node, ChildNode) and node.is_main_variation():
            waiting += [(depth + 1, other) for other in reversed(node.parent.variations[1:])]
