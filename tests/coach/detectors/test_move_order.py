from tests.support.coaching import check, table

FIRST = "r2qk2r/pp3ppp/3b4/8/8/1Q4B1/PP3PPP/R3K2R w KQkq - 0 12"
CASES = {
    "an exchange had to come first": (
        (FIRST, "Qxb7", "130 Bxd6 Qxd6 Qxb7 O-O", "50 Bxg3 hxg3 O-O"),
        "misses moveOrder",
        "The order is wrong: first Bxd6, and Qxb7 only after Qxd6.",
    ),
    "both orders come to the same": ((FIRST, "Qxb7", "130 Bxd6 Qxd6 Qxb7 O-O", "50 O-O Bxd6 Qxd6"), "", None),
}


@table(CASES)
def test_move_order(case, color):
    check(case, color, "moveOrder")
