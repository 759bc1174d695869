"""Verdicts must not contradict each other or the scores. The games are random, and so are their evaluations."""

import functools
import random

import chess
import pytest
from chess.engine import Cp, Mate, PovScore

from chessrank_desktop.base.evaluation import Evaluation, Line
from chessrank_desktop.review import plan, terms
from chessrank_desktop.review.verdicts import load_constants, score_game
from chessrank_desktop.review.words import phase_note, white_chances
from chessrank_desktop.scoring.label import ERRORS, Label
from chessrank_desktop.scoring.rating import Scale, in_order
from chessrank_desktop.scoring.standing import Standing, standing
from chessrank_desktop.scoring.win import mates
from tests.scoring.test_rules import GREEK, QUIET, labels
from tests.support.chess_data import judged, random_moves

GAMES = 25
win_percent = load_constants().win.percent


def made_up(game, rng):
    """Two lines for each position. The score wanders, jumps, and now and then sees a mate."""
    positions, centipawns = [], 0
    for index, board in enumerate(game.boards):
        centipawns = rng.randint(-1300, 1300) if rng.random() < 0.15 else round(rng.gauss(centipawns * 0.9, 60))
        best = Cp(centipawns if board.turn else -centipawns)
        if abs(centipawns) > 1000:
            best = Mate(rng.randint(1, 12) * (1 if best > Cp(0) else -1))
        second = min(best, Cp(abs(centipawns) - rng.choice((0, 50, 300, 900))))
        played = game.moves[index : index + 1] if rng.random() < 0.5 else ()
        lines = (Line(PovScore(best, board.turn), played), Line(PovScore(second, board.turn)))
        positions.append(Evaluation(lines, 14))
    return positions


@functools.cache
def reviews(lines=2):
    games = [random_moves(seed, 70) for seed in range(GAMES)]
    return [score_game(game, made_up(game, random.Random(seed)), lines) for seed, game in enumerate(games)]


def outcomes_with(label):
    found = [v.outcome for review in reviews() for v in review.verdicts if v.merit is label]
    assert len(found) >= 5
    return found


def test_the_points_lost_are_those_between_the_two_scores_on_the_graph():
    for review in reviews():
        for verdict in (verdict for verdict in review.verdicts if verdict.merit in ERRORS):
            before, after = (win_percent(score.pov(verdict.color)) for score in review.scores[verdict.ply :][:2])
            assert verdict.loss == pytest.approx(before - after)


@pytest.mark.parametrize("score", [Cp(0), Cp(39), Cp(40), Cp(299), Cp(300), Cp(20000), Mate(7), Mate(0)])
def test_the_two_sides_stand_opposite(score):
    assert standing(score) == -standing(-score)
    assert win_percent(score) + win_percent(-score) == pytest.approx(100)


@pytest.mark.parametrize("moves", [1, 12, 80])
def test_a_forced_mate_fills_the_bar_and_is_never_put_as_a_share(moves):
    curve = load_constants().win
    assert (curve.shown(Mate(moves)), curve.shown(Mate(-moves))) == (100, 0)
    assert white_chances(PovScore(Mate(moves), chess.BLACK), curve) == "Black has a forced mate"


def test_a_standing_is_told_of_the_side_ahead():
    score = PovScore(Cp(-350), chess.WHITE)
    assert terms.standing_sentence(score) == "Black is winning."
    assert terms.standing_sentence(PovScore(Cp(-10), chess.WHITE)) == "The position is level."


def test_a_missed_win_lets_go_of_a_win_or_a_mate():
    for move in outcomes_with(Label.MISS):
        assert standing(move.before) is Standing.WINNING and standing(move.after) > Standing.WORSE
        assert standing(move.after) is not Standing.WINNING or (mates(move.before) and not mates(move.after))


def test_a_side_five_pawns_down_has_less_than_a_blunder_to_lose():
    assert win_percent(Cp(-500)) - win_percent(Mate(-1)) < load_constants().bands.blunder
    assert labels(judged(QUIET, "h3", "-500 Rc1", "#-1")) == ["mistake"]


def test_a_brilliant_is_never_played_by_a_side_that_is_losing():
    for move in outcomes_with(Label.BRILLIANT):
        assert standing(move.before) is not Standing.LOSING and standing(move.after) > Standing.WORSE
    assert labels(judged(GREEK, "Bxh7+", "-615 Bxh7+ | -700 O-O", "0")) == ["best"]


def test_the_second_line_withdraws_no_brilliant_and_changes_no_accuracy():
    for one, two in zip(reviews(1), reviews(2), strict=True):
        assert all(b is Label.BRILLIANT for a, b in zip(labels(one), labels(two), strict=True) if a is Label.BRILLIANT)
        assert all(one.sides[color].accuracy == two.sides[color].accuracy for color in chess.COLORS)
    needless = ("1500 Bxh7+ | 1400 O-O", "1500")
    assert labels(judged(GREEK, "Bxh7+", *needless, lines=1)) == labels(judged(GREEK, "Bxh7+", *needless)) == ["best"]


def test_the_second_line_is_searched_early_wherever_it_decides_a_label():
    constants = load_constants()
    assert win_percent(plan.SACRIFICE_MAY_BE_NEEDLESS) <= constants.brilliant.won
    assert win_percent(plan.TOO_BAD_FOR_GREAT) < constants.great.lost


@pytest.mark.parametrize("color", chess.COLORS, ids=chess.COLOR_NAMES)
def test_a_piece_left_on_offer_is_brilliant_once(color):
    fen = "r2qk2r/ppp2ppp/3p1n2/2b1p1B1/4P3/2PP4/PP3PPP/R2QKB1R b KQkq - 0 9"
    sans = "h6 h4 a6 Qa4+ c6 Qc2"
    scores = ["30 h6", "30 h4 | 20 Bh4", "30 a6", "30 Qa4+ | 20 Qc2", "30 c6", "30 Qc2 | 20 Qd1", "30"]
    assert labels(judged(fen, sans, *scores, color=color))[1::2] == ["brilliant", "best", "best"]


@pytest.mark.parametrize("seed", range(10))
def test_a_won_ending_against_a_bare_king_has_no_errors(seed):
    rng = random.Random(seed)
    game = random_moves(seed, 12, chess.Board("6k1/8/8/8/8/8/8/R3K3 w - - 0 50"))
    sightings = [Cp(420), Cp(560), Cp(5600), Mate(2), Mate(14)]
    positions = [Evaluation((Line(PovScore(rng.choice(sightings), chess.WHITE)),)) for _ in game.boards]
    review = score_game(game, positions, ended=False)
    assert not any(verdict.loss or verdict.label in ERRORS for verdict in review.verdicts[:-1])


def test_giving_the_rook_to_a_bare_king_is_still_a_missed_win():
    assert labels(judged("6k1/8/8/8/8/8/5R2/4K3 w - - 0 50", "Rf8+", "500 Rf3", "0")) == ["miss"]


def test_an_accuracy_outside_its_phases_is_explained():
    sides = [side for review in reviews() for side in review.sides.values()]
    above = 0
    for side in sides:
        game, phases = round(side.accuracy, 1), [round(each, 1) for each in side.phases.values() if each is not None]
        above += game > max(phases)
        assert ("above each phase" in phase_note(side)) == (game > max(phases))
        assert ("below each of its parts" in phase_note(side)) == (game < min(phases))
    assert 0 < above < len(sides)
    assert phase_note(judged(QUIET, "Rc1", "20 Rc1", "20").sides[chess.BLACK]) == ""


def test_the_more_accurate_side_is_never_rated_lower():
    rated = [review for review in reviews() if all(side.rating for side in review.sides.values())]
    assert len(rated) > GAMES / 2
    for review in rated:
        worse, better = sorted(review.sides.values(), key=lambda side: side.accuracy)
        assert all(better.rating[scale].estimate >= worse.rating[scale].estimate for scale in Scale)


def test_figures_that_agree_with_the_accuracies_stay_apart():
    figures = {chess.WHITE: 1800, chess.BLACK: 1400}
    assert in_order(figures, {chess.WHITE: 90, chess.BLACK: 70}) == figures
    assert in_order(figures, {chess.WHITE: 70, chess.BLACK: 90}) == {chess.WHITE: 1600, chess.BLACK: 1600}
