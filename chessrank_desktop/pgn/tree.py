"""A game as python-chess's tree, which can be edited, and that tree as standard PGN."""

import re
from collections.abc import Iterator

import chess
import chess.pgn

from chessrank_desktop.base.moves import MoveList
from chessrank_desktop.pgn import comments
from chessrank_desktop.pgn.game import Game
from chessrank_desktop.pgn.parse import parse_with_tree
from chessrank_desktop.pgn.split import RawGame
from chessrank_desktop.pgn.tokens import is_double_forfeit, standard_result


def read_game(text: str, number: int = 1) -> Game:
    """One game's stored text. No limit applies, since the player may have added to it. Raises `GameError`."""
    return parse_with_tree(RawGame(number, text), limited=False)[0]


def read_tree(text: str) -> chess.pgn.Game:
    """As `read_game`."""
    return _with_tags(*parse_with_tree(RawGame(1, text), limited=False))


def tree_of(game: Game) -> chess.pgn.Game:
    """A new tree each time. A variation may repeat the move beside it: that is how a finished game is played on."""
    if game.text:
        return _with_tags(game, parse_with_tree(RawGame(game.number, game.text), limited=False)[1])
    tree = chess.pgn.Game()
    tree.add_line(game.moves.moves)
    return _with_tags(game, tree)


def _with_tags(game: Game, tree: chess.pgn.Game) -> chess.pgn.Game:
    for name, value in game.tags.items():
        if name not in ("FEN", "SetUp", "Variant"):
            set_tag(tree, name, value)
    if game.result != "*" or not is_double_forfeit(tree.headers["Result"]):
        tree.headers["Result"] = game.result
    if game.moves.chess960:
        tree.headers["Variant"] = "Chess960"
    if game.moves.chess960 or game.moves.start_fen != chess.STARTING_FEN:
        tree.headers.update(SetUp="1", FEN=game.moves.start_fen)
    return tree


def set_tag(tree: chess.pgn.Game, name: str, value: str) -> None:
    tree.headers[re.sub(r"[^A-Za-z0-9_]", "_", name).lstrip("_") or "Tag"] = " ".join(value.splitlines())


def main_line(tree: chess.pgn.Game) -> MoveList:
    start = tree.board()
    return MoveList(tuple(tree.mainline_moves()), start.fen(), start.chess960)


def every_node(tree: chess.pgn.GameNode) -> Iterator[chess.pgn.GameNode]:
    """Each comes before its variations, which the caller may still change. A long game is too deep for recursion."""
    waiting = [tree]
    while waiting:
        yield (node := waiting.pop())
        waiting += node.variations


def all_comments(node: chess.pgn.GameNode) -> list[str]:
    """Those before its move, and those after it."""
    return (node.starting_comments if isinstance(node, chess.pgn.ChildNode) else []) + node.comments


def prose_of(node: chess.pgn.GameNode) -> str:
    return comments.prose(node.comments)


def set_prose(node: chess.pgn.GameNode, text: str) -> None:
    """Commands such as the clock and arrows stay."""
    node.comments = comments.with_prose(node.comments, text)


def write_tree(tree: chess.pgn.Game) -> str:
    """English SAN. `read_tree` gives the same tree back, but for a starting comment where no variation starts."""
    return tree.accept(_Exporter()) + "\n"


class _Exporter(chess.pgn.StringExporter):
    def visit_comment(self, comment: str | list[str]) -> None:
        for text in [comment] if isinstance(comment, str) else comment:
            if written := comments.written_comment(text):
                super().visit_comment(written)

    def visit_result(self, result: str) -> None:
        super().visit_result(standard_result(result) or "*")
