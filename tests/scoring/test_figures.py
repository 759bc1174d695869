import json
from dataclasses import replace
from itertools import pairwise

import chess
import pytest
from chess.engine import Cp, Mate, MateGiven

from chessrank_desktop.cli.score_input import read_scored
from chessrank_desktop.coach.export.review_json import review_json
from chessrank_desktop.human.level import on_chesscom
from chessrank_desktop.human.rating import load_model
from chessrank_desktop.review.verdicts import load_constants, score_game
from chessrank_desktop.review.words import rating_range
from chessrank_desktop.scoring import lichess
from chessrank_desktop.scoring.accuracy import AccuracyCurve, harmonic_mean
from chessrank_desktop.scoring.division import Division, divide
from chessrank_desktop.scoring.rating import Scale
from tests.support.chess_data import DATA, evaluation, random_moves

GOLDEN = [json.loads(line) for line in (DATA / "golden.jsonl").read_text("utf-8").splitlines()]


@pytest.mark.parametrize(("cp", "win"), [(0, 50.0), (50, 54.6), (100, 59.1), (200, 67.6), (300, 75.1), (500, 86.3)])
def test_lichess_win_percent(cp, win):
    assert lichess.win_percent(Cp(cp)) == pytest.approx(win, abs=0.05)


@pytest.mark.parametrize(("drop", "accuracy"), [(0, 100), (2, 91.4), (5, 79.8), (10, 63.6), (20, 40.0), (30, 24.8)])
def test_lichess_accuracy_as_published(drop, accuracy):
    assert lichess.published_accuracy(drop) == pytest.approx(accuracy, abs=0.05)
    assert AccuracyCurve(0.04354, 3.1669, 0, 1, 0.5, 0.5).of_move(drop) == pytest.approx(accuracy, abs=0.05)


def test_a_pawn_up_to_half_a_pawn_down():
    drop = lichess.win_percent(Cp(100)) - lichess.win_percent(Cp(-50))
    assert (round(drop, 1), round(lichess.published_accuracy(drop), 1)) == (13.7, 53.7)
    assert lichess.move_accuracy(5) == pytest.approx(80.8153, abs=1e-4)


def test_the_means_and_their_blend():
    moves, curve = [100, 100, 100, 100, 20], load_constants().accuracy
    assert replace(curve, game_harmonic=0).of_game(moves) == 84
    assert round(harmonic_mean(moves, 1)) == 56
    assert 56 < curve.of_phase(moves) < curve.of_game(moves) < 84


def test_large_scores_are_capped_and_a_mate_shrinks_with_distance():
    win = load_constants().win.percent
    order = [Mate(0), Mate(-1), Mate(-30), Cp(-9000), Cp(0), Cp(300), Cp(9000), Mate(30), Mate(1), MateGiven]
    assert all(win(worse) < win(better) for worse, better in pairwise(order))
    assert win(Cp(9000)) == win(Cp(20000))


def test_a_game_that_starts_as_an_ending_has_no_middlegame():
    assert divide([chess.Board("4k3/8/8/8/8/8/4P3/4K3 w - - 0 1")]) == Division(None, 0)
    assert divide([chess.Board()]) == Division(None, None)


def scored(record):
    given = read_scored(json.dumps(record))
    return review_json(score_game(given.game, given.positions, given.lines), given.engine)


def test_lichess_own_figures_to_the_letter(reference):
    rows = [json.loads(line) for line in (reference / "lichess-oracle.jsonl").read_text("utf-8").splitlines()]
    assert rows
    for row in rows:
        positions = [None, *({"lines": [score]} for score in row["evals"]), None][: len(row["moves"].split()) + 1]
        ours = scored({"moves": row["moves"], "positions": positions})
        for color in chess.COLOR_NAMES:
            assert (ours[color]["lichess_accuracy"], ours[color]["acpl"]) == (
                row[color]["accuracy"],
                row[color]["acpl"],
            )
        assert row["division"] in (None, ours["division"])
        assert all(
            ply["lichess_judgement"] == name
            for name, ply in zip(row["judgements"], ours["plies"], strict=False)
            if name
        )


@pytest.mark.parametrize("record", GOLDEN, ids=lambda r: r["name"])
def test_golden_games_change_only_on_purpose(record):
    assert " ".join(str(ply["label"]) for ply in scored(record)["plies"]) == record["labels"]


def ratings(plies, loss, source=None):
    game = random_moves(3, plies)
    scores = [evaluation(board, str(0 if board.turn else -loss), source) for board in game.boards]
    return score_game(game, scores).sides[chess.WHITE].rating


def test_better_play_gets_a_higher_rating_with_a_wide_range():
    clean, sloppy = ratings(60, 5), ratings(60, 350)
    for scale in Scale:
        assert clean[scale].estimate > sloppy[scale].estimate + 300
        assert clean[scale].low + 300 < clean[scale].estimate < clean[scale].high - 300
        assert all(value % 50 == 0 for value in (clean[scale].estimate, clean[scale].low, clean[scale].high))


def test_play_that_leaves_the_score_still_gets_an_open_range_at_the_top():
    model = load_constants().rating
    usual = {name: (term.least + term.most) / 2 for name, term in model.terms.items()}
    clean = {name: term.least if term.weight < 0 else term.most for name, term in model.terms.items()}
    assert model.figure(usual, 0) == model.linear(usual)
    club, master = (model.estimate(model.figure(style, 1), 85, 40)[Scale.LICHESS] for style in (usual, clean))
    assert rating_range(club) == f"{club.low}–{club.high}" and rating_range(master) == f"{master.low}+"
    pooled = model.pooled([master.estimate] * 30, Scale.LICHESS)
    assert 2400 < master.estimate == pooled.estimate < pooled.high and pooled.open


@pytest.mark.parametrize("model", [load_constants().rating, load_model()], ids=["plain", "refined"])
class TestChesscomScale:
    def test_it_rises_with_the_estimate_on_lichess_from_beginners_to_masters(self, model):
        found = [model.estimate(figure, 90, 40) for figure in range(1000, 2801, 200)]
        estimates = [each[Scale.CHESSCOM].estimate for each in found]
        assert estimates == sorted(set(estimates)) and estimates[0] < 500 and estimates[-1] > 2800
        assert all(each[Scale.CHESSCOM].open or not each[Scale.LICHESS].open for each in found)

    def test_it_agrees_with_the_conversion_of_rating_tags_for_a_club_player(self, model):
        assert model.estimate(1400, 70, 40)[Scale.CHESSCOM].estimate == pytest.approx(on_chesscom(1400), abs=100)

    @pytest.mark.parametrize("estimate", [400, 2100])
    def test_pooling_never_draws_a_player_towards_the_average(self, model, estimate):
        one, many = (model.pooled([estimate] * count, Scale.CHESSCOM).estimate for count in (1, 50))
        assert one == estimate and abs(many - 1250) >= abs(estimate - 1250)

    def test_an_accurate_game_raises_only_the_top_of_the_range(self, model):
        poor, usual, good, flawless = (model.estimate(1600, accuracy, 40) for accuracy in (30, 65, 78, 99))
        assert poor == usual and usual[Scale.LICHESS] == flawless[Scale.LICHESS]
        usual, good, flawless = (found[Scale.CHESSCOM] for found in (usual, good, flawless))
        assert usual[:2] == good[:2] == flawless[:2]
        assert usual.high < good.high <= 2400 and not good.open and flawless.open


def test_a_short_game_has_no_rating():
    assert ratings(20, 5) is None


def test_only_our_own_search_is_corrected_for():
    shift = ratings(60, 50, "engine")[Scale.LICHESS].estimate - ratings(60, 50)[Scale.LICHESS].estimate
    assert shift == pytest.approx(load_constants().rating.search_shift, abs=50)


def test_a_pooled_range_narrows_but_never_closes():
    model = load_constants().rating
    one, ten, many = (model.pooled([1900] * count, Scale.LICHESS) for count in (1, 10, 10_000))
    assert one.estimate == 1900 < ten.estimate
    assert one.high - one.low > ten.high - ten.low >= many.high - many.low >= 300
