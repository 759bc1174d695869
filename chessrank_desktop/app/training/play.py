"""Play it out: a game against the computer from any position. It is kept, and reviewed when it ends."""

import datetime
from collections.abc import Callable, Sequence
from functools import partial

import chess
from chess.pgn import GameNode

from chessrank_desktop.app.board.view import Action, Moves, Speech, View
from chessrank_desktop.app.review.current_game import CurrentGame
from chessrank_desktop.app.review.modes.browse import Browse
from chessrank_desktop.app.review.open_game import OpenGame
from chessrank_desktop.app.training.opponent import Opponent
from chessrank_desktop.app.work.runner import Task
from chessrank_desktop.base.errors import ChessRankError
from chessrank_desktop.pgn.tags import ANALYSIS, ANALYSIS_TAG, is_analysis
from chessrank_desktop.system.language import _
from chessrank_desktop.training.words.goal import OTHER_OPPONENTS, play_goal

_STEP = 100
_SIDES = {chess.WHITE: "White", chess.BLACK: "Black"}
"""As in the names of tags."""
_PROGRAM = "program"


def unfinished(game: OpenGame) -> tuple[chess.Color, int] | None:
    """The player's side and the opponent's level, if this game was left while it was being played out."""
    tags = game.tree.headers
    for color, name in _SIDES.items():
        level = tags.get(f"{name}Elo", "")
        if game.entering and is_analysis(tags) and tags.get(f"{name}Type") == _PROGRAM and level.isdecimal():
            return not color, int(level[:4])
    return None


class PlayMode(Browse):
    takes_many_moves = True
    _goal = ""

    def __init__(
        self, current: CurrentGame, opponent: Opponent, done: Callable[[], object], back: Callable[[], object]
    ) -> None:
        """`done` follows the game's end, and `back` leaves it unfinished."""
        super().__init__(current)
        self._opponent, self._side, self._done, self._back = opponent, opponent.side, done, back
        self.follow(self._opponent)
        self._slip = ""
        self._failed = False
        start = self.game.main
        self.load("_goal", lambda task: play_goal(opponent.outlook(task, start)))
        self._answer()

    def view(self) -> View:
        game, own_turn = self.game, self.game.main.boards[-1].turn == self._side
        about = f"{self._opponent.about} {OTHER_OPPONENTS}"
        waiting = _("Your opponent could not move") if self._failed else _("Your opponent is thinking…")
        headline = _("Your move") if own_turn else waiting
        remark = _("The game is saved as you play, and reviewed as soon as it ends.")
        speech = Speech(headline, (self._slip, self._goal), (about, remark), caption=_("Play it out"))
        actions = (
            *([Action(_("Try again"), self._answer, "Space", True)] if self._failed else []),
            Action(_("Take back"), self._take_back, "Ctrl+Z Backspace"),
            Action(_("Resign"), partial(self._finish, "0-1" if self._side else "1-0", "Won by resignation")),
            Action(_("Stop and review"), partial(self._finish, "*"), "Esc"),
        )
        keys = {key: run for key, run in self.step_keys.items() if not key.startswith("Pg")}
        moves, movable = Moves(self.rows, game.cursor), own_turn and game.cursor is game.main_nodes[-1]
        return View(game.scene, speech, moves, actions, keys, self._opponent.players, movable, wait_ms=self.wait_ms)

    def menu(self) -> Sequence[Sequence[Action]]:
        opponent = self._opponent
        weaker = Action(_("Weaker opponent"), partial(opponent.set_level, opponent.level - _STEP), "-")
        stronger = Action(_("Stronger opponent"), partial(opponent.set_level, opponent.level + _STEP), "+")
        return [[weaker, stronger, opponent.change]]

    def play(self, move: chess.Move) -> None:
        self.game.set_tags(self._tags())
        self.game.go_to(len(self.game.main.moves))
        self.move(self.game.play, move)
        self._answer()

    def _tags(self) -> dict[str, str]:
        opponent = _SIDES[not self._side]
        return {
            "Event": _("Play it out"),
            "Date": f"{datetime.date.today():%Y.%m.%d}",
            _SIDES[self._side]: _("You"),
            opponent: self._opponent.name,
            f"{opponent}Type": _PROGRAM,
            f"{opponent}Elo": str(self._opponent.level),
            ANALYSIS_TAG: ANALYSIS,
        }

    def _answer(self) -> None:
        line, self._failed = self.game.main, False

        def think(task: Task) -> chess.Move:
            task.post(partial(setattr, self, "_slip", self._opponent.table_slip(line)))
            return self._opponent.reply(task, line)

        if line.moves and line.decided(len(line.moves)):
            self._finish(line.boards[-1].result() if line.boards[-1].is_checkmate() else "1/2-1/2")
        elif line.boards[-1].turn != self._side:
            self.start("think", think, self.play, self._on_failed)

    def _on_failed(self, error: ChessRankError) -> None:
        self._failed = True
        self.runner.failed(error)

    @property
    def _own_moves(self) -> list[GameNode]:
        return [node for node in self.game.main_nodes[1:] if self.game.board(node).turn != self._side]

    def _take_back(self) -> None:
        game = self.game
        if own := self._own_moves:
            self.cancel("think")
            self._slip = ""
            game.go(own[-1])
            self.move(game.delete, own[-1])
            if not game.main.moves:
                self.current.autosave.discard()  # The next move brings it back.

    def _finish(self, result: str, termination: str = "") -> None:
        self.cancel("think")
        if not self._own_moves:
            self.current.autosave.discard()
            self._back()
            return
        self.game.set_tags({"Result": result, "Termination": termination})
        self.game.go_to(0)
        self.current.set_entering(False)
        self._done()
