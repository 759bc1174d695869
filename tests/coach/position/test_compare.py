import pickle
import random

import chess
import pytest
from chess.engine import Cp, PovScore

from chessrank_desktop.base.evaluation import Evaluation, Line
from chessrank_desktop.base.sentence import MoveLink
from chessrank_desktop.coach.fact import Stance
from chessrank_desktop.coach.position import DETECTORS
from chessrank_desktop.coach.position.catalogue import FEATURES
from chessrank_desktop.coach.situation import situation
from chessrank_desktop.coach.theme import TACTICAL, Theme
from chessrank_desktop.coach.words.position import TEMPLATES, sentence
from chessrank_desktop.coach.words.themes import THEMES
from chessrank_desktop.review.verdicts import score_game
from tests.support.chess_data import judged, random_moves
from tests.support.features import fen_of

ROOKS = "Kg1 Ra1 a2 b2 f2 g2 h3 | Kg8 Ra8 a7 b7 f7 g7 h6"
PINNED = "Ke1 Qd1 Nc3 Bc1 a2 b2 c4 d4 | Kg8 Qd8 Bb4 a7 b7 c7 d7"
MINORS = "Kg1 Nf3 e3 g2 h2 | Kg8 Bg7 f7 g6 h7"
CENTRAL = "Kg1 Qd4 a2 | Kg8 Nb8 Qe8 a7"
GRAB = "Kg1 Qb3 g2 h2 | Kg8 Re7 a6 b6 g7 f7"
KICK = "Kg1 d4 | Kg8 Nc6"
GUARD = "Kg1 Nf3 Rb1 | Kg8 Qd8 a7"
QUEEN = "Kg1 Qd1 a2 | Kg8 Nb8 Qe8 a7"


def facts_of(review, ply=0):
    found = situation(review, ply)
    return [fact for detector in DETECTORS for fact in detector(found)] if found else []


def said(placement, move, before, after):
    review = judged(fen_of(placement), move, before, after)
    return [str(sentence(fact, review, 0)) for fact in facts_of(review)]


@pytest.mark.parametrize(
    ("placement", "move", "before", "after", "expected"),
    [
        (ROOKS, "Rd1", "20 Rd1 Kf8", "20 Kf8", "It takes the open d-file, the rook's way into Black's position."),
        (
            KICK,
            "Kh1",
            "50 d5 Ne7",
            "-70 Kf8",
            "d5 was best. No pawn can stop this one, so Black's pieces will have to.",
        ),
        (
            PINNED,
            "a3",
            "50 Qc2 Bxc3+ Qxc3",
            "-70 Bxc3+ bxc3",
            "After 1.a3 Bxc3+ 2.bxc3, White is left with doubled pawns on the c-file.",
        ),
        (QUEEN, "Qd4", "0 Qd2 Nc6", "-150 Nc6 Qd2", "It loses time: Nc6 drives away the queen on d4."),
        (
            MINORS,
            "Nd4",
            "50 Nd2 Kf8",
            "-70 Bxd4 exd4",
            "Black can answer Bxd4. The idea is to trade off the knight on d4, an active piece.",
        ),
        (GUARD, "Nh2", "0 Kf1 a6", "-150 Qd4+", "It stops guarding d4, and Black answers Qd4+."),
        (
            GRAB,
            "Qxb6",
            "500 h3 a5",
            "250 Re2 h3",
            "The pawn on b6 is not worth the time that it takes: Black answers Re2.",
        ),
    ],
)
def test_what_is_said(placement, move, before, after, expected):
    assert expected in said(placement, move, before, after)


@pytest.mark.parametrize(
    ("placement", "move", "before", "after", "words"),
    [
        pytest.param(ROOKS, "Rc1", "50 Rd1 Kf8", "-70 Kf8", "open", id="both moves have the purpose"),
        pytest.param(ROOKS, "Rd1", "50 Kf1 Kf8", "-70 Kf8", "It takes", id="an error gets no praise"),
        pytest.param(GUARD, "Nh4", "0 Ng5 a6", "-150 Qd4+", "guarding", id="the better move gives the square up too"),
        pytest.param(ROOKS, "Kh1", "#9 Rd1 Kf8", "-70 Kf8", "open", id="a mate is the point"),
        pytest.param(PINNED, "a3", "50 Kf1 Bxc3 bxc3", "-70 Bxc3+ bxc3", "doubled", id="both lines have the fault"),
        pytest.param(PINNED, "a3", "50 Kf1 a6 Kg1 Bxc3 bxc3", "-70 Bxc3+ bxc3", "doubled", id="it is only put off"),
        pytest.param(PINNED, "a3", "50 Qc2 Bxc3+ Qxc3", "45 Bxc3+ bxc3", "doubled", id="a good move gets no blame"),
        pytest.param(QUEEN, "Qd4", "0 Qd2 Nc6", "-150 Nc6 a3 Nxd4", "gains time", id="the piece is lost, not chased"),
        pytest.param(GRAB, "Qxb6", "500 h3 a5 Qxb6", "250 Re2 h3", "worth", id="both lines take the pawn"),
        pytest.param(MINORS, "Nd4", "50 h3 Kf8 Nd4 Bxd4", "-70 Bxd4 exd4", "trade", id="both lines have the reply"),
    ],
)
def test_what_is_not_said(placement, move, before, after, words):
    assert not [text for text in said(placement, move, before, after) if words in text]


@pytest.mark.parametrize("color", chess.COLORS)
def test_a_lost_game_still_has_an_attack_on_the_king_and_no_other_fault(color):
    fen = "r1b2rk1/ppp2pbp/8/3pn1q1/8/2PBP3/PP1NQPPP/R3K2R w KQ - 0 13"
    review = judged(fen, "f4", "-360 Bc2 Qg4 f3 Qh4+ g3 Qe7", "-570 Qh4+ Kd1 Nxd3 Qxd3 Qd8", color=color)
    assert [fact.detail for fact in facts_of(review) if fact.stance is Stance.ALLOWS] == ["invites_attack"]


def test_black_gets_the_real_squares_and_a_link():
    review = judged(fen_of(ROOKS), "Kh1", "50 Rd1 Kf8", "-70 Kf8", color=chess.BLACK)
    fact = next(fact for fact in facts_of(review) if fact.theme == "openFile")
    assert (fact.stance, fact.squares) == (Stance.MISSES, (chess.D8,))
    assert MoveLink("Rd8", 0, (chess.Move(chess.A8, chess.D8),)) in sentence(fact, review, 0).parts


def test_every_feature_has_its_sentence_and_every_theme_its_name_and_advice():
    assert set(TEMPLATES) == set(FEATURES)
    assert set(THEMES) - TACTICAL == {feature.theme for feature in FEATURES.values()} == set(Theme) - TACTICAL


@pytest.mark.parametrize("seed", range(6))
def test_random_play_gives_facts_that_can_be_shown(seed):
    rng = random.Random(seed)
    game = random_moves(seed, 90, chess.Board.from_chess960_pos(seed * 97) if seed % 2 else None)
    lines = [random_moves(rng.random(), 4, board.copy()).moves for board in game.boards]
    positions = [Evaluation((Line(PovScore(Cp(rng.randint(-200, 200)), chess.WHITE), line),)) for line in lines]
    review = score_game(game, positions, 1)
    found = [(ply, fact) for ply in range(len(game.moves)) for fact in facts_of(review, ply)]
    assert {fact.stance for _ply, fact in found} >= {Stance.DOES, Stance.MISSES}
    for ply, fact in found:
        board = game.boards[ply].copy()
        for move in fact.line:
            assert board.is_legal(move)
            board.push(move)
        assert (fact.line[0] != game.moves[ply]) == (fact.stance is Stance.MISSES)
        assert fact.squares
        assert fact.at == len(fact.line) - 1
        assert str(sentence(pickle.loads(pickle.dumps(fact)), review, ply)).endswith(".")


def test_a_fault_is_not_blamed_on_a_move_that_the_better_line_plays_later():
    assert said(QUEEN, "Qd4", "0 a3 a6 Qd2", "-150 Nc6 Qd2")
    assert said(QUEEN, "Qd4", "0 a3 a6 Qd4", "-150 Nc6 Qd2") == []
