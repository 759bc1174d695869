"""All that the library derives from one reviewed game. It is long pure Python, written to run in a worker process."""

import contextlib
import functools
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

import chess

from chessrank_desktop.base.evaluation import Evaluation
from chessrank_desktop.base.moves import MoveList
from chessrank_desktop.coach.words.story import stored_result
from chessrank_desktop.human.files import WeightsError
from chessrank_desktop.human.findability import avoidable
from chessrank_desktop.human.level import given_levels
from chessrank_desktop.human.view import HumanView, view
from chessrank_desktop.library.cache import DERIVED_VERSION
from chessrank_desktop.library.database import Database
from chessrank_desktop.library.evaluations import SavedChunks
from chessrank_desktop.library.games import copy_of
from chessrank_desktop.library.index import Copy
from chessrank_desktop.library.reviews import ErrorRow, Reviewed, opening_verdicts
from chessrank_desktop.openings.stored import StoredOpenings, load_stored
from chessrank_desktop.pgn.game import Game, GameError
from chessrank_desktop.pgn.parse import parse_game
from chessrank_desktop.pgn.split import RawGame
from chessrank_desktop.pgn.tree import read_game
from chessrank_desktop.report.summary import Summary, summarise
from chessrank_desktop.review.analysis import Request
from chessrank_desktop.review.job import Method, saved_analysis
from chessrank_desktop.review.verdicts import score_game
from chessrank_desktop.scoring.review import Review
from chessrank_desktop.training.landmarks import find_landmarks


@dataclass(frozen=True)
class ReviewSetup:
    """All that shapes what is derived, other than the game."""

    engine: str
    depth: int
    openings: str
    """The digest of the stored openings."""
    maia: Path | None
    """The folder of the human model's weights, if they are there."""

    @property
    def rules(self) -> str:
        """Saved with what is derived, so that a row made in another way is known to be out of date."""
        return f"{DERIVED_VERSION}{'+maia' if self.maia else ''} {self.openings} {self.depth} {self.engine}"


@dataclass(frozen=True, eq=False)
class GameToReview:
    raw: RawGame
    game_id: int | None = None
    """None for a game that does not come from the library."""

    def read(self) -> Game:
        return read_game(self.raw.text, self.raw.number) if self.game_id else parse_game(self.raw)


@dataclass(frozen=True)
class Derived:
    summary: Summary
    reviewed: Reviewed
    copy: Copy | None
    """For a game with moves that the library may not have yet."""


def derive(setup: ReviewSetup, to_review: GameToReview, positions: Sequence[Evaluation | None]) -> Derived:
    return _derive(setup, to_review, to_review.read(), positions)


def derive_saved(
    library: Path | None, setup: ReviewSetup, to_review: GameToReview, *, any_engine: bool, any_depth: bool
) -> Derived | MoveList | GameError:
    """From the searches in the library. Where those are not all there, the moves to search."""
    try:
        game = to_review.read()
    except GameError as error:
        return error
    stored = _stored_openings(setup.openings)
    if library and stored.digest == setup.openings:
        with contextlib.closing(Database.of_searches(library)) as database:
            other_depths = SavedChunks(database, game.moves).depths() if any_depth else ()
            for depth in dict.fromkeys([setup.depth, *other_depths]):
                method = Method(setup.engine, depth, stored)
                if analysis := saved_analysis(database, method, Request(game.moves, 1), any_engine=any_engine):
                    found = replace(setup, engine=analysis.engine, depth=depth)
                    return _derive(found, to_review, game, analysis.positions)
    return game.moves


def _derive(setup: ReviewSetup, to_review: GameToReview, game: Game, positions: Sequence[Evaluation | None]) -> Derived:
    review = score_game(game.moves, positions, 1, engine=setup.engine)
    human = _human_view(setup, game, review)
    summary = summarise(game, review, human)
    causes = {error.ply: error.cause for error in (*summary.white.errors, *summary.black.errors)}
    reviewed = Reviewed(
        game.moves.digest,
        setup.rules,
        summary.white.accuracy,
        summary.black.accuracy,
        stored_result(game, review),
        opening_verdicts(review),
        _errors(summary, review, human),
        summary.to_json(),
        find_landmarks(game, review, causes),
    )
    return Derived(summary, reviewed, copy_of(game) if game.moves.moves and not to_review.game_id else None)


def _human_view(setup: ReviewSetup, game: Game, review: Review) -> HumanView | None:
    """Damaged weights cost a game only its findability. The Review tab is where they are reported."""
    with contextlib.suppress(WeightsError):
        if setup.maia and game.moves.moves and not game.moves.chess960:
            return view(review, given_levels(game.tags), setup.maia)
    return None


def _errors(summary: Summary, review: Review, human: HumanView | None) -> list[ErrorRow]:
    return [
        ErrorRow(
            ply=error.ply,
            color=color,
            epd=error.epd,
            move=error.move,
            label=error.label,
            loss=error.loss,
            chances=error.chances,
            theme=error.theme or "",
            best=error.best_uci or None,
            findability=avoidable(review, human, error.ply) if human else None,
            cause=error.cause,
        )
        for color in chess.COLORS
        for error in summary.side(color).errors
    ]


@functools.lru_cache(maxsize=1)
def _stored_openings(_digest: str) -> StoredOpenings:
    """Read again when another digest is wanted."""
    return load_stored()[0]
