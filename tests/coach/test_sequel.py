"""Real errors whose point is not in the key move alone. Each case has what its reason says, and what it must not."""

import chess
import pytest

from chessrank_desktop.coach.words.reasons import reason
from tests.support.coaching import coached

CASES = {
    "a fork after a pawn break": (
        (
            "r1b1k1nr/pppp1ppp/2n2q2/2b1p3/2B1P3/2N2N2/PPPP1PPP/R1BQ1RK1 b kq - 7 5",
            "Na5",
            "155 Nge7 Nd5 Nxd5 exd5 e4 Qe2 O-O Qxe4 Nd4",
            "310 d4 exd4 Nd5 Qd8 b4 c6 bxc5 Nxc4",
        ),
        "Later, after Qd8, b4 forks the knight on a5 and the bishop on c5.",
        "should",
    ),
    "a skewer with no fact before it": (
        (
            "7Q/3qkp2/8/2pP1p2/1pP2B2/3P3P/5PP1/6K1 w - - 5 39",
            "d6+",
            "801 Bg5+ Kd6 Qb8+ Qc7 Bf4+ Kd7 Qxc7+ Ke8 Kh2",
            "662 Qxd6 Bxd6+ Kxd6 Qb8+ Ke7 Kh2 Kf6 f4",
        ),
        "Bg5+ was best. Later, after Qc7, Bf4+ skewers the king and the queen",
        "should",
    ),
    "the motif of a gain": (
        (
            "r1b1k1nr/pppp1ppp/3q4/n1bNp3/2BPP3/5N2/PPP2PPP/R1BQ1RK1 b kq - 0 7",
            "Bxd4",
            "223 Nxc4 b3 Nb6 dxc5 Qxc5 Nxe5 Nxd5 exd5 Ne7",
            "504 Nxd4 Nxc4 Nb5 Qc6 Nbxc7+ Kd8 Nxa8 Nf6",
        ),
        "should win material. Later, after Qc6, Nbxc7+ forks the king and the rook",
        "go on to",
    ),
    "the attack on the pawn that falls": (
        (
            "2kr1bnr/ppp1pppp/8/4P3/4p3/8/PPPBKPPP/RN5R b - - 0 9",
            "e6",
            "-145 f5 exf6 exf6 Nc3 f5 Rhd1 Nf6 Bf4 Bc5",
            "-54 Bc3 Ne7 Nd2 Nd5 Nxe4 Nxc3+ Nxc3 Bc5",
        ),
        "Nd2 attacks the pawn on e4, and should win a pawn. f5 was best. It defends",
        "Later",
    ),
    "what a fork comes to": (
        (
            "rbr3k1/4qpp1/1P1np2p/p2p4/N2P4/1PR1P3/2Q1BPPP/5RK1 b - - 8 25",
            "Qd8",
            "274 Rd8 Rc6 Nb7 Bb5 Bd6 e4 dxe4 Qxe4 Rab8",
            "437 Rxc8 Nxc8 b7 Bxh2+ Kxh2 Rb8 Kg1 Nd6",
        ),
        "knight on c8. White should go on to win a bishop for a pawn.",
        "guards c8",
    ),
    "a piece that the engine gives away": (
        (
            "r2qkb1r/ppp2ppp/2np4/3np3/3P4/2PQ1N2/PP2PPPP/RNB1KB1R w KQkq - 3 7",
            "Bg5",
            "638 e4 Ndb4 cxb4 d5 a3 Bxb4+ axb4 dxe4 Qxe4",
            "511 Be7 Bc1 e4 Qxe4 Nb6",
        ),
        "White is still winning.",
        "should",
    ),
    "a piece that is left for a counter-attack": (
        (
            "r1bqkbnr/ppp1pppp/2n5/3p4/3P4/5N2/PPP1PPPP/RNBQKB1R w KQkq - 1 3",
            "e4",
            "60 c4 e6 Nc3 Nf6 Bg5 Be7 e3 O-O Rc1",
            "-175 dxe4 d5 exf3 dxc6 Qxd1+ Kxd1 Bg4 Ke1",
        ),
        "dxe4 takes it and attacks the knight on f3.",
        "should",
    ),
    "a pawn that only seems guarded": (
        (
            "rq2r1k1/6bp/2p1n1p1/p1n1p3/PpPpPpP1/1P1P1P1P/2Q1R1N1/1RB2NK1 w - - 0 27",
            "Bd2",
            "-234 Ne1 Qd8 Rh2 Bf6 Ng2 h5 h4 g5 hxg5",
            "-337 Nxd3 Ne1 Ndc5 Rg2 d3 Nxd3 Nxd3 Qxd3",
        ),
        "Nxd3 takes the pawn on d3. Ne1 was best. It defends",
        "should",
    ),
    "the idea of the reply": (
        (
            "r1b1kb1r/ppppqp1p/2n1pp2/8/4P3/2NP1N2/PPP2PPP/R2QKB1R b KQkq - 1 6",
            "Bh6",
            "-34 d5 a3 Bg7 exd5 exd5+ Qe2 Be6 d4 Bh6",
            "57 d4 b6 Be2 Bb7 O-O Rg8 d5 Ne5",
        ),
        "White can answer d4. Side by side, the pawns on e4 and d4",
        "Later",
    ),
    "a reply that the better move rules out": (
        (
            "rn1qkb1r/1b2pp1p/p2p1np1/1p6/3NP3/2N1BP2/PPPQ2PP/2KR1B1R b kq - 3 9",
            "Nbd7",
            "15 h5 Be2 Nbd7 a3 Bg7 Kb1 Qc7",
            "105 g4 Rc8 Kb1 h6 h4 Ne5 Rh3 h5",
        ),
        "h5 was best. It guards g4",
        "deeper",
    ),
    "castling brings the rook into a fork": (
        (
            "r2qk2r/ppp1p1bp/5np1/3pB1Q1/3PpN2/4P3/PPP2PPP/R3K2R b KQkq - 5 12",
            "O-O",
            "158 c6 Ne6 Qa5+ c3 Kf7 Nxg7 Kxg7 O-O h6",
            "285 Ne6 Qd7 Nxf8 Rxf8 O-O Nh5 Bxg7 Kxg7",
        ),
        "Ne6 forks the queen on d8 and the rook on f8",
        "was guarding",
    ),
    "an attacker that stands behind another": (
        (
            "r4rk1/b1p2pp1/p1qp1n1p/1p2p2b/N3P3/BP1P1N1P/P1P2PP1/RQ3RK1 w - - 0 16",
            "c4",
            "-429 g4 Qd7 Nc3 Bxg4 Nxe5 dxe5 hxg4 Qxg4+ Kh2",
            "-512 bxa4 c5 Rfd8 Qc2 Qe8 Nh4",
        ),
        "was attacked by the pawn on b5, and c4 leaves it there",
        "queen",
    ),
}


@pytest.mark.parametrize(("error", "said", "unsaid"), CASES.values(), ids=CASES)
def test_the_reason_goes_as_far_as_the_point(error, said, unsaid):
    text = str(reason(*coached(*error)))
    assert said in text and unsaid not in text


def test_the_players_own_piece_is_called_theirs():
    error = CASES["an attacker that stands behind another"][0]
    assert "Your knight on a4 was attacked" in str(reason(*coached(*error), player=chess.WHITE))
    error = (
        "3rr3/ppk4p/2p2n2/4n1p1/1bP2p2/1P5P/P2N1PPB/R2R1BK1 w - - 2 21",
        "Nb1",
        "-290 Nf3 Nxf3+ gxf3 h6 h4 Rg8 Rxd8 Rxd8 hxg5",
        "-722 Rxd1 a3 Nd3 g4 Ree1 Kg2 Rxf1 Ra2",
    )
    assert "Moving your knight on d2 opens the line from the rook on d8 to your rook on d1." in str(
        reason(*coached(*error), player=chess.WHITE)
    )


def test_a_mate_that_is_too_far_off_gives_way_to_the_piece_that_goes_first():
    fen = "2q2k1r/5p2/8/2pPQp2/1pP5/3P3P/3B1PP1/6K1 b - - 0 35"
    text = str(reason(*coached(fen, "Qd7", "313 Rh7 d4 Qe8", "#12 Qxh8+ Ke7 Bg5+ Kd6 Qb8+ Qc7")))
    assert text.startswith("The rook on h8 was attacked by the queen on e5") and "mate" not in text
