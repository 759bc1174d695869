"""A player's serious errors by their causes and their themes, and the habits that cost most."""

from collections import Counter
from collections.abc import Hashable, Iterable, Sequence
from typing import NamedTuple

from chessrank_desktop.coach.cause import Cause
from chessrank_desktop.report.entry import ReportGame, Spot, costliest_first, drillable, errors_by, serious_errors

HABITS = 3


class Habit(NamedTuple):
    cause: Cause
    theme: str | None
    """Quiet errors have no one remedy, so they make a habit only as far as they share a theme."""
    spots: tuple[Spot, ...]
    """Costliest first."""

    @property
    def example(self) -> Spot:
        """The costliest of the commonest theme, among those that one move shows and that make a puzzle."""
        errors = {spot: spot.error for spot in self.spots if spot.error}
        themes = Counter(error.theme for error in errors.values())
        return min(errors, key=lambda spot: (errors[spot].already_lost, errors[spot].deep, -themes[errors[spot].theme]))


def games_lost(spots: Iterable[Spot]) -> float:
    """What the errors add up to. A win turned into a loss is one game. A chance that stood for several moves counts
    once, since it could be taken only once."""
    worst: dict[Hashable, float] = {}
    for entry, error, _ply in spots:
        if error:
            chance = entry, (error.best_uci if error.missed else error.reply_uci) or error.ply
            worst[chance] = max(error.loss, worst.get(chance, 0))
    return sum(worst.values()) / 100


def by_cause(spots: Iterable[Spot]) -> dict[Cause, tuple[Spot, ...]]:
    """The costliest first, but the quiet errors last."""
    groups = errors_by(costliest_first(spots), lambda error: error.cause)
    return dict(sorted(groups.items(), key=lambda group: (group[0] is Cause.OTHER, -games_lost(group[1]))))


def by_theme(spots: Iterable[Spot]) -> dict[str, tuple[Spot, ...]]:
    """The costliest first. Errors without a theme are left out."""
    groups = errors_by(costliest_first(spots), lambda error: error.theme)
    themes = sorted(groups, key=lambda theme: -sum(spot.loss for spot in groups[theme]))
    return {theme: groups[theme] for theme in themes if theme}


def main_theme(spots: Iterable[Spot]) -> str | None:
    """The one that cost most among the errors that can be drilled."""
    return next(iter(by_theme(drillable(spots))), None)


def costliest_habits(entries: Sequence[ReportGame]) -> tuple[Habit, ...]:
    causes = by_cause(serious_errors(entries))
    quiet = errors_by(causes.pop(Cause.OTHER, ()), lambda error: (error.theme, error.missed))
    habits = [Habit(cause, None, spots) for cause, spots in causes.items()]
    habits += (Habit(Cause.OTHER, theme, spots) for (theme, _missed), spots in quiet.items() if theme)
    return tuple(sorted(habits, key=lambda habit: games_lost(habit.spots), reverse=True)[:HABITS])
