"""A game's tree as the rows of a move list."""

from collections.abc import Iterator
from dataclasses import dataclass

from chess.pgn import ChildNode, GameNode

from chessrank_desktop.app.review.open_game import OpenGame
from chessrank_desktop.pgn.comments import prose
from chessrank_desktop.pgn.game import game_result
from chessrank_desktop.pgn.tree import prose_of
from chessrank_desktop.pgn.words import signs_text
from chessrank_desktop.review import terms


@dataclass(frozen=True, slots=True)
class MoveEntry:
    node: ChildNode
    text: str


@dataclass(frozen=True, slots=True)
class MainRow:
    number: int
    white: MoveEntry | None
    black: MoveEntry | None


@dataclass(frozen=True, slots=True)
class VariationRow:
    """Moves of a variation, up to the next note or fork."""

    depth: int
    entries: tuple[MoveEntry, ...]
    starts: bool
    """Whether the variation begins with it."""


@dataclass(frozen=True, slots=True)
class Note:
    depth: int
    text: str
    node: GameNode | None = None
    """None for text that cannot be edited here."""


Row = MainRow | VariationRow | Note


def rows_of(game: OpenGame, writing: GameNode | None = None, *, bare: bool = False) -> tuple[Row, ...]:
    """The node on which a note is being written has a row for it, even while it is empty.

    `bare` leaves out signs, notes and variations.
    """
    rows: list[Row] = [] if bare else list(_under(game, game.tree, 0, writing))
    for node in game.tree.mainline():
        if not bare and (lead := prose(node.starting_comments)):
            rows.append(Note(0, lead))
        board = game.board(node.parent)
        entry = MoveEntry(node, game.san(node) + ("" if bare else signs_text(node.nags)))
        if not board.turn and rows and isinstance(last := rows[-1], MainRow) and not last.black:
            rows[-1] = MainRow(last.number, last.white, entry)
        else:
            rows.append(MainRow(board.fullmove_number, *((entry, None) if board.turn else (None, entry))))
        rows += () if bare else _under(game, node, 0, writing)
    if (result := game_result(game.result, game.board(game.main_nodes[-1]))) != "*":
        rows.append(Note(0, result.replace("1/2", "½").replace("-", "–")))
    return tuple(rows)


def _under(game: OpenGame, node: GameNode, depth: int, writing: GameNode | None) -> Iterator[Row]:
    """A move's note, and the lines that were tried in its place."""
    if (text := prose_of(node)) or node is writing:
        yield Note(depth, text, node)
    if isinstance(node, ChildNode) and node.is_main_variation():
        for other in node.parent.variations[1:]:
            yield from _variation(game, other, depth + 1, writing)


def _variation(game: OpenGame, first: ChildNode, depth: int, writing: GameNode | None) -> Iterator[Row]:
    entries: list[MoveEntry] = []
    for node in (first, *first.mainline()):
        if lead := prose(node.starting_comments):
            yield Note(depth, lead)
        board = game.board(node.parent)
        number = terms.move_number(board.fullmove_number, board.turn) if board.turn or not entries else ""
        entries.append(MoveEntry(node, number + game.san(node) + signs_text(node.nags)))
        below, following = list(_under(game, node, depth, writing)), node.next()
        if below or not following or prose(following.starting_comments):
            yield VariationRow(depth, tuple(entries), entries[0].node is first)
            yield from below
            entries = []
