from dataclasses import replace

import chess
import pytest

from chessrank_desktop.base.moves import MoveList
from chessrank_desktop.coach.ranking import all_facts
from chessrank_desktop.coach.story import ending
from chessrank_desktop.coach.words.reasons import reason
from chessrank_desktop.coach.words.story import story
from chessrank_desktop.review.verdicts import score_game
from tests.support.chess_data import evaluation, game_of

MOVES = "1. e4 e5 2. Nf3 d6 3. Bc4 Qh4 4. Nxh4"
LINES = "30 e4", "30 e5", "30 Nf3", "30 Nc6", "50 d4", "40 Be7", "900 Nxh4 Nc6 Nf3"


def told(result, tags="", last="900 Nc6 Nf3", player=None):
    game = game_of(f'[Result "{result}"]\n{tags}\n\n{MOVES} {result}')
    review = score_game(game.moves, list(map(evaluation, game.moves.boards, (*LINES, last))))
    return review, [str(sentence) for sentence in story(game, review, all_facts(review), player)]


@pytest.mark.parametrize(
    ("result", "tags", "text"),
    [
        ("1-0", "", "White won after 4.Nxh4."),
        ("1-0", '[Termination "Ann won by resignation"]', "White won: Black resigned after 4.Nxh4."),
        ("1-0", '[Site "https://lichess.org/x"]\n[Termination "Normal"]', "White won: Black resigned after 4.Nxh4."),
        ("1-0", '[Termination "Ann won on time"]', "White won on time after 4.Nxh4."),
        ("1-0", '[Termination "Ann ha ganado por tiempo"]', "White won on time after 4.Nxh4."),
        ("1-0", '[Termination "Ann a gagné par abandon"]', "White won: Black resigned after 4.Nxh4."),
        ("1-0", '[Termination "Ann won - game abandoned"]', "White won: Black left the game after 4.Nxh4."),
        ("1-0", '[White "Tempo"]\n[Termination "Tempo won by resignation"]', "White won: Black resigned after 4.Nxh4."),
        (
            "0-1",
            '[Termination "Time forfeit"]',
            "Black won on time after 4.Nxh4. White had a winning position.",
        ),
        (
            "1/2-1/2",
            '[Termination "Game drawn by agreement"]',
            "The players agreed a draw after 4.Nxh4. White had a winning position.",
        ),
        ("*", "", "The game stops after 4.Nxh4, with no result. White is winning."),
    ],
)
def test_how_the_game_ended(result, tags, text):
    assert told(result, tags)[1][0] == text


def test_the_opening_the_turning_point_the_praise_and_the_lesson():
    assert told("1-0")[1][1:] == [
        "The opening was “Philidor Defense” (C41). Black left theory with 3...Qh4.",
        "The game turned on Black's 3...Qh4. The queen on h4 has moved into the reach of the knight on f3, "
        "with no guard. Now Nxh4 takes it for free.",
        "White took the chance to win the queen with 4.Nxh4.",
        "The lesson for Black, from 3...Qh4: Before you let go of a piece, check what can take it on its new square.",
    ]


def test_a_player_without_an_error_gets_no_lesson():
    assert not any("lesson" in sentence for sentence in told("1-0", player=chess.WHITE)[1])


def test_a_book_move_names_its_opening():
    review = told("1-0")[0]
    assert (
        str(reason(review, 3, all_facts(review)[3]))
        == "It defends the pawn on e5. The opening is “Philidor Defense” (C41)."
    )


def test_a_pawn_alone_does_not_account_for_the_turning_point():
    game = game_of('[Result "1-0"]\n\n1. e4 e5 2. Nf3 h5 3. Nxe5 1-0')
    lines = "30 e4", "30 e5", "30 Nf3", "30 Nc6", "600 Nxe5 d6 Nf3", "600 d6 Nf3"
    review = score_game(game.moves, list(map(evaluation, game.moves.boards, lines)))
    turn = str(story(game, review, all_facts(review))[2])
    assert "2...h5" in turn and "pawn on e5" in turn and turn.endswith(". Black is now losing.")


def story_of(text, lines, player=None):
    game = game_of(text)
    review = score_game(game.moves, list(map(evaluation, game.moves.boards, lines)))
    return " ".join(map(str, story(game, review, all_facts(review), player)))


def shuffled(result, scores, player=None):
    """Kings that walk behind locked pawns, with these scores from White's view."""
    walk = ["Kd1", "Kd8", "Kc1", "Kc8", "Kb1", "Kb8", "Ka1", "Ka8"][: len(scores) - 1]
    text = f'[FEN "4k3/8/8/p1p1p1p1/P1P1P1P1/8/8/4K3 w - - 0 1"]\n\n{" ".join(walk)} {result}'
    return story_of(text, map(str, scores), player)


def test_the_player_is_you():
    assert told("1-0", '[Termination "Ann won by resignation"]', player=chess.BLACK)[1][::2] == [
        "You resigned after 4.Nxh4.",
        "The game turned on your 3...Qh4. Your queen on h4 has moved into the reach of the knight on f3, "
        "with no guard. Now Nxh4 takes it for free.",
    ]
    assert told("1-0", player=chess.WHITE)[1][0] == "You won after 4.Nxh4."


def test_a_later_error_that_went_unpunished_is_not_the_turning_point():
    text = shuffled("0-1", [0, -220, -220, -900, -240, -280, -280, -320], chess.WHITE)
    assert "The game turned on your 1.Kd1." in text


def test_a_loss_tells_the_win_that_went_before_it():
    text = shuffled("0-1", [600, 0, 0, -400, -400], chess.WHITE)
    assert "You were winning until 1.Kd1. The game turned on your 2.Kc1." in text


def test_a_draw_names_the_win_that_was_thrown_away_and_not_the_costliest_error():
    text = shuffled("1/2-1/2", [280, -900, -900, -900, -400, -400, 0, 0], chess.WHITE)
    assert "Black was winning until 3...Kb8." in text and "1.Kd1" not in text


def test_a_game_cut_short_by_an_illegal_move_is_given_no_ending():
    text = story_of('[Termination "Ann won by resignation"]\n\n1. e4 e5 2. Nf3 Qxh1 3. d4 0-1', LINES[:4])
    assert text.startswith("Black won, but the moves after 2.Nf3 could not be read. The opening")


def test_a_server_s_closing_comment_says_how_the_game_ended():
    assert story_of(f"{MOVES} {{Black forfeits on time}} 1-0", (*LINES, "900")).startswith("White won on time")


def test_a_king_put_in_the_centre_to_show_the_result_is_no_move():
    game = '[FEN "6k1/5pp1/7p/8/7Q/5K2/5PPP/1r6 w - - 0 42"]\n\n42. Qe7 Kh7 43. Ke4 1-0'
    assert story_of(game, ("600 Qe7", "600 Kh7", "600 Qxf7", "-600 Re1+")) == "White won after 42...Kh7."


def test_a_chance_missed_on_moves_running_is_told_once():
    lines = *LINES, *("40 Be7", "900 Nxh4") * 3, "40 Be7"
    text = story_of("1. e4 e5 2. Nf3 d6 3. Bc4 Qh4 4. a3 a6 5. b3 b6 6. c3 c6 7. a4 1/2-1/2", lines, chess.WHITE)
    assert "The chance of Nxh4 was there from move 4 to move 7." in text and "Your lesson, from 4.a3: " in text


def test_a_game_whose_moves_were_all_taken_back_has_an_ending():
    game = replace(game_of("1. e4 1-0"), moves=MoveList())
    assert ending(game, score_game(game.moves, [evaluation(game.moves.boards[0], "20 e4")], 2)).plies == 0
