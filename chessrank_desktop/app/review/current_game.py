"""Which game is on the board: opening it, saving it, and whose it is."""

from collections.abc import Callable, Mapping

import chess
from chess.pgn import ChildNode

from chessrank_desktop.app.games.picks import Pick
from chessrank_desktop.app.model import Announcement, Model
from chessrank_desktop.app.players import own_names, side_of
from chessrank_desktop.app.review.autosave import Autosave, LibraryRow, LoadedGame, load
from chessrank_desktop.app.review.open_game import OpenGame
from chessrank_desktop.app.services import Services
from chessrank_desktop.base.errors import ChessRankError
from chessrank_desktop.base.moves import MoveList
from chessrank_desktop.base.players import split_names
from chessrank_desktop.coach.timing import move_times
from chessrank_desktop.pgn.identity import is_known
from chessrank_desktop.pgn.tags import Tags, is_analysis, title
from chessrank_desktop.review import terms
from chessrank_desktop.system.language import _


class CurrentGame(Model):
    """`changed` is for its tags, its main line and its sides. A step or a note changes `game` alone."""

    opened = Announcement()
    moved = Announcement()
    line_changed = Announcement()
    """There is another main line to review."""
    players_changed = Announcement()

    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self.side: chess.Color | None = None
        """The player's, if they played in this game."""
        self._given_side: chess.Color | None = None
        """Without it, the names in the tags decide."""
        self.board_for: Callable[[Tags], CurrentGame] = lambda _tags: self
        """Which board shows a game that this one was asked to open."""
        self._show(LoadedGame(OpenGame.of_line(MoveList()), LibraryRow(), {}), None, None)

    @property
    def is_scoresheet(self) -> bool:
        return self.game.entering and self.game.main.start_fen == chess.STARTING_FEN and self._given_side is None

    @property
    def unclaimed(self) -> bool:
        """Until the player has given a name, nothing says whose game this is."""
        return self.side is None and not own_names(self.settings) and not is_analysis(self.record.tags)

    @property
    def title(self) -> str:
        names = (terms.player_name(self.record, color) for color in (chess.WHITE, chess.BLACK))
        nameless = self.game.entering and not any(is_known(self.record.player(color)) for color in chess.COLORS)
        return title(self.record.tags) or (_("A new game") if nameless else " – ".join(names))

    def open(self, pick: Pick) -> None:
        """The game that is open stays so until this one has been read."""

        def show(loaded: LoadedGame) -> None:
            self.services.notice("game", loaded.warnings)
            loaded.game.go_to(pick.position)
            self.board_for(loaded.game.tree.headers)._show(loaded, pick, pick.side)
            pick.shown()
            self.services.library_changed.emit()

        def failed(error: ChessRankError) -> None:
            self.services.notice("game", [str(error)])

        self.start("load", lambda _task: load(self.database, pick.source), show, failed)

    def open_new(self, game: OpenGame, side: chess.Color | None = None) -> None:
        """It goes into the library at its first change."""
        self.cancel("load")
        self.services.notice("game")
        self._show(LoadedGame(game, LibraryRow(), {}), None, side)

    def open_neighbour(self, step: int) -> None:
        if self.pick and (neighbour := self.pick.neighbour(step)):
            self.open(neighbour)

    def set_entering(self, entering: bool) -> None:
        """A game is reviewed once its moves are all in."""
        self.autosave.adopt_changed()
        self.game.set_entering(entering)
        self.autosave.save_state(self.tried)
        self._take_record()
        self.line_changed.emit()

    def take_side(self, side: chess.Color) -> None:
        """The player had this side, whatever the tags say."""
        self._given_side = self.bottom = side
        self._take_record()
        self.players_changed.emit()

    def claim(self, side: chess.Color) -> None:
        """The name on this side is the player's, in other games too."""
        name = self.record.player(side)
        self.take_side(side)
        if is_known(name) and side_of(self.record.tags, split_names(name)) == side:
            self.services.change(player=name)
            text = _("Games of “{name}” now count as yours. You can change the name in Settings.")
            self.services.mentioned.emit(text.format(name=name))

    def tell_of_illegal(self, cut: ChildNode) -> None:
        text = _("{move} is no longer legal. Play the right move here, and the rest of the game will follow.")
        self.services.mentioned.emit(text.format(move=terms.numbered(self.game.board(cut.parent), cut.move)))

    def save_tried(self, tried: Mapping[str, str]) -> None:
        self.tried = tried
        self.autosave.save_state(tried)

    def _show(self, loaded: LoadedGame, pick: Pick | None, side: chess.Color | None) -> None:
        self.game, self.pick, self.tried = loaded.game, pick, loaded.tried
        self._given_side = side
        self.autosave = Autosave(self.services, self.game, loaded.row)
        self._take_record()
        self.bottom = self.side if self.side is not None else self.game.main.boards[0].turn
        self.game.edited.connect(self._on_edited)
        self.game.moved.connect(self.moved.emit)
        self.opened.emit()

    def _take_record(self) -> None:
        self.record = self.game.record()
        self.times = move_times(self.record)
        named = side_of(self.record.tags, own_names(self.settings))
        side = named if self._given_side is None else self._given_side
        if side is not None and side != self.side:
            self.bottom = side
        self.side = side

    def _on_edited(self) -> None:
        game, before = self.game, self.record
        self.autosave.save()
        if game.entering:
            self.autosave.save_state(self.tried)
        if (game.main, game.result, dict(game.tree.headers)) != (before.moves, before.result, before.tags):
            self._take_record()
        if game.main is not before.moves:
            self.line_changed.emit()
            if game.main_changed:
                self.services.mentioned.emit(_("These moves are reviewed as a new game. Your original is kept."))
        if self.record.tags != before.tags:
            self.players_changed.emit()
