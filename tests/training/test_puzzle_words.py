import pytest

from chessrank_desktop.coach.puzzle import Puzzle, puzzle_at
from chessrank_desktop.coach.ranking import facts_of
from chessrank_desktop.training.words import puzzles as words
from tests.support.chess_data import judged, moves

PERPETUAL = "6k1/6p1/8/7Q/8/8/qr4PP/7K w - - 0 40"
ATTACKED = "6k1/5ppp/2p5/3N4/8/8/5PPP/6K1 w - - 0 30"


def puzzle(*review):
    review = judged(*review)
    return puzzle_at(review, 0) or Puzzle(review, 0, review.game.moves[:1]), facts_of(review, 0)


def test_the_drawing_move_is_not_said_to_miss_the_draw():
    found = puzzle(PERPETUAL, "h3", "0 Qe8+ Kh7 Qh5+ Kg8 Qe8+ Kh7 Qh5+ Kg8", "-900 Qf7")
    assert str(words.answer(*found)).startswith("Qe8+ was best. It holds the draw by perpetual check")
    assert words.hint(*found) == "You can save a draw."


def test_the_line_shown_runs_to_the_mate_even_where_only_its_first_move_is_asked():
    line = "Ra5+ Kd6 Rh6+ Kc7 Ra7+ Kb8 Rg7 Kc8 Rf6 Kd8 Rf8#"
    fen = "8/8/8/4k3/7R/8/8/R3K3 w - - 0 1"
    found = puzzle(fen, "Re4+", f"#6 {line}", "200 Kxe4")
    assert len(found[0].line) == 1 and words.proof(*found) == moves(line, fen).moves


def test_a_right_move_is_told_as_right_with_the_threat_that_it_met():
    found = puzzle(ATTACKED, "Nc3", "250 Nc3 Kf8", "250 Kf8")
    assert words.hint(*found) == "What does your opponent threaten?" and not words.game_fault(*found)
    said = (
        "Your Nc3 in the game was right. There was nothing to win, but your opponent threatened cxd5, winning a knight."
    )
    assert str(words.answer(*found)) == said


@pytest.mark.parametrize(("best", "hint"), [("Ra8+ Kh7", "Look at your checks"), ("Kf1 Kh7", "Don't force things")])
def test_the_hint_for_a_quiet_error_fits_the_answer(best, hint):
    found = puzzle("6k1/1r3pp1/7p/8/8/7P/5PP1/R5K1 w - - 0 30", "h4", f"150 {best}", "-50 Kh7")
    assert words.hint(*found).startswith(hint)
