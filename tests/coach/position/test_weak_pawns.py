from chessrank_desktop.coach.position.pawn_structure import (
    doubles_enemy_pawns,
    gets_doubled_pawns,
    gets_isolated_pawn,
    isolates_enemy_pawn,
    undoubles_pawns,
)
from tests.support.features import check, table


@table(
    (doubles_enemy_pawns, "e4 e5 Nf3 Nc6 Bb5 a6", "Bxc6 dxc6 O-O", "c6"),
    (doubles_enemy_pawns, "e4 c5 Nf3 d6 Bb5+ Bd7", "Bxd7+ Qxd7", ""),
    (isolates_enemy_pawn, "d4 d5 c4 e6 Nc3 c5 cxd5 exd5 Nf3 Nc6", "dxc5 Bxc5 e3", "d5"),
    (isolates_enemy_pawn, "d4 d5 c4 e6", "cxd5 exd5", ""),
    (undoubles_pawns, "Kg1 c3 c4 d4 | Kg8 d5 e6", "cxd5 exd5", "c4"),
    (undoubles_pawns, "Kg1 c4 d4 | Kg8 d5 e6", "cxd5 exd5", ""),
    (gets_doubled_pawns, "d4 Nf6 c4 e6 Nc3 Bb4", "a3 Bxc3+ bxc3", "c4"),
    (gets_doubled_pawns, "d4 Nf6 c4 e6 Nc3 Bb4", "Qc2 Bxc3+ Qxc3", ""),
    (gets_isolated_pawn, "d4 d5 c4 e6 Nc3 c5 cxd5 exd5 Nf3", "Nc6 dxc5 Bxc5 e3", "d5"),
    (gets_isolated_pawn, "d4 d5 c4", "e6 cxd5 exd5", ""),
)
def test_weak_pawns(row, mirror):
    check(row, mirror)
