"""Where a Report's games come from, and whose they are. Reading them blocks."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from chessrank_desktop.app.players import default_names, names_among
from chessrank_desktop.app.work.runner import Task
from chessrank_desktop.base.errors import ChessRankError
from chessrank_desktop.library import listing
from chessrank_desktop.library.database import Database
from chessrank_desktop.library.games import saved_games
from chessrank_desktop.pgn.identity import name_key
from chessrank_desktop.pgn.reader import scan_files, scan_text
from chessrank_desktop.pgn.shelf import Shelf
from chessrank_desktop.pgn.split import RawGame
from chessrank_desktop.report.selection import Selection, frequent_players
from chessrank_desktop.report.words.figures import not_playing
from chessrank_desktop.system.language import _
from chessrank_desktop.system.settings import Settings


@dataclass(frozen=True)
class LibraryGames:
    """The player's. They are looked up again for each Report."""

    reviewed_only: bool
    in_library = True


@dataclass(frozen=True)
class GivenGames:
    games: Shelf | Sequence[RawGame]
    players: list[str]
    """The most frequent first."""
    in_library: bool = False
    files: Sequence[Path] = ()
    warnings: Sequence[str] = ()


Games = LibraryGames | GivenGames


def gather(task: Task, games: Iterable[RawGame]) -> GivenGames:
    shelf = Shelf()
    for raw in games:
        shelf.append(raw)
        task.progress(len(shelf), None)
    sides = (each.split("\t") for each in shelf.listings)
    return GivenGames(shelf, frequent_players({"White": white, "Black": black} for white, black, *_rest in sides))


def from_files(task: Task, paths: Sequence[Path]) -> GivenGames:
    warnings: list[str] = []
    return replace(gather(task, scan_files(paths, warnings.append)), files=paths, warnings=warnings)


def from_text(task: Task, text: str, warnings: Sequence[str]) -> GivenGames:
    notes = list(warnings)
    return replace(gather(task, scan_text(text, notes.append)), warnings=notes)


def from_ids(database: Database, ids: Sequence[int]) -> GivenGames:
    games = list(saved_games(database, ids))
    return GivenGames(games, frequent_players(raw.head()[0] for raw in games), in_library=True)


def usual_names(database: Database, settings: Settings, games: Games) -> tuple[tuple[str, ...], list[str]]:
    """Whom a Report is about unless another name is typed, and the names to offer."""
    if isinstance(games, LibraryGames):
        players = [name for name, _count in listing.frequent_players(database)]
        return default_names(database, settings), players
    return names_among(games.players, settings), games.players


def games_for(database: Database, games: Games, selection: Selection) -> Shelf | Sequence[RawGame]:
    """Raises `ChessRankError` where the player has none. A Report applies the rest of the selection itself."""
    if not selection.names:
        raise ChessRankError(_("Type the name of the player to report on."))
    if isinstance(games, GivenGames):
        if {*map(name_key, selection.names)}.isdisjoint(map(name_key, games.players)):
            raise ChessRankError(not_playing(selection.names[0], games.players))
        return games.games
    wanted = listing.Filter(
        selection.names,
        selection.color,
        speeds=selection.speeds,
        since=selection.since,
        until=selection.until,
        reviewed=games.reviewed_only or None,
    )
    if ids := listing.find_games(database, wanted):
        return list(saved_games(database, ids[::-1]))
    if listing.find_games(database, listing.Filter(selection.names), 1):
        if games.reviewed_only:
            raise ChessRankError(_("No reviewed game of {name} fits these filters.").format(name=selection.names[0]))
        raise ChessRankError(_("No game of {name} fits these filters.").format(name=selection.names[0]))
    raise ChessRankError(not_playing(selection.names[0], [name for name, _count in listing.frequent_players(database)]))
