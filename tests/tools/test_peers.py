import random
from itertools import pairwise

import pytest

from chessrank_desktop.report.peers import load_peers
from tests.support.summaries import altered, player
from tools.peers import fit_peers


def test_a_figure_gets_a_curve_only_if_it_improves_with_rating():
    rng, rated = random.Random(1), {}
    for rating, proneness in ((600, 2), (1200, 1), (1800, 0.5)):
        for entry in player(rating, 60, lambda proneness=proneness, **_: proneness):
            phases = {"opening": rng.gauss(50 + rating / 60, 5), "middlegame": rng.gauss(70, 5), "endgame": None}
            rated[altered(entry, accuracy=rng.gauss(60 + rating / 100, 5), phase_accuracy=phases)] = rating
    peers = fit_peers(rated, "Test")
    assert list(peers.figures) == ["accuracy", "opening", "serious_errors"] and "fork" in peers.themes
    assert peers.at(1200).figures["accuracy"].value == pytest.approx(72, abs=1)
    assert peers.at(500) is peers.at(1900) is None


def test_in_the_shipped_table_stronger_players_never_do_worse():
    peers = load_peers()
    for weaker, stronger in pairwise(peers.at(rating) for rating in range(peers.low, peers.high + 1, 100)):
        rising = {"accuracy", "conversion", *weaker.figures} - {"serious_errors"}
        assert all(weaker.figures[name] < stronger.figures[name] for name in rising)
        assert weaker.figures["serious_errors"] > stronger.figures["serious_errors"]
        assert all(weaker.themes[theme] > stronger.themes[theme] for theme in weaker.themes)
