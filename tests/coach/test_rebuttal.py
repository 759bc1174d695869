import chess

from chessrank_desktop.coach.oracle import Oracle
from chessrank_desktop.coach.ranking import consult, facts_of
from chessrank_desktop.coach.words.reasons import reason
from chessrank_desktop.review.analysis import Answers
from tests.support.chess_data import evaluation, judged

# After h3, Bb4 pins the queen, and seems to hang.
PIN = "4k3/4bppp/8/4n3/8/8/3Q1PPP/4K3 w - - 0 30", "h3", "300 Kf1 Kf8", "-300 Bb4 Kf1 Bxd2 Ke2 Bb4"


def after(review, *sans):
    board = review.game.boards[-1].copy()
    return board, tuple(board.push_san(san) for san in sans)


def test_the_oracle_is_asked_why_the_piece_cannot_be_taken():
    review = judged(*PIN)
    board, _moves = after(review, "Bb4", "Qxb4")
    consult(review, 0, oracle := Oracle(Answers()))
    assert board.fen() in oracle.unsearched
    answers = Answers({board.fen(): evaluation(board, "-300 Nd3+ Kd2 Nxb4 Kc3 Nd5+").best})
    said = str(reason(review, 0, facts_of(review, 0, answers)))
    assert "If Qxb4, then Nd3+ forks the king and the queen on b4." in said


def test_a_defence_that_the_search_finds_good_is_not_refuted():
    review = judged(*PIN)
    board, _moves = after(review, "Bb4", "Qxb4")
    answers = Answers({board.fen(): evaluation(board, "400 Nd3+ Kd2 Nxb4 Kc3 Nd5+").best})
    assert facts_of(review, 0, answers)[0].rebuttal is None


def test_without_answers_nothing_is_asked_and_the_board_still_speaks():
    facts = consult(judged(*PIN), 0, oracle := Oracle(None))
    assert facts[0].theme == "pin" and not oracle.unsearched and not oracle.unguessed


def test_the_defence_that_most_people_choose_is_refuted():
    review = judged("2r3k1/5ppp/8/8/3N4/8/5PPP/6K1 w - - 0 30", "Nb5", "-100 Kf1 Kf8", "-300 Rb8 g3 Rxb5 Kg2 h6")
    board, (key, retreat) = after(review, "Rb8", "Nd4")
    lines = {board.fen(): evaluation(board, "#-1 Rb1#").best}
    answers = Answers(lines, {(chess.Move.from_uci("d4b5"), key): retreat})
    assert "Nd4 runs into Rb1#." in str(reason(review, 0, facts_of(review, 0, answers)))
    assert "Nd4" not in str(reason(review, 0, facts_of(review, 0, Answers(lines))))


def test_moving_the_attacked_piece_away_is_refuted_where_the_engine_leaves_it():
    fen = "r2qk1nr/ppp2ppp/2n5/5b2/1bpP4/2N2P2/PP1BN1PP/R2QKB1R b KQkq - 4 8"
    review = judged(fen, "Bd3", "-243 Nge7 Ne4 b5", "-54 d5 Nge7 dxc6 Nxc6 a3 Ba5")
    consult(review, 0, oracle := Oracle(Answers()))
    board, _moves = after(review, "d5", "Nb8")
    assert board.fen() in oracle.unsearched
    answers = Answers({board.fen(): evaluation(board, "150 Qa4+ Nd7 Qxb4 Ngf6 Nf4").best})
    assert "If Nb8, then Qa4+ forks the king and the bishop on b4." in str(
        reason(review, 0, facts_of(review, 0, answers))
    )
