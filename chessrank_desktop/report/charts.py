"""The Report's figures. Each one knows the games or the positions behind it."""

import math
from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum
from statistics import fmean
from typing import Any

import chess

from chessrank_desktop.coach.cause import Cause
from chessrank_desktop.pgn.tags import Speed
from chessrank_desktop.report.entry import (
    ReportGame,
    Spot,
    errors_by,
    grouped,
    mean_accuracy,
    oldest_first,
    serious_errors,
)
from chessrank_desktop.report.habits import by_theme
from chessrank_desktop.report.summary import CLOCK_BANDS, PlayerError
from chessrank_desktop.scoring.division import Phase
from chessrank_desktop.scoring.label import ERRORS

_MOST_POINTS = 24
_MOST_ROWS = 8
_MOST_THEMES = 12


class Subject(StrEnum):
    OVER_TIME = "accuracy_over_time"
    PHASE = "accuracy_by_phase"
    COLOR = "accuracy_by_color"
    SPEED = "accuracy_by_time_control"
    OPENING = "accuracy_by_opening"
    LABELS = "errors_by_label"
    CAUSES = "errors_by_reason"
    THEMES = "errors_by_theme"
    CONVERSION = "conversion"
    CLOCK = "errors_by_time_left"
    REPEATED = "repeated_mistakes"


@dataclass(frozen=True)
class Bar:
    key: Hashable
    value: float
    sample: int
    """Games; for the clock, moves."""
    spots: tuple[Spot, ...]


def charts(entries: Sequence[ReportGame]) -> dict[Subject, list[Bar]]:
    """Those that have anything to show."""
    errors = [Spot(entry, error) for entry in entries for error in entry.own.errors]
    labelled = [spot for spot in errors if spot.error and spot.error.labelled]
    openings = grouped(entries, lambda entry: entry.opening)
    most_played = sorted((key for key in openings if key), key=lambda key: (-len(openings[key]), str(key)))
    bars = {
        Subject.OVER_TIME: over_time(entries),
        Subject.PHASE: by_phase(entries),
        Subject.COLOR: _accuracy(grouped(entries, lambda entry: entry.color), (chess.WHITE, chess.BLACK)),
        Subject.SPEED: _accuracy(grouped(entries, lambda entry: entry.speed), Speed),
        Subject.OPENING: _accuracy(openings, most_played[:_MOST_ROWS]),
        Subject.CONVERSION: conversion(entries),
        Subject.THEMES: theme_costs(entries)[:_MOST_THEMES],
        Subject.LABELS: _per_game(labelled, lambda error: error.label, ERRORS, len(entries)),
        Subject.CAUSES: _per_game(serious_errors(entries), lambda error: error.cause, Cause, len(entries)),
        Subject.CLOCK: _by_clock(entries),
        Subject.REPEATED: _repeated(errors),
    }
    return {subject: found for subject, found in bars.items() if found}


def _accuracy(groups: Mapping[Any, list[ReportGame]], keys: Iterable[Hashable]) -> list[Bar]:
    return [_accuracy_bar(key, groups[key]) for key in keys if key in groups]


def _accuracy_bar(key: Hashable, games: Sequence[ReportGame]) -> Bar:
    return Bar(key, mean_accuracy(games), len(games), tuple(map(Spot, games)))


def over_time(entries: Sequence[ReportGame], most: int = _MOST_POINTS) -> list[Bar]:
    """Runs of games, keyed by the last one's date, or by its number where it has none. Only the first may be short."""
    ordered = oldest_first(entries)
    size = max(1, math.ceil(len(ordered) / most))
    runs = [ordered[max(0, end - size) : end] for end in reversed(range(len(ordered), 0, -size))]
    return [_accuracy_bar(run[-1].date or run[-1].order, run) for run in runs] if len(runs) > 1 else []


def by_phase(entries: Sequence[ReportGame]) -> list[Bar]:
    bars = []
    for phase in Phase:
        if values := {entry: value for entry in entries if (value := entry.own.phase_accuracy[phase]) is not None}:
            bars.append(Bar(phase, fmean(values.values()), len(values), tuple(map(Spot, values))))
    return bars


def theme_costs(entries: Sequence[ReportGame]) -> list[Bar]:
    """The points of Win% that each theme loses a game, the costliest first."""
    themes, games = by_theme(serious_errors(entries)), len(entries)
    return [Bar(theme, sum(spot.loss for spot in spots) / games, games, spots) for theme, spots in themes.items()]


def _per_game(errors: list[Spot], key: Callable[[PlayerError], str], keys: Iterable[str], games: int) -> list[Bar]:
    found = dict.fromkeys(keys, ()) | errors_by(errors, key)
    return [Bar(kind, len(spots) / games, games, spots) for kind, spots in found.items()] if errors else []


def conversion(entries: Sequence[ReportGame]) -> list[Bar]:
    """The key is whether the player was the one who was winning. The worst results come first."""
    finished = sorted((entry for entry in entries if entry.points is not None), key=lambda entry: entry.points or 0)
    ahead = [Spot(entry, ply=ply) for entry in finished if (ply := entry.own.last_winning_ply) is not None]
    behind = [Spot(entry, ply=ply) for entry in finished if (ply := entry.theirs.last_winning_ply) is not None]
    return [
        Bar(key, 100 * fmean((spot.entry.points or 0) >= enough for spot in spots), len(spots), tuple(spots))
        for key, spots, enough in ((True, ahead, 1), (False, behind, 0.5))
        if spots
    ]


def _by_clock(entries: Sequence[ReportGame]) -> list[Bar]:
    bars, errors = [], errors_by(serious_errors(entries), lambda error: error.clock_band)
    for band in range(len(CLOCK_BANDS)):
        if moves := sum(entry.own.clock_moves[band] for entry in entries):
            spots = errors.get(band, ())
            bars.append(Bar(band, 100 * len(spots) / moves, moves, spots))
    return bars


def _repeated(errors: list[Spot]) -> list[Bar]:
    """Keyed by the moves that were played there, and the opening. Of each game, the first error there counts."""
    bars = []
    for found in errors_by(errors, lambda error: error.epd).values():
        spots = tuple(in_game[0] for in_game in grouped(found, lambda spot: spot.entry).values())
        if len(spots) > 1:
            moves = tuple(sorted({spot.error.move for spot in spots if spot.error}))
            bars.append(Bar((moves, spots[0].entry.summary.opening), len(spots), len(spots), spots))
    return sorted(bars, key=lambda bar: -bar.sample)[:_MOST_ROWS]
