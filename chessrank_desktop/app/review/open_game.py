"""The open game: one tree of moves, a cursor in it, and changes that can be undone."""

from collections.abc import Callable, Hashable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import partial

import chess
import chess.pgn
from chess.pgn import ChildNode, GameNode

from chessrank_desktop.app.board.scene import Scene
from chessrank_desktop.app.model import Announcement, State
from chessrank_desktop.app.review.history import History, NodeContent, Snapshot
from chessrank_desktop.base.moves import MoveList
from chessrank_desktop.pgn.game import Game
from chessrank_desktop.pgn.tags import ANALYSIS, ANALYSIS_TAG
from chessrank_desktop.pgn.tree import main_line, set_prose, set_tag, tree_of

POSITION_TAGS = ("FEN", "SetUp", "Variant")
"""They say where the moves start, so they are not the player's to edit."""
_EXCLUSIVE_SIGNS = (range(1, 7), range(10, 20))
"""A move has one sign for its quality, and one for the position."""


class OpenGame(State):
    """Evaluations and verdicts are no part of it: they are looked up by node."""

    edited, moved = Announcement(), Announcement()
    """Unlike `changed`, each comes once the tree and the cursor are in order again."""

    def __init__(self, tree: chess.pgn.Game, *, entering: bool = False, played: int = 0) -> None:
        self.tree = tree
        self.cursor: GameNode = tree
        self.entering = entering or not tree.variations
        """A move at the end of the main line then extends it. Otherwise the moves played stay as they are."""
        self.played = played
        """How many moves the game had when the player began to enter more."""
        self._deleted_move: GameNode | None = None
        """One of those."""
        self.edits = 0
        """How many changes there have been, undone ones included."""
        self.history = History()
        self.main = self.first_main = main_line(tree)
        self._results: dict[MoveList, str] = {}
        """Those that the player gave to changed main lines."""
        self.main_nodes: list[GameNode] = []
        """By position."""
        self._positions: dict[GameNode, int] = {}
        self._boards: dict[GameNode, chess.Board] = {tree: tree.board()}
        self._sans: dict[ChildNode, str] = {}
        self._ahead: Sequence[chess.Move] = ()
        """The rest of a line that is being played through. Each step adds a move of it."""
        self._cut_off: dict[GameNode, ChildNode] = {}
        """By the end of a corrected line, the move that is no longer legal there."""
        self._contents: dict[GameNode, NodeContent] = {}
        """Always as the tree is, so that it can be copied in no time."""
        self._index([tree])

    @classmethod
    def of_line(cls, line: MoveList, tags: Mapping[str, str] | None = None) -> "OpenGame":
        """To be entered further, with the cursor at its end."""
        game = cls(tree_of(Game(0, tags or {}, line.until(0))))
        game.explore(line.moves, len(line.moves))
        game.history, game.edits = History(), 0
        return game

    @property
    def main_changed(self) -> bool:
        """Whether the main line is no longer the one played."""
        cut = self._deleted_move is not None and self.position(self._deleted_move) is None
        return (cut or not self.entering) and self.main != self.first_main

    @property
    def result(self) -> str:
        """The tag holds for the moves that it came with."""
        if self.main_changed:
            return self._results.get(self.main) or self.main.boards[-1].result()
        return self.tree.headers.get("Result", "*")

    @property
    def _analysis_tag(self) -> dict[str, str]:
        return {ANALYSIS_TAG: ANALYSIS} if self.main_changed else {}

    @property
    def cut_off(self) -> ChildNode | None:
        """The move at which the main line ends since a correction made it illegal."""
        return self._cut_off.get(self.main_nodes[-1])

    @property
    def scene(self) -> Scene:
        """At the cursor, with no marks."""
        return Scene(self.board(self.cursor), self.cursor.move if isinstance(self.cursor, ChildNode) else None)

    def position(self, node: GameNode) -> int | None:
        """None for a node in a variation."""
        return self._positions.get(node)

    def branch(self, node: GameNode) -> int:
        """The last position of the main line on the way to `node`."""
        return next(self._positions[each] for each in way_back(node) if each in self._positions)

    def board(self, node: GameNode) -> chess.Board:
        """It is shared: copy it before pushing a move."""
        unknown: list[ChildNode] = []
        while node not in self._boards and isinstance(node, ChildNode):
            unknown.append(node)
            node = node.parent
        board = self._boards[node]
        for each in reversed(unknown):
            board = self._boards[each] = board.copy(stack=False)
            self._sans[each] = board.san_and_push(each.move)
        return board

    def san(self, node: ChildNode) -> str:
        self.board(node)
        return self._sans[node]

    def line(self, node: GameNode) -> MoveList:
        if (position := self.position(node)) is not None:
            return self.main.until(position)
        return self.main.until(0).then(*_moves_to(node))

    def copy_later(self) -> Callable[[], chess.pgn.Game]:
        """It copies the tree as it is now, and may be called in another thread while this one is edited."""
        tags = dict(self.tree.headers, Result=self.result) | self._analysis_tag
        return partial(_copy, self.tree, tags, self._contents.copy())

    def record(self) -> Game:
        """The tags and the main line with its clocks, without the variations."""
        comments = tuple(" ".join(node.comments) for node in self.main_nodes[1:])
        return Game(0, dict(self.tree.headers), self.main, result=self.result, comments=comments)

    def go(self, node: GameNode) -> None:
        self._move(node, ())

    def go_to(self, position: int) -> None:
        self.go(self.main_nodes[max(0, min(position, len(self.main.moves)))])

    def forward(self) -> None:
        if self._ahead:
            self.explore((*self.line(self.cursor).moves, *self._ahead), self.cursor.ply() - self.tree.ply() + 1)
        else:
            self.go(self.cursor.next() or self.cursor)

    def back(self) -> None:
        if isinstance(node := self.cursor, ChildNode):
            self._move(node.parent, (node.move, *self._ahead) if self._ahead else ())

    def next_of(self, positions: Sequence[int], direction: int) -> GameNode | None:
        """The next of these positions of the main line, or past the last the first."""
        ordered, here = positions[::direction], self.branch(self.cursor)
        onwards = [each for each in ordered if (each - here) * direction > 0] or ordered
        return self.main_nodes[onwards[0]] if onwards else None

    def next_variation(self) -> None:
        """Goes round the moves that were played or tried in the place of the one shown."""
        if isinstance(node := self.cursor, ChildNode):
            others = node.parent.variations
            self.go(others[(others.index(node) + 1) % len(others)])

    def play(self, move: chess.Move) -> None:
        if self._ahead and self._ahead[0] == move:
            self.forward()
        elif self.entering and self.cursor.is_end() and (wrong := self._cut_off.get(self.cursor)):
            with self._changing(self.cursor):
                self.cursor = self.cursor.add_variation(move)
                self._copy_on(wrong, self.cursor)
        else:
            self._extend(self.cursor, [move])

    def can_correct(self, node: GameNode) -> bool:
        """Whether `node` was tried in the place of a move of the main line."""
        if not isinstance(node, ChildNode) or self.position(node.parent) is None:
            return False
        return node.is_end() and node.move != node.parent.variations[0].move

    def correct(self, node: GameNode) -> None:
        """It was this move that was played. The later moves follow it for as long as they are legal.

        If some are not, the old line stays as a variation, and they are tried again after the next move is put right.
        """
        assert isinstance(node, ChildNode)
        parent, wrong = node.parent, node.parent.variations[0]
        with self._changing(parent, node):
            parent.promote_to_main(node)
            if self._copy_on(wrong, node):
                parent.remove_variation(wrong)

    def explore(self, moves: Sequence[chess.Move], count: int) -> None:
        """Go to the position after `count` of `moves`, which begin at the start. Stepping then follows the rest."""
        here = self.line(self.cursor).moves
        if count > len(here) and tuple(moves[: len(here)]) == here:
            self._extend(self.cursor, moves[len(here) : count])  # Another variation may have the same moves.
        else:
            self._extend(self.tree, moves[:count])
        self._ahead = moves[count:]

    def promote(self, node: GameNode, *, to_main: bool = False) -> None:
        """Move the variation that holds `node` up by one place, or make it the main line."""
        starts = [each for each in way_back(node) if isinstance(each, ChildNode) and not each.is_main_variation()]
        starts = starts if to_main else starts[:1]
        with self._changing(*(start.parent for start in starts)):
            for start in starts:
                (start.parent.promote_to_main if to_main else start.parent.promote)(start)

    def delete(self, node: GameNode) -> None:
        """With all the moves that follow it."""
        if isinstance(node, ChildNode):
            if 0 < (self.position(node) or 0) <= self.played:
                self._deleted_move = node
            with self._changing(node.parent):
                node.parent.remove_variation(node)
                self.cursor, self._ahead = node.parent if node in way_back(self.cursor) else self.cursor, ()

    def write_note(self, node: GameNode, text: str) -> None:
        with self._changing(node, series=node):
            set_prose(node, text)

    def toggle_sign(self, node: GameNode, nag: int) -> None:
        if isinstance(node, ChildNode):
            rivals = {each for signs in _EXCLUSIVE_SIGNS if nag in signs for each in signs} - {nag}
            with self._changing(node):
                node.nags = (node.nags - rivals) ^ {nag}

    def toggle_arrow(self, arrow: chess.pgn.Arrow) -> None:
        """As on Lichess: the same arrow again removes it, and another colour replaces it."""
        drawn = {(each.tail, each.head): each for each in self.cursor.arrows()}
        old = drawn.pop((arrow.tail, arrow.head), None)
        with self._changing(self.cursor):
            self.cursor.set_arrows([*drawn.values(), *([] if old and old.color == arrow.color else [arrow])])

    def clear_arrows(self, node: GameNode) -> None:
        with self._changing(node):
            node.set_arrows([])

    def set_tags(self, tags: Mapping[str, str], series: Hashable = None) -> None:
        """An empty value removes its tag."""
        tags = dict(tags)
        if self.main_changed and "Result" in tags:
            self._results[self.main] = tags.pop("Result")
            self._count_edit([], self.cursor)
        with self._changing(self.tree, series=series):
            for name, value in tags.items():
                if value and name not in POSITION_TAGS:
                    set_tag(self.tree, name, value)
                elif name not in POSITION_TAGS:
                    self.tree.headers.pop(name, None)
            self.tree.headers = chess.pgn.Headers({**chess.pgn.Headers(), **self.tree.headers})

    def set_entering(self, entering: bool) -> None:
        """The main line as it stands becomes the one to review."""
        result, analysis = self.result, self._analysis_tag
        self.entering, self.first_main = entering, self.main
        self.played, self._deleted_move = len(self.main.moves) if entering else 0, None
        self.set_tags({"Result": self.main.boards[-1].result() if result == "*" else result} | analysis)

    def undo(self) -> None:
        if self.history.can_undo:
            self._restored(self.history.undo())

    def redo(self) -> None:
        if self.history.can_redo:
            self._restored(self.history.redo())

    def _copy_on(self, old: GameNode, new: GameNode) -> bool:
        """Give `new` the notes of `old` and the moves after it. True if they all fit."""
        waiting, whole = [(old, new)], True
        while waiting:
            old, new = waiting.pop()
            new.comments, new.nags = [*old.comments, *new.comments], old.nags | new.nags
            for child in old.variations:
                if (move := self._same_move(child, self.board(new))) is None:
                    whole = False
                    if child.is_main_variation():
                        self._cut_off[new] = child
                        break
                else:
                    made = new.add_variation(move)
                    made.starting_comments = list(child.starting_comments)
                    waiting.append((child, made))
        return whole

    def _same_move(self, node: ChildNode, board: chess.Board) -> chess.Move | None:
        """Between the same squares, or else as it is written: after a correction Nf3 may start elsewhere."""
        origin = node.move.from_square
        if board.is_legal(node.move) and board.piece_at(origin) == self.board(node.parent).piece_at(origin):
            return node.move
        try:
            return board.copy(stack=False).parse_san(self.san(node))
        except ValueError:
            return None

    def _move(self, node: GameNode, ahead: Sequence[chess.Move]) -> None:
        before, self.cursor, self._ahead = self.cursor, node, ahead
        if node is not before:
            self.moved.emit()

    def _restored(self, snapshot: Snapshot) -> None:
        before, self.cursor, self._ahead = self.cursor, snapshot.cursor, ()
        self._count_edit([content.node for content in snapshot.contents], before)

    def _extend(self, node: GameNode, moves: Sequence[chess.Move]) -> None:
        for index, move in enumerate(moves):
            if node is self.main_nodes[-1] and not self.entering and isinstance(node, ChildNode):
                # PGN has one way to play on after a game's end: a variation that repeats its last move.
                twin = next((each for each in node.parent.variations[1:] if each.move == node.move), None)
                if twin is None:
                    return self._add(node.parent, (node.move, *moves[index:]))
                node = twin
            if not node.has_variation(move):
                return self._add(node, moves[index:])
            node = node.variation(move)
        return self.go(node)

    def _add(self, parent: GameNode, moves: Sequence[chess.Move]) -> None:
        with self._changing(parent):
            self.cursor, self._ahead = parent.add_line(moves), ()

    @contextmanager
    def _changing(self, *nodes: GameNode, series: Hashable = None) -> Iterator[None]:
        before = Snapshot.of(nodes, self.cursor)
        yield
        after = Snapshot.of(nodes, self.cursor)
        if after.contents != before.contents:
            self.history.record(before, after, series)
            self._count_edit(nodes, before.cursor)

    def _count_edit(self, nodes: Sequence[GameNode], cursor_before: GameNode) -> None:
        self._index(nodes)
        self.edits += 1
        self.edited.emit()
        if self.cursor is not cursor_before:
            self.moved.emit()

    def _index(self, changed: Sequence[GameNode]) -> None:
        """A note or a sign costs the same in a tree of any size."""
        waiting, reshaped = list(changed), False
        while waiting:
            node = waiting.pop()
            old, self._contents[node] = self._contents.get(node), NodeContent.of(node)
            reshaped |= old is None or old.variations != tuple(node.variations)
            waiting += [child for child in node.variations if child not in self._contents]
        if reshaped:
            self.main_nodes = [self.tree, *self.tree.mainline()]
            self._positions = {node: position for position, node in enumerate(self.main_nodes)}
            if (moves := tuple(self.tree.mainline_moves())) != self.main.moves:
                self.main = self.main.until(0).then(*moves)


def _copy(tree: GameNode, tags: Mapping[str, str], contents: Mapping[GameNode, NodeContent]) -> chess.pgn.Game:
    copy = chess.pgn.Game(tags)
    waiting: list[tuple[GameNode, GameNode]] = [(tree, copy)]
    while waiting:
        node, twin = waiting.pop()
        twin.comments, twin.nags = list(contents[node].comments), set(contents[node].nags)
        for child in contents[node].variations:
            made = twin.add_variation(child.move)
            made.starting_comments = list(child.starting_comments)
            waiting.append((child, made))
    return copy


def line_to(node: GameNode) -> MoveList:
    start = node.game().board()
    return MoveList(_moves_to(node), start.fen(), start.chess960)


def _moves_to(node: GameNode) -> tuple[chess.Move, ...]:
    return tuple(each.move for each in way_back(node) if isinstance(each, ChildNode))[::-1]


def way_back(node: GameNode) -> Iterator[GameNode]:
    """`node`, then each one before it, to the start."""
    yield node
    while node.parent is not None:
        node = node.parent
        yield node
