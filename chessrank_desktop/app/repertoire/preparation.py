"""Where the game under review left the player's repertoire. It never touches a label or a score."""

from functools import partial

from chessrank_desktop.app.board.view import Action
from chessrank_desktop.app.model import Model
from chessrank_desktop.app.repertoire.editing import make_my_move
from chessrank_desktop.app.repertoire.saved import load_repertoire
from chessrank_desktop.app.review.current_game import CurrentGame
from chessrank_desktop.base.sentence import Sentence
from chessrank_desktop.repertoire.lines import Departure
from chessrank_desktop.repertoire.words import departure_sentence
from chessrank_desktop.review import terms
from chessrank_desktop.scoring.label import ERRORS
from chessrank_desktop.scoring.review import Review
from chessrank_desktop.system.language import _


class Preparation(Model):
    def __init__(self, current: CurrentGame) -> None:
        super().__init__(current.services)
        self._current = current
        self.departure: Departure | None = None
        for changed in (current.opened, current.line_changed, current.players_changed):
            changed.connect(self._read)
        self.services.repertoire_changed.connect(self._read)

    def sentence(self, position: int | None) -> Sentence:
        """It is said at the start, and after the move that left."""
        if self.departure and position in (0, self.departure.ply + 1):
            return departure_sentence(self._current.game.main, self.departure)
        return Sentence()

    def actions(self, position: int, review: Review | None) -> tuple[Action, ...]:
        """The answer is the move of the game, or the engine's where that was an error or the game had ended."""
        left = self.departure
        if not (left and review and position == left.ply + 1):
            return ()
        ply = left.ply + (not left.by_player)
        verdict, known = next(iter(review.verdicts[ply:]), None), review.positions[ply]
        sound = verdict and verdict.merit not in ERRORS
        move = review.game.moves[ply] if sound else known and known.best.move
        if not move or (left.by_player and left.expected and not sound):
            return ()
        text = _("Make {move} my move") if left.by_player else _("Prepare {move} against it")
        line = review.game.until(ply).then(move)
        add = partial(make_my_move, self.services, line)
        return (Action(text.format(move=terms.numbered(review.game.boards[ply], move)), add),)

    def _read(self) -> None:
        database, side, game = self.database, self._current.side, self._current.game
        self.cancel("departure")
        self.departure, moves = None, game.main
        if side is not None and not game.entering:
            self.load("departure", lambda _task: load_repertoire(database, side).departure(moves))
