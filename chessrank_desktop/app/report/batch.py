"""A Report on many games: those that the library has figures for count at once, and the rest as they are reviewed."""

import time
from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import partial

import chess

from chessrank_desktop.app.library.deriving import GameToReview
from chessrank_desktop.app.library.reviewing import from_saved, latest_summary, review_games, review_setup
from chessrank_desktop.app.players import own_names
from chessrank_desktop.app.services import Services
from chessrank_desktop.app.training.practice import drill_dates
from chessrank_desktop.app.work.runner import Task
from chessrank_desktop.base.moves import MoveList
from chessrank_desktop.pgn.game import GameError
from chessrank_desktop.pgn.identity import name_key
from chessrank_desktop.pgn.split import RawGame
from chessrank_desktop.report.entry import ReportGame, Skipped
from chessrank_desktop.report.peers import load_peers
from chessrank_desktop.report.report import Report, build_report
from chessrank_desktop.report.selection import Exclusion, Selection
from chessrank_desktop.report.summary import Summary
from chessrank_desktop.review.analysis import Priority
from chessrank_desktop.review.verdicts import load_constants
from chessrank_desktop.scoring.rating import chosen_scale
from chessrank_desktop.system.language import _
from chessrank_desktop.system.settings import Settings

_INTERIM_SECONDS = 1.0
_INTERIM_SHARE = 0.05
"""Of the time, the most that goes into Reports which will soon be replaced."""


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
