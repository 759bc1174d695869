"""The Report on one player."""

import datetime
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass

from chessrank_desktop.human.rating import load_model
from chessrank_desktop.report.charts import Bar, Subject, charts
from chessrank_desktop.report.entry import ReportGame, Skipped, countable, mean_accuracy
from chessrank_desktop.report.findings import Weakness, Weaknesses, weaknesses
from chessrank_desktop.report.habits import Habit, costliest_habits
from chessrank_desktop.report.peers import Comparison, Peers, compare, overall_performance
from chessrank_desktop.report.progress import Drilled, Trend, accuracy_trend, since_drilling
from chessrank_desktop.report.selection import Selection
from chessrank_desktop.review.performance import Performance
from chessrank_desktop.scoring.constants import Constants
from chessrank_desktop.scoring.rating import Rating, RatingModel, Scale


@dataclass(frozen=True)
class Report:
    """The games, and what is slow to work out of them. The page and the JSON count the rest from `entries`."""

    player: str
    entries: tuple[ReportGame, ...]
    skipped: tuple[Skipped, ...]
    accuracy: float | None
    scale: Scale
    """That of the site on which most of the games were played, unless another was asked for."""
    ratings: dict[Scale, Rating]
    """Empty if every game is too short to say."""
    refined_ratings: dict[Scale, Rating]
    """With the human model. Empty unless most of the games that are long enough have such an estimate."""
    performance: Performance | None
    """None where the games give no rating of the player's."""
    habits: tuple[Habit, ...]
    weaknesses: Weaknesses
    trend: Trend | None
    drilled: tuple[Drilled, ...]
    peers: Comparison | None
    charts: dict[Subject, list[Bar]]
    engine: str | None = None
    depth: int | None = None
    """These two say how the games were searched."""
    selection: Selection | None = None

    @property
    def earlier(self) -> int:
        """How many games count with the figures of an earlier review."""
        return sum(entry.earlier for entry in self.entries)

    def proof_of(self, habit: Habit) -> Weakness | None:
        """That it costs the player more than it costs the opponents."""
        return next((each for each in self.weaknesses.proven if each.subject == (habit.theme or habit.cause)), None)


def build_report(
    player: str,
    games: Iterable[ReportGame],
    skipped: Iterable[Skipped],
    constants: Constants,
    scale: Scale | None = None,
    *,
    drilled: Mapping[str, datetime.date] | None = None,
    peers: Peers | None = None,
) -> Report:
    """`drilled` has the date on which each `PlayerError.habit` was first drilled. `peers` is `load_peers()`."""
    entries, left_out = countable(games)
    on_chesscom = 2 * sum(entry.on_chesscom for entry in entries) > len(entries)
    plain = [entry.own.ratings for entry in entries if entry.own.ratings]
    refined = [entry.own.refined for entry in entries if entry.own.refined]
    ratings = _pooled(plain, constants.rating)
    refined_ratings = _pooled(refined, load_model()) if 2 * len(refined) > len(plain) else {}
    return Report(
        player=player,
        entries=tuple(entries),
        skipped=tuple(sorted([*skipped, *left_out], key=lambda skip: skip.order)),
        accuracy=mean_accuracy(entries) if entries else None,
        scale=scale or (Scale.CHESSCOM if on_chesscom else Scale.LICHESS),
        ratings=ratings,
        refined_ratings=refined_ratings,
        performance=overall_performance(entries),
        habits=costliest_habits(entries),
        weaknesses=weaknesses(entries),
        trend=accuracy_trend(entries),
        drilled=since_drilling(entries, drilled or {}),
        peers=compare(entries, refined_ratings or ratings, peers) if peers else None,
        charts=charts(entries),
    )


def _pooled(estimates: Sequence[Mapping[str, int]], model: RatingModel) -> dict[Scale, Rating]:
    return {scale: rating for scale in Scale if (rating := model.pooled([each[scale] for each in estimates], scale))}
