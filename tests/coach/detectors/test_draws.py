from chessrank_desktop.coach.words.reasons import reason
from tests.support.coaching import check, coached, table

CASES = {
    "stalemate": (
        ("7k/8/6K1/8/8/8/8/5Q2 w - - 0 60", "Qf7", "#1 Qf8#", None),
        "allows stalemate",
        "It is stalemate, and the game is drawn. It misses mate in 1: Qf8#.",
    ),
    "perpetual check": (
        ("6k1/5ppp/8/8/7q/8/RR4P1/Q5K1 w - - 0 40", "Qb1", "900 Rf2 h6", "0 Qd4+ Kh1 Qh4+ Kg1 Qd4+ Kh1 Qh4+"),
        "allows perpetualCheck",
        "It allows a draw by perpetual check: 40...Qd4+ 41.Kh1 Qh4+ 42.Kg1",
    ),
    "the engine's line stops just before the check that repeats": (
        ("6k1/5ppp/8/8/7q/8/RR4P1/Q5K1 w - - 0 40", "Qb1", "900 Rf2 h6", "0 Qd4+ Kh1 Qh4+ Kg1"),
        "allows perpetualCheck",
        "It allows a draw by perpetual check: 40...Qd4+ 41.Kh1 Qh4+ 42.Kg1",
    ),
    "two checks, and the king walks away": (
        ("6k1/5ppp/8/8/7q/8/RR4P1/Q5K1 w - - 0 40", "Qb1", "900 Rf2 h6", "0 Qd4+ Kf1 Qf4+ Ke1"),
        "",
        None,
    ),
    "checks in a line that is not level": (
        ("6k1/5ppp/8/8/7q/8/RR4P1/Q5K1 w - - 0 40", "Qb1", "900 Rf2 h6", "150 Qd4+ Kh1 Qh4+ Kg1 Qd4+ Kh1 Qh4+"),
        "",
        None,
    ),
    "the last pawn goes": (
        ("8/8/4k3/8/3P4/8/8/K6N w - - 0 60", "d5+", "600 Kb2 Kd5", "0 Kxd5"),
        "allows insufficientMaterial",
        "It allows a draw: after Kxd5, too little material is left to mate.",
    ),
    "stalemate one move later, where the line stops short": (
        ("7k/5Q2/6P1/8/8/8/1r3PPP/R5K1 w - - 0 60", "Kh1", "#1 Qh7#", "0 Rb1+"),
        "allows stalemate",
        "It allows a draw by stalemate: 60...Rb1+ 61.Rxb1.",
    ),
}


@table(CASES)
def test_draws(case, color):
    check(case, color, "stalemate", "perpetualCheck", "repetition", "insufficientMaterial")


def test_a_draw_is_told_as_one_although_the_move_also_left_a_square():
    fen = "3r2k1/pQp2pp1/1p5p/4P3/2P2P2/1P2BKP1/P1q4P/8 b - - 3 34"
    told = coached(fen, "Rd3", "-321 Qxh2 Qxc7 Qh5+", "0 Qc8+ Kh7 Qf5+ Kh8 Qc8+")
    assert str(reason(*told)).startswith("It allows a draw by perpetual check")
