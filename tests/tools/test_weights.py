import numpy as np
import pytest

from chessrank_desktop.review.verdicts import load_constants
from tools.fit.weights import LichessSide, fit_weights


def test_the_fit_finds_what_a_statistic_and_a_kind_of_move_are_worth():
    random = np.random.default_rng(1)
    sides = [
        LichessSide({"loss": loss}, {"queen to h5": share}, round(random.normal(2000 - 300 * loss - 900 * share, 50)))
        for loss, share in random.uniform(0, 1, (1000, 2))
    ]
    sides[0].kinds["king to h8"] = 0.1
    fitted = fit_weights(sides, load_constants())
    assert fitted.move_kinds == {"queen to h5": pytest.approx(-900, abs=20)}
    assert fitted.rating.terms["loss"].weight == pytest.approx(-300, abs=20)
