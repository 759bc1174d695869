import pickle
import re

import chess

from chessrank_desktop.coach.fact import Fact, Stance
from chessrank_desktop.coach.moments import highlights, key_moments, walk
from chessrank_desktop.coach.ranking import all_facts
from chessrank_desktop.coach.runs import run_at
from chessrank_desktop.coach.theme import Theme
from chessrank_desktop.coach.words.reasons import slide_text
from chessrank_desktop.coach.words.story import story
from chessrank_desktop.review.verdicts import score_game
from tests.support.chess_data import evaluation, game_of, judged, moves, random_moves

FORK = "6k1/5ppp/8/8/3n4/8/5PPP/R5K1 w - - 0 30"


def moments(white_losses, start=0):
    pawns = chess.Board("4k3/8/8/p1p1p1p1/P1P1P1P1/8/8/4K3 w - - 0 1")
    game, scores = random_moves(5, 20 + 2 * len(white_losses), pawns), [start] * 21
    for loss in white_losses:
        scores += [scores[-1] - loss] * 2
    review = score_game(game, [evaluation(board, str(cp)) for board, cp in zip(game.boards, scores, strict=True)])
    return review, key_moments(review)


def test_a_slow_slide_is_a_key_moment():
    review, [slide] = moments([0, 60, 50, 0, 60, 70, 60, 0, 0])
    assert re.fullmatch(
        r"White's moves 12 to 17 had no big mistake, but together cost \d+% in winning chances.",
        slide_text(review, slide),
    )


def test_a_mistake_ends_a_slide_and_is_a_moment_itself():
    assert [(moment.ply, moment.last_ply) for moment in moments([40, 40, 400, 60, 60, 0])[1]] == [(24, None)]


def test_an_error_in_a_lost_position_is_no_moment():
    review, found = moments([600], start=-310)
    assert review.verdicts[20].loss > 10 and found == []


def forked():
    lines = "300 Kf1 Kf8 Ke1", "-500 Ne2+ Kf1 Nxc1 Ke1 Kf8 Kd1", "-500 Kf1 Nxc1 Ke1 Kf8"
    return judged(FORK, "Rc1 Ne2+", *lines)


def test_an_error_stops_with_its_punishment_cut_where_the_point_is_made():
    review = forked()
    [stop] = walk(review, all_facts(review), chess.WHITE)
    assert (stop.ply, stop.is_praise) == (0, False)
    assert stop.line == moves("Rc1 Ne2+ Kf1 Nxc1", FORK).moves
    assert stop.better == stop.puzzle.line == moves("Kf1", FORK).moves


def test_the_side_that_punishes_it_is_praised():
    review = forked()
    both = pickle.loads(pickle.dumps(walk(review, all_facts(review))))
    assert [(stop.ply, stop.is_praise) for stop in both] == [(0, False), (1, True)]
    assert both[1].line == both[0].line[1:]


def queen_left_hanging():
    lines = "40 Be7", *("900 Nxh4 Nf6", "40 Be7") * 3, "900 Nxh4 Nf6", "900 Nf6"
    fen = "rnbqkbnr/ppp2ppp/3p4/4p3/2B1P3/5N2/PPPP1PPP/RNBQK2R b KQkq - 1 3"
    game = moves("Qh4 a3 a6 b3 b6 c3 c6 Nxh4", fen)
    return score_game(game, list(map(evaluation, game.boards, lines)))


def test_one_chance_missed_on_moves_running_is_one_moment_and_one_stop():
    review = queen_left_hanging()
    # White is asked at the first chance, and Black at the move that was punished.
    assert [moment.ply for moment in key_moments(review)] == [1, 6]
    assert [stop.ply for stop in walk(review, all_facts(review)) if not stop.is_praise] == [1, 6]


def test_the_walk_stops_at_the_move_on_which_the_game_turned_though_its_run_is_told_elsewhere():
    review = queen_left_hanging()
    stops = walk(review, all_facts(review), turn=review.verdicts[3])
    assert [stop.ply for stop in stops if not stop.is_praise] == [3, 6]


def test_the_move_on_which_the_game_turned_is_a_moment_though_its_run_is_told_elsewhere():
    game = game_of("1. e4 e5 2. Nf3 d5 3. Nxe5 Qf6 4. Qh5 Bd6 5. Bb5+ c6 6. Nxf7 Qxf7 0-1")
    lines = *["30"] * 5, "50 Bd6", "150 d4", "-190 Qe7", "110 d4", "-90 c6", "-90 d4", "-290 Qxf7", "-290"
    review = score_game(game.moves, list(map(evaluation, game.moves.boards, lines)))
    assert run_at(review, 10).told.ply == 6
    assert "turned on White's 6.Nxf7" in " ".join(map(str, story(game, review, all_facts(review))))
    assert {6, 10} <= {moment.ply for moment in key_moments(review)}


def test_a_combination_that_was_broken_off_and_found_again_is_praised_again():
    game = moves("Re2 h6 a3 a6 Rbe1", "3r2k1/p4ppp/8/8/8/8/P4PPP/1R2R1K1 w - - 0 30")
    lines = "#3 Re2", "#2 h6", "#2 Rbe1", "0 h5", "#2 Rbe1", "#1 a5"
    review = score_game(game, list(map(evaluation, game.boards, lines)))
    mate = Fact(Theme.MATE, Stance.DOES, (chess.G8,), game.moves, 100, mate=3)
    assert [verdict.ply for verdict in highlights(review, [[mate], [], [], [], [mate]], chess.WHITE)] == [0, 4]
