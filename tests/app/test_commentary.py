import chess

from chessrank_desktop.app.board.scene import Arrow, Ink, Scene
from chessrank_desktop.app.review.commentary import with_named
from chessrank_desktop.coach.fact import Fact, Stance
from chessrank_desktop.coach.theme import Theme
from chessrank_desktop.coach.threats import Aim
from tests.support.chess_data import BLUNDERS, moves


def test_an_error_is_marked_and_a_try_is_set_against_it(sit):
    sitting = sit(depth=6)
    sitting.open(BLUNDERS)
    sitting.press(*["Right"] * 6)
    assert "queen on h4 has moved into the reach of the knight on f3" in sitting.words
    assert chess.H4 in dict(sitting.view.scene.squares)
    sitting.press("Left")
    sitting.play("Be7")
    sitting.until(lambda: sitting.view.scene.label)
    assert "It is better than Qh4 in the game, which ran into Nxh4." in sitting.words


def test_both_prongs_of_a_fork_have_the_threats_ink(sit):
    sitting = sit(depth=6)
    sitting.open('[FEN "8/5ppk/7p/8/3n4/8/5PPP/R5K1 w - - 0 30"]\n\n30. Rc1 Ne2+ *')
    sitting.press("Right")
    assert {Arrow(chess.E2, square, Ink.THREAT) for square in (chess.G1, chess.C1)} <= set(sitting.view.scene.arrows)


def test_what_the_opponents_error_allows_is_the_players_good_idea(sit):
    sitting = sit(depth=6)
    sitting.open(BLUNDERS, side=chess.WHITE)
    assert "The game turned on your opponent's 3...Qh4." in sitting.words
    sitting.press(*["Right"] * 6)
    scene = sitting.view.scene
    assert scene.arrows == (Arrow(chess.F3, chess.H4, Ink.BETTER),) and dict(scene.squares)[chess.H4] is Ink.BETTER


def test_a_piece_that_only_the_better_move_attacks_is_no_threat():
    scene = Scene.after(line := moves("e4 e5 Nf3 d5 Nxe5 Qf6"))
    early_queen = Fact("development", Stance.ALLOWS, (chess.F6,), line.moves[-1:], 0.2)
    better = Fact(
        Theme.MATERIAL, Stance.MISSES, (chess.E4,), moves("e4 e5 Nf3 d5 Nxe5 Bd6").moves[-1:], 1, aim=Aim((chess.E5,))
    )
    said = "The queen on f6 is out early. The bishop would attack the knight on e5."
    assert with_named(scene, said, [early_queen, better], Ink.THREAT).squares == ((chess.F6, Ink.THREAT),)
