"""Whole reasons for real errors whose point comes after the reply."""

import chess
import pytest

from chessrank_desktop.coach.words.reasons import reason
from tests.support.coaching import coached

CASES = {
    "a pawn that falls a few plies on": (
        "r5k1/p4ppp/1p6/3P4/3pr3/8/PPP3PP/2KRR3 b - - 2 20",
        "Rxe1",
        "51 Rae8 Rxe4 Rxe4 Rd3 Kf8 Kd2 Ke7",
        "177 Rxe1 Kf8 Re4 f5 Rxd4 Ke7 c4",
        "no longer does. After 21.Rxe1 Kf8, Re4 attacks the pawn on d4, and should win a pawn.",
    ),
    "an attack that is worth more than its pawn": (
        "r1b1r1k1/p4ppp/2p5/1pq1P3/4Q3/P1PB4/5PPP/R3R1K1 b - - 1 18",
        "Bb7",
        "-51 g6 Bf1 Bf5 Qf3 Rad8 a4 bxa4",
        "454 Qxh7+ Kf8 Qh8+ Ke7 Qxg7 Rg8 Qf6+",
        "guarded only once. It lets White go after the king, which is driven to f8 after 19.Qxh7+ Kf8.",
    ),
    "a piece that the better line only trades": (
        "r3kb1r/p1p3pp/2p3p1/8/1P4P1/2Pn1P2/P6P/RNB1K2R w KQkq - 0 16",
        "Kf1",
        "-41 Kd2 O-O-O Kc2 Nxc1 Rxc1 c5 b5",
        "-523 Nxc1 Nd2 Nd3 Ke2 Nf4+ Ke3 Nd5+",
        "Now Nxc1 takes it for free.",
    ),
    "a capture that is answered by another": (
        "r3r1k1/b1p2pp1/2n4p/4pq2/1PR5/2P4P/3P1PPN/1RB1Q1K1 b - - 0 23",
        "Ne7",
        "-393 Qxb1 Rxc6 Bb6 Ng4 Ra1 Kh2 e4 Qe2 Qxc1 Kg3 Qe1 Qb5 Qxd2 Qf5",
        "-114 Rb2 Nd5 Qf1 e4 Ng4 Bb6 Ne3",
        "Qxb1 was best. It takes the rook on b1.",
    ),
    "a recapture that the engine puts off": (
        "r1b2k1r/pp1p4/2p2p1p/2q1p2Q/3nP3/P2P3N/1PP2P1P/2KR1B1R w - - 1 16",
        "Rd2",
        "216 c3 Ke7 Rg1 Kd8 Rg6 Kc7 Kb1",
        "-106 Nb3+ Kd1 Nxd2 Nf4 Qxf2 Ng6+ Kg7 Nxh8 Qf3+ Be2 Qxh1+ Kxd2 Qg2",
        "forks the king and the rook on d2, and wins material.",
    ),
    "a pawn that only loses its guard is not attacked": (
        "r3r1k1/b1R3p1/5p1p/8/1P3n2/2Q4P/1B3qPN/1R5K w - - 2 30",
        "Qf3",
        "307 Rxg7+ Kh8 Rf1 Nh5 Rg6 Qe3 Qc4",
        "-51 Ne2 Qxf2 Bxf2 Nf3 h5 Rc4 Ra2",
        "It takes the pawn on g7.",
    ),
    "a rook that falls later is not in the reply's way": (
        "r4rk1/p1p2ppp/8/b3q3/8/1QPBP3/P3KPPP/2RR4 b - - 2 17",
        "Qxh2",
        "21 Rab8 Qc4 Rb2+ Rc2 Rfb8 h3 g6",
        "446 Rh1 Qe5 Bxh7+ Kh8 Be4+ Kg8 Bxa8 Rxa8 Rh3 g6",
        "Rab8 was best. It stops White from having the open b-file alone.",
    ),
}


@pytest.mark.parametrize("case", CASES.values(), ids=CASES)
def test_the_reason_has_the_point(case):
    assert case[-1] in str(reason(*coached(*case[:-1])))


def test_a_reply_that_reads_like_the_move_played_has_its_number():
    fen = "r1bqkb1r/pppp1ppp/5n2/4n1N1/3pP3/1B6/PPP2PPP/RNBQK2R b KQkq - 5 6"
    said = str(reason(*coached(fen, "Nxe4", "-100 h6 f4 hxg5", "300 Nxe4 d5 Ng3 c5 O-O")))
    assert "7.Nxe4 wins a knight for a pawn." in said


def test_a_threat_that_the_opponent_ignored_is_the_players_own():
    found = coached("1r4k1/5ppp/8/8/8/R7/5PPP/6K1 w - - 0 30", "Ra4", "0 h3 h6", "#-1 Rb1#")
    assert str(reason(*found, player=chess.BLACK)).startswith("You were threatening mate, and Ra4 does not stop it.")
