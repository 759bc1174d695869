"""Positions that are played out for a result, against the real engine and the real tables."""

import chess
import pytest

from chessrank_desktop.app.training.schedule import PLAYED_OUT
from chessrank_desktop.app.training.session import TrainingSession
from chessrank_desktop.base.moves import MoveList
from chessrank_desktop.library.practice import saved_attempts
from chessrank_desktop.scoring.label import Label
from chessrank_desktop.training.plan import PlanItem, StepKind
from chessrank_desktop.training.schedule import Grade


@pytest.fixture
def play_out(sit, monkeypatch):
    monkeypatch.setattr("chessrank_desktop.app.training.opponent.THINK_SECONDS", 0)

    def start(key, tables=""):
        sitting = sit(depth=10)
        sitting.services.change(syzygy=str(tables))
        sitting.session = TrainingSession(sitting.services)
        sitting.session.play_out(PlanItem(StepKind.ENDGAME, key), sitting.said.append)
        sitting.until(lambda: sitting.session.ready)
        return sitting

    return start


def move(sitting, san):
    sitting.play(san)
    sitting.until(lambda: sitting.view.movable or "H" not in sitting.session.keys)


def follow_the_hints(sitting):
    while sitting.view.movable:
        sitting.press("H")
        [arrow] = sitting.until(lambda: sitting.view.scene.arrows)
        board = sitting.view.scene.board.copy()
        move(sitting, board.san(board.find_move(arrow.tail, arrow.head)))


def grades(sitting, key):
    sitting.stored()
    return [grade for _at, grade in saved_attempts(sitting.services.database, key, PLAYED_OUT)]


def test_a_thrown_win_is_named_at_once_and_the_move_is_offered_again(play_out, syzygy):
    sitting = play_out("king-in-front", syzygy)
    start = sitting.view.scene.board
    move(sitting, "Kd3")
    assert sitting.words.startswith("1.Kd3 lets the win slip Kd5 takes the opposition")
    sitting.press("Space")
    assert sitting.view.scene.board == start and sitting.words.startswith("Your goal: win")
    follow_the_hints(sitting)
    assert sitting.words.startswith("Your opponent resigns") and sitting.view.scene.board.queens
    assert grades(sitting, "king-in-front") == [Grade.MISSED]


def test_a_draw_is_held_against_an_opponent_who_keeps_its_pawn(play_out, syzygy):
    sitting = play_out("opposition", syzygy)
    follow_the_hints(sitting)
    assert sitting.words.startswith("It is a draw") and len(sitting.session.line.moves) > 10
    assert grades(sitting, "opposition") == [Grade.HELPED]


def test_without_tables_the_engine_judges(play_out):
    sitting = play_out("straight-back")
    move(sitting, "Kd8")
    assert sitting.words.startswith("1...Kd8 lets the draw slip") and "Kd6" in sitting.words
    sitting.press("Space")
    move(sitting, "Ke8")
    assert "Hold on for 11 moves." in sitting.words
    sitting.press("Esc")
    assert sitting.said == [False]


def test_a_slip_has_the_label_that_a_review_would_give_it(play_out):
    sitting = play_out("straight-back")
    move(sitting, "Kd8")
    assert sitting.view.speech.badge is Label.BLUNDER


def test_a_stalemate_is_a_slip(play_out):
    sitting = play_out("no-stalemate")
    move(sitting, "Qg6")
    assert sitting.words.startswith("1.Qg6 lets the win slip Stalemate: the game is drawn.")


def test_the_human_like_opponent_answers_too(play_out):
    sitting = play_out("rook-mate")
    sitting.press("O")
    move(sitting, "Ra4")
    assert "limited to a strength" in sitting.words and len(sitting.session.line.moves) == 2


def test_playing_on_from_any_position_names_a_slip_that_the_tables_see(sit, syzygy):
    sitting = sit()
    sitting.services.change(syzygy=str(syzygy))
    sitting.session.play_out(MoveList((), "8/8/4k3/8/8/4K3/4P3/8 w - - 0 1"), chess.WHITE)
    sitting.press("O")
    sitting.play("Kd3")
    sitting.until(lambda: sitting.view.movable)
    assert "1.Kd3: " in sitting.words and "Ke4" in sitting.words and "plays the best moves" in sitting.words
    sitting.press("Backspace")
    assert "Kd3" not in sitting.words
