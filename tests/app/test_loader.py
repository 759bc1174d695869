import pytest

from chessrank_desktop.app.games.loader import Loader
from tests.support.library import pgn

DATES = ("2026.01.02", "2026.03.01", "2026.02.01")


@pytest.mark.parametrize(
    ("pairs", "opened"),
    [
        pytest.param(["Ann Bob", "Kim Ann", "Ann Eve"], 2, id="one player's games"),
        pytest.param(["Ann Bob", "Kim Ann", "Bob Kim"], 1, id="a tournament"),
        pytest.param(["Ann Bob", "Bob Ann", "Ann Bob"], 1, id="a match"),
        pytest.param(["? ?", "? ?", "? ?"], 1, id="a study"),
    ],
)
def test_one_players_games_open_on_the_newest_and_any_others_on_the_first(sit, pairs, opened):
    sitting, picks = sit(), []
    loader = Loader(sitting.services)
    loader.picked.connect(picks.append)
    loader.load_text("".join(pgn("1. e4 e5", *pair.split(), Date=day) for pair, day in zip(pairs, DATES, strict=True)))
    sitting.until(lambda: not loader.reading)
    assert [pick.source.number for pick in picks] == [opened] and len(loader.shelf) == 3
