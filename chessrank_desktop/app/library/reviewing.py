"""Reviewing games for the library, and keeping there what is derived from each review. All of it blocks."""

import contextlib
from collections import deque
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from dataclasses import replace
from functools import partial

from chessrank_desktop.app.library.deriving import Derived, GameToReview, ReviewSetup, derive, derive_saved
from chessrank_desktop.app.services import Services
from chessrank_desktop.app.work.processes import compute, compute_each
from chessrank_desktop.app.work.runner import Task
from chessrank_desktop.base.moves import MoveList
from chessrank_desktop.human.files import find_weights
from chessrank_desktop.library import state
from chessrank_desktop.library.database import Database
from chessrank_desktop.library.evaluations import engine_names, save_doubts, saved_doubts
from chessrank_desktop.library.games import saved_games
from chessrank_desktop.library.importing import Imported, store
from chessrank_desktop.library.reviews import (
    cache_summary,
    cached_summary,
    game_summary,
    mark_reviewed,
    outdated_games,
)
from chessrank_desktop.pgn.game import GameError
from chessrank_desktop.report.summary import Summary, read_summary
from chessrank_desktop.review.analysis import Analysis, Priority, Request

_BEYOND_UPDATE = "games without searches"

OnReviewed = Callable[[GameToReview, Summary | GameError], object]


def review_setup(task: Task, services: Services) -> ReviewSetup:
    method = services.engines.method(task)
    return ReviewSetup(method.engine, method.depth, method.stored.digest, find_weights(services.settings.maia_folder))


def keep_review(
    task: Task, services: Services, game: GameToReview, analysis: Analysis, doubtful: Collection[int] | None = None
) -> None:
    """For a game that was reviewed on its own. One that is not in the library is put there too.

    `doubtful` has the plies whose verdicts failed a deeper search; None leaves them as they were. A command leaves
    the human model, which is slow to load, to the next `update_outdated`.
    """
    database, moves = services.database, analysis.request.game
    if not (database.path and moves.moves):
        return
    full = review_setup(task, services)
    setup = replace(full, maia=None) if task.awaited else full
    if doubtful is not None:
        save_doubts(database, moves.digest, doubtful)
    elif any(latest_summary(database, game, each)[1] for each in {setup, full}):
        return
    work = partial(derive, setup, game, analysis.positions)
    # Without the human model, this is far quicker than starting a background worker for it.
    _store(database, game, compute(task, work, background=setup.maia is not None))


def latest_summary(database: Database, game: GameToReview, setup: ReviewSetup) -> tuple[Summary | None, bool]:
    """And whether it was made by this setup."""
    if game.game_id:  # By its id, since notes change a game's text and nothing that is derived.
        text, rules = game_summary(database, game.game_id)
    else:
        text, rules = cached_summary(database, game.raw.text)
    summary = read_summary(text)
    if summary and summary.has_faults:
        with contextlib.suppress(GameError):
            summary = summary._replace(warnings=game.read().warnings)
    return summary, summary is not None and rules == setup.rules


def review_games(
    task: Task,
    services: Services,
    setup: ReviewSetup,
    games: Iterable[GameToReview],
    priority: Priority,
    reviewed: OnReviewed,
) -> None:
    """The first pass of each game, in order. Games whose searches are saved are derived on all cores."""
    searching: deque[GameToReview] = deque()

    def requests() -> Iterator[Request]:
        for game, found in from_saved(task, services.database, setup, games):
            if isinstance(found, MoveList):
                searching.append(game)
                yield Request(found, 1, priority)
            else:
                reviewed(game, found)

    for analysis in services.engines.review_each(task, requests()):
        game = searching.popleft()
        work = partial(derive, replace(setup, engine=analysis.engine), game, analysis.positions)
        reviewed(game, _store(services.database, game, compute(task, work, background=True)))


def review_saved_games(task: Task, services: Services, ids: Sequence[int], priority: Priority) -> int:
    """Games of the library, with their progress. Returns how many were reviewed."""
    outcomes: list[bool] = []

    def reviewed(_game: GameToReview, found: Summary | GameError) -> None:
        outcomes.append(isinstance(found, Summary))
        task.progress(len(outcomes), len(ids))

    if ids:
        task.progress(0, len(ids))
        review_games(task, services, review_setup(task, services), _saved(services.database, ids), priority, reviewed)
    return sum(outcomes)


def update_outdated(task: Task, services: Services) -> int:
    """After an upgrade, derive each game again from its saved searches. Returns how many that was.

    Nothing is searched: a game that was reviewed with another engine is derived from that engine's searches, and
    one from another depth keeps its figures or, if it has none, gets them from that depth.
    """
    database, setup = services.database, review_setup(task, services)
    beyond = set(state.recall(database, _BEYOND_UPDATE, {}).get(setup.rules, ()))
    ids = [game_id for game_id in outdated_games(database, setup.rules) if game_id not in beyond]
    for engine in engine_names(database) if ids else ():
        outdated = set(outdated_games(database, replace(setup, engine=engine).rules))
        ids = [game_id for game_id in ids if game_id in outdated]
    updated = 0
    outcomes = from_saved(task, database, setup, _saved(database, ids), any_engine=True)
    for done, (game, found) in enumerate(outcomes, 1):
        if isinstance(found, Summary):
            updated += 1
        else:
            beyond.add(game.game_id)
        task.progress(done, len(ids))
    if ids:
        state.remember(database, _BEYOND_UPDATE, {setup.rules: sorted(beyond)})
    return updated


def _saved(database: Database, ids: Sequence[int]) -> Iterator[GameToReview]:
    return (GameToReview(raw, raw.number) for raw in saved_games(database, ids))


def from_saved(
    task: Task, database: Database, setup: ReviewSetup, games: Iterable[GameToReview], *, any_engine: bool = False
) -> Iterator[tuple[GameToReview, Summary | MoveList | GameError]]:
    """Each game with its summary, which is stored, or else with the moves that need a search."""
    reading: deque[GameToReview] = deque()
    ready: deque[tuple[GameToReview, Summary]] = deque()

    def reads() -> Iterator[Callable[[], Derived | MoveList | GameError]]:
        for game in games:
            task.check()
            # Other work may have got to it first: after an upgrade, Home and the Report want the same games.
            summary, current = latest_summary(database, game, setup)
            if summary and current and game.game_id:
                ready.append((game, summary))
            else:
                reading.append(game)
                any_depth = any_engine and not summary
                yield partial(derive_saved, database.path, setup, game, any_engine=any_engine, any_depth=any_depth)

    for found in compute_each(task, reads()):
        game = reading.popleft()
        yield game, _store(database, game, found) if isinstance(found, Derived) else found
        while ready:
            yield ready.popleft()
    yield from ready


def _store(database: Database, game: GameToReview, derived: Derived) -> Summary:
    """A game that the player has deleted stays so."""
    if database.path:
        added = Imported()
        if derived.copy:
            store(database, [derived.copy], added, restore=False)
        if game_id := game.game_id or next(iter(added.ids), None):
            reviewed = derived.reviewed
            doubts = saved_doubts(database, reviewed.moves_digest)
            errors = [error._replace(doubtful=error.ply in doubts) for error in reviewed.errors]
            mark_reviewed(database, game_id, reviewed._replace(errors=errors))
            if added.ids and not added.new:  # The library's own text of the game may be another.
                cache_summary(database, game.raw.text, game_id, reviewed.rules, derived.summary.to_json())
    return derived.summary
