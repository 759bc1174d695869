"""Positions from the library as a deck of puzzles, whose grades go into the practice schedule."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from functools import partial

from chessrank_desktop.app.games.picks import Exercise, Pick
from chessrank_desktop.app.services import Services
from chessrank_desktop.app.training.puzzles import PuzzleCard, SetUpCard
from chessrank_desktop.app.training.schedule import SOUND_MOVES, record_later
from chessrank_desktop.app.work.processes import compute
from chessrank_desktop.app.work.runner import Task
from chessrank_desktop.base.errors import ChessRankError
from chessrank_desktop.coach.fact import Fact
from chessrank_desktop.coach.puzzle import Puzzle, puzzle_at
from chessrank_desktop.coach.ranking import facts_of
from chessrank_desktop.library.games import saved_game
from chessrank_desktop.library.practice import PUZZLES
from chessrank_desktop.pgn.tree import read_game
from chessrank_desktop.review.analysis import Analysis, Request, ThreatSearch
from chessrank_desktop.review.job import saved_analysis
from chessrank_desktop.review.verdicts import review_of
from chessrank_desktop.system.language import _
from chessrank_desktop.training.export import puzzle_pgn
from chessrank_desktop.training.plan import PlanItem


def exercises_of(items: Iterable[PlanItem]) -> list[Exercise]:
    return [Exercise(item.game, item.ply, sound=item.sound) for item in items]


def deck_of(services: Services, exercises: Sequence[Exercise], open_game: Callable[[Pick], object]) -> list[SetUpCard]:
    return [partial(_draw, services, exercise, open_game) for exercise in exercises]


def puzzles_pgn(services: Services, title: str, exercises: Sequence[Exercise], task: Task) -> list[str]:
    """One game for each. It blocks."""
    games: list[str] = []
    for done, exercise in enumerate(exercises):
        task.progress(done, len(exercises))
        if card := _set_up(task, services, exercise):
            games.append(puzzle_pgn(title, len(games) + 1, card.game, card.puzzle, card.facts))
    if not games:
        raise ChessRankError(_("There are no puzzles to export."))
    return games


def _draw(services: Services, exercise: Exercise, open_game: Callable[[Pick], object], task: Task) -> PuzzleCard | None:
    if not (card := _set_up(task, services, exercise)):
        return None
    board = card.puzzle.board
    graded = partial(record_later, services, SOUND_MOVES if exercise.sound else PUZZLES, board.epd())
    show_game = partial(open_game, Pick(exercise.source, exercise.ply + 1, board.turn))
    return replace(card, graded=graded, show_game=show_game, blind=True)


def _set_up(task: Task, services: Services, exercise: Exercise) -> PuzzleCard | None:
    source, database, engines = exercise.source, services.database, services.engines
    raw = saved_game(database, source) if isinstance(source, int) else source
    if raw is None or exercise.ply >= len((game := read_game(raw.text)).moves.moves):
        return None
    request = Request(game.moves, lines=1, threats=ThreatSearch.WITH_REVIEW)
    saved = saved_analysis(database, engines.method(task), request, any_engine=True)
    analysis = saved or engines.finished(task, request)
    puzzle, facts = compute(task, partial(_puzzle, analysis, exercise.ply, exercise.sound))
    return PuzzleCard(game, puzzle, facts) if puzzle else None


def _puzzle(analysis: Analysis, ply: int, sound: bool) -> tuple[Puzzle | None, Sequence[Fact]]:
    review = review_of(analysis)
    facts = facts_of(review, ply, analysis.answers)
    return puzzle_at(review, ply, facts) or (Puzzle(review, ply, (review.game.moves[ply],)) if sound else None), facts
