import chess
import pytest

from chessrank_desktop.base.moves import MoveList
from chessrank_desktop.review.verdicts import load_constants
from chessrank_desktop.scoring.move_kinds import kinds, points, shares
from tests.support.chess_data import moves


@pytest.mark.parametrize(
    ("sans", "kind"),
    [
        ("e4 c5", "opens c7c5"),
        ("e4 Nf6", "knight to f3"),
        ("e4 d5 exd5", "early pawn takes-equal to unguarded"),
        ("e4 d5 exd5 Qxd5", "early queen takes-back to safe"),
        ("e4 d5 exd5 Qxd5 Nc3 Qa5", "early queen again from attacked-by-less"),
        ("e4 e5 Bc4 Nc6 Bxf7+", "early bishop takes-less to unguarded"),
        ("e4 e5 Nf3 Nc6 d4", "early pawn moves to guarded"),
        ("e4 e5 Nf3 Qh4 Nxh4", "early knight takes-more to safe"),
        ("e4 e5 Nf3 Qh4 Nxh4 d6", "early far-behind moves"),
        ("e4 a6 e5 d5 exd6", "early level takes"),
    ],
)
def test_the_kinds_of_a_last_move(sans, kind):
    game = moves(sans)
    assert kind in kinds(game, len(game.moves) - 1)


def test_a_set_up_position_has_no_opening_moves():
    game = MoveList((chess.Move.from_uci("e2e4"),), "4k3/8/8/8/8/8/4P3/4K3 w - - 0 1")
    assert not any(kind.startswith("opens") for kind in kinds(game, 0))


def test_only_the_sides_own_moves_count():
    game = moves("Nf3 Nf6 Ng1 -- Nf3")
    assert shares(game, chess.WHITE)["knight to f3"] == 2 / 18 and shares(game, chess.BLACK)["knight to f3"] == 1 / 16
    assert points(game, chess.WHITE, {"knight to f3": 90, "queen to h5": -500}) == 10


def test_the_shipped_points_are_for_the_kinds_that_are_counted():
    game = moves("e4 e5 Nf3 Nc6 Bb5 a6 Bxc6 dxc6 O-O f6 d4 exd4 Nxd4 c5")
    assert {*shares(game, chess.WHITE), *shares(game, chess.BLACK)} <= set(load_constants().move_kinds)
