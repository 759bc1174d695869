import chess
import pytest

from chessrank_desktop.coach.mating import mate_by_checks


@pytest.mark.parametrize(
    ("fen", "most", "line"),
    [
        ("6k1/5ppp/8/8/8/8/4R3/4R1K1 w - - 0 1", 2, "1. Re8#"),
        ("1r4k1/5ppp/8/8/8/8/4R3/4R1K1 w - - 0 1", 2, "1. Re8+ Rxe8 2. Rxe8#"),
        ("1r4k1/5ppp/8/8/8/8/4R3/4R1K1 w - - 0 1", 1, ""),
        ("1r4k1/5pp1/7p/8/8/8/4R3/4R1K1 w - - 0 1", 2, ""),
        ("7k/8/5K2/8/8/8/8/5B2 w - - 0 1", 2, ""),
    ],
    ids=["the quickest", "in two", "too long", "one reply escapes", "no check"],
)
def test_a_mate_is_found_only_where_every_reply_loses(fen, most, line):
    board = chess.Board(fen)
    assert board.variation_san(mate_by_checks(board, most)) == line
