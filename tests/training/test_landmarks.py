import chess
import pytest

from chessrank_desktop.coach.cause import cause_of
from chessrank_desktop.coach.ranking import fault_of
from chessrank_desktop.library.reviews import Landmark, LandmarkKind
from chessrank_desktop.pgn.game import Game
from chessrank_desktop.scoring.label import ERRORS
from chessrank_desktop.training.landmarks import find_landmarks
from chessrank_desktop.training.words.turning_point import turning_point
from tests.support.chess_data import judged

PAWN_ENDING = "8/8/4k3/8/8/4K3/4P3/8 w - - 0 50"


def landmarks(review, result, **tags):
    causes = {each.ply: cause_of(fault_of(review, each.ply)) for each in review.verdicts if each.merit in ERRORS}
    found = find_landmarks(Game(1, {"Result": result, **tags}, review.game, result=result), review, causes)
    return {(each.kind.value, each.color): (each.move, each.detail) for each in found}


def test_a_thrown_win_is_one_to_convert_and_names_its_basic_ending():
    review = judged(PAWN_ENDING, "Ke4 Kd6 Kd3 Kd5", "600 Ke4", "600 Kd6", "600 Kf5", "0 Kd5", "0 e4+", ended=True)
    found = landmarks(review, "1/2-1/2")
    assert found["win", chess.WHITE] == ("51.Kd3", "win") and found["lost-win", chess.WHITE][0] == "51.Kd3"
    assert found["spoiled-ending", chess.WHITE] == ("51.Kd3", "king-in-front")
    assert not landmarks(review, "1-0").keys() & {("win", chess.WHITE), ("lost-win", chess.WHITE)}


def test_a_level_ending_that_was_lost_is_one_to_hold():
    fen = "8/4k3/8/8/4K3/4P3/8/8 b - - 0 50"
    found = landmarks(judged(fen, "Kd7 Kd5", "0 Ke6", "600 Kd5", "600 Ke7", ended=True), "1-0")
    assert found["draw", chess.BLACK] == ("50...Kd7", "draw")
    assert found["spoiled-ending", chess.BLACK] == ("50...Kd7", "opposition")


@pytest.mark.parametrize(
    ("player", "text"),
    [
        (chess.BLACK, "The game turned on your 9...Qd7. It ignored a threat."),
        (chess.WHITE, "The game turned on your opponent's 9...Qd7. It ignored a threat."),
        (None, "The game turned on Black's 9...Qd7. It ignored a threat."),
    ],
)
def test_the_turning_point_is_told_to_the_player(player, text):
    thrown = Landmark(LandmarkKind.LOST_WIN, chess.BLACK, 11, "", "6...a6", "other")
    lost = Landmark(LandmarkKind.LOSING_MOVE, chess.BLACK, 17, "", "9...Qd7", "ignored-threat")
    assert turning_point([thrown, lost], player) == text


def test_a_game_lost_on_time_in_a_fair_position_says_so():
    review = judged(PAWN_ENDING, "Ke4 Kd6", "600 Ke4", "600 Kd6", "600 Kf5", ended=True)
    found = find_landmarks(Game(1, {"Termination": "Time forfeit"}, review.game, result="0-1"), review, {})
    assert turning_point(found, chess.WHITE) == "Your time ran out, in a position that was not lost."
    assert turning_point([], chess.WHITE) == "No single move decided this game."
