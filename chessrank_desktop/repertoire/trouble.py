"""Where a player's openings go wrong."""

import itertools
import math
from collections.abc import Callable, Iterator, Sequence
from enum import StrEnum
from typing import NamedTuple

import chess

from chessrank_desktop.base.evaluation import Evaluation
from chessrank_desktop.base.moves import MoveList
from chessrank_desktop.library.positions import GamePath, RepeatedError, Tally
from chessrank_desktop.openings.stored import StoredOpenings
from chessrank_desktop.repertoire.lines import Repertoire, epd_of
from chessrank_desktop.repertoire.played import LEAST_GAMES, PlayedGames
from chessrank_desktop.review import terms

MovesOf = Callable[[int], MoveList | None]
"""The main line of a game, by its id."""

_MOST_OF_A_KIND = 8
_FAULTY = 70
"""Centipawns behind the best stored line, which is about where a review begins to call a move an Inaccuracy."""
_SMALL_LOSS, _GOOD_SCORE = 10, 0.75
"""A slip of less Win% than that is no trouble while the player scores this well with it."""
_LEAST_SCORED, _LEAST_SHARE = 5, 0.03
"""A line's score is tested only with this many games, and this share of them all. That keeps the tests few."""
_BEYOND_CHANCE = 1.8
"""Standard errors below the player's other games. Half a point from six games, against 47%, is 1.9."""


class TroubleKind(StrEnum):
    PREPARED_ERROR = "prepared-error"
    ERROR = "error"
    DEPARTURE = "departure"
    POOR_SCORE = "poor-score"


class Trouble(NamedTuple):
    kind: TroubleKind
    line: MoveList
    """One way to the position."""
    played: chess.Move
    instead: chess.Move | None
    tally: Tally
    """Of the games with this move."""
    loss: float | None = None
    """The mean Win% that it cost, where a review calls it an error."""
    game: int | None = None
    """The id of the latest game in which it does."""

    @property
    def epd(self) -> str:
        return epd_of(self.line.boards[-1])


def find_trouble(
    repertoire: Repertoire,
    played: PlayedGames,
    errors: Sequence[RepeatedError],
    moves_of: MovesOf,
    stored: StoredOpenings,
) -> list[Trouble]:
    """Kind by kind, each with its worst first. A move is listed once."""
    found: dict[tuple[str, chess.Move], Trouble] = {}
    others = (_errors(errors, moves_of, stored), _poor_lines(played), _departures(repertoire, played))
    for spot in itertools.chain(
        _prepared_errors(repertoire, played, errors, stored),
        *(itertools.islice(spots, _MOST_OF_A_KIND) for spots in others),
    ):
        found.setdefault((spot.epd, spot.played), spot)
    return list(found.values())


def _prepared_errors(
    repertoire: Repertoire, played: PlayedGames, errors: Sequence[RepeatedError], stored: StoredOpenings
) -> Iterator[Trouble]:
    """The main moves that a review or the stored evaluations fault, the earliest first."""
    habits = {(habit.epd, habit.san): habit for habit in errors}
    faulted = {habit.epd for habit in errors}
    for epd, place in repertoire.places.items():
        if not (repertoire.is_own_turn(epd) and place.next):
            continue
        move, to = next(iter(place.next.items()))
        known, reached = stored.get(epd, place.board), repertoire.places[to].board
        habit = habits.get((epd, terms.san(place.board, move))) if epd in faulted else None
        best = _best(habit, known)
        if best != move and (habit or _falls_short(known, stored.get(to, reached), move, repertoire.color)):
            tally = _tally(played.reaching(reached))
            yield Trouble(TroubleKind.PREPARED_ERROR, place.line, move, best, tally, habit and habit.loss)


def _falls_short(before: Evaluation | None, then: Evaluation | None, move: chess.Move, color: chess.Color) -> bool:
    if before is None:
        return False
    scores = [line.score for line in before.lines if line.move == move] + ([then.score] if then else [])
    best, *own = (score.pov(color).score(mate_score=10_000) for score in (before.score, *scores))
    return bool(own) and best - max(own) >= _FAULTY


def _errors(errors: Sequence[RepeatedError], moves_of: MovesOf, stored: StoredOpenings) -> Iterator[Trouble]:
    for habit in errors:
        harmless = habit.loss < _SMALL_LOSS and (habit.tally.score or 0) >= _GOOD_SCORE
        moves = moves_of(habit.game) if habit.tally.games >= LEAST_GAMES and not harmless else None
        if moves and habit.ply < len(moves.moves):
            line, move = moves.until(habit.ply), moves.moves[habit.ply]
            best = _best(habit, stored.get(habit.epd, line.boards[-1]))
            instead = best if best != move else None
            yield Trouble(TroubleKind.ERROR, line, move, instead, habit.tally, habit.loss, habit.game)


def _best(habit: RepeatedError | None, known: Evaluation | None) -> chess.Move | None:
    return chess.Move.from_uci(habit.best) if habit and habit.best else known.best.move if known else None


def _departures(repertoire: Repertoire, played: PlayedGames) -> Iterator[Trouble]:
    for lapse in played.lapses(repertoire):
        place = repertoire.places[lapse.epd]
        if len(lapse.games) >= LEAST_GAMES and place.board.is_legal(lapse.played):
            prepared = next(iter(place.next), None)
            yield Trouble(TroubleKind.DEPARTURE, place.line, lapse.played, prepared, _tally(lapse.games))


def _poor_lines(played: PlayedGames) -> Iterator[Trouble]:
    """The worst first. Its games are then set aside, so that the lines above and below it are not blamed as well."""
    points = {game.game: game.points for game in played.games if game.points is not None}
    least = max(_LEAST_SCORED, round(_LEAST_SHARE * len(points)))
    lines = {line: {game.game for game in games} for line, games in played.common_lines(least)}
    while lines:
        shortfalls = {line: _shortfall(games, points, least) for line, games in lines.items()}
        worst = max(shortfalls, key=shortfalls.__getitem__)
        if shortfalls[worst] < _BEYOND_CHANCE:
            return
        tally = _tally(played.reaching(worst.boards[-1]))
        yield Trouble(TroubleKind.POOR_SCORE, worst.until(len(worst.moves) - 1), worst.moves[-1], None, tally)
        blamed = lines[worst]
        lines = {line: games - blamed for line, games in lines.items() if not games >= blamed}


def _shortfall(games: set[int], points: dict[int, float], least: int) -> float:
    """By how many standard errors these games score less than the others. Most of the games are no one line."""
    inside = [points[game] for game in games if game in points]
    others = len(points) - len(inside)
    if not least <= len(inside) <= others:
        return 0.0
    total = sum(points.values())
    variance = sum(each * each for each in points.values()) / len(points) - (total / len(points)) ** 2
    behind = (total - sum(inside)) / others - sum(inside) / len(inside)
    return behind / math.sqrt(variance * (1 / len(inside) + 1 / others)) if variance > 0 else 0.0


def _tally(games: Sequence[GamePath]) -> Tally:
    points = [game.points for game in games]
    return Tally(len(games), points.count(1), points.count(0.5), points.count(0))
