from chessrank_desktop.coach.position.piece_play import attacks_weak_pawn, pins, unpins
from tests.support.features import check, table


@table(
    (attacks_weak_pawn, "Kg1 Ra1 | Kg8 d5 f7", "Rd1", "d5"),
    (attacks_weak_pawn, "Kg1 Ra1 | Kg8 d5 e6", "Rd1", ""),
)
def test_pressure(row, mirror):
    check(row, mirror)


@table(
    (pins, "d4 Nf6 c4 e6 Nc3", "Bb4", "c3 e1 b4"),
    (pins, "e4 e5 Nf3 Nc6", "Bb5", ""),
    (pins, "d4 d5 c4 e6 Nc3 Nf6", "Bg5", "f6 d8 g5"),
    (pins, "d4 d5 Nc3 Nf6", "Bg5", ""),
    (unpins, "d4 d5 c4 e6 Nc3 Nf6 Bg5", "Be7", "f6 g5"),
    (unpins, "d4 d5 c4 e6 Nc3 Nf6 Bg5", "Nbd7", ""),
    (unpins, "Kg1 Qd2 Rd1 Bd3 | Kg8 Rd8", "Qe3", ""),
)
def test_pinning(row, mirror):
    check(row, mirror)
