"""The Library's columns. Each is declared here alone."""

from collections.abc import Callable
from typing import NamedTuple

import chess

from chessrank_desktop.library.listing import Listed, Order
from chessrank_desktop.pgn.words import SPEEDS, date_text, rated_name, result_text
from chessrank_desktop.review import terms
from chessrank_desktop.system.language import _, pgettext


class LibraryColumn(NamedTuple):
    title: str
    width: int
    """Those with 0 share what is left."""
    text: Callable[[Listed], str]
    order: Order | None = None
    """What a click on its title sorts by."""
    spare: bool = False
    """It is hidden where there is too little room."""
    own: Callable[[Listed, chess.Color], str] | None = None
    """What it adds in a game of the player's, who had that side."""
    spoken: str = ""
    """What a screen reader says in place of a sign."""

    def cell(self, game: Listed, side: chess.Color | None) -> str:
        return f"{self.text(game)}  {self.own(game, side)}" if self.own and side is not None else self.text(game)


def _outcome(game: Listed, side: chess.Color) -> str:
    return result_text(game.result, side) if game.result != "*" else ""


def _accuracy(game: Listed, value: float | None) -> str:
    return terms.figure(value) if game.reviewed else ""


COLUMNS = (
    LibraryColumn("", 24, lambda game: "●" * game.unread, Order.ADDED, spoken=_("Unread")),
    LibraryColumn(_("Date"), 100, lambda game: date_text(game.tags), Order.DATE),
    LibraryColumn(_("White"), 0, lambda game: rated_name(game.tags, True), Order.WHITE),
    LibraryColumn(_("Black"), 0, lambda game: rated_name(game.tags, False), Order.BLACK),
    LibraryColumn(_("Result"), 112, lambda game: result_text(game.result), Order.RESULT, own=_outcome),
    LibraryColumn(_("White's accuracy"), 136, lambda game: _accuracy(game, game.white_accuracy), Order.WHITE_ACCURACY),
    LibraryColumn(_("Black's accuracy"), 136, lambda game: _accuracy(game, game.black_accuracy), Order.BLACK_ACCURACY),
    LibraryColumn(_("Speed"), 104, lambda game: SPEEDS.get(game.speed, ""), Order.SPEED, spare=True),
    LibraryColumn(
        pgettext("of a game, by name", "Opening"), 0, lambda game: game.opening_name, Order.OPENING, spare=True
    ),
    LibraryColumn(_("Notes"), 60, lambda game: "✎" * game.has_notes, spoken=_("Has my notes")),
)
BY_DATE = [column.order for column in COLUMNS].index(Order.DATE)
