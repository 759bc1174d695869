import numpy as np
import pytest

from tools.fit.chesscom_scale import RatedSide, cross_validated, fit_scale


def made_up_sides():
    """Club players whose figure follows their rating loosely, and masters who differ only in accuracy."""
    random = np.random.default_rng(1)
    club = [
        RatedSide(random.normal(1000 + rating / 2, 200), random.normal(70, 10), round(rating), True, "rapid")
        for rating in random.uniform(400, 2200, 1000)
    ]
    return club, [RatedSide(1700, accuracy, 3000, False, "blitz") for accuracy in random.uniform(85, 99, 200)]


def test_the_range_holds_club_players_and_opens_for_masters():
    club, masters = made_up_sides()
    sides = club + masters
    inside = [found.low <= side.rating <= found.high for side, found in zip(sides, cross_validated(sides), strict=True)]
    assert 0.76 < np.mean(inside[: len(club)]) < 0.88 and np.mean(inside[len(club) :]) > 0.7
    assert not fit_scale(sides).of_game(1500, 70).open


def test_club_players_estimates_lie_and_spread_as_their_ratings_do():
    club, masters = made_up_sides()
    fit, ratings = fit_scale(club + masters), [side.rating for side in club]
    estimates = [fit.of_game(side.figure, side.accuracy).estimate for side in club]
    assert (np.mean(estimates), np.std(estimates)) == pytest.approx((np.mean(ratings), np.std(ratings)), abs=15)
    assert fit.explained == pytest.approx(fit.follows**2, abs=0.02)
