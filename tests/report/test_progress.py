import datetime
from dataclasses import replace

import pytest

from chessrank_desktop.report.progress import Change, accuracy_trend, since_drilling
from tests.support.summaries import Cause, altered, player

DRILLED = datetime.date(2026, 1, 1) + datetime.timedelta(60)


def with_accuracies(accuracies):
    return [altered(entry, accuracy=value) for entry, value in zip(player(1, len(accuracies)), accuracies, strict=True)]


@pytest.mark.parametrize(
    ("accuracies", "games", "before", "recent", "change"),
    [
        ([10] * 9 + [60, 70] * 10 + [75, 85] * 10, 20, 65, 80, Change.UP),
        ([75, 85] * 5 + [60, 70] * 5, 10, 80, 65, Change.DOWN),
        ([50, 90] * 5 + [52, 92] * 5, 10, 70, 72, Change.UNCLEAR),
        ([50, 50, 50, 90, 90], 2, 50, 90, Change.TOO_FEW),
    ],
)
def test_the_trend_compares_the_latest_games_with_those_before(accuracies, games, before, recent, change):
    trend = accuracy_trend(with_accuracies(accuracies)[::-1])
    assert (trend.games, trend.before, trend.recent, trend.change) == (games, before, recent, change)
    assert sum(bar.sample for bar in trend.points) == len(accuracies) and len(trend.points) <= 24


def test_games_of_one_day_go_by_their_time_although_the_file_has_the_newest_first():
    late, early = with_accuracies([90, 50])
    day = [replace(late, date=DRILLED, time="18:00:00"), replace(early, date=DRILLED, time="09:30:00")]
    assert accuracy_trend(day).recent == 90 and accuracy_trend(day[:1]) is None


@pytest.mark.parametrize(("was", "now", "change"), [(3, 1, Change.DOWN), (1, 3, Change.UP), (2, 2, Change.UNCLEAR)])
def test_a_cause_before_and_after_its_first_drill(was, now, change):
    def hanging(factor):
        return lambda cause, **_: factor if cause is Cause.HUNG_PIECE else 1

    games = player(1, 60, hanging(was)) + player(2, 110, hanging(now))[60:]
    [drilled] = since_drilling(games, {"hung-piece": DRILLED, "ignored-threat": DRILLED})
    assert drilled.habit is Cause.HUNG_PIECE
    assert (drilled.games_before, drilled.games_after, drilled.change) == (60, 50, change)
    assert 60 * drilled.before + 50 * drilled.after == pytest.approx(len(drilled.spots))


def test_games_without_a_date_say_nothing_about_a_drill():
    games = player(1, 80)
    games[60:] = [replace(entry, date=None) for entry in games[60:]]
    [drilled] = since_drilling(games, {"allowed-tactic": DRILLED})
    assert (drilled.games_before, drilled.after, drilled.change) == (60, None, Change.TOO_FEW)
