import chess
import pytest

from chessrank_desktop.coach.export.review_json import review_json
from chessrank_desktop.pgn.game import Game
from chessrank_desktop.pgn.tags import Speed
from chessrank_desktop.review.performance import OwnRating, RatingList, load_performance_model, own_rating, performance
from chessrank_desktop.review.verdicts import score_game
from tests.support.chess_data import evaluation, random_moves

TAGS = {"Site": "Chess.com", "TimeControl": "600", "WhiteElo": "1140", "BlackElo": "?"}


def reviewed(plies, loss):
    game = random_moves(3, plies)
    return score_game(game, [evaluation(board, str(0 if board.turn else -loss)) for board in game.boards])


@pytest.mark.parametrize("on", RatingList)
@pytest.mark.parametrize("pace", Speed)
def test_the_usual_accuracy_gives_the_player_their_own_rating(on, pace):
    model = load_performance_model()
    weak, strong = (model.of(0, OwnRating(rating, on), pace).usual_accuracy for rating in (1200, 2400))
    assert 55 < weak < strong < 100
    assert model.of(weak, OwnRating(1200, on), pace).estimate == 1200


def test_a_clean_game_is_above_the_rating_and_a_sloppy_one_below():
    clean, sloppy = (performance(reviewed(60, loss), TAGS, chess.WHITE) for loss in (5, 150))
    assert sloppy.estimate < sloppy.rating == 1140 == clean.rating < clean.estimate


def test_a_short_game_has_no_performance():
    assert performance(reviewed(20, 5), TAGS, chess.WHITE) is None


def test_the_json_has_it_for_the_side_with_a_rating():
    review = reviewed(32, 5)
    found = review_json(review, None, source=Game(1, TAGS, review.game))["performance"]
    assert found["black"] is None and found["white"]["estimate"] > found["white"]["rating"] == 1140


@pytest.mark.parametrize(
    ("site", "on"),
    [
        ("https://lichess.org/abcd1234", RatingList.LICHESS),
        ("Lichess", RatingList.LICHESS),
        ("https://lichess.org/study/abcd1234/efgh5678", RatingList.FIDE),
        ("https://lichess.org/broadcast/open/round-1/abcd1234", RatingList.FIDE),
        ("Chess.com", RatingList.CHESSCOM),
    ],
)
def test_a_game_that_was_only_entered_or_relayed_on_lichess_has_no_rating_of_that_site(site, on):
    assert own_rating({"Site": site, "WhiteElo": "1650"}, chess.WHITE) == (1650, on)
