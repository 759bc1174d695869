"""Changing the repertoire. Each change is saved at once, and can be undone."""

from collections.abc import Callable

import chess

from chessrank_desktop.app.repertoire.saved import RepertoireChange, change_repertoire, load_repertoire
from chessrank_desktop.app.services import Services
from chessrank_desktop.base.errors import ChessRankError
from chessrank_desktop.base.moves import MoveList
from chessrank_desktop.library.repertoire import take_back
from chessrank_desktop.pgn.letters import spelled
from chessrank_desktop.repertoire.export import repertoire_pgn
from chessrank_desktop.review import terms
from chessrank_desktop.system.language import _


def edit(
    services: Services, color: chess.Color, change: RepertoireChange, said: Callable[[int], str] | None = None
) -> None:
    """`said` is told how many positions were gained."""

    database, unsaved = services.database, services.unsaved

    def done(gained: int | None) -> None:
        services.repertoire_changed.emit()
        if said and gained is not None:
            services.mentioned.emit(spelled(said(gained)))

    def write() -> int | None:
        gained = None if unsaved.waiting else change_repertoire(database, color, change)
        if gained is None:
            rescue = repertoire_pgn(change(load_repertoire(database, color)))
            unsaved.save(change, rescue, lambda: change_repertoire(database, color, change) is not None)
        return gained

    services.runner.save(write, done)


def undo_edit(services: Services, color: chess.Color, *, redo: bool = False) -> None:
    def write() -> bool:
        """While a change waits to be saved, the step before it would be the one taken back."""
        if services.unsaved.waiting or (changed := take_back(services.database, color, redo=redo)) is None:
            stuck = _("Nothing can be saved just now, so your moves stay as they are. Try again in a moment.")
            raise ChessRankError(stuck)
        return changed

    def done(changed: bool) -> None:
        if changed:
            said = _("Redone.") if redo else _("Undone.")
        else:
            said = _("There is nothing to redo.") if redo else _("There is nothing to undo.")
        services.repertoire_changed.emit()
        services.mentioned.emit(said)

    services.runner.save(write, done)


def make_my_move(services: Services, line: MoveList) -> None:
    """The last move of `line` becomes the main one, in the repertoire of the side that made it."""
    if not line.moves or line.chess960 or not all(line.moves):
        services.mentioned.emit(_("First go to a move of a normal chess game."))
        return
    board = line.boards[-2]
    text = _("{move} is now your move as White.") if board.turn else _("{move} is now your move as Black.")
    said = text.format(move=terms.numbered(board, line.moves[-1]))
    edit(services, board.turn, lambda repertoire: repertoire.with_line(line), lambda _gained: said)
