"""Where a Report's games come from, whose they are, and the Report on them. All of it blocks.

The games that the library has figures for count at once, and the rest as they are reviewed.
"""

import time
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

import chess

from chessrank_desktop.app.forms import suggested_names
from chessrank_desktop.app.games.loader import Scan
from chessrank_desktop.app.library.deriving import GameToReview
from chessrank_desktop.app.library.reviewing import from_saved, latest_summary, review_games, review_setup
from chessrank_desktop.app.players import default_names, names_among, own_names
from chessrank_desktop.app.services import Services
from chessrank_desktop.app.training.practice import drill_dates
from chessrank_desktop.app.work.runner import Task
from chessrank_desktop.base.errors import ChessRankError
from chessrank_desktop.base.moves import MoveList
from chessrank_desktop.library import listing
from chessrank_desktop.library.database import Database
from chessrank_desktop.library.games import saved_games
from chessrank_desktop.pgn.game import GameError
from chessrank_desktop.pgn.identity import name_key
from chessrank_desktop.pgn.shelf import Shelf
from chessrank_desktop.pgn.split import RawGame
from chessrank_desktop.report.entry import ReportGame, Skipped
from chessrank_desktop.report.peers import load_peers
from chessrank_desktop.report.report import Report, build_report
from chessrank_desktop.report.selection import Exclusion, Selection, frequent_players
from chessrank_desktop.report.summary import Summary
from chessrank_desktop.report.words.figures import not_playing
from chessrank_desktop.review.analysis import Priority
from chessrank_desktop.review.verdicts import load_constants
from chessrank_desktop.scoring.rating import chosen_scale
from chessrank_desktop.system.language import _
from chessrank_desktop.system.settings import Settings

_INTERIM_SECONDS = 1.0
_INTERIM_SHARE = 0.05
"""Of the time, the most that goes into Reports which will soon be replaced."""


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


def gather(task: Task, scan: Scan, files: Sequence[Path] = (), warnings: Sequence[str] = ()) -> GivenGames:
    shelf, notes = Shelf(), list(warnings)
    for raw in scan(notes.append):
        shelf.append(raw)
        task.progress(len(shelf), None)
    sides = (each.split("\t") for each in shelf.listings)
    players = frequent_players({"White": white, "Black": black} for white, black, *_rest in sides)
    return GivenGames(shelf, players, files=files, warnings=notes)


def from_ids(database: Database, ids: Sequence[int]) -> GivenGames:
    games = list(saved_games(database, ids))
    return GivenGames(games, frequent_players(raw.head()[0] for raw in games), in_library=True)


def usual_names(database: Database, settings: Settings, games: Games) -> tuple[tuple[str, ...], list[str]]:
    """Whom a Report is about unless another name is typed, and the names to offer."""
    if isinstance(games, LibraryGames):
        return default_names(database, settings), suggested_names(database)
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
    raise ChessRankError(not_playing(selection.names[0], suggested_names(database)))


def run_report(
    task: Task,
    services: Services,
    games: Iterable[RawGame],
    selection: Selection,
    interim: Callable[[Report], object] | None = None,
    *,
    in_library: bool = False,
    search: bool = True,
) -> Report:
    """Progress counts the games that were not ready. To pause, cancel it: the next call starts where it stopped.

    `interim` is posted a Report on the games so far, at once and then now and again. `in_library` says that each
    game is numbered by its id. Without `search`, a game whose searches are not saved keeps its earlier figures.
    """
    setup, database, settings = review_setup(task, services), services.database, services.settings
    counted: dict[int, ReportGame | Skipped] = {}
    waiting: dict[GameToReview, tuple[int, chess.Color]] = {}
    for order, raw in enumerate(games, 1):
        task.check()
        side = selection.side(raw)
        if isinstance(side, Exclusion):
            counted[order] = Skipped.of(order, raw, side)
            continue
        game = GameToReview(raw, raw.number if in_library else None)
        summary, current = latest_summary(database, game, setup)
        if summary:
            counted[order] = ReportGame.of(order, raw, side, summary, earlier=not current)
        # A warning names the game by its place in one file, which the same text need not have in another.
        if not current or (summary and summary.warnings and not in_library):
            waiting[game] = order, side
    drilled = drill_dates(database) if _is_own(selection, settings) else {}
    total, next_interim = len(waiting), 0.0

    def report() -> Report:
        scale = chosen_scale(settings.rating_scale)
        entries = [each for each in counted.values() if isinstance(each, ReportGame)]
        skipped = [each for each in counted.values() if isinstance(each, Skipped)]
        made = build_report(
            selection.names[0], entries, skipped, load_constants(), scale, drilled=drilled, peers=load_peers()
        )
        return replace(made, engine=setup.engine, depth=setup.depth, selection=selection)

    def tell() -> None:
        nonlocal next_interim
        task.progress(total - len(waiting), total)
        if interim and waiting and (started := time.monotonic()) >= next_interim:
            task.post(partial(interim, report()))
            next_interim = started + max(_INTERIM_SECONDS, (time.monotonic() - started) / _INTERIM_SHARE)

    def kept(game: GameToReview, found: Summary | GameError | MoveList) -> None:
        raw, (order, side) = game.raw, waiting.pop(game)
        if isinstance(found, GameError):
            counted[order] = Skipped.of(order, raw, str(found))
        elif isinstance(found, Summary):
            counted[order] = ReportGame.of(order, raw, side, found)
        else:
            why = _("It has not been reviewed with this engine and depth yet.")
            counted.setdefault(order, Skipped.of(order, raw, why))
        tell()

    tell()
    # First the games that probably need no search. Of the library's others, the newest matter most.
    again = [game for game, (order, _side) in waiting.items() if order in counted]
    fresh = [game for game, (order, _side) in waiting.items() if order not in counted]
    if search:
        review_games(task, services, setup, again + (fresh[::-1] if in_library else fresh), Priority.BATCH, kept)
    else:
        for game, found in from_saved(task, database, setup, again + fresh):
            kept(game, found)
    return report()


def _is_own(selection: Selection, settings: Settings) -> bool:
    """The player's drills say nothing about an opponent. Where no name is set, it is taken to be the player."""
    own = set(map(name_key, own_names(settings)))
    return not own or not own.isdisjoint(map(name_key, selection.names))
