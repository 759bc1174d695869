from tests.support.coaching import check, table

CASES = {
    "threatens mate": (
        ("6k1/5ppp/8/8/8/7P/5PP1/5RK1 w - - 0 30", "Ra1", "500 Ra1 h6", "500 h6 Kh2"),
        "does threat",
        "It threatens Ra8#.",
    ),
    "attacks a piece": (
        ("6k1/5ppp/8/4n3/8/8/5PPP/6K1 w - - 0 30", "f4", "-300 f4 Nc6", "-300 Nc6 Kf2"),
        "does threat",
        "It drives off the knight on e5, and so gains time.",
    ),
    "threatens a fork": (
        ("2r3k1/5ppp/8/8/5N2/7P/5PP1/6K1 w - - 0 30", "Nd5", "-200 Nd5 Kf8", "-200 Kf8 Kf1"),
        "does threat",
        "It threatens Ne7+, forking the king and the rook on c8.",
        {1: "500 Ne7+ Kf8 Nxc8 Ke8"},
    ),
    "a threat does not count on the defender's help": (
        ("r2qk2r/pp1n1pp1/2p1p3/7p/2PP2nP/3Q2N1/PP1N1PP1/R4RK1 w kq - 3 14", "Qb3", "28 Qb3 b6", "28 b6 Qa4"),
        "does threat",
        "It attacks the pawn on b7.",
    ),
    "the threat stood already": (("6k1/5ppp/8/4n3/5P2/8/6PP/6K1 w - - 0 30", "h3", "0 h3 Nc6", "0 Nc6 Kf2"), "", None),
    "a piece that is taken at once threatens nothing": (
        ("3r2k1/5ppp/8/8/8/7P/5PP1/R3R1K1 w - - 0 30", "Rad1", "500 Rad1 Rxd1", "500 Rxd1 Rxd1 Kf8"),
        "",
        None,
    ),
}


@table(CASES)
def test_new_threat(case, color):
    check(case, color, "threat")
