"""The open game, its review as far as it has come, and the place in it."""

import chess
from PySide6.QtCore import QObject, Signal

from chessrank_desktop.base.moves import MoveList
from chessrank_desktop.coach.timing import MoveTime, move_times
from chessrank_desktop.engine.locate import EngineError
from chessrank_desktop.games.game import Game
from chessrank_desktop.output.annotated import without_review
from chessrank_desktop.review.analysis import Request, Stage
from chessrank_desktop.scoring.label import Label
from chessrank_desktop.scoring.review import Review
from chessrank_desktop.ui.backend import Update
from chessrank_desktop.ui.services import Services


class Session(QObject):
    """`line` is the game's moves, or a side line that leaves them at position `branch`.

    A position without a game has no moves of its own, so there the line that the user has entered is kept.
    """

    opened = Signal()
    reviewed = Signal()
    """The review has grown, stopped or failed."""
    moved = Signal()

    def __init__(self, services: Services, parent: QObject) -> None:
        super().__init__(parent)
        self.services = services
        self.game = Game(0, {}, MoveList())
        self.times: list[MoveTime | None] = []
        self.update: Update | None = None
        self.listed = self.game
        """What the move list shows: the game, or without one the line."""
        self.line = self.game.moves
        self.position = 0
        self.branch: int | None = None
        self._left_at = 0
        self._earlier_lines: list[tuple[MoveList, int]] = []
        self._request: Request | None = None
        self._keep = self._loaded = False
        services.backend.updated.connect(self._on_update)
        services.backend.failed.connect(self._on_failed)
        services.method_changed.connect(self._review_afresh)

    @property
    def has_game(self) -> bool:
        """False while a position is analysed on its own."""
        return bool(self.game.nodes)

    @property
    def review(self) -> Review | None:
        return self.update.review if self.update else None

    @property
    def running(self) -> bool:
        return self._request is not None

    @property
    def complete(self) -> bool:
        return self.update is not None and self.update.analysis.stage is Stage.DONE

    @property
    def board(self) -> chess.Board:
        return self.line.boards[self.position]

    @property
    def in_side_line(self) -> bool:
        return self.branch is not None

    @property
    def game_position(self) -> int:
        return self.position if self.branch is None else self.branch

    def open(self, game: Game, position: int = 0, *, keep: bool = True) -> None:
        """`keep` puts the game in the library."""
        game = without_review(game)  # The verdicts that an export wrote into it would show twice.
        self.game, self.listed, self.times, self.update = game, game, move_times(game), None
        self.line, self.branch, self.position = game.moves, None, min(position, len(game.nodes))
        self._keep, self._loaded = keep and self.has_game, True
        self._earlier_lines.clear()
        self.opened.emit()
        self.moved.emit()  # First, so that nothing found about the last position is shown with this one.
        self.start_review()

    def start_review(self) -> None:
        self.services.backend.cancel(self._request)
        self._request = Request(self.game.moves)
        self.services.backend.review(self._request, self.game if self._keep else None)
        self.reviewed.emit()

    def stop_review(self) -> None:
        self.services.backend.cancel(self._request)
        self._request = None
        self.reviewed.emit()

    def go(self, position: int) -> None:
        """To a position in the move list."""
        position = max(0, min(position, len(self.listed.nodes)))
        self._place(self.listed.moves, position, 0 if position and not self.has_game else None)

    def leave_side_line(self) -> None:
        self.go(self._left_at)

    def step(self, plies: int) -> None:
        position = min(self.position + plies, len(self.line.moves))
        if self.branch is None or position <= self.branch:
            self.go(position)
        else:
            self._place(self.line, position, self.branch)

    def play(self, move: chess.Move) -> None:
        if self.line.moves[self.position : self.position + 1] == (move,):
            self.step(1)
        else:
            self.explore(self.line.until(self.position).then(move), self.position + 1)

    def explore(self, line: MoveList, position: int) -> None:
        """Show `line` at `position`. Where that would be no step forwards, at its first move that is not the game's."""
        pairs = zip(line.moves, [*self.game.moves.moves, None], strict=False)
        branch = next((index for index, (theirs, ours) in enumerate(pairs) if theirs != ours), None)
        if branch is None or self.position < position <= branch:
            self.go(position)
        else:
            self._place(line, max(position, branch + 1), branch)

    def undo(self) -> None:
        """Take back the last change to the moves that were entered."""
        if self._earlier_lines:
            line, position = self._earlier_lines.pop()
            self.listed = self.game.with_moves(line)
            self.go(position)

    def go_to_moment(self, direction: int) -> None:
        self._go_round([moment.ply + 1 for moment in (self.update.moments if self.update else ())], direction)

    def go_to_label(self, color: chess.Color, label: Label) -> None:
        own = self.review.moves_of(color) if self.review else []
        self._go_round([verdict.ply + 1 for verdict in own if verdict.label is label], 1)

    def _go_round(self, positions: list[int], direction: int) -> None:
        ordered = positions[::direction]
        if ordered:
            self.go(next((each for each in ordered if (each - self.game_position) * direction > 0), ordered[0]))

    def _place(self, line: MoveList, position: int, branch: int | None) -> None:
        if (line, position) != (self.line, self.position):
            if self.branch is None:
                self._left_at = self.position
            if not self.has_game and line != self.listed.moves:
                self._enter(line)
            self.line, self.position, self.branch = line, position, branch
            self.services.backend.give_way()
            self.moved.emit()

    def _enter(self, line: MoveList) -> None:
        self._earlier_lines.append((self.line, self.position))
        if line.until(len(self.line.moves)) != self.line:
            self.services.mentioned.emit("This replaces the moves that followed. Ctrl+Z brings them back.")
        self.listed = self.game.with_moves(line)

    def _review_afresh(self) -> None:
        if self._loaded:
            self.update = None
            self.moved.emit()
            self.start_review()

    def _on_update(self, update: Update) -> None:
        if update.analysis.request is self._request:
            self.update = update
            self._request = None if self.complete else self._request
            self.reviewed.emit()

    def _on_failed(self, request: object, error: EngineError) -> None:
        if request is self._request:
            self.stop_review()
            self.services.engine_failed.emit(error)
