"""The Review tab: the current game, what is known of it, and the ways from one mode to another."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

import chess

from chessrank_desktop.app.board.mode import Mode
from chessrank_desktop.app.board.session import BoardSession
from chessrank_desktop.app.board.view import Action, AgendaItem
from chessrank_desktop.app.games.picks import Pick
from chessrank_desktop.app.model import Announcement
from chessrank_desktop.app.repertoire.editing import make_my_move
from chessrank_desktop.app.review.commentator import Commentator
from chessrank_desktop.app.review.current_game import CurrentGame
from chessrank_desktop.app.review.findings import Findings
from chessrank_desktop.app.review.modes.guess import GuessMode
from chessrank_desktop.app.review.modes.review import ReviewExits, ReviewMode
from chessrank_desktop.app.review.modes.walk import WalkExits, WalkMode
from chessrank_desktop.app.review.open_game import OpenGame
from chessrank_desktop.app.review.tries import Judge
from chessrank_desktop.app.services import Services
from chessrank_desktop.app.training.opponent import Opponent
from chessrank_desktop.app.training.play import PlayMode, unfinished
from chessrank_desktop.app.training.puzzles import PuzzleCard, PuzzleMode
from chessrank_desktop.base.moves import MoveList
from chessrank_desktop.coach.puzzle import matters, puzzle_at
from chessrank_desktop.human.level import USUAL, tag_rating
from chessrank_desktop.review import terms
from chessrank_desktop.scoring.label import ERRORS, Label
from chessrank_desktop.system.language import _


class GameSession(BoardSession):
    """A board with a game that can be edited and searched."""

    library_wanted = Announcement()
    openings_wanted = Announcement()
    versions_wanted = Announcement()

    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self.current = CurrentGame(services)
        self.findings = Findings(self.current)
        self.coach = Commentator(self.current, self.findings)
        self.review, self.open = self.findings.review, self.current.open
        self.current.opened.connect(self.choose_mode)

    @property
    def game(self) -> OpenGame:
        return self.current.game

    def choose_mode(self) -> None:
        """For the game that has just been opened."""
        raise NotImplementedError

    def position_actions(self) -> tuple[Action, ...]:
        return (
            Action(_("This is my move"), lambda: make_my_move(self.services, self.line), "Y"),
            Action(_("Find my games with this position"), self.library_wanted.emit),
            Action(_("Show it in Openings"), self.openings_wanted.emit),
        )

    def switch(self, mode: Mode) -> None:
        super().switch(mode)
        self.findings.shown.watch(mode.analyses)


class ReviewSession(GameSession):
    details_wanted = Announcement()
    drill_wanted = Announcement()
    """With the `Cause` to practise."""

    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self._guessed: set[str] = set()
        self._origin: Pick | None = None
        """Where the open game was played out from."""
        self._walk_waits = False
        self.review.finished.connect(self._walk_if_planned)

    def enter_game(self, line: MoveList) -> None:
        self.current.open_new(OpenGame.of_line(line))

    def play_out(self, line: MoveList, side: chess.Color) -> None:
        self._play(line.boards[-1], side, self.settings.level or USUAL.rating, None)

    def choose_position(self, position: int) -> None:
        self.mode.choose(self.game.main_nodes[position])

    def moments(self) -> tuple[AgendaItem, ...]:
        if not (reviewed := self.review.explained):
            return (AgendaItem("", _("They appear when the review is done."), None, False, lambda: None),)
        side, here, items = self.current.side, self.game.position(self.game.cursor), []
        for moment in reviewed.moments:
            if not (verdict := reviewed.review.verdicts[moment.ply]):
                continue
            whose = terms.side(verdict.color) if side is None else _("You") if verdict.color == side else _("Opponent")
            label = terms.label_name(verdict.merit, self.services.familiar)
            what = _("Small slips that added up") if moment.last_ply else label
            move, position = terms.numbered(verdict.outcome.board, verdict.outcome.move), moment.ply + 1
            go = partial(self.choose_position, position)
            items.append(AgendaItem(move, f"{whose}: {what}", verdict.merit, here == position, go))
        return tuple(items) or (AgendaItem("", _("No move decided this game."), None, False, lambda: None),)

    def choose_label(self, color: chess.Color, label: Label) -> None:
        """This side's next move with that label."""
        own = self.review.scored.moves_of(color) if self.review.scored else []
        if node := self.game.next_of([verdict.ply + 1 for verdict in own if verdict.label is label], 1):
            self.mode.choose(node)

    def _read(self) -> None:
        back = partial(self.open, self._origin) if self._origin else None
        menu = (
            Action(_("Play it out from here"), self._play_from_here, "O"),
            *self.position_actions(),
            Action(_("Game details…"), self.details_wanted.emit, "Ctrl+E"),
            Action(_("Earlier versions…"), self.versions_wanted.emit),
        )
        found, exits = self.findings, ReviewExits(self._walk, self._retry, self._begin, menu, back)
        mode = ReviewMode(self.current, self.review, found.shown, found.checks, found.preparation, self.coach, exits)
        self.switch(mode)

    def choose_mode(self) -> None:
        current, self._origin = self.current, None
        self._walk_waits = bool(current.pick and current.pick.onward)
        if left := unfinished(self.game):
            side, level = left
            self.game.go_to(len(self.game.main.moves))
            current.take_side(side)
            self._play_on(side, level, self._read)
        else:
            self._begin()

    def _begin(self) -> None:
        game = self.game
        fresh = not game.entering and game.cursor is game.tree and game.main.digest not in self._guessed
        if self.settings.guess_first and fresh:
            self.switch(GuessMode(self.current, self.review, self._end_guessing))
        else:
            self._read()

    def _end_guessing(self) -> None:
        self._guessed.add(self.game.main.digest)
        self._read()

    def _walk(self) -> None:
        if self.review.running and not self.review.explained:
            self._walk_waits = True
            self.services.mentioned.emit(_("The walk-through starts as soon as the review is done."))
        elif reviewed := self.review.require_explained():
            self._walk_waits, onward = False, self.current.pick.onward if self.current.pick else None
            own = self.current.side is not None
            then = WalkExits(self._read, self._retry, self.drill_wanted.emit if own else None, onward)
            human, doubtful = self.findings.human, self.findings.checks.doubtful
            self.switch(WalkMode(self.current, reviewed, Judge(self.services), human, doubtful, then))

    def _walk_if_planned(self) -> None:
        if self._walk_waits and isinstance(self.mode, ReviewMode):
            self._walk()

    def _retry(self) -> None:
        """The player's errors, from the move shown on and round. On the opponent's error, it asks the opponent's."""
        if not (reviewed := self.review.require_explained()):
            return
        review, shown, side = reviewed.review, self.game.branch(self.game.cursor) - 1, self.current.side
        verdict = review.verdicts[shown] if shown >= 0 else None
        if verdict and (side is None or verdict.merit in ERRORS):
            side = verdict.color
        doubtful = self.findings.checks.doubtful
        own = review.moves_of(self.current.bottom if side is None else side)
        plies = [verdict.ply for verdict in own if matters(verdict) and verdict.ply not in doubtful]
        puzzles = [puzzle_at(review, ply, reviewed.facts[ply]) for ply in sorted(plies, key=lambda ply: ply < shown)]
        cards = [PuzzleCard(self.current.record, puzzle, reviewed.facts[puzzle.ply]) for puzzle in puzzles if puzzle]

        def done(last: PuzzleCard | None) -> None:
            if last:
                self.game.go_to(last.puzzle.ply + 1)
            self._read()

        if cards:
            self.switch(PuzzleMode(Judge(self.services), _("Retry"), [partial(_at_hand, card) for card in cards], done))
        else:
            self.services.mentioned.emit(_("This side has no error to retry, unless it was already losing."))

    def _play_from_here(self) -> None:
        current, game = self.current, self.game
        board, game_id = game.board(game.cursor), current.autosave.game_id
        side = current.side if current.side is not None else board.turn
        level = tag_rating(current.record.tags, not side) or self.settings.level or USUAL.rating
        origin = Pick(game_id, game.branch(game.cursor), current.side) if game_id else None
        if origin and current.pick:
            origin = replace(origin, neighbour=current.pick.neighbour, shown=current.pick.shown)
        self._play(board, side, level, origin)

    def _play(self, board: chess.Board, side: chess.Color, level: int, origin: Pick | None) -> None:
        if board.is_game_over():
            self.services.mentioned.emit(_("The game is over here, so there is nothing to play out."))
            return
        self.current.open_new(OpenGame.of_line(MoveList((), board.fen(), board.chess960)), side)
        self._origin = origin
        self._play_on(side, level, partial(self.open, origin) if origin else self._read)

    def _play_on(self, side: chess.Color, level: int, back: Callable[[], object]) -> None:
        opponent = Opponent(self.services, side, level, chess960=self.game.main.chess960, best=False)
        self.switch(PlayMode(self.current, opponent, self._read, back))


def _at_hand(card: PuzzleCard, _task: object) -> PuzzleCard:
    return card
