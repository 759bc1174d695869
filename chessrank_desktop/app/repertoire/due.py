"""The repertoire's lines that are due for a drill. It blocks."""

import datetime
from collections.abc import Mapping, Sequence

import chess

from chessrank_desktop.app.repertoire.saved import load_repertoire, played_games
from chessrank_desktop.base.moves import MoveList
from chessrank_desktop.library.database import Database
from chessrank_desktop.library.listing import Filter
from chessrank_desktop.library.practice import due_times, tried_between
from chessrank_desktop.repertoire.drills import DECK, DrillLine, Drills
from chessrank_desktop.repertoire.gaps import Chances, reply_chances
from chessrank_desktop.repertoire.lines import Repertoire
from chessrank_desktop.repertoire.played import PlayedGames
from chessrank_desktop.training.schedule import start_of

NEW_MOVES = 10
"""No new line is begun after this many: for each colour in a day's plan, or in a drill that the player asks for."""


def due_lines(database: Database, names: Sequence[str], until: float) -> list[DrillLine]:
    """For the day's plan: both colours, those with a move that was forgotten in a game first."""
    midnight = start_of(datetime.date.today())
    learned = [card for card, (first, _last) in tried_between(database, DECK).items() if first >= midnight]
    lines = []
    for repertoire in (load_repertoire(database, color) for color in chess.COLORS):
        if repertoire.moves:
            played = played_games(database, Filter(tuple(names), repertoire.color))
            new = NEW_MOVES - sum(map(repertoire.is_own_turn, learned))
            lines += lines_to_drill(database, repertoire, played, {}, MoveList(), until, new)
    return sorted(lines, key=lambda line: not line.forgotten)


def lines_to_drill(
    database: Database,
    repertoire: Repertoire,
    played: PlayedGames,
    known: Mapping[str, Chances],
    start: MoveList,
    until: float,
    new: int = NEW_MOVES,
) -> list[DrillLine]:
    """A move is due at once if a game in which it was forgotten has come in since it was last drilled."""

    def replies(epd: str) -> Chances:
        return known.get(epd) or reply_chances(repertoire, played, repertoire.places[epd].board, {})

    drills, tried = Drills(repertoire, replies, start), tried_between(database, DECK)
    forgotten = [
        lapse.epd
        for lapse in played.lapses(repertoire)
        if max(game.added for game in lapse.games) > tried.get(drills.cards.get(lapse.epd, ""), (0, 0))[1]
    ]
    return drills.lines(due_times(database, DECK), until, forgotten, new)
