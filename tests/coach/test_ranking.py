import pickle
import random

import chess
import pytest
from chess.engine import Cp, Mate, PovScore

from chessrank_desktop.base.evaluation import Evaluation, Line
from chessrank_desktop.base.sentence import MoveLink
from chessrank_desktop.coach.cause import Cause
from chessrank_desktop.coach.fact import Stance
from chessrank_desktop.coach.marks import marks
from chessrank_desktop.coach.moments import walk
from chessrank_desktop.coach.ranking import all_facts
from chessrank_desktop.coach.theme import TACTICAL, Theme
from chessrank_desktop.coach.words.causes import cause_advice, cause_name
from chessrank_desktop.coach.words.facts import SENTENCES, fact_sentence
from chessrank_desktop.coach.words.motifs import threat_sentence
from chessrank_desktop.coach.words.reasons import better_sentence, reason, refutation
from chessrank_desktop.coach.words.themes import THEMES, advice
from chessrank_desktop.review.analysis import Answers
from chessrank_desktop.review.verdicts import score_game
from chessrank_desktop.scoring.exchange import played
from tests.support.chess_data import random_moves
from tests.support.coaching import coached


def wild_line(rng, board):
    """Full of captures and checks, of any length, and with a score that has nothing to do with it."""
    board = board.copy(stack=False)
    for _ in range(rng.randint(1, 12)):
        if legal := list(board.legal_moves):
            sharp = [move for move in legal if board.is_capture(move) or move.promotion]
            board.push(rng.choice(sharp if sharp and rng.random() < 0.6 else legal))
    score = rng.choice(
        [Cp(0), Cp(rng.randint(-900, 900)), Cp(rng.randint(-200, 200)), Mate(rng.choice([-3, -1, 1, 2]))]
    )
    return Line(PovScore(score, chess.WHITE), tuple(board.move_stack))


def assert_links_hold(game, sentence):
    assert "{" not in str(sentence) and "None" not in str(sentence)
    for link in (part for part in sentence.parts if isinstance(part, MoveLink)):
        board = game.boards[link.position].copy()
        for move in link.line:
            assert not move or board.is_legal(move)
            san = board.san_and_push(move)
        assert link.text.endswith(san)


@pytest.mark.parametrize("seed", range(6))
def test_whatever_the_lines_every_fact_is_sound_and_can_be_said(seed):
    rng = random.Random(seed)
    game = random_moves(seed, 90, chess.Board.from_chess960_pos(seed * 97 % 960) if seed % 2 else None)
    positions = [Evaluation((wild_line(rng, board), wild_line(rng, board))) for board in game.boards]
    passes = {at: played(board, chess.Move.null()) for at, board in enumerate(game.boards) if not board.is_check()}
    threats = {at: line for at, board in passes.items() if (line := wild_line(rng, board)).pv}
    review = score_game(game, positions)
    facts = all_facts(review, Answers({passes[at].fen(): line for at, line in threats.items()}) if seed % 3 else None)
    assert pickle.loads(pickle.dumps(facts)) == facts and any(facts)
    for ply, found in enumerate(facts):
        for fact in found:
            assert game.until(ply).then(*fact.line).sans and fact.squares and marks(fact)
            assert (fact.line[0] != game.moves[ply]) == (fact.stance is Stance.MISSES)
            assert_links_hold(game, fact_sentence(fact, review, ply))
        for say in (reason, refutation, better_sentence):
            assert_links_hold(game, say(review, ply, found))
    for at, line in threats.items():
        assert_links_hold(game, threat_sentence(game.boards[at], line, at))
    assert all(stop.line[0] == game.moves[stop.ply] for stop in walk(review, facts))


@pytest.mark.parametrize("theme", list(Theme))
def test_every_theme_has_a_name_and_advice(theme):
    assert theme in THEMES
    assert advice(theme, Stance.ALLOWS) and advice(theme, Stance.MISSES)  # It has no default, and raises.


def test_every_tactical_theme_has_a_sentence():
    assert set(SENTENCES) == TACTICAL


@pytest.mark.parametrize("cause", Cause)
def test_every_cause_has_a_name_and_advice(cause):
    assert cause_name(cause) and cause_advice(cause)


def test_a_hung_queen_is_never_a_pin():
    facts = coached("4r1k1/5ppp/8/8/8/8/Q4PPP/4K3 w - - 0 30", "Qe6", "400 Kf1 h6", "-600 Rxe6+ Kf1 h6")[2]
    assert facts[0].theme == Theme.HANGING_PIECE


def test_a_wrong_try_is_refuted_without_the_answer():
    fen = "2r3k1/5ppp/8/3N4/8/7P/5PP1/6K1 w - - 0 30"
    missed = coached(fen, "Kh2", "500 Ne7+ Kf8 Nxc8 Ke8 Kf1", "-200 Kf8 Kg3")
    hung = coached(fen, "Nc3", "500 Ne7+ Kf8 Nxc8 Ke8 Kf1", "-700 Rxc3 Kh2 Kf8")
    assert str(refutation(*missed)).startswith("There is more to be had.") and "Ne7" not in str(refutation(*missed))
    assert str(refutation(*hung)).endswith("Now Rxc3 takes it for free.")
    assert str(better_sentence(*hung)) == "Ne7+ was best. It forks the king and the rook on c8, and wins a rook."


def test_where_nothing_is_proved_the_reason_claims_nothing():
    found = coached("6k1/5pp1/7p/8/8/7P/5PP1/R5K1 w - - 0 30", "Rb1", "200 Rc1 Kh7", "-200 Kh7 Kh2")
    assert (
        str(reason(*found))
        == "White was clearly better, and is now worse. Best was Rc1. The reason lies deeper than a short tactic."
    )


def test_a_mild_move_is_not_blamed_for_what_the_engine_gives_away_later():
    fen = "r4rk1/3p1p2/1p2p2p/pB1bP1p1/8/5N2/1PPQ2PP/1K1RR3 w - - 5 22"
    best, after = "769 Nxg5 a4 Ne4 f5 Nf6+ Rxf6 exf6 a3 Qxh6 axb2", "665 a4 Qxd5 exd5 e6 fxe6 Bxe6+ Kg7 Bxd5 a3"
    review, ply, facts = coached(fen, "Bxd7", best, after)
    assert all(fact.stance is not Stance.ALLOWS for fact in facts) and "Nxg5" in str(reason(review, ply, facts))


def test_a_recapture_that_was_left_out_comes_before_a_long_line():
    fen = "r1bqkb1r/ppp2ppp/2n2n2/4p3/4N3/3P1N2/PPP2PPP/R1BQKB1R b KQkq - 0 5"
    lines = "-31 Nxe4", "-31 dxe4 Qxd1+ Kxd1 Bc5 Bb5", "-526 Nd6 d4 e4 d5 exf3 dxc6 fxe2 Qd5 bxc6"
    review, ply, facts = coached(fen, "Nxe4 Be2", *lines)
    assert str(reason(review, ply, facts)).startswith("dxe4 was best. It takes back the knight on e4")


@pytest.mark.parametrize(
    ("case", "unsaid"),
    [
        pytest.param(
            (
                "8/2pkn1p1/pb6/5p2/8/2P2B1Q/PP4PP/2q2N1K w - - 0 26",
                "g3",
                "3 g4 Qxb2 gxf5 Qf2 f6+ Kd6 Qg3+ Qxg3 Nxg3",
                "-122 Qxb2 Qg2 Qxc3 g4 Qd4",
            ),
            "hanging",
            id="a pawn that goes after the better move too",
        ),
        pytest.param(
            (
                "rn2k1nr/pp3ppp/2q5/4pb2/2B5/3P2P1/PPP2P1P/R1BQK2R w KQkq - 0 13",
                "Bg5",
                "-487 O-O Bh3 f3",
                "-645 Qxh1+ Kd2 Qxd1+ Rxd1 Ne7",
            ),
            "defends",
            id="castling does not defend its own rook",
        ),
        pytest.param(
            (
                "3kr3/2p3pp/2Q5/p1BP1pq1/2P5/P7/4pPPP/3R1BK1 b - - 0 27",
                "exf1=Q+ Rxf1",
                "561 exf1=Q+",
                "561 Rxf1",
                "561 Qd2 d6",
            ),
            "wins",
            id="a new queen is only taken back",
        ),
    ],
)
def test_what_is_not_so_goes_unsaid(case, unsaid):
    review, ply, facts = coached(*case)
    said = str(reason(review, ply, facts))
    assert said and unsaid not in said, said


@pytest.mark.parametrize(
    ("san", "reply", "start"), [("c3", "0 Be7 Nf3", "It blocks the check. It "), ("Ke2", "0 Nf6 Nf3", "")]
)
def test_an_answer_to_a_check_says_so_before_its_quiet_purpose(san, reply, start):
    fen = "rnbqk1nr/pppp1ppp/4p3/8/1b1P4/4P3/PPP2PPP/RNBQKBNR w KQkq - 1 3"
    said = str(reason(*coached(fen, san, f"0 {san} Nf6", reply)))
    assert said.startswith(start) and bool(said) == bool(start)


@pytest.mark.parametrize(
    ("line", "blamed"), [("#-1 Qa1#", True), ("#-9 h5 h3 Qd4", False)], ids=["a mate in one", "a far mate"]
)
def test_a_move_that_is_no_error_is_not_blamed_for_a_far_mate(line, blamed):
    review, ply, facts = coached("r5k1/q4ppp/8/8/8/8/5PPP/6K1 w - - 0 40", "Kh1", "-1500 h3 Qd4", line)
    assert review.verdicts[ply].merit == "good" and any(fact.mate is not None for fact in facts) == blamed


def test_a_shorter_mate_is_named_without_a_fact():
    review, ply, _facts = coached("7k/8/8/8/8/8/R7/1R4K1 w - - 0 50", "Kf1", "#2 Ra7 Kg8 Rb8#", "#4 Kg7 Ra6")
    assert str(reason(review, ply, ())).endswith("Ra7, which forces mate in 2.")
